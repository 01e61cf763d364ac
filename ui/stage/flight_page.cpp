#include "ui/stage/flight_page.h"

#include "core/workflows/training/demo_study.h"
#include "core/workflows/training/train.h"
#include "ui/shared/language.h"
#include "ui/stage/cities.h"

#include <QVariantAnimation>

namespace fcm::ui {
namespace {

constexpr int replay_milliseconds = 24'000;

/// The last one reached by then.
CurvePoint point_at(const std::vector<CurvePoint>& points, double seconds) {
    const auto next = std::ranges::upper_bound(points, seconds, {}, &CurvePoint::simulated_seconds);
    return next == points.begin() ? CurvePoint() : *std::prev(next);
}

} // namespace

FlightPage::FlightPage(Session& session)
    : Page(session, "in_flight", tr("In flight")), job_(session.make_job(this)), map_(new WorldMap),
      round_(new Tile("flight_round", tr("Round"),
                      tr("In each, the hub sends the model out and averages what comes back."))),
      score_(new Tile("flight_score", tr("Score (AUROC)"),
                      tr("On patients that no hospital trains on. 0.5 is guessing, and 1 is perfect."))),
      epsilon_(new Tile("flight_epsilon", tr("Privacy spent (ε)"),
                        tr("It limits what anyone can learn about one patient."))),
      traffic_(new Tile("flight_traffic", tr("Numbers sent, and no notes"), tr("In both directions"))),
      clock_(new QVariantAnimation(this)) {
    clock_->setObjectName("flight_clock");
    clock_->setStartValue(0.0);
    clock_->setEndValue(1.0);
    clock_->setDuration(replay_milliseconds);
    connect(clock_, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& share) { show_moment(share.toDouble()); });
    header()->addWidget(make_label(tr("A rehearsal over simulated links, slowed down"), "muted"));
    header()->addWidget(make_button(add_action("replay", tr("Again"), {}, [this] {
        clock_->stop();
        clock_->start();
    })));
    auto* tiles = new QHBoxLayout;
    for (Tile* tile : {round_, score_, epsilon_, traffic_}) {
        tiles->addWidget(tile, 1);
    }
    body()->addWidget(map_, 1);
    body()->addLayout(tiles);
}

void FlightPage::refresh() {
    session().read(
        job_,
        [](Project& project, const Progress& progress) {
            return rehearse_across_borders(project, {.progress = progress});
        },
        [this](RunResult run) {
            run_ = std::move(run);
            QList<WorldMap::Place> places;
            for (const SiteResult& site : run_.sites) {
                const City city = city_of(site.name);
                places << WorldMap::Place{city.name, tr("%1 patients · %2").arg(number(site.patients), city.language),
                                          city.degrees};
            }
            map_->set_places(places);
            clock_->start();
        });
}

void FlightPage::hideEvent(QHideEvent* event) {
    clock_->stop();
    Page::hideEvent(event);
    mark_stale();
}

void FlightPage::show_moment(double share) {
    if (run_.updates.empty()) {
        return;
    }
    const double seconds = share * run_.simulated_seconds;
    map_->show_moment(run_.updates, seconds);
    int round = 1;
    for (const SiteUpdate& update : run_.updates) {
        round = update.asked_at <= seconds ? std::max(round, update.round) : round;
    }
    const auto& points = run_.curves.front().points;
    const CurvePoint now = share >= 1 ? points.back() : point_at(points, seconds);
    round_->set(tr("%1 of %2").arg(round).arg(run_.study.rounds()));
    score_->set(decimal(now.auroc, 3));
    epsilon_->set(shown_epsilon(now.epsilon));
    traffic_->set(locale().formattedDataSize(now.bytes, 1, QLocale::DataSizeSIFormat));
}

} // namespace fcm::ui
