#include "core/annotation/identifiers/codes.h"

namespace fcm {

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

DigitGroups read_groups(const Scan& scan, int first) {
    constexpr int most_digits = 19;
    DigitGroups groups{.end = first};
    char separator = 0;
    for (int at = scan.skip(scan.skip(scan.skip(first, "("), "+"), "(");
         scan[at].is_number() && scan.is_free(at) && groups.digits < most_digits;) {
        const bool is_other_number =
            separator == ' ' &&
            ((scan.is_unit(at + 1) && !scan.is_letter(at + 1)) || scan.is(scan.skip(at + 1, "-"), cue::years) ||
             (scan.links(at + 1, ":/") && scan[at + 2].is_number() && scan.digits(at + 2) < 3) ||
             (groups.digits >= 10 && scan.digits(at) < 2));
        if (is_other_number) {
            break;
        }
        if (separator != 0) {
            groups.separators += separator;
            groups.form += separator;
        }
        groups.form += std::to_string(scan.digits(at));
        groups.digits += scan.digits(at);
        groups.end = at + 1;
        at = scan.skip(groups.end, ")");
        const bool has_mark = scan.is_one_of(at, "-") || scan.links(at, "./");
        separator = has_mark ? scan[at].symbol : ' ';
        at = scan.skip(has_mark ? at + 1 : at, "(");
        if (!scan.adjoins(at) && (scan.follows(at) || !scan.is_one_of(at - 1, "-)"))) {
            break;
        }
    }
    return groups;
}

bool is_dated(const DigitGroups& groups) {
    constexpr int most_digits = 8;
    return groups.count() == 3 && groups.digits <= most_digits && !groups.form.contains('3') &&
           groups.separators[0] == groups.separators[1] && groups.separators[0] != ' ';
}

int end_of_extension(const Scan& scan, int end) {
    const int word = scan.skip(end, ",");
    const int number = scan.skip(word + 1, ".:");
    const bool is_extension =
        scan.reads(word, "x"_word) || scan.reads(word, "ext"_word) || scan.reads(word, "extension"_word);
    return is_extension && scan.digits(number) > 1 ? number + 1 : end;
}

} // namespace fcm
