#pragma once

#include "core/base/phrase.h"
#include "core/trials/cohorts/cohort_words.h"

#include <nlohmann/json.hpp>

#include <array>
#include <optional>
#include <span>

namespace fcm {

inline constexpr std::size_t most_table_rows = 60;
inline constexpr std::size_t most_paired_rows = 10;

enum class TableGrouping : std::uint8_t { none, sex, age, hospital };
inline constexpr auto table_grouping_names =
    std::to_array<std::string_view>({"none", phrase("sex"), phrase("age"), phrase("hospital")});

/// A table of a cohort, as it is asked. All of it is public.
struct TableQuestion {
    CohortWords words;
    std::vector<std::string> rows; ///< Rules
    TableGrouping by = TableGrouping::none;
    bool has_pairs = false; ///< Also counts those who meet each two of the rows

    /// The positions of the rows, in the order in which their pairs follow them.
    [[nodiscard]] std::vector<std::pair<std::size_t, std::size_t>> pairs() const;
    [[nodiscard]] bool has_curve() const { return !words.outcome.empty(); }
    /// Into which a hospital sorts its patients. The names are public, so a group may be empty.
    [[nodiscard]] std::span<const std::string_view> groups() const;
    [[nodiscard]] std::size_t group_of(std::optional<int> age, std::string_view sex) const;
    /// "Table of has "asthma": 4 rows, by sex".
    [[nodiscard]] std::string title() const;
    bool operator==(const TableQuestion&) const = default;
};

/// Throws SettingError, naming the part at fault. It needs no vocabulary.
void validate(const TableQuestion& question);

nlohmann::ordered_json question_json(const TableQuestion& question);
/// Throws Error unless it is a valid question.
TableQuestion question_from_json(const nlohmann::json& json);
TableQuestion question_from_text(std::string_view text);

} // namespace fcm
