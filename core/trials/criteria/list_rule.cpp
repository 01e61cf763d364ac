#include "core/trials/criteria/concepts.h"
#include "core/trials/criteria/item.h"
#include "core/trials/criteria/lexicon.h"

namespace fcm::trials {
namespace {

Items split_items(Pieces pieces, const Setting& setting) {
    Items items;
    for (std::size_t first = 0, at = 0; at <= pieces.size(); ++at) {
        if (at < pieces.size() && !pieces[at].is_separator()) {
            continue;
        }
        const Pieces own = pieces.subspan(first, at - first);
        const Role joiner = items.empty() ? Role::filler : pieces[first - 1].role;
        if (Item item = own.empty() ? Item() : read_item(own, joiner, setting); item.grasp != Grasp::nothing) {
            item.follows_slash = !items.empty() && pieces[first - 1].text == "/";
            items.push_back(std::move(item));
        }
        first = at + 1;
    }
    return items;
}

bool has_joiner(const Items& items, Role role) { return std::ranges::contains(items, role, &Item::joiner); }

bool shares_words(const Item& item) {
    return item.grasp == Grasp::modifiers || (item.head != nullptr && item.head->shares_words);
}

/// The items that name a thing, understood or not, and no limit.
std::size_t count_names(const Items& items) {
    return std::ranges::count_if(items, [](const Item& item) {
        if (item.head == nullptr) {
            return item.grasp != Grasp::modifiers;
        }
        return !has_negation(item.core) && has_test(item.core, RuleKind::term);
    });
}

// Each says how the items are joined, and nothing if the words leave it open.

std::optional<RuleKind> kind_of_inclusion(const Items& items, const Vocabulary& vocabulary) {
    bool has_comma = false;
    bool has_apposition = false;
    for (const auto [item, next] : items | std::views::pairwise) {
        // A comma after mere modifiers joins those, and not the items.
        has_comma |= next.joiner == Role::comma && item.grasp != Grasp::modifiers;
        // In "head injury, GCS below 9 or fracture", the limit may be of the injury.
        has_apposition |=
            next.joiner == Role::comma && item.core.kind == RuleKind::term && next.core.kind == RuleKind::measure;
    }
    const bool has_and = has_joiner(items, Role::both);
    if (has_joiner(items, Role::either)) {
        // One stray slash does not make a choice of a list of demands.
        const bool is_spelled = std::ranges::any_of(
            items, [](const Item& item) { return item.joiner == Role::either && !item.follows_slash; });
        return has_and || has_apposition || (has_comma && !is_spelled) ? std::nullopt : std::optional(RuleKind::any);
    }
    // "Patients with lung and breast cancer" may each have only one.
    const bool are_tumors = items.size() == 2 && std::ranges::all_of(items, [&](const Item& item) {
                                return category_of(item.core, vocabulary) == "NEOPLASTIC_DISORDER";
                            });
    const bool is_disease_and_drug = items.size() == 2 && is_in(Group::condition, items.front().core, vocabulary) &&
                                     is_in(Group::drug, items.back().core, vocabulary);
    const bool may_be_kinds = are_tumors || (has_comma && count_names(items) > 1 && !is_disease_and_drug) ||
                              ((has_and || has_comma) && std::ranges::any_of(items, shares_words));
    return may_be_kinds ? std::nullopt : std::optional(RuleKind::all);
}

std::optional<RuleKind> kind_of_exclusion(const Items& items) {
    const auto ands = std::ranges::count(items, Role::both, &Item::joiner);
    const bool is_series = ands == 1 && items.size() > 2 && items.back().joiner == Role::both &&
                           items[items.size() - 2].joiner == Role::comma;
    const bool are_people = std::ranges::all_of(items, [](const Item& item) {
        return is_of_motherhood(item.core) || (item.head != nullptr && is_one_of(item.head->text, listed("age group")));
    });
    const bool are_allergens = items.front().claims == std::vector{Claim::allergic} &&
                               std::ranges::none_of(items | std::views::drop(1), &Item::is_fresh);
    if (ands == 0 || is_series || are_people || are_allergens) {
        return RuleKind::any;
    }
    if (items.size() > 2) {
        return std::nullopt;
    }
    const Rule& one = items.front().core;
    const Rule& other = items.back().core;
    const bool are_apart =
        one.is_test() && one.kind == other.kind && one.subject == other.subject && !one.bounds.overlaps(other.bounds);
    if (are_apart || std::ranges::any_of(items, shares_words)) {
        return RuleKind::any;
    }
    // A disease and a limit are both needed, but two diseases may each exclude.
    return count_names(items) == 1 && std::ranges::all_of(items, &Item::has_core) ? std::optional(RuleKind::all)
                                                                                  : std::nullopt;
}

/// Whether an item's words make a question without those of its neighbours.
bool stands_alone(const Item& item, const Items& items) {
    const bool is_between_commas = item.joiner == Role::comma && !item.pieces.back().is_description();
    const bool is_last = &item == &items.back() && item.pieces.size() > 1;
    const bool may_borrow = !item.claims.empty() || !items.front().descriptions.empty() || items.back().is_timed();
    return item.grasp == Grasp::unknown && (is_last || is_between_commas) && !item.is_swallowed && !may_borrow;
}

/// Choices that differ only in their descriptions become one.
void merge_descriptions(std::vector<Rule>& choices) {
    for (std::size_t at = choices.size(); at-- > 1;) {
        Rule& earlier = choices[at - 1];
        Rule same = choices[at];
        same.qualifier = earlier.qualifier;
        if (same.kind != RuleKind::term || same != earlier || choices[at] == earlier) {
            continue;
        }
        const bool is_any = earlier.qualifier.empty() || choices[at].qualifier.empty();
        earlier.qualifier = is_any ? "" : earlier.qualifier + " or " + choices[at].qualifier;
        choices.erase(choices.begin() + at);
    }
}

/// "That could interfere with absorption or excretion" runs to the end, unless it meets something that a patient has.
bool closes_list(const Item& item, Pieces pieces, const Setting& setting) {
    const Pieces rest{item.pieces.end(), pieces.end()};
    if (item.grasp != Grasp::tailed || has_role(item.pieces, {Role::example}) ||
        has_role(rest, {Role::ever, Role::verb, Role::example, Role::brackets})) {
        return false;
    }
    if (has_role(item.pieces, {Role::need}) && !has_role(rest, {Role::comma, Role::now, Role::link})) {
        // "Requiring antibiotics or surgery"
        return std::ranges::none_of(rest, [&](const Piece& piece) {
            return piece.role == Role::word ||
                   (piece.role == Role::test && (has_test(piece.rule, RuleKind::measure) ||
                                                 is_in(Group::condition, piece.rule, setting.vocabulary)));
        });
    }
    return holds_one_of(text_of(item.pieces), listed("open clause")) && !has_role(rest, {Role::test});
}

} // namespace

Rule list_rule(Pieces pieces, const Setting& setting) {
    Items items = split_items(pieces, setting);
    if (items.empty()) {
        return asked(pieces);
    }
    if (const auto last =
            std::ranges::find_if(items, [&](const Item& item) { return closes_list(item, pieces, setting); });
        last != items.end()) {
        items.erase(last + 1, items.end());
    }
    const auto kind = setting.includes() ? kind_of_inclusion(items, setting.vocabulary) : kind_of_exclusion(items);
    complete_modifiers(items, setting.vocabulary);
    share_words(items, kind.value_or(RuleKind::any), setting);
    spread_doubt(items, kind.value_or(RuleKind::any), setting);
    // Whoever has one item is let in, so it must be sure that the words after it ask nothing more.
    if (setting.includes() && kind == RuleKind::any &&
        std::ranges::any_of(items, [](const Item& item) { return item.grasp >= Grasp::governing; })) {
        return asked(pieces);
    }
    std::vector<Rule> rules;
    for (const Item& item : items) {
        rules.push_back(item_rule(item, text_of(stands_alone(item, items) ? item.pieces : pieces), setting));
    }
    if (kind != RuleKind::all) {
        merge_descriptions(rules);
    }
    const Rule question = asked(pieces);
    const auto is_doubted = [&](const Rule& rule) {
        return rule.kind == RuleKind::all && rule.parts.back() == question;
    };
    if (!kind || std::ranges::all_of(rules, is_doubted)) {
        return doubted(joined(kind.value_or(RuleKind::any), std::move(rules)), text_of(pieces));
    }
    // The question of all the words covers those of single items.
    if (kind == RuleKind::any && std::ranges::contains(rules, question)) {
        std::erase_if(rules, is_unread);
        rules.push_back(question);
    }
    const Rule rule = joined(*kind, std::move(rules));
    return is_unread(rule) ? question : rule;
}

} // namespace fcm::trials
