find_package(Eigen3 REQUIRED)
fcm_library(encoder PUBLIC fcm_learning fcm_tagger PRIVATE Eigen3::Eigen)
