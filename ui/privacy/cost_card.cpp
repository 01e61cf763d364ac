#include "ui/privacy/cost_card.h"

#include "core/workflows/privacy/privacy_desk.h"
#include "ui/shared/language.h"

#include <QDoubleSpinBox>

namespace fcm::ui {
namespace {

constexpr double usual_target = 0.9;
constexpr double axis_margin = 0.15;
/// Each doubling of ε is one step, and no privacy is one step beyond ε = 8.
double position_of(double epsilon) { return std::isinf(epsilon) ? 4 : std::log2(epsilon); }

Study fixed_part(Study study) {
    study.epsilon = Study().epsilon;
    study.level = Study().level;
    study.privacy = study.privacy == Mechanism::none ? Mechanism::patient : study.privacy;
    return study;
}

} // namespace

CostCard::CostCard(Session& session)
    : session_(&session), job_(session.make_job(this)),
      chart_(new LineChart("cost_chart", tr("AUROC against ε at each masking level"))), target_(new QDoubleSpinBox),
      measure_(new QPushButton), use_(new QPushButton(tr("Use it"))), advice_(make_paragraph()) {
    target_->setObjectName("target");
    target_->setAccessibleName(tr("Target AUROC"));
    target_->setToolTip(tr("The AUROC that the study needs: 0.5 is chance, and 1 is perfect"));
    target_->setRange(0.5, 1);
    target_->setSingleStep(0.01);
    target_->setValue(usual_target);
    measure_->setObjectName("measure_cost");
    measure_->setProperty("role", "primary");
    use_->setObjectName("use_recommendation");
    use_->setToolTip(tr("Give the study this ε and masking level"));
    advice_->setObjectName("recommendation");
    auto* top = new QHBoxLayout;
    top->addWidget(make_label(tr("What privacy costs, rehearsed"), "heading"), 1);
    top->addWidget(make_label(tr("Target")));
    top->addWidget(target_);
    top->addWidget(measure_);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(advice_, 1);
    bottom->addWidget(use_);
    body()->addLayout(top);
    body()->addWidget(chart_, 1);
    body()->addLayout(bottom);

    connect(measure_, &QPushButton::clicked, this, [this] { session_->attempt([this] { measure(); }); });
    connect(use_, &QPushButton::clicked, this, &CostCard::use_recommendation);
    connect(target_, &QDoubleSpinBox::valueChanged, this, &CostCard::show_points);
    connect(job_, &Job::running_changed, this, &CostCard::show_points);
    connect(&session, &Session::opened, this, &CostCard::clear);
    connect(&session, &Session::study_changed, this, [this] {
        if (fixed_part(session_->study()) != measured_) {
            clear();
        }
    });
    show_points();
}

void CostCard::clear() {
    job_->abandon();
    points_.clear();
    show_points();
}

void CostCard::measure() {
    if (job_->is_running()) {
        job_->abandon();
        return;
    }
    clear();
    measured_ = fixed_part(session_->study());
    std::vector levels{0, 1, 2, 3};
    std::ranges::stable_partition(levels, [this](int level) { return level == session_->study().level; });
    const auto measured = [this, post = job_->post_for_next()](const SweepPoint& point) {
        post([this, point] {
            points_.push_back(point);
            show_points();
        });
    };
    session_->read(
        job_,
        [=, study = measured_](Project& project, const Progress& progress) {
            return sweep_study(project, study, levels, {.progress = progress, .measured = measured});
        },
        [](const std::vector<SweepPoint>&) {});
}

void CostCard::show_points() {
    static constexpr std::array styles{Qt::DashLine, Qt::SolidLine, Qt::DashDotLine, Qt::DotLine};
    static constexpr std::array colours{2, 0, 1, 3};
    const double target = QString::number(target_->value()).toDouble();
    const auto epsilons = SweepOptions().epsilons;
    ChartContent content{.x = {tr("ε (smaller is more private)"), position_of(epsilons.front()) - axis_margin,
                               position_of(epsilons.back()) + axis_margin},
                         .y = {tr("AUROC"), 0.5, 1}};
    for (const double epsilon : epsilons) {
        content.x.ticks.append({position_of(epsilon), std::isinf(epsilon) ? tr("none") : decimal(epsilon)});
    }
    for (int level = 0; level <= highest_level; ++level) {
        ChartLine line{.name = session_->study().uses_images() ? tr("Images") : tr("Level %1").arg(level),
                       .color = colours.at(level),
                       .style = styles.at(level),
                       .shows_points = true};
        for (const SweepPoint& point : points_) {
            if (point.level == level && point.auroc) {
                line.points.append(
                    {position_of(point.epsilon), point.auroc->value, std::pair(point.auroc->low, point.auroc->high)});
            }
        }
        if (!line.points.isEmpty()) {
            content.lines << line;
        }
    }
    content.lines.append({.color = 5,
                          .width = 1,
                          .points = {{content.x.ticks.front().first, target, {}, tr("Target")},
                                     {content.x.ticks.back().first, target, {}, tr("Target")}}});
    chart_->set_content(std::move(content));

    const auto best = most_private(points_, target);
    const auto total = epsilons.size() * (session_->study().uses_images() ? 1 : highest_level + 1);
    measure_->setText(job_->is_running() ? tr("Stop") : tr("Measure"));
    use_->setVisible(best && std::isfinite(best->epsilon));
    if (points_.empty()) {
        advice_->setText(job_->is_running()
                             ? tr("Rehearsing…")
                             : tr("Measure rehearses the study at each ε and masking level. It spends no budget."));
    } else {
        advice_->setText((points_.size() < total ? tr("After %1 of %2: ").arg(points_.size()).arg(total) : QString()) +
                         from_core(recommend(points_, target)));
    }
}

void CostCard::use_recommendation() {
    if (const auto best = most_private(points_, QString::number(target_->value()).toDouble())) {
        Study study = measured_;
        study.epsilon = best->epsilon;
        study.level = best->level;
        session_->set_study(study);
    }
}

} // namespace fcm::ui
