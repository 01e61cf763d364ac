#include "core/trials/criteria/abbreviations.h"

#include "core/base/text.h"
#include "core/trials/criteria/lexicon.h"
#include "core/trials/measures.h"

namespace fcm::trials {
namespace {

constexpr std::size_t longest_short_form = 18;
constexpr std::size_t longest_long_form = 100;

bool is_in_word(char c) { return is_letter(c) || is_digit(c); }

/// What stands in the short brackets that open here, or nothing.
std::string_view bracketed(std::string_view text, std::size_t open) {
    if (text[open] != '(' && text[open] != '[') {
        return {};
    }
    const auto inside = text.substr(open + 1, longest_short_form + 1);
    const auto close = inside.find_first_of(")]");
    return close == std::string_view::npos ? std::string_view() : inside.substr(0, close);
}

std::string_view singular(std::string_view form) {
    const bool is_plural = form.size() > 2 && form.ends_with('s') && is_upper(form[form.size() - 2]);
    return form.substr(0, form.size() - (is_plural ? 1 : 0));
}

/// The shortest end of `before` that has the letters of the short form in order, the first at the start of a word.
std::string_view long_form_of(std::string_view short_form, std::string_view before) {
    if (std::ranges::count_if(short_form, is_upper) < 2 ||
        !std::ranges::all_of(short_form, [](char c) { return is_in_word(c) || c == '-'; })) {
        return {};
    }
    std::string letters = lower_case(singular(short_form));
    std::erase_if(letters, std::not_fn(is_letter));
    const std::size_t letter_count = letters.size();
    const auto most_spaces = std::ssize(letters) + 2;
    for (std::size_t at = before.size(); at-- > 0;) {
        if (before.size() - at >= longest_long_form || std::string_view(".,;:()[]\n").contains(before[at])) {
            break;
        }
        if (to_lower(before[at]) == letters.back() && (letters.size() > 1 || at == 0 || !is_in_word(before[at - 1]))) {
            letters.pop_back();
        }
        if (letters.empty()) {
            const auto words = trim(before.substr(at));
            return words.size() > 2 * letter_count && std::ranges::count(words, ' ') <= most_spaces ? words : "";
        }
    }
    return {};
}

/// A value is better looked for under a short name, unless only the long one is in our table.
bool keeps_short_form(std::string_view short_form, std::string_view long_form, std::string_view rest) {
    Cursor cursor{rest};
    skip_to_value(cursor);
    const auto value = take_quantity(cursor, Numerals::grades);
    if (!value || days_in(value->unit) > 0) {
        return false;
    }
    return find_measure(short_form) != nullptr || (find_measure(long_form) == nullptr && !value->is_exact());
}

/// Whether the text ends in the name of a measure, with words such as "status" or "score" after it.
bool ends_in_measure(std::string_view text) {
    text = text.substr(text.size() - std::min(text.size(), longest_long_form));
    const auto tokens = tokenize(text);
    return std::ranges::any_of(std::views::iota(0UZ, tokens.size()), [&](std::size_t first) {
        const auto hit = measure_wordings().longest(tokens, first);
        Cursor rest{text, hit.end > first + 2 ? tokens[hit.end - 1].end : 0};
        skip_to_value(rest);
        return hit.end > first + 2 && rest.is_at_end();
    });
}

/// "Greater than (>)", "50 kilograms (kg)".
bool repeats_sign_or_unit(std::string_view inside, std::string_view before) {
    constexpr std::size_t longest_unit = 60;
    if (inside.empty() || trim(before).empty() || !is_letter(trim(before).back())) {
        return false;
    }
    Cursor own{inside};
    const auto unit = take_unit(own);
    if (unit.empty() || !own.is_at_end()) {
        return is_one_of(inside, "<|>|≤|≥|<=|>=");
    }
    for (std::size_t at = before.size() - std::min(before.size(), longest_unit); at < before.size(); ++at) {
        if (Cursor words{before, at}; before[at] == ' ' && take_unit(words) == unit && words.is_at_end()) {
            return true;
        }
    }
    return false;
}

bool differ_by_a_slip(std::string_view one, std::string_view other) {
    const std::size_t same_start = std::ranges::mismatch(one, other).in1 - one.begin();
    const std::size_t same_end =
        std::ranges::mismatch(one | std::views::reverse, other | std::views::reverse).in1 - one.rbegin();
    return same_start > 0 && same_start + same_end + 1 >= std::max(one.size(), other.size());
}

/// The words before "(HbA1c)" that are, but for a slip, a name of that measure.
std::string_view misspelt_name_of(std::string_view short_form, std::string_view before) {
    const Measure* measure = find_measure(short_form);
    before = trim(before);
    for (const auto& wording : measure != nullptr ? std::span(measure->wordings) : std::span<const std::string>()) {
        for (const std::size_t size : {wording.size() - 1, wording.size(), wording.size() + 1}) {
            const auto words = before.substr(before.size() - std::min(size, before.size()));
            if (wording.size() > longest_short_form && differ_by_a_slip(lower_case(words), lower_case(wording))) {
                return words;
            }
        }
    }
    return {};
}

} // namespace

void Abbreviations::learn(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto short_form = bracketed(text, at);
        if (const auto long_form = long_form_of(short_form, text.substr(0, at)); !long_form.empty()) {
            long_forms_.insert_or_assign(std::string(singular(short_form)), std::string(long_form));
        }
    }
}

std::string Abbreviations::spelled_out(std::string_view line) const {
    std::string plain;
    for (std::size_t at = 0; at < line.size();) {
        const auto inside = bracketed(line, at);
        auto long_form = long_form_of(inside, plain);
        long_form = long_form.empty() && !inside.empty() ? misspelt_name_of(inside, plain) : long_form;
        if (!long_form.empty() || repeats_sign_or_unit(inside, plain) || inside == "s") {
            at += inside.size() + 2;
            if (!long_form.empty() && !ends_in_measure(plain) && keeps_short_form(inside, long_form, line.substr(at))) {
                plain.resize(long_form.data() - plain.data());
                plain += inside;
            } else if (plain.ends_with(' ') && (at == line.size() || !is_in_word(line[at]))) {
                plain.pop_back();
            }
            continue;
        }
        const auto rest = line.substr(at);
        const auto word = rest.substr(0, std::max(1L, std::ranges::find_if_not(rest, is_in_word) - rest.begin()));
        at += word.size();
        const auto known = long_forms_.find(singular(word));
        const bool is_in_name = plain.ends_with('-') || line.substr(at).starts_with('-');
        if (known == long_forms_.end() || is_in_name || keeps_short_form(word, known->second, line.substr(at))) {
            plain += word;
        } else {
            plain += known->second;
        }
    }
    return plain;
}

} // namespace fcm::trials
