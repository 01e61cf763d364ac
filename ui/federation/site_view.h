#pragma once

#include "core/workflows/remote/offer_review.h"
#include "ui/federation/hub_link.h"
#include "ui/shared/widgets.h"

class QPlainTextEdit;

namespace fcm::ui {

/// The hospital as a site: its connection, its policy, and the studies that it has been offered.
class SiteView : public QWidget {
    Q_OBJECT
public:
    explicit SiteView(Session& session);

Q_SIGNALS:
    void waiting_changed(int studies);

private:
    void show_site();
    void load();
    void show_requests(std::vector<OfferReview> reviews);
    void review();

    Session* session_;
    HubLink* link_;
    Job* loader_;
    Job* job_;
    std::vector<OfferReview> reviews_;
    QLabel* name_;
    QLabel* facts_;
    QLabel* state_;
    QLabel* policy_;
    QLabel* remarks_;
    QPushButton* serve_;
    QPushButton* review_;
    QTableWidget* requests_;
    QPlainTextEdit* log_;
};

} // namespace fcm::ui
