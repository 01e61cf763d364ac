#include "ui/federation/hub_link.h"

#include "core/network/hub/hub_server.h"
#include "core/network/pause.h"
#include "core/workflows/remote/site_service.h"
#include "core/workspace/site_journal.h"
#include "ui/shared/language.h"
#include "ui/shared/widgets.h"

namespace fcm::ui {
namespace {

constexpr double watch_seconds = 1.5;
constexpr std::string_view listen_key = "hub_listens_on";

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
    if (std::exchange(workspace_, session_->path()) != workspace_) {
        site_->abandon();
        hub_->abandon();
        status_ = {};
    }
    hub_folder_ = state_folder(workspace, "hub");
    // If a file is damaged, none of the last workspace's must stay.
    memberships_ = {};
    memberships_ = {find_membership(workspace, Role::site), find_membership(workspace, Role::run_operator)};
    if (!membership(Role::site)) {
        site_->cancel();
    }
    watch();
    Q_EMIT changed();
    Q_EMIT status_changed();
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
            before(folder, project);
            const HubServer server(folder, project.workspace().setting(listen_key), log);
            log(tr("The hub listens on %1.").arg(qt(server.address().text())).toStdString());
            after(folder, project, server.address().port);
            post([this] { session_->attempt([this] { reload(); }); });
            while (pause_for(watch_seconds, progress.stop_token())) {
            }
            return 0;
        },
        [](int) {});
}

void HubLink::create_hub(const FederationPlan& plan, const std::string& operator_name, bool accepts_others) {
    const Party launcher{checked_name(tr("Your name").toStdString(), operator_name), country_code(plan.country)};
    host(
        [=](const std::filesystem::path& folder, Project& project) {
            // Again after a failure, such as a port that was taken.
            Registry::exists(folder) ? Registry(folder).set_address(parse_address("address", plan.address))
                                     : Registry::create(folder, plan);
            project.workspace().set_setting(listen_key, accepts_others ? "0.0.0.0" : "");
        },
        [=](const std::filesystem::path& folder, Project& project, int port) {
            enrol(project.workspace(), Registry(folder).invite(launcher, Role::run_operator), {},
                  {.address = Address{"127.0.0.1", port}.text()});
        });
}

void HubLink::set_hosting(bool hosts) {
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
