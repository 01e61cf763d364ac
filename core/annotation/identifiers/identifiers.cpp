#include "core/annotation/identifiers/identifiers.h"

#include "core/annotation/identifiers/finders.h"

namespace fcm {

std::vector<Span> find_identifiers(const Reading& reading, const Vocabulary& vocabulary, MedicalSpans medical,
                                   const Note& note) {
    thread_local Scan scan;
    scan.start(reading, vocabulary, medical);
    // The surest evidence goes first, since the first mark on a token gives it its type.
    mark_placeholders(scan, reading.text);
    mark_network_addresses(scan);
    mark_labelled_numbers(scan);
    mark_labelled_columns(scan, reading.text);
    mark_phone_numbers(scan);
    mark_dates(scan);
    mark_dictated(scan);
    mark_known_numbers(scan, note);
    mark_addresses(scan);
    mark_introduced_names(scan);
    mark_initials(scan);
    mark_facilities(scan);
    mark_placed_towns(scan);
    mark_known_words(scan, note);
    mark_described_names(scan);
    mark_listed_names(scan);
    mark_unknown_numbers(scan);
    mark_repeats(scan);
    // Last, so that no release of an unknown word can reveal one that another rule would have found.
    mark_unknown_names(scan);
    mark_ages(scan, note.date);
    return scan.spans();
}

} // namespace fcm
