#include "core/workflows/trials/screen_files.h"

#include "core/base/pipeline.h"
#include "core/records/patients/patient_index.h"
#include "core/workflows/trials/patient_roll.h"

namespace fcm {

ScreenedFiles screen_files(const Trial& trial, const FileJob& job, const Annotator& annotator,
                           const ScreenOptions& options) {
    Screener screener(trial, annotator.vocabulary(), options);
    PersonRoll people;
    PatientRoll roll;
    ScreenedFiles screened;
    Pipeline<Note, Annotation> pipeline(
        [&](const Note& note) {
            job.progress.check();
            return annotator.annotate(note);
        },
        [&](Note& note, Annotation& annotation) {
            people.identify(note);
            const auto name = patient_name(note);
            // Each text file or row without a patient id gets a line of its own, even if two read the same.
            if (!note.person.is_known()) {
                note.person = {note.hospital, "note " + name};
            }
            const auto patient = roll.number_of(note);
            if (patient == screened.patients.size()) {
                screened.patients.push_back({name, note.hospital});
            }
            screener.add(patient, std::ssize(screened.note_ids), note, annotation);
            screened.note_ids.push_back(note.id());
            screened.foreign += annotation.is_foreign ? 1 : 0;
        },
        job.threads);
    const auto push = [&](Note&& note) {
        const auto bytes = note.text.size();
        pipeline.push(std::move(note), bytes);
    };
    read_notes(job.paths, job.reading, {push, job.skipped}, job.progress);
    pipeline.finish();

    std::vector<ScreenedFiles::Patient*> ranked;
    for (auto [number, patient] : std::views::enumerate(screened.patients)) {
        patient.result = screener.result(number);
        ranked.push_back(&patient);
    }
    std::ranges::stable_sort(
        ranked, {}, [](const auto* patient) { return std::pair(patient->result.prospect, -patient->result.score); });
    for (const auto [place, patient] : std::views::enumerate(ranked)) {
        patient->rank = place + 1;
    }
    return screened;
}

nlohmann::ordered_json result_json(const Trial& trial, const PatientResult& result,
                                   const std::function<std::string(std::int64_t)>& note_id) {
    using Json = nlohmann::ordered_json;
    auto criteria = Json::array();
    for (const auto& [criterion, found] : std::views::zip(trial.criteria, result.criteria)) {
        auto sources = Json::array();
        for (const Evidence& evidence : found.evidence) {
            sources.push_back(
                {{"note_id", note_id(evidence.note)}, {"date", evidence.date}, {"sentence", evidence.sentence}});
        }
        criteria.push_back({{"text", criterion.text},
                            {"type", criterion_type_names.at(std::to_underlying(criterion.type))},
                            {"verdict", finding_names.at(std::to_underlying(found.finding))},
                            {"evidence", found.evidence.empty() ? "" : found.evidence.front().sentence},
                            {"assumed", found.is_assumed},
                            {"needs_person", needs_person(criterion, found)},
                            {"sources", std::move(sources)}});
    }
    return {{"prospect", prospect_names.at(std::to_underlying(result.prospect))},
            {"score", std::round(result.score * 1000) / 1000},
            {"criteria", std::move(criteria)}};
}

} // namespace fcm
