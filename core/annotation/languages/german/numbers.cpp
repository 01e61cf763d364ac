#include "core/annotation/identifiers/codes.h"
#include "core/annotation/identifiers/finders.h"
#include "core/annotation/languages/german/finders.h"

namespace fcm::german {
namespace {

bool is_label(const Text& text, int i) {
    return text.is(i, word_cue::any_label) || text.ends_in(i, word_cue::number_label) ||
           text.written(i).ends_with("Nr") ||
           (text.ends_in(i, word_cue::weak_facility) && text.token(i + 1).shape == Shape::upper &&
            text.token(i + 1).size() < 3 && text.token(i + 2).is_number() &&
            text.token(i + 2).gap == Gap::none); // A ward: "Onkologie A3"
}

bool has_unit(const Scan& scan, const Text& text, int i) {
    return (scan.is_unit(i) && !scan.is_letter(i)) || (text.is(i, word_cue::unit | word_cue::years) && scan.follows(i));
}

/// Digits in groups, with the slashes, dashes and brackets of "+49 (0)89 / 4400-0". Returns their end.
int read_phone(const Scan& scan, const Text& text, int first, int& digits) {
    constexpr int most_digits = 17;
    int end = first;
    for (int at = first; at - end < 4 && digits < most_digits && scan.is_free(at) && (at == first || scan.adjoins(at));
         ++at) {
        if (scan[at].is_number() && !(scan.links(at + 1, ".,:") && scan[at + 2].is_number()) &&
            !has_unit(scan, text, at + 1)) {
            digits += scan.digits(at);
            end = at + 1;
        } else if (!scan.is_one_of(at, "+()/-")) {
            break;
        }
    }
    return end;
}

void mark_after_label(Scan& scan, const Text& text, int label) {
    constexpr int most_fillers = 7;
    int at = label + 1;
    while (at - label <= most_fillers &&
           (scan.is_one_of(at, ":.-=#\"") ||
            (is_label(text, at) && !(scan.touches(at + 1) && scan[at + 1].is_number())))) {
        ++at;
    }
    if (!scan.follows(at) && (scan[at].gap == Gap::paragraph || !scan.is_one_of(at - 1, ":"))) {
        return;
    }
    const auto type = type_after_label(text.lexicon.sense(text[label].word).cues);
    if (type == IdentifierType::phone || type == IdentifierType::fax) {
        int digits = 0;
        const int end = read_phone(scan, text, at, digits);
        scan.mark(at, digits >= 3 ? end : at, type, Reason::field_label);
        return;
    }
    Code code = read_code(scan, at, "-/._");
    if (code.digits == 0 && code.letters <= 6 && scan[at].shape == Shape::upper && scan.adjoins(code.end)) {
        code = read_code(scan, code.end, "-/._");
    }
    const bool says_number = text.ends_in(label, word_cue::number_label) || scan.is_one_of(at - 1, ":.");
    const bool is_date =
        code.numbers > 1 && scan.is_one_of(code.first + 1, ".") && scan.digits(code.first) <= 2 && code.letters == 0;
    if (code.digits == 0 || is_date || has_unit(scan, text, code.end) || is_quantity(scan, code) ||
        (!says_number && scan.is_one_of(code.end, ".") && text.is(code.end + 1, word_cue::month))) {
        return;
    }
    int end = code.end;
    for (Code next; end - at < 24 && scan.adjoins(end); end = next.end) {
        next = read_code(scan, end, "-/");
        const bool is_group =
            next.digits > 1 || (scan.is_letter(end) && scan[end].shape == Shape::upper && scan[end + 1].is_number());
        if (!is_group || next.letters > 2 || has_unit(scan, text, next.end) || scan.links(next.end, ".,:")) {
            break;
        }
    }
    scan.mark(at, end, type, Reason::field_label);
}

} // namespace

void mark_labelled_numbers(Scan& scan, const Text& text) {
    for (int at = 0; at < text.size(); ++at) {
        if (is_label(text, at) && scan.is_free(at)) {
            mark_after_label(scan, text, at);
        } else if (scan.links(at - 1, ".") && scan[at - 2].size() > 3 && !scan.touches(at + 1) &&
                   (scan.text(at) == "de" || scan.text(at) == "at" || scan.text(at) == "ch")) {
            int first = at - 2;
            while (at - first < 12 && scan.links(first - 1, "-.")) {
                first -= 2;
            }
            scan.mark(first, at + 1, IdentifierType::url, Reason::network_form);
        }
    }
    for (const int at : scan.numbers()) {
        if (scan.digits(at) == 9 && scan.touches(at) && scan.is_letter(at - 1) && scan[at - 1].shape == Shape::upper) {
            scan.mark(at - 1, at + 1, IdentifierType::health_plan, Reason::format);
        } else if (scan.value(at) == 756 && read_groups(scan, at).form == "3.4.4.2") { // Swiss
            scan.mark(at, read_groups(scan, at).end, IdentifierType::ssn, Reason::format);
        }
    }
}

void mark_phone_numbers(Scan& scan, const Text& text) {
    constexpr int fewest_digits = 7;
    for (const int at : scan.numbers()) {
        const bool has_plus = scan.is_one_of(at - 1, "+") && scan.touches(at);
        const bool is_area_code =
            scan.text(at)[0] == '0' && (scan.digits(at) > 2 || scan.is_one_of(at + 1, "/)")) && scan.digits(at) < 13;
        if (scan.is_free(at) && (has_plus || is_area_code) &&
            !(scan.links(at - 1, ".,-/:") && scan[at - 2].is_number())) {
            if (scan.touches(at) && scan[at - 1].is_word()) {
                continue;
            } // A code
            const int first = scan.touches(at) ? scan.skip_back(at - 1, "+(") + 1 : at;
            int digits = 0;
            const int end = read_phone(scan, text, first, digits);
            scan.mark(first, digits >= fewest_digits ? end : first, IdentifierType::phone, Reason::phone_form);
        }
    }
    fcm::mark_phone_numbers(scan);
}

} // namespace fcm::german
