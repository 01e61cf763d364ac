#pragma once

#include "core/trials/criteria/pieces.h"

// Ways to join what was understood to a question, so that the rule stays true to the words.

namespace fcm::trials {

inline Rule asked(Pieces pieces) { return person_rule(text_of(pieces)); }
inline bool is_whole(const Rule& rule) { return coverage_of(rule) == RuleCoverage::whole; }
inline bool is_unread(const Rule& rule) { return coverage_of(rule) == RuleCoverage::none; }

/// For words that imply `rule` but may ask for more. The question has all the words, so nothing is lost.
Rule doubted(const Rule& rule, std::string_view words);

/// For an exclusion that was read too loosely to decide anything. A patient who has what `guess` names is put before a
/// person, where a bare question would pass them. For an inclusion it is only the question.
Rule hinted(const Rule& guess, std::string_view words, CriterionType type);

/// For words that let in some whom `rule` would keep out.
Rule with_allowance(Rule rule, std::string_view words, CriterionType type);

inline constexpr int all_items = 0;
inline constexpr int unsaid_count = -1;

/// `least` of the parts, or all_items. Empty if there are too few.
Rule some_of(std::vector<Rule> parts, int least);

bool every_test(const Rule& rule, const std::function<bool(const Rule&)>& holds);
bool any_test(const Rule& rule, const std::function<bool(const Rule&)>& holds);
bool has_negation(const Rule& rule);

inline Rule sex_rule(const Piece& sex) { return {RuleKind::sex, sex.role == Role::female ? "female" : "male"}; }

} // namespace fcm::trials
