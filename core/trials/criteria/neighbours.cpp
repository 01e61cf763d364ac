#include "core/trials/criteria/neighbours.h"

#include "core/base/text.h"
#include "core/trials/criteria/concepts.h"
#include "core/trials/criteria/doubt.h"
#include "core/trials/criteria/lexicon.h"
#include "core/trials/cursor.h"

namespace fcm::trials {
namespace {

/// Nothing marks the end of a list whose items are not indented, so this many are taken to be in it.
constexpr std::size_t flat_list_size = 4;
constexpr std::size_t longest_heading = 70;

bool is_lead(const Criterion& criterion) { return criterion.text.ends_with(':') && !criterion.text.contains('\n'); }

/// "Cohort B:", "For healthy controls", "[Expansion part]".
bool names_subgroup(const Criterion& criterion) {
    std::string_view text = criterion.text;
    text.remove_prefix(text.starts_with('[') ? 1 : 0);
    // Without a colon, "living donor" and "blood group O" are criteria.
    const bool is_label = has_only(text, fmt::format("{}|{}", listed("subgroup"), listed("subgroup word")));
    if (text.size() <= longest_heading && is_unread(criterion.rule) && holds_one_of(text, listed("for some"))) {
        return true;
    }
    return text.size() <= longest_heading && is_unread(criterion.rule) && (is_lead(criterion) || is_label) &&
           (holds_one_of(text, listed("subgroup")) || (is_lead(criterion) && Cursor{text}.sees("for"))) &&
           !holds_one_of(text, "all|both|age group|blood group");
}

/// "One of the following:" among inclusions, and "except:" anywhere.
bool opens_choice(const Criterion& criterion) {
    if (!is_lead(criterion)) {
        return false;
    }
    if (criterion.type == CriterionType::exclusion) {
        return holds_one_of(criterion.text, listed("narrowing lead"));
    }
    return holds_one_of(criterion.text, listed("choice lead"));
}

void bind_only_some(Criterion& criterion, std::string_view words) {
    // Consent, and not being pregnant, are asked of every group.
    if (!is_unread(criterion.rule) && !has_test(criterion.rule, RuleKind::consent) &&
        !every_test(criterion.rule, is_of_motherhood)) {
        criterion.rule = with_allowance(std::move(criterion.rule), words, criterion.type);
    }
}

bool has_or_between(const Criterion& one, const Criterion& next) {
    return one.type == next.type && (ends_in_one_of(one.text, "or") || Cursor{next.text}.sees("or"));
}

/// The item after the last "or" ends the list. `at` is not the first criterion.
bool ends_choice(std::span<const Criterion> criteria, std::size_t at) {
    return has_or_between(criteria[at - 1], criteria[at]) && !ends_in_one_of(criteria[at].text, "or") &&
           (at + 1 == criteria.size() || !has_or_between(criteria[at], criteria[at + 1]));
}

bool has_alternative(std::span<const Criterion> criteria, std::size_t at) {
    return (at > 0 && has_or_between(criteria[at - 1], criteria[at])) ||
           (at + 1 < criteria.size() && has_or_between(criteria[at], criteria[at + 1]));
}

/// In a study of pregnant women, "congenital anomaly" is mostly said of the fetus.
void doubt_birth_defects(std::span<Criterion> criteria, const Vocabulary& vocabulary) {
    const bool is_of_pregnancy = std::ranges::any_of(criteria, [](const Criterion& each) {
        return each.type == CriterionType::inclusion && holds_one_of(each.text, listed("with child"));
    });
    for (Criterion& criterion : is_of_pregnancy ? criteria : criteria.first(0)) {
        if (any_test(criterion.rule, [&](const Rule& test) {
                return category_of(test, vocabulary) == "CONGENITAL_DISORDER" ||
                       holds_one_of(test.kind == RuleKind::term ? test.subject : "", "congenital");
            })) {
            criterion.rule = person_rule(criterion.text);
        }
    }
}

} // namespace

void heed_neighbours(CriteriaText& text, const Vocabulary& vocabulary) {
    auto& criteria = text.criteria;
    doubt_birth_defects(criteria, vocabulary);
    bool is_of_subgroup = false;
    std::string lead;
    std::size_t items_left = 0;
    for (std::size_t at = 0; at < criteria.size(); ++at) {
        Criterion& criterion = criteria[at];
        if (const auto heading = text.headings.find(at); heading != text.headings.end()) {
            is_of_subgroup =
                holds_one_of(heading->second, listed("subgroup")) && !holds_one_of(heading->second, "all|both");
            items_left = 0;
        }
        if (has_only(criterion.text, fmt::format("{}|:", listed("everyone")))) {
            is_of_subgroup = false;
        } else if (names_subgroup(criterion)) {
            is_of_subgroup = true;
        } else if (opens_choice(criterion)) {
            lead = criterion.text;
            items_left = flat_list_size;
        } else if (is_of_subgroup) {
            bind_only_some(criterion, criterion.type == CriterionType::inclusion
                                          ? "is in a group of the study that this is not asked of"
                                          : "is in a group of the study that this applies to");
        } else if (items_left > 0) {
            items_left = ends_choice(criteria, at) ? 0 : items_left - 1;
            bind_only_some(criterion,
                           fmt::format("{} {}",
                                       criterion.type == CriterionType::inclusion ? "need not meet this, given:"
                                                                                  : "this still excludes, given:",
                                       lead));
        } else if (criterion.type == CriterionType::inclusion && has_alternative(criteria, at)) {
            bind_only_some(criterion, "meets the criterion that is offered in its place");
        }
    }
}

} // namespace fcm::trials
