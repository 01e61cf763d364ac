#include "core/annotation/identifiers/finders.h"
#include "core/annotation/identifiers/name_parts.h"
#include "core/base/text.h"

namespace fcm {
namespace {

using Kind = KnownIdentifier::Kind;

/// Words to look for, by hash.
class WordSet {
public:
    void add(std::uint64_t hash, IdentifierType type) {
        filter_[slot(hash)] = true;
        types_.try_emplace(hash, type);
    }
    [[nodiscard]] bool empty() const { return types_.empty(); }
    [[nodiscard]] const IdentifierType* find(std::uint64_t hash) const {
        if (!filter_[slot(hash)]) {
            return nullptr;
        }
        const auto found = types_.find(hash);
        return found == types_.end() ? nullptr : &found->second;
    }

private:
    static constexpr std::size_t filter_size = 1024;
    static std::size_t slot(std::uint64_t hash) { return format::home_slot(hash, filter_size); }

    std::array<bool, filter_size> filter_{};
    std::unordered_map<std::uint64_t, IdentifierType> types_;
};

std::uint64_t hash_of_more(std::uint64_t hash, std::string_view text) {
    for (const char c : text) {
        hash = word_hash_step(hash, to_lower(c));
    }
    return hash;
}

std::string_view without_zeros(std::string_view digits) {
    return digits.substr(std::min(digits.find_first_not_of('0'), digits.size() - 1));
}

template <typename Visit>
void for_each_known(const Note& note, Visit visit) {
    visit(Kind::id, note.patient_id);
    visit(Kind::id, note.note_id);
    for (const auto& known : note.identifiers) {
        visit(known.kind, known.value);
    }
}

IdentifierType type_of(Kind kind) {
    using enum IdentifierType;
    return std::array{name, id, address, phone, email}.at(std::to_underlying(kind));
}

/// Whether a short id is meant as one here, and is not a dose or a count with the same digits.
bool is_used_as_id(const Scan& scan, int first, int end, std::size_t length) {
    const bool is_part =
        (scan.touches(first) &&
         (!scan[first - 1].is_symbol() || (scan.is_one_of(first - 1, ".,/:-") && scan[first - 2].is_number()))) ||
        (scan.touches(end) && (!scan[end].is_symbol() || (scan.links(end, ".,/:-") && scan[end + 1].is_number())));
    if (is_part || scan.is_unit(end) || scan.is(scan.skip(end, "-"), cue::years)) {
        return false;
    }
    const int before = scan.skip_back(scan.skip_back(scan.skip_back(first - 1, "#"), ":="), ".");
    const int label = scan.is(before, cue::number_label) && !scan.is(before, cue::any_label) ? before - 1 : before;
    const bool is_labelled =
        scan.follows(first) &&
        (scan.reads(label, "patient"_word) || scan.reads(label, "pt"_word) || scan.reads(label, "note"_word) ||
         (scan.is(label, cue::any_id_label) && !scan.reads(label, "plan"_word)));
    const bool has_letters = end - first > 1 && (scan[first].is_word() || scan[end - 1].is_word());
    return is_labelled || (has_letters && scan.term_size(first) == 0) || length >= 4 ||
           (length == 3 && scan.term_size(before) == 0 && !scan.comes_after(first, cue::score, 2));
}

/// The record's values that have digits, to be found however they are spaced or punctuated.
class KnownNumbers {
public:
    void add(Kind kind, const std::string& value) {
        if (kind == Kind::name || std::ranges::none_of(value, is_digit)) {
            return;
        }
        tokenize(value, tokens_);
        std::vector<std::string> forms(1);
        for (const Token& token : tokens_) {
            forms[0] += token.is_symbol() ? "" : token.in(value);
            if (token.is_number() && token.size() >= distinctive_length) {
                forms.emplace_back(without_zeros(token.in(value)));
            }
        }
        if (kind == Kind::phone && forms[0].size() > local_phone_length) {
            forms.push_back(forms[0].substr(forms[0].size() - local_phone_length));
        }
        for (const auto& form : forms) {
            add_form(form,
                     kind == Kind::address && form.size() == distinctive_length ? IdentifierType::zip : type_of(kind));
        }
    }

