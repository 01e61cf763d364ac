#pragma once

#include "core/trials/criteria/doubt.h"

// The grammar of a tidied sentence. No rule that it gives is empty: what is not understood is asked.

namespace fcm::trials {

struct Setting {
    /// Under a negation it is an exclusion, whose lists are read in the same way.
    CriterionType type = CriterionType::inclusion;
    const Vocabulary& vocabulary;

    [[nodiscard]] bool includes() const { return type == CriterionType::inclusion; }
    [[nodiscard]] Setting as_exclusion() const { return {CriterionType::exclusion, vocabulary}; }
};

/// With its exception, and the subgroup that it binds.
Rule sentence_rule(Pieces sentence, const Setting& setting);

/// Clauses, and lists that "with" or "without" binds.
Rule phrase_rule(Pieces pieces, const Setting& setting);

/// "Infection requiring antibiotics": one disease, and what is given for it. Empty for any other phrase.
Rule need_rule(Pieces pieces, const Setting& setting);

/// Items between commas, "or" and "and", with the words that they share.
Rule list_rule(Pieces pieces, const Setting& setting);

/// `rule` with an exception, whose first piece is "except" or the like. `words` are those of both.
Rule excepted(Rule rule, Pieces exception, std::string_view words, const Setting& setting);

/// A sentence whose piece at `exception` is "except" or the like.
Rule rule_with_exception(Pieces sentence, std::size_t exception, const Setting& setting);

/// Consent and the will to follow the protocol, in any words. Empty if the pieces say anything else.
Rule consent_rule(Pieces pieces, const Setting& setting);

/// How many of the first pieces say only who the patient is: "Healthy men aged over 18".
std::size_t size_of_whom(Pieces pieces);
/// Empty if they ask for nothing.
Rule whom_rule(Pieces pieces, const Setting& setting);

} // namespace fcm::trials
