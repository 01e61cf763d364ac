#pragma once

#include "core/workflows/remote/offer_review.h"
#include "core/workflows/training/train.h"

// What a report is about.

namespace fcm {

enum class Edition : std::uint8_t {
    internal,  ///< Has exact figures, which ε does not cover
    shareable, ///< Has only settings, and figures that the ledger was charged for
};

/// The first of these that is given. With none: the latest run that the edition can show, whether it was saved here or
/// served as a site; or else the latest study that was offered by or to this workspace; or else the default study.
struct SubjectChoice {
    std::optional<std::int64_t> run;
    std::string offer;          ///< Its hash, or the first 32 digits of that
    std::optional<Offer> draft; ///< Addressed, but not launched
    std::optional<Study> study;
};

struct ReportSubject {
    Study study;
    std::string time; ///< When the run was saved, or the offer made. Empty for a plan.
    std::optional<SavedRun> saved;
    /// Of a study across computers that has no saved run here.
    std::optional<Offer> offer;
    std::optional<OfferReview> at_site; ///< If that was offered to this workspace

    [[nodiscard]] bool is_across_computers() const { return offer || (saved && saved->result.parties); }
    [[nodiscard]] bool is_real_run() const { return saved && saved->result.coverage == Coverage::paid_for; }
};

/// Throws Error if there is no such run or offer, or the edition cannot show it.
ReportSubject find_subject(Project& project, const SubjectChoice& choice, Edition edition);

} // namespace fcm
