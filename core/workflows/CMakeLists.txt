fcm_library(workflows PUBLIC fcm_workspace fcm_network fcm_context fcm_encoder)
fcm_embed(fcm_workflows report)
fcm_embed(fcm_workflows columns)
add_dependencies(fcm_workflows fedclimask-pdf)
