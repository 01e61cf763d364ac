#include "app/cli/run_printing.h"

#include "app/cli/terminal.h"
#include "core/privacy/display.h"

namespace fcm::cli {
namespace {

/// A baseline's is without its interval, since there may be many side by side.
std::string shown(const std::optional<Auroc>& auroc, CurveKind kind) {
    if (!auroc) {
        return "-";
    }
    return kind == CurveKind::federation ? show_auroc(*auroc) : fmt::format("{:.3f}", auroc->value);
}

void print_gains(const RunResult& run) {
    std::vector<std::vector<std::string>> rows{{"Mean AUROC", "Alone, no noise", "Federation", "Adapted"}};
    for (const SiteResult& site : run.sites) {
        const auto of = [&](CurveKind kind) { return shown(run.macro_of(kind, site.name), kind); };
        rows.push_back({site.name, of(CurveKind::site_alone), shown(run.scores().macro, CurveKind::adapted),
                        of(CurveKind::adapted)});
    }
    print("\n");
    print_table(rows);
}

} // namespace

std::string show_auroc(const Auroc& auroc) {
    return fmt::format("{:.3f} ({:.3f} to {:.3f})", auroc.value, auroc.low, auroc.high);
}

void print_run(const SavedRun& saved, bool as_json) {
    const RunResult& run = saved.result;
    auto json = run_summary(run);
    json["run"] = saved.key;
    auto privacy =
        std::isinf(run.epsilon) ? "no privacy" : fmt::format("ε = {}, δ = {}", show_epsilon(run.epsilon), run.delta);
    if (run.plan.is_conditional) {
        privacy += fmt::format(" if {} sites add their noise", run.plan.honest_sites);
    }
    const auto* real = std::isinf(run.epsilon) ? "real" : "real, with noised scores";
    print_result(as_json, json,
                 fmt::format("Run {}: {}, {}, {}, {:.1f} s.", saved.key,
                             run.study.real ? real : "a rehearsal, with exact scores", privacy,
                             counted(std::ssize(run.sites), "site"), run.seconds));
    if (!run.note.empty()) {
        tell("It ended early. " + run.note);
    }
    if (run.coverage == Coverage::paid_for && !run.has_sound_noise) {
        tell("Warning: this run is from release 0.1.0, and did not have the ε that it states.");
    }
    if (as_json) {
        return;
    }
    std::vector<std::vector<std::string>> rows{{"AUROC (95% interval)"}};
    for (const auto& label : run.labels) {
        rows.push_back({label});
    }
    rows.push_back({"Mean"});
    const auto is_of_a_site = [](const Curve& curve) { return curve.kind >= CurveKind::site_alone; };
    for (const Curve& curve : run.curves | std::views::filter(std::not_fn(is_of_a_site))) {
        rows.front().push_back(curve.title());
        for (std::size_t label = 0; label < run.labels.size(); ++label) {
            rows[label + 1].push_back(shown(
                label < curve.scores.labels.size() ? curve.scores.labels[label].auroc : std::nullopt, curve.kind));
        }
        rows.back().push_back(shown(curve.scores.macro, curve.kind));
    }
    print("\n");
    print_table(rows);
    if (std::ranges::any_of(run.curves, is_of_a_site)) {
        print_gains(run);
    }
    if (const auto noised = histogram_auroc(run.histograms).macro;
        noised && !run.study.real && std::isfinite(run.epsilon)) {
        print(fmt::format("\nA real run's figures are noised. One draw of that noise gives a mean of {}.\n",
                          show_auroc(*noised)));
    }
}

} // namespace fcm::cli
