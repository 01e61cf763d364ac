#include "core/annotation/languages/japanese/finders.h"

namespace fcm::japanese {
namespace {

constexpr int longest_name = 40;
constexpr std::u32string_view particles = U"のはがをにでとへも";

class PlaceFinder {
public:
    PlaceFinder(Marks& marks, const Text& text) : marks_(marks), text_(text) {}

    void mark_addresses() {
        for (int at = 0; at < text_.size(); ++at) {
            if (!marks_.is_free(text_[at].first) || !is_japanese(text_[at].script)) {
                continue;
            }
            const int value = value_after(text_, at);
            if (text_.is(at, word_cue::address_label) && value > at + 1 && text_[value].gap != Gap::paragraph &&
                text_.is_noun(value) &&
                (!text_[value].has(pack::everyday) || text_[value].has(pack::place | pack::region) ||
                 text_[value].size() == 1)) {
                mark_from(text_[value].first, end_of_field(text_[value].first));
            } else if (marks_.type_at(text_[at - 1].end - 1) == IdentifierType::zip && text_.is_noun(at) &&
                       !text_.is(at, word_cue::any_label | word_cue::address_label)) {
                mark_from(text_[at].first, end_of_field(text_[at].first));
            } else if (const int first = start_of_town(at); first <= at) {
                mark_town(first, at);
            } else if (text_.written(at) == "丁目") {
                mark_town(start_of_run(at - 2), at - 2);
            }
        }
    }

    void mark_facilities() {
        for (int at = 0; at < text_.size(); ++at) {
            if (text_.is(at, word_cue::facility_label)) {
                mark_labelled_facility(at);
            }
        }
        // From the end, so that 東京大学 does not cut 東京大学附属病院 short.
        for (int at = text_.size() - 1; at >= 0; --at) {
            if ((text_.is(at, word_cue::facility) || is_coined_facility(at)) && marks_.is_free(text_[at].first)) {
                mark_facility(at);
            } else if (text_.is(at, word_cue::weak_facility) && text_.touches(at)) {
                mark_practice(at);
            }
        }
    }

    void mark_towns() {
        for (int at = 0; at < text_.size(); ++at) {
            const Word& word = text_[at];
            const bool is_home = text_.is(at + 1, word_cue::residence) ||
                                 (text_.is_one_of(at + 1, U"にで") && text_.is(at + 2, word_cue::residence));
            const bool stands_alone =
                !continues_run(at) && (!continues_run(at + 1) ||
                                       (text_[at + 1].size() == 1 && !text_[at + 1].has(pack::any_part | pack::term)));
            const bool is_listed =
                word.has(pack::place) && !word.has(pack::region | pack::plain | pack::term | pack::any_part) &&
                word.size() > 1 && word.script != Script::hiragana && text_.script(word.first - 1) != Script::digit;
            if ((is_listed && (is_home || (stands_alone && !word.has(pack::everyday)))) ||
                (is_home && is_japanese(word.script) && !word.has(pack::everyday | pack::region | pack::cue))) {
                marks_.mark(word.first, word.end, IdentifierType::location, Reason::place_list);
            }
        }
    }

private:
    /// A run of katakana is one word: キッズクリニック.
    [[nodiscard]] bool is_coined_facility(int at) const {
        const Word& word = text_[at];
        if (word.script != Script::katakana || word.has(pack::term | pack::plain | pack::everyday | pack::cue)) {
            return false;
        }
        return std::ranges::any_of(std::views::iota(4, std::clamp(word.size() - 1, 4, 8)), [&](int size) {
            const auto ending = std::ranges::fold_left(
                text_.letters_from(word.end - size).substr(0, size), pack::seed_of(pack::Space::japanese),
                [](std::uint64_t key, char32_t c) { return phrase_step(key, c); });
            return (text_.lexicon().sense(text_.lexicon().find(ending)).cues & word_cue::facility) != 0;
        });
    }
    [[nodiscard]] bool continues_run(int at) const {
        return text_.touches(at) && text_.is_noun(at) && text_.is_noun(at - 1);
    }
    [[nodiscard]] int start_of_run(int at) const {
        for (const int limit = at - 8; at > limit && continues_run(at) && marks_.is_free(text_[at - 1].first);) {
            --at;
        }
        return at;
    }

