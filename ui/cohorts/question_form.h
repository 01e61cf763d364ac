#pragma once

#include "core/federation/tables/table_question.h"
#include "ui/cohorts/rule_dialog.h"
#include "ui/shared/widgets.h"

namespace fcm::ui {

/// Rules, one beneath another, to add, change and remove.
class RuleList : public QWidget {
    Q_OBJECT

public:
    /// It takes at most `most` rules, and shows `empty_text` while it has none.
    RuleList(Session& session, const QString& name, const QString& title, const QString& empty_text, RuleUse use,
             int most);

    void set_rules(const QStringList& rules);
    [[nodiscard]] const QStringList& rules() const { return rules_; }

Q_SIGNALS:
    void changed();

private:
    /// One past the last adds a rule.
    void edit(qsizetype position);

    Session* session_;
    QString title_;
    RuleUse use_;
    int most_;
    QStringList rules_;
    QListWidget* list_;
    QLabel* empty_;
    QPushButton* add_;
    QPushButton* remove_;
};

/// Whom a table is of, and what it counts.
class QuestionForm : public Card {
    Q_OBJECT

public:
    explicit QuestionForm(Session& session);

    /// It emits nothing.
    void set_question(const TableQuestion& question);
    /// It may be invalid while the user is between two choices.
    [[nodiscard]] TableQuestion question() const;

Q_SIGNALS:
    void changed();

private:
    RuleList* cohort_;
    RuleList* rows_;
    RuleList* index_;
    RuleList* outcome_;
    QComboBox* by_;
    QCheckBox* has_pairs_;
    QSpinBox* horizon_;
    QComboBox* horizon_unit_;
    QLineEdit* as_of_;
};

} // namespace fcm::ui
