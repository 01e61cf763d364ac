#pragma once

#include "core/base/helper.h"
#include "core/records/documents/body.h"

#include <nlohmann/json_fwd.hpp>

#include <mutex>
#include <semaphore>

namespace fcm {

/// Reads PDFs and scans through `fedclimask-pages`, of which it starts up to one for each core as they are needed.
/// Any thread may use it.
class PageReader {
public:
    enum class Format : bool { pdf, picture };

    explicit PageReader(Progress progress);

    /// Throws BadInput.
    NoteDraft read(std::string_view bytes, Format format);

private:
    /// Hands each answer to `take`, until that returns false.
    void ask(const nlohmann::json& request, std::string_view bytes,
             const std::function<bool(const nlohmann::json&)>& take);
    void recognise(std::string_view bytes, Format format, const std::vector<int>& scans,
                   std::vector<std::string>& pages);

    Progress progress_;
    std::counting_semaphore<> free_cores_;
    std::mutex mutex_;
    std::vector<std::unique_ptr<Helper>> idle_;
};

} // namespace fcm
