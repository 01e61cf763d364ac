#include "core/base/digest.h"
#include "core/base/output_file.h"
#include "core/base/text.h"
#include "core/records/note_writer.h"
#include "core/workflows/cohorts/table_output.h"
#include "core/workflows/sharing/drawing.h"
#include "core/workspace/audit_log.h"
#include <QFileInfo>

namespace fcm {

namespace {

constexpr std::string_view csv_start = "\xEF\xBB\xBFgroup,measure,";
constexpr std::string_view html_start = "<!DOCTYPE html>\n<meta charset=\"utf-8\"><title>Table of a cohort</title>\n";
constexpr std::string_view curve_title = "Kaplan–Meier curve, with 95% intervals dashed";

std::string csv_of(const CohortTable& table) {
    std::string text = std::string(csv_start) + "rule,day,value,low,high,covered_by_epsilon\r\n";
    const auto names = line_names(table.question);
    for (const TableColumn* column : columns_of(table.figures)) {
        const auto add = [&](std::string_view measure, std::string_view rule, const std::string& day, auto value,
                             auto low, auto high) {
            const std::array numbers{fmt::to_string(value), fmt::to_string(low), fmt::to_string(high)};
            text += csv_row(
                std::to_array<std::string_view>({column->name, measure, rule, day, numbers[0], numbers[1], numbers[2],
                                                 table.kind == TableKind::real ? "true" : "false"}));
        };
        const auto add_count = [&](std::string_view measure, std::string_view rule, const CountEstimate& estimate) {
            add(measure, rule, "", estimate.count, estimate.low, estimate.high);
        };
        add_count("patients", table.question.words.cohort, column->patients);
        if (column == &table.figures.all) {
            add_count("cohort unknown", table.question.words.cohort, table.figures.unsure_members);
        }
        for (const auto [name, cell] : std::views::zip(names, column->cells)) {
            add_count("met", name, cell.met);
            add_count("unknown", name, cell.unknown);
            add("not met", name, "", cell.not_met, "", "");
        }
        for (const SurvivalPoint& point : column->curve) {
            add("survival", table.question.words.outcome, std::to_string(point.day), point.survival, point.low,
                point.high);
            add("at risk", table.question.words.outcome, std::to_string(point.day), point.at_risk, "", "");
        }
    }
    return text;
}

std::string html_of(const CohortTable& table) {
    const auto escaped = [](std::string_view words) {
        return QString::fromStdString(without_controls(words)).toHtmlEscaped().toStdString();
    };
    std::string html =
        std::string(html_start) +
        "<style>body{font:11pt serif}table{border-collapse:collapse;border-top:1.5px solid;border-bottom:1.5px solid}"
        "th{border-bottom:1px solid}th,td{padding:3px "
        "10px;text-align:right;white-space:pre-wrap}td:first-child{text-align:left}</style>\n<table>\n";
    for (const auto [number, row] : std::views::enumerate(printed_table(table))) {
        html += "<tr>";
        for (const auto& cell : row) {
            html += fmt::format("<{0}>{1}</{0}>", number == 0 ? "th" : "td", escaped(cell));
        }
        html += "</tr>\n";
    }
    return html + fmt::format("</table>\n<p>{}</p>\n", escaped(table_caption(table)));
}

std::string svg_of(const CohortTable& table) {
    constexpr auto colours =
        std::to_array<std::string_view>({"#0f766e", "#b45309", "#1d4ed8", "#be185d", "#6d28d9", "#475569"});
    const double horizon = table.question.words.horizon_days();
    const auto shown = drawn_columns(table.figures);
    Drawing drawing({70, 66 + (18.0 * static_cast<double>(shown.size())), 560, 360}, curve_title);
    drawing.text({16, 46},
                 table.kind == TableKind::real ? fmt::format("Noised, at ε = {}", table.epsilon) : "Not covered by ε",
                 "start");
    drawing.axis("Days since the index date", false, horizon);
    drawing.axis("Share without: " + table.question.words.outcome, true);
    for (const auto [number, column] : std::views::enumerate(shown)) {
        for (const auto height : {&SurvivalPoint::survival, &SurvivalPoint::low, &SurvivalPoint::high}) {
            std::vector points{drawing.at(0, 1)};
            for (const SurvivalPoint& point : column->curve) {
                // A noised curve is known only at the end of each period, so it has no steps.
                if (table.kind == TableKind::exact) {
                    points.emplace_back(drawing.at(point.day / horizon, 0).x(), points.back().y());
                }
                points.push_back(drawing.at(point.day / horizon, point.*height));
            }
            drawing.line(points, colours.at(number), height == &SurvivalPoint::survival ? 2.2 : 0.8,
                         height != &SurvivalPoint::survival);
        }
        const double y = 62 + (18.0 * static_cast<double>(number));
        drawing.line({{70, y}, {94, y}}, colours.at(number), 2.2);
        drawing.text({100, y + 4}, fmt::format("{} (n = {})", column->name, column->patients.count), "start");
    }
    return drawing.finish();
}

struct TableFormat {
    std::string_view ending;
    OutputKind kind;
    std::string (*text_of)(const CohortTable&);
};

const TableFormat& format_of(const std::filesystem::path& file) {
    static const auto formats = std::to_array<TableFormat>(
        {{".csv", {"a table of a cohort", csv_start}, csv_of},
         {".html", {"a table of a cohort", html_start}, html_of},
         {".svg", {"a cohort's curve", "<?xml", curve_title}, svg_of},
         {".json", {"a table of a cohort", "{", "fedclimask_table"}, [](const CohortTable& table) {
              return table_json(table).dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
          }}});
    const auto found = std::ranges::find(formats, lower_case(file.extension().string()), &TableFormat::ending);
    if (found == formats.end()) {
        throw SettingError("The file's name must end in .csv, .html, .svg or .json.");
    }
    return *found;
}

} // namespace

void check_table_file(const TableQuestion& question, const std::filesystem::path& file) {
    const TableFormat& format = format_of(file);
    if (format.text_of == svg_of && !question.has_curve()) {
        throw SettingError("A figure is of the curve, so it needs an index, an outcome and a horizon.");
    }
    if (const QFileInfo folder(std::filesystem::absolute(file).parent_path());
        !folder.isDir() || !folder.isWritable()) {
        throw Error(fmt::format("{}: its folder does not exist, or cannot be written in.", file.string()));
    }
    require_replaceable(file, format.kind);
}

void save_table(Workspace& workspace, const CohortTable& table, const std::filesystem::path& path) {
    check_table_file(table.question, path);
    const std::string text = format_of(path).text_of(table);
    OutputFile file(path);
    file.add(text);
    record_event(workspace, "table saved",
                 {{"covered_by_epsilon", table.kind == TableKind::real}, {"sha256", sha256(text)}});
    file.finish();
}

} // namespace fcm
