#pragma once

#include "ui/federation/hub_link.h"
#include "ui/shared/form_dialog.h"

class QListWidget;

namespace fcm::ui {

/// Asks which sites a study goes to, and launches it.
class LaunchDialog : public FormDialog {
    Q_OBJECT
public:
    /// Makes the offer, off the window's thread.
    using Draft = std::function<Offer(Project&)>;

    LaunchDialog(Session& session, QWidget* parent, const QString& title, const QString& explanation);
    void offer_only(const std::vector<std::string>& sites);
    /// It adds fields for the purpose, the protocol, the ethics reference and the contact, which go into the offer.
    /// `read` takes the caller's own fields, and may throw SettingError. `launched` gets the hub's number for the run.
    void open_for(Job* job, const std::function<Draft()>& read, const std::function<void(std::int64_t)>& launched);

private:
    HubLink* link_;
    QListWidget* sites_;
    Study stated_;
};

/// Without its seed, and its simulated sites and links.
Study without_simulation(Study study);

/// The session's study, as a real run on the sites. The Training page is then asked to follow it.
void ask_to_launch_training(Session& session, QWidget* parent, Job* job);

} // namespace fcm::ui
