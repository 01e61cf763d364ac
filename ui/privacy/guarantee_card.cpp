#include "ui/privacy/guarantee_card.h"

#include "ui/shared/language.h"

namespace fcm::ui {

QString refusal_of(const StudyPlan& plan) {
    if (plan.standing != Standing::current) {
        return from_core(describe(plan.standing)) + ' ' +
               GuaranteeCard::tr("It is refused until the officer reconciles the ledger.");
    }
    if (plan.hospitals.empty()) {
        return GuaranteeCard::tr("There are no notes yet.");
    }
    const auto refusing =
        std::ranges::find_if(plan.hospitals, [](const Outlook& outlook) { return !outlook.refusal.empty(); });
    return refusing == plan.hospitals.end()
               ? ""
               : GuaranteeCard::tr("It would be refused. %1").arg(from_core(refusing->refusal));
}

GuaranteeCard::GuaranteeCard(Session& session)
    : Card(tr("Privacy budget for this study")), session_(&session), column_(new QVBoxLayout),
      epsilon_(new ValueSlider("privacy_epsilon", tr("ε = %1"), ValueSlider::epsilons(),
                               tr("The smaller ε is, the less any one patient can show in the result"))),
      delta_(new QLineEdit), mechanism_(make_combo("privacy_mechanism", tr("Where the noise is added"))) {
    setFixedWidth(300);
    column_->setSpacing(6);
    epsilon_->findChild<QLabel*>()->setProperty("role", "figure");
    column_->addWidget(epsilon_);
    delta_->setObjectName("privacy_delta");
    delta_->setAccessibleName(tr("δ"));
    delta_->setToolTip(
        tr("Allows for a small chance that ε does not hold. Keep it well below one in the number of patients."));
    mechanism_->addItems({tr("Each patient (DP-SGD)"), tr("Each update (local DP)"), tr("None")});
    mechanism_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* form = new QFormLayout;
    form->addRow(tr("δ"), delta_);
    form->addRow(tr("Noise"), mechanism_);
    column_->addLayout(form);
    meaning_ = add_paragraph("meaning", tr("What this means"), "strong");
    warnings_ = add_paragraph("privacy_warnings", {}, "warning");
    warnings_->hide();
    outlook_ = add_paragraph("outlook", tr("A real run"));
    unit_ = add_paragraph("unit", tr("Protects"));
    noise_ = add_paragraph("noise", tr("Noise needed"));
    noise_->setToolTip(tr("ε is from the privacy loss distribution (PLD). The moments (RDP) accountant, which many "
                          "papers use, is looser."));
    column_->addStretch();
    body()->addWidget(scrolling(column_));

    connect(epsilon_, &ValueSlider::moved, this, [this](double value) { set("epsilon", QString::number(value)); });
    connect(delta_, &QLineEdit::editingFinished, this, [this] { set("delta", delta_->text()); });
    connect(mechanism_, &QComboBox::activated, this,
            [this](int index) { set("privacy", QStringList{"patient", "update", "none"}.at(index)); });
    connect(&session, &Session::study_changed, this, &GuaranteeCard::show_study);
}

QLabel* GuaranteeCard::add_paragraph(const QString& name, const QString& heading, const char* role) {
    if (!heading.isEmpty()) {
        column_->addSpacing(6);
        column_->addWidget(make_label(heading, "heading"));
    }
    QLabel* paragraph = make_paragraph({}, role);
    paragraph->setObjectName(name);
    column_->addWidget(paragraph);
    return paragraph;
}

void GuaranteeCard::set(const char* key, const QString& value) {
    session_->attempt([&] {
        Study study = session_->study();
        study_setting(key).set(study, value.toStdString());
        session_->set_study(study);
    });
    show_study();
}

void GuaranteeCard::show_study() {
    const Study& study = session_->study();
    epsilon_->set_value(study.epsilon);
    delta_->setText(qt(study_setting("delta").get(study)));
    mechanism_->setCurrentIndex(std::to_underlying(study.privacy));
    epsilon_->setEnabled(study.privacy != Mechanism::none);
    delta_->setEnabled(study.privacy != Mechanism::none);
}

void GuaranteeCard::show_plan(const Study& study, const StudyPlan& plan) {
    const PrivacyPlan& cost = plan.guarantee.plan;
    const bool is_private = study.privacy != Mechanism::none;
    meaning_->setText(from_core(plan.guarantee.sentence));
    const bool has_ids = session_->cohort().notes_without_patient_id == 0;
    QString unit =
        study.uses_images() ? tr("Each patient, with all their images.") : tr("Each patient, with all their notes.");
    if (!has_ids) {
        unit += ' ' + tr("A record without a patient id counts as a patient.");
    }
    unit_->setText(is_private ? unit : tr("Nobody."));
    noise_->setText(is_private ? tr("σ = %1 over %2 steps. ε = %3 by PLD, and %4 by RDP.")
                                     .arg(decimal(cost.noise, 2))
                                     .arg(study.steps)
                                     .arg(shown_epsilon(cost.epsilon), shown_epsilon(cost.rdp_epsilon))
                               : tr("None."));
    const QString refusal = refusal_of(plan);
    outlook_->setText(refusal.isEmpty() ? tr("Every hospital can pay.") + ' ' + from_core(describe(plan.hospitals))
                                        : refusal);
    QStringList warnings;
    for (const auto& warning : plan.warnings) {
        warnings << from_core(warning.text);
    }
    warnings_->setText(warnings.join("\n\n"));
    warnings_->setVisible(!warnings.isEmpty());
}

void GuaranteeCard::show_fault(const QString& message) {
    for (QLabel* label : {meaning_, unit_, noise_, outlook_}) {
        label->clear();
    }
    warnings_->setText(message);
    warnings_->show();
}

ChartContent attack_chart(const std::vector<AttackPoint>& attack) {
    ChartLine best{.name = GuaranteeCard::tr("Best attack")};
    for (const auto& [rate, recall] : attack) {
        best.points.append({100 * rate, 100 * recall});
    }
    const ChartLine chance{.name = GuaranteeCard::tr("Guessing"),
                           .color = 1,
                           .style = Qt::DashLine,
                           .width = 1.4,
                           .points = {{0, 0}, {100, 100}}};
    return {.x = {GuaranteeCard::tr("Outsiders accused (%)"), 0, 100},
            .y = {GuaranteeCard::tr("Patients recognised (%)"), 0, 100},
            .lines = {best, chance}};
}

} // namespace fcm::ui
