#pragma once

#include <fmt/format.h>

#include <QRectF>
#include <QXmlStreamWriter>

#include <vector>

namespace fcm {

/// A figure in SVG. Both axes of `plot` run from 0 to 1.
class Drawing {
public:
    static constexpr std::string_view accent = "#0f766e";
    static constexpr std::string_view grid = "#e1e6ee";
    static constexpr std::string_view muted = "#5c6878";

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

    /// Its ticks are named from 0 to `end`.
    void axis(std::string_view title, bool is_upright, double end = 1) {
        constexpr int intervals = 4;
        for (int tick = 0; tick <= intervals; ++tick) {
            const double value = static_cast<double>(tick) / intervals;
            const QPointF from = is_upright ? at(0, value) : at(value, 0);
            line({from, is_upright ? at(1, value) : at(value, 1)}, grid, 1);
            text(from + (is_upright ? QPointF(-8, 4) : QPointF(0, 18)), fmt::format("{:.4g}", value * end),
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

} // namespace fcm
