#include "app/cli/table_options.h"

#include "app/cli/terminal.h"
#include "core/privacy/display.h"
#include "core/workflows/cohorts/table_output.h"

#include <fmt/format.h>

namespace fcm::cli {

namespace {

void print_curve(const CohortTable& table) {
    const std::vector<SurvivalPoint>& curve = table.figures.all.curve;
    TextRows rows{{"Day", "At risk", "Without the outcome", "95% interval"}};
    // An exact curve has a point for each day on which anything happened.
    for (const std::int32_t day : TableCells(table.question).period_ends()) {
        const auto next = std::ranges::upper_bound(curve, day, {}, &SurvivalPoint::day);
        const auto reached = std::ranges::lower_bound(curve, day, {}, &SurvivalPoint::day);
        const SurvivalPoint point = next == curve.begin() ? SurvivalPoint() : *std::prev(next);
        if (reached != curve.end() || point.survival == 0) {
            rows.push_back({std::to_string(day), std::to_string(reached != curve.end() ? reached->at_risk : 0),
                            fmt::format("{:.3f}", point.survival),
                            fmt::format("{:.3f} to {:.3f}", point.low, point.high)});
        }
    }
    print("\n");
    print_table(rows);
}

} // namespace

void TableOptions::add_to(Command command) {
    CohortWords& words = question.words;
    command.option("--cohort", words.cohort, "A rule that says whom the table is of (default: everyone)");
    command.option("--row", question.rows, "A rule to count. May be repeated.");
    command.choice("--by", question.by, {table_grouping_names.begin(), table_grouping_names.end()},
                   "A column for each group too");
    command.flag("--pairs", question.has_pairs, "Also count those who meet each two of the rows");
    command.option("--index", words.index,
                   "YYYY-MM-DD or an event, such as 'had discharge': the day on which each patient is described");
    command.option("--outcome", words.outcome,
                   "An event after the index date, such as 'died', for a Kaplan–Meier curve");
    command.option("--horizon", words.horizon, "How far the curve goes, such as '5 years'");
    command.option("--as-of", words.as_of,
                   "YYYY-MM-DD, until which the records are complete (default: each patient's latest record)");
    command.option("--output", outputs, "Also save it, as .csv, .html, .json or the curve as .svg. May be repeated.");
    command.flag("--plan", only_plans,
                 "Only show how wide the intervals would be. It reads no record and spends nothing.");
}

void TableOptions::check() const {
    validate(question);
    for (const auto& file : outputs) {
        check_table_file(question, file);
    }
}

void TableOptions::show_margins(double epsilon, std::size_t hospitals, bool as_json) const {
    const TableMargins margins = table_margins(question, table_deviation(question, epsilon), hospitals);
    nlohmann::ordered_json json{{"epsilon", epsilon},
                                {"hospitals", hospitals},
                                {"patients", margins.patients},
                                {"row", margins.row},
                                {"row_in_group", margins.row_in_group}};
    auto sentence = fmt::format("At ε = {} over {}, the 95% intervals are ±{} for the patients and ±{} for a row",
                                show_epsilon(epsilon), counted(static_cast<std::int64_t>(hospitals), "hospital"),
                                margins.patients, margins.row);
    sentence +=
        question.by == TableGrouping::none ? "." : fmt::format(", or ±{} within a group.", margins.row_in_group);
    if (question.has_curve()) {
        json["curve_per_thousand"] = margins.curve_per_thousand;
        sentence += fmt::format(" The curve of 1,000 patients ends within about ±{:.2f}, or more if many are lost.",
                                margins.curve_per_thousand);
    }
    if (only_plans) {
        print_result(as_json, json, sentence);
    } else {
        tell(sentence);
    }
}

void TableOptions::deliver(Workspace& workspace, const CohortTable& table, bool as_json) const {
    if (as_json) {
        print_json(table_json(table));
    } else {
        print_table(printed_table(table));
        if (table.question.has_curve()) {
            print_curve(table);
        }
        print("\n");
        print_table({{table_caption(table)}});
    }
    for (const auto& [name, reason] : table.silent) {
        tell(fmt::format("{} is left out. {}", name, reason));
    }
    if (table.shared_ids > 0) {
        tell(
            fmt::format("{} at several hospitals each count as one person, shared between those. If they are different "
                        "people, `confirm` says so.",
                        counted(table.shared_ids, "id")));
    }
    for (const auto& file : outputs) {
        save_table(workspace, table, file);
    }
}

} // namespace fcm::cli
