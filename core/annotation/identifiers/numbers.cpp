#include "core/annotation/identifiers/finders.h"

namespace fcm {
namespace {

/// Letters and digits with no space between them: "HP-678901", "S21/4471".
struct Code {
    int first = 0;
    int end = 0;
    int digits = 0;
    int letters = 0;
    int longest_number = 0;
    int longest_word = 0;
    int numbers = 0;
    bool has_word = false; ///< An ordinary one, as in "12-month"
};

Code read_code(const Scan& scan, int first, std::string_view links) {
    constexpr int most_tokens = 64;
    Code code{.first = first, .end = first};
    for (int at = first; at - first < most_tokens && !scan[at].is_symbol() && scan.is_free(at);) {
        const int size = static_cast<int>(scan[at].size());
        if (scan[at].is_number()) {
            code.digits += size;
            code.longest_number = std::max(code.longest_number, size);
            ++code.numbers;
        } else {
            code.letters += size;
            code.longest_word = std::max(code.longest_word, size);
            code.has_word = code.has_word || (size > 3 && scan.has(at, word_english));
        }
        code.end = at + 1;
        const bool is_full_stop = scan.is_one_of(at + 1, ".") && !scan[at + 2].is_number();
        at += scan.links(at + 1, links) && !is_full_stop ? 2 : 1;
        if (!scan.touches(at) || (scan.is(at, cue::any_label | cue::birth) && scan[at].size() > 2)) {
            break;
        }
    }
    return code;
}

bool is_quantity(const Scan& scan, const Code& code) {
    const bool ends_in_unit =
        scan.is_unit(code.end - 1) && scan[code.first].is_number() && scan[code.end - 1].size() > 1;
    return ends_in_unit || (scan.is_unit(code.end) && !scan.is_letter(code.end));
}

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

/// The end of a telephone number that starts at `first`, or `first`. Lists the sizes of its groups of digits.
int read_groups(const Scan& scan, int first, std::string& sizes) {
    constexpr std::size_t most_groups = 7;
    sizes.clear();
    int end = first;
    for (int at = scan.skip(scan.skip(scan.skip(first, "("), "+"), "(");
         scan[at].is_number() && scan.is_free(at) && sizes.size() < most_groups;) {
        const bool is_other_number = !sizes.empty() && scan[at].gap == Gap::space && scan[at - 1].is_number() &&
                                     (scan.is_unit(at + 1) || scan.links(at + 1, "/:"));
        if (is_other_number) {
            break;
        }
        sizes += static_cast<char>(std::min(scan.digits(at), 20));
        end = at + 1;
        at = scan.skip(end, ")");
        at = scan.is_one_of(at, "-") || scan.links(at, sizes == "\3" ? "./" : ".") ? at + 1 : at;
        at = scan.skip(at, "(");
        if (!scan.follows(at) && !scan.is_one_of(at - 1, "-)")) {
            break;
        }
    }
    return end;
}

int total(std::string_view sizes) { return std::ranges::fold_left(sizes, 0, std::plus()); }

int end_of_extension(const Scan& scan, int end) {
    const int word = scan.skip(end, ",");
    const int number = scan.skip(word + 1, ".:");
    const bool is_extension =
        scan.reads(word, "x"_word) || scan.reads(word, "ext"_word) || scan.reads(word, "extension"_word);
    return is_extension && scan.digits(number) > 1 ? number + 1 : end;
}

IdentifierType labelled_type(const Scan& scan, int label) {
    using enum IdentifierType;
    static constexpr auto types =
        std::to_array<std::pair<std::uint64_t, IdentifierType>>({{cue::ssn_label, ssn},
                                                                 {cue::mrn_label, mrn},
                                                                 {cue::plan_label, health_plan},
                                                                 {cue::account_label, account},
                                                                 {cue::vehicle_label, vehicle},
                                                                 {cue::license_label, license},
                                                                 {cue::device_label, device},
                                                                 {cue::fax_label, fax},
                                                                 {cue::phone_label, phone},
                                                                 {cue::zip_label, zip}});
    const auto found = std::ranges::find_if(types, [&](const auto& entry) { return scan.is(label, entry.first); });
    return found == types.end() ? id : found->second;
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

void mark_after_label(Scan& scan, int label) {
    // In "patient phone" and "the patient. Contact", the second label has the say.
    const bool gives_way = scan.is(label, cue::id_label) &&
                           scan.is(scan.skip(label + 1, "."), cue::any_label & ~cue::id_label) &&
                           !scan.is(label, cue::mrn_label);
    if (scan.is(label - 1, cue::code_label) || gives_way) {
        return;
    }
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
        } else if (!scan.is_one_of(at, ":=-.*\"|[") && !scan.is(at, cue::any_label) && !scan.reads(at, "is"_word) &&
                   !scan.reads(at, "was"_word) && !scan.reads(at, "of"_word) && !scan.reads(at, "at"_word)) {
            break;
        }
    }
    if (scan[at].gap == Gap::paragraph || (!scan.follows(at) && !scan.is_one_of(at - 1, ":#") && scan.digits(at) < 5)) {
        return;
    }
    const auto type = labelled_type(scan, label);
    // "Plan: 1000 mL" and "case 2" hold no id; "plan number 1000" does.
    const bool is_weak = scan.is(label, cue::weak_label) && !scan.is(label - 1, cue::any_label);
    if (type == IdentifierType::phone || type == IdentifierType::fax) {
        std::string sizes;
        const int end = read_groups(scan, at, sizes);
        if (total(sizes) >= (is_weak ? 7 : 4) && !scan.is_unit(end) && !scan.links(end, "/") && sizes != "\4\2\2" &&
            sizes != "\2\2\4" && sizes != "\1\2\4" && sizes != "\1\1\4" && sizes != "\2\1\4") {
            scan.mark(at, end_of_extension(scan, end), type, Reason::field_label);
        }
        return;
    }
    at = scan.skip(at, "(");
    Code code = read_code(scan, at, "-/._");
    const bool is_prefix = code.digits == 0 && code.letters <= 4 && scan[at].shape == Shape::upper &&
                           !scan.is(at, cue::stop | cue::birth | cue::month | cue::age_label);
    if (is_prefix && (!is_weak || says_number) && scan[code.end].gap == Gap::space) {
        code = read_code(scan, code.end, "-/._");
    }
    if (code.digits == 0 || is_quantity(scan, code) || scan.is(code.end, cue::month) || scan.is(code.end, cue::years)) {
        return;
    }
    int end = end_of_groups(scan, code.end, code.digits);
    if (type == IdentifierType::vehicle && scan[end].shape == Shape::upper && scan[end].size() == 3 &&
        scan.follows(end)) {
        ++end;
    }
    const int length = static_cast<int>(scan[end - 1].end - scan[at].begin);
    const bool is_dated = code.letters == 0 && code.numbers > 1 && code.longest_number <= 4 && code.digits <= 8;
    const bool fits = !is_weak      ? length >= 3 && (says_number || !code.has_word)
                      : says_number ? length >= 4
                                    : !code.has_word && scan.term_size(at) == 0 && !is_dated &&
                                          (code.longest_number >= 5 || (code.letters > 0 && code.longest_number >= 4 &&
                                                                        code.letters + code.digits >= 6));
    if (fits || is_scrambled(scan, code, end, type)) {
        const bool is_prefix_of_code = at == label + 1 && scan.touches(at) && scan[label].size() <= 2; // "DL5175236"
        scan.mark(is_prefix_of_code ? label : at, end, type, Reason::field_label);
    }
}

/// "800-1200" is a range, and "555-0147" is not.
bool is_range(const Scan& scan, int low) {
    const int from = scan.value(low);
    const int to = scan.value(low + 2);
    return from < to && scan.text(low + 2)[0] != '0' &&
           ((from % 5 == 0 && to % 10 == 0) || (from >= 1900 && to <= 2100));
}

/// Returns the end of the number, or `first`.
int mark_phone_number(Scan& scan, int number) {
    int first = scan.touches(number) ? scan.skip_back(scan.skip_back(number - 1, "+"), "(") + 1 : number;
    std::string sizes;
    int end = read_groups(scan, first, sizes);
    if (total(sizes) < 7) {
        return number;
    }
    const auto keep_groups = [&](std::size_t count) {
        for (end = number; count > 0; ++end) {
            count -= scan[end].is_number() ? 1 : 0;
        }
    };
    auto type = IdentifierType::phone;
    const bool is_international = scan.is_one_of(number - 1, "+") && scan.touches(number) && total(sizes) >= 8;
    const bool has_trunk_prefix = scan.text(number)[0] == '0' && total(sizes) >= 9 && total(sizes) <= 14 &&
                                  sizes.size() > 1 && sizes[0] > 1 && !sizes.starts_with("\2\2\4") &&
                                  !sizes.starts_with("\3\2\4") && !sizes.contains('\1') &&
                                  (sizes.size() != 4 || sizes[0] > 2);
    if (is_international || has_trunk_prefix) {
    } else if (sizes.starts_with("\3\3\4")) {
        keep_groups(3);
    } else if (sizes.starts_with("\1\3\3\4") && scan.value(number) == 1) {
        keep_groups(4);
    } else if (sizes.starts_with("\3\7")) {
        keep_groups(2);
    } else if (sizes.starts_with("\3\2\4")) {
        keep_groups(3);
        type = IdentifierType::ssn;
    } else if (sizes != "\3\4" || !scan.links(number + 1, "-") || is_range(scan, number) ||
               scan.reads(first - 1, "normal"_word) || scan.reads(first - 1, "range"_word)) {
        return number;
    }
    const bool is_in_code = scan.links(first - 1, "-/.") && scan[first - 2].is_number();
    if ((scan.is_unit(end) && end_of_extension(scan, end) == end && total(sizes) < 9) ||
        (is_in_code && total(sizes) < 9)) {
        return number;
    }
    if (scan.is_one_of(first, "(") && !scan.is_one_of(number + 1, ")")) {
        ++first;
    }
    const bool is_fax =
        scan.comes_after(first, cue::fax_label, 4) || (scan.is_one_of(end, "(") && scan.is(end + 1, cue::fax_label));
    scan.mark(first, end_of_extension(scan, end), is_fax ? IdentifierType::fax : type, Reason::format);
    return end;
}

bool is_bare_id(const Scan& scan, const Code& code) {
    const int first = code.first;
    const bool is_decimal = (scan.links(first - 1, ".,") && scan[first - 2].is_number()) ||
                            (scan.links(code.end, ".") && scan[code.end + 1].is_number());
    if (code.digits < 4 || is_decimal || is_quantity(scan, code) || scan.is(first, cue::code_label) ||
        scan.comes_after(first, cue::code_label, 4)) {
        return false;
    }
    if (code.letters > 0) {
        const bool is_jumble =
            code.numbers >= 3 && code.digits + code.letters >= 14 && !code.has_word && code.digits >= 6;
        const bool is_medicare = code.numbers >= 4 && code.digits + code.letters == 11 && code.longest_word == 2 &&
                                 scan.digits(first) == 1 && code.longest_number == 2;
        const bool is_prefixed = code.longest_number >= 4 && scan[first].shape == Shape::upper &&
                                 !scan.has(first, word_abbreviation | word_english) && scan.term_size(first) == 0 &&
                                 (code.digits >= 6 || (scan[first].size() > 1 && scan.links(first + 1, "-")));
        return code.longest_number >= 5 || is_jumble || is_medicare || is_prefixed;
    }
    if (code.numbers == 1) {
        const bool is_result = scan.text(first).ends_with("000") ||
                               (scan.term_size(scan.skip_back(first - 1, ":=")) > 0 && scan.follows(first));
        const bool is_tagged = scan.is_one_of(first - 1, "#") || scan.text(first)[0] == '0' ||
                               scan.is_marked(scan.skip_back(first - 1, ",("), IdentifierType::name);
        return code.digits >= 8 || (code.digits >= 6 && !is_result) || (code.digits == 5 && is_tagged);
    }
    return code.digits >= 7 && code.longest_number >= 3 &&
           (code.numbers > 2 ? !scan.text(first).ends_with('0') || !scan.text(code.end - 1).ends_with('0')
                             : code.digits > 7 + (code.longest_number == 4 ? 1 : 0) && !is_range(scan, first));
}

} // namespace

