#include "core/annotation/languages/japanese/name_words.h"

namespace fcm::japanese {
namespace {

constexpr int longest_part = 12;
constexpr std::u32string_view particles = U"のはがをにでとへもや";

class NameFinder : NameWords {
public:
    NameFinder(Marks& marks, const Text& text) : NameWords(marks, text) {}

    void mark_labelled() {
        for (int at = 0; at < text_.size(); ++at) {
            if (text_.is(at, word_cue::name_label | word_cue::title | word_cue::role | word_cue::relative |
                                 word_cue::person_noun)) {
                mark_field(at);
            }
        }
    }

    void mark_others() {
        for (int at = 0; at < text_.size(); ++at) {
            if (text_.is(at, word_cue::honorific | word_cue::weak_honorific | word_cue::role | word_cue::title)) {
                mark_before_honorific(at);
            }
        }
        for (int at = 0; at < text_.size(); ++at) {
            if (is_japanese(text_[at].script) && marks_.is_free(text_[at].first)) {
                mark_listed(at);
            }
        }
        for (int at = 0; at < text_.size(); ++at) {
            at = is_odd(at) ? mark_if_unknown(at) - 1 : at;
        }
    }

private:
    [[nodiscard]] bool is_letters(int at) const {
        const Script script = text_[at].script;
        return (script == Script::kanji || script == Script::katakana) && marks_.is_free(text_[at].first) &&
               !is_clinical(at) &&
               (text_.script(text_[at].end - 1) != Script::hiragana || text_[at].has(pack::any_name));
    }
    [[nodiscard]] bool continues_run(int at) const {
        return text_.touches(at) && text_.is_noun(at) && text_.is_noun(at - 1) && text_[at - 1].script != Script::latin;
    }
    /// Whether no list has it as a longer everyday word.
    [[nodiscard]] bool may_be_part(int at) const {
        return is_letters(at) && (is_listed(at) || text_[at].size() == 1 || !text_[at].has(pack::everyday));
    }

    /// Kanji that are no word of the language by themselves: a name, a place, or a letter that is left over.
    [[nodiscard]] bool is_odd(int at) const {
        const Word& word = text_[at];
        return word.script == Script::kanji && is_letters(at) &&
               !word.has(pack::term | pack::head | pack::medical | pack::change) &&
               (word.size() == 1 ? !word.has(pack::cue | pack::plain | pack::counter | pack::grammar) || is_listed(at)
                                 : !word.has(pack::everyday | pack::cue));
    }

    /// Such kanji are taken for a name if nothing medical touches them, and something else speaks for it. Returns their
    /// end.
    int mark_if_unknown(int first) {
        int end = first + 1;
        while (end - first < 6 && text_.touches(end) && is_odd(end)) {
            ++end;
        }
        const auto words = std::views::iota(first, end);
        const auto is_medical = [&](int i) {
            return text_[i].has(pack::term | pack::any_part) ||
                   text_.is(i, word_cue::qualifies | word_cue::side | word_cue::eponym_noun);
        };
        const bool touches_medical =
            (text_.touches(first) && (is_medical(first - 1) || text_[first - 1].script == Script::digit)) ||
            (text_.touches(end) && is_medical(end));
        const bool is_verb_stem = text_.touches(end) && text_[end].script == Script::hiragana &&
                                  !particles.contains(text_.letter(text_[end].first)) &&
                                  !text_[end].has(pack::grammar | pack::cue);
        const int before = text_.is_one_of(first - 1, U"の、") ? first - 2 : first - 1;
        const bool is_introduced = text_.is(before, word_cue::role | word_cue::relative | word_cue::name_label) ||
                                   marks_.type_at(text_[before].end - 1) == IdentifierType::name;
        const bool is_listed_name =
            std::ranges::any_of(words,
                                [&](int i) {
                                    return text_[i].has(pack::any_name | pack::place) &&
                                           !text_[i].has(pack::everyday) && text_[i].size() > 1;
                                }) ||
            (is_listed(first, pack::surname) && is_listed(end - 1, pack::first_name) && end > first + 1);
        if (text_[end - 1].end - text_[first].first > 1 && !touches_medical && !is_verb_stem &&
            (is_introduced || is_listed_name)) {
            const bool is_place = text_[first].has(pack::place) && !is_listed(first) && !is_introduced;
            mark(text_[first].first, is_place ? 0 : text_[end - 1].end, Reason::unknown_name);
            marks_.mark(text_[first].first, text_[end - 1].end, IdentifierType::location, Reason::unknown_name);
        }
        return end;
    }

