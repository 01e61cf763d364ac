#pragma once

#include "core/context/profiler.h"
#include "ui/hospitals/heatmap.h"
#include "ui/shared/bars.h"
#include "ui/shared/page.h"
#include "ui/shared/widgets.h"

class QTabWidget;

namespace fcm::ui {

/// How the hospitals differ, and what weight each gets.
class HospitalsPage : public Page {
    Q_OBJECT

public:
    explicit HospitalsPage(Session& session);

protected:
    void refresh() override;

private:
    [[nodiscard]] const std::vector<HospitalProfile>& groups() const;
    void show_profiles();
    void show_weights();
    void show_correlation();
    void show_scatter(std::size_t y_feature, std::size_t x_feature);
    void ask_to_rename();

    Job* job_;
    Profiles profiles_;
    QTableWidget* table_;
    QTableWidget* vector_;
    ValueSlider* alpha_;
    Bars* weights_;
    QComboBox* grouping_;
    QComboBox* method_;
    QTabWidget* tabs_;
    Heatmap* heatmap_;
    QLabel* caption_;
};

} // namespace fcm::ui
