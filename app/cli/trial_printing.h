#pragma once

#include "core/workflows/trials/candidates.h"
#include "core/workflows/trials/feasibility.h"

namespace fcm::cli {

/// Each criterion with its number and its rule.
void print_criteria(const Trial& trial);

/// Each criterion with its finding and its evidence.
void print_findings(const Trial& trial, const PatientResult& result);

/// The prospect, the score, and how many criteria are for, against, unknown and not checked.
std::vector<std::string> standing_cells(const Trial& trial, Prospect prospect, double score,
                                        std::span<const CriterionStanding> standings);
std::vector<std::string> standing_header();

nlohmann::ordered_json patient_json(const ScreenedPatient& patient);
/// A row for each, with a column for the model if any has its score.
void print_patients(const Trial& trial, std::span<const ScreenedPatient> patients);
void print_funnel(const Trial& trial, const Funnel& funnel, bool as_json);
void print_feasibility(const Feasibility& feasibility, bool as_json);

/// On one line.
void print_json_line(const nlohmann::ordered_json& value);

/// The one trial of `trials`, or the one called `name`. Throws SettingError otherwise.
Trial pick_trial(std::vector<Trial> trials, const std::string& name);

void warn_of_unknown_terms(const Trial& trial, const Vocabulary& vocabulary);

} // namespace fcm::cli
