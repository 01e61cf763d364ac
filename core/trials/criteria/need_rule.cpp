#include "core/trials/criteria/concepts.h"
#include "core/trials/criteria/lexicon.h"
#include "core/trials/criteria/sentence_rule.h"

namespace fcm::trials {
namespace {

/// A chart shows that a patient is given these. An operation may be needed and not yet done.
bool is_shown_when_needed(const Rule& test, const Vocabulary& vocabulary) {
    return test.kind == RuleKind::visit || is_in(Group::drug, test, vocabulary) ||
           (test.kind == RuleKind::term && test.subject != "systemic therapy" &&
            holds_one_of(test.subject, listed("given when needed")));
}

/// An infection is treated with a drug against germs, so "systemic therapy" names that.
Rule antimicrobial_rule(Pieces means, const Vocabulary& vocabulary) {
    const ConceptIndex c = vocabulary.find_term("antimicrobial");
    if (c == no_concept || !is_one_of(text_of(means), listed("systemic therapy"))) {
        return {};
    }
    Rule rule = term_rule(c, vocabulary);
    rule.qualifier = "systemic or oral or PO or intravenous or IV";
    return rule;
}

Rule given_rule(const Rule& disease, Pieces means, const Setting& setting) {
    if (disease.subject == "infection") {
        if (Rule rule = antimicrobial_rule(means, setting.vocabulary); !rule.is_empty()) {
            return rule;
        }
    }
    // Read as history, so that a stay in hospital counts.
    std::vector<Piece> list{{Role::ever, means.front().text.substr(0, 0)}};
    list.insert(list.end(), means.begin(), means.end());
    return list_rule(list, setting.as_exclusion());
}

/// Both the disease and what is given for it, at the time that the phrase speaks of.
Rule episode_rule(Rule disease, Rule given, const std::optional<Period>& window, bool is_past, std::string_view words) {
    // That it was given for this disease is likely only if both fall in one short time.
    constexpr double days_beyond_episode = 100;
    const bool is_one_episode = !is_past || (window && window->days() < days_beyond_episode);
    edit_tests(given, [&](Rule& test) {
        if (test.kind == RuleKind::term) {
            test.claim = is_past ? Claim::had : Claim::has_now;
        }
        test.window = window;
    });
    if (is_past) {
        disease.claim = Claim::had;
    }
    if (is_one_episode) {
        disease.window = window;
    }
    const Rule both = joined(RuleKind::all, {std::move(disease), std::move(given)});
    return is_one_episode ? both : doubted(both, words);
}

} // namespace

Rule need_rule(Pieces pieces, const Setting& setting) {
    const std::size_t need = find_role(pieces, {Role::need});
    if (need == 0 || need + 1 >= pieces.size() || has_separator(pieces.first(need)) ||
        has_role(pieces, {Role::both, Role::comma, Role::negation})) {
        return {};
    }
    Rule disease = list_rule(pieces.first(need), setting);
    if (!is_in(Group::condition, disease, setting.vocabulary) || disease.since || disease.claim > Claim::had) {
        return {};
    }
    const bool is_timed = pieces.back().role == Role::timing;
    const Pieces means = pieces.subspan(need + 1, pieces.size() - need - (is_timed ? 2 : 1));
    const auto window = is_timed ? pieces.back().rule.window : disease.window;
    if (means.empty() || (is_timed && (!window || disease.window))) {
        return {};
    }
    const bool is_past = window || disease.claim == Claim::had || pieces[need].text.ends_with("ed");
    Rule given = given_rule(disease, means, setting);
    if (!every_test(given, [&](const Rule& test) {
            return is_shown_when_needed(test, setting.vocabulary) && (is_past || test.kind != RuleKind::visit);
        })) {
        return {};
    }
    return episode_rule(std::move(disease), std::move(given), window, is_past, text_of(pieces));
}

} // namespace fcm::trials
