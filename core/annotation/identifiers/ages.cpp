#include "core/annotation/identifiers/finders.h"
#include "core/annotation/identifiers/old_age.h"

namespace fcm {
namespace {

/// The end of "ninety-four" or "one hundred and two" at `first`, or `first`.
int read_spelt_age(const Scan& scan, int first) {
    constexpr int most_tokens = 6;
    const int hundred = scan.reads(first, "one"_word) ? scan.skip(first + 1, "-") : first;
    if (!scan.reads(first, "ninety"_word) && !scan.reads(hundred, "hundred"_word)) {
        return first;
    }
    int end = hundred + 1;
    while (end - first < most_tokens) {
        int next = scan.skip(end, "-");
        next = scan.reads(next, "and"_word) ? scan.skip(next + 1, "-") : next;
        if (!scan.is(next, cue::number_word | cue::ordinal_word)) {
            break;
        }
        end = next + 1;
    }
    return end;
}

bool is_person(const Scan& scan, int i) {
    return scan.is_marked(i, IdentifierType::name) || scan.is(i, cue::relative | cue::person_noun);
}

bool is_age(const Scan& scan, int first, int end) {
    const int next = scan.skip(scan.skip(end, "+"), "-");
    if (scan.is(next, cue::years) || scan.reads(scan.is(end, cue::ordinal_ending) ? end + 1 : end, "birthday"_word)) {
        return !scan.reads(next + 1, "ago"_word);
    }
    const bool is_decade = scan.touches(end) && scan.reads(end, "s"_word);
    if (is_decade || (scan.is_one_of(end, "'") && scan.reads(end + 1, "s"_word))) {
        const int owner = scan.is(scan.skip_back(first - 1, "-"), cue::relative_time)
                              ? scan.skip_back(first - 1, "-") - 1
                              : first - 1;
        return scan.reads(owner, "his"_word) || scan.reads(owner, "her"_word) || scan.reads(owner, "their"_word);
    }
    const int before = scan.skip_back(first - 1, ":=(,-~>");
    const bool is_labelled =
        scan.is(before, cue::age_label) || (scan.is(before - 1, cue::age_label) && scan.is(before, cue::stop));
    const int sex = scan.skip(end, "/,");
    if ((scan.reads(sex, "m"_word) || scan.reads(sex, "f"_word)) && !scan.links(sex + 1, "/")) {
        // Otherwise degrees Fahrenheit or metres.
        const bool opens = (scan.starts_sentence(first) && !scan.links(first - 1, "-")) ||
                           scan.is(first - 1, cue::article) || is_person(scan, before) ||
                           scan.is(first - 1, cue::before_age);
        return is_labelled || (opens && !scan.comes_after(first, cue::score, 3));
    }
    if (scan.is_unit(end) || (scan.links(end, "/.,:") && scan[end + 1].is_number())) {
        return false;
    }
    const bool follows_sex = scan.links(first - 1, "/") &&
                             (scan.reads(first - 2, "f"_word) || scan.reads(first - 2, "m"_word)) &&
                             !scan.touches(first - 2);
    const bool ends_range = scan.links(first - 1, "-") && scan.is(first - 3, cue::age_label);
    if (is_labelled || follows_sex || ends_range ||
        (scan.is(end, cue::person_noun) && scan.is(first - 1, cue::article))) {
        return true;
    }
    int subject = before;
    while (before - subject < 4 && scan.is(subject, cue::before_age)) {
        --subject;
    }
    subject = scan.skip_back(subject, ",");
    const bool is_apposed = scan.is_one_of(first - 1, ",(") && !scan[end].is_number();
    return (subject < before || is_apposed) && is_person(scan, subject) && !scan[subject].is_possessive() &&
           !scan.is(end, cue::score) && !scan.reads(end, "on"_word);
}

} // namespace

void mark_ages(Scan& scan, std::string_view note_date) {
    for (const int at : scan.numbers()) {
        if (is_old_age(scan.value(at)) && !(scan.links(at - 1, "./,") && scan[at - 2].is_number())) {
            const int end =
                scan.links(at + 1, ".") && scan.is(scan.skip(at + 3, "-"), cue::years) && scan.digits(at + 2) > 0
                    ? at + 3
                    : at + 1;
            if (is_age(scan, at, end)) {
                scan.mark(at, end, IdentifierType::age, Reason::wording);
            }
        } else if (implies_old_age(scan.value(at), note_date) && scan.comes_after(at, cue::birth, 3)) {
            scan.mark(at, at + 1, IdentifierType::date, Reason::wording);
        }
    }
    for (const int at : scan.leads()) {
        if (scan.is(at, cue::old_age)) {
            scan.mark(at, at + 1, IdentifierType::age, Reason::wording);
        } else if (const int end = scan.is(at, cue::number_word) ? read_spelt_age(scan, at) : at;
                   end > at && is_age(scan, at, end)) {
            scan.mark(at, end, IdentifierType::age, Reason::wording);
        }
    }
}

} // namespace fcm
