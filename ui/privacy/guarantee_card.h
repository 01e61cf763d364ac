#pragma once

#include "core/workflows/privacy/privacy_desk.h"
#include "ui/shared/line_chart.h"
#include "ui/shared/session.h"
#include "ui/shared/widgets.h"

class QLineEdit;

namespace fcm::ui {

/// The privacy settings of the study in hand, and what they mean.
class GuaranteeCard : public Card {
    Q_OBJECT

public:
    explicit GuaranteeCard(Session& session);

    void show_plan(const Study& study, const StudyPlan& plan);
    /// For a study whose settings contradict each other.
    void show_fault(const QString& message);

private:
    QLabel* add_paragraph(const QString& name, const QString& heading, const char* role = "");
    void set(const char* key, const QString& value);
    void show_study();

    Session* session_;
    QVBoxLayout* column_;
    ValueSlider* epsilon_;
    QLineEdit* delta_;
    QComboBox* mechanism_;
    QLabel* unit_ = nullptr;
    QLabel* meaning_ = nullptr;
    QLabel* noise_ = nullptr;
    QLabel* outlook_ = nullptr;
    QLabel* warnings_ = nullptr;
};

/// Why a real run could not start, or an empty string.
QString refusal_of(const StudyPlan& plan);

ChartContent attack_chart(const std::vector<AttackPoint>& attack);

} // namespace fcm::ui
