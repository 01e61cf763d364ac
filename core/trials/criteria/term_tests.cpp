#include "core/annotation/terms/terms.h"
#include "core/base/text.h"
#include "core/trials/criteria/concepts.h"
#include "core/trials/criteria/lexicon.h"
#include "core/trials/criteria/line.h"

namespace fcm::trials {
namespace {

constexpr std::size_t longest_conjunct = 3;

bool is_separator(const CriterionLine& line, std::size_t token) {
    return token < line.size() && line.cursor_at(token).sees(",|/|or|and");
}

bool ends_phrase(const CriterionLine& line, std::size_t token) {
    return token == line.size() || line[token].is_symbol() || line.cursor_at(token).sees("infection") ||
           listed_words(line.reading.tokens, token).value != nullptr;
}

/// "Breast" in "breast, lung or ovarian cancer".
ConceptIndex with_later_head(const CriterionLine& line, std::size_t first, std::size_t end) {
    constexpr std::size_t farthest = 32;
    for (std::size_t head = end + 2; head < std::min(line.size(), end + farthest); ++head) {
        if (line[head - 1].is_symbol() && !is_separator(line, head - 1) && line[head - 1].symbol != '-') {
            break;
        }
        if (is_separator(line, head - 1) || !line[head].is_word()) {
            continue;
        }
        // In "brain or spinal metastatic disease", the head is more than "disease".
        const Meaning* before_head = listed_words(line.reading.tokens, head - 1).value;
        if (before_head != nullptr && before_head->role == Role::qualifier && !is_separator(line, head - 2)) {
            break;
        }
        for (std::size_t last = std::min(line.size(), head + longest_conjunct); last > head; --last) {
            const auto found = ends_phrase(line, last) && !line[last - 1].is_symbol()
                                   ? look_up(line.words(first, end), line.words(head, last), line.vocabulary)
                                   : no_concept;
            if (found != no_concept) {
                return found;
            }
        }
        // A head that does not fit ends the search: a later one belongs to another list.
        if (is_empty_word(line.words(head, head + 1)) && !is_separator(line, head)) {
            break;
        }
    }
    return no_concept;
}

/// "C" in "hepatitis B or C".
ConceptIndex with_earlier_front(const CriterionLine& line, std::size_t first, std::size_t end, Pieces before) {
    const auto earlier = std::ranges::find_if_not(before | std::views::reverse, &Piece::is_separator).base();
    if (earlier == before.end() || earlier == before.begin() || !std::prev(earlier)->is(RuleKind::term)) {
        return no_concept;
    }
    // "Disease of the liver, kidney or heart"
    for (const Piece& piece : before | std::views::reverse) {
        if (Cursor name{piece.text};
            (name.take(listed("general illness")) || name.take("failure")) && name.sees("of")) {
            return look_up(line.words(first, end), name.text.substr(0, name.at), line.vocabulary);
        }
        if (!piece.is_separator() && !piece.shares_words) {
            break;
        }
    }
    const auto term = std::prev(earlier)->text;
    const auto space = term.rfind(' ');
    return space == std::string_view::npos ? no_concept
                                           : look_up(term.substr(0, space), line.words(first, end), line.vocabulary);
}

/// A guess at a spelling, or an abbreviation that protocols use in other senses than notes do, is not relied on.
bool is_doubtful(const Span& term, std::string_view words) {
    if (term.kind != SpanKind::term || term.is_unknown() || term.reason == Reason::word_ending ||
        term.reason == Reason::misspelling || term.reason == Reason::defined_in_note ||
        is_one_of(words, listed("unclear abbreviation"))) {
        return true;
    }
    // "No evidence of disease progression" is a denial, and not the finding of that name.
    if (Cursor{words}.sees("no")) {
        return true;
    }
    if (term.reason == Reason::word_order) {
        return holds_one_of(words, ",|or|and|for|to|without");
    }
    return words.size() <= 2 && !is_one_of(words, listed("clear abbreviation"));
}

/// Words that name a concept.
struct Naming {
    std::size_t end = 0; ///< One past their last token
    ConceptIndex concept_index = no_concept;
    bool shares_words = false;
};

bool may_be_conjunct(const CriterionLine& line, std::size_t first, std::size_t end) {
    return !line[end - 1].is_symbol() && std::ranges::none_of(std::views::iota(first, end), [&](std::size_t token) {
        return is_separator(line, token);
    });
}

/// A name that the vocabulary did not find as it is written: it borrows from a neighbour, or is worded another way.
/// The term that it did find ends at `term_end`, which is `at` if there is none.
std::optional<Naming> pieced_together(const CriterionLine& line, std::size_t at, std::size_t term_end, bool is_drug,
                                      bool may_be_part, Pieces before) {
    for (std::size_t end = std::min(line.size(), at + longest_conjunct); end > at && end >= term_end; --end) {
        if (!may_be_conjunct(line, at, end)) {
            continue;
        }
        auto c = may_be_part && is_separator(line, end) ? with_later_head(line, at, end) : no_concept;
        if (c != no_concept && is_drug && line.vocabulary.group(c) == Group::drug && line[end].symbol == ',') {
            c = no_concept;
        }
        if (c == no_concept && end > term_end && ends_phrase(line, end)) {
            c = with_earlier_front(line, at, end, before);
        }
        const bool shares_words = c != no_concept;
        if (c == no_concept && end > term_end && end == at + 2) {
            c = look_up(line.words(at, at + 1), line.words(at + 1, end), line.vocabulary);
        }
        if (c != no_concept) {
            return Naming{end, c, shares_words};
        }
    }
    return std::nullopt;
}

Found term_test(const CriterionLine& line, std::size_t at, const Naming& naming) {
    const auto words = line.words(at, naming.end);
    Rule rule = term_rule(naming.concept_index, line.vocabulary);
    // What the fetus has is not looked for in the mother.
    if (holds_one_of(words, "fetal|foetal") && !holds_one_of(rule.subject, "fetal|intrauterine")) {
        return {};
    }
    rule.qualifier = naming.shares_words ? "" : lost_description(words, naming.concept_index, line.vocabulary);
    return {naming.end, Role::test, std::move(rule), naming.shares_words};
}

} // namespace

CriterionLine::CriterionLine(std::string_view text, const Vocabulary& vocabulary) : vocabulary(vocabulary) {
    reading.read(text, vocabulary);
    terms = find_terms(reading, vocabulary);
    std::erase_if(terms, [&](const Span& term) { return is_doubtful(term, term.in(text)); });
}

std::size_t CriterionLine::token_at(std::size_t byte) const {
    return std::ranges::lower_bound(reading.tokens, byte, {}, &Token::begin) - reading.tokens.begin();
}

const Span* CriterionLine::term_at(std::size_t token) const {
    const auto found = std::ranges::lower_bound(terms, (*this)[token].begin, {}, &Span::begin);
    return found != terms.end() && found->begin == (*this)[token].begin ? &*found : nullptr;
}

Found find_term_test(const CriterionLine& line, std::size_t at, Pieces before) {
    const Span* term = line.term_at(at);
    const bool is_term = term != nullptr && is_testable(term->concept_index, line.vocabulary);
    const std::size_t term_end = is_term ? line.token_at(term->end) : at;
    if (line[at].is_symbol() || (!is_term && line[at].size() > 1 && is_empty_word(line.words(at, at + 1)))) {
        return {};
    }
    // A drug's name may stand for its abuse: "alcohol or drug abuse".
    const auto words = line.words(at, std::max(term_end, at + 1));
    const bool is_drug = is_term && line.vocabulary.group(term->concept_index) == Group::drug;
    const bool may_be_part = !is_term || is_drug || words.ends_with("ic") || is_one_of(words, listed("part of a name"));
    if (const auto naming = pieced_together(line, at, term_end, is_drug, may_be_part, before)) {
        return term_test(line, at, *naming);
    }
    if (!is_term) {
        return {};
    }
    // "Ischemic or other causes": an adjective whose noun was not found.
    if ((words.ends_with("ic") || words.ends_with("ive")) &&
        line.vocabulary.group(term->concept_index) == Group::condition && is_separator(line, term_end) &&
        term_end == at + 1) {
        return {};
    }
    // "Ritonavir-containing products" are ritonavir.
    if (Cursor after = line.cursor_at(term_end);
        after.take(listed("made of")) && after.sees(listed("general remedy")) && is_drug) {
        return {line.token_at(after.at), Role::test, term_rule(term->concept_index, line.vocabulary)};
    }
    const bool shares_words = term->reason == Reason::word_order && is_separator(line, term_end);
    return term_test(line, at, {term_end, term->concept_index, shares_words});
}

} // namespace fcm::trials
