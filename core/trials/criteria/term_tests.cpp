#include "core/annotation/terms/terms.h"
#include "core/base/text.h"
#include "core/trials/criteria/lexicon.h"
#include "core/trials/criteria/line.h"

namespace fcm::trials {
namespace {

constexpr std::size_t longest_conjunct = 3;

/// Something that a patient can have, take or undergo.
bool is_testable(ConceptIndex c, const Vocabulary& vocabulary) {
    if (c == no_concept) {
        return false;
    }
    const Group group = vocabulary.group(c);
    return group <= Group::procedure ||
           (group == Group::other && vocabulary.id(vocabulary.category(c)) != "BIOLOGICAL_SUBSTANCE");
}

/// Protocols have many words for a disease of an organ ("cardiac dysfunction"), and for a kind of drug.
ConceptIndex look_up(std::string_view front, std::string_view back, const Vocabulary& vocabulary) {
    Cursor noun{back};
    const bool is_general = noun.take("disease|diseases|disorder|disorders|dysfunction|impairment|illness|illnesses"
                                      "|condition|conditions|problem|problems|pathology|abnormality|abnormalities") &&
                            noun.is_at_end();
    Cursor remedy{back};
    const bool is_remedy =
        remedy.take(
            "drug|drugs|agent|agents|medication|medications|medicine|medicines|treatment|treatments|therapies") &&
        remedy.is_at_end();
    for (const std::string_view ending :
         std::to_array<std::string_view>({back, is_remedy ? "agent" : "disease", is_remedy ? "therapy" : "disorder"})) {
        const ConceptIndex found = vocabulary.find_term(fmt::format("{} {}", front, ending));
        if (is_testable(found, vocabulary)) {
            return found;
        }
        if (!is_general && !is_remedy) {
            break;
        }
    }
    return no_concept;
}

bool is_separator(const Line& line, std::size_t token) {
    return token < line.size() && line.cursor_at(token).sees(",|/|or|and");
}

bool ends_phrase(const Line& line, std::size_t token) {
    return token == line.size() || line[token].is_symbol() ||
           criteria_words().longest(line.reading.tokens, token).value != nullptr;
}

/// "Breast" in "breast, lung or ovarian cancer".
ConceptIndex with_later_head(const Line& line, std::size_t first, std::size_t end) {
    constexpr std::size_t farthest = 20;
    for (std::size_t head = end + 2; head < std::min(line.size(), end + farthest); ++head) {
        if (line[head - 1].is_symbol() && !is_separator(line, head - 1) && line[head - 1].symbol != '-') {
            break;
        }
        if (is_separator(line, head - 1) || !line[head].is_word()) {
            continue;
        }
        for (std::size_t last = std::min(line.size(), head + longest_conjunct); last > head; --last) {
            const auto found = ends_phrase(line, last) && !line[last - 1].is_symbol()
                                   ? look_up(line.words(first, end), line.words(head, last), line.vocabulary)
                                   : no_concept;
            if (found != no_concept) {
                return found;
            }
        }
        if (!is_separator(line, head + 1) && ends_phrase(line, head + 1) && is_empty_word(line.words(head, head + 1))) {
            break;
        }
    }
    return no_concept;
}

/// "C" in "hepatitis B or C".
ConceptIndex with_earlier_front(const Line& line, std::size_t first, std::size_t end, Pieces before) {
    const auto earlier = std::ranges::find_if_not(before | std::views::reverse, &Piece::is_separator).base();
    if (earlier == before.end() || earlier == before.begin() || !std::prev(earlier)->is(RuleKind::term)) {
        return no_concept;
    }
    const auto term = std::prev(earlier)->text;
    const auto space = term.rfind(' ');
    return space == std::string_view::npos ? no_concept
                                           : look_up(term.substr(0, space), line.words(first, end), line.vocabulary);
}

} // namespace

Line::Line(std::string_view text, const Vocabulary& vocabulary) : vocabulary(vocabulary) {
    reading.read(text, vocabulary);
    terms = find_terms(reading, vocabulary);
    std::erase_if(terms,
                  [](const Span& term) { return term.kind != SpanKind::term || term.reason == Reason::word_ending; });
}

std::size_t Line::token_at(std::size_t byte) const {
    return std::ranges::lower_bound(reading.tokens, byte, {}, &Token::begin) - reading.tokens.begin();
}

const Span* Line::term_at(std::size_t token) const {
    const auto found = std::ranges::lower_bound(terms, (*this)[token].begin, {}, &Span::begin);
    return found != terms.end() && found->begin == (*this)[token].begin ? &*found : nullptr;
}

Found find_term_test(const Line& line, std::size_t at, Pieces before) {
    const Span* term = line.term_at(at);
    const bool is_term = term != nullptr && is_testable(term->concept_index, line.vocabulary);
    const std::size_t term_end = is_term ? line.token_at(term->end) : at;
    const auto found = [&](std::size_t end, ConceptIndex c) {
        return Found{end, Role::test, term_rule(c, line.vocabulary)};
    };
    if (line[at].is_symbol() || (!is_term && line[at].size() > 1 && is_empty_word(line.words(at, at + 1)))) {
        return {};
    }
    // A drug's name may stand for its abuse: "alcohol or drug abuse".
    const bool may_be_part = !is_term || line.vocabulary.group(term->concept_index) == Group::drug;
    for (std::size_t end = std::min(line.size(), at + longest_conjunct); end > at && end >= term_end; --end) {
        if (line[end - 1].is_symbol() || std::ranges::any_of(std::views::iota(at, end), [&](std::size_t token) {
                return is_separator(line, token);
            })) {
            continue;
        }
        auto c = may_be_part && is_separator(line, end) ? with_later_head(line, at, end) : no_concept;
        if (c == no_concept && end > term_end && ends_phrase(line, end)) {
            c = with_earlier_front(line, at, end, before);
        }
        if (c == no_concept && end > term_end && end == at + 2) {
            c = look_up(line.words(at, at + 1), line.words(at + 1, end), line.vocabulary);
        }
        if (c != no_concept) {
            return found(end, c);
        }
    }
    return is_term ? found(term_end, term->concept_index) : Found();
}

} // namespace fcm::trials
