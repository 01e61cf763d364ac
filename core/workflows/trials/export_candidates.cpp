#include "core/workflows/trials/export_candidates.h"

#include "core/base/output_file.h"
#include "core/base/text.h"
#include "core/masking/pseudonyms.h"
#include "core/records/note_writer.h"
#include "core/workflows/exporting/export_notes.h"
#include "core/workflows/trials/screen_files.h"
#include "core/workspace/access/duties.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/catalogue.h"
#include <QCryptographicHash>

namespace fcm {
namespace {

using Json = nlohmann::ordered_json;

std::string csv_line(const std::vector<std::string>& cells) {
    return csv_row(std::vector<std::string_view>(cells.begin(), cells.end()));
}

/// They come last, so that the columns before them keep their places.
std::vector<std::string> further_columns(const CandidateExport& request) {
    std::vector<std::string> columns{"new", "not_checked"};
    if (request.is_log) {
        columns.emplace_back("out_by");
    }
    if (request.keeps_ids) {
        columns.append_range(std::array{"name", "age", "sex", "last_visit", "reason", "decided_by", "decided_at"});
    }
    return columns;
}

std::string csv_header(const Trial& trial, const CandidateExport& request) {
    std::vector<std::string> cells{"rank", "patient_id", "hospital", "decision", "prospect", "score"};
    for (const auto [index, criterion] : std::views::enumerate(trial.criteria)) {
        cells.push_back(fmt::format("{} {}: {}", index + 1, criterion_type_names.at(std::to_underlying(criterion.type)),
                                    criterion.text));
        if (request.keeps_ids && !request.is_log) {
            cells.push_back(fmt::format("{} evidence", index + 1));
        }
    }
    cells.append_range(further_columns(request));
    // Without the mark, Excel reads "≥" as three letters.
    return "\xEF\xBB\xBF" + csv_line(cells);
}

std::string csv_record(const Json& patient, const CandidateExport& request) {
    const auto cell = [&](const std::string& key) {
        const Json& value = patient[key];
        if (value.is_string()) {
            return value.get<std::string>();
        }
        return value.is_null() ? std::string() : value.dump();
    };
    std::vector cells{cell("rank"),     cell("patient_id"), cell("hospital"),
                      cell("decision"), cell("prospect"),   cell("score")};
    for (const Json& criterion : patient["criteria"]) {
        const bool is_checked = criterion["checked"];
        cells.push_back((is_checked ? criterion["verdict"].get<std::string>() : "not checked") +
                        (is_checked && criterion["assumed"] == true ? ", assumed" : "") +
                        (criterion["needs_person"] == true ? ", needs a person" : ""));
        if (request.keeps_ids && !request.is_log) {
            cells.push_back(criterion["evidence"]);
        }
    }
    cells.append_range(further_columns(request) | std::views::transform(cell));
    return csv_line(cells);
}

/// The patient's and the hospital's, as in export_notes.
std::pair<std::string, std::string> pseudonyms_of(Project& project, const ScreenedPatient& patient,
                                                  const std::map<std::string, std::string>& hospitals) {
    const Pseudonyms pseudonyms(project.workspace().pseudonym_key());
    Note first = patient.person.is_known() ? Note{.hospital = patient.hospital, .person = patient.person}
                                           : project.load(patient.records.notes.front()).note;
    use_permanent_names(first, hospitals);
    return {first.person.is_known() ? pseudonyms.patient(first) : pseudonyms.note(first), pseudonyms.hospital(first)};
}

/// Why a patient is not on the list: the first thing that rules them out.
std::string out_by(const ScreenedPatient& patient) {
    if (patient.is_listed() || patient.summary.is_deceased) {
        return patient.summary.is_deceased ? "death" : "";
    }
    if (patient.decision.choice == Choice::rejected) {
        return "decision";
    }
    const auto worst = std::ranges::max_element(patient.criteria, {}, &CriterionStanding::prospect);
    return fmt::format("criterion {}", 1 + (worst - patient.criteria.begin()));
}

void add_further_fields(Json& record, const ScreenedPatient& patient, const CandidateExport& request) {
    record["new"] = patient.is_new;
    record["not_checked"] = std::ranges::count_if(patient.criteria, &CriterionStanding::is_unchecked);
    if (request.is_log) {
        record["out_by"] = out_by(patient);
    }
    if (request.keeps_ids) {
        record.update(who_json(patient));
    }
}

std::vector<ScreenedPatient> patients_to_export(Project& project, TrialKey key, const CandidateExport& request,
                                                const Progress& progress) {
    auto patients = screen_trial(project, key, {.as_of = request.as_of}, progress).patients;
    const auto is_confirmed = [](const ScreenedPatient& patient) {
        return patient.decision.choice == Choice::confirmed;
    };
    std::erase_if(patients, [&](const ScreenedPatient& patient) {
        return (!request.is_log && !patient.is_listed()) || (request.is_confirmed_only && !is_confirmed(patient)) ||
               (!request.hospital.empty() && !patient.is_at(request.hospital));
    });
    if (patients.empty()) {
        throw Error(request.is_confirmed_only ? "Nobody has been confirmed, so there is no list to export."
                                              : "There are no candidates, so there is no list to export.");
    }
    std::ranges::stable_partition(patients, is_confirmed);
    return patients;
}

} // namespace

std::int64_t export_candidates(Project& project, TrialKey key, const CandidateExport& request,
                               const Progress& progress) {
    require_duty(project.workspace(), Duty::read_notes);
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
    const auto patients = patients_to_export(project, key, request, progress);
    const auto hospitals = hospital_uids(workspace);
    OutputFile file(request.file);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const auto write = [&](std::string_view text) {
        file.add(text);
        hash.addData(text);
    };
    write(ending == ".csv" ? csv_header(trial, request) : "");
    std::int64_t rank = 0;
    constexpr std::size_t patients_at_once = 2000;
    for (const auto some : patients | std::views::chunk(patients_at_once)) {
        auto results = explain_patients(project, trial, some, {.as_of = request.as_of}, progress);
        for (auto [patient, result] : std::views::zip(some, results)) {
            for (CriterionResult& criterion : result.criteria) {
                std::erase_if(criterion.evidence, [&](const Evidence& evidence) {
                    return !request.keeps_ids || request.is_log || evidence.is_restricted ||
                           (!evidence.is_coded && project.load(evidence.note).status == NoteStatus::held_back);
                });
            }
            const auto [id, hospital] = request.keeps_ids ? std::pair(patient.id, patient.hospital)
                                                          : pseudonyms_of(project, patient, hospitals);
            Json record{{"rank", ++rank},
                        {"patient_id", id},
                        {"hospital", hospital},
                        {"decision", choice_names.at(std::to_underlying(patient.decision.choice))}};
            record.update(result_json(trial, result, [&](NoteKey note) { return project.load(note).note.id(); }));
            add_further_fields(record, patient, request);
            write(ending == ".csv" ? csv_record(record, request) : record.dump() + '\n');
        }
    }
    record_event(workspace, request.is_log ? "screening log" : "candidate list",
                 {{"trial", trial.name},
                  {"patients", patients.size()},
                  {"ids", request.keeps_ids ? "kept" : "pseudonyms"},
                  {"sha256", hash.result().toHex().toStdString()}});
    file.finish();
    return std::ssize(patients);
}

} // namespace fcm