    /// The surname before a given name and a space, whatever word it is. Returns a letter.
    [[nodiscard]] int with_surname(int first) const {
        const int word = text_.word_at(first);
        if (text_[word].gap != Gap::space || text_[word].first - text_[word - 1].end > 1 ||
            (is_listed(word, pack::surname) && !is_listed(word, pack::first_name) && text_[word].size() > 1)) {
            return first;
        }
        int start = word;
        while (text_[start - 1].script == Script::kanji && (start == word || text_.touches(start)) &&
               marks_.is_free(text_[start - 1].first) && !text_.is(start - 1, around_names)) {
            --start;
        }
        const bool is_announced =
            text_.is(start - 1, word_cue::name_label) || text_.is(start - 2, word_cue::name_label);
        const bool is_plausible = std::ranges::none_of(
            std::views::iota(start, word), [&](int i) { return is_clinical(i) || text_.is_one_of(i, U"科部室"); });
        return start < word && text_[word - 1].end - text_[start].first <= 4 && (is_plausible || is_announced)
                   ? text_[start].first
                   : first;
    }

    /// The end of a given name in hiragana at a letter, or that letter.
    [[nodiscard]] int end_of_reading(int first, std::uint32_t kind) const {
        int end = first;
        for (int at = first; at - first < 6 && text_.script(at) == Script::hiragana; ++at) {
            const int next = text_.word_at(at + 1);
            const bool is_closed = text_.script(at + 1) != Script::hiragana ||
                                   particles.contains(text_.letter(at + 1)) ||
                                   (text_[next].first == at + 1 && text_.is(next, word_cue::honorific));
            end = at > first && is_closed && is_reading(first, at + 1, kind) ? at + 1 : end;
        }
        return end;
    }

    /// Everything up to a mark, a space or an honorific. Returns a letter.
    [[nodiscard]] int end_of_part(int word) const {
        const int first = text_[word].first;
        int at = word;
        while (text_[at].end - first <= longest_part && (at == word || text_.touches(at)) &&
               is_japanese(text_[at].script) && marks_.is_free(text_[at].first) &&
               !(at > word && text_.is(at, around_names) &&
                 (text_[at].size() > 1 || !is_japanese(text_[at + 1].script) || !text_.touches(at + 1) ||
                  text_.is(at, word_cue::honorific)))) {
            ++at;
        }
        if (at == word) {
            return first;
        }
        // In a sentence, the name ends where the grammar begins.
        int kana = word;
        while (kana < at && is_letters(kana)) {
            ++kana;
        }
        const bool is_sentence =
            kana > word && kana < at &&
            (text_[at - 1].end - text_[kana].first > 4 ||
             (text_[kana].has(pack::grammar | pack::plain | pack::term) && text_[kana].size() + (at - kana) > 1));
        return is_sentence ? std::max(text_[kana - 1].end, end_of_reading(text_[kana].first, pack::first_name))
                           : text_[at - 1].end;
    }

    /// With its reading or its spelling in brackets.
    void mark(int first, int end, Reason reason) {
        if (end <= first) {
            return;
        }
        int word = text_.word_at(end);
        // A suffix is part of the word, and ちゃん or くん tells of the person.
        const bool has_suffix = text_.is(word, word_cue::honorific | word_cue::weak_honorific);
        first = reason == Reason::field_label ||
                        (text_[text_.word_at(first)].end < end && text_[text_.word_at(end - 1)].gap == Gap::space)
                    ? first
                    : with_surname(first);
        marks_.mark(first,
                    has_suffix && text_.touches(word) && text_.is(word, word_cue::particle) ? text_[word].end : end,
                    IdentifierType::name, reason);
        word += has_suffix ? 1 : 0;
        if (text_[word].gap == Gap::space && text_[word].script == Script::katakana &&
            !text_[word].has(pack::everyday | pack::term | pack::cue) && text_.script(end - 1) == Script::kanji) {
            mark_whole(word, reason);
        }
        if (!text_.is_one_of(word, U"(") || text_[word].gap > Gap::space) {
            return;
        }
        const int open = text_[word].end;
        int close = open;
        while (
            close - open < 3 * longest_part && text_.script(close) != Script::kanji &&
            text_.script(close) != Script::digit &&
            (text_.script(close) >= Script::latin || std::u32string_view(U" ・,.-=").contains(text_.letter(close)))) {
            ++close;
        }
        const auto words = std::views::iota(word + 1, text_.word_at(close));
        const bool is_other = std::ranges::all_of(
            words, [&](int i) { return is_clinical(i) || (text_[i].script == Script::latin && text_[i].size() < 4); });
        if (std::u32string_view(U")、/").contains(text_.letter(close)) && !is_other) {
            marks_.mark(open, close, IdentifierType::name, reason);
        }
    }

