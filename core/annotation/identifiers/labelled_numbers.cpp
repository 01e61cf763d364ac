#include "core/annotation/identifiers/codes.h"
#include "core/annotation/identifiers/finders.h"

namespace fcm {
namespace {

/// Takes in the rest of a number that is written in groups: "943 476 5919", "QQ 12 34 56 C".
int end_of_groups(const Scan& scan, int end, int digits) {
    constexpr int most_digits = 16;
    while (scan[end].gap == Gap::space && scan[end - 1].size() <= 6) {
        const Code next = read_code(scan, end, "-");
        const bool is_check_letter = scan.is_letter(end) && scan[end].shape == Shape::upper &&
                                     !scan[end + 1].is_word() && !scan.touches(end + 2);
        const bool is_group = next.digits > 0 && next.letters == 0 && !scan.is_unit(next.end) &&
                              !scan.is(next.end, cue::years | cue::month) && !scan.links(next.end, "/:.") &&
                              digits + next.digits <= most_digits;
        if (!is_group) {
            return is_check_letter && next.end == end + 1 ? end + 1 : end;
        }
        digits += next.digits;
        end = next.end;
    }
    return end;
}

/// Whether "her on" or the like stands at `at`, after "call".
bool is_call(const Scan& scan, int label, int at) {
    const bool is_person =
        std::ranges::contains(std::array{"her"_word, "him"_word, "me"_word, "us"_word, "them"_word}, scan[at].hash);
    return is_person && scan.reads(label, "call"_word) &&
           (scan.reads(at + 1, "on"_word) || scan.reads(at + 1, "at"_word));
}

/// Capitals and digits mixed as in a number plate or a Medicare number, and not as in "C5-C6" or "4x10mm".
bool is_scrambled(const Scan& scan, const Code& code, int end, IdentifierType type) {
    for (int at = code.first; at < end; ++at) {
        if (scan[at].is_word() && scan[at].shape != Shape::upper) {
            return false;
        }
    }
    const auto length = scan[end - 1].end - scan[code.first].begin;
    return !code.has_word && code.longest_word >= 2 &&
           (type == IdentifierType::vehicle ? code.digits >= 2 && length >= 6 && length <= 9
                                            : code.numbers >= 3 && code.letters + code.digits >= 10);
}

/// The words and marks between a label and its value: "number is", "last four:".
struct Fillers {
    int end = 0;
    bool says_number = false;
};

Fillers read_fillers(const Scan& scan, int label) {
    constexpr int most_fillers = 7;
    bool says_number = false;
    int at = label + 1;
    for (; at - label <= most_fillers; ++at) {
        if (scan[at].is_word() && scan[at].size() <= 4 && scan.links(at + 1, "-") && scan[at + 2].is_number()) {
            break; // The code's own prefix, even if it spells a label
        }
        if (scan.reads(at, "last"_word) && (scan.reads(at + 1, "four"_word) || scan.value(at + 1) == 4)) {
            at += scan.reads(at + 2, "digits"_word) ? 2 : 1;
        } else if (is_call(scan, label, at)) {
            ++at;
        } else if (scan.is(at, cue::number_label) &&
                   !(scan.touches(at + 1) && scan[at].is_word() && scan[at + 1].is_number() && scan.is_letter(at))) {
            says_number = says_number || !scan.is_one_of(at - 1, ":") || scan.is_one_of(at, "#");
        } else if (!scan.is_one_of(at, ":=-.*\"|[/") && !scan.is(at, cue::any_label) && !scan.reads(at, "is"_word) &&
                   !scan.reads(at, "was"_word) && !scan.reads(at, "of"_word) && !scan.reads(at, "at"_word)) {
            break;
        }
    }
    return {at, says_number};
}

/// What a label says of the value after it.
struct Label {
    int at = 0;
    IdentifierType type = IdentifierType::id;
    bool is_weak = false;
    bool says_number = false;
};

void mark_phone(Scan& scan, const Label& label, int at) {
    constexpr int fewest_digits = 4;
    constexpr int fewest_after_weak_label = 7;
    at += scan.reads(at, "x"_word) ? 1 : 0;
    const DigitGroups groups = read_groups(scan, at);
    const bool is_extension =
        groups.count() == 1 && (scan.reads(label.at, "ext"_word) || scan.reads(label.at, "extension"_word));
    const int fewest = label.is_weak && !is_extension ? fewest_after_weak_label : fewest_digits;
    if (groups.digits >= fewest && !scan.is_unit(groups.end) && !is_dated(groups)) {
        scan.mark(at, end_of_extension(scan, groups.end), label.type, Reason::field_label);
    }
}

/// The code at `at`, or the one after it if that is only a prefix of capitals.
Code read_code_past_prefix(const Scan& scan, const Label& label, int at) {
    constexpr std::string_view links = "-/._";
    const Code code = read_code(scan, at, links);
    const bool is_prefix = code.digits == 0 && code.letters <= 4 && scan[at].shape == Shape::upper &&
                           !scan.is(at, cue::stop | cue::birth | cue::month | cue::age_label);
    if (is_prefix && (!label.is_weak || label.says_number || label.type == IdentifierType::vehicle) &&
        scan[code.end].gap == Gap::space) {
        return read_code(scan, code.end, links);
    }
    return code;
}

/// Takes in further groups of digits, and the second half of a number plate or a postcode.
int end_of_value(const Scan& scan, const Code& code, IdentifierType type) {
    int end = end_of_groups(scan, code.end, code.digits);
    if (type == IdentifierType::vehicle && scan[end].shape == Shape::upper && scan[end].size() == 3 &&
        scan.follows(end)) {
        ++end;
    }
    if (const Code rest = read_code(scan, end, "");
        type == IdentifierType::zip && scan.adjoins(end) && rest.digits > 0 && rest.digits + rest.letters <= 4) {
        end = rest.end;
    }
    return end;
}

/// The weaker the label, the more its value must look like an id.
bool fits_label(const Scan& scan, const Label& label, const Code& code, int first, int end) {
    const int length = static_cast<int>(scan[end - 1].end - scan[first].begin);
    if (!label.is_weak) {
        return length >= 3 && (label.says_number || !code.has_word);
    }
    if (label.says_number) {
        return length >= 4;
    }
    const bool may_be_date = code.letters == 0 && code.numbers > 1 && code.longest_number <= 4 && code.digits <= 8;
    return !code.has_word && scan.term_size(first) == 0 && !may_be_date &&
           (code.longest_number >= 5 ||
            (code.letters > 0 && code.longest_number >= 4 && code.letters + code.digits >= 6));
}

void mark_code(Scan& scan, const Label& label, int at) {
    const Code code = read_code_past_prefix(scan, label, at);
    if (code.digits == 0 || is_quantity(scan, code) || scan.is(code.end, cue::month) || scan.is(code.end, cue::years)) {
        return;
    }
    const int end = end_of_value(scan, code, label.type);
    if (fits_label(scan, label, code, at, end) || is_scrambled(scan, code, end, label.type)) {
        const bool is_prefix_of_code = scan.touches(at) && scan[at - 1].is_word() && scan[at - 1].size() <= 2 &&
                                       !scan.is(at - 1, cue::number_label); // "DL5175236"
        scan.mark(is_prefix_of_code ? at - 1 : at, end, label.type, Reason::field_label);
    }
}

void mark_after_label(Scan& scan, int word) {
    // In "patient phone" and "the patient. Contact", the second label has the say.
    const bool gives_way = scan.is(word, cue::id_label) &&
                           scan.is(scan.skip(word + 1, "."), cue::any_label & ~cue::id_label) &&
                           !scan.is(word, cue::mrn_label);
    if (scan.is(word - 1, cue::code_label) || gives_way) {
        return;
    }
    const auto [at, says_number] = read_fillers(scan, word);
    if (scan[at].gap == Gap::paragraph || (!scan.follows(at) && !scan.is_one_of(at - 1, ":#") && scan.digits(at) < 5)) {
        return;
    }
    // "Plan: 1000 mL" and "case 2" hold no id; "plan number 1000" does.
    const bool is_weak = scan.is(word, cue::weak_label) && !scan.is(word - 1, cue::any_label);
    const Label label{.at = word, .type = labelled_type(scan, word), .is_weak = is_weak, .says_number = says_number};
    if (label.type == IdentifierType::phone || label.type == IdentifierType::fax) {
        mark_phone(scan, label, at);
    } else {
        mark_code(scan, label, scan.skip(at, "("));
    }
}

/// A password may be any word.
void mark_secret(Scan& scan, int label) {
    const int at = scan.skip(scan.skip(scan.reads(label + 1, "is"_word) ? label + 2 : label + 1, ":=-"), "\"'");
    if (at > label + 1 && scan.follows(at) && !scan.is(at, cue::stop)) {
        scan.mark(at, read_code(scan, at, "-_!").end, IdentifierType::id, Reason::field_label);
    }
}

} // namespace

void mark_labelled_numbers(Scan& scan) {
    for (const int at : scan.leads()) {
        if (scan.is(at, cue::any_label) && scan.is_free(at)) {
            mark_after_label(scan, at);
        }
        if (scan.reads(at, "password"_word) || scan.reads(at, "passcode"_word) || scan.reads(at, "codeword"_word)) {
            mark_secret(scan, at);
        }
    }
}

} // namespace fcm
