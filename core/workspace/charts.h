#pragma once

#include "core/records/chart/coded_chart.h"
#include "core/workspace/people.h"

// Patients' coded facts. A person has a chart for each of their subjects that has any.
namespace fcm {

struct StoredChart {
    SubjectKey subject = 0;
    Person person;
    std::string hospital;
    bool is_opted_out = false;
    std::vector<CodedFact> facts; ///< The oldest first
};

/// By CodedFact::code. Read them before the charts, which leave out the facts of any later code.
std::vector<FactCode> load_fact_codes(Workspace& workspace);
/// In steps, so that no writer waits for long.
void for_each_chart(Workspace& workspace, std::size_t code_count, const std::function<void(StoredChart&)>& visit);
void for_each_batch_of_charts(Workspace& workspace, std::size_t code_count,
                              const std::function<void(std::vector<StoredChart>)>& visit);
StoredChart load_chart(Workspace& workspace, SubjectKey subject, std::size_t code_count);
std::vector<SubjectKey> charts_of(Workspace& workspace, PersonKey person);
std::int64_t count_facts(Workspace& workspace);
/// Who have coded facts, and have not opted out.
std::int64_t count_patients_without_notes(Workspace& workspace);

// The rest need a transaction.

/// Gives each of the codes its row, and returns their keys.
std::vector<std::int64_t> store_fact_codes(Workspace& workspace, std::span<const FactCode> codes);
/// Returns how many were new. One that is there already takes the status and the end that it now has.
std::int64_t store_facts(Workspace& workspace, SubjectKey subject, std::span<CodedFact> facts,
                         std::span<const std::int64_t> code_keys, std::int64_t import);
/// These two return how many facts went. Call link_people afterwards.
std::int64_t erase_charts(Workspace& workspace, std::span<const SubjectKey> subjects);
std::int64_t erase_facts_of_import(Workspace& workspace, std::int64_t import);
/// A code's text may be free text, so none outlasts its facts.
void forget_unused_codes(Workspace& workspace);

} // namespace fcm
