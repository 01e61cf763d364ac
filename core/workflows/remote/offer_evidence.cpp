#include "core/workflows/remote/offer_evidence.h"

#include "core/base/phrase.h"
#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/federation/local/joining.h"
#include "core/federation/study/precision.h"
#include "core/workflows/privacy/privacy_desk.h"
#include "core/workflows/remote/offer_words.h"
#include "core/workflows/remote/site_cohort.h"
#include "core/workflows/trials/eligibility_labels.h"
#include "core/workspace/catalogue.h"
#include "core/workspace/images.h"
#include "core/workspace/imports.h"

namespace fcm {
namespace {

std::string cost_of(const OfferReview& review) {
    return fmt::format(phrase("ε = {}, δ = {:g}.{} {} has room for a study of ε = {}."),
                       show_epsilon(review.price().epsilon), review.price().delta,
                       review.is_charged() ? phrase(" It is already charged.") : "", review.account.name,
                       show_epsilon_at_least(review.account.epsilon_left()));
}

std::string what_leaves(const PrivacyPlan& plan) {
    std::vector<std::string> kinds;
    for (const Task task : {Task::describe, Task::train, Task::evaluate}) {
        if (auto words = reply_in_words(plan, task); !words.empty()) {
            kinds.push_back(std::move(words));
        }
    }
    return join(kinds, ". ") + ". " + phrase("No note or image.");
}

std::string decision_of(const SignedRuling& decision) {
    const auto& [by, reason] = decision.signature;
    return fmt::format("{}{}.{}", decision.ruling == Ruling::approved ? phrase("Approved") : "Declined",
                       by.empty() ? ""
                                  : fmt::format(" by {} on {}", by, decision.time.substr(0, decision.time.find('T'))),
                       reason.empty() ? "" : " Reason: " + reason);
}

std::string coverage_of(const Offer& offer, const OfferEvidence& evidence) {
    std::string size = fmt::format("{} patients, {} records.", evidence.patients, evidence.records);
    if (offer.study.features != FeatureKind::concepts || evidence.records == 0) {
        return size;
    }
    return fmt::format(
        phrase("{} The vocabulary finds a concept in {}% of them, with {:.0f} features each on average."), size,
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
    for (const CohortPatient& patient : cohort.patients()) {
        std::set<int> labels;
        for (const CohortNote& note : patient.notes) {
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
    if (offer.has_model() && offer.obsolete.empty()) {
        const int sites = static_cast<int>(offer.sites.size());
        const auto everywhere = [=](std::int64_t here) { return static_cast<double>(here * sites); };
        evidence.precision = forecast_precision(offer.plan(), sites, everywhere(evidence.patients),
                                                evidence.patients_by_label | std::views::values |
                                                    std::views::transform(everywhere) | std::ranges::to<std::vector>());
        const auto outlook = offer.kind == OfferKind::train
                                 ? joining_outlook(cohort.cohort(), cohort.cohort().data().study, sites, progress)
                                 : std::nullopt;
        evidence.outlook = outlook ? outlook->in_words() : "";
    }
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
    Facts facts{{phrase("Study"), offer.title()}};
    facts.append_range(study_credentials(offer.study));
    facts.insert(facts.end(), {{phrase("Asked by"), with_country(offer.launched_by)},
                               {phrase("Hub run by"), with_country(offer.hub)},
                               {phrase("Sites"), join(offer.sites | std::views::transform(with_country), ", ")}});
    facts.append_range(offer_design(offer));
    if (review.mismatches.empty()) {
        facts.insert(facts.end(), {{phrase("What leaves"), what_leaves(review.plan)},
                                   {phrase("Guarantee"), explain_guarantee(review.plan).sentence}});
    }
    if (review.mismatches.empty() && !review.is_charged()) {
        facts.emplace_back(phrase("With earlier studies"),
                           describe(std::array{outlook_of(review.account, review.charge)}));
    }
    facts.insert(facts.end(), {{phrase("Cost"), cost_of(review)}, {phrase("Here"), coverage_of(offer, evidence)}});
    if (!evidence.patients_by_label.empty()) {
        const auto counted = [](const auto& label) { return fmt::format("{}: {}", label.first, label.second); };
        facts.emplace_back(phrase("Patients by label"),
                           join(evidence.patients_by_label | std::views::transform(counted), "; "));
    }
    for (const auto& fact :
         Facts{{phrase("Will joining pay?"), evidence.outlook}, {phrase("Precision"), evidence.precision}}) {
        if (!fact.second.empty()) {
            facts.push_back(fact);
        }
    }
    if (const auto remarks = review.remarks(); review.is_open && !remarks.empty()) {
        facts.emplace_back(review.standing(), join(remarks, " "));
    }
    if (review.decision.ruling != Ruling::none) {
        facts.emplace_back(phrase("Decision"), decision_of(review.decision));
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
