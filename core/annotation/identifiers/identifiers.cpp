#include "core/annotation/identifiers/identifiers.h"

#include "core/annotation/identifiers/finders.h"

namespace fcm {

std::vector<Span> find_identifiers(const Reading& reading, const Vocabulary& vocabulary, const std::vector<Span>& terms,
                                   const Note& note) {
    thread_local Scan scan;
    scan.start(reading, vocabulary, terms);
    // The surest evidence goes first, since the first mark on a token gives it its type.
    mark_placeholders(scan, note.text);
    mark_network_addresses(scan);
    mark_labelled_numbers(scan);
    mark_phone_numbers(scan);
    mark_dates(scan);
    mark_known_numbers(scan, note);
    mark_streets(scan);
    mark_introduced_names(scan);
    mark_facilities(scan);
    mark_placed_towns(scan);
    mark_likely_names(scan);
    mark_listed_towns(scan);
    mark_known_words(scan, note);
    mark_described_names(scan);
    mark_postcodes(scan);
    mark_bare_ids(scan);
    mark_repeats(scan);
    mark_ages(scan, note.date);
    return scan.spans();
}

} // namespace fcm
