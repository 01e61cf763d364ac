#include "core/federation/methods/method.h"
#include "core/federation/run/run_recorder.h"
#include "core/network/pause.h"
#include "core/network/wire.h"
#include "core/privacy/checks.h"
#include "core/workflows/models/study_knowledge.h"
#include "core/workflows/remote/relay.h"
#include "core/workflows/remote/relay_letters.h"
#include "core/workflows/remote/remote_runs.h"

namespace fcm {
namespace {

using Clock = std::chrono::steady_clock;
using Json = nlohmann::json;
using Verdict = OfferResponse::Verdict;

/// A site answers a repeated request with the same bytes, so to ask again costs it nothing.
constexpr int tries = 2;
constexpr double reconsider_seconds = 2;
constexpr double longest_wait = 90 * 86'400.0;

double seconds_since(Clock::time_point then) { return std::chrono::duration<double>(Clock::now() - then).count(); }

class Leader {
public:
    Leader(Offer draft, const Relay& relay)
        : relay_(&relay), quorum_(plan_privacy(draft.study, 1), static_cast<int>(relay.nodes.size())),
          offer_(std::move(draft)), nodes_(relay.nodes) {}

    RunResult lead() {
        make_offer();
        const auto responses = gather();
        RunRecorder run(offer_.terms({}));
        const auto started = Clock::now();
        std::vector<SiteUpdate> updates;
        try {
            for (const int site : everyone()) {
                if (responses[site].verdict != Verdict::accepted) {
                    run.coordinator().lose(site, quorum_.to_go_on());
                }
            }
            while (!run.coordinator().is_done()) {
                exchange(run, started);
                updates.append_range(run.take_updates(seconds_since(started)));
            }
        } catch (const Error& error) {
            relay_->tell(fmt::format("The run has stopped early. {}", error.what()));
        }
        RunResult result = run.result(seconds_since(started));
        offer_.name_parties_in(result);
        result.updates = std::move(updates);
        return result;
    }

    /// So that the study leaves the sites' lists of open requests, and they have its `result`, if any.
    void end(const std::string& result = {}) {
        Json letter = about_offer("end");
        letter["result"] = result;
        try {
            ask(everyone(), [&](int) { return letter; }, [](int, const Json&) {});
        } catch (const Error& error) {
            relay_->tell(fmt::format("The sites could not be told of the end. {}", error.what()));
        }
    }

private:
    [[nodiscard]] std::vector<int> everyone() const {
        return std::views::iota(0, static_cast<int>(nodes_.size())) | std::ranges::to<std::vector>();
    }
    [[nodiscard]] Json about_offer(const char* ask) const { return {{"ask", ask}, {"offer", offer_.text}}; }

    /// An answer that `read` cannot read counts as none.
    void ask(const std::vector<int>& sites, const std::function<Json(int)>& letter,
             const std::function<void(int, const Json&)>& read) {
        MessagesByNode letters;
        for (const int site : sites) {
            letters[nodes_[site]] = letter(site).dump();
        }
        const MessagesByNode answers = letters.empty() ? MessagesByNode() : relay_->carry(letters);
        for (const int site : sites) {
            try {
                if (const auto found = answers.find(nodes_[site]); found != answers.end()) {
                    read(site, parse_shallow(found->second));
                }
            } catch (const Json::exception&) {
                relay_->tell(fmt::format("Node {} gave an answer that cannot be read.", nodes_[site]));
            } catch (const Error& error) {
                relay_->tell(fmt::format("Node {}: {}", nodes_[site], error.what()));
            }
        }
    }

    void make_offer() {
        std::map<std::string, std::pair<std::string, Party>> by_name;
        bool has_twins = false;
        ask(
            everyone(), [](int) { return Json{{"ask", "name"}}; },
            [&](int site, const Json& answer) {
                const Party party{checked_name("Its name", answer.at("name").get<std::string>()),
                                  country_code(answer.at("country").get<std::string>())};
                has_twins |= !by_name.try_emplace(party.name, nodes_[site], party).second;
            });
        if (has_twins || std::ssize(by_name) < quorum_.to_start()) {
            throw Error(has_twins ? "Two nodes have the same name. Give each site a name of its own."
                                  : fmt::format("{} of {} nodes answered as sites. Their own logs name the cause.",
                                                by_name.size(), nodes_.size()));
        }
        nodes_.clear();
        for (const auto& [node, party] : by_name | std::views::values) {
            nodes_.push_back(node);
            offer_.sites.push_back(party);
        }
        offer_.hub = offer_.launched_by = relay_->server;
        offer_ = read_offer(write_offer(offer_));
        relay_->tell(fmt::format("Offering study {} to {} sites.", offer_.hash.substr(0, 32), nodes_.size()));
    }

