#include "ui/federation/hub_link.h"

#include "core/base/private_files.h"
#include "core/network/hub/hub_server.h"
#include "core/network/pause.h"
#include "core/workflows/remote/site_service.h"
#include "core/workspace/site_journal.h"
#include "ui/shared/language.h"
#include "ui/shared/widgets.h"
#include "ui/shell/workspaces.h"

#include <QSettings>

namespace fcm::ui {
namespace {

constexpr double watch_seconds = 1.5;
constexpr std::string_view listen_key = "hub_listens_on";

// Lists of workspaces. They are this user's settings, so that a backup which is opened starts nothing.
constexpr auto* serving_key = "serving";
constexpr auto* hosting_key = "hosting";

bool is_listed(const char* key, const std::filesystem::path& workspace) {
    return QSettings().value(key).toStringList().contains(qt(workspace.string()));
}

void set_listed(const char* key, const std::filesystem::path& workspace, bool is_on) {
    auto paths = QSettings().value(key).toStringList();
    paths.removeAll(qt(workspace.string()));
    if (is_on) {
        paths << qt(workspace.string());
    }
    QSettings().setValue(key, paths);
}

} // namespace

HubLink& HubLink::of(Session& session) {
    auto* link = session.findChild<HubLink*>();
    return link != nullptr ? *link : *new HubLink(session);
}

HubLink::HubLink(Session& session)
    : QObject(&session), session_(&session), watcher_(new Job(this)), site_(new Job(this)), hub_(new Job(this)) {
    for (Job* job : {watcher_, site_, hub_}) {
        connect(job, &Job::failed, &session, &Session::failed);
        connect(job, &Job::running_changed, this, &HubLink::changed);
    }
    connect(&session, &Session::opened, this, [this] { session_->attempt([this] { reload(); }); });
    if (session.is_open()) {
        reload();
    }
}

void HubLink::reload() {
    Workspace& workspace = session_->project().workspace();
    // An import opens the same workspace again, which must not interrupt a site or a hub.
    const bool is_another = std::exchange(workspace_, session_->path()) != workspace_;
    if (is_another) {
        site_->abandon();
        hub_->abandon();
        status_ = {};
    }
    hub_folder_ = state_folder(workspace, "hub");
    // If a file is damaged, none of the last workspace's must stay.
    memberships_ = {};
    memberships_ = {find_membership(workspace, Role::site), find_membership(workspace, Role::run_operator)};
    if (!membership(Role::site)) {
        set_serving(false);
    }
    if (is_another) {
        resume();
    }
    watch();
    Q_EMIT changed();
    Q_EMIT status_changed();
}

void HubLink::resume() {
    if (has_hub() && is_listed(hosting_key, workspace_)) {
        set_hosting(true);
    }
    if (is_listed(serving_key, workspace_)) {
        set_serving(true);
    }
}

std::filesystem::path HubLink::workspace_to_resume() {
    for (const QString& recent : recent_workspaces()) {
        if (std::filesystem::path path = recent.toStdString();
            is_listed(serving_key, path) || is_listed(hosting_key, path)) {
            return path;
        }
    }
    return {};
}

void HubLink::watch() {
    if (!is_operator()) {
        watcher_->abandon();
        status_ = {};
        fault_.clear();
        return;
    }
    watcher_->start(
        [this, path = workspace_, post = watcher_->post_for_next()](const Progress& progress) {
            Workspace workspace(path);
            Operator hub(current_membership(workspace, Role::run_operator, progress.stop_token()),
                         progress.stop_token());
            for (bool goes_on = true; goes_on; goes_on = pause_for(watch_seconds, progress.stop_token())) {
                std::optional<FederationStatus> status;
                QString fault;
                try {
                    status = hub.status();
                } catch (const Error& error) {
                    fault = from_core(error.what());
                }
                post([=, this] {
                    status_ = status.value_or(status_);
                    fault_ = fault;
                    Q_EMIT status_changed();
                });
            }
            return 0;
        },
        [](int) {});
}

std::vector<MemberStatus> HubLink::enrolled_sites() const {
    auto sites = status_.members;
    std::erase_if(sites, [](const MemberStatus& member) { return member.role != Role::site || !member.is_enrolled(); });
    return sites;
}

std::function<void(const std::string&)> HubLink::log_of(Job* job) {
    return
        [this, post = job->post_for_next()](const std::string& line) { post([=, this] { Q_EMIT logged(qt(line)); }); };
}

void HubLink::set_serving(bool serves) {
    set_listed(serving_key, workspace_, serves);
    if (!serves) {
        site_->cancel();
    }
    if (!serves || is_serving()) {
        return;
    }
    site_state_ = tr("Connecting…");
    const auto report = [this, post = site_->post_for_next()](const std::string& fault) {
        post([=, this] {
            site_state_ = fault.empty() ? tr("Connected to the hub.") : from_core(fault);
            Q_EMIT logged(site_state_);
            Q_EMIT changed();
        });
    };
    site_->start(
        [path = workspace_, reports = SiteReports{log_of(site_), report}](const Progress& progress) {
            run_site(path, "auto", reports, progress.stop_token());
            return 0;
        },
        [](int) {});
}

bool HubLink::has_hub() const { return !hub_folder_.empty() && Registry::exists(hub_folder_); }

void HubLink::host(std::function<void(const std::filesystem::path&, Project&)> before,
                   std::function<void(const std::filesystem::path&, Project&, int)> after) {
    hub_->start(
        [this, before = std::move(before), after = std::move(after), folder = hub_folder_, path = workspace_,
         log = log_of(hub_), post = hub_->post_for_next()](const Progress& progress) {
            Project project(path);
            const bool was_site = find_membership(project.workspace(), Role::site).has_value();
            before(folder, project);
            const HubServer server(folder, project.workspace().setting(listen_key), log);
            log(tr("The hub listens on %1.").arg(qt(server.address().text())).toStdString());
            after(folder, project, server.address().port);
            post([this, was_site] {
                set_listed(hosting_key, workspace_, true);
                session_->attempt([this] { reload(); });
                if (!was_site && membership(Role::site)) {
                    set_serving(true);
                }
            });
            while (pause_for(watch_seconds, progress.stop_token())) {
            }
            return 0;
        },
        [](int) {});
}

void HubLink::create_hub(const Founding& founding) {
    const auto found = [founding](const std::filesystem::path& folder, Project& project) {
        if (Registry::exists(folder)) { // Again after a failure, such as a port that was taken
            Registry(folder).set_address(parse_address("address", founding.plan.address));
        } else {
            Registry::create(folder, founding.plan);
        }
        project.workspace().set_setting(listen_key, founding.accepts_others ? "0.0.0.0" : "");
    };
    const auto gather = [founding](const std::filesystem::path& folder, Project& project, int port) {
        Registry registry(folder);
        const Detour at_home{.address = Address{"127.0.0.1", port}.text()};
        const std::string country = country_code(founding.plan.country);
        enrol(project.workspace(), registry.invite({founding.operator_name, country}, Role::run_operator), {}, at_home);
        if (!founding.own_hospital.empty()) {
            enrol(project.workspace(), registry.invite({founding.own_hospital, country}, Role::site),
                  founding.own_hospital, at_home);
        }
        if (founding.partner) {
            write_private_file(founding.invitation, write_invitation(registry.invite(*founding.partner, Role::site)));
        }
    };
    if (founding.partner) {
        require_replaceable(founding.invitation, invitation_file);
    }
    host(found, gather);
}

QString HubLink::after_closing() const {
    if (is_hosting()) {
        return tr("This window is the hub, so the run waits while it is closed.");
    }
    return is_serving() ? tr("If you close this window, the run goes on without this hospital, or waits for it.")
                        : tr("The run goes on if you close this window.");
}

void HubLink::set_hosting(bool hosts) {
    set_listed(hosting_key, workspace_, hosts);
    if (!hosts) {
        hub_->cancel();
    } else if (!is_hosting()) {
        host([](auto&&...) {}, [](auto&&...) {});
    }
}

QString shown_country(std::string_view code) { return qt(country_name(code)); }

QString shown_moment(double time) {
    constexpr double latest = 1e11;
    return local_time(QDateTime::fromSecsSinceEpoch(static_cast<qint64>(std::clamp(time, 0.0, latest)))
                          .toUTC()
                          .toString(Qt::ISODate)
                          .toStdString());
}

} // namespace fcm::ui
