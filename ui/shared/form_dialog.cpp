#include "ui/shared/form_dialog.h"

#include "core/base/error.h"
#include "core/workspace/officer.h"
#include "ui/shared/language.h"
#include "ui/shared/widgets.h"

namespace fcm::ui {

FormDialog::FormDialog(QWidget* parent, const QString& name, const QString& title, const QString& explanation,
                       const QString& accept_text)
    : Dialog(parent, name, title, accept_text), form_(new QFormLayout), fault_(make_paragraph({}, "warning")) {
    body()->addWidget(make_paragraph(explanation));
    body()->addLayout(form_);
    body()->addWidget(fault_);
    fault_->setObjectName("form_fault");
    fault_->hide();
}

QLineEdit* FormDialog::add_text(const QString& name, const QString& title, const QString& placeholder) {
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setAccessibleName(title);
    edit->setPlaceholderText(placeholder);
    form_->addRow(title, edit);
    if (form_->rowCount() == 1) {
        edit->setFocus();
    }
    return edit;
}

QLineEdit* FormDialog::add_secret(const QString& name, const QString& title) {
    QLineEdit* edit = add_text(name, title);
    edit->setEchoMode(QLineEdit::Password);
    return edit;
}

QLineEdit* FormDialog::add_new_passphrase(const QString& name) {
    QLineEdit* first = add_secret(name, tr("New passphrase"));
    QLineEdit* again = add_secret(name + "_again", tr("Once more"));
    first->setPlaceholderText(tr("At least %1 characters").arg(shortest_passphrase));
    const auto check = [=, this] {
        accept_button()->setEnabled(first->text().size() >= shortest_passphrase && first->text() == again->text());
    };
    connect(first, &QLineEdit::textChanged, this, check);
    connect(again, &QLineEdit::textChanged, this, check);
    check();
    return first;
}

QComboBox* FormDialog::add_choice(const QString& name, const QString& title, const QStringList& items) {
    QComboBox* combo = make_combo(name, title, items);
    form_->addRow(title, combo);
    return combo;
}

void FormDialog::accept() {
    if (!read_ || check(read_)) {
        Dialog::accept();
    } else {
        resize(size().expandedTo(sizeHint()));
    }
}

bool FormDialog::check(const std::function<void()>& action) {
    try {
        action();
        show_fault({});
        return true;
    } catch (const std::exception& error) {
        show_fault(from_core(error.what()));
        return false;
    }
}

void FormDialog::show_fault(const QString& message) {
    fault_->setText(message);
    fault_->setVisible(!message.isEmpty());
}

std::optional<double> number_in(const QLineEdit* edit) {
    const auto text = edit->text().trimmed().replace(',', '.').replace("∞", "inf");
    bool is_number = false;
    const double value = text.toDouble(&is_number);
    if (!is_number && !text.isEmpty()) {
        throw SettingError(
            FormDialog::tr("%1 must be a number, not \"%2\".").arg(edit->accessibleName(), text).toStdString());
    }
    return is_number ? std::optional(value) : std::nullopt;
}

} // namespace fcm::ui
