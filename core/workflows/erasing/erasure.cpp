#include "core/workflows/erasing/erasure.h"

#include "core/base/text.h"
#include "core/federation/study/study.h"
#include "core/workflows/reviewing/masking_policy.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/catalogue.h"
#include "core/workspace/charts.h"
#include "core/workspace/imports.h"
#include "core/workspace/opt_outs.h"
#include "core/workspace/review_store.h"
#include "core/workspace/runs.h"

namespace fcm {
namespace {

constexpr std::string_view rewrite_key = "rewrite_after_erasure";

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

/// A file that held this patient's notes alone is often named after them.
void forget_file_names(Workspace& workspace, const std::set<std::string>& files) {
    for (const auto& file : files) {
        if (!workspace.integer("SELECT 1 FROM notes WHERE instr(origin, ? || ':') = 1", file)) {
            workspace.run("DELETE FROM skipped WHERE instr(origin || ':', ? || ':') = 1", file);
            workspace.run("UPDATE imports SET source = '…' || substr(source, length(?1) + 1)"
                          " WHERE instr(source || ' and ', ?1 || ' and ') = 1",
                          std::filesystem::path(file).filename().string());
        }
    }
}

/// The names and ids of a patient with coded facts, and the imports that those are of.
struct ChartTraces {
    ChartTraces(Workspace& workspace, std::span<const SubjectKey> charts) {
        constexpr std::size_t shortest_word = 3;
        for (const SubjectKey chart : charts) {
            imports.insert_range(workspace.integers("SELECT DISTINCT import FROM facts WHERE subject = ?", chart));
            for (auto rows = workspace.query("SELECT name || ' ' || main_id FROM subjects WHERE id = ?", chart);
                 rows.next();) {
                words.insert_range(split_list(lower_case(rows.view(0)), ' '));
            }
        }
        std::erase_if(words, [](const std::string& word) { return word.size() < shortest_word; });
    }

    /// Facts do not record their file, so a name goes if it was theirs alone, or has a word of theirs.
    void forget(Workspace& workspace) const {
        for (const auto import : imports) {
            workspace.run("UPDATE imports SET source = '…' WHERE id = ? AND added + facts = 0", import);
            for (const auto& word : words) {
                workspace.run("UPDATE imports SET source = '…' WHERE id = ? AND instr(lower(source), ?)", import, word);
                workspace.run("DELETE FROM skipped WHERE import = ? AND instr(lower(origin || ' ' || reason), ?)",
                              import, word);
            }
        }
    }

    std::set<std::int64_t> imports;
    std::set<std::string> words;
};

/// Their models and exact scores were learnt from the patient, and ε covers none of it.
std::int64_t erase_rehearsals(Workspace& workspace) {
    std::int64_t erased = 0;
    for (const RunRecord& run : list_runs(workspace)) {
        if (!study_from_toml(run.study, workspace.path().string()).real) {
            erased += workspace.run("DELETE FROM runs WHERE id = ?", run.key);
        }
    }
    return erased;
}

Patient records_of_person(Workspace& workspace, PersonKey person) {
    std::vector<std::string> hospitals;
    for (auto rows = workspace.query(
             "SELECT DISTINCT h.name FROM subjects JOIN hospitals h ON h.id = hospital WHERE person = ?", person);
         rows.next();) {
        hospitals.push_back(rows.text(0));
    }
    return {join(hospitals, " and "), notes_of(workspace, person) | std::views::keys | std::ranges::to<std::vector>(),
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
    for (auto rows = workspace.query("SELECT n.id, h.name, ifnull(nullif(note_id, ''), origin) FROM notes n"
                                     " JOIN hospitals h ON h.id = n.hospital WHERE ?1 IN (0, h.id) AND subject IS NULL",
                                     hospital);
         !wanted.empty() && rows.next();) {
        if (patient_key(rows.view(2)) == wanted) {
            hospitals.insert(patient.hospital = rows.text(1));
            patient.notes.push_back(rows.integer(0));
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
    return std::ranges::count_if(workspace.integers("SELECT id FROM notes WHERE subject IS NULL"), [&](NoteKey key) {
        return !std::ranges::contains(patient.notes, key) &&
               !listed.keys_in(load_note(workspace, key, concepts)).empty();
    });
}

std::string issuer_of(const IdHolder& holder) { return holder.authority.empty() ? "hospital" : holder.authority; }

/// Each step is a part of one transaction, whose last is `own_part`. The coded facts of `import`, unless 0, go too.
Erasure erase(Project& project, const Patient& records, std::int64_t import, const Progress& progress,
              const std::function<void(const Erasure&, const std::set<std::string>& files)>& own_part) {
    Workspace& workspace = project.workspace();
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
        workspace.run("UPDATE imports SET added = added - 1 WHERE id = (SELECT import FROM notes WHERE id = ?)", key);
        workspace.run("DELETE FROM notes WHERE id = ?", key);
    }
    for (const ImageKey key : records.images) {
        workspace.run("UPDATE imports SET added = added - 1 WHERE id = (SELECT import FROM images WHERE id = ?)", key);
        workspace.run("DELETE FROM images WHERE id = ?", key);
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
    progress.report("Indexing for search");
    workspace.run("INSERT INTO search (search) VALUES ('rebuild')");
    own_part(erasure, files);
    workspace.set_setting(rewrite_key, "due");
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
                     project.workspace().run("DELETE FROM imports WHERE id = ?", import_key);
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
    if (!workspace.setting(rewrite_key).empty()) {
        // secure_delete clears what is deleted, but not the copies that a row leaves behind when pages are rebalanced.
        workspace.run_script("VACUUM main");
        workspace.set_setting(rewrite_key, "");
    }
    return {};
} catch (const Error& error) {
    return error.what();
}

} // namespace fcm