    void mark(Scan& scan) const {
        for (int first = 0; first < scan.size() && !values_.empty(); ++first) {
            const bool is_padded =
                scan.digits(first) >= static_cast<int>(distinctive_length) && scan.text(first)[0] == '0';
            if (const auto* type = is_padded ? values_.find(word_hash(without_zeros(scan.text(first)))) : nullptr) {
                scan.mark(first, first + 1, *type, Reason::from_record);
            }
            if (first_bytes_.at(static_cast<unsigned char>(to_lower(scan.text(first)[0])))) {
                mark_from(scan, first);
            }
        }
    }

private:
    static constexpr std::size_t distinctive_length = 5;
    static constexpr std::size_t local_phone_length = 7;
    static constexpr std::size_t longest_form = 256;
    static constexpr int most_tokens = 64;

    void add_form(const std::string& form, IdentifierType type) {
        std::uint64_t hash = word_hash_seed;
        for (const char c : std::string_view(form).substr(0, longest_form)) {
            starts_.insert(hash = word_hash_step(hash, to_lower(c)));
        }
        values_.add(hash, type);
        first_bytes_.at(static_cast<unsigned char>(to_lower(form[0]))) = true;
    }

    void mark_from(Scan& scan, int first) const {
        std::uint64_t hash = word_hash_seed;
        std::size_t length = 0;
        bool is_broken = false;
        for (int at = first; at - first < most_tokens && scan.holds(at); ++at) {
            is_broken = is_broken || (at > first && (!scan.touches(at) || scan.is_one_of(at, "./,:")));
            if (scan[at].is_symbol()) {
                continue;
            }
            hash = hash_of_more(hash, scan.text(at));
            length += scan[at].size();
            if (!starts_.contains(hash)) {
                break;
            }
            const auto* type = values_.find(hash);
            if (type != nullptr && (length > distinctive_length ||
                                    (length == distinctive_length && (!is_broken || scan[first].is_word())) ||
                                    (!is_broken && is_used_as_id(scan, first, at + 1, length)))) {
                scan.mark(first, at + 1, *type, Reason::from_record);
            }
        }
    }

