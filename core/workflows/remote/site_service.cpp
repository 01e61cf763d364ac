#include "core/workflows/remote/site_service.h"

#include "core/base/digest.h"
#include "core/base/phrase.h"
#include "core/base/spelling.h"
#include "core/learning/engine_loader.h"
#include "core/network/member/connection_check.h"
#include "core/network/pause.h"
#include "core/workflows/models/model_columns.h"
#include "core/workflows/models/study_knowledge.h"
#include "core/workflows/remote/enrolment.h"
#include "core/workflows/remote/offer_ledger.h"
#include "core/workflows/remote/remote_runs.h"
#include "core/workflows/remote/site_cohort.h"
#include "core/workflows/remote/site_results.h"
#include "core/workspace/roll_call.h"

#include <QLockFile>

namespace fcm {
namespace {

using Verdict = OfferResponse::Verdict;

/// The offer holds the roster, C, q, t and the step count, and each site adds the σ that it has worked out itself.
std::string pledge(const OfferReview& review, const std::string& site, const std::string& mask_key) {
    return fmt::format("FedCliMask secure sum 1\n{}\n{:.6g}\n{}\n{}", review.offer.hash, review.plan.noise, site,
                       mask_key);
}

/// Every other site's key must come from a pinned certificate of its own, or the hub could stand in for them.
void check_roster(const OfferReview& review, std::span<const OfferResponse> roster, const Membership& own,
                  const SitePolicy& policy) {
    std::set signers{read_certificate(own.credentials.certificate).fingerprint};
    if (roster.size() != review.offer.sites.size()) {
        throw Error("The roster of the secure sum is not that of the study.");
    }
    for (const auto [site, response] : std::views::zip(review.offer.sites, roster)) {
        if (site.name == own.self().name) {
            continue;
        }
        const std::string signer = read_certificate(response.certificate).fingerprint;
        if (signer != policy.pins.at(folded(site.name)) || !signers.insert(signer).second ||
            !is_signed_by(response.certificate, pledge(review, site.name, response.mask_key), response.signature)) {
            throw Error(
                fmt::format("The key for {} is not signed by the certificate that is pinned for it.", site.name));
        }
    }
}

} // namespace

struct SiteService::Participation {
    Participation(const std::filesystem::path& path, Records records, const Progress& progress)
        : project(path, progress), roll(path, records) {}