    /// The first word of a town whose name ends with this one, as in 横浜 市. Else a later one.
    [[nodiscard]] int start_of_town(int at) const {
        const Word& word = text_[at];
        const Word& name = text_[at - 1];
        if (word.has(pack::place) && !word.has(pack::everyday | pack::any_name | pack::term) && word.size() > 2 &&
            std::u32string_view(U"市区町村郡").contains(text_.letter(word.end - 1))) {
            return at;
        }
        if (!text_.is(at, word_cue::district) || !text_.touches(at) || !is_japanese(name.script) ||
            (name.has(pack::term) && !name.has(pack::place))) {
            return at + 1;
        }
        if (name.script == Script::hiragana) {
            return start_of_kana_town(at);
        }
        if (name.has(pack::place | pack::any_name | pack::region) || text_[at - 2].has(pack::region) ||
            text_.is(at - 2, word_cue::district)) {
            return at - 1;
        }
        return text_.is_noun(at - 1) && !name.has(pack::plain | pack::cue | pack::any_part) &&
                       (name.size() == 1 || !name.has(pack::everyday)) && text_.is_noun(at - 2) && text_.touches(at - 1)
                   ? std::max(start_of_run(at - 1), at - 3)
                   : at + 1;
    }

    /// The same for a name in hiragana: さいたま市.
    [[nodiscard]] int start_of_kana_town(int at) const {
        int run = at;
        while (at - run < 5 && text_[run - 1].script == Script::hiragana && text_.touches(run)) {
            --run;
        }
        if (text_[run - 1].has(pack::region)) {
            return run;
        }
        if (text_[at - 1].has(pack::place)) {
            return at - 1;
        }
        const int first = text_.word_at(start_of_kana(text_[at].first));
        return first < at ? first : at + 1;
    }

    /// The hiragana of ハイツあおば101号室.
    [[nodiscard]] bool names_building(int at) const {
        int end = at;
        while (end - at < 6 && text_.script(end) == Script::hiragana) {
            ++end;
        }
        return text_.script(end) == Script::digit && text_.letter(text_[text_.word_at(end)].end) == U'号';
    }

    /// Whether the letter can be in a street address, where の and が join the parts of a name.
    [[nodiscard]] bool is_in_address(int at) const {
        const Script script = text_.script(at);
        if (script == Script::hiragana) {
            const Word& word = text_[text_.word_at(at)];
            const bool joins = (text_.letter(at) == U'の' || text_.letter(at) == U'が') &&
                               (text_.script(at + 1) == Script::digit ||
                                std::u32string_view(U"丘森台里杜原浜").contains(text_.letter(at + 1)));
            return joins || names_building(at) || word.has(pack::place) ||
                   (word.size() > 2 && !word.has(pack::grammar | pack::verb));
        }
        return script >= Script::digit || (text_.letter(at) == U'-' && text_.script(at + 1) >= Script::digit);
    }

    [[nodiscard]] int end_of_letters(int first) const {
        int end = first;
        while (end - first < longest_name && marks_.is_free(end) && is_in_address(end) &&
               (!text_.is(text_.word_at(end), word_cue::residence | word_cue::any_label | word_cue::name_label) ||
                text_.letter(end) == U'団')) {
            ++end;
        }
        return end;
    }

    [[nodiscard]] bool has_digit(int first, int end) const {
        return std::ranges::any_of(std::views::iota(first, end), [&](int at) {
            return text_.script(at) == Script::digit || text_.letters_from(at).starts_with(U"丁目") ||
                   text_.letters_from(at).starts_with(U"番地");
        });
    }

