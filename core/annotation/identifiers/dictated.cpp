#include "core/annotation/identifiers/codes.h"
#include "core/annotation/identifiers/finders.h"

namespace fcm {
namespace {

constexpr int most_tokens = 48;

/// "four one oh five five five". After its label, a few words are enough.
int mark_number(Scan& scan, int first) {
    int label = scan.skip_back(first - 1, ":,");
    while (first - label < 4 &&
           (scan.is(label, cue::number_label) || scan.reads(label, "is"_word) || scan.reads(label, "the"_word)) &&
           !scan.is(label, cue::any_label)) {
        --label;
    }
    const bool is_year = scan.is_marked(label, IdentifierType::date) &&
                         (scan.reads(first, "nineteen"_word) || scan.reads(first, "twenty"_word));
    const bool is_birth = is_year || scan.is(label, cue::birth);
    const bool is_labelled = is_birth || (scan.is(label, cue::any_label) &&
                                          (!scan.is(label, cue::weak_label) || scan.is(label + 1, cue::number_label)));
    const auto is_part = [&](int at) {
        return scan.is(at, cue::number_word) || (scan[at].is_number() && !scan.is_unit(at + 1)) ||
               (is_birth && scan.is(at, cue::ordinal_word | cue::month));
    };
    int end = first;
    int digits = 0;
    for (int at = first; at - first < most_tokens && (at == first || scan.follows(at)) && is_part(at);) {
        digits += std::max(1, scan.digits(at));
        end = at + 1;
        at = scan.skip(end, is_labelled ? "-," : "-");
        at += is_birth && scan.reads(at, "of"_word) ? (scan.reads(at + 1, "the"_word) ? 2 : 1) : 0;
    }
    if (digits >= (is_year ? 2 : is_labelled ? 3 : 7) && !scan.is_unit(end)) {
        const auto type = is_labelled ? labelled_type(scan, label) : IdentifierType::phone;
        scan.mark(first, end, is_birth ? IdentifierType::date : type,
                  is_labelled ? Reason::field_label : Reason::phone_form);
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
