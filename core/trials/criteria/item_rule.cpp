
#include "core/trials/criteria/concepts.h"
#include "core/trials/criteria/item.h"
#include "core/trials/criteria/lexicon.h"
#include "core/trials/criteria/remarks.h"

namespace fcm::trials {
namespace {

/// A line with a list beneath it has one, even if none is written.
bool is_colon(const Piece& piece) { return piece.role == Role::definition && piece.text.size() <= 1; }

bool is_heading(const Item& item, const Piece& gloss) {
    const std::string_view head(item.pieces.front().text.begin(),
                                item.pieces[&gloss - item.pieces.data() - 1].text.end());
    return has_only(head, listed("heading word"));
}

bool is_open_class(const Item& item) {
    return std::ranges::any_of(item.pieces,
                               [](const Piece& piece) { return is_one_of(piece.text, listed("open class")); }) &&
           std::ranges::all_of(item.pieces, [](const Piece& piece) {
               return !piece.is_any_of({Role::word, Role::qualifier}) || is_one_of(piece.text, listed("open class"));
           });
}

/// The examples between commas that are understood by themselves, if no words may reach from one to another.
Rule plain_examples(Pieces pieces, const Setting& setting) {
    std::vector<Rule> examples{asked(pieces)};
    if (pieces.empty() || pieces.front().is_description() ||
        has_role(pieces, {Role::timing, Role::relative, Role::need, Role::with, Role::negation, Role::blocker,
                          Role::family, Role::allergy, Role::exception})) {
        return examples.front();
    }
    for (Pieces rest = pieces; !rest.empty();) {
        const Pieces example = rest.first(find_role(rest, {Role::comma}));
        rest = rest.subspan(std::min(rest.size(), example.size() + 1));
        if (Rule rule = example.empty() ? asked(pieces) : phrase_rule(example, setting); is_whole(rule)) {
            examples.insert(examples.end() - 1, std::move(rule));
        }
    }
    return joined(RuleKind::any, std::move(examples));
}

/// A limit tells how severe a disease is, but not whether it has symptoms.
bool is_said_by_limit(const Description& description) {
    return holds_one_of(description.words, "stage|grade|acute or chronic|chronic or acute") ||
           (has_only(description.words, fmt::format("{}|or", listed("degree"))) &&
            !holds_one_of(description.words, "symptomatic|untreated|recent"));
}

/// An item in the making, which each gloss changes in turn.
class Glossed {
public:
    Glossed(const Item& item, std::string_view words, const Setting& setting)
        : item_(item), words_(words), setting_(setting) {}

    /// `head` is empty if it was not understood.
    [[nodiscard]] Rule with(const Rule& head, const Piece& gloss) const {
        Pieces inner = gloss.inner;
        if (!head.is_empty() && is_idle_remark(inner, head)) {
            return head;
        }
        if (inner.front().role == Role::exception) {
            return head.is_empty() ? question() : excepted(head, inner, words_, setting_);
        }
        if (has_role(inner, {Role::permission, Role::exception}) && !has_role(inner, {Role::verdict}) &&
            !head.is_empty()) {
            return setting_.includes() ? with_allowance(head, words_, setting_.type) : doubted(head, words_);
        }
        if (inner.front().role == Role::either) {
            return joined(RuleKind::any, {head, question()});
        }
        if (inner.front().is_separator() ||
            has_role(inner, {Role::condition, Role::duty, Role::cohort, Role::verdict, Role::permission, Role::stop})) {
            return question();
        }
        const Piece& lead = inner.front();
        inner = inner.subspan(lead.is_any_of({Role::example, Role::definition}) ? 1 : 0);
        const bool has_heading = &gloss > item_.pieces.data() && is_heading(item_, gloss);
        if (lead.role == Role::example && !(has_heading && setting_.includes())) {
            // Outside brackets, the list around the examples may go on after them.
            const bool may_hold_more = gloss.text.starts_with(lead.text) && has_separator(inner);
            return with_examples(head, inner, is_one_of(lead.text, listed("including")), may_hold_more);
        }
        if (!inner.empty() && inner.back().role == Role::and_so_on) {
            return with_examples(head, inner.first(inner.size() - 1), false, false);
        }
        const Rule definition = phrase_rule(inner, setting_);
        if (has_test(definition, RuleKind::measure)) {
            return with_limits(head, definition, lead, has_heading);
        }
        return with_other_words(head, definition, inner, lead);
    }

private:
    [[nodiscard]] Rule question() const { return person_rule(words_); }

