fcm_library(learning_io PUBLIC fcm_base PRIVATE Qt6::Network)
