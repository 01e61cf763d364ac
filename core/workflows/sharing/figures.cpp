#include "core/workflows/sharing/figures.h"

#include "core/records/note_writer.h"
#include "core/workflows/sharing/drawing.h"

namespace fcm {
namespace {

void add_attack(std::map<std::string, std::string>& files, const Guarantee& guarantee) {
    Drawing drawing({70, 46, 440, 360}, "The most that a membership attack could do. The dashed line is guessing.");
    drawing.axis("Share of outsiders accused", false);
    drawing.axis("Share of patients recognised", true);
    drawing.line({drawing.at(0, 0), drawing.at(1, 1)}, Drawing::muted, 1.4, true);
    std::vector<QPointF> curve;
    std::string csv = csv_row(std::to_array<std::string_view>({"outsiders_accused", "patients_recognised"}));
    for (const auto& [rate, recall] : guarantee.attack) {
        curve.push_back(drawing.at(rate, recall));
        csv += csv_row(std::to_array<std::string_view>({fmt::format("{}", rate), fmt::format("{}", recall)}));
    }
    drawing.line(curve, Drawing::accent, 2.4);
    files["figures/attack.svg"] = drawing.finish();
    files["figures/attack.csv"] = csv;
}

void add_scores(std::map<std::string, std::string>& files, const RunResult& run) {
    constexpr double row_height = 28;
    constexpr int longest_label = 32;
    std::vector<std::pair<std::string, std::optional<Auroc>>> rows{{"Mean", run.scores().macro}};
    for (const auto [name, score] : std::views::zip(run.labels, run.scores().labels)) {
        rows.emplace_back(name, score.auroc);
    }
    const auto count = static_cast<double>(rows.size());
    Drawing drawing({240, 46, 400, count * row_height}, "A real run: noised scores, with 95% intervals");
    drawing.axis("AUROC (0.5 is chance)", false);
    std::string csv = csv_row(std::to_array<std::string_view>({"label", "auroc", "low", "high"}));
    for (const auto [index, row] : std::views::enumerate(rows)) {
        const auto& [name, auroc] = row;
        const double y = 1 - ((static_cast<double>(index) + 0.5) / count);
        drawing.text(drawing.at(0, y) + QPointF(-10, 4), QString::fromStdString(name).left(longest_label).toStdString(),
                     "end");
        if (!auroc) {
            csv += csv_row(std::to_array<std::string_view>({name, "", "", ""}));
            continue;
        }
        const auto [value, low, high] = *auroc;
        drawing.line({drawing.at(low, y), drawing.at(high, y)}, Drawing::accent, 2);
        drawing.line({drawing.at(value, y) - QPointF(0, 7), drawing.at(value, y) + QPointF(0, 7)}, Drawing::accent, 4);
        drawing.text(drawing.at(1, y) + QPointF(10, 4), fmt::format("{:.3f}", value), "start");
        csv += csv_row(std::to_array<std::string_view>(
            {name, fmt::format("{}", value), fmt::format("{}", low), fmt::format("{}", high)}));
    }
    files["figures/auroc.svg"] = drawing.finish();
    files["figures/auroc.csv"] = csv;
}

} // namespace

std::map<std::string, std::string> shared_figures(const Guarantee& guarantee, const std::optional<RunResult>& results) {
    std::map<std::string, std::string> files;
    add_attack(files, guarantee);
    if (results) {
        add_scores(files, *results);
    }
    return files;
}

} // namespace fcm
