#include "ui/trials/criterion_dialog.h"

#include "core/trials/criteria/criteria.h"
#include "core/trials/rule_text.h"
#include "ui/trials/trial_dialogs.h"

namespace fcm::ui {
namespace {

QString reading_of(const Criterion& criterion, const QString& typed_rule) {
    if (coverage_of(criterion.rule) == RuleCoverage::none) {
        return Dialog::tr("This needs a person.");
    }
    const QString text = qt(rule_text(criterion.rule));
    return text == typed_rule.trimmed() ? Dialog::tr("The rule is understood.")
                                        : Dialog::tr("Understood as: %1").arg(text);
}

} // namespace

void open_criterion_dialog(Session& session, QWidget* parent, const Criterion& criterion,
                           const std::function<void(const Criterion&)>& save) {
    auto* dialog = new FormDialog(
        parent, "criterion", criterion.text.empty() ? Dialog::tr("New criterion") : Dialog::tr("Edit criterion"),
        Dialog::tr("The rule holds when the words do, so a patient who meets an exclusion's rule is ruled out."),
        Dialog::tr("Save"));
    QComboBox* type =
        make_combo("criterion_type", Dialog::tr("Type"), {Dialog::tr("Inclusion"), Dialog::tr("Exclusion")});
    type->setCurrentIndex(std::to_underlying(criterion.type));
    QPlainTextEdit* words = make_text_box("criterion_text", Dialog::tr("The protocol's words"), qt(criterion.text));
    QPlainTextEdit* rule = make_text_box("criterion_rule", Dialog::tr("Rule"), qt(rule_text(criterion.rule)));
    rule->setPlaceholderText(Dialog::tr("Left empty, the rule is read from the words."));
    for (QPlainTextEdit* box : {words, rule}) {
        box->setMaximumHeight(110);
    }
    QLabel* reading = make_paragraph({}, "muted");
    reading->setObjectName("criterion_reading");
    QFormLayout* form = dialog->form();
    for (QWidget* field : std::initializer_list<QWidget*>{type, words, rule}) {
        form->addRow(field->accessibleName(), field);
    }
    form->addRow(QString(), reading);
    auto* examples = new Card(Dialog::tr("What a rule can say"));
    // The rules' own language, which is not translated.
    QLabel* grammar = make_paragraph(
        "has \"heart failure\"   ·   has now \"insulin\"   ·   had \"stroke\" within 6 months\n"
        "has \"cancer\" except \"basal cell carcinoma\"   ·   has \"asthma\" described as \"severe\"\n"
        "allergic to \"penicillin\"   ·   family had \"breast cancer\"   ·   may have \"sepsis\"\n"
        "age from 18 to 75 years   ·   is female   ·   HbA1c >= 7.5 % within 3 months\n"
        "has \"asthma\" for at least 1 year   ·   had \"stroke\" at least 6 months ago   ·   had code \"I21\"\n"
        "had admission at least 2 times within 1 year   ·   had \"sepsis\" within 30 days after \"colectomy\"\n"
        "mentions \"wheelchair\"   ·   ask \"can travel to the clinic\"   ·   consents\n"
        "A and B   ·   A or B   ·   not (A or B)   ·   at least 2 of (A; B; C)");
    grammar->setTextInteractionFlags(Qt::TextSelectableByMouse);
    examples->body()->addWidget(grammar);

    dialog->body()->addWidget(examples);

    const auto read = [=, vocabulary = session.project().shared_vocabulary()] {
        return make_criterion(static_cast<CriterionType>(type->currentIndex()), words->toPlainText().toStdString(),
                              rule->toPlainText().toStdString(), *vocabulary);
    };
    const auto is_own_rule = std::make_shared<bool>(criterion.is_edited);
    const auto check = [=] {
        reading->clear();
        dialog->check([=] {
            const Criterion checked = read();
            *is_own_rule = checked.is_edited;
            reading->setText(reading_of(checked, rule->toPlainText()));
        });
    };
    // The rule follows the words until someone changes it.
    const auto follow_words = [=] {
        if (!*is_own_rule) {
            const QSignalBlocker silence(rule);
            rule->clear();
            dialog->check([=] { rule->setPlainText(qt(rule_text(read().rule))); });
        }
        check();
    };
    QObject::connect(words, &QPlainTextEdit::textChanged, dialog, follow_words);
    QObject::connect(type, &QComboBox::currentIndexChanged, dialog, follow_words);
    QObject::connect(rule, &QPlainTextEdit::textChanged, dialog, [=] {
        *is_own_rule = true;
        check();
    });
    dialog->on_accept([=] { save(read()); });
    (criterion.text.empty() ? words : rule)->setFocus();
    dialog->resize(720, 520);
    dialog->open();
}

} // namespace fcm::ui
