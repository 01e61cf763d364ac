#include "core/federation/local/local_federation.h"

#include <QThreadPool>

#include <cmath>

namespace fcm {
namespace {

constexpr double seconds_per_step = 0.05;
/// Beyond the streams of the sites' noise.
constexpr std::uint64_t link_stream = ~std::uint64_t{0};

} // namespace

LocalFederation::LocalFederation(const std::shared_ptr<const Terms>& terms, std::vector<Site> sites, bool evaluates,
                                 QThreadPool& pool)
    : terms_(terms), recorder_(terms, evaluates), sites_(std::move(sites)), pool_(&pool),
      chance_(NoiseSource::seeded(terms->study.seed.value_or(0), link_stream)) {
    const auto links = parse_links(terms->study.links);
    for (std::size_t site = 0; site < sites_.size(); ++site) {
        links_.emplace_back(links[site % links.size()], chance_);
    }
}

LocalFederation::~LocalFederation() {
    for (const Flight& flight : flights_ | std::views::values) {
        if (flight.answer.valid()) {
            flight.answer.wait();
        }
    }
}

void LocalFederation::send_requests() {
    for (const auto& [site, task, request, sequence] : recorder_.take_requests(clock_)) {
        SimulatedLink& link = links_[site];
        const double absence =
            task == Task::train ? link.absence(recorder_.coordinator().members()[site].rounds - 1) : 0;
        if (std::isinf(absence)) {
            flights_.emplace(std::pair(clock_ + link.time_to_notice(), site), Flight());
            continue;
        }
        const double work_time = task == Task::train ? seconds_per_step * terms_->study.local_steps : 0;
        const double delay = absence + work_time + link.round_trip();
        std::packaged_task<const Reply*()> work([to = &sites_[site], request] { return &to->answer(*request); });
        flights_.emplace(std::pair(clock_ + delay + link.transfer(std::ssize(*request)), site),
                         Flight{work.get_future()});
        pool_->start(std::move(work));
    }
}

std::vector<SiteUpdate> LocalFederation::advance() {
    send_requests();
    if (flights_.empty()) {
        return {};
    }
    auto next = flights_.extract(flights_.begin());
    // How long a reply takes to come back depends on its length, so it joins the queue a second time.
    for (; next.mapped().answer.valid(); next = flights_.extract(flights_.begin())) {
        auto& [time, site] = next.key();
        next.mapped().reply = next.mapped().answer.get();
        time += links_[site].transfer(std::ssize(next.mapped().reply->bytes()));
        flights_.insert(std::move(next));
    }
    const auto [time, site] = next.key();
    clock_ = time;
    if (const Reply* reply = next.mapped().reply) {
        recorder_.receive(site, reply->bytes(), clock_);
    } else {
        // No site here comes back late, so the others go on for as long as they can.
        recorder_.coordinator().lose(site, Quorum(terms_->plan, static_cast<int>(sites_.size()), 1).to_go_on());
    }
    auto updates = recorder_.take_updates(clock_);
    // At once, so that the sites work while the caller looks at the model.
    send_requests();
    return updates;
}

} // namespace fcm
