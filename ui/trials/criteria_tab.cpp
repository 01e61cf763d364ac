#include "ui/trials/criteria_tab.h"

#include "core/trials/rule_text.h"
#include "ui/shared/theme.h"
#include "ui/trials/criterion_dialog.h"

namespace fcm::ui {
namespace {

enum Column : std::uint8_t { type_column, text_column, rule_column, first_count };

QString shown_rule(const Criterion& criterion, RuleCoverage coverage) {
    if (coverage == RuleCoverage::none) {
        return CriteriaTab::tr("Needs a person");
    }
    const QString rule = qt(rule_text(criterion.rule));
    if (criterion.is_edited) {
        return CriteriaTab::tr("Edited: %1").arg(rule);
    }
    return coverage == RuleCoverage::part ? CriteriaTab::tr("In part: %1").arg(rule) : rule;
}

} // namespace

CriteriaTab::CriteriaTab(TrialDesk& desk, QAction* edit, QAction* add, QAction* remove)
    : desk_(&desk), summary_(make_paragraph({}, "muted")), table_(new QTableWidget) {
    summary_->setObjectName("criteria_summary");
    style_table(table_, "criteria", tr("Criteria and their rules. Enter edits one."));
    table_->setWordWrap(true);
    table_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->verticalHeader()->setMinimumSectionSize(32);
    table_->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    setFocusProxy(table_);
    auto* top = new QHBoxLayout;
    top->addWidget(summary_, 1);
    top->addWidget(make_button(remove, "", tr("Remove")));
    top->addWidget(make_button(add, "", tr("Add…")));
    top->addWidget(make_button(edit, "primary", tr("Edit…")));
    body()->addLayout(top);
    body()->addWidget(table_, 1);

    connect(table_, &QTableWidget::cellActivated, edit, &QAction::trigger);
    connect(&desk, &TrialDesk::trial_changed, this, &CriteriaTab::show_criteria);
    connect(&desk, &TrialDesk::screening_changed, this, &CriteriaTab::show_criteria);
}

void CriteriaTab::show_criteria() {
    const auto& criteria = desk_->trial().criteria;
    const auto& patients = desk_->screening().patients;
    std::vector<std::array<std::int64_t, finding_names.size()>> findings(criteria.size());
    for (const ScreenedPatient& patient : patients) {
        for (auto [counts, standing] : std::views::zip(findings, patient.criteria)) {
            ++counts.at(std::to_underlying(standing.is_unchecked ? Finding::unknown : standing.finding));
        }
    }
    QList<QStringList> rows{{tr("Type"), tr("Criterion"), tr("Rule"), tr("Met"), tr("Not met"), tr("Unknown")}};
    std::array<int, coverage_names.size()> covered{};
    for (const auto& [criterion, counts] : std::views::zip(criteria, findings)) {
        const RuleCoverage coverage = coverage_of(criterion.rule);
        ++covered.at(std::to_underlying(coverage));
        rows.append({criterion.type == CriterionType::inclusion ? tr("Inclusion") : tr("Exclusion"), qt(criterion.text),
                     shown_rule(criterion, coverage)});
        for (const auto count : counts) {
            rows.back() << (patients.empty() || coverage == RuleCoverage::none ? "–" : number(count));
        }
    }
    const int row = table_->currentRow();
    fill_table(table_, rows, first_count);
    table_->horizontalHeader()->setSectionResizeMode(type_column, QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setSectionResizeMode(text_column, QHeaderView::Stretch);
    table_->horizontalHeader()->setSectionResizeMode(rule_column, QHeaderView::Stretch);
    for (const auto [index, criterion] : std::views::enumerate(criteria)) {
        if (has_test(criterion.rule, RuleKind::person)) {
            table_->item(static_cast<int>(index), rule_column)->setForeground(colors().warning);
        }
    }
    table_->selectRow(std::max(0, std::min(row, table_->rowCount() - 1)));
    summary_->setText(tr("Checked by a rule: %1. In part: %2. Left for a person: %3. Read the rules before you rely on "
                         "them. The figures count patients.")
                          .arg(covered[0])
                          .arg(covered[1])
                          .arg(covered[2]));
}

std::size_t CriteriaTab::selected() const {
    if (table_->currentRow() < 0 || !isVisible()) {
        throw Error(tr("Select a criterion on the Criteria tab first.").toStdString());
    }
    return table_->currentRow();
}

void CriteriaTab::edit_criterion() {
    const auto index = selected();
    open_criterion_dialog(desk_->session(), this, desk_->trial().criteria.at(index),
                          [this, index](const Criterion& edited) {
                              Trial trial = desk_->trial();
                              trial.criteria.at(index) = edited;
                              desk_->change_trial(trial, tr("Edit of a criterion"));
                          });
}

void CriteriaTab::add_criterion() {
    open_criterion_dialog(desk_->session(), this, {}, [this](const Criterion& added) {
        Trial trial = desk_->trial();
        const auto place = added.type == CriterionType::inclusion
                               ? std::ranges::find(trial.criteria, CriterionType::exclusion, &Criterion::type)
                               : trial.criteria.end();
        const auto row = place - trial.criteria.begin();
        trial.criteria.insert(place, added);
        desk_->change_trial(trial, tr("New criterion"));
        table_->selectRow(static_cast<int>(row));
    });
}

void CriteriaTab::remove_criterion() {
    Trial trial = desk_->trial();
    trial.criteria.erase(trial.criteria.begin() + static_cast<std::ptrdiff_t>(selected()));
    desk_->change_trial(trial, tr("Removal of a criterion"));
}

} // namespace fcm::ui
