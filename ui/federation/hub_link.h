#pragma once

#include "core/network/hub/registry.h"
#include "core/workflows/remote/enrolment.h"
#include "core/workflows/remote/remote_runs.h"
#include "ui/shared/session.h"

namespace fcm::ui {

/// The open workspace's ties to a federation: as an operator, as a site, and as the host of a hub. Without any, it
/// never touches the network.
class HubLink : public QObject {
    Q_OBJECT
public:
    /// The session's one link.
    static HubLink& of(Session& session);

    [[nodiscard]] const std::optional<Membership>& membership(Role role) const {
        return memberships_.at(std::to_underlying(role));
    }
    [[nodiscard]] bool is_operator() const { return membership(Role::run_operator).has_value(); }
    /// Call it after joining, leaving, renewing or rerouting.
    void reload();

    /// As last heard. It is asked for every few seconds.
    [[nodiscard]] const FederationStatus& status() const { return status_; }
    /// Why the operator cannot reach the hub, if so.
    [[nodiscard]] const QString& fault() const { return fault_; }
    [[nodiscard]] std::vector<MemberStatus> enrolled_sites() const;

    /// Runs `work(hub, project, progress)` off the window's thread, and then `done(result)`.
    template <typename Work, typename Done>
    void operate(Job* job, Work work, Done done) {
        session_->read(
            job,
            [work = std::move(work)](Project& project, const Progress& progress) {
                Operator hub(require_membership(project.workspace(), Role::run_operator), progress.stop_token());
                return work(hub, project, progress);
            },
            [this, done = std::move(done)](auto&& result) {
                watch();
                done(std::forward<decltype(result)>(result));
            });
    }

    /// Serving and hosting go on when the workspace is next opened here, until they are stopped. This is the latest
    /// that was doing either when its window closed, or empty.
    static std::filesystem::path workspace_to_resume();

    void set_serving(bool serves);
    [[nodiscard]] bool is_serving() const { return site_->is_running(); }
    /// "Connected", or what is wrong.
    [[nodiscard]] const QString& site_state() const { return site_state_; }

    struct Founding {
        FederationPlan plan;
        std::string operator_name;
        bool accepts_others = false;  ///< From other computers
        std::string own_hospital;     ///< To join as a site, if any
        std::optional<Party> partner; ///< To invite as one
        std::filesystem::path invitation;
    };
    /// Makes a federation in this user's state folder, starts its hub, and joins it as an operator.
    void create_hub(const Founding& founding);
    [[nodiscard]] bool has_hub() const;
    /// What becomes of a run if this window closes, in a sentence.
    [[nodiscard]] QString after_closing() const;
    void set_hosting(bool hosts);
    [[nodiscard]] bool is_hosting() const { return hub_->is_running(); }

Q_SIGNALS:
    /// Memberships, serving or hosting.
    void changed();
    void status_changed();
    /// A line of the site's or the hub's log.
    void logged(const QString& line);
    void follow_requested(std::int64_t run);

private:
    explicit HubLink(Session& session);
    void watch();
    void resume();
    void host(std::function<void(const std::filesystem::path& hub, Project&)> before,
              std::function<void(const std::filesystem::path& hub, Project&, int port)> after);
    std::function<void(const std::string&)> log_of(Job* job);

    Session* session_;
    std::filesystem::path workspace_;
    std::filesystem::path hub_folder_;
    std::array<std::optional<Membership>, role_names.size()> memberships_;
    FederationStatus status_;
    QString fault_;
    QString site_state_;
    Job* watcher_;
    Job* site_;
    Job* hub_;
};

QString shown_country(std::string_view code);
/// A Unix time, on this computer's clock.
QString shown_moment(double time);

} // namespace fcm::ui
