fcm_library(annotation PUBLIC fcm_vocabulary fcm_records)
fcm_embed(fcm_annotation rules)
