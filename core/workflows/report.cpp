#include "core/workflows/report.h"

#include "core/base/digest.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/workflows/import_notes.h"
#include "core/workflows/privacy_desk.h"
#include "core/workflows/train.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/images.h"
#include "core/workspace/runs.h"

#include <QProcess>

namespace fcm {
namespace {

using Json = nlohmann::ordered_json;

std::optional<SavedRun> subject_of(Workspace& workspace, const ReportRequest& request) {
    const auto can_show = [&](const RunResult& run) {
        return request.edition == Edition::internal || run.coverage == Coverage::paid_for;
    };
    if (request.run) {
        SavedRun saved{*request.run, open_run(workspace, *request.run)};
        if (!can_show(saved.result)) {
            throw SettingError(fmt::format(
                "run {} is a rehearsal, whose figures nobody paid for. The shareable edition needs a real run.",
                saved.key));
        }
        return saved;
    }
    for (const auto& record : request.study ? std::vector<RunRecord>() : list_runs(workspace)) {
        if (SavedRun saved{record.key, open_run(workspace, record.key)}; can_show(saved.result)) {
            return saved;
        }
    }
    return std::nullopt;
}

Json utility_json(const RunResult& run) {
    Json json{{"macro_auroc", auroc_json(run.scores().macro)},
              {"labels", Json::array()},
              {"groups", Json::array()},
              {"baselines", Json::array()}};
    for (const auto [name, score] : std::views::zip(run.labels, run.scores().labels)) {
        json["labels"].push_back({{"name", name}, {"positives", score.positives}, {"auroc", auroc_json(score.auroc)}});
    }
    for (const auto& [dimension, group, patients, auroc] : run.groups) {
        json["groups"].push_back(
            {{"dimension", dimension}, {"group", group}, {"patients", patients}, {"auroc", auroc_json(auroc)}});
    }
    for (const Curve& curve : run.curves | std::views::drop(1)) {
        json["baselines"].push_back({{"name", curve.kind == CurveKind::site_alone ? curve.name + " alone" : curve.name},
                                     {"auroc", auroc_json(curve.scores.macro)}});
    }
    return json;
}

Json transfers_json(const RunResult& run, bool with_sizes) {
    Json json = Json::array();
    for (const SiteResult& site : run.sites) {
        json.push_back({{"site", site.name},
                        {"hospitals", site.hospitals},
                        {"bytes_received", site.bytes_received},
                        {"sent", Json::array()}});
        if (with_sizes) {
            json.back()["patients"] = site.patients;
        }
        for (const auto& [what, messages, bytes] : site.sent) {
            json.back()["sent"].push_back({{"what", what}, {"messages", messages}, {"bytes", bytes}});
        }
    }
    return json;
}

Json ledger_json(Workspace& workspace, Edition edition) {
    Json json{
        {"standing", describe(Anchor(workspace).standing())}, {"hospitals", Json::array()}, {"charges", Json::array()}};
    for (const Account& account : list_accounts(workspace)) {
        json["hospitals"].push_back(account_json(account));
        if (edition == Edition::shareable) {
            json["hospitals"].back().erase("carried_over");
        }
    }
    for (const ChargeRecord& record : list_charges(workspace)) {
        json["charges"].push_back(charge_json(record));
        if (edition == Edition::shareable) {
            json["charges"].back().erase("user");
        }
    }
    return json;
}

/// For a study of images, each image counts as a note.
Json data_json(Workspace& workspace, const Study& study) {
    const auto counts = study.uses_images() ? count_image_patients(workspace) : count_patients(workspace);
    Json json{{"notes", counts.notes},
              {"patients", counts.patients},
              {"notes_without_patient_id", counts.notes_without_id},
              {"hospitals", Json::array()}};
    for (const auto& hospital : study.uses_images() ? list_image_hospitals(workspace) : list_hospitals(workspace)) {
        json["hospitals"].push_back({{"name", hospital.name}, {"notes", hospital.notes}});
    }
    for (const auto [name, count] : std::views::zip(note_status_names, count_by_status(workspace))) {
        json["review"][name] = count;
    }
    return json;
}

/// Every figure that is exact goes under this one key, which the shareable edition lacks.
Json internal_json(Project& project, Study study, const std::optional<SavedRun>& subject, bool with_audit,
                   const Progress& progress) {
    Workspace& workspace = project.workspace();
    study.real = false;
    const auto log = verify_log(workspace);
    const RiskOptions risk{.listed_notes = 0};
    Json json{{"data", data_json(workspace, study)},
              {"residual_risk", risk_json(measure_risk(project, risk, progress), risk.known_facts)},
              {"warnings", Json::array()},
              {"exports", Json::array()},
              {"audit_log", {{"intact", log.is_intact}, {"verdict", log.verdict}, {"last_hash", log.hash}}}};
    for (const auto& warning : study_warnings(study, summarise_cohort(workspace, study))) {
        json["warnings"].push_back(warning.text);
    }
    for (const auto& event : list_events(workspace, -1, "export")) {
        json["exports"].push_back(
            {{"time", event.time}, {"user", event.user}, {"details", Json::parse(event.details)}});
    }
    const auto add_rehearsal = [&](const RunResult& run) {
        json["rehearsal"] = {{"transfers", transfers_json(run, true)}, {"utility", utility_json(run)}};
    };
    if (subject && subject->result.coverage == Coverage::exact) {
        add_rehearsal(subject->result);
    } else if (!(study.uses_images() ? list_image_labels(workspace) : list_labels(workspace)).empty()) {
        try {
            add_rehearsal(
                run_study(build_cohort(project, study, progress), study, {.baselines = true, .progress = progress}));
        } catch (const Cancelled&) {
            throw;
        } catch (const Error& error) {
            // The notes of an earlier run may since have been erased, and its record is still worth a report.
            json["warnings"].push_back(
                fmt::format("The study could not be rehearsed on the present notes. {}", error.what()));
        }
    }
    if (with_audit) {
        json["audit"] = audit_json(audit_study(project, study, {.progress = progress}));
    }
    return json;
}

} // namespace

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

Json build_report(Project& project, const ReportRequest& request, const Progress& progress) {
    const bool is_internal = request.edition == Edition::internal;
    if (request.with_audit && !is_internal) {
        throw SettingError("audit is for the internal edition: nobody paid for its figures.");
    }
    Workspace& workspace = project.workspace();
    const auto subject = subject_of(workspace, request);
    const Study study = subject ? subject->result.study : settled_study(workspace, request.study.value_or(Study()));
    const auto hospitals = summarise_cohort(workspace, study).hospitals;
    const auto sites = subject ? subject->result.sites.size() : std::max(1UZ, hospitals.size());
    Json report{
        {"format", "fedclimask-report"},
        {"edition", is_internal ? "internal" : "shareable"},
        {"created", current_time()},
        {"synthetic", is_synthetic(workspace)},
        {"hospitals", hospitals},
        {"vocabulary", {{"name", project.vocabulary().name()}, {"fingerprint", project.vocabulary().fingerprint()}}},
        {"study", Json::object()},
        {"masking_policy", policy_json(load_policy(workspace))},
        {"guarantee", guarantee_json(explain_guarantee(study, static_cast<int>(sites)))},
        {"ledger", ledger_json(workspace, request.edition)}};
    for (const Setting& setting : study_settings()) {
        report["study"][setting.key] = setting.get(study);
    }
    if (subject && subject->result.coverage == Coverage::paid_for) {
        const RunResult& run = subject->result;
        // A real run without privacy released exact figures.
        const bool shows_figures = is_internal || study.privacy != Mechanism::none;
        report["real_run"] = {{"run", subject->key},
                              {"time", fetch_run(workspace, subject->key).time},
                              {"finished", run.is_finished},
                              {"transfers", transfers_json(run, shows_figures)}};
        if (shows_figures) {
            report["real_run"]["utility"] = utility_json(run);
        }
    }
    if (is_internal) {
        report["not_covered_by_epsilon"] = internal_json(project, study, subject, request.with_audit, progress);
    }
    report.update(Json::parse(read_file(":/report/statements.json")));
    return report;
}

void write_report(Project& project, const ReportRequest& request, const std::filesystem::path& file,
                  const Progress& progress) {
    const auto ending = lower_case(file.extension().string());
    if (ending != ".pdf" && ending != ".json") {
        throw SettingError("The report's name must end in .pdf or .json.");
    }
    if (QFileInfo(file) == QFileInfo(project.workspace().path())) {
        throw Error("A report cannot replace the workspace itself.");
    }
    const auto report = build_report(project, request, progress);
    progress.report("Writing the report");
    const auto bytes =
        ending == ".pdf" ? report_pdf(report) : report.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
    Transaction transaction(project.workspace());
    record_event(project.workspace(), "report",
                 {{"edition", report["edition"].get<std::string>()}, {"sha256", sha256(bytes)}});
    write_file(file, bytes);
    transaction.commit();
}

} // namespace fcm
