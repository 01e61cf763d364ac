#pragma once

#include "core/workflows/exporting/masked_record.h"

// Annotating and masking straight from files, without a workspace.

namespace fcm {

struct FileJob {
    std::vector<std::filesystem::path> paths;
    ReadOptions reading;
    int threads = 0; ///< 0 for one on each core
    std::function<void(std::string_view)> write;
    std::function<void(Skipped&&)> skipped;
    Progress progress;
};

struct FileJobReport {
    std::int64_t notes = 0;
    std::int64_t foreign = 0;
    std::int64_t restricted = 0;
    std::int64_t from_ocr = 0;
    std::int64_t flagged = 0; ///< Words
};

FileJobReport annotate_files(const FileJob& job, const Annotator& annotator);
FileJobReport mask_files(const FileJob& job, const Annotator& annotator, const RecordWriter& writer);

/// The secret in `file`, which is made, for its owner's eyes only, if it does not exist.
std::string load_or_create_key(const std::filesystem::path& file);

} // namespace fcm
