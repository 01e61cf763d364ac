#include "ui/privacy/officer_dialogs.h"

#include "ui/privacy/officer_dialog.h"

namespace fcm::ui {
namespace {

std::string hospital_in(const QComboBox* combo) { return combo->currentData().toString().toStdString(); }

} // namespace

void ask_to_set_budget(Session& session, QWidget* parent) {
    auto* dialog = new OfficerDialog(
        session, parent, OfficerDialog::tr("Change a budget"),
        OfficerDialog::tr(
            "The most that all of a hospital's studies may spend together. What has been spent stays spent."),
        OfficerDialog::tr("Change"));
    QComboBox* hospital = dialog->add_hospitals();
    QLineEdit* epsilon = dialog->add_text("budget_epsilon", OfficerDialog::tr("ε"), OfficerDialog::tr("As it is"));
    QLineEdit* delta = dialog->add_text("budget_delta", OfficerDialog::tr("δ"), OfficerDialog::tr("As it is"));
    dialog->add_signature();
    dialog->open_for([=] {
        return
            [name = hospital_in(hospital), epsilon = number_in(epsilon), delta = number_in(delta)](Officer& officer) {
                officer.set_budget(name, epsilon, delta);
                return OfficerDialog::tr("The budget is changed.");
            };
    });
}

void ask_to_approve_run(Session& session, QWidget* parent) {
    auto* dialog = new OfficerDialog(
        session, parent, OfficerDialog::tr("Approve a real run"),
        OfficerDialog::tr("With secure sum, ε holds only if the other sites add their noise. A run without privacy "
                          "is recorded as ε = ∞, which uses up any finite budget for good."),
        OfficerDialog::tr("Record"));
    QComboBox* hospital = dialog->add_hospitals();
    static constexpr auto choices =
        std::to_array<std::pair<Exception, Approval>>({{Exception::secure_sum, Approval::once},
                                                       {Exception::secure_sum, Approval::always},
                                                       {Exception::secure_sum, Approval::none},
                                                       {Exception::no_privacy, Approval::once},
                                                       {Exception::no_privacy, Approval::none}});
    QComboBox* kind =
        dialog->add_choice("approval", OfficerDialog::tr("Allow"),
                           {OfficerDialog::tr("One run with secure sum"),
                            OfficerDialog::tr("Every run with secure sum"), OfficerDialog::tr("No run with secure sum"),
                            OfficerDialog::tr("One run without privacy"), OfficerDialog::tr("No run without privacy")});
    dialog->add_signature();
    dialog->open_for([=] {
        return [name = hospital_in(hospital), choice = choices.at(kind->currentIndex())](Officer& officer) {
            officer.approve(name, choice.first, choice.second);
            return OfficerDialog::tr("The decision is recorded.");
        };
    });
}

void ask_to_reconcile(Session& session, QWidget* parent) {
    auto* dialog = new OfficerDialog(
        session, parent, OfficerDialog::tr("Reconcile the ledger"),
        OfficerDialog::tr("This file takes over every charge that this computer knows of, and becomes the only copy "
                          "that may spend. Add anything that was spent from copies on other computers."),
        OfficerDialog::tr("Reconcile"));
    QLineEdit* epsilon = dialog->add_text("spent_epsilon", OfficerDialog::tr("ε spent elsewhere"), "0");
    QLineEdit* delta = dialog->add_text("spent_delta", OfficerDialog::tr("δ spent elsewhere"), "0");
    dialog->add_signature();
    dialog->open_for([=] {
        return [epsilon = number_in(epsilon).value_or(0), delta = number_in(delta).value_or(0)](Officer& officer) {
            return OfficerDialog::tr("The ledger is reconciled. Charges that came back: %1.")
                .arg(officer.reconcile(epsilon, delta));
        };
    });
}

void ask_to_separate_patients(Session& session, QWidget* parent) {
    auto* dialog = new OfficerDialog(
        session, parent, OfficerDialog::tr("Same ids, other people"),
        OfficerDialog::tr(
            "A hospital takes on what has been spent on its patients at another. If the hospitals so far number "
            "their patients separately, a shared id will no longer count as a shared patient. A shared note, "
            "image or national number still will."),
        OfficerDialog::tr("They are other people"));
    dialog->add_signature();
    dialog->open_for([] {
        return [](Officer& officer) {
            officer.separate_patients();
            return OfficerDialog::tr("The decision is recorded.");
        };
    });
}

void ask_to_change_passphrase(Session& session, QWidget* parent) {
    auto* dialog =
        new OfficerDialog(session, parent, OfficerDialog::tr("The officer's passphrase"),
                          OfficerDialog::tr("It is needed to change a budget, approve a run or reconcile the ledger."),
                          OfficerDialog::tr("Set"));
    QLineEdit* changed = dialog->is_first() ? nullptr : dialog->add_new_passphrase("new_passphrase");
    dialog->open_for([=] {
        return [typed = changed != nullptr ? changed->text().toStdString() : std::string()](Officer& officer) {
            if (!typed.empty()) {
                officer.change_passphrase(typed);
            }
            return OfficerDialog::tr("The passphrase is set.");
        };
    });
}

} // namespace fcm::ui
