#include "ui/shared/session.h"

#include "core/workflows/importing/import_notes.h"
#include "core/workflows/training/train.h"
#include "core/workspace/access/sign_in.h"
#include "core/workspace/images.h"
#include "core/workspace/runs.h"
#include "core/workspace/search_index.h"
#include "ui/shared/language.h"

namespace fcm::ui {
namespace {

constexpr std::string_view study_in_hand = "in hand";

/// Now, so that no search has to wait. If this is cancelled or fails, the first one does it.
void index_if_possible(Workspace& workspace, const Progress& progress) try {
    if (has_duty(workspace.user(), Duty::read_notes)) {
        update_search_index(workspace, progress);
    }
} catch (const Error&) {
    return;
}

} // namespace

Session::Session(QObject* parent) : QObject(parent), writer_(new Job(this)) {
    connect(writer_, &Job::failed, this, &Session::failed);
    connect(writer_, &Job::running_changed, this, &Session::busy_changed);
}

void Session::open(const std::filesystem::path& path, std::function<QString(const Progress&)> prepare) {
    struct Opened {
        QString message;
        std::unique_ptr<Project> project;
        CohortSummary notes;
        CohortSummary images;
    };
    if (!may_write()) {
        return;
    }
    save_study_in_workspace();
    writer_->start(
        [path = std::filesystem::absolute(path), prepare = std::move(prepare)](const Progress& progress) {
            if (!sign_in_unasked(path)) {
                return Opened();
            }
            Opened result{.message = prepare ? prepare(progress) : QString()};
            // Once `prepare` has written, the window must show what it wrote.
            result.project = std::make_unique<Project>(path, prepare ? Progress() : progress);
            index_if_possible(result.project->workspace(), progress);
            result.notes = summarise_cohort(result.project->workspace());
            result.images = summarise_cohort(result.project->workspace(), {.features = FeatureKind::images});
            return result;
        },
        [this, path](Opened result) {
            if (!result.project) {
                Q_EMIT passphrase_needed(path);
                return;
            }
            note_cohort_ = std::move(result.notes);
            image_cohort_ = std::move(result.images);
            adopt(std::move(result.project));
            Q_EMIT told(result.message);
        });
}

void Session::adopt(std::unique_ptr<Project> project) {
    for (Job* job : std::as_const(jobs_)) {
        if (job != nullptr) {
            job->abandon();
        }
    }
    Q_EMIT about_to_open();
    project_ = std::move(project);
    sign_out_of_others(path());
    read_.clear();
    Workspace& workspace = project_->workspace();
    hospitals_ = list_hospitals(workspace);
    labels_ = list_labels(workspace);
    image_labels_ = list_image_labels(workspace);
    is_synthetic_ = fcm::is_synthetic(workspace);
    study_ = study_from_toml(load_study(workspace, study_in_hand), path().string());
    if (study_.uses_images() && image_cohort_.hospitals.empty() && !hospitals_.empty()) {
        study_.features = Study().features;
    }
    study_ = settled_study(workspace, study_);
    Q_EMIT opened();
    Q_EMIT study_changed();
}

void Session::note_reading(std::string_view what, std::int64_t key) {
    if (!read_.contains({std::string(what), key})) {
        record_reading(project_->workspace(), what,
                       key == 0 ? nlohmann::json::object() : nlohmann::json{{"number", key}});
        read_.emplace(what, key);
    }
}

QStringList Session::hospital_names() const {
    QStringList names;
    for (const CohortSummary* cohort : {&note_cohort_, &image_cohort_}) {
        std::ranges::transform(cohort->hospitals, std::back_inserter(names), QString::fromStdString);
    }
    names.removeDuplicates();
    return names;
}

void Session::set_study(const Study& study) {
    if (std::exchange(study_, study) != study) {
        Q_EMIT study_changed();
    }
}

void Session::save_study_in_workspace() {
    attempt([this] {
        if (is_open() && study_ != study_from_toml(load_study(project_->workspace(), study_in_hand), path().string())) {
            save_study(project_->workspace(), study_in_hand, study_to_toml(study_));
        }
    });
}

Job* Session::make_job(QObject* owner) {
    auto* job = new Job(owner);
    jobs_.removeAll(nullptr);
    jobs_.append(job);
    connect(job, &Job::failed, this, &Session::failed);
    connect(job, &Job::progressed, this, &Session::progressed);
    connect(job, &Job::running_changed, this, &Session::busy_changed);
    connect(job, &QObject::destroyed, this, &Session::busy_changed, Qt::QueuedConnection);
    return job;
}

bool Session::is_busy() const {
    return is_writing() ||
           std::ranges::any_of(jobs_, [](const Job* job) { return job != nullptr && job->is_running(); });
}

void Session::cancel_jobs() {
    for (Job* job : std::as_const(jobs_)) {
        if (job != nullptr) {
            job->cancel();
        }
    }
}

bool Session::may_write() {
    if (is_training()) {
        Q_EMIT failed(tr("A run is under way. Let it finish, or stop it, and then try again."));
    }
    return !is_training() && !is_writing();
}

void Session::attempt(const std::function<void()>& action) {
    try {
        if (!is_writing()) {
            action();
        }
    } catch (const std::exception& error) {
        Q_EMIT failed(from_core(error.what()));
    }
}

} // namespace fcm::ui
