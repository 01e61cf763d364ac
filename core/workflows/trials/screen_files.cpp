#include "core/workflows/trials/screen_files.h"

#include "core/base/pipeline.h"
#include "core/workflows/charts/file_charts.h"
#include "core/workflows/trials/patient_roll.h"

namespace fcm {

ScreenedFiles screen_files(const Trial& trial, const FileJob& job, const Annotator& annotator,
                           const ScreenOptions& options) {
    Screener screener(trial, annotator.vocabulary(), options);
    FilePeople people;
    PatientRoll roll;
    ScreenedFiles screened;
    const auto number_of = [&](const Note& record, const std::string& name) {
        const auto patient = roll.number_of(record);
        if (patient == screened.patients.size()) {
            screened.patients.push_back({name, record.hospital});
        }
        return patient;
    };
    using Read = std::pair<trials::PatientRecord, bool>;
    Pipeline<Note, Read> pipeline(
        [&](const Note& note) {
            job.progress.check();
            const Annotation annotation = annotator.annotate(note);
            return Read{screener.read(0, note, annotation), annotation.is_foreign()};
        },
        [&](Note& note, Read& read) {
            people.identify(note);
            const auto name = patient_name(note);
            // Each text file or row without a patient id gets a line of its own, even if two read the same.
            if (!note.person.is_known()) {
                note.person = {note.hospital, "note " + name};
            }
            for (Evidence& evidence : read.first.evidence) {
                evidence.note = std::ssize(screened.note_ids);
            }
            screener.add(number_of(note, name), std::move(read.first));
            screened.note_ids.push_back(note.id());
            screened.foreign += read.second ? 1 : 0;
        },
        job.threads);
    const auto push = [&](Note&& note) {
        const auto bytes = note.text.size();
        pipeline.push(std::move(note), bytes);
    };
    CodedCharts coded;
    read_notes(job.paths, job.reading,
               {.note = push, .skipped = job.skipped, .charts = &coded, .wants_listed_names = true}, job.progress);
    pipeline.finish();
    CodeLinks links(std::move(coded.codes), annotator.shared_vocabulary());
    for (const CodedChart& chart : coded.charts) {
        if (!chart.facts.empty()) {
            const Note whom = people.identify(chart);
            screener.add(number_of(whom, whom.person.name()), chart.facts, links);
        }
    }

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
            sources.push_back({{"note_id", evidence.is_coded ? "" : note_id(evidence.note)},
                               {"date", evidence.date},
                               {"sentence", evidence.sentence},
                               {"coded", evidence.is_coded}});
        }
        criteria.push_back({{"text", criterion.text},
                            {"type", criterion_type_names.at(std::to_underlying(criterion.type))},
                            {"verdict", finding_names.at(std::to_underlying(found.finding))},
                            {"evidence", found.evidence.empty() ? "" : found.evidence.front().sentence},
                            {"assumed", found.is_assumed},
                            {"checked", !found.is_unchecked},
                            {"hinted", found.is_hinted},
                            {"needs_person", needs_person(criterion, found)},
                            {"sources", std::move(sources)}});
    }
    return {{"prospect", prospect_names.at(std::to_underlying(result.prospect))},
            {"score", std::round(result.score * 1000) / 1000},
            {"deceased", result.summary.is_deceased},
            {"criteria", std::move(criteria)}};
}

} // namespace fcm
