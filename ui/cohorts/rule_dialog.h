#pragma once

#include "ui/shared/form_dialog.h"
#include "ui/shared/session.h"

class QCheckBox;
class QDoubleSpinBox;
class QListWidget;
class QSpinBox;

namespace fcm::ui {

enum class RuleUse : bool { state, event }; ///< An event has no age, no time limit and no "not"

/// Builds a rule by pointing and choosing. The rule shows as it grows, and can be typed over.
class RuleDialog : public FormDialog {
    Q_OBJECT

public:
    RuleDialog(Session& session, QWidget* parent, const QString& title, RuleUse use, const QString& rule,
               const std::function<void(const QString&)>& chosen);

private:
    enum Subject : std::uint8_t { has, had, allergy, value, age, sex, visit, death, code };

    void add_subjects();
    void add_value_fields();
    void add_time_fields();
    void list_terms();
    void list_units();
    [[nodiscard]] Subject subject() const;
    /// Empty while a choice is missing.
    [[nodiscard]] QString chosen_test() const;
    void follow_choices();
    void check_rule();

    std::shared_ptr<const Vocabulary> vocabulary_;
    RuleUse use_;
    QString earlier_; ///< What stands before the "or" of the test in hand
    QComboBox* subject_ = nullptr;
    QLineEdit* search_ = nullptr;
    QListWidget* terms_ = nullptr;
    QComboBox* measure_ = nullptr;
    QWidget* comparison_row_ = nullptr;
    QComboBox* comparison_ = nullptr;
    QDoubleSpinBox* number_ = nullptr;
    QComboBox* unit_ = nullptr;
    QComboBox* sex_ = nullptr;
    QComboBox* visit_ = nullptr;
    QLineEdit* code_ = nullptr;
    QWidget* window_row_ = nullptr;
    QSpinBox* window_ = nullptr;
    QComboBox* window_unit_ = nullptr;
    QCheckBox* is_negated_ = nullptr;
    QLineEdit* rule_ = nullptr;
};

/// Days, weeks, months and years, each with the rules' own word as its data.
QComboBox* make_period_units(const QString& name);

} // namespace fcm::ui