    /// Up to three parts, with a space or a dot between them.
    void mark_whole(int word, Reason reason) {
        int end = end_of_part(word);
        for (int parts = 1;
             parts < 3 && end > text_[word].first && std::u32string_view(U" ・=").contains(text_.letter(end));
             ++parts) {
            const int next = text_.word_at(end + 1);
            const int next_end = end_of_part(next);
            const bool is_foreign = text_.script(end - 1) == Script::katakana && text_[next].script == Script::katakana;
            const bool is_given =
                parts == 1 && (is_listed(next) || (next_end - text_[next].first <= 4 && end - text_[word].first <= 5 &&
                                                   (!text_[next].has(pack::grammar | pack::verb) ||
                                                    text_[next].script == Script::hiragana)));
            if (text_[next].first > end + 2 || text_[next].gap > Gap::space || is_clinical(next) ||
                text_.letter(next_end) == U':' || !(is_foreign || is_given) || next_end == text_[next].first) {
                break;
            }
            end = next_end;
        }
        mark(text_[word].first, end, reason);
    }

    /// A name in hiragana that fills its field. False if it is a sentence.
    bool mark_reading(int first) {
        int end = first;
        while (end - first < 2 * longest_part &&
               (text_.script(end) == Script::hiragana ||
                (text_.letter(end) == U' ' && text_.script(end + 1) == Script::hiragana))) {
            ++end;
        }
        const bool is_name = text_.script(end) <= Script::space && end - first > 2;
        mark(first, is_name ? end : first, Reason::field_label);
        return is_name;
    }

    /// The name in a field may follow a department and a title.
    [[nodiscard]] int past_department(int value) const {
        for (const int limit = value + 6;
             value < limit && text_[value].gap < Gap::line &&
             (text_.is(value, word_cue::title | word_cue::role) || text_.is_one_of(value, U".") ||
              (text_.letter(text_[value].end - 1) == U'科' && !is_listed(value)) ||
              text_.is_one_of(value + 1, U"科"));) {
            ++value;
        }
        return value;
    }

    /// Whether the word after a label is a listed name, and is not used here as an everyday word.
    [[nodiscard]] bool is_shown_by_lists(int label, int value) const {
        const Word& word = text_[value];
        return is_listed(value) && !word.has(pack::term) &&
               (!word.has(pack::everyday) ||
                ((!text_.is(label, word_cue::relative | word_cue::person_noun) ||
                  (word.size() == 1 && !continues_run(value + 1))) &&
                 !word.has(pack::plain | pack::verb | pack::any_part | pack::cue)) ||
                is_listed(value + 1)) &&
               (!continues_run(value + 1) || may_be_part(value + 1) || text_.is(value + 1, around_names) ||
                word.size() > 1);
    }

    /// Katakana that no list has, after a role or a relative.
    [[nodiscard]] bool is_stranger(int label, int value) const {
        const Word& word = text_[value];
        return text_.is(label, word_cue::role | word_cue::relative) && word.script == Script::katakana &&
               !word.meaning.is_known() && (!text_.is_one_of(value - 1, U"の") || text_.is(label, word_cue::role));
    }

    void mark_field(int label) {
        int value = value_after(text_, label);
        const bool is_field = std::ranges::any_of(std::views::iota(label + 1, value),
                                                  [&](int i) { return text_.is_one_of(i, U":】]|"); });
        if (is_field) {
            value = past_department(value);
        } else if (text_.is_one_of(value, U"の(・") && text_[value].gap < Gap::line) {
            ++value;
        }
        const Word& word = text_[value];
        if (word.gap > Gap::space || !is_japanese(word.script)) {
            return;
        }
        if (text_.is(label, word_cue::name_label) && word.script == Script::hiragana &&
            (is_field || word.gap == Gap::space) && mark_reading(word.first)) {
            return;
        }
        if (is_clinical(value) || text_.sense(value).context.is_set) {
            return;
        }
        const bool is_announced = (text_.is(label, word_cue::name_label) && (is_field || word.gap == Gap::space)) ||
                                  text_.is(label, word_cue::title);
        const bool is_signed = text_.is(label, word_cue::role) && (is_field || word.gap == Gap::space) &&
                               may_be_part(value) && text_.script(end_of_part(value)) == Script::space;
        if ((is_announced && !(word.script == Script::hiragana && word.has(pack::grammar) && !is_field)) ||
            is_shown_by_lists(label, value) || is_signed || is_stranger(label, value)) {
            mark_whole(value, is_field ? Reason::field_label : Reason::wording);
        } else if (const int end = end_of_reading(word.first, pack::first_name);
                   text_.is(label, word_cue::relative) && value > label + 1 &&
                   end > std::max(word.end, word.first + 2)) {
            mark(word.first, end, Reason::wording);
        }
    }

