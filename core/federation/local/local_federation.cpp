#include "core/federation/local/local_federation.h"

#include <QThreadPool>

namespace fcm {
namespace {

/// Round trips, in seconds, as Tanaka and Obermeier measured them.
constexpr std::array<std::pair<double, double>, 2> munich_and_tokyo{{{0.020, 0.040}, {0.200, 0.350}}};
constexpr double seconds_per_step = 0.05;
/// Beyond the streams of the sites' noise.
constexpr std::uint64_t jitter_stream = ~std::uint64_t{0};

LocalFederation::Traffic no_traffic(const Study& study) {
    const std::string noised = study.privacy == Mechanism::none ? "Exact" : "Noised";
    const bool has_context = study.effective_strategy() == Strategy::context_aware;
    return {.sent = {{{noised + (has_context ? " patient count and context" : " patient count")},
                      {study.secure_sum ? "Masked, noised gradient sums" : noised + " model updates"},
                      {noised + " score histograms"}}}};
}

} // namespace

LocalFederation::LocalFederation(const std::shared_ptr<const Terms>& terms, std::vector<Site> sites, bool evaluates,
                                 QThreadPool& pool)
    : terms_(terms), coordinator_(terms, evaluates), sites_(std::move(sites)), pool_(&pool),
      jitter_(terms->study.seed.value_or(0), jitter_stream), traffic_(sites_.size(), no_traffic(terms->study)),
      last_journeys_(sites_.size()) {}

LocalFederation::~LocalFederation() {
    for (const Flight& flight : flights_ | std::views::values) {
        flight.prepared.wait();
    }
}

double LocalFederation::delay(int site, Task task) {
    const Study& study = terms_->study;
    const double work = task == Task::train ? seconds_per_step * study.local_steps : 0;
    if (study.links == LinkPreset::local) {
        return work;
    }
    double lot = 0;
    jitter_.fill_uniform({&lot, 1});
    const auto [fastest, slowest] = munich_and_tokyo.at(site % munich_and_tokyo.size());
    return work + std::lerp(fastest, slowest, lot);
}

void LocalFederation::send_requests() {
    for (const auto& [site, task, request, sequence] : coordinator_.take_requests()) {
        traffic_[site].received += std::ssize(*request);
        bytes_ += std::ssize(*request);
        std::packaged_task<void()> work([to = &sites_[site], request] { to->prepare(*request); });
        flights_.emplace(std::pair(clock_ + delay(site, task), site), Flight{task, clock_, work.get_future()});
        pool_->start(std::move(work));
    }
}

std::vector<SiteUpdate> LocalFederation::advance() {
    send_requests();
    if (flights_.empty()) {
        return {};
    }
    auto arrival = flights_.extract(flights_.begin());
    const auto [time, site] = arrival.key();
    Flight& flight = arrival.mapped();
    flight.prepared.get();
    const std::string& reply = sites_[site].release();

    clock_ = time;
    bytes_ += std::ssize(reply);
    Sent& sent = traffic_[site].sent.at(std::to_underlying(flight.task));
    ++sent.messages;
    sent.bytes += std::ssize(reply);
    if (flight.task == Task::train) {
        last_journeys_[site] = {.asked_at = flight.asked_at, .arrived_at = time, .bytes = std::ssize(reply)};
    }
    coordinator_.receive(site, reply);
    // At once, so that the sites work while the caller looks at the model.
    send_requests();

    auto updates = coordinator_.take_updates();
    for (SiteUpdate& update : updates) {
        const SiteUpdate& journey = last_journeys_[update.site];
        update.asked_at = journey.asked_at;
        update.arrived_at = journey.arrived_at;
        update.bytes = journey.bytes;
    }
    return updates;
}

} // namespace fcm
