#pragma once

#include "core/records/chart/coded_chart.h"
#include "core/records/tables/table.h"

// Tables of coded facts: OMOP's, Synthea's, and plain ones with a fact in each row.
namespace fcm {

/// By its columns and its name. A table of notes is none.
bool is_chart_table(const Table& table, const ReadOptions& options);
/// One of those that come with an export of facts. Synthea's bills even have a column "NOTES".
bool is_table_of_plans_or_bills(const Table& table, const ReadOptions& options);

/// `table` is one that `open` has just opened. Throws Error, naming the row.
void read_chart_table(Table& table, const TableOpener& open, const ReadOptions& options, CodedCharts& charts);

} // namespace fcm
