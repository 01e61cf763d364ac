#pragma once

#include "core/base/text.h"
#include "core/privacy/display.h"

#include <QLocale>
#include <nlohmann/json.hpp>

// A report's page, and how values of its JSON read there.

namespace fcm::report {

using Json = nlohmann::ordered_json;
using Row = std::vector<std::string>;

inline constexpr std::string_view style =
    "h1 {font-size: 20pt; font-weight: 600; margin-bottom: 2px} h2 {color: #0f766e; "
    "font-weight: 600; margin-top: 16px; margin-bottom: 2px}"
    "p {margin-top: 5px; margin-bottom: 5px} li {margin-bottom: 3px} table "
    "{border-collapse: collapse; margin-top: 4px; margin-bottom: 6px}"
    "th {background: #e8eef0; text-align: left; font-weight: 600} td {border-bottom: "
    "1px solid #d5dbe0} td, th {padding-right: 9px}";

/// Every string that comes in is text, whatever characters it holds.
class Page {
public:
    void element(std::string_view tag, const std::string& text) {
        html_ += fmt::format("<{0}>{1}</{0}>\n", tag, escaped(text));
    }
    void heading(std::string_view text) { element("h2", fmt::format("{}. {}", ++sections_, text)); }
    void paragraph(const std::string& text) { element("p", text); }

    void banner(const std::string& text, std::string_view colour) {
        html_ += fmt::format(
            "<table width=100% cellpadding=7><tr><td style='border: none; background-color: {}'>{}</td></tr></table>\n",
            colour, escaped(text));
    }

    void list(const Json& items) {
        html_ += "<ul style='margin-top: 2px; margin-bottom: 2px; margin-left: -20px'>";
        for (const auto& item : items) {
            element("li", item);
        }
        html_ += "</ul>\n";
    }

    /// The first row is the header.
    void table(const std::vector<Row>& rows) {
        html_ += "<table width=100% cellpadding=3><thead>";
        for (const auto [index, row] : std::views::enumerate(rows)) {
            html_ += "<tr>";
            for (const auto& cell : row) {
                element(index == 0 ? "th" : "td", cell);
            }
            html_ += index == 0 ? "</tr></thead>" : "</tr>";
        }
        html_ += "</table>\n";
    }

    [[nodiscard]] std::string finish(const std::string& title) const {
        return fmt::format("<html><head><title>{}</title><style>{}</style></head><body>{}</body></html>\n",
                           escaped(title), style, html_);
    }

private:
    static std::string escaped(const std::string& text) {
        return QString::fromStdString(text).toHtmlEscaped().toStdString();
    }

    std::string html_;
    int sections_ = 0;
};

inline std::string text(const Json& value) { return value; }
inline std::string count(const Json& value) {
    return QLocale(QLocale::English).toString(value.get<qlonglong>()).toStdString();
}
inline std::string size(const Json& bytes) {
    return QLocale(QLocale::English).formattedDataSize(bytes.get<qint64>(), 1, QLocale::DataSizeSIFormat).toStdString();
}
inline std::string date(const Json& time) { return text(time).substr(0, std::string_view("YYYY-MM-DD").size()); }
inline std::string number(const Json& value) {
    return value.is_null() ? "∞" : fmt::format("{:.3g}", value.get<double>());
}
inline std::string spent(const Json& epsilon) { return epsilon.is_null() ? "∞" : show_epsilon(epsilon); }
inline std::string names(const Json& list) { return join(list.get<Row>(), ", "); }

inline std::string score(const Json& auroc) {
    return auroc.is_null() ? "too few to tell"
                           : fmt::format("{:.3f} ({:.3f} to {:.3f})", auroc["value"].get<double>(),
                                         auroc["low"].get<double>(), auroc["high"].get<double>());
}

inline std::string party(const Json& one) { return fmt::format("{} ({})", text(one["name"]), text(one["country"])); }

} // namespace fcm::report
