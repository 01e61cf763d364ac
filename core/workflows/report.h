#pragma once

#include "core/federation/study.h"
#include "core/workflows/project.h"

#include <nlohmann/json.hpp>

// The evidence for an ethics board or an impact assessment.

namespace fcm {

enum class Edition : std::uint8_t {
    internal,  ///< Has exact figures, which ε does not cover
    shareable, ///< Has only settings, and figures that the ledger was charged for
};

struct ReportRequest {
    Edition edition = Edition::internal;
    /// The subject is this saved run, or else this study, or else the latest run that the edition can show, or else
    /// the default study.
    std::optional<std::int64_t> run;
    std::optional<Study> study;
    bool with_audit = false; ///< Internal edition only
};

/// Spends no budget. The internal edition rehearses the study, unless its subject is a rehearsal already.
nlohmann::ordered_json build_report(Project& project, const ReportRequest& request, const Progress& progress = {});

/// For QTextDocument. It is made from the JSON alone, so it can hold nothing more.
std::string report_html(const nlohmann::ordered_json& report);

std::string report_pdf(const nlohmann::ordered_json& report);

/// Writes PDF or JSON, by the file's ending, and logs it.
void write_report(Project& project, const ReportRequest& request, const std::filesystem::path& file,
                  const Progress& progress = {});

} // namespace fcm
