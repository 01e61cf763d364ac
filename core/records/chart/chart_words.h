#pragma once

#include "core/records/chart/coded_chart.h"

// What the words of coded records mean, by resources/chart/words.tsv. Letter case, spaces and punctuation play no part.
namespace fcm {

/// "ICD10", "SNOMED" and so on. Empty for any other.
std::string_view code_system_named(std::string_view written);
std::optional<FactKind> fact_kind_named(std::string_view written);
/// Of the entries in a C-CDA section, by its code. None for plans, family history and the like.
std::optional<FactKind> kind_of_section(std::string_view code);
/// `recorded` for any other word.
FactStatus fact_status_named(std::string_view written);
/// Whether a status says that the thing was only planned, or is unfinished.
bool is_only_planned(std::string_view status);
bool is_correction(std::string_view status);
bool is_of_a_relative(std::string_view status);
bool is_known_status(std::string_view status);
/// '<' or '>' for OMOP's concepts of those, and otherwise 0.
char omop_operator(std::string_view concept_id);
/// Adds the code of an inpatient or emergency encounter, if the class is one of those.
void add_visit_class(FactCode& encounter, std::string_view written);
/// Of one of OMOP's commonest concepts for units. Empty for any other.
std::string_view omop_unit(std::string_view concept_id);

/// The words of one row of a topic, in their order.
std::span<const std::string> chart_words(std::string_view topic, std::string_view meaning);

} // namespace fcm