void mark_labelled_numbers(Scan& scan) {
    for (const int at : scan.leads()) {
        if (scan.is(at, cue::any_label) && scan.is_free(at)) {
            mark_after_label(scan, at);
        }
    }
}

void mark_phone_numbers(Scan& scan) {
    for (const int at : scan.numbers()) {
        if (scan.is_free(at) && (scan.digits(at) > 1 || scan.value(at) == 1 || scan.is_one_of(at - 1, "+"))) {
            mark_phone_number(scan, at);
        }
    }
}

void mark_bare_ids(Scan& scan) {
    int read = 0;
    for (const int number : scan.numbers()) {
        if (number < read || !scan.is_free(number)) {
            continue;
        }
        int first = number;
        const int word = scan.links(first - 1, "-_") ? first - 2 : first - 1;
        if (scan.touches(first) && scan[word].is_word() && scan.is_free(word) &&
            (scan[word].size() <= 3 || !scan.has(word, word_english))) {
            first = word;
        }
        const Code code = read_code(scan, first, "-_");
        read = code.end;
        if (is_bare_id(scan, code)) {
            const bool is_vin = code.digits + code.letters == 17 && code.letters >= 3 && code.numbers > 1 &&
                                scan[code.end - 1].end - scan[first].begin == 17;
            scan.mark(first, code.end, is_vin ? IdentifierType::vehicle : IdentifierType::id, Reason::format);
        }
    }
}

} // namespace fcm
