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
    : terms_(terms), coordinator_(terms, evaluates), sites_(std::move(sites)), pool_(&pool),
      chance_(terms->study.seed.value_or(0), link_stream), traffic_(sites_.size(), {nothing_sent(terms->study)}),
      last_journeys_(sites_.size()) {
    const auto links = parse_links(terms->study.links);
    for (std::size_t site = 0; site < sites_.size(); ++site) {
        links_.emplace_back(links[site % links.size()], chance_);
    }
}

LocalFederation::~LocalFederation() {
    for (const Flight& flight : flights_ | std::views::values) {
        if (flight.prepared.valid()) {
            flight.prepared.wait();
        }
    }
}

void LocalFederation::send_requests() {
    for (const auto& [site, task, request, sequence] : coordinator_.take_requests()) {
        SimulatedLink& link = links_[site];
        const int updates = static_cast<int>(traffic_[site].sent.at(std::to_underlying(Task::train)).messages);
        const double absence = task == Task::train ? link.absence(updates) : 0;
        if (std::isinf(absence)) {
            flights_.emplace(std::pair(clock_ + link.time_to_notice(), site), Flight{task, clock_});
            continue;
        }
        traffic_[site].received += std::ssize(*request);
        bytes_ += std::ssize(*request);
        const double work_time = task == Task::train ? seconds_per_step * terms_->study.local_steps : 0;
        const double delay = absence + work_time + link.round_trip();
        std::packaged_task<void()> work([to = &sites_[site], request] { to->prepare(*request); });
        flights_.emplace(std::pair(clock_ + delay + link.transfer(std::ssize(*request)), site),
                         Flight{task, clock_, work.get_future()});
        pool_->start(std::move(work));
    }
}

void LocalFederation::deliver(int site, const Flight& flight) {
    const std::int64_t size = flight.reply == nullptr ? 0 : std::ssize(*flight.reply);
    if (flight.task == Task::train) {
        last_journeys_[site] = {.asked_at = flight.asked_at, .arrived_at = clock_, .bytes = size};
    }
    if (flight.reply == nullptr) {
        coordinator_.lose(site);
        return;
    }
    bytes_ += size;
    Sent& sent = traffic_[site].sent.at(std::to_underlying(flight.task));
    ++sent.messages;
    sent.bytes += size;
    coordinator_.receive(site, *flight.reply);
}

std::vector<SiteUpdate> LocalFederation::advance() {
    send_requests();
    if (flights_.empty()) {
        return {};
    }
    auto next = flights_.extract(flights_.begin());
    // How long a reply takes to come back depends on its length, so it joins the queue a second time.
    for (; next.mapped().prepared.valid(); next = flights_.extract(flights_.begin())) {
        auto& [time, site] = next.key();
        next.mapped().prepared.get();
        next.mapped().reply = &sites_[site].release();
        time += links_[site].transfer(std::ssize(*next.mapped().reply));
        flights_.insert(std::move(next));
    }
    clock_ = next.key().first;
    deliver(next.key().second, next.mapped());
    // At once, so that the sites work while the caller looks at the model.
    send_requests();

    auto updates = coordinator_.take_updates();
    for (SiteUpdate& update : updates) {
        const SiteUpdate& journey = last_journeys_[update.site];
        update.asked_at = journey.asked_at;
        update.arrived_at = journey.arrived_at;
        update.bytes = journey.bytes;
        if (journey.bytes == 0) {
            update.outcome = SiteUpdate::Outcome::lost;
        }
    }
    return updates;
}

} // namespace fcm
