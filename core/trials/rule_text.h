#pragma once

#include "core/trials/rule.h"

#include <map>

// The form in which people read and edit a rule, and in which it is stored. docs/trials.md has the grammar.

namespace fcm {

inline constexpr std::size_t longest_rule = 20'000; ///< Bytes
inline constexpr int deepest_rule = 20;

/// has "heart failure" and (ejection fraction <= 40 % within 6 months or not age > 80 years)
std::string rule_text(const Rule& rule);

/// Its terms have names but no ids. Throws SettingError, which says what was expected where.
Rule parse_rule(std::string_view text);

/// "30 days". The second throws SettingError.
std::string period_text(const Period& period);
Period parse_period(std::string_view text);

/// Concept ids by the names that a rule gives them.
using ConceptIds = std::map<std::string, std::string>;
ConceptIds concept_ids(const Rule& rule);
void set_concept_ids(Rule& rule, const ConceptIds& ids);

/// Gives each term without an id its concept. Throws SettingError, with suggestions, for one that is unknown.
void link_terms(Rule& rule, const Vocabulary& vocabulary);

} // namespace fcm