    /// A stroke is serious as it is, but a "serious illness such as heart disease" is not just any.
    [[nodiscard]] bool is_inherited(const Description& description, const Rule& example) const {
        if (description.role != Role::qualifier || !example.qualifier.empty() || example.window ||
            example.claim == Claim::has_now) {
            return false;
        }
        if (is_in(Group::drug, example, setting_.vocabulary)) {
            return holds_one_of(description.words, listed("way of taking"));
        }
        const bool is_wide =
            ends_in_one_of(example.subject, listed("wide name")) && !holds_one_of(example.subject, listed("degree"));
        return is_in(Group::condition, example, setting_.vocabulary) &&
               !ends_in_one_of(example.subject, listed("crisis")) &&
               (is_one_of(description.words, listed("control")) ||
                (is_wide && holds_one_of(description.words, listed("degree"))) ||
                (ends_in_one_of(example.subject, listed("general name")) &&
                 holds_one_of(description.words, listed("repeating"))));
    }

    [[nodiscard]] Rule as_the_head(Rule rule) const {
        bool fits = true;
        edit_tests(rule, [&](Rule& test) {
            Item like = item_;
            std::erase_if(like.descriptions, [&](const Description& each) { return !is_inherited(each, test); });
            // In "substance abuse (e.g., alcohol)", the drug is no example by itself.
            // Nor is the shock in "drug allergy (anaphylactic shock, etc.)".
            const bool lacks_head = (is_in(Group::condition, item_.core, setting_.vocabulary) &&
                                     is_in(Group::drug, test, setting_.vocabulary)) ||
                                    (holds_one_of(item_.core.subject, "drug hypersensitivity|food allergy") &&
                                     !is_kind_of(test, item_.core, setting_.vocabulary));
            test = test.kind == RuleKind::person || lacks_head ? question() : dressed(test, like, setting_);
            fits &= !test.is_empty();
        });
        return fits ? rule : question();
    }

    [[nodiscard]] bool are_kinds(const Rule& examples) const {
        return !examples.is_test() && every_test(examples, [&](const Rule& test) {
            return is_kind_of(test, item_.core, setting_.vocabulary);
        });
    }

    [[nodiscard]] Rule with_examples(const Rule& head, Pieces pieces, bool may_be_required, bool may_hold_more) const {
        Rule examples = as_the_head(phrase_rule(pieces, setting_.as_exclusion()));
        if (head.is_empty() && is_unread(examples) && is_open_class(item_)) {
            examples = as_the_head(plain_examples(pieces, setting_.as_exclusion()));
        }
        // Any of "risk factors such as" will do, and the kinds of a disease are that disease.
        const bool is_any_enough =
            head.is_empty() ? !may_be_required && is_open_class(item_) : !may_be_required || are_kinds(examples);
        if (setting_.includes() && !is_any_enough) {
            return doubted(head, words_);
        }
        const bool has_limit =
            has_digit(text_of(pieces)) &&
            (any_test(examples, [](const Rule& test) { return test.window || test.kind == RuleKind::measure; }) ||
             holds_one_of(text_of(pieces), listed("time unit")) || holds_one_of(text_of(pieces), "<|>|≥|≤|%"));
        const bool says_more =
            has_limit || has_role(pieces, {Role::relative, Role::need, Role::negation, Role::blocker, Role::timing});
        if (head.is_empty()) {
            return joined(RuleKind::any, {std::move(examples), question()});
        }
        // The examples of a disease that are not understood are kinds of it all the same.
        if (!says_more && !may_hold_more && !may_be_required) {
            std::vector<Rule> kinds = examples.kind == RuleKind::any ? examples.parts : std::vector{examples};
            std::erase_if(kinds, std::not_fn(is_whole));
            examples = joined(RuleKind::any, std::move(kinds));
        }
        const bool is_narrowed =
            says_more && ((item_.descriptions.empty() && !item_.is_timed()) || !is_whole(examples));
        return joined(RuleKind::any, {is_narrowed ? doubted(head, words_) : head, std::move(examples)});
    }