    Project project;
    RollCall roll;
    std::optional<OfferLedger> ledger;
    std::optional<Site> site;
};

SiteService::SiteService(std::filesystem::path workspace, SiteSetup setup)
    : workspace_(std::move(workspace)), setup_(std::move(setup)) {
    Workspace opened(workspace_);
    journal_ = std::make_unique<SiteJournal>(opened);
}

SiteService::~SiteService() = default;

std::string SiteService::device_for(const Offer& offer) const {
    const bool is_own_choice = offer.study.device == "auto" || setup_.device.starts_with(offer.study.device);
    return resolve_device(is_own_choice ? setup_.device : offer.study.device);
}

std::string SiteService::misfit(const Offer& offer) const {
    if (!std::ranges::contains(offer.sites, setup_.name, &Party::name)) {
        return phrase("The study does not name this site.");
    }
    if (setup_.membership && offer.hub != setup_.membership->hub()) {
        return phrase("The study names another hub than the one that this site has joined.");
    }
    if (offer.study.secure_sum && !setup_.membership) {
        return phrase("A secure sum needs a hub, whose sites can pin one another's certificates.");
    }
    try {
        std::ignore = offer.kind == OfferKind::train ? device_for(offer) : "";
    } catch (const Error& error) {
        return error.what();
    }
    return {};
}

OfferResponse SiteService::consider(const Offer& offer) {
    if (std::string cause = misfit(offer); !cause.empty()) {
        return {Verdict::declined, std::move(cause)};
    }
    if (!journal_->remember(offer.hash, offer.text, setup_.source, setup_.name)) {
        return {Verdict::declined, phrase("This site's part in the study has ended.")};
    }
    Project project(workspace_, setup_.progress);
    const OfferReview review = review_offer(project, offer, setup_.name);
    OfferResponse response = review.response();
    if (response.verdict != Verdict::accepted) {
        participations_.erase(offer.hash);
    } else if (offer.study.secure_sum) {
        const PublicKey key = MaskKey(journal_->mask_seed(offer.hash)).public_key();
        response.mask_key = to_hex(std::string(key.begin(), key.end()));
        response.signature = sign(setup_.membership->credentials.key, pledge(review, setup_.name, response.mask_key));
        response.certificate = setup_.membership->credentials.certificate;
    }
    return response;
}

std::unique_ptr<SiteService::Participation> SiteService::take_part(const Offer& offer,
                                                                   std::span<const OfferResponse> roster) {
    if (consider(offer).verdict != Verdict::accepted) {
        throw Error("This site has not accepted the study.");
    }
    auto part = std::make_unique<Participation>(workspace_, records_of(offer.study), setup_.progress);
    Workspace& workspace = part->project.workspace();
    const OfferReview review = review_offer(part->project, offer, setup_.name);
    Site::Assignment assignment{.index = static_cast<std::uint32_t>(
                                    std::ranges::find(offer.sites, setup_.name, &Party::name) - offer.sites.begin())};
    if (offer.study.secure_sum) {
        check_roster(review, roster, *setup_.membership, load_site_policy(workspace));
        assignment.key = std::make_shared<MaskKey>(journal_->mask_seed(offer.hash));
    }
    assignment.terms = offer.terms(roster);

    if (offer.kind == OfferKind::train) {
        remember_columns(part->project, offer.study);
        remember_knowledge(part->project, offer.study);
    }
    OfferLedger& ledger = part->ledger.emplace(workspace, *journal_, review);
    const std::string device = offer.kind == OfferKind::train ? device_for(offer) : "auto";
    const PrivacyPlan& plan = assignment.terms->plan;
    Outlet outlet(std::make_shared<Payment>(ledger, plan.releases, plan.delta,
                                            Payment::Payers{review.charge.hospitals, review.charge.description}));
    part->site.emplace(assignment, site_data(part->project, offer, ledger.last_import(), device, setup_.progress),
                       std::move(outlet), &ledger);
    return part;
}

Reply SiteService::answer(const Offer& offer, std::span<const OfferResponse> roster, std::string_view request) {
    // Taken out meanwhile, so that after any failure the site starts again from what is on disk. So it does when a
    // patient has opted out or been erased, and goes on without them.
    auto known = participations_.extract(offer.hash);
    auto part = known && !known.mapped()->roll.is_anyone_gone() ? std::move(known.mapped()) : take_part(offer, roster);
    Reply reply = part->site->answer(request);
    participations_.emplace(offer.hash, std::move(part));
    return reply;
}

void SiteService::keep_only(const std::vector<std::string>& open) {
    std::erase_if(participations_, [&](const auto& entry) { return !std::ranges::contains(open, entry.first); });
    journal_->keep_open(setup_.source, open);
    try {
        Workspace workspace(workspace_);
        settle_ended_studies(workspace, *journal_);
    } catch (const Error&) {
        // The whole charge stands until the next time.
        return;
    }
}

std::vector<std::string> SiteService::awaited_results() {
    Workspace workspace(workspace_);
    auto hashes = journal_->trained_in(setup_.source);
    std::erase_if(hashes, [&](const std::string& hash) { return fetched_run(workspace, hash).has_value(); });
    return hashes;
}

void SiteService::take_result(const std::string& hash, std::string_view saved) {
    if (std::ranges::contains(awaited_results(), hash)) {
        Workspace workspace(workspace_);
        keep_site_result(workspace, read_offer(journal_->entries(hash).at(0).offer), saved);
    }
}

void run_site(const std::filesystem::path& workspace, const std::string& device, const SiteReports& reports,
              const std::stop_token& stop) {
    Workspace opened(workspace);
    const Membership membership = require_membership(opened, Role::site);
    const auto folder = member_folder(opened, Role::site);
    QLockFile lock(QString::fromStdString(folder / "site.lock"));
    lock.setStaleLockTime(0);
    if (!lock.tryLock()) {
        throw Error("Another program is this workspace's site already.");
    }
    const std::string own_device = resolve_device(device);
    SiteService service(workspace, {.name = membership.self().name,
                                    .membership = membership,
                                    .device = own_device,
                                    .progress = Progress({}, stop)});
    // A day at a time, so that a site that runs for years still renews.
    while (!stop.stop_requested()) {
        std::stop_source day_ends;
        const std::jthread timer([&](const std::stop_token& own) {
            const std::stop_callback early(stop, [&] { day_ends.request_stop(); });
            pause_for(std::chrono::seconds(std::chrono::days(1)).count(), own);
            day_ends.request_stop();
        });
        DiagnosedConnection connection(current_membership(opened, Role::site, stop));
        serve_hub(connection, service, own_device, reports.log, reports.connection, day_ends.get_token());
    }
}

} // namespace fcm
