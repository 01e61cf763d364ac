#pragma once

#include "core/workflows/remote/offer_review.h"

// What the officer sees of a study before approving it. It reads the notes, so none of it may leave.

namespace fcm {

struct OfferEvidence {
    std::int64_t patients = 0;
    std::int64_t records = 0;
    std::int64_t records_with_features = 0; ///< With concept features: notes in which a concept was found
    double features_per_record = 0;
    std::vector<std::pair<std::string, std::int64_t>> patients_by_label;
    std::string outlook;   ///< Whether joining is likely to pay. Empty if that cannot be told.
    std::string precision; ///< Of the scores that the study will report, if the other sites are like this one

    [[nodiscard]] std::vector<std::string> absent_labels() const;
};

OfferEvidence gather_evidence(Project& project, const Offer& offer, const Progress& progress = {});

/// Throws Error if the study cannot run here, or unless `allows_absent_labels`, if no patient has one of its labels.
void approve_offer(Officer& officer, const OfferReview& review, const OfferEvidence& evidence,
                   bool allows_absent_labels);

/// Headings and sentences: who asks, where the results go, what it costs, and how well this hospital's notes suit it.
std::vector<std::pair<std::string, std::string>> offer_facts(const OfferReview& review, const OfferEvidence& evidence);

/// Those of the policy that nothing in the workspace has, which may be mistyped.
std::vector<std::string> unused_labels(Workspace& workspace, const SitePolicy& policy);

} // namespace fcm
