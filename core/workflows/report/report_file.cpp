#include "core/base/digest.h"
#include "core/base/files.h"
#include "core/base/private_files.h"
#include "core/base/text.h"
#include "core/workflows/report/report.h"
#include "core/workspace/audit_log.h"

#include <QProcess>

namespace fcm {

using Json = nlohmann::ordered_json;

std::string report_pdf(const Json& report) {
    constexpr int patience_ms = 120'000;
    const auto html = report_html(report);
    const auto program = install_prefix() / "bin" / "fedclimask-pdf";
    QProcess writer;
    writer.start(QString::fromStdString(program.string()), {});
    writer.write(html.data(), std::ssize(html));
    writer.closeWriteChannel();
    if (!writer.waitForFinished(patience_ms) || writer.exitStatus() != QProcess::NormalExit || writer.exitCode() != 0) {
        throw Error(fmt::format("{} could not make the PDF: {}", program.string(), writer.errorString().toStdString()));
    }
    return writer.readAllStandardOutput().toStdString();
}

void write_report(Project& project, const ReportRequest& request, const std::filesystem::path& file,
                  const Progress& progress) {
    const auto ending = lower_case(file.extension().string());
    if (ending != ".pdf" && ending != ".json") {
        throw SettingError("The report's name must end in .pdf or .json.");
    }
    require_replaceable(file,
                        ending == ".pdf" ? printed_report : OutputKind{"a report", "{", R"("fedclimask-report")"});
    const auto report = build_report(project, request, progress);
    progress.report("Writing the report");
    const auto bytes =
        ending == ".pdf" ? report_pdf(report) : report.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
    Transaction transaction(project.workspace());
    record_event(project.workspace(), "report",
                 {{"edition", report["edition"].get<std::string>()}, {"sha256", sha256(bytes)}});
    if (request.edition == Edition::internal) {
        write_private_files({{file, bytes}});
    } else {
        write_file(file, bytes);
    }
    transaction.commit();
}

} // namespace fcm
