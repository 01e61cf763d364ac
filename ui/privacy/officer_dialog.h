#pragma once

#include "core/workspace/officer.h"
#include "ui/shared/form_dialog.h"
#include "ui/shared/session.h"

namespace fcm::ui {

/// A form that ends with the privacy officer's passphrase, or has one chosen if there is none yet.
class OfficerDialog : public FormDialog {
    Q_OBJECT
public:
    /// Runs off the window's thread, and returns a sentence for the status bar.
    using Act = std::function<QString(Officer&)>;

    OfficerDialog(Session& session, QWidget* parent, const QString& title, const QString& explanation,
                  const QString& accept_text);

    [[nodiscard]] bool is_first() const { return is_first_; }
    /// Its current data is the hospital's name, or empty for all.
    QComboBox* add_hospitals();

    enum class Signing : bool { optional, required };
    /// Fields for who decides, and why.
    void add_signature(Signing signing = Signing::optional);
    /// `read` takes the fields once the dialog is accepted, and may throw SettingError.
    void open_for(const std::function<Act()>& read);

private:
    [[nodiscard]] Signature signature() const;

    Session* session_;
    QLineEdit* by_ = nullptr;
    QLineEdit* reason_ = nullptr;
    Signing signing_ = Signing::optional;
    bool is_first_;
};

} // namespace fcm::ui
