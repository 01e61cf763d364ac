#include "core/workflows/remote/offer_words.h"

#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/workflows/remote/remote_count.h"
#include "core/workflows/remote/remote_table.h"

namespace fcm {

Facts offer_design(const Offer& offer) try {
    switch (offer.kind) {
    case OfferKind::profile:
        return {{phrase("Asks for"),
                 phrase("How many patients there are, and how long, complex and varied their notes are.")}};
    case OfferKind::count:
        return count_facts(offer);
    case OfferKind::table:
        return table_facts(offer);
    case OfferKind::evaluation: {
        Facts facts{{phrase("Asks for"),
                     phrase("How a given model scores all the patients here, by label. Nothing is trained.")},
                    {phrase("Predicts"), printable(join(offer.study.labels, ", "))}};
        facts.append_range(cohort_facts(offer.study.cohort_words()));
        return facts;
    }
    default:
        return study_design(offer.study);
    }
} catch (const Error&) {
    return {{phrase("Asks for"), phrase("A count, by rules that cannot be read.")}};
}

} // namespace fcm
