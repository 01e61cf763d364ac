#include "core/base/text.h"
#include "core/trials/criteria/lexicon.h"
#include "core/trials/criteria/line.h"

namespace fcm::trials {
namespace {

constexpr int deepest_brackets = 3;

bool is_hyphen(const CriterionLine& line, std::size_t at) {
    return at + 1 < line.size() && line[at].symbol == '-' && line[at].gap == Gap::none &&
           line[at + 1].gap == Gap::none && line[at + 1].is_word();
}

/// The terms of a table's rule have only names. Empty if the vocabulary lacks one.
Rule linked(Rule rule, const Vocabulary& vocabulary) {
    if (rule.kind == RuleKind::term) {
        const auto c = concept_of(rule, vocabulary);
        if (c == no_concept) {
            return {};
        }
        const Rule term = term_rule(c, vocabulary);
        rule.subject = term.subject;
        rule.concept_id = term.concept_id;
    }
    for (Rule& part : rule.parts) {
        if (part = linked(std::move(part), vocabulary); part.is_empty()) {
            return {};
        }
    }
    return rule;
}

Found with_linked_terms(Found found, const Vocabulary& vocabulary) {
    if (!found.rule.is_empty()) {
        found.rule = linked(std::move(found.rule), vocabulary);
        found.role = found.rule.is_empty() ? Role::word : found.role;
    }
    return found;
}

Found find_listed_word(const CriterionLine& line, std::size_t at) {
    const auto hit = listed_words(line.reading.tokens, at);
    if (hit.value == nullptr) {
        return {};
    }
    // The "A" of "hemophilia A" is no article, "WHO" no pronoun, and "MEN" a syndrome.
    const auto words = line.words(at, hit.end);
    const bool starts_sentence = at == 0 || line[at - 1].symbol == '.' || line[at - 1].symbol == ':';
    if (std::ranges::all_of(words, is_upper) && is_one_of(words, listed("name in capitals")) &&
        (!starts_sentence || words.size() > 1)) {
        return {hit.end, Role::word};
    }
    return with_linked_terms({hit.end, hit.value->role, hit.value->rule}, line.vocabulary);
}

Found find_mark(const CriterionLine& line, std::size_t at) {
    const Token& token = line[at];
    const bool is_last = at + 1 == line.size();
    const bool is_shortened = at > 0 && line[at - 1].is_word() &&
                              (line[at - 1].size() == 1 || is_one_of(line.words(at - 1, at), listed("shortened")));
    if (token.symbol == ';' ||
        (token.symbol == '.' &&
         (is_last || (!is_shortened && (line[at + 1].is_capitalised() || line[at + 1].gap > Gap::none))))) {
        return {at + 1, Role::stop};
    }
    if (token.symbol == ',') {
        return {at + 1, Role::comma};
    }
    const bool is_idle = std::string_view(".-*\"'()[]").contains(token.symbol) || line.cursor_at(at).sees("®|™|“|”|†");
    return {at + 1, is_idle ? Role::filler : Role::word};
}

bool looks_like_adjective(std::string_view word) {
    constexpr std::size_t shortest = 5;
    const auto lower = lower_case(word);
    if (lower.contains('-')) {
        return lower.starts_with("non-") || ends_in_one_of(lower, listed("compound ending"));
    }
    return lower.size() >= shortest &&
           std::ranges::any_of(split(listed("adjective ending"), '|'),
                               [&](std::string_view ending) { return lower.ends_with(ending); });
}

/// A word runs on through digits and hyphens: "PD-L1".
Found find_word(const CriterionLine& line, std::size_t at, std::size_t end) {
    while (end < line.size() && ((line[end].gap == Gap::none && !line[end].is_symbol()) || is_hyphen(line, end))) {
        ++end;
    }
    const Span* term = line.term_at(at);
    if (term != nullptr && line.token_at(term->end) == end &&
        line.vocabulary.group(term->concept_index) == Group::anatomy) {
        return {end, Role::site};
    }
    if (is_one_of(line.words(at, end), "non")) {
        return {end, Role::blocker};
    }
    const bool is_medical = term == nullptr && end == at + 1 && line[at].shape <= Shape::title && line[at].size() > 4 &&
                            line.reading.has(at, word_medical) && !line.reading.has(at, word_english);
    return {end, is_medical || looks_like_adjective(line.words(at, end)) ? Role::adjective : Role::word};
}

/// "Child-Pugh", "steroid-induced", "Adult Still disease": the first word alone would mislead.
bool starts_a_name(const CriterionLine& line, std::size_t at, const Found& found) {
    if (found.end == line.size() || line[found.end - 1].is_symbol()) {
        return false;
    }
    if (line[found.end].gap == Gap::none && line[found.end].is_number()) {
        return !has_digit(line.words(at, found.end));
    }
    // "The child's life", and "insulin-" in "insulin- or diet-treated"
    const bool is_possessive =
        line[found.end - 1].is_possessive() && (found.rule.kind == RuleKind::age || Piece{found.role}.is_sex());
    if (is_possessive || (line[found.end].gap == Gap::none && line.cursor_at(found.end).sees("- or|- and|-,"))) {
        return true;
    }
    if (!is_hyphen(line, found.end)) {
        return false;
    }
    const Meaning* next = listed_words(line.reading.tokens, found.end + 1).value;
    return next == nullptr || (next->role != Role::filler && next->role != Role::allergy && next->role != Role::remedy);
}

Found find_piece(const CriterionLine& line, std::size_t at, Pieces before) {
    const Span* term = line.term_at(at);
    const std::size_t term_end = term != nullptr ? line.token_at(term->end) : at + 1;
    Found measure = find_measure_test(line, at);
    const std::size_t other_end = std::max({term_end, measure.end, listed_words(line.reading.tokens, at).end});
    if (Found phrase = find_set_phrase(line, at); phrase.end >= other_end) {
        return with_linked_terms(std::move(phrase), line.vocabulary);
    }
    if (measure) {
        return measure;
    }
    Found best = find_listed_word(line, at);
    Found quantity = find_lone_quantity(line, at, before);
    if (Found time = find_time_phrase(line, at); time && time.end >= best.end && quantity.role != Role::test) {
        return time;
    }
    for (Found other : {find_term_test(line, at, before), std::move(quantity)}) {
        // "A" in "hepatitis B or A" is a term, though "a" is also listed.
        if (other.end > best.end || (other.end == best.end && other.shares_words && line[at].size() == 1)) {
            best = std::move(other);
        }
    }
    if (best) {
        return starts_a_name(line, at, best) ? find_word(line, at, best.end) : best;
    }
    if (line[at].is_symbol()) {
        return find_mark(line, at);
    }
    return find_word(line, at, term_end);
}

/// Reads to the end of the line or, inside brackets, to the closing one.
std::vector<Piece> read_from(const CriterionLine& line, std::size_t& at, int depth) {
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
            pieces.push_back({Role::stop, line.words(first, at)});
        } else if (depth == 0 && line.cursor_at(at).sees("note:")) {
            at += 2;
            pieces.push_back({Role::stop, line.words(first, at)});
        } else if ((symbol == '(' || symbol == '[') && depth < deepest_brackets) {
            auto inner = read_from(line, ++at, depth + 1);
            pieces.push_back({.role = Role::brackets, .text = line.words(first, at), .inner = std::move(inner)});
        } else {
            Found found = find_piece(line, at, pieces);
            at = found.end;
            pieces.push_back({found.role, line.words(first, at), std::move(found.rule), {}, found.shares_words});
        }
    }
    return pieces;
}

} // namespace

std::vector<Piece> read_pieces(std::string_view text, const Vocabulary& vocabulary) {
    const CriterionLine line(text, vocabulary);
    std::size_t at = 0;
    return read_from(line, at, 0);
}

} // namespace fcm::trials
