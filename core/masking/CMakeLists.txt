fcm_library(masking PUBLIC fcm_annotation)
