#include "core/annotation/terms/unknown_words.h"

#include "core/annotation/terms/dictionary.h"
#include "core/annotation/terms/word_parts.h"
#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "core/vocabulary/term_key.h"

namespace fcm::terms {
namespace {

constexpr std::uint32_t personal_name = word_first_name | word_surname;

/// The harmless words that are not the dictionary's, and so stay open to the rules on dates and names.
bool is_plain_name(std::uint64_t hash) {
    static const auto listed = [] {
        SmallMap<bool> words;
        for_each_line(read_file(":/rules/plain_names.txt"), TableHeader::absent, [&](const TableLine& line) {
            for (const auto name : split(line[0], ' ')) {
                words[word_hash(fold_word(name))] = true;
            }
        });
        return words;
    }();
    return listed.find(hash) != nullptr;
}

/// Whether the word is part of the name of a state or a country.
bool is_in_region(const Passage& passage, std::size_t at) {
    constexpr std::size_t most_words = 4;
    for (std::size_t first = at; at - first < most_words && passage[first].is_word(); --first) {
        std::uint64_t key = 0;
        for (std::size_t last = first; last - first < most_words && passage.has(first, word_starts_place); ++last) {
            key = passage[last].is_symbol() ? key : phrase_step(key, passage[last].hash);
            if (last >= at && passage.vocabulary.place(key) > PlaceKind::city) {
                return true;
            }
        }
    }
    return false;
}

/// "MT" after a town.
bool is_state_code(const Passage& passage, std::size_t at) {
    return passage.has(at, word_state_code) &&
           (passage[at - 1].symbol == ',' || !passage.has(at, word_stands_for_concept));
}

/// "Hoş" is not "hos", though "Café" is "cafe".
bool is_ordinary_word(const Passage& passage, std::size_t at) {
    if (!passage.has(at, word_english) || passage[at].shape != Shape::title) {
        return passage.has(at, word_english);
    }
    const auto word = passage.written(at, at + 1);
    const bool has_accent =
        std::ranges::any_of(word, [](char c) { return static_cast<unsigned char>(c) - 0xC3U <= 5; });
    return !has_accent || word.contains("é") || word.contains("ï");
}

bool is_harmless(const Passage& passage, std::size_t at) {
    const Token& word = passage[at];
    if (is_ordinary_word(passage, at) || (word.size() == 1) || is_plain_name(word.hash) || is_state_code(passage, at) ||
        (passage.has(at, word_abbreviation) && !passage.has(at, word_stands_for_concept)) ||
        (passage.has(at, any_name | word_starts_place) && is_in_region(passage, at))) {
        return true;
    }
    if (passage.has(at, any_name | word_starts_place | word_abbreviation | word_english) ||
        word.size() > longest_corrected_word) {
        return false;
    }
    const auto folded = passage.folded(at);
    if (folded.empty() || is_plain_name(word_hash(folded)) || is_derived(folded, passage.vocabulary) ||
        (word.shape == Shape::lower && passage.flags(at) == 0 && is_mistyped(folded, passage.vocabulary))) {
        return true;
    }
    // The dictionary's rare words include given names, and some of medicine's.
    return passage.has(at, word_rare) && word.shape == Shape::lower && !passage.has(at, word_medical) &&
           !has_medical_part(folded);
}

/// Letters and digits run together as a code is, and not as "L4", "q6h" or "2nd" are: "G3P2", "T2RF".
bool is_code(const Passage& passage, TokenRange run) {
    const auto parts = std::views::iota(run.first, run.end);
    return run.end - run.first > 2 && passage[run.first].shape == Shape::upper && !passage.is(run.first, "q") &&
           !passage.is(run.first, "x") && std::ranges::none_of(parts, [&](auto at) {
               return passage[at].shape == Shape::lower && passage[at].size() > 1;
           });
}

/// Whether its make-up or its place leaves little doubt that the word is no name.
bool is_surely_medical(const Passage& passage, std::size_t at, const Mentions& found) {
    if (passage[at + 1].is_number() && passage.is_dose(at + 1)) {
        return true;
    }
    if (passage.has(at, personal_name | word_starts_place)) {
        return passage.has(at, word_stands_for_concept) && !passage.has(at, word_common_first_name) &&
               passage[at].shape != Shape::title;
    }
    return passage.has(at, word_medical | word_abbreviation) || passage.plays(at - 1, role_takes_drug) ||
           (passage.continues_list(found, at, Group::drug) && !passage.is_next_word(at + 1)) ||
           (passage[at].size() <= longest_corrected_word && is_coined(passage.folded(at)));
}

/// Returns the first token that is left to read.
std::size_t flag_if_unknown(const Passage& passage, std::size_t at, std::size_t limit, Mentions& done) {
    constexpr std::size_t most_tokens = 16;
    const TokenRange run{at, passage.end_of_run(at, std::min(limit, at + most_tokens))};
    if (is_code(passage, run)) {
        done.push_back({run.first, run.end, no_concept, Reason::unknown_word});
    } else if (!is_harmless(passage, at)) {
        done.push_back({run.first, run.end, no_concept,
                        is_surely_medical(passage, at, done) ? Reason::unknown_word : Reason::unknown_name});
    } else {
        return at + 1;
    }
    return run.end;
}

} // namespace

void flag_unknown_words(const Passage& passage, const Mentions& harmless, Mentions& mentions) {
    // A word that was only flagged so far is read afresh.
    std::erase_if(mentions, [](const Mention& m) { return m.reason == Reason::unknown_word && m.end == m.first + 1; });
    const Reading& reading = passage.reading;
    const auto may_be_unknown = [&](std::size_t at) {
        const Token& token = reading.tokens[at];
        return bit(token.is_word()) * (bit(!reading.has(at, word_english)) + bit(token.shape != Shape::lower));
    };
    Mentions done;
    done.reserve(mentions.size() * 2);
    auto next = mentions.begin();
    auto spared = harmless.begin();
    std::size_t unread = 0;
    for (const std::size_t at : reading.where(may_be_unknown)) {
        for (; next != mentions.end() && next->first <= at; ++next) {
            done.push_back(*next);
            unread = std::max(unread, next->end);
        }
        for (; spared != harmless.end() && spared->first <= at; ++spared) {
            unread = std::max(unread, spared->end);
        }
        if (at >= unread) {
            unread = flag_if_unknown(passage, at, next != mentions.end() ? next->first : passage.size(), done);
        }
    }
    done.insert(done.end(), next, mentions.end());
    mentions = std::move(done);
}

} // namespace fcm::terms
