#pragma once

#include "core/records/chart/coded_chart.h"
#include "core/records/tables/table.h"

namespace fcm {

/// Where a table has each part of a fact. resources/chart/words.tsv lists the columns' names.
struct ChartLayout {
    using Column = std::optional<std::size_t>;

    ChartLayout(const Table& table, const ReadOptions& options);

    /// Whether each row has a fact, beyond what it may say of the person.
    [[nodiscard]] bool has_facts() const;
    [[nodiscard]] bool has_people() const { return birth || birth_year || death; }

    ColumnIndex fields;                 ///< The patient, the hospital and the sex
    std::optional<FactKind> every_kind; ///< Of the rows that do not name their own
    bool is_unread = false;             ///< Plans, bills or summaries
    Column kind, code, system, text, value, unit, date, time, end, recorded, status, visit_class;
    Column birth, birth_year, birth_month, birth_day, death;
    /// OMOP's: the code or the words as the hospital had them, and the ids of concepts
    Column source, omop_concept, source_concept, unit_concept, answer, answer_concept, operator_concept;

private:
    /// "Lab Date", "Date Stopped" and "Lab Value", where no listed name gave the part.
    void guess_columns(const Cells& keys);
};

} // namespace fcm