    /// The start of the words of kanji or katakana that end before `end`.
    [[nodiscard]] int start_of_part(int end) const {
        int first = end;
        while (is_letters(first - 1) && (first == end || text_.touches(first)) &&
               text_[end - 1].end - text_[first - 1].first <=
                   (text_[first - 1].script == Script::katakana ? longest_part : 6) &&
               (first == end || may_be_part(first - 1)) &&
               !(text_[first - 1].has(pack::counter) && text_[first - 2].script == Script::digit) &&
               !(first < end && text_.is_one_of(first - 1, U"科部室"))) {
            --first;
        }
        return first;
    }

    /// The start of a name in hiragana that ends at a letter, or that letter.
    [[nodiscard]] int start_of_reading(int end, bool is_sure) const {
        int run = end;
        int first = end;
        for (; end - run < 8 && text_.script(run - 1) == Script::hiragana; --run) {
            first = end - run >= 1 && is_reading(run - 1, end, pack::any_name) ? run - 1 : first;
        }
        const int after_particle =
            particles.contains(text_.letter(run)) && text_.script(run - 1) >= Script::digit ? run + 1 : run;
        return is_sure && end - after_particle > 1 && end - after_particle <= 4 ? std::min(first, after_particle)
                                                                                : first;
    }

    /// The start of a name in hiragana before an honorific, or the end of that word if it is grammar. Returns a letter.
    [[nodiscard]] int start_of_kana_name(int honorific) const {
        const int last = honorific - 1;
        const Word& word = text_[last];
        const bool is_grammar = (word.has(pack::grammar) && text_.is_one_of(last, U"のはがをにでともたるな") &&
                                 text_.script(word.first - 1) != Script::hiragana) ||
                                text_.is_one_of(last, U"の");
        const bool is_address = text_.written(honorific) == "さん" || text_.written(honorific) == "ちゃん" ||
                                text_.written(honorific) == "くん";
        if (is_grammar || !text_.is(honorific, word_cue::honorific | word_cue::particle)) {
            return word.end;
        }
        const int begin = start_of_reading(word.end, is_address);
        const bool is_verb = !is_address && word.has(pack::verb | pack::grammar) && word.first <= begin &&
                             text_.written(honorific) != "君";
        return is_verb ? word.end : begin;
    }

    [[nodiscard]] int start_of_latin_name(int last) const {
        const bool has_two_words = text_[last - 1].script == Script::latin && !text_.is(last - 1, around_names) &&
                                   text_[last].gap == Gap::space;
        return has_two_words ? last - 1 : last;
    }

    /// The surname, before a space or a dot. Takes and returns a letter.
    [[nodiscard]] int with_part_before(int begin) const {
        const int first = text_.word_at(begin);
        const int joint = text_.is_one_of(first - 1, U"・=") ? first - 1 : first;
        const int other = start_of_part(joint);
        const bool is_surname =
            other < joint &&
            (joint < first ? text_[other].script == Script::katakana : text_[first].gap == Gap::space) &&
            may_be_part(joint - 1) && may_be_part(other);
        return is_surname ? text_[other].first : begin;
    }

    void mark_before_honorific(int honorific) {
        const int last = honorific - 1;
        const Word& word = text_[last];
        if (text_[honorific].gap > Gap::space || is_clinical(last) || word.script < Script::latin ||
            (text_[honorific].size() == 1 && continues_run(honorific + 1) && !is_listed(last))) {
            return;
        }
        const bool is_strong = text_.is(honorific, word_cue::honorific);
        if (word.script == Script::latin) {
            mark(text_[start_of_latin_name(last)].first, is_strong && word.size() > 1 ? word.end : 0, Reason::title);
            return;
        }
        int begin = word.end;
        if (text_.script(word.end - 1) == Script::hiragana && !word.has(pack::any_name)) {
            begin = start_of_kana_name(honorific);
            if (begin == word.end) {
                return;
            }
        }
        const int first = start_of_part(text_.word_at(begin));
        const auto words = std::views::iota(first, honorific);
        const bool is_shown =
            std::ranges::any_of(
                words,
                [&](int i) { return is_listed(i) && !text_[i].has(pack::term | pack::any_part | pack::plain); }) ||
            (first < last &&
             std::ranges::all_of(
                 words, [&](int i) { return may_be_part(i) && !text_[i].has(pack::term | pack::head); }));
        if (begin == word.end && (first == honorific || !(is_strong || is_shown))) {
            return;
        }
        if (first < honorific && (begin == word.end || is_listed(first, pack::surname))) {
            begin = std::min(begin, text_[first].first);
        }
        mark(with_part_before(begin), word.end, Reason::title);
    }

