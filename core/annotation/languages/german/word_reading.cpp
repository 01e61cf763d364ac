#include "core/annotation/languages/german/word_reading.h"

#include "core/annotation/languages/german/compounds.h"
#include "core/annotation/terms/word_parts.h"
#include "core/base/text.h"
#include "core/vocabulary/languages/german_spelling.h"

namespace fcm::german {
namespace {

constexpr std::size_t longest_word = 64;

/// The dictionary leaves out a form that only adds an ending.
Meaning find_word(std::string_view folded, Shape shape, const Lexicon& lexicon) {
    constexpr std::size_t shortest_stem = 4;
    Meaning word = lexicon.find(word_hash(folded));
    const bool is_name = shape != Shape::lower && word.has(pack::any_name | pack::place);
    for (const auto ending : std::span(endings).subspan(1)) {
        if (is_name || word.has(pack::ordinary | pack::plain) || !folded.ends_with(ending) ||
            folded.size() < ending.size() + shortest_stem) {
            continue;
        }
        const Meaning base = lexicon.find(word_hash(folded.substr(0, folded.size() - ending.size())));
        // With a capital, "Brauns" is a name far more often than an adjective.
        if (shape != Shape::title || ending.starts_with('e') || base.has(pack::plain)) {
            word.flags |=
                base.flags & (pack::plain | (shape == Shape::lower || !word.has(pack::noun) ? pack::ordinary : 0U));
        }
        if (word.sense == 0 && base.has(pack::trait) && !base.has(pack::cue)) {
            word.flags |= pack::trait;
            word.sense = base.sense;
        }
    }
    return word;
}

std::uint64_t cues_of_ending(std::string_view folded, const Lexicon& lexicon) {
    constexpr std::size_t longest_ending = 16;
    constexpr auto of_endings = word_cue::name_ending | word_cue::noun_ending | word_cue::street |
                                word_cue::weak_street | word_cue::facility | word_cue::weak_facility |
                                word_cue::number_label | word_cue::years | word_cue::role;
    for (std::size_t size = std::min(longest_ending, folded.size() - 2); folded.size() > 4 && size >= 2; --size) {
        const auto cues = lexicon.sense(lexicon.find(word_hash(folded.substr(folded.size() - size)))).cues & of_endings;
        if (cues != 0 && (size > 3 || (cues & word_cue::role) == 0)) {
            return cues;
        }
    }
    return 0;
}

/// An everyday word with one letter too many, or two swapped.
bool is_mistyped(std::string word, const Lexicon& lexicon) {
    const auto is_listed = [&](std::string_view other) { return lexicon.find(word_hash(other)).has(pack::everyday); };
    for (std::size_t at = 1; at + 1 < word.size(); ++at) {
        std::swap(word[at], word[at + 1]);
        const bool was_swapped = is_listed(word);
        std::swap(word[at], word[at + 1]);
        if (was_swapped || is_listed(std::string(word).erase(at, 1)) ||
            is_listed(std::string(word).insert(at, 1, word[at]))) {
            return true;
        }
    }
    return false;
}

class WordReader {
public:
    WordReader(std::string_view written, Shape shape, const Lexicon& lexicon)
        : written_(written), folded_(fold(written)), shape_(shape), lexicon_(lexicon) {}

    WordReading read() {
        read_.stem = stem_hash(folded_);
        read_.starts_phrase =
            lexicon_.find(phrase_step(pack::seed_of(pack::Space::german_phrase), read_.stem)).has(pack::continues);
        read_.word = find_word(folded_, shape_, lexicon_);
        read_.last_cues = cues_of_ending(folded_, lexicon_);
        read_.is_native = true;
        if (!read_listed() && !read_borrowed(pack::term) && !read_compound() &&
            !read_borrowed(pack::medical | pack::modifier)) {
            read_rest();
        }
        return read_;
    }

private:
    [[nodiscard]] bool is_everyday() const { return read_.word.has(pack::everyday | pack::region | pack::trait); }
    [[nodiscard]] bool is_only_name() const {
        const format::Word* english = lexicon_.vocabulary().word(word_hash(folded_));
        const bool is_listed = english != nullptr && (english->flags & (word_first_name | word_surname)) != 0;
        return shape_ != Shape::lower && !is_everyday() && (is_listed || read_.word.has(pack::any_name | pack::place));
    }

    bool settle(Standing standing) {
        read_.standing = standing;
        return true;
    }

    bool link(Meaning part, Reason reason) {
        part.concept_index = lexicon_.concept_of(part);
        read_.part = part;
        read_.reason = reason;
        return settle(part.concept_index != no_concept ? Standing::term : Standing::medical);
    }

