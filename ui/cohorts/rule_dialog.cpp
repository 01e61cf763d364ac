#include "ui/cohorts/rule_dialog.h"

#include "core/vocabulary/languages/lexicon.h"

#include "core/trials/cohorts/cohort_rules.h"
#include "core/trials/measures.h"
#include "ui/shared/widgets.h"

#include <QDoubleSpinBox>
#include <QListWidget>
#include <QSpinBox>

namespace fcm::ui {

namespace {

QWidget* side_by_side(std::initializer_list<QWidget*> parts) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (QWidget* part : parts) {
        layout->addWidget(part, 1);
    }
    return row;
}

void add_items(QComboBox* combo, std::initializer_list<std::pair<QString, const char*>> items) {
    for (const auto& [text, word] : items) {
        combo->addItem(text, word);
    }
}

QString word_of(const QComboBox* combo) { return combo->currentData().toString(); }

} // namespace

QComboBox* make_period_units(const QString& name) {
    QComboBox* units = make_combo(name, RuleDialog::tr("Unit of time"));
    add_items(units, {{RuleDialog::tr("days"), "days"},
                      {RuleDialog::tr("weeks"), "weeks"},
                      {RuleDialog::tr("months"), "months"},
                      {RuleDialog::tr("years"), "years"}});
    return units;
}

RuleDialog::RuleDialog(Session& session, QWidget* parent, const QString& title, RuleUse use, const QString& rule,
                       const std::function<void(const QString&)>& chosen)
    : FormDialog(parent, "rule", title, tr("Choose what to look for. Notes and coded facts both count."),
                 tr("Use this rule")),
      vocabulary_(session.project().shared_vocabulary()), use_(use) {
    add_subjects();
    add_value_fields();
    add_time_fields();
    rule_ = new QLineEdit;
    rule_->setObjectName("rule_text");
    rule_->setAccessibleName(tr("Rule"));
    auto* another = new QPushButton(tr("Or…"));
    another->setObjectName("rule_or");
    another->setAutoDefault(false);
    another->setToolTip(tr("Keeps this, and adds another way to meet the rule."));
    QWidget* last_row = side_by_side({rule_, another});
    static_cast<QHBoxLayout*>(last_row->layout())->setStretch(1, 0);
    form()->addRow(tr("Rule"), last_row);

    for (QComboBox* combo : findChildren<QComboBox*>()) {
        connect(combo, &QComboBox::currentIndexChanged, this, &RuleDialog::follow_choices);
    }
    connect(terms_, &QListWidget::currentRowChanged, this, &RuleDialog::follow_choices);
    connect(code_, &QLineEdit::textChanged, this, &RuleDialog::follow_choices);
    connect(number_, &QDoubleSpinBox::valueChanged, this, &RuleDialog::follow_choices);
    connect(window_, &QSpinBox::valueChanged, this, &RuleDialog::follow_choices);
    connect(is_negated_, &QCheckBox::toggled, this, &RuleDialog::follow_choices);
    connect(rule_, &QLineEdit::textChanged, this, &RuleDialog::check_rule);
    connect(another, &QPushButton::clicked, this, [this] {
        earlier_ = rule_->text().trimmed();
        search_->clear();
        search_->setFocus();
        follow_choices();
    });
    on_accept([=, this] { chosen(rule_->text().simplified()); });
    follow_choices();
    rule_->setText(rule);
    check_rule();
    (rule.isEmpty() ? search_ : rule_)->setFocus();
    resize(640, 520);
}

void RuleDialog::add_subjects() {
    subject_ = add_choice("rule_subject", tr("The patient"), {});
    const QStringList subjects{tr("Has a condition, or takes a drug"),
                               tr("Had a condition, a drug or a procedure"),
                               tr("Is allergic to something"),
                               tr("Has a laboratory value, a vital sign or a score"),
                               tr("Is of an age"),
                               tr("Is of a sex"),
                               tr("Had a visit or an admission"),
                               tr("Has died"),
                               tr("Has a code")};
    for (const auto [each, text] : std::views::enumerate(subjects)) {
        if (use_ == RuleUse::state || (each != has && each != allergy && each != age && each != sex)) {
            subject_->addItem(text, static_cast<int>(each));
        }
    }
    search_ = add_text("rule_search", tr("Search"), tr("Type a name: heart failure, statin, dialysis"));
    terms_ = new QListWidget;
    terms_->setObjectName("rule_terms");
    terms_->setAccessibleName(tr("Terms. Each takes in all its kinds."));
    terms_->setToolTip(terms_->accessibleName());
    form()->addRow(QString(), terms_);
    sex_ = add_choice("rule_sex", tr("Sex"), {});
    add_items(sex_, {{tr("Female"), "female"}, {tr("Male"), "male"}});
    visit_ = add_choice("rule_visit", tr("Kind of visit"), {});
    add_items(visit_, {{tr("Admission"), "admission"},
                       {tr("Discharge"), "discharge"},
                       {tr("Emergency visit"), "emergency visit"},
                       {tr("Any visit"), "visit"}});
    code_ = add_text("rule_code", tr("Code, or its start"), "I50");
    connect(search_, &QLineEdit::textChanged, this, &RuleDialog::list_terms);
}

