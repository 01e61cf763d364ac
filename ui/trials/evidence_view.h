#pragma once

#include "core/trials/screening/screener.h"

#include <QTextBrowser>

namespace fcm::ui {

/// One patient's finding for each criterion, with the sentences that show it.
class EvidenceView : public QTextBrowser {
    Q_OBJECT

public:
    EvidenceView();

    /// With an empty result, it shows nothing.
    void show_result(Trial trial, PatientResult result);

Q_SIGNALS:
    void note_activated(std::int64_t note);

protected:
    void changeEvent(QEvent* event) override;

private:
    [[nodiscard]] static QString sources_html(std::span<const Evidence> sources);
    static QString row_html(const Criterion& criterion, const CriterionResult& found);
    void lay_out();

    Trial trial_;
    PatientResult result_;
};

} // namespace fcm::ui