    bool read_listed() {
        if (const Meaning exact = lexicon_.find(pack::key_in(pack::Space::abbreviation, written_));
            exact.has(pack::term)) {
            return link(exact, Reason::abbreviation);
        }
        const Meaning part = find_part(folded_, lexicon_);
        const bool is_other_word =
            (part.has(pack::capitalised) && shape_ == Shape::lower && read_.word.has(pack::ordinary | pack::plain)) ||
            (is_only_name() && !lexicon_.find(term_key(folded_)).is_known());
        if (part.has(pack::term) && !is_other_word) {
            return link(part, Reason::exact);
        }
        read_.part = is_other_word ? Meaning() : part;
        if (read_.word.has(pack::plain) && folded_.contains("frei") && read_compound() && read_.is_term()) {
            return true;
        }
        if (read_.word.has(pack::plain | pack::region) || read_.part.has(pack::modifier | pack::change) ||
            (read_.word.has(pack::cue) &&
             (is_everyday() || (lexicon_.sense(read_.word).cues & word_cue::name_ending) == 0))) {
            return settle(Standing::harmless);
        }
        if (read_.part.has(pack::head) && !is_everyday()) {
            return read_borrowed(pack::term) || link(part, Reason::word_ending);
        }
        if (read_.part.has(pack::medical) && (folded_.size() > 4 || !is_everyday())) {
            const Meaning own = read_.part;
            if (!read_borrowed(pack::term)) {
                read_.part = own;
                settle(Standing::medical);
            }
            return true;
        }
        return false;
    }

    bool read_borrowed(std::uint32_t wanted) {
        const std::size_t shortest_rare = shape_ == Shape::lower ? 5 : 6;
        const std::size_t shortest = is_everyday() ? 8 : shortest_rare;
        const Meaning twin =
            folded_.size() >= shortest && !is_only_name() ? lexicon_.borrowed(latin_skeleton(folded_)) : Meaning();
        if (!twin.has(wanted) || (twin.has(pack::modifier) && shape_ != Shape::lower && folded_.size() < 8)) {
            return false;
        }
        read_.is_native = is_everyday() || read_.part.is_known() || folded_.contains('k') || folded_.contains("isch") ||
                          folded_.ends_with("ie") || folded_.ends_with("ose") || folded_.size() != written_.size() ||
                          folded_.contains("ae");
        if (twin.has(pack::term)) {
            return link(twin, Reason::compound);
        }
        if (shape_ != Shape::lower && !is_everyday() && !terms::has_medical_part(folded_) &&
            (read_.last_cues & word_cue::noun_ending) == 0) {
            return false; // It may be an eponym.
        }
        read_.part = twin;
        return settle(twin.has(pack::medical) ? Standing::medical : Standing::harmless);
    }

    bool read_compound() {
        if (is_only_name()) {
            return false;
        }
        const auto compound = read_parts(folded_, is_everyday(), lexicon_);
        if (!compound) {
            return false;
        }
        read_.context = compound->context;
        read_.is_native = compound->is_whole && folded_.size() > 8;
        if (compound->concept_index != no_concept) {
            return link({pack::term, 0, compound->concept_index}, compound->reason);
        }
        if (compound->is_medical || is_everyday()) {
            read_.is_native = read_.is_native || is_everyday();
            return settle(compound->is_medical ? Standing::medical : Standing::harmless);
        }
        // "Rosenberg" and "Steinbach" are made of harmless words too.
        const bool may_be_name =
            shape_ != Shape::lower && ((read_.last_cues & word_cue::name_ending) != 0 || folded_.size() < 9);
        return settle(may_be_name ? Standing::unknown : Standing::compound);
    }

    void read_rest() {
        constexpr std::size_t shortest_slip = 9;
        read_.is_native = is_everyday();
        if (is_everyday() || folded_.size() == 1 ||
            (!is_only_name() &&
             (is_shortened() || (folded_.size() >= shortest_slip && is_mistyped(folded_, lexicon_))))) {
            settle(Standing::harmless);
        } else if (!is_only_name() && (read_.last_cues & word_cue::name_ending) == 0 &&
                   ((folded_.size() > 6 && terms::is_coined(folded_)) ||
                    (folded_.size() > shortest_slip && (terms::has_medical_part(folded_) || starts_with_noun())))) {
            settle(Standing::medical);
        }
    }

    /// "Körperl." and "Intermitt."
    [[nodiscard]] bool is_shortened() const {
        constexpr std::array rests{"ich", "isch", "ierend", "iert", "iv"};
        return folded_.size() > 5 && std::ranges::any_of(rests, [&](const char* rest) {
                   return lexicon_.find(word_hash(folded_ + rest)).has(pack::ordinary);
               });
    }

    /// A long noun or a term, whatever follows it.
    [[nodiscard]] bool starts_with_noun() const {
        return std::ranges::any_of(std::views::iota(5UZ, folded_.size() - 2), [&](std::size_t size) {
            const auto start = std::string_view(folded_).substr(0, size);
            return lexicon_.find(term_key(start)).has(pack::term) ||
                   (size > 7 && lexicon_.find(word_hash(start)).has(pack::noun));
        });
    }

    std::string_view written_;
    std::string folded_;
    Shape shape_;
    const Lexicon& lexicon_;
    WordReading read_;
};

} // namespace

WordReading read_word(std::string_view written, Shape shape, const Lexicon& lexicon) {
    if (written.size() > longest_word) {
        return {};
    }
    struct Slot {
        std::uint64_t key = 0;
        WordReading read;
    };
    constexpr std::size_t slots = 1U << 16U;
    thread_local std::vector<Slot> remembered(slots);
    const std::uint64_t key = phrase_step(lexicon.vocabulary().content_key(), word_hash(written));
    Slot& slot = remembered[format::home_slot(key, slots)];
    if (slot.key != key) {
        slot = {key, WordReader(written, shape, lexicon).read()};
    }
    return slot.read;
}

} // namespace fcm::german
