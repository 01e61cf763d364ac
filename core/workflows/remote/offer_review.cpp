#include "core/workflows/remote/offer_review.h"

#include "core/base/digest.h"
#include "core/base/phrase.h"
#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/federation/study/study_words.h"
#include "core/privacy/display.h"
#include "core/workflows/remote/enrolment.h"
#include "core/workflows/remote/offer_rules.h"
#include "core/workflows/remote/site_cohort.h"
#include "core/workspace/images.h"
#include "core/workspace/site_journal.h"

#include <cmath>
#include <cstring>

namespace fcm {
namespace {

using Verdict = OfferResponse::Verdict;

/// Keyed, so that a hub cannot search for two offers that share one charge.
ChargeId charge_id_of(Workspace& workspace, const Offer& offer, const Account& account) {
    ChargeId id = 0;
    std::memcpy(&id, short_digest({"charge", offer.hash, account.uid}, workspace.pseudonym_key()).data(), sizeof id);
    return id;
}

std::string description_of(const Offer& offer) {
    return printable(fmt::format("{}, sent to {} for {}, as study {}",
                                 offer.kind == OfferKind::train ? study_in_brief(offer.study) : offer.title(),
                                 with_country(offer.hub), with_country(offer.launched_by),
                                 offer.hash.substr(0, shown_hash_digits)));
}

std::vector<std::string> mismatches_of(Project& project, const Offer& offer) {
    if (!offer.obsolete.empty()) {
        return {offer.obsolete};
    }
    if (auto faults = rule_mismatches(offer, project.vocabulary());
        !faults.empty() || offer.kind == OfferKind::count || offer.kind == OfferKind::table) {
        return faults;
    }
    const bool is_of_images = offer.study.uses_images();
    Workspace& workspace = project.workspace();
    const auto with_notes =
        offer.study.outcome.empty() ? list_hospitals(workspace) : list_screened_hospitals(workspace);
    if (!std::ranges::contains(is_of_images ? list_image_hospitals(workspace) : with_notes,
                               site_hospital(workspace).key, &HospitalRecord::key)) {
        return {is_of_images ? phrase("This site holds no images.") : phrase("This site holds no notes.")};
    }
    const ModelBasis own = model_basis(project, offer.study);
    if (own.vocabulary != offer.vocabulary) {
        return {fmt::format(phrase("The study's {} is {}, and this site's is {}."),
                            is_of_images ? "backbone" : "vocabulary", offer.vocabulary, own.vocabulary)};
    }
    if (offer.has_model() && own.shape != offer.shape) {
        return {phrase("The study's model has another shape than this site's version would give it.")};
    }
    if (own.knowledge != offer.knowledge) {
        return {phrase(
            "The study's public knowledge differs from this site's. Install the same release on both computers.")};
    }
    return {};
}

std::vector<std::string> objections_to(const OfferReview& review, const SitePolicy& policy,
                                       const Vocabulary& vocabulary) {
    const Offer& offer = review.offer;
    const Study& study = offer.study;
    const bool is_question = offer.kind != OfferKind::train;
    const double largest = is_question ? policy.largest_question_epsilon : policy.largest_epsilon;
    std::vector<std::string> objections;
    if (study.privacy == Mechanism::none) {
        objections.emplace_back(phrase("The study has no privacy."));
    } else if (is_question && !policy.answers_questions) {
        return {phrase("The site's policy answers no count or profile without approval.")};
    } else if (largest == 0) {
        return {phrase("The site's policy allows no study without approval.")};
    } else if (study.epsilon > largest) {
        objections.push_back(fmt::format(phrase("ε = {} is above the policy's {}."), show_epsilon(study.epsilon),
                                         show_epsilon(largest)));
    } else if (study.delta > default_delta) {
        // A larger δ buys less noise at the same ε.
        objections.push_back(fmt::format(phrase("δ = {} is above the policy's {}."), study.delta, default_delta));
    }
    if (review.mismatches.empty()) {
        if (const auto beyond = off_topic(offer, policy.topics, vocabulary); !beyond.empty()) {
            objections.push_back(printable("The policy's topics do not include " + join(beyond, ", ") + "."));
        }
    }
    if (!study.uses_images() && study.level < policy.lowest_level) {
        objections.push_back(
            fmt::format(phrase("Masking level {} is below the policy's {}."), study.level, policy.lowest_level));
    }
    std::set<std::string> countries{offer.hub.country, offer.launched_by.country};
    countries.insert_range(offer.sites | std::views::transform(&Party::country));
    std::erase_if(countries,
                  [&](const std::string& country) { return std::ranges::contains(policy.countries, country); });
    if (!countries.empty()) {
        objections.push_back("The policy does not list " + join(countries | std::views::transform(country_name), ", ") +
                             ".");
    }
    auto labels = study.labels;
    const auto declared = policy.labels | std::views::transform(folded) | std::ranges::to<std::set>();
    std::erase_if(labels, [&](const std::string& label) { return declared.contains(folded(label)); });
    if (!labels.empty()) {
        objections.push_back(printable("The policy's labels do not include " + join(labels, ", ") + "."));
    }
    if (review.plan.honest_sites > policy.most_honest_sites) {
        objections.push_back(fmt::format(phrase("Its ε relies on the noise of {} sites, and the policy allows {}."),
                                         review.plan.honest_sites, policy.most_honest_sites));
    }
    return objections;
}

std::string budget_fault_of(Workspace& workspace, const OfferReview& review) {
    if (const Standing standing = Anchor(workspace).standing(); standing != Standing::current) {
        return fmt::format(phrase("{} Its ledger must be reconciled."), describe(standing));
    }
    if (review.is_charged()) {
        return {};
    }
    try {
        if (review.offer.study.privacy != Mechanism::none) {
            require_whole_patients(workspace, records_of(review.offer.study), std::array{review.account.key});
        }
    } catch (const Error& error) {
        return error.what();
    }
    // Whether such a charge is approved is among the objections.
    Account account = review.account;
    account.approvals.fill(Approval::once);
    return refusal(account, review.charge);
}

} // namespace

OfferResponse OfferReview::response() const {
    if (!mismatches.empty() || decision.ruling == Ruling::declined) {
        return {Verdict::declined,
                mismatches.empty() ? phrase("Its privacy officer has declined.") : mismatches.front()};
    }
    if (!objections.empty() && decision.ruling != Ruling::approved) {
        return {Verdict::waiting, join(objections, " ")};
    }
    if (!unpinned.empty()) {
        return {Verdict::waiting,
                fmt::format(phrase("It has yet to pin the fingerprint of {}."), join(unpinned, ", "))};
    }
    return budget_fault.empty() ? OfferResponse{Verdict::accepted}
                                : OfferResponse{Verdict::waiting, OfferResponse::ledger_refuses};
}

std::string OfferReview::standing() const {
    if (!is_open) {
        return "Ended";
    }
    switch (response().verdict) {
    case Verdict::declined:
        return mismatches.empty() ? "Declined" : "Cannot run here";
    case Verdict::accepted:
        return is_charged() ? "Running" : "Accepted";
    default:
        return objections.empty() || decision.ruling == Ruling::approved ? "Blocked" : "Needs approval";
    }
}

std::vector<std::string> OfferReview::remarks() const {
    auto all = mismatches;
    all.append_range(objections);
    if (!unpinned.empty()) {
        all.push_back(fmt::format(phrase("A secure sum needs the fingerprint of {}, from them and not from the hub."),
                                  join(unpinned, ", ")));
    }
    if (!budget_fault.empty()) {
        all.push_back(budget_fault);
    }
    return all;
}

OfferReview review_offer(Project& project, const Offer& offer, std::string_view self) {
    Workspace& workspace = project.workspace();
    const auto accounts = list_accounts(workspace);
    OfferReview review{.offer = offer,
                       .account = *std::ranges::find(accounts, site_hospital(workspace).key, &Account::key),
                       .decision = load_ruling(workspace, offer.hash),
                       .self = std::string(self)};
    review.charge_id = charge_id_of(workspace, offer, review.account);
    review.paid = charged_price(workspace, review.charge_id);
    try {
        review.plan = offer.plan();
        review.charge = charge_for(review.plan.releases, review.plan.delta);
        review.mismatches = mismatches_of(project, offer);
    } catch (const SettingError& error) {
        review.mismatches.push_back(printable(error.what()));
    }
    review.charge.hospitals = {review.account.name};
    review.charge.description = description_of(offer);
    const SitePolicy policy = load_site_policy(workspace);
    review.objections = objections_to(review, policy, project.vocabulary());
    for (const Party& site : offer.sites) {
        if (offer.study.secure_sum && site.name != self && !policy.pins.contains(folded(site.name))) {
            review.unpinned.push_back(site.name);
        }
    }
    review.budget_fault = budget_fault_of(workspace, review);
    return review;
}

std::vector<OfferReview> list_offers(Project& project, std::string_view hash) {
    if (!SiteJournal::exists(project.workspace())) {
        return {};
    }
    const auto membership = find_membership(project.workspace(), Role::site);
    std::vector<OfferReview> reviews;
    for (const auto& entry : SiteJournal(project.workspace()).entries(hash)) {
        OfferReview& review = reviews.emplace_back(review_offer(
            project, read_offer(entry.offer), entry.self.empty() && membership ? membership->self().name : entry.self));
        review.replies = entry.replies;
        review.time = entry.time;
        review.is_open = entry.is_open;
        review.steps = entry.steps;
    }
    return reviews;
}

OfferReview find_offer(Project& project, std::string_view hash) {
    const std::string wanted = lower_case(trim(hash));
    if (auto found = list_offers(project, wanted); wanted.size() >= shown_hash_digits && !found.empty()) {
        return std::move(found.front());
    }
    throw Error(
        fmt::format("No study that this site was offered has that hash. Give all {} digits that `site requests` shows.",
                    shown_hash_digits));
}

nlohmann::ordered_json review_json(const OfferReview& review) {
    using Json = nlohmann::ordered_json;
    const Offer& offer = review.offer;
    const auto party = [](const Party& one) { return Json{{"name", one.name}, {"country", one.country}}; };
    return {{"hash", offer.hash},
            {"kind", offer_kind_names.at(std::to_underlying(offer.kind))},
            {"title", offer.title()},
            {"time", review.time},
            {"open", review.is_open},
            {"standing", review.standing()},
            {"ruling", ruling_names.at(std::to_underlying(review.decision.ruling))},
            {"decided_by", review.decision.signature.by},
            {"reason", review.decision.signature.reason},
            {"decided_at", review.decision.time},
            {"purpose", offer.study.purpose},
            {"protocol", offer.study.protocol},
            {"ethics_reference", offer.study.ethics_reference},
            {"contact", offer.study.contact},
            {"hub", party(offer.hub)},
            {"launched_by", party(offer.launched_by)},
            {"sites", offer.sites | std::views::transform(party) | std::ranges::to<std::vector>()},
            {"settings", equivalent_flags(offer.study)},
            {"epsilon", review.price().epsilon},
            {"delta", review.price().delta},
            {"conditional", review.charge.is_conditional},
            {"charged", review.is_charged()},
            {"steps", review.steps},
            {"remarks", review.remarks()}};
}

} // namespace fcm
