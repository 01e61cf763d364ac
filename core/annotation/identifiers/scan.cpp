#include "core/annotation/identifiers/scan.h"

#include "core/annotation/identifiers/cue_table.h"
#include "core/base/text.h"
#include "core/base/utf8.h"

namespace fcm {
namespace {

constexpr auto leading_cues = cue::title | cue::name_label | cue::month | cue::weekday | cue::holiday |
                              cue::number_word | cue::old_age | cue::any_label | cue::web | cue::street |
                              cue::weak_street | cue::dwelling | cue::address_label | cue::place_noun | cue::facility |
                              cue::weak_facility | cue::saint;
constexpr int words_per_capital_in_lower_case = 40;

} // namespace

void Scan::start(const Reading& reading, const Vocabulary& vocabulary, const std::vector<Span>& terms) {
    static const CueTable table(":/rules/identifier_cues.tsv", cue::names);
    reading_ = &reading;
    vocabulary_ = &vocabulary;
    size_ = static_cast<int>(reading.size());
    table.look_up(reading, cues_);
    marks_.assign(size_, {});
    for (auto* list : {&marked_, &numbers_, &leads_, &at_signs_}) {
        list->clear();
    }
    const auto capitals = std::ranges::count(reading.tokens, Shape::title, &Token::shape);
    is_lower_case_ = capitals <= size_ / words_per_capital_in_lower_case;
    for (int i = 0; i < size_; ++i) {
        const Token& token = reading.tokens[i];
        const auto flags = reading.words[i].flags;
        if (token.is_word()) {
            const bool is_notable = token.shape != Shape::lower || is_lower_case_ || (flags & word_english) == 0 ||
                                    (flags & word_common_first_name) != 0;
            if (is_notable || (cues_[i] & leading_cues) != 0) {
                leads_.push_back(i);
            }
        } else if (token.is_number()) {
            numbers_.push_back(i);
        } else if (token.symbol == '@') {
            at_signs_.push_back(i);
        }
    }
    note_terms(terms);
}

void Scan::note_terms(const std::vector<Span>& terms) {
    constexpr int longest = 255;
    term_sizes_.assign(size_, 0);
    term_groups_.resize(size_);
    const auto& tokens = reading_->tokens;
    int end = 0;
    for (const Span& term : terms) {
        if (term.kind != SpanKind::term || term.reason == Reason::misspelling || term.reason == Reason::word_ending) {
            continue;
        }
        int first = end;
        while (first < size_ && tokens[first].begin < term.begin) {
            ++first;
        }
        for (end = first; end < size_ && tokens[end].begin < term.end;) {
            ++end;
        }
        std::fill(term_sizes_.begin() + first, term_sizes_.begin() + end, std::min(end - first, longest));
        std::fill(term_groups_.begin() + first, term_groups_.begin() + end, vocabulary_->group(term.concept_index));
    }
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

bool Scan::is_letter(int i) const { return (*this)[i].is_word() && decode_utf8(text(i), 0).size == (*this)[i].size(); }

bool Scan::is_uncased_script(int i) const {
    // From Hebrew to Hangul, by the first byte of their UTF-8.
    const auto lead = (*this)[i].shape == Shape::lower ? static_cast<unsigned char>(text(i)[0]) : 0;
    return lead >= 0xD7 && lead <= 0xED && lead != 0xE1 && lead != 0xE2;
}

bool Scan::is_titled(int i) const {
    if ((*this)[i].shape != Shape::mixed) {
        return (*this)[i].shape == Shape::title || is_uncased_script(i);
    }
    // "DiMarco", "d'Angelo" and "McDONALD", but not "HbA" or "NSAIDs".
    const auto word = text(i);
    const bool has_prefix = word.starts_with("Mc") || word.starts_with("Mac");
    return word.size() > 3 &&
           (has_prefix || (!is_upper(word[1]) && !is_upper(word.back()) && !is_upper(word[word.size() - 2])));
}

bool Scan::starts_sentence(int i) const {
    return !follows(i) || (is_one_of(i - 1, ".:;?!*-\"") && !links(i - 1, "-")) ||
           (is_one_of(i - 1, ",") && touches(i));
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
                           follows(i) && !(*this)[i - 1].is_possessive();
        if (mark.starts && !joins) {
            spans.push_back({.begin = token.begin,
                             .kind = SpanKind::identifier,
                             .type = std::to_underlying(mark.type),
                             .reason = mark.reason});
        }
        spans.back().end = mark.type == IdentifierType::facility ? token.end : token.stem_end;
        spans.back().reason = mark.reason == Reason::from_record ? mark.reason : spans.back().reason;
    }
    return spans;
}

} // namespace fcm
