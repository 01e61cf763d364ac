#include "core/annotation/terms/listed_senses.h"

#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "core/vocabulary/term_key.h"

#include <mutex>

namespace fcm::terms {

/// A table's rows for one term. They are read only when a note holds the term, which keeps a short run quick.
struct Senses {
    struct Row {
        std::string_view before;
        std::string_view after;
        std::string_view near;
        std::string_view meaning;
    };
    /// Keys of the one or two tokens on one side of a term.
    using Neighbours = std::vector<std::uint64_t>;
    struct Sense {
        Neighbours before;
        Neighbours after;
        std::vector<std::uint32_t> words;
        std::vector<std::uint32_t> sections;
        std::vector<std::string_view> categories;
        std::string_view meaning;
    };

    [[nodiscard]] const std::vector<Sense>& all() const;

    std::vector<Row> rows;
    std::string_view usual = own_sense;
    bool needs_evidence = false;
    bool is_of_word = false; ///< Not only of an abbreviation
    bool ends_in_s = false;
    std::unique_ptr<std::once_flag> is_read = std::make_unique<std::once_flag>();
    mutable std::vector<Sense> read;
};

namespace {

using Neighbours = Senses::Neighbours;

constexpr std::uint64_t any_number = word_hash("#");
constexpr std::uint64_t any_capitalised = word_hash("^");

// What a clue counts for.
constexpr int in_sentence = 3;
constexpr int in_section = 2;
constexpr int close_term = 2;
constexpr int in_note = 1;
constexpr int most_from_note = 3;
/// What a sense needs, and by how much it must lead.
constexpr int enough = 3;
constexpr int clear_lead = 2;

Neighbours read_neighbours(std::string_view cell) {
    Neighbours keys;
    for (const auto& phrase : split_list(cell, '|')) {
        std::uint64_t key = 0;
        for (const Token& token : tokenize(phrase)) {
            key = phrase_step(key, token.hash);
        }
        keys.push_back(key);
    }
    return keys;
}

SmallMap<Senses> read_senses() {
    static const std::array tables{read_file(":/rules/term_senses.tsv"), read_file(":/rules/abbreviation_senses.tsv")};
    SmallMap<Senses> senses;
    for (const auto& table : tables) {
        for_each_line(table, TableHeader::present, [&](const TableLine& line) {
            for (const auto term : split(line[0], '|')) {
                Senses& listed = senses[term_key(term)];
                if (line[1].empty() && line[2].empty() && line[3].empty()) {
                    listed.usual = line[4];
                } else {
                    listed.rows.emplace_back(line[1], line[2], line[3], line[4]);
                }
                listed.is_of_word = listed.is_of_word || &table == &tables.front();
                listed.ends_in_s = listed.ends_in_s || to_lower(term.back()) == 's';
                listed.needs_evidence = listed.needs_evidence || !line[3].empty();
            }
        });
    }
    return senses;
}

/// The section that each word of a heading opens.
SmallMap<std::uint32_t> read_sections() {
    SmallMap<std::uint32_t> sections;
    for_each_line(read_file(":/rules/sections.tsv"), TableHeader::present, [&](const TableLine& line) {
        for (const auto word : split(line[1], ' ')) {
            sections[word_hash(word)] = stem_code(line[0]);
        }
    });
    return sections;
}

/// A token as itself, and as the kind that a rule may name instead.
std::array<std::uint64_t, 2> readings(const Token& token) {
    if (token.is_number()) {
        return {token.hash, any_number};
    }
    return {token.hash, token.shape == Shape::title ? any_capitalised : token.hash};
}

bool holds(const Neighbours& keys, const Token& token) {
    return std::ranges::any_of(readings(token),
                               [&](auto hash) { return std::ranges::contains(keys, phrase_step(0, hash)); });
}

bool holds(const Neighbours& keys, const Token& left, const Token& right) {
    return std::ranges::any_of(readings(left), [&](auto first) {
        return std::ranges::any_of(readings(right), [&](auto second) {
            return std::ranges::contains(keys, phrase_step(phrase_step(0, first), second));
        });
    });
}

/// The sense that clearly leads by `score_of`; else the usual one, unless a rival has enough for it.
template <typename Score>
std::string_view choose_sense(const Senses& senses, Score score_of) {
    std::string_view leader = senses.usual;
    int best = 0;
    int second = 0;
    for (const auto& sense : senses.all()) {
        const int score = score_of(sense) + (sense.meaning == senses.usual ? clear_lead : 0);
        if (sense.meaning != leader) {
            second = std::max(second, std::min(best, score));
        }
        if (score > best) {
            best = score;
            leader = sense.meaning;
        }
    }
    if (best >= enough && best >= second + clear_lead) {
        return leader;
    }
    const int rival = leader == senses.usual ? second : best;
    return rival < enough ? senses.usual : unsettled_sense;
}

} // namespace

const std::vector<Senses::Sense>& Senses::all() const {
    std::call_once(*is_read, [&] {
        for (const Row& row : rows) {
            Sense& sense = read.emplace_back(read_neighbours(row.before), read_neighbours(row.after));
            sense.meaning = row.meaning;
            for (const auto clue : split(row.near, '|') | std::views::filter(&std::string_view::size)) {
                if (clue.starts_with('@')) {
                    sense.sections.push_back(stem_code(clue.substr(1)));
                } else if (is_upper(clue.front())) {
                    sense.categories.push_back(clue);
                } else {
                    sense.words.push_back(stem_code(clue));
                }
            }
        }
    });
    return read;
}

const Senses* senses_of(const Match& match, std::string_view written) {
    static const auto senses = read_senses();
    const Senses* listed = senses.find(match.key);
    if (listed == nullptr || listed->is_of_word) {
        return listed;
    }
    // Keys ignore letter case and plurals, but "arm" is not ARM, nor PCOS more than one PCO.
    const bool is_word = (match.flags & term_abbreviation) == 0 && std::ranges::none_of(written.substr(1), is_upper);
    return is_word || (written.ends_with('S') && !listed->ends_in_s) ? nullptr : listed;
}

std::optional<std::string_view> sense_beside(const Passage& passage, const Senses& senses, TokenRange term) {
    const auto [first, end] = term;
    for (const auto& sense : senses.all()) {
        const bool by_before =
            passage[first].gap < Gap::line &&
            (holds(sense.before, passage[first - 1]) || holds(sense.before, passage[first - 2], passage[first - 1]));
        const bool by_after = passage[end].gap < Gap::line && !passage.is_dose(end) &&
                              (holds(sense.after, passage[end]) || holds(sense.after, passage[end], passage[end + 1]));
        if (by_before || by_after) {
            return sense.meaning;
        }
    }
    return senses.needs_evidence || senses.usual == own_sense ? std::nullopt : std::optional(senses.usual);
}

Evidence::Evidence(const Passage& passage, const Mentions& sure) : passage_(&passage), sure_(&sure) {
    static const auto sections = read_sections();
    for (std::uint32_t at = 0; at < passage.size(); ++at) {
        stems_.bits.set(passage.reading.words[at].stem % StemSet::size);
        if (passage[at].symbol != ':') {
            continue;
        }
        // The first word that tells decides: "Family history" is no history.
        std::uint32_t section = 0;
        for (std::uint32_t word = at - 1; at - word <= 4 && passage[word].is_word(); --word) {
            const auto* opened = sections.find(passage[word].hash);
            section = opened != nullptr ? *opened : section;
        }
        if (section != 0) {
            headings_.emplace_back(section, at);
        }
    }
}

TokenRange Evidence::sentence_around(std::size_t at) const {
    constexpr std::size_t reach = 14;
    const Passage& passage = *passage_;
    const auto starts_sentence = [&](std::size_t i) {
        return passage[i].gap >= Gap::line ||
               (passage[i - 1].symbol == '.' && passage[i].is_capitalised() && passage[i - 2].size() > 1);
    };
    TokenRange sentence{at, at + 1};
    while (at - sentence.first < reach && !starts_sentence(sentence.first)) {
        --sentence.first;
    }
    while (sentence.end - at < reach && !starts_sentence(sentence.end)) {
        ++sentence.end;
    }
    return sentence;
}

bool Evidence::is_close(std::string_view category, std::size_t at) const {
    constexpr std::ptrdiff_t reach = 3;
    const Vocabulary& vocabulary = passage_->vocabulary;
    const auto next = std::ranges::lower_bound(*sure_, at, {}, &Mention::first);
    return std::any_of(std::ranges::prev(next, reach, sure_->begin()), std::ranges::next(next, reach, sure_->end()),
                       [&](const Mention& m) {
                           return m.concept_index != no_concept &&
                                  vocabulary.id(vocabulary.category(m.concept_index)) == category;
                       });
}

std::string_view Evidence::sense_of(const Mention& mention, const Senses& senses, std::optional<Group> expected) const {
    const std::size_t at = mention.first;
    if (!senses.needs_evidence) {
        return senses.usual;
    }
    const auto words = std::span(passage_->reading.words);
    const auto part = [&](TokenRange range) {
        return words.subspan(range.first, std::min(range.end, words.size()) - range.first);
    };
    const auto sentence = part(sentence_around(at));
    const auto heading = std::ranges::upper_bound(headings_, at, {}, &Heading::at);
    const auto score_of = [&](const Senses::Sense& sense) {
        const bool fits_place =
            expected && passage_->is_in(*expected, sense.meaning == own_sense ? mention.concept_index
                                                                              : passage_->named(sense.meaning));
        int score = fits_place ? in_sentence : 0;
        int from_note = 0;
        for (const auto word : sense.words) {
            if (!stems_.contains(word) || word == words[at].stem) {
                continue;
            }
            if (std::ranges::contains(sentence, word, &WordFacts::stem)) {
                score += in_sentence;
            } else {
                from_note += in_note;
            }
        }
        if (heading != headings_.begin() && std::ranges::contains(sense.sections, std::prev(heading)->section)) {
            score += in_section;
        }
        if (std::ranges::any_of(sense.categories, [&](auto category) { return is_close(category, at); })) {
            score += close_term;
        }
        return score + std::min(from_note, most_from_note);
    };
    return choose_sense(senses, score_of);
}

} // namespace fcm::terms