    /// "Anemia (hemoglobin < 8)" is its limit, but "COPD (FEV1 < 50%)" is both.
    [[nodiscard]] Rule with_limits(const Rule& head, const Rule& definition, const Piece& lead,
                                   bool has_heading) const {
        Item timed = item_;
        timed.descriptions.clear();
        timed.claims.clear();
        Rule limits = dressed(definition, timed, setting_);
        const bool is_of_past = item_.claims == std::vector{Claim::had} && !item_.timing.window;
        if (limits.is_empty() || is_of_past || (is_colon(lead) && setting_.includes() && !has_heading)) {
            return is_colon(lead) ? question() : doubted(head, words_);
        }
        if (has_heading && (head.is_empty() || !setting_.includes())) {
            return limits;
        }
        if (head.is_empty()) {
            return doubted(limits, words_);
        }
        const bool defines =
            item_.core.kind == RuleKind::term && !is_in(Group::drug, item_.core, setting_.vocabulary) &&
            !is_in(Group::procedure, item_.core, setting_.vocabulary) && every_test(limits, [](const Rule& test) {
                return test.kind != RuleKind::measure || is_one_of(test.subject, listed("defining measure"));
            });
        const bool says_more = !std::ranges::all_of(item_.descriptions, is_said_by_limit);
        if (defines && !setting_.includes() && (!says_more || lead.role == Role::definition)) {
            // Diseases among the limits may be mere examples.
            const bool is_open = has_test(limits, RuleKind::term) && lead.role != Role::definition;
            return is_open ? joined(RuleKind::any, {doubted(head, words_), limits}) : limits;
        }
        if (item_.core.kind != RuleKind::term || has_test(limits, RuleKind::term)) {
            return question();
        }
        // The limits say what "uncontrolled" means.
        Item plain = item_;
        std::erase_if(plain.descriptions, is_said_by_limit);
        return joined(RuleKind::all, {item_.glosses.size() == 1 ? dressed(item_.core, plain, setting_) : head, limits});
    }

    [[nodiscard]] Rule with_other_words(const Rule& head, const Rule& definition, Pieces inner,
                                        const Piece& lead) const {
        if (head.is_empty() && is_colon(lead) && is_one_of(item_.pieces.front().text, listed("complains")) &&
            !has_role(inner, {Role::both, Role::with})) {
            // "Complaining of X: A, B, C" names the complaints that count.
            return joined(RuleKind::any, {as_the_head(phrase_rule(inner, setting_.as_exclusion())), question()});
        }
        if (head.is_empty() || inner.empty()) {
            return question();
        }
        if (is_whole(definition) &&
            every_test(definition,
                       [](const Rule& test) { return test.kind == RuleKind::age || test.kind == RuleKind::sex; }) &&
            item_.core.kind == RuleKind::term) {
            return setting_.includes() && !has_negation(head) ? joined(RuleKind::all, {head, definition}) : question();
        }
        if (!has_test(item_.core, RuleKind::term)) {
            // A second number is a limit for some other patients.
            return has_digit(text_of(inner)) || has_role(inner, {Role::blocker}) ? question() : doubted(head, words_);
        }
        return is_unread(definition) ? with_unread_words(head, inner) : with_kinds(head, inner, lead);
    }

