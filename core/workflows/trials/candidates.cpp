#include "core/workflows/trials/candidates.h"

#include "core/base/pipeline.h"
#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/workspace/access/duties.h"
#include "core/workspace/imports.h"
#include "core/workspace/people.h"

#include <fmt/format.h>

namespace fcm {

namespace {

Screening judge_all(const Screener& screener, ScannedRecords scanned, bool marks_new, const Progress& progress) {
    constexpr std::size_t work_of_a_patient = 500; // As so many bytes of text
    Screening screening{.foreign_notes = scanned.foreign_notes};
    screening.patients.reserve(scanned.patients.size());
    Pipeline<std::size_t, ScreenedPatient> pipeline(
        [&](std::size_t number) {
            progress.check();
            const PatientResult result = screener.result(number);
            return ScreenedPatient{std::move(scanned.patients[number]),
                                   {},
                                   result.summary,
                                   result.prospect,
                                   result.score,
                                   result.criteria | std::views::transform(standing_of) |
                                       std::ranges::to<std::vector>(),
                                   marks_new && is_candidate(result.prospect) && !screener.was_candidate(number)};
        },
        [&](std::size_t, ScreenedPatient& patient) {
            screening.notes += std::ssize(patient.records.notes);
            screening.patients.push_back(std::move(patient));
        });
    for (std::size_t number = 0; number < scanned.patients.size(); ++number) {
        if (scanned.patients[number].is_opted_out) {
            ++screening.opted_out;
        } else {
            pipeline.push(number, work_of_a_patient);
        }
    }
    pipeline.finish();
    // A patient is large, so their places are sorted, and they are moved once.
    auto order =
        screening.patients |
        std::views::transform([](ScreenedPatient& each) { return std::tuple(each.prospect, -each.score, &each); }) |
        std::ranges::to<std::vector>();
    std::ranges::sort(order);
    screening.patients = order |
                         std::views::transform([](const auto& place) { return std::move(*std::get<2>(place)); }) |
                         std::ranges::to<std::vector>();
    return screening;
}

Screening screen_once(Project& project, const Trial& trial, const ScreenScope& scope, std::optional<std::int64_t> seen,
                      const Progress& progress) {
    RecordScan scan(project, scope);
    Screener screener = scan.screener(trial, {.seen_import = seen.value_or(ScreenOptions().seen_import)});
    return judge_all(screener, scan.read_all(&screener, progress), seen.has_value(), progress);
}

void find_decision(const TrialDecisions& decisions, ScreenedPatient& patient) {
    for (const auto chart : patient.records.charts) {
        const auto made = decisions.by_chart.find(chart);
        patient.decision = made != decisions.by_chart.end() ? made->second : patient.decision;
    }
    for (const NoteKey note : patient.records.notes) {
        const auto made = decisions.by_note.find(note);
        patient.decision = made != decisions.by_note.end() && made->second.time >= patient.decision.time
                               ? made->second
                               : patient.decision;
        patient.has_new_notes = made == decisions.by_note.end() && patient.decision.choice != Choice::undecided;
    }
}

} // namespace

CriterionStanding standing_of(const CriterionResult& result) {
    return {result.finding, result.prospect, result.is_unchecked};
}

Screening screen_workspace(Project& project, const Trial& trial, const ScreenScope& scope, const Progress& progress) {
    return screen_once(project, trial, scope, std::nullopt, progress);
}

Screening screen_trial(Project& project, TrialKey trial, const ScreenScope& scope, const Progress& progress) {
    Workspace& workspace = project.workspace();
    const auto seen = seen_import(workspace, trial);
    Screening screening = screen_once(project, load_trial(workspace, trial), scope,
                                      seen < last_import(workspace) ? std::optional(seen) : std::nullopt, progress);
    const auto decisions = load_decisions(workspace, trial);
    auto names = names_of_people(workspace);
    for (ScreenedPatient& patient : screening.patients) {
        find_decision(decisions, patient);
        if (const auto name = names.find(patient.person); name != names.end()) {
            patient.name = name->second;
        }
    }
    return screening;
}

std::vector<PatientResult> explain_patients(Project& project, const Trial& trial,
                                            std::span<const ScreenedPatient> patients, const ScreenScope& scope,
                                            const Progress& progress) {
    const auto notes = patients | std::views::transform(&ScreenedPatient::records) |
                       std::views::transform(&PatientRecords::notes) | std::views::join;
    record_reading(project.workspace(), "evidence for a trial",
                   {{"patients", patients.size()}, {"notes", notes | std::ranges::to<std::vector>()}});
    RecordScan scan(project, scope);
    Screener screener = scan.screener(trial, {.keeps_evidence = true});
    std::vector<PatientResult> results;
    for (const auto [number, patient] : std::views::enumerate(patients)) {
        progress.check();
        scan.read_one(screener, number, patient.records);
        results.push_back(screener.result(number));
    }
    return results;
}

nlohmann::ordered_json who_json(const ScreenedPatient& patient) {
    using Json = nlohmann::ordered_json;
    const PatientSummary& summary = patient.summary;
    return {{"name", patient.name},
            {"age", summary.age ? Json(*summary.age) : Json()},
            {"sex", summary.sex},
            {"last_visit", date_of(summary.last_day)},
            {"reason", patient.decision.reason},
            {"decided_by", patient.decision.user},
            {"decided_at", patient.decision.time}};
}

Funnel funnel_of(const Screening& screening, std::size_t criteria, std::string_view hospital) {
    Funnel funnel{.steps = std::vector<FunnelStep>(criteria)};
    for (const ScreenedPatient& patient : screening.patients) {
        if (!hospital.empty() && !patient.is_at(hospital)) {
            continue;
        }
        ++funnel.screened;
        if (patient.summary.is_deceased) {
            ++funnel.deceased;
            continue;
        }
        const auto fails = [](const CriterionStanding& each) { return !is_candidate(each.prospect); };
        for (auto [step, standing] : std::views::zip(funnel.steps, patient.criteria)) {
            if (fails(standing)) {
                ++step.lost;
                step.lost_by_it_alone += std::ranges::count_if(patient.criteria, fails) == 1 ? 1 : 0;
                break;
            }
            ++step.left;
            step.unknown += standing.finding == Finding::unknown || standing.is_unchecked ? 1 : 0;
        }
    }
    return funnel;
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
