#pragma once

#include "core/base/output_file.h"
#include "core/workflows/privacy/privacy_desk.h"
#include "core/workflows/report/subject.h"

#include <nlohmann/json.hpp>

// The evidence for an ethics board or an impact assessment.

namespace fcm {

/// By its creator, which PDF writes in UTF-16.
inline constexpr OutputKind printed_report{"a report", "%PDF", {"F\0e\0d\0C\0l\0i\0M\0a\0s\0k", 19}};

struct ReportRequest {
    Edition edition = Edition::internal;
    SubjectChoice subject;
    bool with_audit = false; ///< Internal edition only
};

/// From the releases that a saved run made, or else from those that the settings call for.
Guarantee guarantee_of(Workspace& workspace, const ReportSubject& subject);

/// Spends no budget. The internal edition rehearses a study on this computer, unless its subject is a rehearsal
/// already.
nlohmann::ordered_json build_report(Project& project, const ReportRequest& request, const Progress& progress = {});
/// The same, of a subject that has been found.
nlohmann::ordered_json build_report(Project& project, const ReportSubject& subject, const ReportRequest& request,
                                    const Progress& progress);

/// For QTextDocument. It is made from the JSON alone, so it can hold nothing more.
std::string report_html(const nlohmann::ordered_json& report);

std::string report_pdf(const nlohmann::ordered_json& report);

/// Writes PDF or JSON, by the file's ending, and logs it. Only its owner can read the internal edition.
void write_report(Project& project, const ReportRequest& request, const std::filesystem::path& file,
                  const Progress& progress = {});

} // namespace fcm
