#include "ui/privacy/risk_tab.h"

#include "core/workflows/privacy/privacy_desk.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/language.h"

#include <QSpinBox>

namespace fcm::ui {
namespace {

QString level_title(int level) { return QString("%1 · %2").arg(level).arg(from_core(level_names.at(level))); }

QSpinBox* make_counter(const QString& name, const QString& accessible_name, int most, int value) {
    auto* counter = new QSpinBox;
    counter->setObjectName(name);
    counter->setAccessibleName(accessible_name);
    counter->setRange(1, most);
    counter->setValue(value);
    return counter;
}

} // namespace

RiskTab::RiskTab(Session& session)
    : session_(&session), job_(session.make_job(this)),
      known_facts_(make_counter("known_facts", tr("Facts known"), most_known_facts, RiskOptions().known_facts)),
      levels_(new QTableWidget), notes_(new QTableWidget) {
    style_table(levels_, "risk_levels", tr("Patients singled out at each level"));
    style_table(notes_, "riskiest_notes", tr("The riskiest notes. Enter opens one."));
    auto* policy = new QPushButton(tr("Policy…"));
    policy->setObjectName("edit_policy");
    auto* top = new QHBoxLayout;
    top->addWidget(make_label(tr("Patients singled out in masked text by someone who knows")));
    top->addWidget(known_facts_);
    top->addWidget(make_label(tr("facts. ε does not cover this.")), 1);
    top->addWidget(policy);
    auto* tables = new QHBoxLayout;
    tables->setSpacing(16);
    tables->addWidget(levels_, 2);
    tables->addWidget(notes_, 3);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->addLayout(top);
    column->addLayout(tables, 1);

    connect(policy, &QPushButton::clicked, this, [this] { session_->attempt([this] { edit_policy(); }); });
    connect(known_facts_, &QSpinBox::valueChanged, this, &RiskTab::mark_stale);
    connect(&session, &Session::opened, this, &RiskTab::mark_stale);
    connect(&session, &Session::review_changed, this, &RiskTab::mark_stale);
    connect(session.writer(), &Job::running_changed, this, &RiskTab::measure_if_due, Qt::QueuedConnection);
    connect(levels_, &QTableWidget::currentCellChanged, this, &RiskTab::show_notes);
    connect(notes_, &QTableWidget::cellActivated, this, [this](int row) {
        Q_EMIT session_->note_requested(notes_->item(row, 0)->data(Qt::UserRole).toLongLong());
    });
}

void RiskTab::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    measure_if_due();
}

void RiskTab::mark_stale() {
    job_->abandon();
    is_stale_ = true;
    levels_->setRowCount(0);
    notes_->setRowCount(0);
    measure_if_due();
}

void RiskTab::measure_if_due() {
    if (!is_stale_ || !isVisible() || !session_->is_open() || session_->is_writing() || job_->is_running()) {
        return;
    }
    session_->read(
        job_,
        [known_facts = known_facts_->value()](Project& project, const Progress& progress) {
            Measured measured{measure_risk(project, {.known_facts = known_facts}, progress)};
            for (const RiskyNote& note :
                 measured.risk.levels | std::views::transform(&LevelRisk::riskiest) | std::views::join) {
                measured.note_ids[note.key] = project.load(note.key).note.id();
            }
            return measured;
        },
        [this](Measured measured) {
            is_stale_ = false;
            if (!measured.note_ids.empty()) {
                session_->attempt([this] { session_->note_reading("riskiest notes"); });
            }
            measured_ = std::move(measured);
            show_levels();
        });
}

void RiskTab::show_levels() {
    QList<QStringList> rows{{tr("Level"), tr("Any facts"), tr("The rarest")}};
    for (const auto [level, risk] : std::views::enumerate(measured_.risk.levels)) {
        rows.append({level_title(static_cast<int>(level)), decimal(percent_at_most(risk.singled_out)),
                     decimal(percent_at_most(risk.singled_out_by_rarest))});
    }
    fill_table(levels_, rows);
    levels_->setCurrentCell(std::clamp(session_->study().level, 0, highest_level), 0);
}

void RiskTab::show_notes() {
    const int level = levels_->currentRow();
    if (level < 0) {
        return;
    }
    const auto& riskiest = measured_.risk.levels.at(level).riskiest;
    QList<QStringList> rows{{tr("Riskiest at level %1, singled out by").arg(level), tr("Note")}};
    for (const RiskyNote& note : riskiest) {
        QStringList facts;
        for (const RiskyFact& fact : note.facts) {
            facts << qt(fact.wording);
        }
        rows.append({facts.join(", "), qt(measured_.note_ids[note.key])});
    }
    fill_table(notes_, rows);
    for (const auto [row, note] : std::views::enumerate(riskiest)) {
        notes_->item(static_cast<int>(row), 0)->setData(Qt::UserRole, qlonglong{note.key});
    }
}

void RiskTab::edit_policy() {
    const auto policy = load_policy(session_->project().workspace());
    auto* dialog = new Dialog(this, "policy", tr("Masking policy"), tr("Apply"));
    dialog->body()->addWidget(make_paragraph(
        tr("Every preview and export obeys it. An approved note that then reads differently goes back to review.")));
    auto* form = new QFormLayout;
    QSpinBox* k = make_counter("policy_k", tr("Patients who must share each term"), most_adaptive_k, policy.k);
    k->setSpecialValueText(tr("Off"));
    form->addRow(tr("Generalise each term until this many patients share it"), k);
    const QStringList titles{tr("HIV and sexual health"), tr("Mental health"), tr("Substance use"), tr("Genetics"),
                             tr("Reproduction")};
    QList<QComboBox*> levels;
    for (const auto [title, name, level] : std::views::zip(titles, sensitive_class_names, policy.lowest_levels)) {
        levels << make_combo(qt(name), title, {tr("As other terms"), level_title(1), level_title(2), level_title(3)});
        levels.back()->setCurrentIndex(level);
        form->addRow(tr("%1: lowest level").arg(title), levels.back());
    }
    dialog->body()->addLayout(form);
    auto* by_category = new QCheckBox(tr("At level 1, show these classes only by their category"));
    by_category->setObjectName("sensitive_by_category");
    by_category->setChecked(policy.sensitive_by_category);
    dialog->body()->addWidget(by_category);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        MaskingPolicy chosen{.k = k->value(), .sensitive_by_category = by_category->isChecked()};
        std::ranges::transform(levels, chosen.lowest_levels.begin(), &QComboBox::currentIndex);
        session_->write(
            [chosen](Project& project, const Progress& progress) {
                save_policy(project, chosen, progress);
                return tr("The masking policy is saved.");
            },
            [this](const QString& message) {
                Q_EMIT session_->review_changed();
                Q_EMIT session_->told(message);
            });
    });
    dialog->open();
}

} // namespace fcm::ui
