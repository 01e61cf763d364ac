#include "tests/workflows/golden.h"

#include "core/base/digest.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/private_files.h"
#include "core/base/zip.h"
#include "core/workflows/training/train.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/runs.h"

#include <QProcess>
#include <fmt/format.h>

namespace fcm::test {

using nlohmann::json;

namespace {

std::string compare(const std::string& where, const json& then, const json& now, double tolerance) {
    std::string faults;
    if (then.is_object() && now.is_object()) {
        for (const auto& [key, value] : then.items()) {
            const auto member = fmt::format("{}/{}", where, key);
            faults += now.contains(key) ? compare(member, value, now[key], tolerance) : member + " is gone\n";
        }
    } else if (then.is_array() && now.is_array() && then.size() == now.size()) {
        for (std::size_t i = 0; i < then.size(); ++i) {
            faults += compare(fmt::format("{}/{}", where, i), then[i], now[i], tolerance);
        }
    } else if (then.is_number_float() && now.is_number()
                   ? !(std::abs(now.get<double>() - then.get<double>()) <= tolerance * std::abs(then.get<double>()))
                   : then != now) {
        faults = fmt::format("{} was {}, and is {}\n", where, then.dump(), now.dump());
    }
    return faults;
}

json auroc_facts(const std::optional<Auroc>& auroc) {
    return auroc ? json{auroc->value, auroc->low, auroc->high} : json();
}

} // namespace

std::filesystem::path golden_file(std::string_view name, std::string_view release) {
    return source_file("tests/golden") / release / name;
}

const json& recorded(const std::string& pointer) {
    static const json all = json::parse(read_file(golden_file("expected.json")));
    return all.at(json::json_pointer(pointer));
}

std::string differences(const std::string& pointer, const json& found, double tolerance) {
    return compare(pointer, recorded(pointer), found, tolerance);
}

std::string lost_rows(const std::string& pointer, Database& database) {
    std::string faults;
    for (const auto& [table, rows] : recorded(pointer).items()) {
        // The search index may merge its own rows, and the outbox held a run's messages only while it ran.
        if (table.starts_with("search_") || table == "outbox") {
            continue;
        }
        if (!database.integer("SELECT 1 FROM main.sqlite_schema WHERE name = ?", table)) {
            faults += fmt::format("{}/{} is gone\n", pointer, table);
        } else if (const auto now = *database.integer("SELECT count(*) FROM main." + table);
                   now < rows.get<std::int64_t>()) {
            faults += fmt::format("{}/{} had {} rows, and has {}\n", pointer, table, rows.dump(), now);
        }
    }
    return faults;
}

Unpacked::Unpacked(std::string_view zip, std::string_view release) {
    for (ZipReader reader(golden_file(zip, release)); const auto entry = reader.next();) {
        write_private_file(path(entry->name), reader.open()->read_up_to(entry->size));
    }
    qputenv("XDG_STATE_HOME", path("state").c_str());
    qputenv("HF_HUB_CACHE", path("backbones").c_str());
}

json Unpacked::run(const QString& arguments) const {
    QProcess process;
    process.setWorkingDirectory(path().c_str());
    process.start((install_prefix() / "bin/fedclimask").c_str(), QProcess::splitCommand(arguments + " --json"));
    if (!process.waitForFinished(240'000) || process.exitCode() != 0) {
        throw Error(arguments.toStdString() + ": " + process.readAllStandardError().toStdString());
    }
    return json::parse(process.readAllStandardOutput().toStdString());
}

void move_anchor(Workspace& workspace, const std::filesystem::path& place) {
    Database(Anchor(workspace).path())
        .run("UPDATE home SET place = ?, inode = ''", std::filesystem::weakly_canonical(place).string());
}

json run_facts(const RunResult& run) {
    const auto weights = std::as_bytes(std::span(run.weights));
    json facts{{"name", run.study.name},
               {"real", run.study.real},
               {"level", run.study.level},
               {"steps", run.study.steps},
               {"sampling_rate", run.study.sampling_rate},
               {"paid_for", run.coverage == Coverage::paid_for},
               {"finished", run.is_finished},
               {"epsilon", run.epsilon},
               {"delta", run.delta},
               {"labels", run.labels},
               {"macro_auroc", auroc_facts(run.scores().macro)},
               {"groups", run.groups.size()},
               {"updates", run.updates.size()},
               {"vocabulary", run.vocabulary},
               {"weights", run.weights.size()},
               {"weights_sha256", sha256({reinterpret_cast<const char*>(weights.data()), weights.size()})}};
    for (const LabelAuroc& label : run.scores().labels) {
        facts["aurocs"].push_back(auroc_facts(label.auroc));
    }
    for (const Curve& curve : run.curves) {
        facts["curve_points"][curve.name] = curve.points.size();
    }
    for (const SiteResult& site : run.sites) {
        facts["sites"][site.name] = {{"patients", site.patients}, {"weight", site.weight}, {"steps", site.steps}};
    }
    return facts;
}

json saved_runs(Workspace& workspace) {
    json facts;
    for (const RunRecord& record : list_runs(workspace)) {
        json& run = facts[std::to_string(record.key)] = run_facts(open_run(workspace, record.key));
        run["title"] = record.title;
    }
    return facts;
}

json log_facts(Workspace& workspace) {
    json facts;
    for (const LoggedEvent& event : list_events(workspace, -1)) {
        facts[std::to_string(event.number)] = {event.event, event.hash};
    }
    return facts;
}

} // namespace fcm::test
