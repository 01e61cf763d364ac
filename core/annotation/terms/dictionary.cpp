#include "core/annotation/terms/dictionary.h"

#include "core/annotation/terms/word_parts.h"
#include "core/base/text.h"
#include "core/vocabulary/term_key.h"

namespace fcm::terms {
namespace {

/// A shorter word, standing alone, is one slip away from too many others.
constexpr std::size_t shortest_corrected_alone = 7;
/// A shorter word next to a digit is part of a code.
constexpr std::size_t shortest_beside_digit = 6;

/// One letter added, dropped or changed for one that sounds alike, or two neighbours swapped.
bool is_one_slip(std::string_view a, std::string_view b) {
    while (!a.empty() && !b.empty() && a.front() == b.front()) {
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    while (!a.empty() && !b.empty() && a.back() == b.back()) {
        a.remove_suffix(1);
        b.remove_suffix(1);
    }
    if (a.size() == 1 && b.size() == 1) {
        // Another consonant makes another word: "rhinotomy" is no "rhizotomy".
        return std::ranges::any_of(std::array<std::string_view, 7>{"aeiouy", "ckq", "csz", "mn", "dt", "bp", "fv"},
                                   [&](auto alike) { return alike.contains(a) && alike.contains(b); });
    }
    return a.size() + b.size() <= 1 || (a.size() == 2 && b.size() == 2 && a[0] == b[1] && a[1] == b[0]);
}

/// Prefixes that turn the meaning round are never slips: "asymptomatic", "dysphasia", "abduction".
bool means_the_same(std::string_view written, std::string_view right) {
    const bool is_denial = written.starts_with('a') && written.substr(1) == right;
    // Nor is a well-formed ending: an osteotome is no osteotomy, nor a gastrotomy a gastrostomy.
    constexpr std::size_t ending = 5;
    const bool has_own_ending =
        !meaning_of_ending(written).empty() && !right.ends_with(written.substr(written.size() - ending));
    return !is_denial && !has_own_ending &&
           std::ranges::none_of(std::array{"intra", "inter", "ab", "ad", "macro", "micro"},
                                [&](auto p) { return written.starts_with(p) && !right.starts_with(p); });
}

class Walk {
public:
    Walk(const Passage& passage, std::size_t first) : passage_(passage), first_(first) {}

    Match run() {
        follow({.at = first_});
        return best_;
    }

private:
    struct Step {
        std::size_t at = 0;
        std::uint64_t key = 0; ///< Of the tokens before `at`
        bool has_variant = false;
        bool is_corrected = false;
        bool may_end = true;
        std::size_t dropped_letters = 0; ///< The "s" of "MIs", or the "x" of "CABGx3"
    };

    void follow(Step step) {
        for (; step.at == first_ || may_continue(step.at); ++step.at) {
            if (step.at > first_ && is_joiner(passage_[step.at])) {
                continue;
            }
            if (!step.has_variant && passage_[step.at].is_word()) {
                try_variants(step);
            }
            const bool may_start =
                step.at > first_ || passage_.has(first_, word_starts_term) || passage_.flags(first_) == 0;
            if (!may_start || !advance(step, passage_.reading.words[step.at].stem)) {
                return;
            }
            step.may_end = true;
        }
    }

    [[nodiscard]] bool may_continue(std::size_t at) const {
        const Token& token = passage_[at];
        const Token& before = passage_[at - 1];
        if (is_joiner(token)) {
            // A dash with space before it is a bullet or a pause.
            return token.gap == Gap::none && !is_joiner(before);
        }
        const bool starts_item = token.gap == Gap::line && token.shape == Shape::title && before.shape == Shape::lower;
        return token.gap != Gap::paragraph && !starts_item;
    }

    void try_variants(const Step& step) {
        const Token& token = passage_[step.at];
        if (token.shape == Shape::mixed || token.shape == Shape::upper) {
            try_without_last_letter(step);
        }
        if (const Token& dash = passage_[step.at + 1]; dash.symbol == '-' && dash.gap == Gap::none) {
            try_without_hyphen(step);
        }
        // A rare word or a proper noun may be a slip too, but only the rest of a term can show that.
        const std::uint32_t flags = passage_.flags(step.at);
        if ((flags & ~(word_rare | word_proper)) == 0 && token.size() >= shortest_corrected_word &&
            token.shape != Shape::mixed) {
            try_corrections(step, flags == 0);
        }
    }

    void try_without_last_letter(const Step& step) {
        const auto word = passage_[step.at].in(passage_.reading.text);
        const bool is_count = to_lower(word.back()) == 'x' && passage_[step.at + 1].is_number();
        if (word.size() > 2 && (word.back() == 's' || is_count) && is_upper(word[word.size() - 2])) {
            Step shorter = step;
            shorter.dropped_letters = 1;
            branch(shorter, stem_code(fold_word(word.substr(0, word.size() - 1))));
        }
    }

    void try_without_hyphen(const Step& step) {
        const Token& rest = passage_[step.at + 2];
        if (rest.is_word() && rest.size() > 2 && (rest.gap == Gap::none || rest.gap == Gap::line)) {
            std::uint64_t hash = passage_[step.at].hash;
            for (const char c : rest.in(passage_.reading.text)) {
                hash = word_hash_step(hash, to_lower(c));
            }
            if (const auto* whole = passage_.vocabulary.word(hash); whole != nullptr) {
                Step joined = step;
                joined.at += 2;
                branch(joined, whole->stem);
            }
        }
    }

    void try_corrections(const Step& step, bool is_unknown) {
        const auto word = passage_.folded(step.at);
        for (const auto right : passage_.vocabulary.corrections(word)) {
            Step corrected = step;
            corrected.is_corrected = true;
            corrected.may_end = is_unknown && (step.at > first_ ||
                                               (word.size() >= shortest_corrected_alone && is_one_slip(word, right)));
            if (means_the_same(word, right)) {
                branch(corrected, stem_code(right));
            }
        }
    }

    /// Follows the terms that have `stem` in place of the word as it is written.
    void branch(Step step, std::uint32_t stem) {
        step.has_variant = true;
        if (advance(step, stem)) {
            ++step.at;
            step.may_end = true;
            step.dropped_letters = 0;
            follow(step);
        }
    }

    /// Adds a word to the key, and notes the terms that end there. False when no term goes on.
    bool advance(Step& step, std::uint32_t stem) {
        step.key = phrase_step(step.key, stem);
        bool continues = false;
        passage_.vocabulary.for_each_term(step.key, [&](const format::Term& term) {
            if ((term.flags & term_continues) != 0) {
                continues = true;
            } else if (step.may_end) {
                consider(term, step);
            }
        });
        return continues;
    }

    void consider(const format::Term& term, const Step& step) {
        const std::size_t end = step.at + 1;
        auto written = passage_.written(first_, end);
        written.remove_suffix(step.dropped_letters);
        const bool is_abbreviation = (term.flags & term_abbreviation) != 0;
        const bool is_cut = passage_.is_glued(end) && step.dropped_letters == 0 &&
                            passage_[step.at].size() < shortest_beside_digit && !passage_.is_dose(end) &&
                            !passage_.is(end, "x");
        if (is_cut || (is_abbreviation && step.is_corrected) ||
            ((term.flags & term_plural_only) != 0 && to_lower(written.back()) != 's') ||
            ((term.flags & term_inverted) != 0 && reads_as_list(end))) {
            return;
        }
        Match match{end, step.key, term.concept_index, term.flags, step.is_corrected};
        if (term.spelling != 0 && term.spelling != spelling_hash(written)) {
            match.is_other_case = true;
            if (end > first_ + 1 || !is_other_case_of(term, written)) {
                return;
            }
        } else if (term.spelling == 0 && is_abbreviation && is_everyday_plural(written, end)) {
            return;
        }
        const std::tuple rank(end, !match.is_corrected, !match.is_other_case, term.spelling != 0, !step.has_variant);
        if (rank > best_rank_) {
            best_rank_ = rank;
            best_ = match;
        }
    }

    /// "mi" for "MI", but never a word: "all".
    [[nodiscard]] bool is_other_case_of(const format::Term& term, std::string_view written) const {
        std::string capitals(written);
        for (char& c : capitals) {
            c = is_lower(c) ? static_cast<char>(c - ('a' - 'A')) : c;
        }
        return passage_[first_].shape == Shape::lower && !passage_.has(first_, word_english) &&
               term.spelling == spelling_hash(capitals);
    }

    /// "Cads" and "stets" are not abbreviations with an "s".
    [[nodiscard]] bool is_everyday_plural(std::string_view written, std::size_t end) const {
        return end == first_ + 1 && written.ends_with('s') && passage_[first_].shape != Shape::mixed &&
               passage_.has(first_, word_english | any_name) && !passage_.has(first_, word_abbreviation);
    }

    /// "Edema, pulmonary" is one term, unless the words after the comma go on to say something of their own.
    [[nodiscard]] bool reads_as_list(std::size_t end) const {
        std::size_t tail = end;
        while (tail > first_ && passage_[tail - 1].symbol != ',') {
            --tail;
        }
        if (tail == first_ || passage_.plays(tail, role_function)) {
            return false;
        }
        const ConceptIndex own = concept_of_parts(passage_, {{tail, end}});
        const bool is_verb =
            passage_.written(tail, end).ends_with('s') && passage_.is_next_word(end); // "stress, works in"
        return (passage_.is_next_word(end) && !passage_.plays(end, role_function)) || (is_verb && own == no_concept) ||
               passage_[end].symbol == ':' || (own != no_concept && !passage_.is_in(Group::anatomy, own));
    }

    const Passage& passage_;
    std::size_t first_;
    Match best_;
    std::tuple<std::size_t, bool, bool, bool, bool> best_rank_;
};

} // namespace

std::vector<std::uint32_t> match_starts(const Passage& passage) {
    const auto& words = passage.reading.words;
    const auto may_vary = [&](std::size_t at) {
        const Token& token = passage[at];
        return bit(token.is_word()) * (bit(!passage.has(at, word_english | word_medical)) +
                                       bit(token.shape > Shape::title) + bit(is_joiner(passage[at + 1])));
    };
    const auto pair_key = [&](std::size_t at) {
        return phrase_step(phrase_step(0, words[at].stem), words[std::min(at + 1, words.size() - 1)].stem);
    };
    // A loop this short lets the filter's cache misses overlap.
    std::vector<std::uint8_t> has_pair(words.size());
    for (std::size_t at = 0; at < words.size(); ++at) {
        has_pair[at] =
            bit(passage.vocabulary.may_have_term(pair_key(at) * bit((words[at].flags & word_starts_term) != 0)));
    }
    std::vector<std::uint32_t> starts(words.size());
    std::size_t count = 0;
    unsigned varies = may_vary(0);
    for (std::size_t at = 0; at < words.size(); ++at) {
        const unsigned next_varies = may_vary(at + 1);
        const unsigned goes_on = bit(passage.has(at, word_starts_term)) * (has_pair[at] + next_varies);
        starts[count] = at;
        count += bit(bit(passage.has(at, word_is_term)) + bit(passage[at].is_number()) + varies + goes_on > 0);
        varies = next_varies;
    }
    starts.resize(count);
    for (const std::size_t at : starts) {
        passage.vocabulary.expect_term(phrase_step(0, words[at].stem));
        passage.vocabulary.expect_term(pair_key(at) * has_pair[at]);
    }
    return starts;
}

Match longest_match(const Passage& passage, std::size_t first) {
    const Token& token = passage[first];
    // Not inside "B12" or "5mg".
    const bool is_inside = passage.is_glued(first) && (token.is_number() || token.size() < shortest_beside_digit);
    return is_inside ? Match{} : Walk(passage, first).run();
}

ConceptIndex concept_of_parts(const Passage& passage, std::initializer_list<TokenRange> parts) {
    std::uint64_t key = 0;
    for (const auto& [first, end] : parts) {
        for (std::size_t at = first; at < end; ++at) {
            key = is_joiner(passage[at]) ? key : phrase_step(key, passage.reading.words[at].stem);
        }
    }
    ConceptIndex found = no_concept;
    passage.vocabulary.for_each_term(key, [&](const format::Term& term) {
        found = term.spelling == 0 && (term.flags & term_continues) == 0 ? term.concept_index : found;
    });
    return found;
}

} // namespace fcm::terms
