#pragma once

#include "core/trials/rule.h"

#include <nlohmann/json_fwd.hpp>

namespace fcm {

inline constexpr std::size_t most_criteria = 500;
inline constexpr std::size_t most_tests = 3'000;         ///< In all the rules of a trial
inline constexpr std::size_t longest_criterion = 20'000; ///< Bytes
inline constexpr std::size_t longest_trial_name = 200;   ///< Bytes
inline constexpr std::size_t longest_title = 2'000;      ///< Bytes
inline constexpr std::size_t largest_trial = 2U << 20U;  ///< Bytes of JSON

enum class CriterionType : std::uint8_t { inclusion, exclusion };
inline constexpr auto criterion_type_names = std::to_array<std::string_view>({"inclusion", "exclusion"});

struct Criterion {
    CriterionType type = CriterionType::inclusion;
    /// As the protocol words it. Items beneath it follow on indented lines.
    std::string text;
    Rule rule; ///< Holds when the text does, so a patient who meets an exclusion is ruled out
    bool is_edited = false;

    bool operator==(const Criterion&) const = default;
};

struct Trial {
    std::string name; ///< Short, such as its NCT number
    std::string title;
    std::vector<Criterion> criteria;

    bool operator==(const Trial&) const = default;
};

/// Throws Error if the trial has no name or no criterion, or passes a limit.
void validate(const Trial& trial);

/// It holds nothing of any patient, so it may be sent to other hospitals.
nlohmann::ordered_json trial_json(const Trial& trial);
std::string trial_to_json(const Trial& trial);
/// For text from anywhere. Throws Error, naming the criterion at fault, unless the result is valid.
Trial trial_from_json(std::string_view text);

/// The names of the terms that the vocabulary lacks.
std::vector<std::string> unknown_terms(const Trial& trial, const Vocabulary& vocabulary);

} // namespace fcm