void RuleDialog::add_value_fields() {
    QStringList names;
    for (const trials::Measure& measure : trials::measures()) {
        names << qt(measure.name);
    }
    names.removeIf([](const QString& name) { return name.isEmpty() || name == qt(trials::blood_pressure); });
    names.sort(Qt::CaseInsensitive);
    measure_ = add_choice("rule_measure", tr("Measure"), names);
    comparison_ = make_combo("rule_comparison", tr("Comparison"));
    add_items(comparison_, {{tr("at least"), ">="}, {tr("above"), ">"}, {tr("at most"), "<="}, {tr("below"), "<"}});
    number_ = new QDoubleSpinBox;
    number_->setObjectName("rule_number");
    number_->setAccessibleName(tr("Limit"));
    number_->setRange(0, 1e9);
    unit_ = make_combo("rule_unit", tr("Unit"));
    comparison_row_ = side_by_side({comparison_, number_, unit_});
    form()->addRow(tr("Limit"), comparison_row_);
    for (QComboBox* combo : {subject_, measure_}) {
        connect(combo, &QComboBox::currentIndexChanged, this, &RuleDialog::list_units);
    }
    list_units();
}

void RuleDialog::add_time_fields() {
    window_ = new QSpinBox;
    window_->setObjectName("rule_window");
    window_->setAccessibleName(tr("Within the last"));
    window_->setRange(0, 9999);
    window_->setSpecialValueText(tr("Any time"));
    window_unit_ = make_period_units("rule_window_unit");
    window_unit_->setCurrentIndex(window_unit_->findData("months"));
    window_row_ = side_by_side({window_, window_unit_});
    form()->addRow(window_->accessibleName(), window_row_);
    is_negated_ = new QCheckBox(tr("The opposite: those of whom this is not so"));
    is_negated_->setObjectName("rule_not");
    form()->addRow(QString(), is_negated_);
}

void RuleDialog::list_terms() {
    constexpr std::size_t most_listed = 30;
    const auto query = text_in(search_);
    auto found = query.empty() ? std::vector<ConceptIndex>() : vocabulary_->search(query, most_listed);
    // An abbreviation or a brand name is no part of its concept's name.
    if (const ConceptIndex exact = find_term_in_any_language(query, *vocabulary_); exact != no_concept) {
        std::erase(found, exact);
        found.insert(found.begin(), exact);
    }
    terms_->clear();
    for (const ConceptIndex c : found) {
        // A rule names its term, so one whose name means another is given by its id.
        const std::string name = term_rule(c, *vocabulary_).subject;
        auto* item = new QListWidgetItem(qt(name), terms_);
        item->setData(Qt::UserRole,
                      qt(concept_of({RuleKind::term, name}, *vocabulary_) == c ? name : vocabulary_->id(c)));
    }
    terms_->setCurrentRow(0);
}

void RuleDialog::list_units() {
    unit_->clear();
    if (subject() == age) {
        add_items(unit_, {{tr("years"), "years"}, {tr("months"), "months"}});
        return;
    }
    for (const auto& unit : trials::find_measure(measure_->currentText().toStdString())->units) {
        unit_->addItem(qt(unit.name), qt(unit.name));
    }
}

RuleDialog::Subject RuleDialog::subject() const { return static_cast<Subject>(subject_->currentData().toInt()); }

QString RuleDialog::chosen_test() const {
    const QString limit = QString("%1 %2 %3")
                              .arg(word_of(comparison_), QString::number(number_->value(), 'g', 12), word_of(unit_))
                              .trimmed();
    const QString term =
        terms_->currentItem() != nullptr ? terms_->currentItem()->data(Qt::UserRole).toString() : QString();
    const auto quoted = [](const QString& verb, QString words) {
        return words.isEmpty() ? QString() : verb + " \"" + words.remove('"') + '"';
    };
    switch (subject()) {
    case value:
        return measure_->currentText() + ' ' + limit;
    case age:
        return "age " + limit;
    case sex:
        return "is " + word_of(sex_);
    case visit:
        return "had " + word_of(visit_);
    case death:
        return "died";
    case code:
        return quoted("had code", code_->text().trimmed());
    default:
        return quoted(QStringList{"has", "had", "allergic to"}.at(subject()), term);
    }
}

void RuleDialog::follow_choices() {
    const Subject chosen = subject();
    const bool has_window =
        use_ == RuleUse::state && (chosen == had || chosen == value || chosen == visit || chosen == code);
    for (const auto& [field, is_shown] :
         std::initializer_list<std::pair<QWidget*, bool>>{{search_, chosen <= allergy},
                                                          {terms_, chosen <= allergy},
                                                          {measure_, chosen == value},
                                                          {comparison_row_, chosen == value || chosen == age},
                                                          {sex_, chosen == sex},
                                                          {visit_, chosen == visit},
                                                          {code_, chosen == code},
                                                          {window_row_, has_window},
                                                          {is_negated_, use_ == RuleUse::state}}) {
        form()->setRowVisible(field, is_shown);
    }
    window_unit_->setEnabled(window_->value() > 0);
    QString test = chosen_test();
    if (!test.isEmpty()) {
        test += has_window && window_->value() > 0
                    ? QString(" within %1 %2").arg(window_->value()).arg(word_of(window_unit_))
                    : "";
        test.prepend(is_negated_->isChecked() ? "not " : "");
    }
    rule_->setText(earlier_.isEmpty() || test.isEmpty() ? earlier_ + test : earlier_ + " or " + test);
}

void RuleDialog::check_rule() {
    const auto rule = text_in(rule_);
    const bool is_sound = check([&] {
        std::ignore =
            CohortRules(use_ == RuleUse::event ? CohortWords{.index = rule} : CohortWords{rule}, {}, *vocabulary_);
    });
    accept_button()->setEnabled(is_sound && !rule.empty());
}

} // namespace fcm::ui