    /// Words without a rule of their own may still describe the head.
    [[nodiscard]] Rule with_unread_words(const Rule& head, Pieces inner) const {
        const bool are_words = std::ranges::all_of(
            inner, [](const Piece& piece) { return piece.is_separator() || piece.is_description(); });
        const bool is_guess = has_role(inner, {Role::adjective}) && inner.size() > 1 && !has_separator(inner);
        if (are_words && !is_guess && head.kind == RuleKind::term &&
            (head.qualifier.empty() || !holds_one_of(text_of(inner), "stage|grade")) &&
            !has_role(inner, {Role::both})) {
            return described(head, inner);
        }
        return has_separator(inner) && has_role(inner, {Role::test}) ? question() : doubted(head, words_);
    }

    /// Terms that may be another name for the head, or kinds of it.
    [[nodiscard]] Rule with_kinds(const Rule& head, Pieces inner, const Piece& lead) const {
        const bool defines = lead.role == Role::definition && !is_colon(lead);
        const Vocabulary& vocabulary = setting_.vocabulary;
        Rule kinds = as_the_head(phrase_rule(inner, setting_.as_exclusion()));
        const bool is_same = is_whole(kinds) && every_test(kinds, [&](const Rule& test) {
                                 return is_kind_of(item_.core, test, vocabulary) && test.qualifier == head.qualifier &&
                                        test.window == head.window;
                             });
        if (is_same) {
            return head;
        }
        const bool is_open =
            !is_colon(lead) && is_in(Group::drug, item_.core, vocabulary) && is_whole(kinds) && has_separator(inner);
        const bool are_known_kinds = every_test(kinds, [&](const Rule& test) {
            return test.kind == RuleKind::person || is_kind_of(test, item_.core, vocabulary);
        });
        if (has_negation(kinds) || has_role(inner, {Role::both, Role::with}) ||
            (!are_known_kinds && !defines && !is_open)) {
            return has_separator(inner) ? question() : doubted(head, words_);
        }
        if (defines) {
            return kinds;
        }
        // Nothing tells whether the kinds are the only ones that count.
        return joined(RuleKind::any, {is_open ? head : doubted(head, words_), kinds});
    }

    /// "Stroke (ischemic or hemorrhagic)".
    [[nodiscard]] Rule described(Rule head, Pieces kinds) const {
        std::string words;
        for (const Piece& piece : kinds) {
            words += words.empty() ? "" : " ";
            if (piece.is_separator()) {
                words += "or";
            } else {
                words += piece.rule.qualifier.empty() ? person_rule(piece.text).subject : piece.rule.qualifier;
            }
        }
        head.qualifier = combined(head.qualifier, words);
        return head;
    }

    const Item& item_;
    std::string_view words_;
    const Setting& setting_;
};

} // namespace

Rule item_rule(const Item& item, std::string_view words, const Setting& setting) {
    const bool has_glossed_name =
        item.grasp == Grasp::unknown && item.glosses.size() == 1 &&
        item.glosses.front() == &item.pieces[item.pieces.size() - (item.pieces.back().role == Role::timing ? 2 : 1)];
    if (!item.has_core() && !has_glossed_name) {
        return person_rule(words);
    }
    Rule rule = item.has_core() ? dressed(item.core, item, setting) : Rule();
    if (item.has_core() && rule.is_empty()) {
        return person_rule(words);
    }
    const Glossed glossed(item, words, setting);
    for (const Piece* gloss : item.glosses) {
        if (rule = glossed.with(rule, *gloss); is_unread(rule)) {
            return person_rule(words);
        }
    }
    std::vector<Rule> parts{std::move(rule)};
    parts.insert(parts.end(), item.companions.begin(), item.companions.end());
    rule = joined(RuleKind::all, std::move(parts));
    // A note of today speaks of a disease that was found long ago.
    const bool asks_onset = setting.includes() && item.timing.window &&
                            (item.is_diagnosed || holds_one_of(text_of(item.pieces), listed("diagnosed")));
    const bool is_sure = item.grasp == Grasp::whole || item.grasp == Grasp::unknown;
    return is_sure && !asks_onset ? rule : doubted(rule, words);
}

} // namespace fcm::trials
