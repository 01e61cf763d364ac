#pragma once

#include "core/trials/criteria/pieces.h"

namespace fcm::trials {

struct Setting {
    CriterionType type = CriterionType::inclusion;
    const Vocabulary* vocabulary = nullptr;
    /// How the items of a list are joined where nothing says.
    RuleKind list = RuleKind::all;
    /// Whether "and" only ends a list, as it does among examples and under a negation.
    bool is_enumeration = false;
};

/// The rule of one sentence whose cues have been applied. Empty if it says nothing.
Rule sentence_rule(Pieces sentence, const Setting& setting);

/// `rule`, with an exception that a person must judge before it can rule anyone out.
Rule with_exception(Rule rule, std::string_view words, CriterionType type);

/// How many of a list its introduction asks for: "at least two of", "any of". 0 for all; none if it does not say.
std::optional<int> asked_count(std::string_view introduction);

/// `least` as from asked_count.
Rule some_of(std::vector<Rule> parts, std::optional<int> least, CriterionType type);

} // namespace fcm::trials
