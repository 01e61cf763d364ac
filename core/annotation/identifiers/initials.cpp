#include "core/annotation/identifiers/finders.h"
#include "core/annotation/identifiers/name_parts.h"

namespace fcm {
namespace {

/// "Seen by JRM", and an author's and a typist's "KB/tr".
void mark_signature(Scan& scan, int at) {
    constexpr auto other_uses = cue::generic | cue::credential | cue::role | cue::title | cue::stop;
    const bool is_pair = scan.links(at + 1, "/:") && scan[at + 2].is_word() && scan[at + 2].size() <= 3;
    const int by = scan.skip_back(at - 1, ":");
    const bool is_signed = scan.reads(by, "by"_word) && scan.is(by, cue::introduces);
    const bool is_authored = scan.reads(by - 1, "dictated"_word) || scan.reads(by - 1, "transcribed"_word) ||
                             scan.reads(by - 1, "signed"_word);
    const bool fills_line = is_pair && !scan[at + 2].is_capitalised() && !scan.follows(at) && !scan.follows(at + 3) &&
                            scan.term_size(at) == 0 && !scan.is(at, cue::score) &&
                            !scan.is(at + 2, cue::stop | cue::plain) && !scan.is(at + 2, cue::unit);
    const bool follows_person =
        scan.is(scan.skip_back(at - 1, ",("), cue::relative) && ends_field(scan, at + 1) && scan[at].size() == 2;
    const bool is_subject = scan.starts_sentence(at) && scan.reads(at + 1, "is"_word) &&
                            scan.is(at + 2, cue::article) && scan[at + 3].is_number();
    if (!scan.is(at, other_uses) &&
        (fills_line || is_subject || ((is_signed || follows_person) && (scan.is_unknown(at) || is_authored)))) {
        scan.mark(at, is_pair ? at + 3 : at + 1, IdentifierType::name, Reason::initials);
    }
}

/// "T.R." goes unless it is known shorthand, and "M.O." even then where a person stands.
void mark_dotted(Scan& scan, int first) {
    constexpr std::size_t most_letters = 4;
    std::string letters;
    int end = first;
    for (; scan.is_letter(end) && scan[end].is_capitalised() && scan.is_one_of(end + 1, ".") &&
           letters.size() <= most_letters && (end == first || scan.touches(end));
         end += 2) {
        letters += fold_word(scan.text(end));
    }
    if (letters.size() < 2 || letters.size() > most_letters || scan.links(first - 1, ".") ||
        (scan.touches(end) && !scan[end].is_symbol()) ||
        scan.is(first, cue::credential | cue::birth | cue::dwelling | cue::years) || scan.term_size(first) > 0) {
        return;
    }
    const format::Word* word = scan.vocabulary().word(word_hash(letters));
    const std::uint32_t flags = word != nullptr ? word->flags : 0;
    // Shorthand for a term has its noun or its dose: "C.T. scan".
    const bool is_used_as_term = scan.is_shouted(first) || scan[first - 1].is_number() ||
                                 scan.is(first - 1, cue::article | cue::unit) ||
                                 (scan[end].is_word() && !scan.is(end, cue::stop | cue::person_verb));
    const bool is_shorthand =
        (flags & word_stands_for_concept) != 0 ? is_used_as_term : (flags & (word_abbreviation | word_english)) != 0;
    const bool is_person = scan.is(scan.skip_back(first - 1, ",("), cue::relative | cue::role | cue::introduces) ||
                           (scan.starts_sentence(first) && scan.is(end, cue::person_verb));
    if (!is_shorthand || is_person) {
        const bool has_surname = scan.is_titled(end) && scan.adjoins(end) && likeness(scan, end) >= Likeness::ambiguous;
        scan.mark(first, has_surname ? read_name(scan, first, false).end : end, IdentifierType::name, Reason::initials);
    }
}

} // namespace

void mark_initials(Scan& scan) {
    for (const int at : scan.leads()) {
        if (scan[at].shape != Shape::upper || scan[at].size() > 3 || !scan.is_free(at)) {
            continue;
        }
        if (scan.is_letter(at)) {
            mark_dotted(scan, at);
        } else {
            mark_signature(scan, at);
        }
    }
}

} // namespace fcm
