#include "core/federation/tables/table_question.h"

#include "core/base/text.h"
#include "core/federation/remote/shallow_json.h"
#include "core/privacy/checks.h"
#include "core/trials/rule_text.h"

namespace fcm {

namespace {

constexpr auto everyone = std::to_array<std::string_view>({"all"});
constexpr auto sexes = std::to_array<std::string_view>({"female", "male", "other or unknown"});
constexpr auto age_bands =
    std::to_array<std::string_view>({"under 18", "18 to 39", "40 to 64", "65 to 79", "80 or over", "age unknown"});
constexpr std::array band_starts{18, 40, 65, 80};

} // namespace

std::vector<std::pair<std::size_t, std::size_t>> TableQuestion::pairs() const {
    std::vector<std::pair<std::size_t, std::size_t>> all;
    for (std::size_t first = 0; has_pairs && first < rows.size(); ++first) {
        for (std::size_t second = first + 1; second < rows.size(); ++second) {
            all.emplace_back(first, second);
        }
    }
    return all;
}

std::span<const std::string_view> TableQuestion::groups() const {
    switch (by) {
    case TableGrouping::sex:
        return sexes;
    case TableGrouping::age:
        return age_bands;
    default:
        return everyone;
    }
}

std::size_t TableQuestion::group_of(std::optional<int> age, std::string_view sex) const {
    if (by == TableGrouping::age && age) {
        return std::ranges::upper_bound(band_starts, *age) - band_starts.begin();
    }
    const auto names = groups();
    return std::min<std::size_t>(std::ranges::find(names, sex) - names.begin(), names.size() - 1);
}

std::string TableQuestion::title() const {
    constexpr qsizetype longest_cohort = 80;
    const auto whom = QString::fromStdString(words.cohort).simplified().left(longest_cohort).toStdString();
    return fmt::format(
        "Table of {}: {} {}{}{}", whom.empty() ? "all patients" : whom, rows.size(), rows.size() == 1 ? "row" : "rows",
        has_curve() ? " and a curve" : "",
        by == TableGrouping::none ? "" : fmt::format(", by {}", table_grouping_names.at(std::to_underlying(by))));
}

void validate(const TableQuestion& question) {
    validate(question.words);
    require_setting(question.rows.size() <= most_table_rows,
                    fmt::format("A table can have at most {} rows.", most_table_rows));
    require_setting(!question.has_pairs || question.rows.size() <= most_paired_rows,
                    fmt::format("Pairs can be counted of at most {} rows.", most_paired_rows));
    for (const auto [index, row] : std::views::enumerate(question.rows)) {
        try {
            parse_rule(row);
        } catch (const SettingError& error) {
            throw SettingError(fmt::format("Row {}: {}", index + 1, error.what()));
        }
    }
}

nlohmann::ordered_json question_json(const TableQuestion& question) {
    const CohortWords& words = question.words;
    return {{"cohort", words.cohort},
            {"index", words.index},
            {"outcome", words.outcome},
            {"horizon", words.horizon},
            {"as_of", words.as_of},
            {"rows", question.rows},
            {"by", table_grouping_names.at(std::to_underlying(question.by))},
            {"pairs", question.has_pairs}};
}

TableQuestion question_from_json(const nlohmann::json& json) try {
    const auto by = std::ranges::find(table_grouping_names, json.at("by").get<std::string>());
    require_setting(by != table_grouping_names.end(), "The table is grouped in a way that this version does not know.");
    TableQuestion question{
        {json.at("cohort"), json.at("index"), json.at("outcome"), json.at("horizon"), json.at("as_of")},
        json.at("rows").get<std::vector<std::string>>(),
        static_cast<TableGrouping>(by - table_grouping_names.begin()),
        json.at("pairs")};
    validate(question);
    return question;
} catch (const nlohmann::json::exception&) {
    throw Error("The table's question is damaged.");
}

TableQuestion question_from_text(std::string_view text) try {
    return question_from_json(parse_shallow(text));
} catch (const nlohmann::json::exception&) {
    throw Error("The table's question is damaged.");
}

} // namespace fcm