    void mark_listed_reading(int at) {
        const Word& word = text_[at];
        const int end = text_.script(word.first - 1) < Script::digit ? end_of_reading(word.first, pack::any_name) : 0;
        const bool is_grammar =
            word.has(pack::verb | pack::grammar) && (word.size() > 2 || text_[at + 1].has(pack::verb));
        mark(word.first, end > std::max(word.end, word.first + 2) && !is_grammar ? end : 0, Reason::name_list);
    }

    [[nodiscard]] bool precedes_given_name(int at, bool is_only_name) const {
        const Word& word = text_[at];
        const bool is_near = text_[at + 1].gap <= Gap::space && is_letters(at + 1);
        return is_listed(at, pack::surname) && is_near && is_listed(at + 1, pack::first_name) &&
               !text_[at + 1].has(pack::term | pack::head | pack::plain) &&
               (is_only_name || (!text_[at + 1].has(pack::everyday | pack::any_part) && text_[at + 1].size() > 1) ||
                (word.size() > 1 && text_[at + 1].gap == Gap::space));
    }

    [[nodiscard]] bool may_precede_given_name(int at) const {
        return is_listed(at, pack::surname) &&
               ((may_be_part(at + 1) && text_[at + 1].gap <= Gap::space) ||
                end_of_reading(text_[at + 1].first, pack::first_name) > text_[at + 1].first + 1);
    }

    /// 高信 号 is a slip of the splitting, and 川崎 病 an eponym.
    [[nodiscard]] bool is_in_compound(int at) const {
        return (continues_run(at) && text_[at - 1].size() == 1 && !text_.is(at - 1, around_names)) ||
               (continues_run(at + 1) &&
                (text_[at + 1].has(pack::head | pack::medical | pack::term) ||
                 text_.is(at + 1, word_cue::eponym_noun | word_cue::qualifies)) &&
                text_[at + 1].size() < 4);
    }

    void mark_listed(int at) {
        const Word& word = text_[at];
        if (word.script == Script::hiragana) {
            mark_listed_reading(at);
            return;
        }
        const bool is_foreign = word.script == Script::katakana && text_.is_one_of(at + 1, U"・=") &&
                                text_[at + 2].script == Script::katakana && may_be_part(at) && may_be_part(at + 2) &&
                                (is_listed(at) || is_listed(at + 2)) && !continues_run(at + 3);
        if (word.has(pack::term | pack::plain) || text_.is(at, around_names) ||
            (!is_foreign && !is_listed(at) && !word.has(pack::proper))) {
            return;
        }
        const bool is_only_name =
            !word.has(pack::everyday | pack::any_part | pack::region | pack::trait) && word.size() > 1 && is_listed(at);
        const bool has_given_name = precedes_given_name(at, is_only_name);
        const bool is_signed = is_listed(at, pack::surname) && text_.is_one_of(at - 1, U"(") &&
                               text_.is_one_of(at + 1, U")") && text_[at + 2].gap >= Gap::line &&
                               !word.has(pack::cue | pack::any_part);
        // One of a list of authors: 王 暁東
        const bool is_next_in_list = text_.is_one_of(at - 1, U"、,") &&
                                     marks_.type_at(text_[at - 1].first - 1) == IdentifierType::name &&
                                     is_listed(at, pack::surname) && text_[at + 1].gap == Gap::space;
        if (is_next_in_list) {
            mark_whole(at, Reason::name_list);
        } else if (is_foreign || has_given_name || is_signed ||
                   (is_only_name && !is_in_compound(at) &&
                    (is_listed(at, pack::surname) || !continues_run(at) || text_.is(at - 1, around_names)))) {
            const bool is_town = !is_foreign && !has_given_name && word.has(pack::place) &&
                                 (text_.is(at + 1, word_cue::residence) || text_.is(at + 2, word_cue::residence));
            if (is_foreign || has_given_name || may_precede_given_name(at)) {
                mark_whole(at, Reason::name_list);
            } else if (!is_town) {
                mark(word.first, word.end, Reason::name_list);
            }
        }
    }
};

} // namespace

void mark_labelled_names(Marks& marks, const Text& text) { NameFinder(marks, text).mark_labelled(); }

void mark_names(Marks& marks, const Text& text) { NameFinder(marks, text).mark_others(); }

} // namespace fcm::japanese
