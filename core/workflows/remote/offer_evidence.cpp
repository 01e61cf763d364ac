#include "core/workflows/remote/offer_evidence.h"

#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/federation/run_result.h"
#include "core/workflows/privacy_desk.h"
#include "core/workflows/remote/remote_count.h"
#include "core/workflows/remote/site_cohort.h"
#include "core/workflows/trials/eligibility_labels.h"
#include "core/workspace/catalogue.h"
#include "core/workspace/images.h"

namespace fcm {
namespace {

std::string cost_of(const OfferReview& review) {
    const Charge& charge = review.charge;
    return fmt::format("ε = {}, δ = {:g}{}. {} has ε = {} left.", show_spent(charge.epsilon), charge.delta,
                       review.is_charged ? ", already charged" : "", review.account.name,
                       show_left(review.account.epsilon_left().value()));
}

std::string coverage_of(const Offer& offer, const OfferEvidence& evidence) {
    std::string size = fmt::format("{} patients, {} records.", evidence.patients, evidence.records);
    if (offer.study.features != FeatureKind::concepts || evidence.records == 0) {
        return size;
    }
    return fmt::format("{} The vocabulary finds a concept in {}% of them, with {:.0f} features each on average.", size,
                       100 * evidence.records_with_features / evidence.records, evidence.features_per_record);
}

} // namespace

std::vector<std::string> OfferEvidence::absent_labels() const {
    return patients_by_label | std::views::filter([](const auto& label) { return label.second == 0; }) |
           std::views::keys | std::ranges::to<std::vector>();
}

OfferEvidence gather_evidence(Project& project, const Offer& offer, const Progress& progress) {
    const SiteCohort cohort(project, offer, last_import(project.workspace()), progress);
    OfferEvidence evidence{.patients = std::ssize(cohort.patients())};
    for (const auto& label : offer.study.labels) {
        evidence.patients_by_label.emplace_back(printable(label), 0);
    }
    double features = 0;
    for (const CohortPatient* patient : cohort.patients()) {
        std::set<int> labels;
        for (const CohortNote& note : patient->notes) {
            ++evidence.records;
            evidence.records_with_features += note.features.empty() ? 0 : 1;
            features += static_cast<double>(note.features.size());
            labels.insert_range(note.labels);
        }
        for (const auto [label, count] : std::views::enumerate(evidence.patients_by_label)) {
            count.second += labels.contains(static_cast<int>(label)) ? 1 : 0;
        }
    }
    evidence.features_per_record = features / static_cast<double>(std::max<std::int64_t>(1, evidence.records));
    return evidence;
}

void approve_offer(Officer& officer, const OfferReview& review, const OfferEvidence& evidence,
                   bool allows_absent_labels) {
    if (!review.mismatches.empty()) {
        throw Error(review.mismatches.front() + " No approval can make it run.");
    }
    if (const auto absent = evidence.absent_labels(); !absent.empty() && !allows_absent_labels) {
        throw Error(
            fmt::format("No patient here has the label {}. If this hospital does record it, approve with "
                        "--allow-absent-labels: to decline for that reason would tell others that nobody has it.",
                        join(absent, ", ")));
    }
    save_ruling(officer, review.offer.hash, review.offer.title(), Ruling::approved);
}

std::vector<std::pair<std::string, std::string>> offer_facts(const OfferReview& review, const OfferEvidence& evidence) {
    const Offer& offer = review.offer;
    const Study& study = offer.study;
    std::vector<std::pair<std::string, std::string>> facts{
        {"Study", offer.title()},
        {"Asked by", with_country(offer.launched_by)},
        {"Hub run by", with_country(offer.hub)},
        {"Sites", join(offer.sites | std::views::transform(with_country), ", ")}};
    if (offer.kind == OfferKind::train) {
        facts.insert(facts.end(),
                     {{"What leaves", join(nothing_sent(study) | std::views::transform(&Sent::what), "; ") +
                                          (study.uses_images() ? ". No image." : ". No note.")},
                      {"Settings",
                       printable((study.uses_images() ? "Images; " : fmt::format("Masking level {}; ", study.level)) +
                                 equivalent_flags(study))}});
        if (review.mismatches.empty()) {
            facts.emplace_back("Guarantee", explain_guarantee(study, static_cast<int>(offer.sites.size())).sentence);
        }
    } else {
        facts.emplace_back("What leaves", offer.kind == OfferKind::profile
                                              ? "One noised sum of how long, complex and varied the notes are. No note."
                                              : "One noised count. No note.");
    }
    if (offer.kind == OfferKind::count && review.mismatches.empty()) {
        facts.append_range(count_facts(offer));
    }
    facts.insert(facts.end(), {{"Cost", cost_of(review)}, {"Here", coverage_of(offer, evidence)}});
    if (!evidence.patients_by_label.empty()) {
        const auto counted = [](const auto& label) { return fmt::format("{}: {}", label.first, label.second); };
        facts.emplace_back("Patients by label",
                           join(evidence.patients_by_label | std::views::transform(counted), "; "));
    }
    if (const auto remarks = review.remarks(); review.is_open && !remarks.empty()) {
        facts.emplace_back(review.standing(), join(remarks, " "));
    }
    facts.emplace_back("Hash", offer.hash.substr(0, shown_hash_digits));
    return facts;
}

std::vector<std::string> unused_labels(Workspace& workspace, const SitePolicy& policy) {
    auto held = list_labels(workspace);
    held.append_range(list_image_labels(workspace));
    auto used = held | std::views::transform([](const LabelRecord& label) { return folded(label.name); }) |
                std::ranges::to<std::set>();
    for (const TrialRecord& trial : list_trials(workspace)) {
        used.insert(folded(eligibility_label(trial.name)));
    }
    auto labels = policy.labels;
    std::erase_if(labels, [&](const std::string& label) { return used.contains(folded(label)); });
    return labels;
}

} // namespace fcm
