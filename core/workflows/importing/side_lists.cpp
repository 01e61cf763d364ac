#include "core/workflows/importing/side_lists.h"

#include "core/base/text.h"
#include "core/workflows/reviewing/masking_policy.h"
#include "core/workspace/access/duties.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/catalogue.h"
#include "core/workspace/images.h"
#include "core/workspace/opt_outs.h"

namespace fcm {
namespace {

/// "00123 Mara Quill" is, and "943 476 5919", "MRN 123" and "AB 12 34 56 C" are not.
bool is_more_than_an_id(std::string_view id) {
    const auto parts = split_list(id, ' ');
    const auto is_word = [](const std::string& part) {
        return part.size() > 1 && std::ranges::none_of(part, is_digit);
    };
    const auto has_digit = [](const std::string& part) { return std::ranges::any_of(part, is_digit); };
    const auto number = std::ranges::find_if(parts, has_digit);
    return number != parts.end() &&
           (std::any_of(number, parts.end(), is_word) || std::count_if(parts.begin(), number, is_word) > 1);
}

std::vector<std::string> ids_of(Workspace& workspace, const PatientList& list) {
    const IdHasher hasher(workspace);
    std::vector<std::string> ids;
    for (const ListedPatient& patient : list.patients) {
        for (const auto& id : patient.ids) {
            const auto is_title = [&] {
                return &patient == list.patients.data() && list.patients.size() > 1 && !is_digit(id.front());
            };
            if (!is_more_than_an_id(id) || !holders_of(workspace, hasher, id).empty()) {
                ids.push_back(id);
            } else if (!is_title()) {
                throw Error(
                    fmt::format("{}, row {}: it holds more than an id. Put names in a column of their own, under a "
                                "header with patient_id. Nothing was changed.",
                                list.name, patient.row));
            }
        }
    }
    return ids;
}

/// While the list is in force.
std::vector<std::size_t> unmatched_rows(Project& project, const PatientList& list, const Progress& progress) {
    Workspace& workspace = project.workspace();
    const OptOuts opt_outs(workspace);
    std::set<std::string> found;
    for (const NoteKey key : find_notes(workspace, {.status = NoteStatus::opted_out}, 0, -1)) {
        progress.check();
        found.insert_range(opt_outs.keys_in(project.load(key)));
    }
    const IdHasher hasher(workspace);
    const auto is_known = [&](const std::string& id) {
        return found.contains(patient_key(id)) || !holders_of(workspace, hasher, id).empty();
    };
    std::vector<std::size_t> rows;
    for (const ListedPatient& patient : list.patients) {
        if (std::ranges::none_of(patient.ids, is_known)) {
            rows.push_back(patient.row);
        }
    }
    return rows;
}

} // namespace

LabelReport attach_labels(Workspace& workspace, const std::filesystem::path& file, const ReadOptions& reading,
                          std::string_view hospital) {
    const LabelTable table = read_label_table(file, reading);
    Transaction transaction(workspace);
    const auto only = hospital.empty() ? std::nullopt : std::optional(find_hospital(workspace, hospital));
    const auto report =
        join_labels(workspace, table, file.string(), [&](NoteKey, std::int64_t at) { return only.value_or(at) == at; });
    record_event(workspace, "labels", {{"notes", report.notes}});
    transaction.commit();
    return report;
}

OptOutReport change_opt_outs(Project& project, const PatientList& list, Consent consent, const Progress& progress) {
    if (consent != Consent::opted_out) {
        require_officer(project.workspace(), "taking patients off the list of opt-outs");
    }
    Workspace& workspace = project.workspace();
    const bool adds = consent == Consent::opted_out;
    if (!adds && list.has_flags) {
        throw Error(list.name + ": it has a column that says who has opted out, so it is unclear whom to take off the "
                                "list. List only their ids.");
    }
    Transaction transaction(workspace);
    const auto ids = ids_of(workspace, list);
    OptOutReport report{.rows = std::ssize(list.patients)};
    if (!adds) {
        report.unmatched_rows = unmatched_rows(project, list, progress);
    }
    report.changed = adds ? add_opt_outs(workspace, ids) : remove_opt_outs(workspace, ids);
    apply_opt_outs(workspace);
    if (report.changed > 0) {
        update_mask_rules(project, progress, Recheck::always);
        record_event(workspace, adds ? "opt-out" : "opt-in", {{"patients", report.changed}});
    }
    if (adds) {
        report.unmatched_rows = unmatched_rows(project, list, progress);
    }
    report.patients = static_cast<std::int64_t>(OptOuts(workspace).size());
    report.notes = count_by_status(workspace).at(std::to_underlying(NoteStatus::opted_out));
    report.images = std::ssize(find_images(workspace, {.status = NoteStatus::opted_out}));
    transaction.commit();
    return report;
}

} // namespace fcm
