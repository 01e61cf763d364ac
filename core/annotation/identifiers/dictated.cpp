#include "core/annotation/identifiers/codes.h"
#include "core/annotation/identifiers/finders.h"

namespace fcm {
namespace {

constexpr int most_tokens = 48;

/// What the words before a dictated number say of it.
struct Label {
    int at = 0;
    bool is_year = false; ///< The number ends a date that is already marked
    bool is_birth = false;
    bool is_present = false;

    [[nodiscard]] int fewest_digits() const {
        constexpr int of_year = 2;
        constexpr int after_label = 3;
        constexpr int of_phone = 7;
        if (is_year) {
            return of_year;
        }
        return is_present ? after_label : of_phone;
    }
};

Label label_before(const Scan& scan, int first) {
    int at = scan.skip_back(first - 1, ":,");
    while (first - at < 4 &&
           (scan.is(at, cue::number_label) || scan.reads(at, "is"_word) || scan.reads(at, "the"_word)) &&
           !scan.is(at, cue::any_label)) {
        --at;
    }
    const bool is_year = scan.is_marked(at, IdentifierType::date) &&
                         (scan.reads(first, "nineteen"_word) || scan.reads(first, "twenty"_word));
    const bool is_birth = is_year || scan.is(at, cue::birth);
    const bool is_present = is_birth || (scan.is(at, cue::any_label) &&
                                         (!scan.is(at, cue::weak_label) || scan.is(at + 1, cue::number_label)));
    return {at, is_year, is_birth, is_present};
}

/// Where a number goes on after a part that ends at `end`.
int next_part(const Scan& scan, const Label& label, int end) {
    const int at = scan.skip(end, label.is_present ? "-," : "-");
    if (label.is_birth && scan.reads(at, "of"_word)) {
        return scan.reads(at + 1, "the"_word) ? at + 2 : at + 1;
    }
    return at;
}

/// "four one oh five five five". After its label, a few words are enough.
int mark_number(Scan& scan, int first) {
    const Label label = label_before(scan, first);
    const auto is_part = [&](int at) {
        return scan.is(at, cue::number_word) || (scan[at].is_number() && !scan.is_unit(at + 1)) ||
               (label.is_birth && scan.is(at, cue::ordinal_word | cue::month));
    };
    int end = first;
    int digits = 0;
    for (int at = first; at - first < most_tokens && (at == first || scan.follows(at)) && is_part(at);) {
        digits += std::max(1, scan.digits(at));
        end = at + 1;
        at = next_part(scan, label, end);
    }
    if (digits >= label.fewest_digits() && !scan.is_unit(end)) {
        const auto type = label.is_present ? labelled_type(scan, label.at) : IdentifierType::phone;
        scan.mark(first, end, label.is_birth ? IdentifierType::date : type,
                  label.is_present ? Reason::field_label : Reason::phone_form);
    }
    return std::max(end, first + 1);
}

/// "K-O-W-A-L" or "K O W A L"
int mark_spelling(Scan& scan, int first) {
    const bool has_hyphens = scan.links(first + 1, "-");
    const int step = has_hyphens ? 2 : 1;
    int last = first;
    while (last - first < most_tokens && scan.is_letter(last + step) &&
           (has_hyphens ? scan.links(last + 1, "-")
                        : scan.adjoins(last + 1) && scan[last + 1].shape == scan[first].shape)) {
        last += step;
    }
    if ((last - first) / step + 1 >= (has_hyphens || scan[first].is_capitalised() ? 4 : 5)) {
        scan.mark(first, last + 1, IdentifierType::name, Reason::initials);
    }
    return last + 1;
}

} // namespace

void mark_dictated(Scan& scan) {
    int read = 0;
    for (const int at : scan.leads()) {
        if (at < read) {
            continue;
        }
        if (scan.is(at, cue::number_word | cue::ordinal_word)) {
            read = mark_number(scan, at);
        } else if (scan.is_letter(at)) {
            read = mark_spelling(scan, at);
        }
    }
}

} // namespace fcm
