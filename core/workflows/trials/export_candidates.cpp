#include "core/workflows/trials/export_candidates.h"

#include "core/base/digest.h"
#include "core/base/output_file.h"
#include "core/base/text.h"
#include "core/masking/pseudonyms.h"
#include "core/records/note_writer.h"
#include "core/workflows/export_notes.h"
#include "core/workflows/trials/screen_files.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/catalogue.h"

namespace fcm {
namespace {

using Json = nlohmann::ordered_json;

std::string csv_line(const std::vector<std::string>& cells) {
    return csv_row(std::vector<std::string_view>(cells.begin(), cells.end()));
}

std::string csv_header(const Trial& trial, bool has_evidence) {
    std::vector<std::string> cells{"rank", "patient_id", "hospital", "decision", "prospect", "score"};
    for (const auto [index, criterion] : std::views::enumerate(trial.criteria)) {
        cells.push_back(fmt::format("{} {}: {}", index + 1, criterion_type_names.at(std::to_underlying(criterion.type)),
                                    criterion.text));
        if (has_evidence) {
            cells.push_back(fmt::format("{} evidence", index + 1));
        }
    }
    // Without the mark, Excel reads "≥" as three letters.
    return "\xEF\xBB\xBF" + csv_line(cells);
}

std::string csv_record(const Json& patient, bool has_evidence) {
    std::vector<std::string> cells{patient["rank"].dump(), patient["patient_id"], patient["hospital"],
                                   patient["decision"],    patient["prospect"],   patient["score"].dump()};
    for (const Json& criterion : patient["criteria"]) {
        cells.push_back(criterion["verdict"].get<std::string>() + (criterion["assumed"] == true ? ", assumed" : "") +
                        (criterion["needs_person"] == true ? ", needs a person" : ""));
        if (has_evidence) {
            cells.push_back(criterion["evidence"]);
        }
    }
    return csv_line(cells);
}

/// The patient's and the hospital's, as in export_notes.
std::pair<std::string, std::string> pseudonyms_of(Project& project, const ScreenedPatient& patient,
                                                  const std::map<std::string, std::string>& hospitals) {
    const Pseudonyms pseudonyms(project.workspace().pseudonym_key());
    StoredNote first = project.load(patient.notes.front());
    use_permanent_names(first.note, hospitals);
    const bool has_id = first.note.person.is_known();
    return {has_id ? pseudonyms.patient(first.note) : pseudonyms.note(first.note), pseudonyms.hospital(first.note)};
}

} // namespace

std::int64_t export_candidates(Project& project, TrialKey key, const CandidateExport& request,
                               const Progress& progress) {
    Workspace& workspace = project.workspace();
    const auto ending = lower_case(request.file.extension().string());
    if (ending != ".csv" && ending != ".jsonl") {
        throw SettingError("The file's name must end in .csv or .jsonl.");
    }
    require_replaceable(request.file,
                        {"a list of candidates", ending == ".csv" ? "\xEF\xBB\xBFrank,patient_id," : R"({"rank":)"});
    if (!request.hospital.empty()) {
        find_hospital(workspace, request.hospital);
    }
    const Trial trial = load_trial(workspace, key);
    const ScreenScope scope{.as_of = request.as_of};
    auto patients = screen_trial(project, key, scope, progress).patients;
    std::erase_if(patients, [&](const ScreenedPatient& patient) {
        return !patient.is_listed() || (request.is_confirmed_only && patient.choice != Choice::confirmed) ||
               (!request.hospital.empty() && !patient.is_at(request.hospital));
    });
    if (patients.empty()) {
        throw Error(request.is_confirmed_only ? "Nobody has been confirmed, so there is no list to export."
                                              : "There are no candidates, so there is no list to export.");
    }
    std::ranges::stable_partition(patients,
                                  [](const ScreenedPatient& patient) { return patient.choice == Choice::confirmed; });

    const auto hospitals = hospital_uids(workspace);
    auto results = explain_patients(project, trial, patients, scope, progress);
    std::string text = ending == ".csv" ? csv_header(trial, request.keeps_ids) : "";
    for (auto [rank, patient, result] : std::views::zip(std::views::iota(1), patients, results)) {
        progress.check();
        for (CriterionResult& criterion : result.criteria) {
            std::erase_if(criterion.evidence, [&](const Evidence& evidence) {
                return !request.keeps_ids || project.load(evidence.note).status == NoteStatus::held_back;
            });
        }
        const auto [id, hospital] =
            request.keeps_ids ? std::pair(patient.id, patient.hospital) : pseudonyms_of(project, patient, hospitals);
        Json record{{"rank", rank},
                    {"patient_id", id},
                    {"hospital", hospital},
                    {"decision", choice_names.at(std::to_underlying(patient.choice))}};
        record.update(result_json(trial, result, [&](NoteKey note) { return project.load(note).note.id(); }));
        text += ending == ".csv" ? csv_record(record, request.keeps_ids) : record.dump() + '\n';
    }
    OutputFile file(request.file);
    file.add(text);
    record_event(workspace, "candidate list",
                 {{"trial", trial.name},
                  {"patients", patients.size()},
                  {"ids", request.keeps_ids ? "kept" : "pseudonyms"},
                  {"sha256", sha256(text)}});
    file.finish();
    return std::ssize(patients);
}

} // namespace fcm
