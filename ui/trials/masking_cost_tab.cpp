#include "ui/trials/masking_cost_tab.h"

#include "ui/shared/figure.h"
#include "ui/shared/language.h"

namespace fcm::ui {

MaskingCostTab::MaskingCostTab(TrialDesk& desk)
    : desk_(&desk), job_(desk.session().make_job(this)),
      chart_(new LineChart("masking_cost_chart", tr("Recall, precision and residual risk at each masking level"))),
      table_(new QTableWidget), finding_(make_paragraph({}, "strong")) {
    finding_->setObjectName("masking_cost_finding");
    style_table(table_, "masking_cost", chart_->accessibleName());
    auto* save = new QPushButton(tr("Save figure…"));
    auto* top = new QHBoxLayout;
    top->addWidget(make_label(tr("Screening masked notes, against the notes as written"), "heading"), 1);
    top->addWidget(save);
    auto* figure = new Card;
    figure->body()->addLayout(top);
    figure->body()->addWidget(chart_, 1);
    auto* figures = new Card(tr("What comes out"));
    figures->body()->addWidget(finding_);
    figures->body()->addWidget(table_, 1);
    figures->body()->addWidget(make_paragraph(
        tr("Recall is the share of the true candidates who are still found. A masked term that may be the one asked "
           "for "
           "is unknown, so masking rules nobody out.\n\nPrecision is the share of the list that is worth reading.\n\n"
           "Singled out is the share of patients whom someone who knows three of their facts could pick from the "
           "masked "
           "notes.\n\nBalance is the harmonic mean of precision and of not being singled out."),
        "muted"));
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(0, 8, 0, 0);
    columns->setSpacing(10);
    columns->addWidget(figure, 54);
    columns->addWidget(figures, 46);

    connect(save, &QPushButton::clicked, this,
            [this] { ask_to_save_figure(desk_->session(), chart_, chart_->rows(), "masking-cost"); });
    connect(job_, &Job::running_changed, this, &MaskingCostTab::show_cost);
    connect(&desk, &TrialDesk::screening_changed, this, [this] {
        job_->abandon();
        cost_.reset();
        measure_if_due();
    });
}

void MaskingCostTab::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    measure_if_due();
}

void MaskingCostTab::measure_if_due() {
    const auto& patients = desk_->screening().patients;
    if (!cost_ && isVisible() && !job_->is_running() && !patients.empty() && is_candidate(patients.front().prospect)) {
        desk_->session().read(
            job_,
            [trial = desk_->trial()](Project& project, const Progress& progress) {
                return measure_masking_cost(project, trial, progress);
            },
            [this](const MaskingCost& cost) {
                cost_ = cost;
                show_cost();
            });
    }
    show_cost();
}

void MaskingCostTab::show_cost() {
    constexpr double margin = 0.3;
    ChartContent content{.x = {tr("Masking level"), -margin, highest_level + margin}, .y = {tr("Percent"), 0, 100}};
    const QStringList names{tr("Original"), tr("Parent"), tr("Category"), tr("Placeholder")};
    for (const auto [level, name] : std::views::enumerate(names)) {
        content.x.ticks.append({static_cast<double>(level), QString("%1 · %2").arg(level).arg(name)});
    }
    content.lines = {{.name = tr("Recall"), .color = 0, .shows_points = true},
                     {.name = tr("Precision"), .color = 1, .style = Qt::DashLine, .shows_points = true},
                     {.name = tr("Singled out"), .color = 2, .style = Qt::DotLine, .shows_points = true}};
    QList<QStringList> rows{
        {tr("Level"), tr("Candidates"), tr("Recall"), tr("Precision"), tr("Singled out"), tr("Balance")}};
    for (const LevelCost& each : cost_ ? std::span<const LevelCost>(cost_->levels) : std::span<const LevelCost>()) {
        rows.append({number(each.level), number(each.candidates)});
        for (auto [line, share] :
             std::views::zip(content.lines, std::array{each.recall, each.precision, each.singled_out})) {
            line.points.append({static_cast<double>(each.level), 100 * share});
            rows.back() << percent(share);
        }
        rows.back() << decimal(each.balance(), 2);
    }
    chart_->set_content(std::move(content));
    fill_table(table_, rows);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    if (cost_) {
        finding_->setText(tr("For this trial, level %1 has the best balance.").arg(cost_->best().level));
    } else if (job_->is_running() || desk_->is_screening()) {
        finding_->setText(tr("Screening at each level…"));
    } else {
        finding_->setText(tr("There are no candidates to compare."));
    }
}

} // namespace fcm::ui
