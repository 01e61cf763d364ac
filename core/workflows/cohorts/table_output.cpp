#include "core/workflows/cohorts/table_output.h"

#include "core/base/text.h"
#include "core/privacy/display.h"

#include <fmt/format.h>

namespace fcm {

namespace {

using Json = nlohmann::ordered_json;

Json interval_json(const CountEstimate& estimate) { return Json::array({estimate.low, estimate.high}); }

Json cell_json(const std::string& rule, const TableCell& cell) {
    const auto share = prevalence(cell);
    return {{"rule", rule},
            {"met", cell.met.count},
            {"unknown", cell.unknown.count},
            {"not_met", cell.not_met},
            {"interval", interval_json(cell.met)},
            {"unknown_interval", interval_json(cell.unknown)},
            {"prevalence", share ? Json(*share) : Json()}};
}

Json column_json(const TableQuestion& question, const TableColumn& column) {
    Json json{{"patients", column.patients.count},
              {"patients_interval", interval_json(column.patients)},
              {"rows", Json::array()}};
    const auto names = line_names(question);
    const auto pairs = question.pairs();
    for (std::size_t line = 0; line < column.cells.size(); ++line) {
        const bool is_pair = line >= question.rows.size();
        Json& cell = json[is_pair ? "pairs" : "rows"].emplace_back(cell_json(names[line], column.cells[line]));
        if (is_pair) {
            cell["of_rows"] = pairs[line - question.rows.size()];
        }
    }
    if (question.has_curve()) {
        json["curve"] = Json::array();
        json["outcome_unknown"] = column.untold.count;
    }
    for (const auto& [day, survival, low, high, at_risk, outcomes, lost] : column.curve) {
        json["curve"].push_back({{"day", day},
                                 {"survival", survival},
                                 {"interval", Json::array({low, high})},
                                 {"at_risk", at_risk},
                                 {"outcomes", outcomes},
                                 {"lost", lost}});
    }
    return json;
}

Json figures_json(const TableQuestion& question, const TableFigures& figures) {
    Json json = column_json(question, figures.all);
    json["cohort_unknown"] = figures.unsure_members.count;
    json["cohort_unknown_interval"] = interval_json(figures.unsure_members);
    for (const TableColumn& group : figures.groups) {
        json["groups"].emplace_back(Json{{"name", group.name}}).update(column_json(question, group));
    }
    return json;
}

std::string count_text(const CountEstimate& estimate, std::optional<double> share, bool is_exact) {
    return fmt::format("{}{}{}", estimate.count, share ? fmt::format(" ({:.1f}%)", 100 * *share) : "",
                       is_exact ? "" : fmt::format(" [{} to {}]", estimate.low, estimate.high));
}

} // namespace

std::vector<const TableColumn*> columns_of(const TableFigures& figures) {
    std::vector columns{&figures.all};
    columns.append_range(figures.groups | std::views::transform([](const TableColumn& group) { return &group; }));
    return columns;
}

std::vector<const TableColumn*> drawn_columns(const TableFigures& figures) {
    constexpr std::size_t most_drawn = 6;
    auto groups = columns_of(figures);
    std::erase_if(groups,
                  [&](const TableColumn* column) { return column == &figures.all || column->patients.low == 0; });
    return groups.empty() || groups.size() > most_drawn ? std::vector{&figures.all} : groups;
}

std::vector<std::string> line_names(const TableQuestion& question) {
    auto names = question.rows;
    for (const auto [first, second] : question.pairs()) {
        names.push_back(fmt::format("({}) and ({})", question.rows[first], question.rows[second]));
    }
    return names;
}

std::optional<double> prevalence(const TableCell& cell) {
    const auto known = static_cast<double>(cell.met.count + cell.not_met);
    return known > 0 ? std::optional(static_cast<double>(cell.met.count) / known) : std::nullopt;
}

TextRows printed_table(const CohortTable& table) {
    const bool is_exact = table.kind == TableKind::exact;
    const auto columns = columns_of(table.figures);
    TextRows rows;
    const auto add = [&](const std::string& name, const std::function<std::string(const TableColumn&)>& text_of) {
        rows.push_back({name});
        rows.back().append_range(columns |
                                 std::views::transform([&](const TableColumn* column) { return text_of(*column); }));
    };
    add("", [](const TableColumn& column) { return column.name; });
    add("Patients", [&](const TableColumn& column) { return count_text(column.patients, {}, is_exact); });
    for (const auto [line, name] :
         std::views::enumerate(line_names(table.question)) | std::views::take(table.figures.all.cells.size())) {
        add(name, [&](const TableColumn& column) {
            return count_text(column.cells[line].met, prevalence(column.cells[line]), is_exact);
        });
        if (table.figures.all.cells[line].unknown.high > 0) {
            add("    unknown",
                [&](const TableColumn& column) { return count_text(column.cells[line].unknown, {}, is_exact); });
        }
    }
    if (table.question.has_curve()) {
        add(fmt::format("Not: {}", table.question.words.outcome_label()), [](const TableColumn& column) {
            const SurvivalPoint last = column.curve.empty() ? SurvivalPoint() : column.curve.back();
            return column.curve.empty() ? ""
                                        : fmt::format("{:.1f}% [{:.1f} to {:.1f}]", 100 * last.survival, 100 * last.low,
                                                      100 * last.high);
        });
        add("    cannot be told", [&](const TableColumn& column) { return count_text(column.untold, {}, is_exact); });
    }
    return rows;
}

std::string table_caption(const CohortTable& table) {
    const CohortWords& words = table.question.words;
    std::string caption =
        fmt::format("{}{}{}.", words.cohort.empty() ? "All patients" : "Patients who meet: " + words.cohort,
                    words.index.empty() ? "" : ", on the index date: " + words.index,
                    words.as_of.empty() ? "" : ", as of " + words.as_of);
    if (table.figures.unsure_members.high > 0) {
        caption += fmt::format(" Another {} may or may not belong.",
                               count_text(table.figures.unsure_members, {}, table.kind == TableKind::exact));
    }
    caption += " Percentages are of those for whom a row is known.";
    if (table.kind == TableKind::exact) {
        return caption + " Exact, for this hospital only: not covered by ε.";
    }
    caption += " The 95% intervals in square brackets are of the noise alone.";
    if (table.kind == TableKind::rehearsal) {
        return caption + fmt::format(" A rehearsal at ε = {}: nothing was spent, and it is not covered by ε.",
                                     show_epsilon(table.epsilon));
    }
    return caption + fmt::format(" Differentially private, at ε = {} and δ = {} for each of: {}.",
                                 show_epsilon(table.epsilon), table.delta,
                                 join(table.sums | std::views::transform(&HospitalSum::hospital), ", "));
}

Json table_json(const CohortTable& table) {
    const bool is_exact = table.kind == TableKind::exact;
    Json json{{"fedclimask_table", 1},
              {"rehearsal", table.kind != TableKind::real},
              {"noised", !is_exact},
              {"epsilon", is_exact ? Json() : Json(table.epsilon)},
              {"delta", is_exact ? Json() : Json(table.delta)},
              {"level", table.level},
              {"through_hub", table.is_remote},
              {"time", table.time},
              {"question", question_json(table.question)}};
    json.update(figures_json(table.question, table.figures));
    for (const HospitalSum& sum : table.sums) {
        json["sites"].push_back({{"name", sum.hospital}});
    }
    for (const auto& [name, reason] : table.silent) {
        json["sites"].push_back({{"name", name}, {"reason", reason}});
    }
    if (table.exact) {
        json["seed"] = table.seed;
        json["exact"] = figures_json(table.question, *table.exact);
    }
    return json;
}

} // namespace fcm
