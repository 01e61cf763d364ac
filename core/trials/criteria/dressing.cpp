#include "core/base/text.h"
#include "core/trials/criteria/concepts.h"
#include "core/trials/criteria/item.h"
#include "core/trials/criteria/lexicon.h"

namespace fcm::trials {
namespace {

std::vector<std::string> choices_of(std::string_view words) {
    return words | std::views::split(std::string_view(" or ")) |
           std::views::transform([](auto choice) { return std::string(std::string_view(choice)); }) |
           std::ranges::to<std::vector>();
}

bool add_claim(Rule& test, Claim claim, const Vocabulary& vocabulary) {
    if (test.kind != RuleKind::term) {
        // "History of an ejection fraction below 30%" is not the latest value.
        return test.kind == RuleKind::person || claim <= Claim::has_now ||
               (claim == Claim::had && (test.kind != RuleKind::measure || test.window));
    }
    if (claim == Claim::allergic &&
        (is_in(Group::condition, test, vocabulary) || is_in(Group::procedure, test, vocabulary))) {
        return false;
    }
    if (test.claim == Claim::has || (claim > Claim::has_now && claim > test.claim)) {
        test.claim = claim;
    }
    return true;
}

bool add_timing(Rule& test, const Item& item, const Vocabulary& vocabulary) {
    const Rule& timing = item.timing;
    if (!test.is_event() || test.window || test.since) {
        return true;
    }
    const bool is_term = test.kind == RuleKind::term;
    if (timing.least > 1 || timing.since) {
        if (test.kind == RuleKind::measure || test.claim > Claim::had || (timing.since && timing.least > 1)) {
            return false;
        }
    }
    if (timing.since) {
        const bool is_diagnosed = item.is_diagnosed || is_one_of(item.pieces.front().text, listed("taking"));
        const bool lasts = timing.claim == Claim::has || is_diagnosed;
        // "Metformin at least 3 months before screening" may mean since then, or not since.
        if (lasts ? !is_term
                  : (is_in(Group::drug, test, vocabulary) || is_in(Group::condition, test, vocabulary)) &&
                        !is_one_of(category_of(test, vocabulary), listed("sudden"))) {
            return false;
        }
        test.claim = lasts || !is_term ? Claim::has : Claim::had;
    } else if (is_term && test.claim <= Claim::has_now) {
        test.claim = Claim::had;
    }
    test.window = timing.window;
    test.since = timing.since;
    test.least = timing.least;
    return true;
}

Rule dressed_as(Rule rule, Claim claim, const Item& item, const Setting& setting) {
    constexpr std::size_t longest_description = 300;
    std::string description;
    for (const Description& each : item.descriptions) {
        // A window says what "recent" means.
        if (!item.timing.window || !is_one_of(each.words, "recent|recently")) {
            description = combined(description, each.words);
        }
    }
    // A test that is itself denied, as in "non-smoker", can only be dated by a window.
    bool fits = !has_negation(rule) || (claim <= Claim::has_now && description.empty() && !item.timing.since);
    fits &= rule.kind != RuleKind::sequence || (!item.is_timed() && description.empty() && claim <= Claim::had);
    edit_tests(rule, [&](Rule& test) {
        if (item.is_timed() && test.kind == RuleKind::measure) {
            fits &= add_timing(test, item, setting.vocabulary);
        }
        fits &= add_claim(test, claim, setting.vocabulary);
        if (item.is_timed()) {
            fits &= add_timing(test, item, setting.vocabulary);
        }
        if (test.kind == RuleKind::term) {
            test.qualifier = combined(description, test.qualifier);
            fits &= test.qualifier.size() <= longest_description;
        }
        // "Hospitalized" alone is a state of today.
        fits &= test.kind != RuleKind::visit || test.window || test.since || test.least > 1 || claim == Claim::had ||
                rule.kind == RuleKind::sequence;
    });
    return fits ? rule : Rule();
}

} // namespace

std::string combined(std::string_view first, std::string_view second) {
    if (first.empty() || second.empty()) {
        return std::string(first.empty() ? second : first);
    }
    std::vector<std::string> choices;
    for (const auto& one : choices_of(first)) {
        for (const auto& other : choices_of(second)) {
            choices.push_back(fmt::format("{} {}", one, other));
        }
    }
    return join(choices, " or ");
}

Rule dressed(const Rule& rule, const Item& item, const Setting& setting) {
    std::vector<Rule> choices;
    for (const Claim claim : item.claims.empty() ? std::vector{Claim::has} : item.claims) {
        if (choices.emplace_back(dressed_as(rule, claim, item, setting)).is_empty()) {
            return {};
        }
    }
    return joined(RuleKind::any, std::move(choices));
}

} // namespace fcm::trials
