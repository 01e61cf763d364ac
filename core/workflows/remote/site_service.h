#pragma once

#include "core/base/progress.h"
#include "core/network/member/membership.h"
#include "core/network/member/site_agent.h"
#include "core/workspace/site_journal.h"

namespace fcm {

struct SiteSetup {
    std::string name; ///< The site's, in offers
    /// With a hub: offers must name it, and this signs for a secure sum. Without, a secure sum is declined.
    std::optional<Membership> membership;
    std::string source = std::string(hub_source);
    std::string device = "auto"; ///< For a study that leaves the choice to the sites
    Progress progress;
};

/// A hospital's workspace, answering other computers under its policy and its ledger. A study is charged once, before
/// its first release, and settled when it ends. All that matters is on disk before an answer is returned, so another
/// process can carry on.
class SiteService final : public SiteDesk {
public:
    SiteService(std::filesystem::path workspace, SiteSetup setup);
    ~SiteService() override;

    OfferResponse consider(const Offer& offer) override;
    Reply answer(const Offer& offer, std::span<const OfferResponse> roster, std::string_view request) override;
    void keep_only(const std::vector<std::string>& open) override;
    std::vector<std::string> awaited_results() override;
    void take_result(const std::string& hash, std::string_view saved) override;

private:
    struct Participation;

    [[nodiscard]] std::string misfit(const Offer& offer) const;
    [[nodiscard]] std::string device_for(const Offer& offer) const;
    std::unique_ptr<Participation> take_part(const Offer& offer, std::span<const OfferResponse> roster);

    std::filesystem::path workspace_;
    SiteSetup setup_;
    std::unique_ptr<SiteJournal> journal_;
    std::map<std::string, std::unique_ptr<Participation>> participations_; ///< By hash
};

struct SiteReports {
    SiteAgent::Log log;
    std::function<void(const std::string& fault)> connection; ///< As for serve_hub
};

/// Serves the workspace's hub until stopped, and renews the certificate in good time. Throws Error if it cannot start.
void run_site(const std::filesystem::path& workspace, const std::string& device, const SiteReports& reports,
              const std::stop_token& stop);

} // namespace fcm
