#include "core/workflows/sharing/study_package.h"

#include "core/base/digest.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/zip.h"
#include "core/workflows/report/report.h"
#include "core/workflows/sharing/figures.h"
#include "core/workflows/training/train.h"
#include "core/workspace/audit_log.h"

namespace fcm {
namespace {

using Json = nlohmann::ordered_json;
using Parts = std::map<std::string, std::string>;

constexpr std::string_view package_format = "fedclimask-study";
constexpr int package_version = 1;
constexpr std::size_t largest_part = 64U << 20U;
constexpr auto parts_read =
    std::to_array<std::string_view>({"manifest.json", "study.toml", "results.json", "report.pdf"});

bool is_zip(const std::filesystem::path& file) { return lower_case(file.extension().string()) == ".zip"; }

std::string printed(const Json& json) { return json.dump(2, ' ', false, Json::error_handler_t::replace) + '\n'; }

/// Real clocks show how many patients there are.
RunResult fit_to_share(RunResult run) {
    const auto unless_real = [&](double seconds) { return run.parties ? 0 : seconds; };
    run.weights.clear();
    run.shape = {0, 0, 0};
    run.note.clear();
    run.study.backbone = backbone_name(run.study);
    run.seconds = 0;
    run.simulated_seconds = unless_real(run.simulated_seconds);
    for (Curve& curve : run.curves) {
        for (CurvePoint& point : curve.points) {
            point.seconds = 0;
            point.simulated_seconds = unless_real(point.simulated_seconds);
        }
    }
    if (run.parties) {
        run.updates.clear();
    }
    return run;
}

/// By file name alone, since unpacking and packing again often adds a folder.
Parts read_parts(const std::filesystem::path& file) {
    if (!std::filesystem::is_regular_file(file)) {
        throw Error(file.string() + ": there is no such file.");
    }
    Parts parts;
    ZipReader zip(file);
    while (const auto entry = zip.next()) {
        const auto name = entry->name.substr(entry->name.rfind('/') + 1);
        if (std::ranges::contains(parts_read, name) && !parts.contains(name)) {
            parts[name] = zip.open()->read_up_to(largest_part + 1);
            if (parts[name].size() > largest_part) {
                throw Error(fmt::format("{}: its {} is larger than {} MiB.", file.string(), name, largest_part >> 20U));
            }
        }
    }
    return parts;
}

SharedStudy study_of(const Parts& parts, const std::string& origin) {
    const auto listing = parts.find("manifest.json");
    const auto manifest = listing == parts.end() ? Json() : Json::parse(listing->second, nullptr, false);
    if (!manifest.is_object() || manifest.value("format", Json()) != package_format) {
        throw Error(origin + ": this zip is not a shared FedCliMask study.");
    }
    if (manifest.value("version", Json()) != package_version) {
        throw Error(origin + ": this study was shared by a later version of FedCliMask.");
    }
    const auto hashes = manifest.value("sha256", Json());
    const auto checked = [&](const std::string& name) -> const std::string& {
        if (!parts.contains(name) || !hashes.contains(name) || hashes[name] != sha256(parts.at(name))) {
            throw Error(fmt::format("{}: its {} is missing, or was changed after it was shared.", origin, name));
        }
        return parts.at(name);
    };
    const auto created = manifest.value("created", Json());
    SharedStudy shared{.study = study_from_toml(checked("study.toml"), origin),
                       .created = created.is_string() ? created.get<std::string>() : "",
                       .is_synthetic = manifest.value("synthetic", Json()) == true,
                       .report_pdf = checked("report.pdf")};
    shared.study.real = false;
    if (hashes.contains("results.json")) {
        shared.results = load_run(checked("results.json"));
    }
    return shared;
}

} // namespace

SharedStudy share_study(Project& project, const ShareRequest& request, const std::filesystem::path& file,
                        const Progress& progress) {
    Workspace& workspace = project.workspace();
    if (!is_zip(file)) {
        throw SettingError("The shared study's name must end in .zip.");
    }
    require_replaceable(file, {"a shared study", "PK", "report.pdf"});
    progress.report("Writing the report");
    const ReportSubject subject =
        find_subject(project, {.run = request.run, .study = request.study}, Edition::shareable);
    const auto report = build_report(project, subject, {.edition = Edition::shareable}, progress);
    std::optional<RunResult> results;
    if (subject.saved && subject.saved->result.is_covered()) {
        results = fit_to_share(subject.saved->result);
    }
    Study study = subject.study;
    study.real = false;
    study.backbone = backbone_name(study);
    Parts parts = shared_figures(guarantee_of(workspace, subject), results);
    parts["study.toml"] = study_to_toml(study);
    parts["report.json"] = printed(report);
    parts["report.pdf"] = report_pdf(report);
    if (results) {
        parts["results.json"] = save_run(*results);
    }
    Json manifest{{"format", package_format},
                  {"version", package_version},
                  {"created", report["created"]},
                  {"synthetic", report["synthetic"]}};
    for (const auto& [name, bytes] : parts) {
        manifest["sha256"][name] = sha256(bytes);
    }
    parts["manifest.json"] = printed(manifest);

    progress.check();
    ZipWriter zip(file);
    for (const auto& [name, bytes] : parts) {
        zip.begin(name);
        zip.write(bytes);
    }
    Transaction transaction(workspace);
    record_event(workspace, "share",
                 {{"with_results", results.has_value()}, {"sha256", sha256(parts["manifest.json"])}});
    zip.commit();
    transaction.commit();
    return study_of(parts, file.string());
}

SharedStudy open_shared_study(const std::filesystem::path& file) { return study_of(read_parts(file), file.string()); }

Study read_study(const std::filesystem::path& file) {
    return is_zip(file) ? open_shared_study(file).study : study_from_toml(read_file(file), file.string());
}

} // namespace fcm
