#include "core/trials/criteria/needed_part.h"

#include "core/base/text.h"
#include "core/trials/criteria/concepts.h"
#include "core/trials/criteria/item.h"
#include "core/trials/criteria/lexicon.h"

namespace fcm::trials {
namespace {

bool is_condition(const Piece& piece, const Vocabulary& vocabulary) {
    return piece.role == Role::test && !has_negation(piece.rule) &&
           every_test(piece.rule, [&](const Rule& test) { return is_in(Group::condition, test, vocabulary); });
}

bool is_given(const Piece& piece, const Vocabulary& vocabulary) {
    return piece.role == Role::remedy || is_in(Group::drug, piece.rule, vocabulary) ||
           is_in(Group::procedure, piece.rule, vocabulary);
}

/// "Endoscopic and histological diagnosis of" says how the disease was found. 0 if the pieces start otherwise.
std::size_t size_of_proof(Pieces pieces) {
    const std::size_t link = find_role(pieces, {Role::link});
    if (link == 0 || link == pieces.size() || !is_one_of(pieces[link].text, "of")) {
        return 0;
    }
    const std::string_view words(pieces.front().text.begin(), pieces[link].text.begin());
    return ends_in_one_of(trim(words), listed("proof")) &&
                   has_only(trim(words), fmt::format("{}|{}", listed("proof"), listed("proof word")))
               ? link + 1
               : 0;
}

/// Where the patient's trouble starts in "adults seen in the clinic with" and "referred for".
std::size_t size_of_setting(Pieces pieces) {
    if (const std::size_t size = size_of_proof(pieces); size > 0) {
        return size;
    }
    const std::size_t whom = size_of_whom(pieces);
    for (std::size_t at = whom + 1; at + 1 < pieces.size(); ++at) {
        const Piece& last = pieces[at - 1];
        const bool is_plain = last.role <= Role::link || last.is_description() || last.is_sex() ||
                              last.is_any_of({Role::word, Role::trait, Role::with}) || last.is(RuleKind::age) ||
                              is_one_of(last.text, listed("seen for"));
        if (!is_plain || holds_one_of(last.text, listed("reversal"))) {
            break;
        }
        // In "nurses caring for patients with", it is not the participant's.
        const bool names_others = std::ranges::any_of(pieces.subspan(whom, at - whom), [](const Piece& piece) {
            return piece.role == Role::link ||
                   (piece.role == Role::word && (piece.text.ends_with('s') || piece.text.ends_with("ing")));
        });
        const bool follows_patient =
            !names_others && (last.role == Role::subject || last.is_sex() || last.is(RuleKind::age));
        const bool is_seen = holds_one_of(text_of(pieces.first(at)), listed("seen for"));
        if (is_one_of(pieces[at].text, is_seen ? "with|for|due to" : "with") && (follows_patient || is_seen)) {
            return at + 1;
        }
    }
    return whom;
}

bool is_awaiting(const Piece& piece) {
    return piece.role == Role::undergoing || is_one_of(piece.text, listed("to come"));
}

/// Whether a piece only leads up to a name, or describes it.
bool may_stand_before_name(const Piece& piece, Pieces before, const Piece& next) {
    constexpr int most_strange_words = 3;
    if (holds_one_of(piece.text, listed("not quite")) ||
        (holds_one_of(piece.text, listed("reversal")) && !is_awaiting(piece))) {
        return false;
    }
    if (piece.role == Role::word) {
        // "Genotype 1", but not "3 relapses" or "over 2".
        const bool is_count = !is_letter(piece.text.front()) && (before.empty() || before.back().role != Role::word);
        return !is_count && !piece.text.ends_with('s') && !piece.text.contains(' ') &&
               std::ranges::count(before, Role::word, &Piece::role) < most_strange_words;
    }
    const bool leads = !has_content(before) && !has_role(before, {Role::illness, Role::reading}) &&
                       (piece.role <= Role::onset || piece.is_any_of({Role::with, Role::duty, Role::remedy}) ||
                        is_one_of(piece.text, "of|:"));
    const bool joins_descriptions = (piece.is_separator() || piece.text == "to") && !before.empty() &&
                                    before.back().role == Role::qualifier && next.role == Role::qualifier;
    const bool leads_to_operation = std::ranges::any_of(before, is_awaiting) && is_one_of(piece.text, "for|to|undergo");
    const bool joins_cue = piece.role == Role::either && !before.empty() && before.back().role == Role::suspected;
    return joins_cue || leads || joins_descriptions || leads_to_operation || is_awaiting(piece) ||
           piece.is_description() || piece.is_any_of({Role::ever, Role::now, Role::suspected, Role::trait});
}

/// The first test, if nothing before it does more than describe it. Otherwise the size.
std::size_t find_head(Pieces pieces, const Vocabulary& vocabulary) {
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        const Piece& piece = pieces[at];
        const Piece& next = pieces[std::min(at + 1, pieces.size() - 1)];
        // "Aspirin intolerant asthma"
        if (is_given(piece, vocabulary) && is_one_of(next.text, listed("said of a remedy"))) {
            ++at;
        } else if (piece.role == Role::test) {
            return at;
        } else if (!may_stand_before_name(piece, pieces.first(at), next)) {
            break;
        }
    }
    return pieces.size();
}

/// In "cancer screening" and "HIV negative", the term is no thing that the patient has.
bool is_closed_by(Pieces tail) {
    const auto next = std::ranges::find_if(
        tail, [](const Piece& piece) { return !piece.is_any_of({Role::illness, Role::remedy, Role::brackets}); });
    return next == tail.end() || next->is_separator() || is_one_of(next->text, listed("after a name")) ||
           next->is_any_of({Role::subject, Role::with, Role::relative, Role::need, Role::definition, Role::timing,
                            Role::after, Role::negation, Role::onset, Role::qualifier, Role::link, Role::now});
}

/// The test without what a chart may not spell out. Empty if it is not surely asked of the patient.
Rule needed_test(Pieces pieces, std::size_t head, const Setting& setting) {
    if (head == pieces.size()) {
        return {};
    }
    const Pieces front = pieces.first(head);
    const Pieces tail = pieces.subspan(head + 1);
    Rule rule = pieces[head].rule;
    if (rule.kind == RuleKind::measure) {
        const bool is_bare = !has_content(front) && !has_role(front, {Role::ever, Role::remedy}) &&
                             (tail.empty() || tail.front().is_any_of({Role::with, Role::both}));
        return is_bare ? rule : Rule();
    }
    const bool is_taken = is_in(Group::drug, rule, setting.vocabulary) && !has_role(front, {Role::word}) &&
                          has_role(front, {Role::ever, Role::now, Role::remedy});
    const bool is_to_come = std::ranges::any_of(front, is_awaiting);
    const bool is_awaited = is_to_come && setting.includes() && is_operation(rule, setting.vocabulary);
    const bool is_had =
        is_condition(pieces[head], setting.vocabulary) && !has_role(front, {Role::remedy}) && !is_to_come;
    // A treatment of a disease may be given for another.
    const bool names_remedy = is_had && !tail.empty() && tail.front().role == Role::remedy &&
                              !tail.front().text.ends_with("ed") && !tail.front().text.contains(' ');
    // "Patients with asthma must carry an inhaler" asks nothing of the others.
    const Pieces own = tail.first(find_role(tail, {Role::with, Role::relative, Role::need, Role::both, Role::either}));
    const auto is_predicate = [](const Piece& piece) {
        return piece.role == Role::verb && !Cursor{piece.text}.sees("meeting|fulfilling|presenting");
    };
    const bool is_undone =
        std::ranges::any_of(own, is_predicate) || has_role(tail, {Role::duty}) ||
        (has_role(front, {Role::suspected}) && has_role(tail, {Role::definition})) ||
        holds_one_of(text_of(tail), listed("future")) ||
        (!is_awaited && holds_one_of(text_of(own.first(find_role(own, {Role::brackets}))), listed("reversal")) &&
         !is_awaiting(own.front()));
    if (!((is_taken && !is_to_come) || is_had || is_awaited) || names_remedy || is_undone || !is_closed_by(tail)) {
        return {};
    }
    edit_tests(rule, [&](Rule& test) {
        test.claim = is_awaited || has_role(front, {Role::suspected}) ? Claim::may_have : Claim::had;
        test.qualifier.clear();
    });
    return rule;
}

/// Whether words about the head have begun, so that a separator may be theirs.
bool has_clause(Pieces since_head) {
    return has_role(since_head, {Role::with, Role::relative, Role::need, Role::link, Role::after, Role::negation});
}

/// Whether the words after a separator go on about the head, and offer nothing in its place.
bool goes_on(Pieces tail, std::size_t separator, bool is_of_drug, const Setting& setting) {
    const Pieces before = tail.first(separator);
    const Pieces after = tail.subspan(separator + 1);
    const Pieces item = after.first(find_role(after, {Role::comma, Role::either, Role::both, Role::stop}));
    if (item.empty()) {
        return false;
    }
    const Piece& next = item.front();
    // "Type I or II"
    if (!before.empty() && is_one_of(before.back().text, listed("grade name")) &&
        is_one_of(next.text, listed("grade name"))) {
        return true;
    }
    if (std::ranges::any_of(item, [&](const Piece& piece) { return is_condition(piece, setting.vocabulary); })) {
        return false;
    }
    const bool is_choice = has_role(tail.subspan(separator), {Role::either});
    const bool starts_clause = next.is_any_of({Role::need, Role::negation, Role::relative, Role::link}) ||
                               next.is(RuleKind::age) || is_one_of(next.text, listed("after a name"));
    if (setting.includes() && !is_choice && (has_clause(before) || starts_clause || next.role == Role::verb)) {
        return true;
    }
    // "Despite steroids or surgery", ", open or closed,"
    const bool are_remedies = !is_of_drug && has_clause(before) && is_given(before.back(), setting.vocabulary) &&
                              is_given(next, setting.vocabulary);
    const bool describes =
        item.size() == 1 && (next.role == Role::qualifier ||
                             (next.role == Role::site && has_clause(before) && before.back().role == Role::site));
    const bool leads_to_description = item.size() == 1 && tail[separator].role == Role::comma && after.size() > 2 &&
                                      after[1].role == Role::either && after[2].role == Role::qualifier &&
                                      (after.size() == 3 || after[3].is_any_of({Role::comma, Role::need}));
    return are_remedies || describes || leads_to_description ||
           (tail[separator].role == Role::comma && next.role == Role::need && setting.includes());
}

/// Words that make a sentence speak of some patients only, or of what does not count.
bool is_hedged(Pieces pieces) {
    return std::ranges::any_of(pieces, [](const Piece& piece) {
        return piece.is_any_of({Role::condition, Role::permission, Role::cohort, Role::verdict, Role::example,
                                Role::and_so_on, Role::family}) ||
               is_hedged(piece.inner) || (!piece.inner.empty() && piece.inner.front().role == Role::either);
    });
}

/// Under exclusions, what is named in brackets or after a colon may count by itself.
bool names_more(const Piece& piece) {
    return piece.role == Role::definition || has_role(piece.inner, {Role::test, Role::comma, Role::either});
}

/// Where the next choice starts in the words after a head. The size if there is none.
std::size_t find_next_choice(Pieces tail, bool is_of_drug, const Setting& setting) {
    const std::size_t end = find_role(tail, {Role::following});
    for (std::size_t at = 0; at + 1 < end; ++at) {
        if ((tail[at].is_separator() || tail[at].role == Role::stop) && !goes_on(tail, at, is_of_drug, setting)) {
            return at + 1;
        }
    }
    return tail.size();
}

} // namespace

Rule needed_part(Pieces sentence, const Setting& setting) {
    const std::size_t start = size_of_setting(sentence);
    Pieces rest = sentence.subspan(start);
    if (is_hedged(sentence) || rest.empty() || rest.front().role == Role::either ||
        holds_one_of(text_of(sentence), listed("for some")) || holds_one_of(text_of(sentence), listed("hedge")) ||
        (!setting.includes() && std::ranges::any_of(sentence, names_more))) {
        return {};
    }
    rest = rest.subspan(rest.front().is_separator() && setting.includes() ? 1 : 0);
    std::vector<Rule> choices;
    while (!rest.empty()) {
        const std::size_t head = find_head(rest, setting.vocabulary);
        if (choices.emplace_back(needed_test(rest, head, setting)).is_empty()) {
            return {};
        }
        rest = rest.subspan(head + 1);
        rest = rest.subspan(find_next_choice(rest, is_in(Group::drug, choices.back(), setting.vocabulary), setting));
    }
    return joined(RuleKind::any, std::move(choices));
}

} // namespace fcm::trials
