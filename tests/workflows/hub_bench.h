#pragma once

#include "core/network/hub/hub.h"
#include "core/workflows/remote/remote_runs.h"
#include "core/workflows/remote/site_service.h"
#include "tests/support/consortium.h"
#include "tests/support/exact_score.h"

namespace fcm::test {

/// The real hub and the real sites of a consortium on one thread, with a clock that the test moves.
class HubBench {
public:
    /// Stands between a member and the hub. `deliver` makes the call.
    using Tap = std::function<Message(int site, std::string_view method, Message request,
                                      const std::function<Message(const Message&)>& deliver)>;

    explicit HubBench(const Consortium& consortium) : consortium_(&consortium) { restart(); }

    /// Everyone forgets all that is not on disk.
    void restart() {
        sites_.clear();
        hub_.reset();
        hub_.emplace(consortium_->hub, Hub::Options{.clock = [this] { return now; }});
        for (const auto [site, member] : std::views::enumerate(consortium_->members)) {
            sites_.push_back(std::make_unique<Member>(*this, static_cast<int>(site), member));
        }
    }

    Operator office() {
        return {consortium_->launcher, std::make_shared<DirectConnection>(*this, -1, consortium_->launcher)};
    }

    std::int64_t launch(Study study, const RunLimits& limits = {}, OfferKind kind = OfferKind::train) {
        if (study.labels.empty() && kind == OfferKind::train) {
            study.labels = {"Heart", "Lung"};
        }
        Project desk(consortium_->desk);
        return launch_draft(draft_offer(desk, kind, study), limits);
    }

    std::int64_t launch_draft(const Offer& draft, const RunLimits& limits = {}) {
        Workspace desk(consortium_->desk);
        Operator hub = office();
        return launch_offer(desk, hub, draft, {}, limits);
    }

    RunStatus status(std::int64_t run) { return office().watch(run).status; }
    RunResult result(std::int64_t run) { return office().watch(run, Operator::Model::included).result.value(); }

    /// Each site that is not away makes one exchange, `count` times over.
    void turns(int count) {
        for (int turn = 0; turn < count; ++turn) {
            for (const auto [site, member] : std::views::enumerate(sites_)) {
                try {
                    if (!away.contains(static_cast<int>(site))) {
                        member->agent.turn(0);
                    }
                } catch (const Unreachable&) {
                    ++outages;
                }
            }
            hub_->tick();
        }
    }

    RunStatus finish(std::int64_t run, int most_turns = 2000) {
        for (int turn = 0; turn < most_turns && status(run).is_open(); turn += 4) {
            turns(4);
        }
        return status(run);
    }

    SiteService& service(int site) { return sites_.at(site)->service; }

    double now = 1.8e9;
    std::set<int> away;
    int outages = 0;
    std::string site_logs;
    Tap tap;

private:
    class DirectConnection final : public HubConnection {
    public:
        DirectConnection(HubBench& bench, int site, const Membership& member)
            : bench_(&bench), site_(site), certificate_(member.credentials.certificate) {}

        Message call(std::string_view method, const Message& request, const std::stop_token& /*stop*/) override {
            const auto deliver = [&](const Message& sent) { return bench_->hub_->serve(certificate_, method, sent); };
            return bench_->tap && site_ >= 0 ? bench_->tap(site_, method, request, deliver) : deliver(request);
        }

    private:
        HubBench* bench_;
        int site_;
        std::string certificate_;
    };

    struct Member {
        Member(HubBench& bench, int site, const Membership& member)
            : line(bench, site, member), service(bench.consortium_->sites.at(site),
                                                 {.name = member.self().name, .membership = member, .device = "cpu"}),
              agent(line, service, [&bench](const std::string& said) { bench.site_logs += said + '\n'; }) {}

        DirectConnection line;
        SiteService service;
        SiteAgent agent;
    };

    const Consortium* consortium_;
    std::optional<Hub> hub_;
    std::vector<std::unique_ptr<Member>> sites_;
};

} // namespace fcm::test
