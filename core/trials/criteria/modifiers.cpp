#include "core/trials/criteria/concepts.h"
#include "core/trials/criteria/item.h"
#include "core/trials/criteria/lexicon.h"

namespace fcm::trials {
namespace {

/// A wider claim takes in the narrower: "current or past" is at any time.
std::vector<Claim> either_claim(std::vector<Claim> claims, const std::vector<Claim>& more) {
    claims.insert(claims.end(), more.begin(), more.end());
    std::ranges::sort(claims);
    claims.erase(std::ranges::unique(claims).begin(), claims.end());
    if (std::ranges::contains(claims, Claim::had) || std::ranges::contains(claims, Claim::may_have)) {
        std::erase_if(claims, [](Claim claim) { return claim <= Claim::has_now; });
    }
    return claims;
}

/// "Chronic" and "acute pancreatitis" make chronic pancreatitis. False if the term has no word to give way.
bool replace_first_word(Item& item, const Description& description, const Vocabulary& vocabulary) {
    const auto term = item.head->text;
    for (auto space = term.find(' '); space != std::string_view::npos; space = term.find(' ', space + 1)) {
        const auto back = term.substr(space + 1);
        if (const auto c = look_up(description.words, back, vocabulary); c != no_concept) {
            item.core = term_rule(c, vocabulary);
            return true;
        }
        if (const auto c = vocabulary.find_term(back); is_testable(c, vocabulary) && !is_empty_word(back)) {
            item.core = term_rule(c, vocabulary);
            item.descriptions.push_back(description);
            return true;
        }
    }
    return false;
}

/// Gives an item that has only modifiers the core of the one after it.
void borrow_core(Item& item, const Item& next, const Vocabulary& vocabulary) {
    if (!next.has_core() || !has_test(next.core, RuleKind::term) ||
        (next.head_is_borrowed && !next.descriptions.empty() && !item.descriptions.empty())) {
        item.grasp = Grasp::unknown;
        return;
    }
    const Item own = item;
    item = next;
    item.joiner = own.joiner;
    item.is_fresh = own.is_fresh;
    item.claims = own.claims;
    item.ends_open = false;
    if (own.is_timed() || (next.timing_leads && !own.claims.empty())) {
        item.timing = own.timing;
        item.timing_leads = false;
    }
    // "Active or chronic hepatitis" offers a cue in place of a description.
    if (own.descriptions.empty()) {
        const bool is_rival = own.claims == std::vector{Claim::has_now} && next.joiner == Role::either &&
                              next.claims.empty() && !next.is_timed();
        if (is_rival && !item.descriptions.empty() && item.descriptions.front().role == Role::qualifier) {
            item.descriptions.erase(item.descriptions.begin());
        } else if (is_rival && next.core.kind == RuleKind::term) {
            const auto c = vocabulary.find_term(next.head->text.substr(next.head->text.find(' ') + 1));
            const bool is_described = holds_one_of(next.head->text, listed("telling description"));
            item.core = is_described && is_testable(c, vocabulary) ? term_rule(c, vocabulary) : item.core;
        }
        return;
    }
    const Description& last = own.descriptions.back();
    item.descriptions.insert(item.descriptions.begin(), own.descriptions.begin(), own.descriptions.end() - 1);
    if (last.role == Role::qualifier && !next.claims.empty() &&
        !Cursor{next.head->text}.sees(listed("telling description"))) {
        item.descriptions.push_back(last);
    } else if (last.role == Role::qualifier && next.descriptions.size() == 1 && own.descriptions.size() == 1) {
        // "Congenital or valvular cardiomyopathy"
        item.descriptions = own.descriptions;
    } else if (next.core.kind != RuleKind::term || !replace_first_word(item, last, vocabulary)) {
        item = own;
        item.grasp = Grasp::unknown;
    }
}

/// "Severe" and "uncontrolled asthma" make one item with a choice. False if the next has no such description.
bool offer_description(const Item& item, Item& next) {
    const Description& last = item.descriptions.back();
    const auto rival = std::ranges::find(next.descriptions, last.role == Role::qualifier,
                                         [](const Description& each) { return each.role == Role::qualifier; });
    if (rival == next.descriptions.end() || (next.is_fresh && item.claims != next.claims)) {
        return false;
    }
    rival->words = fmt::format("{} or {}", last.words, rival->words);
    next.descriptions.insert(next.descriptions.begin(), item.descriptions.begin(), item.descriptions.end() - 1);
    next.offers_choice = true;
    return true;
}

/// Whether the modifiers of `item` have become part of the next.
bool merge_modifiers(const Item& item, Item& next) {
    if (item.descriptions.empty()) {
        // In "active or a history of recurrent infection", the active one need not recur.
        const bool leads_on = next.joiner == Role::comma && !next.offers_choice && !next.head_is_borrowed;
        return !item.is_timed() && (!next.claims.empty() || leads_on) &&
               !holds_one_of(text_of(next.pieces), listed("repeating"));
    }
    if (next.joiner == Role::both) {
        // "Renal and hepatic failure" is two things, and "severe and persistent pain" one.
        next.grasp = Grasp::governing;
        return true;
    }
    // "Severe, uncontrolled asthma" is both.
    if (next.joiner == Role::comma && !next.offers_choice && !next.head_is_borrowed &&
        item.descriptions.back().role == Role::qualifier) {
        next.descriptions.insert(next.descriptions.begin(), item.descriptions.begin(), item.descriptions.end());
        return true;
    }
    return (next.joiner != Role::comma || next.offers_choice) && offer_description(item, next);
}

} // namespace

void complete_modifiers(Items& items, const Vocabulary& vocabulary) {
    for (std::size_t at = items.size(); at-- > 0;) {
        Item& item = items[at];
        if (item.grasp != Grasp::modifiers) {
            continue;
        }
        if (at + 1 == items.size()) {
            // "Hypertension, uncontrolled": it speaks of what came before.
            item.grasp = Grasp::reversed;
            continue;
        }
        Item& next = items[at + 1];
        // Beside "chronic" or "recurrent", "active" is one more description.
        if (is_one_of(item.pieces.back().text, "active") && item.descriptions.empty() && next.claims.empty() &&
            !next.descriptions.empty() && next.descriptions.front().role == Role::qualifier &&
            (next.joiner != Role::comma || next.offers_choice)) {
            std::erase(item.claims, Claim::has_now);
            item.descriptions = {{"active"}};
        }
        if (merge_modifiers(item, next)) {
            // "Current or past allergy" is an allergy, but "prior use or allergy" is either.
            const bool only_dates =
                next.claims == std::vector{Claim::allergic} && !has_role(item.pieces, {Role::remedy});
            next.claims = only_dates ? next.claims : either_claim(item.claims, next.claims);
            next.timing = item.is_timed() ? item.timing : next.timing;
            next.timing_leads |= item.is_timed();
            next.joiner = item.joiner;
            next.is_fresh |= item.is_fresh;
            next.is_diagnosed |= item.is_diagnosed;
            next.pieces = {item.pieces.begin(), next.pieces.end()};
            items.erase(items.begin() + at);
        } else if (item.descriptions.empty() && !item.is_timed() && !next.claims.empty()) {
            item.grasp = Grasp::unknown;
        } else {
            const auto own = item.descriptions;
            borrow_core(item, next, vocabulary);
            item.head_is_borrowed = item.has_core();
            if (item.head_is_borrowed && own.size() > 1) {
                next.descriptions.insert(next.descriptions.begin(), own.begin(), own.end() - 1);
            }
        }
    }
}

} // namespace fcm::trials
