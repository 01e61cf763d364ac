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

bool is_sex(const Scan& scan, int i) { return scan.reads(i, "m"_word) || scan.reads(i, "f"_word); }

/// "her 90s" or "her late 90s", and not "the 90s".
bool is_decade_of_life(const Scan& scan, int first) {
    const int before = scan.skip_back(first - 1, "-");
    const int owner = scan.is(before, cue::relative_time) ? before - 1 : first - 1;
    return scan.reads(owner, "his"_word) || scan.reads(owner, "her"_word) || scan.reads(owner, "their"_word);
}

/// For a number before "M" or "F", which otherwise are degrees Fahrenheit or metres.
bool introduces_patient(const Scan& scan, int first, int before) {
    const bool opens = (scan.starts_sentence(first) && !scan.links(first - 1, "-")) ||
                       scan.is(first - 1, cue::article) || is_person(scan, before) ||
                       scan.is(first - 1, cue::before_age);
    return opens && !scan.comes_after(first, cue::score, 3);
}

/// "His mother is 94", "his mother, 94,".
bool is_said_of_person(const Scan& scan, int first, int end, int before) {
    int subject = before;
    while (before - subject < 4 && scan.is(subject, cue::before_age)) {
        --subject;
    }
    subject = scan.skip_back(subject, ",");
    const bool is_apposed = scan.is_one_of(first - 1, ",(") && !scan[end].is_number();
    return (subject < before || is_apposed) && is_person(scan, subject) && !scan[subject].is_possessive() &&
           !scan.is(end, cue::score) && !scan.reads(end, "on"_word);
}

bool is_age(const Scan& scan, int first, int end) {
    const int next = scan.skip(scan.skip(end, "+"), "-");
    if (scan.is(next, cue::years) || scan.reads(scan.is(end, cue::ordinal_ending) ? end + 1 : end, "birthday"_word)) {
        return !scan.reads(next + 1, "ago"_word);
    }
    const bool is_decade = scan.touches(end) && scan.reads(end, "s"_word);
    if (is_decade || (scan.is_one_of(end, "'") && scan.reads(end + 1, "s"_word))) {
        return is_decade_of_life(scan, first);
    }
    const int before = scan.skip_back(first - 1, ":=(,-~>");
    const bool is_labelled =
        scan.is(before, cue::age_label) || (scan.is(before - 1, cue::age_label) && scan.is(before, cue::stop));
    const int sex = scan.skip(end, "/,");
    if (is_sex(scan, sex) && !scan.links(sex + 1, "/")) {
        return is_labelled || introduces_patient(scan, first, before);
    }
    if (scan.is_unit(end) || (scan.links(end, "/.,:") && scan[end + 1].is_number())) {
        return false;
    }
    const bool follows_sex = scan.links(first - 1, "/") && is_sex(scan, first - 2) && !scan.touches(first - 2);
    const bool ends_range = scan.links(first - 1, "-") && scan.is(first - 3, cue::age_label);
    return is_labelled || follows_sex || ends_range ||
           (scan.is(end, cue::person_noun) && scan.is(first - 1, cue::article)) ||
           is_said_of_person(scan, first, end, before);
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