    WordSet values_;
    /// Every start of a value, so that a match is given up at its first wrong token.
    std::unordered_set<std::uint64_t> starts_;
    std::array<bool, 256> first_bytes_{};
    std::vector<Token> tokens_; ///< Kept for its memory
};

/// Adds the words of one of the record's values that could tell whose it is. `tokens` are those of `value`.
void add_known_words(WordSet& words, const Vocabulary& vocabulary, Kind kind, const std::string& value,
                     const std::vector<Token>& tokens) {
    std::uint64_t joined = word_hash_seed;
    for (const Token& token : tokens) {
        const format::Word* entry = vocabulary.word(token.hash);
        const std::uint32_t flags = entry != nullptr ? entry->flags : 0;
        const bool is_word = (flags & (word_english | word_medical | word_abbreviation | word_rare)) != 0;
        if (!token.is_word() || token.size() < 2 ||
            (token.size() <= 3 && &token == tokens.data() && tokens.size() > 2 &&
             tokens[1].symbol == '.')) { // An initial or a title
            continue;
        }
        if (kind == Kind::name) {
            words.add(token.hash, IdentifierType::name);
            words.add(joined = hash_of_more(joined, fold_word(token.in(value))), IdentifierType::name);
        } else if (const auto place = vocabulary.place(phrase_step(0, token.hash));
                   kind == Kind::address && token.size() > 2 && place <= PlaceKind::city &&
                   (!is_word || place == PlaceKind::city)) {
            words.add(token.hash, IdentifierType::location);
        } else if (kind == Kind::id && !is_word && token.size() > 3 &&
                   (tokens.size() == 1 || (flags & (word_first_name | word_surname)) != 0 ||
                    std::ranges::none_of(value, is_digit))) {
            words.add(token.hash, IdentifierType::id);
        }
    }
}

/// Whether this use of a word that is someone's name is just the word.
bool is_ordinary_use(const Scan& scan, int at, bool is_from_record) {
    const bool is_beside_name =
        scan.is_marked(at - 1, IdentifierType::name) || scan.is_marked(at + 1, IdentifierType::name);
    if (scan.is(scan.skip_back(at - 1, "."), cue::title) ||
        (scan.is(at + 1, cue::person_verb) && !scan.is(at + 1, cue::stop) && !scan.is(at, cue::stop | cue::plain))) {
        return false;
    }
    if (scan.is(at, cue::stop | cue::unit)) {
        return scan.is_titled(at) ? scan[at].size() <= 2 && scan.starts_sentence(at) && !is_beside_name
                                  : !is_from_record || !is_beside_name;
    }
    if (scan.term_size(at) > 1 || (scan.is(at + 1, cue::eponym_noun) && scan.term_size(at) > 0)) {
        return !is_beside_name;
    }
    if (is_from_record) {
        return false;
    }
    if (scan.term_size(at) > 0 && scan.is(at - 1, cue::article)) {
        return true;
    }
    const bool is_word = scan.has(at, word_english | word_abbreviation) && likeness(scan, at) < Likeness::listed;
    return is_word && !scan.is_titled(at) && !(scan[at].is_capitalised() && scan.is_one_of(at + 1, ":")) &&
           !(scan.is_caseless(at) && !scan.is(at, cue::plain));
}

void mark_word(Scan& scan, int at, IdentifierType type, Reason reason) {
    if (type != IdentifierType::name) {
        scan.mark(at, at + 1, type, reason);
        return;
    }
    // The parts next to it may be a middle or a married name.
    const bool has_part_before = scan.follows(at) && scan.is_titled(at) && scan.is_titled(at - 1) &&
                                 likeness(scan, at - 1) >= Likeness::unlisted;
    const bool is_written_as_name = scan[at].is_capitalised() || scan.is_caseless(at) || scan.touches(at + 1);
    scan.mark(has_part_before ? at - 1 : at, is_written_as_name ? read_name(scan, at, false).end : at + 1, type,
              reason);
}

/// Whether a marked token tells enough by itself for its other mentions to be marked.
bool is_worth_seeking(const Scan& scan, int at, IdentifierType type) {
    using enum IdentifierType;
    if (type == name) {
        return scan[at].is_word() && !scan.is_letter(at) && !scan.is(at, cue::name_suffix) &&
               !(scan.is(at, cue::particle) && scan.is_marked(at + 1, name));
    }
    if (type == facility || type == location) {
        return likeness(scan, at) >= Likeness::unlisted && read_place(scan, at).kind <= PlaceKind::city &&
               !scan.is(at, cue::facility | cue::weak_facility);
    }
    return type != date && scan.digits(at) >= 5;
}

} // namespace

void mark_known_numbers(Scan& scan, const Note& note) {
    KnownNumbers numbers;
    for_each_known(note, [&](Kind kind, const std::string& value) { numbers.add(kind, value); });
    numbers.mark(scan);
}

void mark_known_words(Scan& scan, const Note& note) {
    WordSet words;
    std::vector<Token> tokens;
    for_each_known(note, [&](Kind kind, const std::string& value) {
        tokenize(value, tokens);
        add_known_words(words, scan.vocabulary(), kind, value, tokens);
    });
    for (int at = 0; at < scan.size() && !words.empty(); ++at) {
        const auto* type = words.find(scan[at].hash);
        if (type != nullptr && scan.is_marked(at, *type)) {
            scan.mark(at, at + 1, *type, Reason::from_record);
        }
        if (type == nullptr || !scan.is_free(at) || scan.is(at, cue::title)) {
            continue;
        }
        const bool is_beside_part =
            (words.find(scan[scan.skip(at + 1, ",-")].hash) != nullptr && scan.follows(at + 1)) ||
            (scan.touches(at + 1) && scan[at + 1].is_number() && scan.is_titled(at));
        if (is_beside_part || !is_ordinary_use(scan, at, *type != IdentifierType::location)) {
            mark_word(scan, at, *type, Reason::from_record);
        }
    }
}

void mark_repeats(Scan& scan) {
    WordSet words;
    for (const int at : scan.marked()) {
        const auto type = scan.mark_at(at).type;
        if (is_worth_seeking(scan, at, type)) {
            words.add(scan[at].hash, type);
            if (type == IdentifierType::name && scan[at].size() > 2) { // A possessive, typed without its apostrophe
                words.add(word_hash_step(scan[at].hash, 's'), type);
            }
        }
    }
    for (int at = 0; at < scan.size() && !words.empty(); ++at) {
        const auto* type = words.find(scan[at].hash);
        if (type != nullptr && scan.is_free(at) && !is_ordinary_use(scan, at, false)) {
            mark_word(scan, at, *type, Reason::repeated);
        }
    }
}

} // namespace fcm