    /// Until each site has accepted or declined, or the wait is over.
    std::vector<OfferResponse> gather() {
        std::vector<OfferResponse> responses(nodes_.size());
        const auto read = [&](int site, const Json& answer) {
            const OfferResponse response{answer.at("verdict"), printable(answer.at("reason").get<std::string>())};
            if (std::exchange(responses[site], response) != response) {
                relay_->tell(
                    fmt::format("{}: {}. {}", offer_.sites[site].name, name_of(response.verdict), response.reason));
            }
        };
        const auto count = [&](Verdict verdict) {
            return std::ranges::count(responses, verdict, &OfferResponse::verdict);
        };
        const auto started = Clock::now();
        const auto outcome = [&] {
            return quorum_.gathering(count(Verdict::accepted), count(Verdict::waiting),
                                     seconds_since(started) >= relay_->wait);
        };
        do {
            auto waiting = everyone();
            std::erase_if(waiting, [&](int site) { return responses[site].verdict != Verdict::waiting; });
            ask(waiting, [&](int) { return about_offer("stance"); }, read);
        } while (outcome() == Quorum::Gathering::waits && pause_for(reconsider_seconds, {}));
        if (outcome() == Quorum::Gathering::fails) {
            end();
            throw Error(fmt::format("The run needs {} sites to accept, and {} did. Nothing was spent.",
                                    quorum_.to_start(), count(Verdict::accepted)));
        }
        return responses;
    }

    void exchange(RunRecorder& run, Clock::time_point started) {
        Coordinator& coordinator = run.coordinator();
        std::map<int, std::shared_ptr<const std::string>> requests;
        for (const auto& request : run.take_requests(seconds_since(started))) {
            requests[request.site] = request.bytes;
        }
        const auto letter = [&](int site) {
            Json json = about_offer("answer");
            json["request"] = to_base64(*requests.at(site));
            return json;
        };
        const auto read = [&](int site, const Json& answer) {
            run.receive(site, from_base64(answer.at("reply")), seconds_since(started));
        };
        auto silent = requests | std::views::keys | std::ranges::to<std::vector>();
        for (int attempt = 0; attempt < tries; ++attempt) {
            ask(silent, letter, read);
            std::erase_if(silent, [&](int site) { return !coordinator.awaited(site); });
        }
        for (const int site : silent) {
            relay_->tell(offer_.sites[site].name + " does not answer, and is left behind.");
            coordinator.lose(site, quorum_.to_go_on());
        }
    }

    const Relay* relay_;
    Quorum quorum_;
    Offer offer_;
    std::vector<std::string> nodes_; ///< Once there is an offer, those of its sites, in their order
};

} // namespace

SavedRun lead_relayed_run(Project& project, const Study& study, const Relay& relay) {
    if (const Method& method = method_of(study); method.needs_keys() || !method.is_synchronous()) {
        throw SettingError(std::string(study.secure_sum ? "secure-sum" : "strategy async") +
                           " needs a FedCliMask hub. A relayed run has ca-fedavg or fedavg.");
    }
    check_range<std::size_t>("The number of nodes", relay.nodes.size(), 1, most_sites);
    check_range("wait", relay.wait, 0.0, longest_wait);
    Offer draft = draft_offer(project, OfferKind::train, study);
    // What is wrong with the study shows before any site is asked.
    Offer alone = draft;
    alone.sites = {alone.hub = alone.launched_by = relay.server};
    read_offer(write_offer(alone));

    ResultRoom room(project.workspace(), room_for_run(draft.study, draft.shape, relay.nodes.size()));
    Leader leader(std::move(draft), relay);
    SavedRun saved{.result = leader.lead()};
    const std::string for_the_sites = save_run(saved.result);
    fold_in_knowledge(project.workspace(), saved.result);
    saved.key = keep_paid_run(room, saved.result);
    leader.end(for_the_sites);
    return saved;
}

} // namespace fcm
