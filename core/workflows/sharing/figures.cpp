#include "core/workflows/sharing/figures.h"

#include "core/records/note_writer.h"

#include <QRectF>
#include <QXmlStreamWriter>

namespace fcm {
namespace {

constexpr std::string_view accent = "#0f766e";
constexpr std::string_view grid = "#e1e6ee";
constexpr std::string_view muted = "#5c6878";

/// Both axes of `plot` run from 0 to 1.
class Drawing {
public:
    Drawing(const QRectF& plot, std::string_view title) : plot_(plot) {
        xml_.setAutoFormatting(true);
        xml_.writeStartDocument();
        start("svg", {{"xmlns", "http://www.w3.org/2000/svg"},
                      {"viewBox", fmt::format("0 0 {} {}", plot.right() + 60, plot.bottom() + 56)},
                      {"font-family", "IBM Plex Sans, sans-serif"},
                      {"font-size", "13"}});
        start("rect", {{"width", "100%"}, {"height", "100%"}, {"fill", "white"}});
        xml_.writeEndElement();
        text({16, 26}, title, "start");
    }

    [[nodiscard]] QPointF at(double x, double y) const {
        return {plot_.left() + (x * plot_.width()), plot_.bottom() - (y * plot_.height())};
    }

    void line(const std::vector<QPointF>& points, std::string_view colour, double width, bool is_dashed = false) {
        std::string path;
        for (const QPointF& point : points) {
            path += fmt::format("{:.1f},{:.1f} ", point.x(), point.y());
        }
        start("polyline", {{"points", path},
                           {"fill", "none"},
                           {"stroke", colour},
                           {"stroke-width", fmt::format("{}", width)},
                           {"stroke-dasharray", is_dashed ? "6 5" : "none"}});
        xml_.writeEndElement();
    }

    void text(const QPointF& point, std::string_view words, std::string_view anchor, bool is_upright = false) {
        start("text", {{"transform",
                        fmt::format("translate({:.1f} {:.1f}) rotate({})", point.x(), point.y(), is_upright ? -90 : 0)},
                       {"text-anchor", anchor}});
        // XML has no way to write a control character.
        xml_.writeCharacters(QString::fromUtf8(words).removeIf([](QChar c) { return c < u' '; }));
        xml_.writeEndElement();
    }

    void axis(std::string_view title, bool is_upright) {
        constexpr int intervals = 4;
        for (int tick = 0; tick <= intervals; ++tick) {
            const double value = static_cast<double>(tick) / intervals;
            const QPointF from = is_upright ? at(0, value) : at(value, 0);
            line({from, is_upright ? at(1, value) : at(value, 1)}, grid, 1);
            text(from + (is_upright ? QPointF(-8, 4) : QPointF(0, 18)), fmt::format("{}", value),
                 is_upright ? "end" : "middle");
        }
        text(is_upright ? at(0, 0.5) - QPointF(46, 0) : at(0.5, 0) + QPointF(0, 40), title, "middle", is_upright);
    }

    std::string finish() {
        xml_.writeEndDocument();
        return bytes_.toStdString();
    }

private:
    void start(const char* tag, std::initializer_list<std::pair<const char*, std::string_view>> attributes) {
        xml_.writeStartElement(tag);
        for (const auto& [name, value] : attributes) {
            xml_.writeAttribute(name, value);
        }
    }

    QRectF plot_;
    QByteArray bytes_;
    QXmlStreamWriter xml_{&bytes_};
};

void add_attack(std::map<std::string, std::string>& files, const Guarantee& guarantee) {
    Drawing drawing({70, 46, 440, 360}, "The most that a membership attack could do. The dashed line is guessing.");
    drawing.axis("Share of outsiders accused", false);
    drawing.axis("Share of patients recognised", true);
    drawing.line({drawing.at(0, 0), drawing.at(1, 1)}, muted, 1.4, true);
    std::vector<QPointF> curve;
    std::string csv = csv_row(std::to_array<std::string_view>({"outsiders_accused", "patients_recognised"}));
    for (const auto& [rate, recall] : guarantee.attack) {
        curve.push_back(drawing.at(rate, recall));
        csv += csv_row(std::to_array<std::string_view>({fmt::format("{}", rate), fmt::format("{}", recall)}));
    }
    drawing.line(curve, accent, 2.4);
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
        drawing.line({drawing.at(low, y), drawing.at(high, y)}, accent, 2);
        drawing.line({drawing.at(value, y) - QPointF(0, 7), drawing.at(value, y) + QPointF(0, 7)}, accent, 4);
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
