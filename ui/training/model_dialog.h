#pragma once

#include "core/workflows/models/model_file.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/session.h"

#include <QGridLayout>
#include <QLabel>

namespace fcm::ui {

QString model_filter();

/// A saved run's model, or one from a file.
struct ModelChoice {
    std::optional<std::int64_t> run;
    std::filesystem::path file; ///< In place of the run

    [[nodiscard]] bool is_made() const { return run || !file.empty(); }
    /// With its concepts named.
    [[nodiscard]] Model open(Project& project) const;
};

/// A dialog that does something with a model, and lets the user choose another.
class ModelDialog : public Dialog {
    Q_OBJECT

public:
    ModelDialog(Session& session, QWidget* parent, const QString& name, const QString& title,
                std::optional<std::int64_t> run);

protected:
    /// Called when the user has chosen another model.
    virtual void start() = 0;

    [[nodiscard]] Session& session() const { return *session_; }
    [[nodiscard]] Job* job() const { return job_; }
    [[nodiscard]] const ModelChoice& choice() const { return choice_; }
    /// It shows why the job fails. Add it to the body.
    [[nodiscard]] QLabel* status() const { return status_; }

    /// Below the model's own row.
    void add_row(const QString& title, QWidget* value, QPushButton* change);
    QPushButton* button(const QString& name, const QString& text, const std::function<void()>& clicked);
    /// Says `words` while there is a model, and else asks for one.
    bool say_if_chosen(const QString& words);

private:
    void show_choice();

    Session* session_;
    Job* job_;
    ModelChoice choice_;
    QGridLayout* form_;
    QLabel* model_name_;
    QLabel* status_;
};

} // namespace fcm::ui
