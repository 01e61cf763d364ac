fcm_library(workflows PUBLIC fcm_workspace)
