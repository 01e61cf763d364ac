#pragma once

#include "core/federation/cohort.h"
#include "core/workflows/opening/project.h"
#include "core/workspace/access/duties.h"
#include "core/workspace/catalogue.h"
#include "ui/shared/job.h"

#include <QPointer>

#include <set>

namespace fcm::ui {

/// What the pages of one window share: the open workspace, the study in hand, and background work.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(QObject* parent = nullptr);

    /// `prepare`, if given, runs first and off the window's thread. It may create the workspace, and returns a
    /// sentence for the status bar.
    void open(const std::filesystem::path& path, std::function<QString(const Progress&)> prepare = {});

    /// Whoever has opened it.
    [[nodiscard]] const StaffMember& user() const { return project_->workspace().user(); }
    /// Logs that a `what`, such as a note with that `key`, is on the screen: once, until the workspace is opened again.
    void note_reading(std::string_view what, std::int64_t key = 0);

    [[nodiscard]] bool is_open() const { return project_ != nullptr; }
    [[nodiscard]] const std::filesystem::path& path() const { return project_->workspace().path(); }
    /// The window thread's own connection, for quick reads and writes. Not to be used while is_writing().
    [[nodiscard]] Project& project() const { return *project_; }

    [[nodiscard]] const std::vector<HospitalRecord>& hospitals() const { return hospitals_; }
    /// Of those with notes or images.
    [[nodiscard]] QStringList hospital_names() const;
    [[nodiscard]] const std::vector<LabelRecord>& labels() const { return labels_; }
    [[nodiscard]] bool is_synthetic() const { return is_synthetic_; }
    /// Of the notes, or of the images if the study is of those. Enough for study_warnings.
    [[nodiscard]] const CohortSummary& cohort() const { return study_.uses_images() ? image_cohort_ : note_cohort_; }
    [[nodiscard]] const std::vector<LabelRecord>& study_labels() const {
        return study_.uses_images() ? image_labels_ : labels_;
    }
    [[nodiscard]] const CohortSummary& note_cohort() const { return note_cohort_; }
    [[nodiscard]] const CohortSummary& image_cohort() const { return image_cohort_; }

    /// It may be invalid while the user is between two settings.
    [[nodiscard]] const Study& study() const { return study_; }
    void set_study(const Study& study);

    /// A job whose progress shows in the status bar, whose failure shows in the banner, and which ends when another
    /// workspace opens.
    Job* make_job(QObject* owner);

    /// Runs `work(project, progress)` on a connection of its own, and then `done(result)` on the window's thread.
    template <typename Work, typename Done>
    void read(Job* job, Work work, Done done) {
        job->start(with_project(std::move(work)), std::move(done));
    }

    /// The same for a long write. It locks the file, so the window waits behind a progress panel.
    template <typename Work, typename Done>
    void write(Work work, Done done) {
        if (may_write()) {
            writer_->start(with_project(std::move(work)), std::move(done));
        }
    }

    [[nodiscard]] Job* writer() const { return writer_; }
    [[nodiscard]] bool is_writing() const { return writer_->is_running(); }
    /// While this job runs, long writes are refused, so that it can always reach the ledger and save its result.
    void protect(Job* job) { protected_ = job; }
    [[nodiscard]] bool is_training() const { return protected_ != nullptr && protected_->is_running(); }
    [[nodiscard]] bool is_busy() const;
    void cancel_jobs();

    /// Runs something that the user asked for, unless a write is under way, and shows any failure in the banner.
    void attempt(const std::function<void()>& action);
    void save_study_in_workspace();

Q_SIGNALS:
    /// Another workspace, or the same with other notes, labels or spans.
    void opened();
    void about_to_open();
    /// The workspace is encrypted. Sign in, and open it again.
    void passphrase_needed(const std::filesystem::path& workspace);
    /// Decisions, approvals or the masking policy. Emit it after changing any.
    void review_changed();
    /// A budget, or what has been spent. Emit it after changing either.
    void ledger_changed();
    void study_changed();

    void note_requested(fcm::NoteKey key);
    void page_requested(const QString& name);
    void told(const QString& message);
    void failed(const QString& message);
    void progressed(const QString& stage, double fraction);
    void busy_changed();

private:
    template <typename Work>
    auto with_project(Work work) const {
        return [work = std::move(work), path = path()](const Progress& progress) mutable {
            Project project(path, progress);
            return work(project, progress);
        };
    }

    bool may_write();
    void adopt(std::unique_ptr<Project> project);

    std::unique_ptr<Project> project_;
    std::vector<HospitalRecord> hospitals_;
    std::vector<LabelRecord> labels_;
    std::vector<LabelRecord> image_labels_;
    bool is_synthetic_ = false;
    CohortSummary note_cohort_;
    CohortSummary image_cohort_;
    Study study_;
    std::set<std::pair<std::string, std::int64_t>> read_;
    Job* writer_;
    QList<QPointer<Job>> jobs_;
    QPointer<Job> protected_;
};

} // namespace fcm::ui
