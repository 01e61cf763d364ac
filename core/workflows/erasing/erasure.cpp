#include "core/workflows/erasing/erasure.h"

#include "core/base/text.h"
#include "core/federation/study/study.h"
#include "core/workflows/reviewing/masking_policy.h"
#include "core/workspace/access/duties.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/catalogue.h"
#include "core/workspace/charts.h"
#include "core/workspace/deletion.h"
#include "core/workspace/imports.h"
#include "core/workspace/opt_outs.h"
#include "core/workspace/review_store.h"
#include "core/workspace/runs.h"
#include "core/workspace/search_index.h"

namespace fcm {
namespace {

/// Whether the words that a decision on every occurrence is filed under are among a note's. `words` is wording_of it.
bool mentions(std::string_view words, std::string_view wording) {
    return words.contains(std::string(wording.substr(wording.find(':') + 1)) + ' ');
}

std::string words_of(const Note& note) { return wording_of(note.text, false) + ' '; }

/// Such a decision spells out its words, which may be a name. It stays only if another note needs it.
void forget_wordings(Project& project, std::set<std::string> wordings, const Progress& progress) {
    if (wordings.empty()) {
        return;
    }
    project.for_each_note("Reading notes", progress, [&](const StoredNote& stored) {
        const auto words = wordings.empty() ? "" : words_of(stored.note);
        std::erase_if(wordings, [&](const std::string& wording) { return mentions(words, wording); });
    });
    for (const auto& wording : wordings) {
        save_term_decision(project.workspace(), wording, std::nullopt);
    }
}

/// Their models and exact scores were learnt from the patient, and ε covers none of it.
std::int64_t erase_rehearsals(Workspace& workspace) {
    std::int64_t erased = 0;
    for (const RunRecord& run : list_runs(workspace)) {
        if (!study_from_toml(run.study, workspace.path().string()).real) {
            delete_run(workspace, run.key);
            ++erased;
        }
    }
    return erased;
}

Patient records_of_person(Workspace& workspace, PersonKey person) {
    return {join(hospitals_of_person(workspace, person), " and "),
            notes_of(workspace, person) | std::views::keys | std::ranges::to<std::vector>(),
            images_of(workspace, person), charts_of(workspace, person)};
}

[[noreturn]] void refuse_places(const std::set<std::string>& hospitals) {
    throw Error(fmt::format("That id is in use at {}, perhaps for different people. Name the hospital.",
                            join(hospitals, " and at ")));
}

Patient note_without_patient(Workspace& workspace, std::string_view id, std::int64_t hospital) {
    Patient patient;
    std::set<std::string> hospitals;
    const auto wanted = patient_key(id);
    for (const NoteWithoutPatient& note : notes_without_patient(workspace, hospital)) {
        if (!wanted.empty() && patient_key(note.id) == wanted) {
            hospitals.insert(patient.hospital = note.hospital);
            patient.notes.push_back(note.key);
        }
    }
    if (hospitals.empty()) {
        throw Error("No patient has that id.");
    }
    if (hospitals.size() > 1) {
        refuse_places(hospitals);
    }
    return patient;
}

std::int64_t count_mentions(Project& project, const Patient& patient) {
    Workspace& workspace = project.workspace();
    std::unordered_set<std::string> keys;
    for (const NoteKey key : patient.notes) {
        const Note note = load_note(workspace, key, 0).note;
        keys.insert(patient_key(note.patient_id));
        for (const KnownIdentifier& known : note.identifiers) {
            keys.insert(known.kind == KnownIdentifier::Kind::id ? patient_key(known.value) : "");
        }
    }
    keys.erase("");
    const OptOuts listed(std::move(keys));
    const auto concepts = project.vocabulary().size();
    return std::ranges::count_if(notes_without_patient(workspace) | std::views::transform(&NoteWithoutPatient::key),
                                 [&](NoteKey key) {
                                     return !std::ranges::contains(patient.notes, key) &&
                                            !listed.keys_in(load_note(workspace, key, concepts)).empty();
                                 });
}

std::string issuer_of(const IdHolder& holder) { return holder.authority.empty() ? "hospital" : holder.authority; }

/// Each step is a part of one transaction, whose last is `own_part`. The coded facts of `import`, unless 0, go too.
Erasure erase(Project& project, const Patient& records, std::int64_t import, const Progress& progress,
              const std::function<void(const Erasure&, const std::set<std::string>& files)>& own_part) {
    Workspace& workspace = project.workspace();
    require_duty(workspace, Duty::read_notes);
    Transaction transaction(workspace);
    const auto decisions = load_term_decisions(workspace);
    std::set<std::string> wordings;
    std::set<std::string> files;
    for (const auto [done, key] : std::views::enumerate(records.notes)) {
        progress.report("Erasing notes", static_cast<double>(done) / static_cast<double>(records.notes.size()));
        const Note note = load_note(workspace, key, 0).note;
        const auto words = decisions.empty() ? "" : words_of(note);
        wordings.insert_range(decisions | std::views::keys |
                              std::views::filter([&](const std::string& wording) { return mentions(words, wording); }));
        files.insert(note.origin.substr(0, note.origin.rfind(':')));
        delete_note(workspace, key);
    }
    for (const ImageKey key : records.images) {
        delete_image(workspace, key);
    }
    const auto facts = import == 0 ? erase_charts(workspace, records.charts) : erase_facts_of_import(workspace, import);
    forget_unused_codes(workspace);
    recount(workspace);
    link_people(workspace);
    apply_opt_outs(workspace, std::numeric_limits<NoteKey>::max());
    forget_wordings(project, std::move(wordings), progress);
    const bool had_records = !records.notes.empty() || !records.images.empty() || facts > 0;
    Erasure erasure{.notes = std::ssize(records.notes),
                    .images = std::ssize(records.images),
                    .facts = facts,
                    .rehearsals = had_records ? erase_rehearsals(workspace) : 0};
    empty_search_index(workspace);
    own_part(erasure, files);
    ask_for_rewriting(workspace);
    progress.report("Rewriting the file");
    transaction.commit();
    erasure.unfinished = finish_erasure(workspace);
    return erasure;
}

} // namespace

Patient find_patient(Workspace& workspace, std::string_view id, std::string_view hospital, std::string_view authority) {
    const auto hospital_key = hospital.empty() ? 0 : find_hospital(workspace, hospital);
    auto holders = holders_of(workspace, IdHasher(workspace), id);
    std::erase_if(holders, [&](const IdHolder& holder) {
        return (hospital_key != 0 && holder.hospital != hospital_key) ||
               (!authority.empty() && issuer_of(holder) != lower_case(trim(authority)));
    });
    if (holders.empty()) {
        return note_without_patient(workspace, authority.empty() ? id : "", hospital_key);
    }
    const auto all_share = [&](auto member) {
        return std::ranges::all_of(holders,
                                   [&](const IdHolder& holder) { return holder.*member == holders.front().*member; });
    };
    if (all_share(&IdHolder::person)) {
        return records_of_person(workspace, holders.front().person);
    }
    const auto listed = [&](const auto& name_of) {
        return holders | std::views::transform(name_of) | std::ranges::to<std::set>();
    };
    if (!all_share(&IdHolder::hospital)) {
        refuse_places(
            listed([&](const IdHolder& holder) { return records_of_person(workspace, holder.person).hospital; }));
    }
    throw Error(
        fmt::format("That id is in use for more than one person, from: {}. Name the authority, or give another of the "
                    "patient's ids.",
                    join(listed(issuer_of), ", ")));
}

Patient patient_of_note(Workspace& workspace, NoteKey key) {
    const auto person = person_of_note(workspace, key);
    return person ? records_of_person(workspace, *person) : Patient{load_note(workspace, key, 0).note.hospital, {key}};
}

Patient patient_of_image(Workspace& workspace, ImageKey key) {
    const auto person = person_of_image(workspace, key);
    return person ? records_of_person(workspace, *person) : Patient{load_image(workspace, key).hospital, {}, {key}};
}

Erasure erase_patient(Project& project, const Patient& patient, const Progress& progress) {
    const auto mentions_left = count_mentions(project, patient);
    const ChartTraces traces(project.workspace(), patient.charts);
    Erasure erased =
        erase(project, patient, 0, progress, [&](const Erasure& erasure, const std::set<std::string>& files) {
            forget_file_names(project.workspace(), files);
            traces.forget(project.workspace());
            update_mask_rules(project, progress, Recheck::if_rules_changed);
            record_event(project.workspace(), "erase patient",
                         {{"notes", erasure.notes},
                          {"images", erasure.images},
                          {"facts", erasure.facts},
                          {"rehearsals", erasure.rehearsals}});
        });
    erased.mentions_left = mentions_left;
    return erased;
}

Erasure erase_import(Project& project, std::int64_t import_key, const Progress& progress) {
    auto [notes, images] = records_of_import(project.workspace(), import_key);
    return erase(project, {{}, std::move(notes), std::move(images)}, import_key, progress,
                 [&](const Erasure& erasure, const auto&) {
                     delete_import(project.workspace(), import_key);
                     link_people(project.workspace()); // Without its merges
                     apply_opt_outs(project.workspace(), std::numeric_limits<NoteKey>::max());
                     // Its ids may have joined someone to a patient who opted out.
                     update_mask_rules(project, progress,
                                       OptOuts(project.workspace()).size() > 0 ? Recheck::always
                                                                               : Recheck::if_rules_changed);
                     record_event(project.workspace(), "erase",
                                  {{"import", import_key},
                                   {erasure.images > 0 ? "images" : "notes", erasure.notes + erasure.images},
                                   {"facts", erasure.facts},
                                   {"rehearsals", erasure.rehearsals}});
                 });
}

std::string finish_erasure(Workspace& workspace) try {
    rewrite_if_asked(workspace);
    return {};
} catch (const Error& error) {
    return error.what();
}

} // namespace fcm
