find_package(Eigen3 REQUIRED)
fcm_library(context PUBLIC fcm_annotation PRIVATE Eigen3::Eigen)
fcm_embed(fcm_context context)
