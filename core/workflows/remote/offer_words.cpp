#include "core/workflows/remote/offer_words.h"

#include "core/base/error.h"
#include "core/workflows/remote/remote_count.h"
#include "core/workflows/remote/remote_table.h"

namespace fcm {

Facts offer_design(const Offer& offer) try {
    switch (offer.kind) {
    case OfferKind::profile:
        return {{"Asks for", "How many patients there are, and how long, complex and varied their notes are."}};
    case OfferKind::count:
        return count_facts(offer);
    case OfferKind::table:
        return table_facts(offer);
    default:
        return study_design(offer.study);
    }
} catch (const Error&) {
    return {{"Asks for", "A count, by rules that cannot be read."}};
}

} // namespace fcm
