#include "ui/federation/site_dialogs.h"

#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/network/certificates.h"
#include "core/workspace/confirmations.h"
#include "ui/privacy/officer_dialog.h"
#include "ui/shared/language.h"
#include "ui/shared/widgets.h"

#include <QSpinBox>

namespace fcm::ui {
namespace {

struct SiteRules {
    Q_DECLARE_TR_FUNCTIONS(SiteRules)
};

/// By whoever made the offer, and so never translated.
bool is_typed(std::string_view heading) {
    return std::ranges::contains(std::array{"Study", "Purpose", "Protocol", "Ethics reference", "Contact", "Predicts"},
                                 heading);
}

void add_facts(QFormLayout* outer, const OfferReview& review, const OfferEvidence& evidence) {
    auto* form = new QFormLayout;
    for (const auto& [heading, text] : offer_facts(review, evidence)) {
        QLabel* fact = make_paragraph(is_typed(heading) && text != "Not stated" ? qt(text) : from_core(text));
        fact->setObjectName("fact");
        fact->setTextInteractionFlags(Qt::TextSelectableByMouse);
        form->addRow(make_label(from_core(heading), "muted"), fact);
    }
    auto* card = new Card;
    card->body()->addWidget(scrolling(form));
    card->setMinimumSize(740, 360);
    outer->addRow(card);
}

} // namespace

void ask_to_set_policy(Session& session, QWidget* parent) {
    const SitePolicy present = load_site_policy(session.project().workspace());
    auto* dialog = new OfficerDialog(
        session, parent, SiteRules::tr("What runs without asking"),
        SiteRules::tr(
            "A study within all of this runs while the budget lasts. Any other waits for the privacy officer."),
        SiteRules::tr("Change"));
    QLineEdit* epsilon = dialog->add_text("largest_epsilon", SiteRules::tr("Largest ε of training"),
                                          SiteRules::tr("Empty: every study needs approval"));
    epsilon->setText(present.largest_epsilon > 0 ? QLocale().toString(present.largest_epsilon) : "");
    QComboBox* level = dialog->add_choice("lowest_level", SiteRules::tr("Lowest masking level"), {"0", "1", "2", "3"});
    level->setCurrentIndex(present.lowest_level);
    QLineEdit* countries = dialog->add_text("policy_countries", SiteRules::tr("Countries"),
                                            SiteRules::tr("Of the hub, the operator and every site: DE, JP"));
    countries->setText(qt(join(present.countries, ", ")));
    QLineEdit* labels = dialog->add_text("policy_labels", SiteRules::tr("Labels"),
                                         SiteRules::tr("Those that this hospital records, with commas"));
    labels->setText(qt(study_setting("labels").get({.labels = present.labels})));
    auto* trusted = new QSpinBox;
    trusted->setAccessibleName(SiteRules::tr("Sites trusted in a secure sum"));
    trusted->setToolTip(
        SiteRules::tr("The most sites on whose noise a secure sum's ε may rely. 1 trusts nobody else."));
    trusted->setRange(1, most_sites);
    trusted->setValue(present.most_honest_sites);
    dialog->form()->addRow(trusted->accessibleName(), trusted);
    auto* questions = new QCheckBox(SiteRules::tr("Also answer counts and profiles"));
    questions->setObjectName("answers_questions");
    questions->setChecked(present.answers_questions);
    dialog->form()->addRow(QString(), questions);
    QLineEdit* question_epsilon =
        dialog->add_text("largest_question_epsilon", SiteRules::tr("Largest ε of a question"));
    question_epsilon->setText(QLocale().toString(present.largest_question_epsilon));
    QLineEdit* topics = dialog->add_text("policy_topics", SiteRules::tr("Topics of counts"),
                                         SiteRules::tr("Terms and measures, with commas: heart disease, HbA1c"));
    topics->setText(qt(join(present.topics, ", ")));
    for (QLineEdit* field : {question_epsilon, topics}) {
        field->setEnabled(present.answers_questions);
        QObject::connect(questions, &QCheckBox::toggled, field, &QWidget::setEnabled);
    }
    dialog->add_signature();
    dialog->open_for([=] {
        Study named;
        study_setting("labels").set(named, text_in(labels));
        const SitePolicy chosen{.largest_epsilon = number_in(epsilon).value_or(0),
                                .lowest_level = level->currentIndex(),
                                .countries = split_list(text_in(countries), ',') | std::views::transform(country_code) |
                                             std::ranges::to<std::vector>(),
                                .labels = named.labels,
                                .most_honest_sites = trusted->value(),
                                .answers_questions = questions->isChecked(),
                                .largest_question_epsilon = number_in(question_epsilon).value_or(0),
                                .topics = split_list(text_in(topics), ',')};
        return [chosen](Officer& officer) {
            SitePolicy policy = chosen;
            policy.pins = load_site_policy(officer.workspace()).pins;
            save_site_policy(officer, policy);
            const auto unused = unused_labels(officer.workspace(), policy);
            return unused.empty() ? SiteRules::tr("The policy is changed.")
                                  : SiteRules::tr("The policy is changed, but no note has the label %1.")
                                        .arg(qt(join(unused, ", ")));
        };
    });
}

void ask_to_pin(Session& session, QWidget* parent) {
    auto* dialog = new OfficerDialog(session, parent, SiteRules::tr("Pin another site"),
                                     SiteRules::tr("A secure sum needs the fingerprint of each other site. Get it from "
                                                   "that site's own staff, never from the hub."),
                                     SiteRules::tr("Pin"));
    QLineEdit* site = dialog->add_text("pinned_site", SiteRules::tr("Site"));
    QLineEdit* fingerprint = dialog->add_text("fingerprint", SiteRules::tr("Fingerprint"));
    if (const auto pins = load_site_policy(session.project().workspace()).pins; !pins.empty()) {
        dialog->form()->addRow(SiteRules::tr("Pinned so far"),
                               make_paragraph(qt(join(pins | std::views::keys, ", ")), "muted"));
    }
    dialog->open_for([=] {
        return [name = checked_name(site->accessibleName().toStdString(), text_in(site)),
                pin = parse_fingerprint(text_in(fingerprint))](Officer& officer) {
            SitePolicy policy = load_site_policy(officer.workspace());
            policy.pins[folded(name)] = pin;
            save_site_policy(officer, policy);
            return SiteRules::tr("%1 is pinned.").arg(qt(name));
        };
    });
}

void open_offer(Session& session, QWidget* parent, const OfferReview& review, const OfferEvidence& evidence) {
    const QString title = SiteRules::tr("A study from another computer");
    if (!review.is_open) {
        auto* dialog = new FormDialog(parent, "offer", title, SiteRules::tr("This study has ended."), {});
        add_facts(dialog->form(), review, evidence);
        dialog->open();
        return;
    }
    auto* dialog = new OfficerDialog(
        session, parent, title,
        SiteRules::tr("The decision is about this one study. The counts below are exact, and stay on this computer."),
        SiteRules::tr("Record"));
    add_facts(dialog->form(), review, evidence);
    QComboBox* ruling =
        dialog->add_choice("ruling", SiteRules::tr("Decision"), {SiteRules::tr("Decline"), SiteRules::tr("Approve")});
    ruling->setPlaceholderText(SiteRules::tr("Choose…"));
    ruling->setCurrentIndex(-1);
    const Records records = records_of(review.offer.study);
    auto* each = new QCheckBox(SiteRules::tr("No two records without a patient id are of the same person"));
    each->setObjectName("each_a_patient");
    dialog->form()->addRow(QString(), each);
    dialog->form()->setRowVisible(
        each, !imports_without_ids(session.project().workspace(), records, std::array{review.account.key}).empty());
    auto* absent = new QCheckBox(SiteRules::tr("This hospital records the labels that no patient has"));
    dialog->form()->addRow(QString(), absent);
    dialog->form()->setRowVisible(absent, !evidence.absent_labels().empty());
    dialog->add_signature(OfficerDialog::Signing::required);
    dialog->open_for([=] {
        if (ruling->currentIndex() < 0) {
            throw SettingError(SiteRules::tr("Choose whether to approve or decline.").toStdString());
        }
        const bool approves = ruling->currentIndex() == 1;
        if (approves && !absent->isChecked() && !evidence.absent_labels().empty()) {
            throw SettingError(
                SiteRules::tr("No patient here has the label %1. If this hospital does record it, tick the box.")
                    .arg(qt(join(evidence.absent_labels(), ", ")))
                    .toStdString());
        }
        return [=, confirms = each->isChecked()](Officer& officer) {
            if (confirms) {
                confirm_a_patient_each(officer.workspace(), records);
            }
            if (approves) {
                approve_offer(officer, review, evidence, true);
                return SiteRules::tr("The study is approved.");
            }
            save_ruling(officer, review.offer.hash, review.offer.title(), Ruling::declined);
            return SiteRules::tr("The study is declined.");
        };
    });
}

} // namespace fcm::ui
