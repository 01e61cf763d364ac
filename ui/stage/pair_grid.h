#pragma once

#include <QWidget>

namespace fcm::ui {

/// An AUROC as a hundred pairs of patients: a dot for each pair that is ranked rightly, and a cross for each other.
class PairGrid : public QWidget {
    Q_OBJECT

public:
    PairGrid();

    void set_auroc(double auroc);
    static int wrong_pairs(double auroc);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<int> wrong_;
};

} // namespace fcm::ui
