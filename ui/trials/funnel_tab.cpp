#include "ui/trials/funnel_tab.h"

#include "ui/shared/figure.h"

namespace fcm::ui {

FunnelTab::FunnelTab(TrialDesk& desk)
    : desk_(&desk), bars_(new Bars("funnel_bars", tr("Patients left after each criterion"))), table_(new QTableWidget) {
    style_table(table_, "funnel", bars_->accessibleName());
    auto* save = new QPushButton(tr("Save figure…"));
    save->setObjectName("save_funnel");
    auto* top = new QHBoxLayout;
    top->addWidget(make_paragraph(tr("“By it alone” are those who would be candidates without that criterion. The "
                                     "counts are exact, for this hospital only."),
                                  "muted"),
                   1);
    top->addWidget(save);
    body()->addLayout(top);
    body()->addWidget(bars_);
    body()->addWidget(table_, 1);
    connect(save, &QPushButton::clicked, this,
            [this] { ask_to_save_figure(desk_->session(), bars_, rows_, "funnel"); });
    connect(&desk, &TrialDesk::screening_changed, this, &FunnelTab::show_funnel);
}

void FunnelTab::show_funnel() {
    constexpr qsizetype most_bars = 8;
    const auto& criteria = desk_->trial().criteria;
    const Funnel funnel = funnel_of(desk_->screening(), criteria.size());
    rows_ = {{tr("Criterion"), tr("Left"), tr("Lost"), tr("By it alone"), tr("Still open")}};
    QList<std::pair<std::int64_t, Bar>> costs;
    const auto add = [&](const QString& name, const FunnelStep& step) {
        rows_ << QStringList{name, number(step.left), number(step.lost), number(step.lost_by_it_alone),
                             number(step.unknown)};
        const double share =
            static_cast<double>(step.left) / static_cast<double>(std::max<std::int64_t>(1, funnel.screened));
        costs.emplace_back(costs.isEmpty() ? funnel.screened + 1 : step.lost, Bar{name, share, number(step.left)});
    };
    add(tr("Screened"), {funnel.screened});
    add(tr("Alive"), {funnel.screened - funnel.deceased, funnel.deceased});
    for (const auto [criterion, step] : std::views::zip(criteria, funnel.steps)) {
        const QString text = qt(criterion.text).simplified();
        add(criterion.type == CriterionType::inclusion ? text : tr("Not: %1").arg(text), step);
    }
    rows_[1] = rows_[1].first(2);
    rows_[2] = rows_[2].first(3);
    // The table has room for all. The bars are of those that cost the most.
    while (costs.size() > most_bars) {
        costs.erase(
            std::ranges::min_element(costs | std::views::reverse, {}, &std::pair<std::int64_t, Bar>::first).base() - 1);
    }
    bars_->set_bars(costs | std::views::values | std::ranges::to<QList<Bar>>());
    fill_table(table_, rows_);
}

} // namespace fcm::ui