    /// With a building and its flat after a space.
    [[nodiscard]] int end_of_field(int first) const {
        int end = end_of_letters(first);
        for (int more = 0; more < 3 && text_.letter(end) == U' '; ++more) {
            const int next = end_of_letters(end + 1);
            if (text_.letter(next) == U':' || (!has_digit(end + 1, next) && text_.script(end + 1) != Script::katakana &&
                                               !text_[text_.word_at(end + 1)].has(pack::place))) {
                break;
            }
            end = std::max(end, next == end + 1 ? end : next);
        }
        return end;
    }

    /// A prefecture alone identifies nobody.
    void mark_from(int first, int end) {
        const Word& word = text_[text_.word_at(first)];
        if (!word.has(pack::region) || word.end < end) {
            marks_.mark(first, end, IdentifierType::address, Reason::address);
        }
    }

    void mark_town(int first, int last) {
        first -= text_[first - 1].has(pack::region) && text_.touches(first) ? 1 : 0;
        int end = last + 1;
        while (end - last < 8 && text_.touches(end) &&
               (text_.is(end, word_cue::district) || (text_.is(end + 1, word_cue::district) && text_.is_noun(end)) ||
                (text_[end].has(pack::place) && !text_[end].has(pack::plain | pack::cue) && text_[end].size() > 1))) {
            ++end;
        }
        // 横浜市立病院 is left for the rules on facilities.
        const int rest = end_of_letters(text_[end - 1].end);
        const auto after = std::views::iota(end, text_.word_at(rest));
        const bool is_street = has_digit(text_[end - 1].end, rest) &&
                               std::ranges::none_of(after, [&](int i) { return text_[i].has(pack::term); });
        if (is_street) {
            marks_.mark(text_[first].first, end_of_field(text_[end - 1].end), IdentifierType::address, Reason::address);
        } else if (std::ranges::none_of(after, [&](int i) { return text_.is(i, word_cue::facility); })) {
            marks_.mark(text_[first].first, text_[end - 1].end, IdentifierType::location, Reason::place_list);
        }
    }

    [[nodiscard]] bool is_generic(int at) const {
        const Word& word = text_[at];
        return text_.is(at, word_cue::generic | word_cue::facility | word_cue::relative | word_cue::person_noun |
                                word_cue::role) ||
               word.has(pack::term | pack::plain | pack::adverb) ||
               (word.has(pack::any_part) && !word.has(pack::place | pack::any_name)) ||
               (word.script == Script::latin && word.size() == 1);
    }

    /// The hiragana of こばやし内科, before the letter. Returns its start, or `end`.
    [[nodiscard]] int start_of_kana(int end) const {
        int first = end;
        while (end - first < 10 && text_.script(first - 1) == Script::hiragana && marks_.is_free(first - 1)) {
            --first;
        }
        const Word& town = text_[text_.word_at(first - 1)];
        if (end - first > 1 && end - first < 5 && town.end == first && town.size() > 1 &&
            town.has(pack::place | pack::region) && text_.is(text_.word_at(end), word_cue::facility) &&
            !std::u32string_view(U"のはがをにでとへもかよまだな").contains(text_.letter(first))) { // 横浜あおば病院
            return town.first;
        }
        const int last = text_.word_at(end - 1);
        if (first == end || text_[last].has(pack::plain) || text_.is(last, word_cue::generic) ||
            text_[last].first < first ||
            ((std::u32string_view(U"のはがをにでとへもたるなて").contains(text_.letter(end - 1)) ||
              (text_.letter(end - 1) == U'ら' && std::u32string_view(U"かたが").contains(text_.letter(end - 2)))) &&
             (!text_[last].has(pack::noun | pack::place) || text_[last].size() < 3))) {
            return end;
        }
        if (text_.script(first - 1) >= Script::digit) { // It starts with grammar.
            int word = last;
            while (text_[word - 1].first >= first &&
                   !(text_[word - 1].has(pack::grammar) &&
                     (text_[word - 1].size() > 1 || text_.is_one_of(word - 1, particles)))) {
                --word;
            }
            first = text_[word].first;
        }
        return end - first > 1 || text_.script(end) == Script::hiragana ? first : end;
    }

