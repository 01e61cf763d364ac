#include "app/cli/evidence_printing.h"

#include "app/cli/run_printing.h"
#include "app/cli/terminal.h"

namespace fcm::cli {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::string shown(std::optional<double> value) { return value ? fmt::format("{:.3f}", *value) : "-"; }

std::vector<std::string> cells_of(const ModelEvidence& evidence, const GroupEvidence& group, std::size_t label) {
    const auto& [auroc, positives] = group.auroc.labels[label];
    std::vector cells{printable(evidence.labels[label]), std::to_string(positives), auroc ? show_auroc(*auroc) : "-"};
    if (const LabelEvidence& own = group.labels[label]; !own.curve.empty()) {
        const OperatingPoint& point = own.at(evidence.threshold);
        cells.insert(cells.end(), {shown(own.average_precision), shown(point.sensitivity), shown(point.specificity),
                                   shown(point.ppv), shown(own.line.transform([](auto line) { return line.slope; }))});
    }
    cells.resize(8, "-");
    return cells;
}

void print_group(const ModelEvidence& evidence, const GroupEvidence& group) {
    const std::string name = group.name.empty() ? "Unnamed" : printable(group.name);
    print(fmt::format("\n{}: {}, mean AUROC {}\n",
                      group.dimension == "all" ? "Everyone" : name + " (" + group.dimension + ")",
                      counted(group.patients, "patient"), group.auroc.macro ? show_auroc(*group.auroc.macro) : "-"));
    Rows rows{
        {"Label", "Cases", "AUROC (95% interval)", "Avg. precision", "Sensitivity", "Specificity", "PPV", "Slope"}};
    for (std::size_t label = 0; label < evidence.labels.size(); ++label) {
        rows.push_back(cells_of(evidence, group, label));
    }
    print_table(rows);
}

} // namespace

void print_evidence(const ModelEvidence& evidence, bool as_json) {
    if (as_json) {
        print_json(evidence_json(evidence));
        return;
    }
    print(fmt::format("{} A score of {:g} or more counts as positive.\n",
                      evidence.is_noised ? "These figures are from noised histograms."
                                         : "These figures are exact, so ε does not cover them.",
                      evidence.threshold));
    for (const GroupEvidence& group : evidence.groups) {
        if (&group == &evidence.groups.front() || group.patients != evidence.groups.front().patients) {
            print_group(evidence, group);
        }
    }
}

} // namespace fcm::cli
