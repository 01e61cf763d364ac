#include "core/trials/criteria/lexicon.h"
#include "core/trials/criteria/line.h"

namespace fcm::trials {
namespace {

constexpr int deepest_brackets = 3;

Found find_listed_word(const Line& line, std::size_t at) {
    const auto hit = criteria_words().longest(line.reading.tokens, at);
    if (hit.value == nullptr) {
        return {};
    }
    Found found{hit.end, hit.value->role, hit.value->rule};
    edit_tests(found.rule, [&](Rule& test) {
        const auto c = test.kind == RuleKind::term ? concept_of(test, line.vocabulary) : no_concept;
        if (c != no_concept) {
            const Claim claim = test.claim;
            test = term_rule(c, line.vocabulary);
            test.claim = claim;
        } else if (test.kind == RuleKind::term) {
            test = person_rule(line.words(at, hit.end));
        }
    });
    return found;
}

Found find_mark(const Line& line, std::size_t at) {
    const Token& token = line[at];
    const bool ends_sentence = token.symbol == '.' && (at + 1 == line.size() ||
                                                       (line[at + 1].gap > Gap::none && line[at + 1].is_capitalised()));
    return {at + 1, token.symbol == ','                    ? Role::comma
                    : token.symbol == ';' || ends_sentence ? Role::stop
                                                           : Role::filler};
}

/// A word runs on through digits and hyphens: "PD-L1".
Found find_word(const Line& line, std::size_t at) {
    const Span* term = line.term_at(at);
    std::size_t end = term != nullptr ? line.token_at(term->end) : at + 1;
    while (end < line.size() && line[end].gap == Gap::none && !line[end].is_symbol()) {
        ++end;
    }
    return {end, Role::word};
}

Found find_piece(const Line& line, std::size_t at, Pieces before) {
    if (Found window = find_window(line, at, before)) {
        return window;
    }
    if (Found measure = find_measure_test(line, at)) {
        return measure;
    }
    Found best = find_listed_word(line, at);
    for (Found other : {find_term_test(line, at, before), find_lone_quantity(line, at, before)}) {
        // "C" in "hepatitis B or C" and "A" in "hepatitis B or A" are terms, though "a" is also a filler.
        if (other.end > best.end ||
            (other && other.end == best.end && best.role == Role::filler && line[at].size() == 1)) {
            best = std::move(other);
        }
    }
    return best ? best : line[at].is_symbol() ? find_mark(line, at) : find_word(line, at);
}

/// Reads to the end of the line or, inside brackets, to the closing one.
std::vector<Piece> read_from(const Line& line, std::size_t& at, int depth) {
    std::vector<Piece> pieces;
    while (at < line.size()) {
        const std::size_t first = at;
        const char symbol = line[at].symbol;
        if ((symbol == ')' || symbol == ']') && depth > 0) {
            ++at;
            break;
        }
        // The "a)" or "ii)" of a list that runs on in one line parts its items.
        const std::size_t label = at + (symbol == '(' ? 1 : 0);
        if (depth == 0 && label + 1 < line.size() && line[label + 1].symbol == ')' && line[at].gap > Gap::none &&
            (line[label].is_number() ? line[label].size() == 1
                                     : line.cursor_at(label).sees("a|b|c|d|e|f|i|ii|iii|iv"))) {
            at = label + 2;
            pieces.push_back({Role::comma, line.words(first, at)});
        } else if ((symbol == '(' || symbol == '[') && depth < deepest_brackets) {
            auto inner = read_from(line, ++at, depth + 1);
            pieces.push_back({.role = Role::brackets, .text = line.words(first, at), .inner = std::move(inner)});
        } else {
            Found found = find_piece(line, at, pieces);
            at = found.end;
            pieces.push_back({found.role, line.words(first, at), std::move(found.rule)});
        }
    }
    return pieces;
}

} // namespace

std::vector<Piece> read_pieces(std::string_view text, const Vocabulary& vocabulary) {
    const Line line(text, vocabulary);
    std::size_t at = 0;
    return read_from(line, at, 0);
}

} // namespace fcm::trials
