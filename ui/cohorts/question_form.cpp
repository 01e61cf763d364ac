#include "ui/cohorts/question_form.h"

#include "core/trials/rule_text.h"

#include <QListWidget>
#include <QSpinBox>

namespace fcm::ui {

namespace {

constexpr int most_conditions = 30;

QStringList one_or_none(const std::string& rule) { return rule.empty() ? QStringList() : QStringList{qt(rule)}; }

QPushButton* make_link(const QString& name, const QString& text) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setProperty("role", "link");
    return button;
}

} // namespace

RuleList::RuleList(Session& session, const QString& name, const QString& title, const QString& empty_text, RuleUse use,
                   int most)
    : session_(&session), title_(title), use_(use), most_(most), list_(new QListWidget),
      empty_(make_paragraph(empty_text, "muted")), add_(make_link("add_" + name, tr("Add…"))),
      remove_(make_link("remove_" + name, tr("Remove"))) {
    list_->setObjectName(name);
    list_->setAccessibleName(title);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* top = new QHBoxLayout;
    top->addWidget(make_paragraph(title, "strong"), 1);
    top->addWidget(remove_);
    top->addWidget(add_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(list_);
    column->addWidget(empty_);
    connect(add_, &QPushButton::clicked, this, [this] { edit(rules_.size()); });
    connect(list_, &QListWidget::activated, this, [this](const QModelIndex& index) { edit(index.row()); });
    connect(remove_, &QPushButton::clicked, this, [this] {
        QStringList rules = rules_;
        rules.removeAt(list_->currentRow() < 0 ? rules.size() - 1 : list_->currentRow());
        set_rules(rules);
        Q_EMIT changed();
    });
    set_rules({});
}

void RuleList::set_rules(const QStringList& rules) {
    constexpr int most_shown = 6;
    rules_ = rules;
    list_->clear();
    for (const QString& rule : rules) {
        (new QListWidgetItem(rule, list_))->setToolTip(plain_tooltip(rule + '\n' + tr("Double-click to change it.")));
    }
    list_->setFixedHeight((std::min(list_->count(), most_shown) * std::max(0, list_->sizeHintForRow(0))) + 12);
    list_->setVisible(!rules.isEmpty());
    remove_->setVisible(!rules.isEmpty());
    empty_->setVisible(rules.isEmpty());
    add_->setVisible(rules.size() < most_);
}

void RuleList::edit(qsizetype position) {
    session_->attempt([=, this] {
        (new RuleDialog(*session_, this, title_, use_, rules_.value(position), [=, this](const QString& rule) {
            QStringList rules = rules_;
            rules.resize(std::max(rules.size(), position + 1));
            rules[position] = rule;
            set_rules(rules);
            Q_EMIT changed();
        }))->open();
    });
}

QuestionForm::QuestionForm(Session& session)
    : cohort_(new RuleList(session, "cohort", tr("Who is in it"),
                           tr("Every patient. Add the rules that all must meet."), RuleUse::state, most_conditions)),
      rows_(new RuleList(session, "rows", tr("What to count"), tr("Add a row for each thing to count."), RuleUse::state,
                         most_table_rows)),
      index_(new RuleList(session, "index", tr("Index date"), tr("None: patients are as their latest record has them."),
                          RuleUse::event, 1)),
      outcome_(new RuleList(session, "outcome", tr("Outcome"), tr("An event after the index date, for a curve."),
                            RuleUse::event, 1)),
      by_(make_combo("group_by", tr("Groups"), {tr("No groups"), tr("By sex"), tr("By age"), tr("By hospital")})),
      has_pairs_(new QCheckBox(tr("Count the rows in pairs too"))), horizon_(new QSpinBox),
      horizon_unit_(make_period_units("horizon_unit")), as_of_(new QLineEdit) {
    setFixedWidth(300);
    index_->setToolTip(tr("The first day of this event. Each patient is described as they were on that day."));
    has_pairs_->setObjectName("pairs");
    horizon_->setObjectName("horizon");
    horizon_->setAccessibleName(tr("Within"));
    horizon_->setRange(1, 9999);
    horizon_->setKeyboardTracking(false);
    as_of_->setObjectName("as_of");
    as_of_->setAccessibleName(tr("As of"));
    as_of_->setPlaceholderText(tr("YYYY-MM-DD"));
    as_of_->setToolTip(plain_tooltip(tr("The day until which the records are complete. Without it, each patient is "
                                        "followed until their latest record.")));
    auto* times = new QFormLayout;
    auto* period = new QHBoxLayout;
    period->addWidget(horizon_, 1);
    period->addWidget(horizon_unit_, 1);
    times->addRow(horizon_->accessibleName(), period);
    times->addRow(as_of_->accessibleName(), as_of_);
    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    for (QWidget* part : std::initializer_list<QWidget*>{cohort_, rows_, by_, has_pairs_, index_, outcome_}) {
        column->addWidget(part);
    }
    column->addLayout(times);
    column->addStretch();
    body()->addWidget(scrolling(column));

    for (RuleList* list : {cohort_, rows_, index_, outcome_}) {
        connect(list, &RuleList::changed, this, &QuestionForm::changed);
    }
    for (QComboBox* combo : {by_, horizon_unit_}) {
        connect(combo, &QComboBox::currentIndexChanged, this, &QuestionForm::changed);
    }
    connect(has_pairs_, &QCheckBox::toggled, this, &QuestionForm::changed);
    connect(horizon_, &QSpinBox::valueChanged, this, &QuestionForm::changed);
    connect(as_of_, &QLineEdit::editingFinished, this, [this] {
        if (as_of_->isModified()) {
            as_of_->setModified(false);
            Q_EMIT changed();
        }
    });
}

void QuestionForm::set_question(const TableQuestion& question) {
    const QSignalBlocker silence(this);
    const CohortWords& words = question.words;
    const Rule cohort = words.cohort.empty() ? Rule() : parse_rule(words.cohort);
    const auto conditions = cohort.kind == RuleKind::all ? cohort.parts : std::vector{cohort};
    cohort_->set_rules(conditions | std::views::transform([](const Rule& rule) { return qt(rule_text(rule)); }) |
                       std::ranges::to<QStringList>());
    rows_->set_rules(question.rows | std::views::transform(qt) | std::ranges::to<QStringList>());
    index_->set_rules(one_or_none(words.index));
    outcome_->set_rules(one_or_none(words.outcome));
    by_->setCurrentIndex(std::to_underlying(question.by));
    has_pairs_->setChecked(question.has_pairs);
    const Period horizon = parse_period(words.horizon.empty() ? "1 year" : words.horizon);
    const bool is_whole = horizon.count == std::floor(horizon.count) && horizon_unit_->findData(qt(horizon.unit)) >= 0;
    horizon_->setValue(is_whole ? static_cast<int>(horizon.count) : words.horizon_days());
    horizon_unit_->setCurrentIndex(is_whole ? horizon_unit_->findData(qt(horizon.unit)) : 0);
    as_of_->setText(qt(words.as_of));
}

TableQuestion QuestionForm::question() const {
    std::vector<Rule> conditions;
    for (const QString& rule : cohort_->rules()) {
        conditions.push_back(parse_rule(rule.toStdString()));
    }
    const auto outcome = outcome_->rules().value(0).toStdString();
    const Period horizon{static_cast<double>(horizon_->value()), horizon_unit_->currentData().toString().toStdString()};
    return {{rule_text(joined(RuleKind::all, std::move(conditions))), index_->rules().value(0).toStdString(), outcome,
             outcome.empty() ? "" : period_text(horizon), text_in(as_of_)},
            rows_->rules() | std::views::transform(&QString::toStdString) | std::ranges::to<std::vector>(),
            static_cast<TableGrouping>(by_->currentIndex()),
            has_pairs_->isChecked()};
}

} // namespace fcm::ui
