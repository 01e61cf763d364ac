#pragma once

#include "core/trials/screening/screener.h"
#include "core/workflows/exporting/mask_files.h"

namespace fcm {

struct ScreenedFiles {
    struct Patient {
        std::string id;
        std::string hospital;
        std::size_t rank = 0; ///< From 1
        PatientResult result;
    };

    std::vector<Patient> patients;     ///< In the order of their first notes
    std::vector<std::string> note_ids; ///< By Evidence::note
    std::int64_t foreign = 0;          ///< Notes that were not read
};

/// Screens the notes of `job.paths`, without a workspace. It does not use `job.write`.
ScreenedFiles screen_files(const Trial& trial, const FileJob& job, const Annotator& annotator,
                           const ScreenOptions& options);

/// The prospect, the score and each criterion with its evidence.
nlohmann::ordered_json result_json(const Trial& trial, const PatientResult& result,
                                   const std::function<std::string(std::int64_t note)>& note_id);

} // namespace fcm
