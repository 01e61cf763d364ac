#include "core/annotation/terms/senses.h"

#include "core/annotation/terms/small_map.h"
#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "core/vocabulary/term_key.h"

namespace fcm::terms {
namespace {

/// Keys of the one or two tokens on one side of a term.
using Neighbours = std::unordered_set<std::uint64_t>;

struct Sense {
    Neighbours before;
    Neighbours after;
    std::string near;    ///< The category of one of the last few mentions
    std::string meaning; ///< Empty for none, and "=" for the vocabulary's own
};

constexpr std::uint64_t any_number = word_hash("#");
constexpr std::uint64_t any_capitalised = word_hash("^");

Neighbours read_neighbours(std::string_view cell) {
    Neighbours keys;
    for (const auto& phrase : split_list(cell, '|')) {
        std::uint64_t key = 0;
        for (const Token& token : tokenize(phrase)) {
            key = phrase_step(key, token.hash);
        }
        keys.insert(key);
    }
    return keys;
}

SmallMap<std::vector<Sense>> read_senses() {
    SmallMap<std::vector<Sense>> senses;
    for_each_line(read_file(":/rules/term_senses.tsv"), TableHeader::present, [&](const TableLine& line) {
        for (const auto& term : split_list(line[0], '|')) {
            senses[term_key(term)].push_back(
                {read_neighbours(line[1]), read_neighbours(line[2]), std::string(line[3]), std::string(line[4])});
        }
    });
    return senses;
}

/// A token as itself, and as the kind that a rule may name instead.
std::array<std::uint64_t, 2> readings(const Token& token) {
    return {token.hash, token.is_number() ? any_number : token.shape == Shape::title ? any_capitalised : token.hash};
}

bool holds(const Neighbours& keys, const Token& token) {
    return std::ranges::any_of(readings(token), [&](auto hash) { return keys.contains(phrase_step(0, hash)); });
}

bool holds(const Neighbours& keys, const Token& left, const Token& right) {
    return std::ranges::any_of(readings(left), [&](auto first) {
        return std::ranges::any_of(
            readings(right), [&](auto second) { return keys.contains(phrase_step(phrase_step(0, first), second)); });
    });
}

bool is_near(const Passage& passage, std::string_view category, const Mentions& found) {
    constexpr int memory = 6;
    return std::ranges::any_of(found | std::views::reverse | std::views::take(memory), [&](const Mention& m) {
        return m.concept_index != no_concept &&
               passage.vocabulary.id(passage.vocabulary.category(m.concept_index)) == category;
    });
}

const Sense* listed_sense(const Passage& passage, std::size_t first, const Match& match, const Mentions& found) {
    static const auto senses = read_senses();
    const auto* listed = senses.find(match.key);
    if (listed == nullptr) {
        return nullptr;
    }
    const auto sense = std::ranges::find_if(*listed, [&](const Sense& s) {
        const bool by_before =
            passage[first].gap < Gap::line &&
            (holds(s.before, passage[first - 1]) || holds(s.before, passage[first - 2], passage[first - 1]));
        const bool by_after =
            passage[match.end].gap < Gap::line && !passage.is_dose(match.end) &&
            (holds(s.after, passage[match.end]) || holds(s.after, passage[match.end], passage[match.end + 1]));
        return by_before || by_after ||
               (s.near.empty() ? s.before.empty() && s.after.empty() : is_near(passage, s.near, found));
    });
    return sense == listed->end() ? nullptr : &*sense;
}

/// "History of ALL." and "HTN, AS, CKD" have a diagnosis where "OF ALL SYSTEMS" has none.
bool stands_as_diagnosis(const Passage& passage, std::size_t first, std::size_t end, const Mentions& found) {
    const bool is_led = passage.plays(first - 1, role_before_diagnosis) || passage[first - 1].symbol == ':' ||
                        (passage[first - 2].symbol == '/' && passage[first - 1].size() == 1) ||
                        passage.continues_list(found, first, Group::condition);
    const bool is_closed = !passage.is_next_word(end) && !passage[end].is_number();
    const bool is_followed = passage.is(end, "and") || passage.is(end, "with") || passage.is(end, "in") ||
                             passage.is(end, "on") || passage.is(end, "since");
    return (is_led && (is_closed || is_followed)) || passage.is(end + 1, "remission");
}

bool is_state_of_address(const Passage& passage, std::size_t first, const Mentions& found) {
    const bool follows_town = passage[first - 1].symbol == ',' && passage[first - 2].shape == Shape::title &&
                              (found.empty() || found.back().end != first - 1) &&
                              (!passage.has(first - 2, word_english) || !passage.starts_sentence(first - 2));
    const bool precedes_zip = passage[first + 1].is_number() && passage[first + 1].size() == 5;
    return passage.has(first, word_state_code) && (precedes_zip || (follows_town && !passage.is_next_word(first + 1)));
}

bool is_abbreviation_here(const Passage& passage, std::size_t first, const Match& match, const Mentions& found) {
    if (match.is_other_case || (passage.plays(first, role_everyday_acronym) && passage.is_shouted(first, match.end))) {
        return stands_as_diagnosis(passage, first, match.end, found);
    }
    return !is_state_of_address(passage, first, found);
}

/// A brand that is also a word, such as "Versed", needs its capital in mid-sentence, or the company of a drug.
bool is_brand_here(const Passage& passage, std::size_t first, const Match& match, const Mentions& found) {
    const bool is_capitalised = passage[first].is_capitalised();
    const bool stands_out = is_capitalised && !passage.starts_sentence(first) && !passage.is_shouted(first, match.end);
    const bool stands_alone = is_capitalised && !passage.is_next_word(match.end);
    return stands_out || stands_alone || passage.is_dose(match.end) ||
           (is_capitalised && (passage.plays(first - 1, role_before_drug) || passage.is(match.end, "was") ||
                               passage.is(match.end, "and"))) ||
           (passage.plays(first - 2, role_dose) && passage.is(first - 1, "of")) ||
           (passage.continues_list(found, first, Group::drug) && !passage.is_next_word(match.end));
}

} // namespace

Mention settle_sense(const Passage& passage, std::size_t first, const Match& match, const Mentions& found) {
    const bool is_abbreviation = (match.flags & term_abbreviation) != 0;
    const bool is_ambiguous = (match.flags & term_ambiguous) != 0 || match.is_other_case;
    Mention mention{first, match.end, match.concept_index};
    if (match.is_corrected) {
        mention.reason = Reason::misspelling;
    } else if (is_abbreviation) {
        const bool is_word = match.is_other_case || (is_ambiguous && passage.plays(first, role_everyday_acronym));
        mention.reason = is_word ? Reason::ambiguous_abbreviation : Reason::abbreviation;
    }
    if (const Sense* sense = listed_sense(passage, first, match, found); sense != nullptr) {
        if (sense->meaning.empty()) {
            return {};
        }
        if (sense->meaning != "=") {
            mention.concept_index = passage.named(sense->meaning);
        }
        return mention;
    }
    const bool holds_here = !is_ambiguous || (is_abbreviation ? is_abbreviation_here(passage, first, match, found)
                                                              : is_brand_here(passage, first, match, found));
    return holds_here ? mention : Mention{};
}

} // namespace fcm::terms
