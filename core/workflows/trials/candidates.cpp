#include "core/workflows/trials/candidates.h"

#include "core/base/spelling.h"
#include "core/masking/decisions.h"
#include "core/privacy/checks.h"
#include "core/workflows/masking_policy.h"
#include "core/workflows/trials/patient_roll.h"
#include "core/workspace/opt_outs.h"
#include "core/workspace/review_store.h"

namespace fcm {
namespace {

/// How a scope reads notes: with which decisions, and under which masking rules.
class Reader {
public:
    Reader(Project& project, const ScreenScope& scope)
        : project_(&project), as_of_(scope.as_of), rules_(load_mask_rules(project)),
          applier_(scope.keeps_patients_apart ? TermDecisions() : load_term_decisions(project.workspace()),
                   project.vocabulary()) {
        if (scope.keeps_patients_apart) {
            rules_.lifts.clear();
        }
    }

    [[nodiscard]] Screener screener(const Trial& trial, std::optional<int> level, bool keeps_evidence) const {
        ScreenOptions options{.as_of = as_of_, .keeps_evidence = keeps_evidence};
        if (level) {
            check_range("level", *level, 0, highest_level);
            options.masking = MaskOptions{.level = *level, .rules = &rules_};
        }
        return {trial, project_->vocabulary(), options};
    }

    [[nodiscard]] Annotation reviewed(StoredNote& stored) const {
        return applier_.apply(stored.note.text, std::move(stored.annotation),
                              load_review(project_->workspace(), stored.key).decisions);
    }

private:
    Project* project_;
    std::string as_of_;
    MaskRules rules_;
    DecisionApplier applier_;
};

} // namespace

std::vector<Screening> screen_at_levels(Project& project, const Trial& trial,
                                        std::span<const std::optional<int>> levels, const ScreenScope& scope,
                                        const Progress& progress) {
    const Reader reader(project, scope);
    std::vector<Screener> screeners;
    for (const auto level : levels) {
        screeners.push_back(reader.screener(trial, level, false));
    }
    const OptOuts opt_outs(project.workspace());
    PatientRoll roll(scope.keeps_patients_apart);
    std::vector<ScreenedPatient> patients;
    std::set<std::size_t> opted_out;
    std::int64_t foreign_notes = 0;
    project.for_each_note("Screening", progress, [&](StoredNote& stored) {
        const auto number = roll.number_of(stored.note);
        if (number == patients.size()) {
            patients.push_back({patient_name(stored.note), stored.note.hospital, stored.note.person});
        }
        if (opt_outs.covers(stored)) {
            opted_out.insert(number);
            return;
        }
        patients[number].notes.push_back(stored.key);
        patients[number].hospitals.insert(stored.note.hospital);
        const Annotation annotation = reader.reviewed(stored);
        foreign_notes += annotation.is_foreign ? 1 : 0;
        for (Screener& screener : screeners) {
            screener.add(number, stored.key, stored.note, annotation);
        }
    });

    std::vector<Screening> screenings;
    for (const Screener& screener : screeners) {
        Screening& screening =
            screenings.emplace_back(Screening{.foreign_notes = foreign_notes, .opted_out = std::ssize(opted_out)});
        for (std::size_t number = 0; number < patients.size(); ++number) {
            progress.check();
            if (opted_out.contains(number)) {
                continue;
            }
            const PatientResult result = screener.result(number);
            ScreenedPatient& patient = screening.patients.emplace_back(patients[number]);
            patient.prospect = result.prospect;
            patient.score = result.score;
            std::ranges::transform(result.criteria, std::back_inserter(patient.findings), &CriterionResult::finding);
            screening.notes += std::ssize(patient.notes);
        }
        std::ranges::stable_sort(screening.patients, {}, [](const ScreenedPatient& patient) {
            return std::pair(patient.prospect, -patient.score);
        });
    }
    return screenings;
}

Screening screen_workspace(Project& project, const Trial& trial, const ScreenScope& scope, const Progress& progress) {
    return std::move(screen_at_levels(project, trial, std::span(&scope.level, 1), scope, progress).front());
}

Screening screen_trial(Project& project, TrialKey trial, const ScreenScope& scope, const Progress& progress) {
    Screening screening = screen_workspace(project, load_trial(project.workspace(), trial), scope, progress);
    const auto choices = load_choices(project.workspace(), trial);
    for (ScreenedPatient& patient : screening.patients) {
        for (const NoteKey note : patient.notes) {
            const auto made = choices.find(note);
            patient.choice = made != choices.end() ? made->second : patient.choice;
            patient.has_new_notes = made == choices.end() && patient.choice != Choice::undecided;
        }
    }
    return screening;
}

std::vector<PatientResult> explain_patients(Project& project, const Trial& trial,
                                            std::span<const ScreenedPatient> patients, const ScreenScope& scope,
                                            const Progress& progress) {
    const Reader reader(project, scope);
    Screener screener = reader.screener(trial, scope.level, true);
    std::vector<PatientResult> results;
    for (const auto [number, patient] : std::views::enumerate(patients)) {
        progress.check();
        for (const NoteKey key : patient.notes) {
            StoredNote stored = project.load(key);
            screener.add(number, key, stored.note, reader.reviewed(stored));
        }
        results.push_back(screener.result(number));
    }
    return results;
}

const ScreenedPatient& find_patient(const Screening& screening, std::string_view id, std::string_view hospital) {
    auto found = screening.patients | std::views::filter([wanted = patient_key(id),
                                                          place = folded(hospital)](const ScreenedPatient& patient) {
                     return patient_key(patient.id) == wanted && (place.empty() || patient.is_at(place));
                 });
    if (found.empty()) {
        throw Error("No patient who can be screened has that id. They may have opted out.");
    }
    if (std::ranges::distance(found) > 1) {
        throw Error(fmt::format(
            "There is a patient with that id at each of: {}. Name the hospital.",
            join(found | std::views::transform(&ScreenedPatient::hospital) | std::ranges::to<std::vector>(), ", ")));
    }
    return found.front();
}

} // namespace fcm
