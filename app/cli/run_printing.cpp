#include "app/cli/run_printing.h"

#include "app/cli/terminal.h"
#include "core/privacy/accountant.h"

namespace fcm::cli {
namespace {

std::string shown(const std::optional<Auroc>& auroc) { return auroc ? fmt::format("{:.3f}", auroc->value) : "-"; }

} // namespace

void print_run(const SavedRun& saved, bool as_json) {
    const RunResult& run = saved.result;
    auto json = run_summary(run);
    json["run"] = saved.key;
    auto privacy =
        std::isinf(run.epsilon) ? "no privacy" : fmt::format("ε = {}, δ = {}", round_up(run.epsilon, 3), run.delta);
    if (run.plan.is_conditional) {
        privacy += fmt::format(" if {} sites add their noise", run.plan.honest_sites);
    }
    const auto* real = std::isinf(run.epsilon) ? "real" : "real, with noised scores";
    print_result(as_json, json,
                 fmt::format("Run {}: {}, {}, {}, {:.1f} s.", saved.key,
                             run.study.real ? real : "a rehearsal, with exact scores", privacy,
                             counted(std::ssize(run.sites), "site"), run.seconds));
    if (as_json) {
        return;
    }
    std::vector<std::vector<std::string>> rows{{"AUROC"}};
    for (const auto& label : run.labels) {
        rows.push_back({label});
    }
    rows.push_back({"Mean"});
    for (const Curve& curve : run.curves) {
        rows.front().push_back(curve.kind == CurveKind::site_alone ? curve.name + " alone" : curve.name);
        for (std::size_t label = 0; label < run.labels.size(); ++label) {
            rows[label + 1].push_back(
                shown(label < curve.scores.labels.size() ? curve.scores.labels[label].auroc : std::nullopt));
        }
        rows.back().push_back(shown(curve.scores.macro));
    }
    print("\n");
    print_table(rows);
}

} // namespace fcm::cli