    /// The name after 特別養護老人ホーム or 株式会社. Returns its end, or `first`.
    [[nodiscard]] int end_of_name_after(int first) const {
        const int word = text_.word_at(first);
        if (text_.letter(first) == U'「') {
            const auto size = text_.letters_from(first).substr(0, longest_name).find(U'」');
            return size == std::u32string_view::npos ? first : first + static_cast<int>(size);
        }
        // Hiragana that fills the rest of its field
        int kana = first;
        while (kana - first < 8 && text_.script(kana) == Script::hiragana) {
            ++kana;
        }
        if (kana - first > 2 && text_.script(kana) == Script::space && !particles.contains(text_.letter(first)) &&
            !text_[word].has(pack::plain) && !(text_[word].has(pack::grammar) && text_[word].size() > 1)) {
            return kana;
        }
        const bool starts_with_grammar =
            text_.script(first) == Script::hiragana &&
            (particles.contains(text_.letter(first)) || (text_[word].has(pack::grammar) && text_[word].size() > 1)) &&
            text_[word].size() < 3;
        if (!is_japanese(text_.script(first)) || starts_with_grammar || is_generic(word) ||
            text_[word].has(pack::cue) ||
            (text_[word].script == Script::kanji && text_[word].has(pack::everyday) &&
             !text_[word].has(pack::place | pack::any_name) && (text_[word].size() > 1 || !continues_run(word + 1))) ||
            (text_[word].has(pack::verb | pack::grammar) && !text_[word].has(pack::noun) && text_[word].size() > 1)) {
            return first;
        }
        int end = word + 1;
        while (end - word < 6 && text_.touches(end) && is_japanese(text_[end].script) && !text_[end].has(pack::plain) &&
               (!text_.is_one_of(end, particles) || is_in_address(text_[end].first)) &&
               !(text_[end].has(pack::grammar) && text_[end].size() > 1)) {
            ++end;
        }
        return text_[end - 1].end;
    }

    void mark_labelled_facility(int label) {
        const int first = value_after(text_, label);
        int end = first;
        while (end - first < 24 && text_[end].gap <= Gap::space &&
               (text_[end].script >= Script::digit || text_.is_one_of(end, U"・-")) &&
               !text_.is_one_of(end + 1, U":") && marks_.is_free(text_[end].first)) {
            ++end;
        }
        // What follows the last 病院 is a department, or a sentence.
        int last = end - 1;
        while (last >= first && !text_.is(last, word_cue::facility)) {
            --last;
        }
        end = last > first ? last + 1 : end;
        const auto words = std::views::iota(first, end);
        const bool is_field =
            std::ranges::any_of(std::views::iota(label + 1, first), [&](int i) { return text_.is_one_of(i, U":】"); });
        if (is_field && !std::ranges::all_of(
                            words, [&](int i) { return is_generic(i) || text_[i].has(pack::grammar | pack::cue); })) {
            marks_.mark(text_[first].first, text_[end - 1].end, IdentifierType::facility, Reason::field_label);
        }
    }

    void mark_practice(int department) {
        const Word& name = text_[department - 1];
        const int first = name.has(pack::any_name | pack::place) && !name.has(pack::everyday) && name.size() > 1
                              ? name.first
                              : start_of_kana(text_[department].first);
        if (first < name.end && marks_.is_free(first)) {
            marks_.mark(first, text_[department].end, IdentifierType::facility, Reason::facility);
        }
    }

