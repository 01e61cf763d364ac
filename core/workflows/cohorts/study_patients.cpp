#include "core/workflows/cohorts/study_patients.h"

#include "core/trials/cohorts/cohort_rules.h"
#include "core/workflows/charts/patient_terms.h"
#include "core/workflows/trials/eligibility_labels.h"
#include "core/workflows/trials/record_scan.h"
#include "core/workspace/catalogue.h"
#include "core/workspace/charts.h"
#include "core/workspace/images.h"

namespace fcm {

namespace {

std::vector<std::string> hospitals_in(Workspace& workspace, const Study& study, const CohortScope& scope) {
    auto names = hospitals_of_study(workspace, study) | std::views::transform(&HospitalRecord::name) |
                 std::ranges::to<std::vector>();
    std::erase_if(names, [&](const std::string& name) { return !scope.has(name); });
    return names;
}

class StudyPatients {
public:
    StudyPatients(Project& project, const Study& study, const CohortScope& scope, CohortBuilder& builder,
                  const Progress& progress)
        : project_(project), study_(study), scope_(scope), builder_(builder), progress_(progress),
          // A cohort and an outcome are read as written, as labels are. The level is that of the features.
          scan_(project, {.keeps_patients_apart = true,
                          .hospitals = std::vector(scope.hospital.empty() ? 0 : 1, scope.hospital),
                          .last_import = scope.last_import}),
          eligibility_(project, study.labels, progress), hospitals_(hospitals_in(project.workspace(), study, scope)),
          terms_(project, study.uses_codes(), hospitals_, scope.last_import) {}

    void add_everyone() {
        if (study_.uses_codes() && count_facts(project_.workspace()) > 0) {
            add_hospitals();
        }
        project_.for_each_note("Reading notes", progress_, [&](StoredNote& stored) {
            if (stored.status != NoteStatus::opted_out && stored.import <= scope_.last_import.value_or(stored.import) &&
                scope_.has(stored.note.hospital)) {
                add_note(stored);
            }
        });
    }

    void add_cohort() {
        const CohortRules rules(study_.cohort_words(), {}, project_.vocabulary());
        Screener screener = scan_.screener(rules.trial(), rules.options());
        const auto patients = scan_.read_all(&screener, progress_).patients;
        add_hospitals();
        for (const auto [number, patient] : std::views::enumerate(patients)) {
            progress_.report("Reading the cohort", static_cast<double>(number) / static_cast<double>(patients.size()));
            const CohortPlace place = patient.is_opted_out ? CohortPlace() : rules.place(screener, number);
            if (place.membership != Finding::met) {
                continue;
            }
            auto notes = notes_before(patient, place.index_day);
            if (study_.outcome.empty()) {
                std::ranges::for_each(notes, std::bind_front(&StudyPatients::add_note, this));
            } else {
                add_patient(patient, place, notes);
            }
        }
    }

private:
    /// Each whose records are read is a site, and pays, even if none of its patients is chosen.
    void add_hospitals() {
        for (const auto& hospital : hospitals_) {
            builder_.add_hospital(hospital);
        }
    }

    /// A note without a date may be from any day, so it is left out where the day matters.
    std::vector<StoredNote> notes_before(const ScannedPatient& patient, std::int32_t index_day) {
        const std::int32_t last_day = index_day != undated ? index_day - 1 : day_of(study_.as_of);
        std::vector<StoredNote> notes;
        const auto lock = project_.workspace().keep_read_lock();
        for (const NoteKey key : patient.records.notes) {
            StoredNote stored = project_.load(key);
            if (const auto day = day_of(stored.note.date); last_day == undated || (day != undated && day <= last_day)) {
                notes.push_back(std::move(stored));
            }
        }
        return notes;
    }

    void add_note(StoredNote& stored) {
        eligibility_.apply(stored);
        builder_.add(stored.note, scan_.reviewed(stored), terms_.on(stored.note.person, day_of(stored.note.date)));
    }

    void add_patient(const ScannedPatient& patient, const CohortPlace& place, std::vector<StoredNote>& notes) {
        const auto& followed = place.follow_up;
        if (!followed || (!followed->has_outcome && !followed->has_died && followed->days < horizon_days_)) {
            return; // Nobody knows whether it came.
        }
        std::vector<AnnotatedNote> reviewed;
        for (StoredNote& stored : notes) {
            Annotation annotation = scan_.reviewed(stored);
            reviewed.push_back({std::move(stored.note), std::move(annotation)});
        }
        auto [note, annotation] = joined_notes(std::move(reviewed));
        note.hospital = patient.hospital;
        note.person = patient.person;
        note.sex = place.summary.sex;
        note.age = place.summary.age;
        note.labels.resize(followed->has_outcome ? 1 : 0, study_.labels.front());
        builder_.add(note, annotation, terms_.on(patient.person, place.index_day - 1));
    }

    Project& project_;
    const Study& study_;
    const CohortScope& scope_;
    CohortBuilder& builder_;
    const Progress& progress_;
    RecordScan scan_;
    EligibilityLabels eligibility_;
    std::vector<std::string> hospitals_;
    WorkspaceTerms terms_;
    std::int32_t horizon_days_ = study_.outcome.empty() ? 0 : study_.cohort_words().horizon_days();
};

} // namespace

std::vector<HospitalRecord> hospitals_of_study(Workspace& workspace, const Study& study) {
    if (study.uses_images()) {
        return list_image_hospitals(workspace);
    }
    return study.cohort_words().chooses_patients() ? list_screened_hospitals(workspace) : list_hospitals(workspace);
}

void add_study_patients(Project& project, const Study& study, const CohortScope& scope, CohortBuilder& builder,
                        const Progress& progress) {
    StudyPatients patients(project, study, scope, builder, progress);
    if (study.cohort_words().chooses_patients()) {
        patients.add_cohort();
    } else {
        patients.add_everyone();
    }
}

} // namespace fcm
