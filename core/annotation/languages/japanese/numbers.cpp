#include "core/annotation/languages/japanese/finders.h"

namespace fcm::japanese {
namespace {

struct Code {
    int end = 0;
    int digits = 0;
    int groups = 0;
};

/// Letters and digits from `first` on, across any of `links`.
Code read_code(const Text& text, int first, std::u32string_view links, bool has_letters) {
    constexpr int longest = 48;
    Code code{first};
    for (int at = first; at - first < longest && at - code.end < 3; ++at) {
        const Script script = text.script(at);
        if (script == Script::digit || (has_letters && script == Script::latin && text.letter(at - 1) != U' ') ||
            (has_letters && at == first && script == Script::latin)) {
            code.digits += script == Script::digit ? 1 : 0;
            code.groups += at > code.end || at == first ? 1 : 0;
            code.end = at + 1;
        } else if (!links.contains(text.letter(at))) {
            break;
        }
    }
    return code;
}

void mark_after_label(Marks& marks, const Text& text, int label) {
    int value = value_after(text, label);
    for (const int limit = value + 4; value < limit && (text.is(value, word_cue::any_label | word_cue::number_label) ||
                                                        text.is_one_of(value, U"は第(・)"));) {
        value = text.script(text[value].end) == Script::digit && text[value].script == Script::latin
                    ? limit + 1
                    : value_after(text, value);
        if (value > limit) {
            value = value_after(text, label);
            break;
        }
    }
    const auto type = type_after_label(text.sense(label).cues);
    const bool is_phone = type == IdentifierType::phone || type == IdentifierType::fax;
    const int first = text[value].first;
    const Code code = read_code(text, first, is_phone ? U"-()+ ." : U"-_/.・ ", !is_phone);
    const Word& next = text[text.word_at(code.end)];
    const bool is_amount = next.first == code.end && next.has(pack::counter) && text.letter(code.end) != U'号' &&
                           text.letter(code.end) != U'番';
    if (text[value].gap != Gap::paragraph && code.digits >= (is_phone ? 3 : 1) && code.end - first > 1 && !is_amount) {
        marks.mark(first, code.end, type, Reason::field_label);
    }
}

/// "H24-01234" and "09-774", which no range or result looks like.
void mark_specimen_code(Marks& marks, const Text& text, int at) {
    const Word& word = text[at];
    const Code code = read_code(text, word.first, U"-", true);
    const auto letters = text.letters_from(word.first).substr(0, code.end - word.first);
    const bool is_padded = letters.starts_with(U'0') || letters.contains(U"-0");
    if (code.groups > 1 && code.digits >= 5 && code.groups + code.digits + 2 >= std::ssize(letters) &&
        !word.has(pack::term) &&
        (word.script == Script::latin || (is_padded && code.groups == 2 && code.digits < 10)) &&
        text.letter(code.end) != U'.' && text.letter(word.first - 1) != U':') {
        marks.mark(word.first, code.end, IdentifierType::id, Reason::unknown_number);
    }
}

} // namespace

void mark_bare_codes(Marks& marks, const Text& text) {
    for (int at = 0; at < text.size(); ++at) {
        if ((text[at].script == Script::latin || text[at].script == Script::digit) && marks.is_free(text[at].first) &&
            !text.is_one_of(at - 1, U"-./")) {
            mark_specimen_code(marks, text, at);
        }
    }
}

void mark_labelled_numbers(Marks& marks, const Text& text) {
    for (int at = 0; at < text.size(); ++at) {
        const Word& word = text[at];
        if (text.is(at, word_cue::any_label | word_cue::number_label)) {
            mark_after_label(marks, text, at);
        } else if (word.script == Script::digit && text.script(word.first - 1) != Script::latin &&
                   !text.is_one_of(at - 1, U"-./")) {
            const Code code = read_code(text, word.first, U"-()", false);
            const bool is_postcode = word.size() == 3 && code.digits == 7 && code.groups == 2 &&
                                     text[text.word_at(code.end)].has(pack::place | pack::region);
            if (text.is_one_of(at - 1, U"〒") || is_postcode) {
                marks.mark(word.first, code.end, IdentifierType::zip, Reason::address);
            } else if (text.letter(word.first) == U'0' && (code.digits == 10 || code.digits == 11) && code.groups > 1) {
                marks.mark(word.first, code.end, IdentifierType::phone, Reason::phone_form);
            } else if (text.letters_from(word.end).starts_with(U"号室")) {
                marks.mark(word.first, word.end, IdentifierType::id, Reason::field_label);
            }
        }
    }
}

} // namespace fcm::japanese
