#include "core/workflows/training/compare_runs.h"
#include "core/base/phrase.h"
#include "core/privacy/display.h"

#include <cmath>

namespace fcm {
namespace {

std::string value_of(const Setting& setting, Study study) {
    study.strategy = study.effective_strategy();
    return setting.get(study);
}

/// On the clock of the links.
std::optional<double> seconds_to_reach(const RunResult& run, std::optional<double> goal) {
    const auto& points = run.curves.front().points;
    const auto reached =
        std::ranges::find_if(points, [&](const CurvePoint& point) { return goal && point.auroc >= *goal; });
    return reached == points.end() ? std::nullopt : std::optional(reached->simulated_seconds);
}

std::int64_t dropped_updates(const RunResult& run) {
    return std::ssize(run.updates) -
           std::ranges::count(run.updates, SiteUpdate::Outcome::applied, &SiteUpdate::outcome);
}

int largest_staleness(const RunResult& run) {
    return run.updates.empty() ? 0 : std::ranges::max(run.updates, {}, &SiteUpdate::staleness).staleness;
}

} // namespace

RunComparison compare_runs(Workspace& workspace, std::span<const std::int64_t> keys) {
    RunComparison comparison;
    for (const auto key : keys) {
        comparison.runs.emplace_back(key, open_run(workspace, key)).result.weights = std::vector<float>();
    }
    if (keys.empty()) {
        return comparison;
    }
    const RunResult& first = comparison.runs.front().result;
    comparison.goal = first.scores().macro.transform([](const Auroc& auroc) { return auroc.value - 0.01; });
    for (const Setting& setting : study_settings()) {
        if (std::ranges::any_of(comparison.runs, [&](const SavedRun& saved) {
                return value_of(setting, saved.result.study) != value_of(setting, first.study);
            })) {
            comparison.differing.push_back(&setting);
        }
    }
    return comparison;
}

std::vector<std::vector<std::string>> comparison_rows(const RunComparison& comparison) {
    std::vector<std::vector<std::string>> rows{{phrase("Run")}};
    for (const SavedRun& saved : comparison.runs) {
        rows.front().push_back(std::to_string(saved.key));
    }
    const auto add = [&](std::string title, const std::function<std::string(const RunResult&)>& cell) {
        rows.push_back({std::move(title)});
        for (const SavedRun& saved : comparison.runs) {
            rows.back().push_back(cell(saved.result));
        }
    };
    for (const Setting* setting : comparison.differing) {
        add(std::string(setting->key), [&](const RunResult& run) {
            const auto value = value_of(*setting, run.study);
            return value.empty() ? "-" : value;
        });
    }
    add("AUROC", [](const RunResult& run) {
        const auto& macro = run.scores().macro;
        if (!macro) {
            return std::string("-");
        }
        std::string shown = fmt::format("{:.3f}", macro->value);
        if (run.study.real) {
            shown = fmt::format(phrase("{} (noised)"), shown);
        }
        return run.is_finished ? shown : fmt::format(phrase("{} (stopped)"), shown);
    });
    add("ε", [](const RunResult& run) {
        if (std::isinf(run.epsilon)) {
            return std::string("∞");
        }
        return fmt::format("{}{}", show_epsilon(run.epsilon), run.plan.is_conditional ? " (conditional)" : "");
    });
    if (comparison.goal) {
        add(fmt::format(phrase("Time to AUROC {:.3f}"), *comparison.goal), [&](const RunResult& run) {
            const auto seconds = seconds_to_reach(run, comparison.goal);
            return seconds ? fmt::format("{:.1f} s", *seconds) : phrase("never");
        });
    }
    add(phrase("Total time"), [](const RunResult& run) { return fmt::format("{:.1f} s", run.simulated_seconds); });
    add(phrase("Sent"),
        [](const RunResult& run) { return fmt::format("{:.1f} MB", static_cast<double>(run.bytes) / 1e6); });
    add(phrase("Updates dropped"),
        [](const RunResult& run) { return fmt::format("{} of {}", dropped_updates(run), run.updates.size()); });
    add(phrase("Largest staleness"), [](const RunResult& run) { return std::to_string(largest_staleness(run)); });
    return rows;
}

nlohmann::ordered_json comparison_json(const RunComparison& comparison) {
    using Json = nlohmann::ordered_json;
    const auto or_null = [](std::optional<double> value) { return value ? Json(*value) : Json(); };
    Json json{{"goal", or_null(comparison.goal)}, {"runs", Json::array()}};
    for (const auto& [key, run] : comparison.runs) {
        Json entry{{"run", key},
                   {"settings", Json::object()},
                   {"seconds_to_goal", or_null(seconds_to_reach(run, comparison.goal))},
                   {"dropped_updates", dropped_updates(run)},
                   {"largest_staleness", largest_staleness(run)}};
        for (const Setting* setting : comparison.differing) {
            entry["settings"][setting->key] = value_of(*setting, run.study);
        }
        entry.update(run_summary(run));
        json["runs"].push_back(std::move(entry));
    }
    return json;
}

} // namespace fcm