    /// Whether the word goes on a facility's name that is read from its end.
    [[nodiscard]] bool is_in_name(int at) const {
        const Word& word = text_[at];
        if (word.script != Script::hiragana) {
            return text_.is_noun(at) || (text_.is_one_of(at, U"・") && is_japanese(text_[at - 1].script) &&
                                         !text_.is(at - 1, word_cue::facility));
        }
        // 虎の門, 県立こども, あぶくま
        const bool joins_letters = text_.is_one_of(at, U"のが") && text_[at - 1].size() == 1 &&
                                   text_[at - 1].script == Script::kanji && text_[at + 1].size() == 1 &&
                                   !text_[at - 1].has(pack::cue);
        // こころの診療所
        const bool follows_kana = text_.is_one_of(at, U"の") && text_[at - 1].script == Script::hiragana &&
                                  text_[at - 1].has(pack::noun) && text_[at - 1].size() > 1 && !is_generic(at - 1) &&
                                  !text_[at - 1].has(pack::grammar);
        return joins_letters || follows_kana ||
               (word.size() > 1 && word.has(pack::noun | pack::place | pack::term) && !word.has(pack::grammar)) ||
               (word.size() == 1 && is_in_address(word.first) && is_japanese(text_[at - 1].script));
    }

    [[nodiscard]] int start_of_facility(int last) const {
        int first = last;
        while (last - first < 12 && marks_.is_free(text_[first - 1].first) && text_.touches(first) &&
               is_in_name(first - 1)) {
            --first;
        }
        // 同日 and 当院 may touch it, and are no part of it.
        while (first < last &&
               ((text_[first].has(pack::adverb | pack::counter) && !text_[first].has(pack::place | pack::any_name)) ||
                text_.is(first, word_cue::relative | word_cue::person_noun))) {
            ++first;
        }
        return first;
    }

    /// With the body that runs the facility. Takes and returns a letter.
    [[nodiscard]] int with_owner(int begin) const {
        // 医療法人社団清和会 北摂みどり病院
        if (const int other = text_.word_at(begin) - 1;
            text_[other + 1].gap == Gap::space &&
            (text_.is_one_of(other, U"会") || text_.is(other, word_cue::facility))) {
            begin = text_[start_of_run(other)].first;
        }
        const bool is_public = text_.script(begin) == Script::hiragana && text_.script(begin - 1) == Script::kanji &&
                               text_.letter(begin - 1) == U'立';
        return is_public ? begin - 2 : begin;
    }

    void mark_facility(int last) {
        const int first = start_of_facility(last);
        const int kana = start_of_kana(text_[first].first);
        const bool is_named =
            kana < text_[first].first || is_coined_facility(last) ||
            (text_[last].has(pack::proper) && !text_[last].has(pack::everyday) && text_[last].size() > 4) ||
            std::ranges::any_of(
                std::views::iota(first, last), [&](int i) { return !is_generic(i) || text_[i].has(pack::region); });
        const int begin = with_owner(kana);
        const bool may_lead = text_[last].size() > 2 && (!is_named || text_.is(last, word_cue::generic));
        const int after = text_.letter(text_[last].end) == U' ' && text_[last].size() > 3 && may_lead
                              ? text_[last].end + 1
                              : text_[last].end;
        const int end = may_lead ? end_of_name_after(after) : after;
        if (end > after) {
            const bool is_quoted = text_.letter(end) == U'」' && text_.letter(after) == U'「';
            marks_.mark(begin, is_quoted ? end + 1 : end, IdentifierType::facility, Reason::facility);
        } else if (is_named) {
            marks_.mark(begin, text_[last].end, IdentifierType::facility, Reason::facility);
        }
    }

    Marks& marks_;
    const Text& text_;
};

} // namespace

void mark_addresses(Marks& marks, const Text& text) { PlaceFinder(marks, text).mark_addresses(); }

void mark_facilities(Marks& marks, const Text& text) { PlaceFinder(marks, text).mark_facilities(); }

void mark_towns(Marks& marks, const Text& text) { PlaceFinder(marks, text).mark_towns(); }

} // namespace fcm::japanese
