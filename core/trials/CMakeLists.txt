fcm_library(trials PUBLIC fcm_masking nlohmann_json::nlohmann_json)
fcm_embed(fcm_trials trials)
