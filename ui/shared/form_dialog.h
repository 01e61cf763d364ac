#pragma once

#include "ui/shared/dialogs.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

#include <optional>

namespace fcm::ui {

/// A paragraph, and titled fields below it. Each field's `name` is its objectName.
class FormDialog : public Dialog {
    Q_OBJECT
public:
    FormDialog(QWidget* parent, const QString& name, const QString& title, const QString& explanation,
               const QString& accept_text);

    [[nodiscard]] QFormLayout* form() const { return form_; }
    QLineEdit* add_text(const QString& name, const QString& title, const QString& placeholder = {});
    QLineEdit* add_secret(const QString& name, const QString& title);
    /// Typed twice. The dialog cannot be accepted until both agree.
    QLineEdit* add_new_passphrase(const QString& name);
    QComboBox* add_choice(const QString& name, const QString& title, const QStringList& items);

    /// `read` runs when the user accepts. If it throws, the dialog stays, with all that was typed, and shows why.
    void on_accept(std::function<void()> read) { read_ = std::move(read); }
    void accept() override;
    /// Shows why `action` throws, or else hides an earlier fault. False if it threw.
    bool check(const std::function<void()>& action);
    void show_fault(const QString& message);

private:
    QFormLayout* form_;
    QLabel* fault_;
    std::function<void()> read_;
};

inline std::string text_in(const QLineEdit* edit) { return edit->text().trimmed().toStdString(); }
/// None for an empty field. Throws SettingError, naming the field.
std::optional<double> number_in(const QLineEdit* edit);

} // namespace fcm::ui
