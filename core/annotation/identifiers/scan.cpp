#include "core/annotation/identifiers/scan.h"

#include "core/annotation/cues/cue_table.h"
#include "core/base/text.h"

namespace fcm {
namespace {

constexpr auto leading_cues = cue::title | cue::name_label | cue::month | cue::weekday | cue::holiday |
                              cue::number_word | cue::ordinal_word | cue::old_age | cue::any_label | cue::web |
                              cue::street | cue::weak_street | cue::dwelling | cue::address_label | cue::place_noun |
                              cue::facility | cue::weak_facility | cue::saint | cue::street_prefix;
constexpr int words_per_capital_in_lower_case = 40;

} // namespace

void Scan::start(const Reading& reading, const Vocabulary& vocabulary, MedicalSpans medical) {
    reading_ = &reading;
    vocabulary_ = &vocabulary;
    size_ = static_cast<int>(reading.size());
    identifier_cues().look_up(reading, cues_);
    marks_.assign(size_, {});
    facts_.assign(size_, {});
    marked_.clear();
    at_signs_.clear();
    note_spans(medical.terms);
    note_spans(medical.details);
    const auto& tokens = reading.tokens;
    if (std::ranges::count(tokens, Shape::title, &Token::shape) <= size_ / words_per_capital_in_lower_case) {
        std::ranges::for_each(facts_, [](Facts& facts) { facts.is_in_lower_case = true; });
    } else {
        for (const auto at : reading.where([&](std::size_t i) { return bit(tokens[i].gap >= Gap::line); })) {
            note_lower_case(static_cast<int>(at));
        }
    }
    leads_.assign_range(reading.where([&](std::size_t i) {
        return bit(tokens[i].is_word()) *
               (bit(tokens[i].shape != Shape::lower) + bit(facts_[i].is_in_lower_case) +
                bit(!reading.has(i, word_english)) + bit(reading.has(i, word_common_first_name)) +
                bit((cues_[i] & leading_cues) != 0));
    }));
    for (const int i : leads_) {
        vocabulary.expect_place(phrase_step(0, tokens[i].hash) * bit(reading.has(i, word_starts_place)));
    }
    numbers_.assign_range(reading.where([&](std::size_t i) { return bit(tokens[i].is_number()); }));
    if (reading.text.contains('@')) {
        at_signs_.assign_range(reading.where([&](std::size_t i) { return bit(tokens[i].symbol == '@'); }));
    }
}

/// A message pasted into a note has no capitals either. A wrapped line may lack them by chance, so it takes a sign.
void Scan::note_lower_case(int first) {
    int end = first;
    bool has_sign = first == 0 || is_one_of(first - 1, ":.") || (*this)[first].gap == Gap::paragraph;
    for (; end == first || follows(end); ++end) {
        if ((*this)[end].shape == Shape::title) {
            return;
        }
        has_sign = has_sign || (is(end, cue::casual) && (*this)[end].shape == Shape::lower);
    }
    for (int at = first; at < end; ++at) {
        facts_[at].is_in_lower_case = has_sign;
    }
}

void Scan::note_spans(const std::vector<Span>& spans) {
    constexpr int longest = 255;
    const auto& tokens = reading_->tokens;
    int end = 0;
    for (const Span& span : spans) {
        int first = end;
        while (first < size_ && tokens[first].begin < span.begin) {
            ++first;
        }
        for (end = first; end < size_ && tokens[end].begin < span.end;) {
            ++end;
        }
        Facts facts{span.reason == Reason::unknown_name ? Standing::unknown : Standing::flagged};
        if (span.kind == SpanKind::trait) {
            facts.standing = Standing::detail;
        } else if (span.kind == SpanKind::term && is_doubtful(span.reason)) {
            facts.standing = Standing::guessed;
        } else if (span.kind == SpanKind::term) {
            facts = {Standing::term, vocabulary_->group(span.concept_index),
                     static_cast<std::uint8_t>(std::min(end - first, longest))};
        }
        std::fill(facts_.begin() + first, facts_.begin() + end, facts);
    }
}

bool Scan::adjoins(int i) const {
    if (!holds(i - 1) || !follows(i)) {
        return false;
    }
    if ((*this)[i].begin - (*this)[i - 1].end <= 1) {
        return touches(i) || reading_->text[(*this)[i - 1].end] != '\t';
    }
    const auto gap = reading_->text.substr((*this)[i - 1].end, (*this)[i].begin - (*this)[i - 1].end);
    return !gap.contains('\t') && !gap.contains("   ");
}

int Scan::value(int i) const {
    constexpr int most_digits = 9;
    if (digits(i) == 0 || digits(i) > most_digits) {
        return -1;
    }
    int number = 0;
    for (const char c : text(i)) {
        number = (number * 10) + (c - '0');
    }
    return number;
}

bool Scan::is_titled_within(int i) const {
    // "DiMarco", "d'Angelo" and "McDONALD", but not "HbA" or "NSAIDs".
    const auto word = text(i);
    const bool has_prefix = word.starts_with("Mc") || word.starts_with("Mac");
    return word.size() > 3 &&
           (has_prefix || (!is_upper(word[1]) && !is_upper(word.back()) && !is_upper(word[word.size() - 2])));
}

bool Scan::starts_sentence(int i) const {
    return !follows(i) || (is_one_of(i - 1, ".:;?!*-\"") && !links(i - 1, "-")) ||
           (is_one_of(i - 1, ",") && (touches(i) || is_one_of(i - 2, ":")));
}

bool Scan::is_shouted(int i) const {
    const auto is_loud = [&](int at) { return (*this)[at].shape == Shape::upper && !is_letter(at); };
    const auto neighbour = [&](int step) {
        int at = i + step;
        // Single letters, as in "C/O", are capitals in any style.
        while (std::abs(at - i) < 6 && (!(*this)[at].is_word() || is_letter(at))) {
            at += step;
        }
        return at;
    };
    return (*this)[i].shape == Shape::upper && (is_loud(neighbour(-1)) || is_loud(neighbour(1)));
}

bool Scan::is_unit(int i) const {
    const int at = links(i, "-/") ? i + 1 : i;
    return follows(i) && (is_one_of(at, "%") || (is(at, cue::unit) && !is_one_of(at + 1, ":")));
}

bool Scan::comes_after(int i, std::uint64_t any_cue, int count) const {
    for (int at = i - 1; at >= i - count && follows(at + 1); --at) {
        if (is(at, any_cue)) {
            return true;
        }
        if (is_one_of(at, ".;") && !touches(at + 1)) {
            break;
        }
    }
    return false;
}

void Scan::mark(int first, int end, IdentifierType type, Reason reason) {
    bool starts = true;
    for (int i = std::max(first, 0); i < std::min(end, size_); ++i) {
        const bool was_set = marks_[i].is_set;
        if (!was_set) {
            marks_[i] = {.is_set = true, .starts = starts, .type = type, .reason = reason};
            marked_.push_back(i);
        } else if (reason == Reason::from_record) { // No reviewer can unmask it, whatever found it first.
            marks_[i].reason = reason;
        }
        starts = was_set;
    }
}

std::vector<Span> Scan::spans() {
    std::ranges::sort(marked_);
    std::vector<Span> spans;
    for (const int i : marked_) {
        const Mark& mark = marks_[i];
        const Token& token = reading_->tokens[i];
        const bool is_name = mark.type == IdentifierType::name;
        const bool joins = (is_name || mark.type == IdentifierType::facility) && is_marked(i - 1, mark.type) &&
                           adjoins(i) && !(*this)[i - 1].is_possessive();
        if (mark.starts && !joins) {
            spans.push_back({.begin = token.begin,
                             .kind = SpanKind::identifier,
                             .type = std::to_underlying(mark.type),
                             .reason = mark.reason});
        }
        spans.back().end = mark.type == IdentifierType::facility ? token.end : token.stem_end;
        if (mark.reason == Reason::from_record || spans.back().reason == Reason::unknown_name) {
            spans.back().reason = mark.reason;
        }
    }
    return spans;
}

} // namespace fcm
