#include "core/workspace/trial_store.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/workspace/access/duties.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/imports.h"
#include "core/workspace/paid_results.h"

namespace fcm {
namespace {

constexpr std::string_view trial_is_gone = "That trial is no longer in the workspace.";

std::optional<TrialKey> key_of(Workspace& workspace, std::string_view name) {
    return workspace.integer("SELECT id FROM trials WHERE folded_name = ?", folded_name(name));
}

/// An edited rule is the clinician's own, and a file brings edits only if FedCliMask wrote it.
bool brings_nothing_new(const Trial& given, const Trial& kept) {
    return std::ranges::equal(given.criteria, kept.criteria, [](const Criterion& one, const Criterion& other) {
        return one.type == other.type && one.text == other.text && (!one.is_edited || one.rule == other.rule);
    });
}

} // namespace

std::vector<TrialRecord> list_trials(Workspace& workspace) {
    std::vector<TrialRecord> records;
    for (auto rows = workspace.query("SELECT id, name, title FROM trials ORDER BY id"); rows.next();) {
        records.push_back({rows.integer(0), rows.text(1), rows.text(2)});
    }
    return records;
}

TrialKey find_trial(Workspace& workspace, std::string_view name) {
    constexpr std::size_t most_listed = 20;
    if (const auto key = key_of(workspace, name)) {
        return *key;
    }
    const auto all = list_trials(workspace);
    throw Error(fmt::format(
        "The workspace has no trial named \"{}\". It has {}{}.", name,
        all.empty() ? "none"
                    : join(all | std::views::take(most_listed) | std::views::transform(&TrialRecord::name), ", "),
        all.size() > most_listed ? " and more" : ""));
}

Trial load_trial(Workspace& workspace, TrialKey key) {
    auto rows = workspace.query("SELECT json FROM trials WHERE id = ?", key);
    if (!rows.next()) {
        throw Error(std::string(trial_is_gone));
    }
    return trial_from_json(rows.view(0));
}

AddedTrials add_trials(Workspace& workspace, std::span<const Trial> trials, bool replaces) {
    Transaction transaction(workspace);
    AddedTrials added;
    for (const Trial& trial : trials) {
        auto key = key_of(workspace, trial.name);
        if (!key) {
            workspace.run("INSERT INTO trials VALUES (NULL, '', ?, '', '', ?)", folded_name(trial.name),
                          last_import(workspace));
            key = workspace.last_id();
            save_trial(workspace, *key, trial);
        } else if (replaces) {
            save_trial(workspace, *key, trial);
        } else if (brings_nothing_new(trial, load_trial(workspace, *key))) {
            ++added.repeated;
        } else {
            throw Error(fmt::format("A trial named \"{}\" is already here, with other criteria. Rename, replace or "
                                    "remove it first. Nothing was added.",
                                    trial.name));
        }
        added.keys.push_back(*key);
    }
    transaction.commit();
    return added;
}

void save_trial(Workspace& workspace, TrialKey key, const Trial& trial) {
    validate(trial);
    const auto json = trial_to_json(trial);
    // Nothing is stored that could not be read again.
    std::ignore = trial_from_json(json);
    Transaction transaction(workspace);
    if (key_of(workspace, trial.name).value_or(key) != key) {
        throw Error(fmt::format("Another trial is named \"{}\".", trial.name));
    }
    if (workspace.run("UPDATE trials SET name = ?, folded_name = ?, title = ?, json = ? WHERE id = ?", trial.name,
                      folded_name(trial.name), trial.title, json, key) == 0) {
        throw Error(std::string(trial_is_gone));
    }
    transaction.commit();
}

void remove_trial(Workspace& workspace, TrialKey key) {
    Transaction transaction(workspace);
    record_event(workspace, "trial removed", {{"trial", load_trial(workspace, key).name}});
    workspace.run("DELETE FROM trials WHERE id = ?", key);
    transaction.commit();
}

TrialDecision save_decision(Workspace& workspace, TrialKey trial, const PatientRecords& patient,
                            TrialDecision decision) {
    require_duty(workspace, Duty::read_notes);
    if (decision.reason.size() > longest_reason) {
        throw SettingError(fmt::format("A reason can have at most {} characters.", longest_reason));
    }
    if (decision.choice == Choice::undecided) {
        decision = {};
    } else if (decision.time.empty()) {
        decision = {decision.choice, std::string(trim(decision.reason)), workspace.user().name, current_time()};
    }
    const auto& [choice, reason, user, time] = decision;
    Transaction transaction(workspace);
    if (!workspace.integer("SELECT 1 FROM trials WHERE id = ?", trial)) {
        throw Error(std::string(trial_is_gone));
    }
    for (const NoteKey note : patient.notes) {
        workspace.run("DELETE FROM trial_choices WHERE trial = ? AND note = ?", trial, note);
        workspace.run("INSERT INTO trial_choices SELECT ?, id, ?, ?, ?, ? FROM notes WHERE id = ? AND ?2", trial,
                      choice, user, time, reason, note);
    }
    for (const auto chart : patient.charts) {
        workspace.run("DELETE FROM chart_choices WHERE trial = ? AND subject = ?", trial, chart);
        workspace.run(
            "INSERT INTO chart_choices SELECT ?, id, ?, ?, ?, ? FROM subjects WHERE id = ? AND fact_count > 0 AND ?2",
            trial, choice, user, time, reason, chart);
    }
    transaction.commit();
    return decision;
}

TrialDecisions load_decisions(Workspace& workspace, TrialKey trial) {
    TrialDecisions decisions;
    for (auto rows = workspace.query(
             "SELECT 1, note, choice, reason, user, time FROM trial_choices WHERE trial = ?1"
             " UNION ALL SELECT 0, subject, choice, reason, user, time FROM chart_choices WHERE trial = ?1",
             trial);
         rows.next();) {
        (rows.integer(0) != 0 ? decisions.by_note : decisions.by_chart)[rows.integer(1)] = {
            rows.integer(2) == std::to_underlying(Choice::confirmed) ? Choice::confirmed : Choice::rejected,
            rows.text(3), rows.text(4), rows.text(5)};
    }
    return decisions;
}

std::int64_t seen_import(Workspace& workspace, TrialKey trial) {
    return workspace.integer("SELECT seen_import FROM trials WHERE id = ?", trial).value_or(0);
}

void mark_list_seen(Workspace& workspace, TrialKey trial) {
    workspace.run("UPDATE trials SET seen_import = ? WHERE id = ?", last_import(workspace), trial);
}

void store_count(Workspace& workspace, TrialKey trial, std::string_view json) {
    workspace.run("INSERT INTO trial_counts SELECT NULL, id, ? FROM trials WHERE id = ?", json, trial);
}

std::vector<std::string> stored_counts(Workspace& workspace, TrialKey trial) {
    adopt_paid_results(workspace);
    std::vector<std::string> counts;
    for (auto rows = workspace.query("SELECT json FROM trial_counts WHERE trial = ? ORDER BY id DESC", trial);
         rows.next();) {
        counts.push_back(rows.text(0));
    }
    return counts;
}

} // namespace fcm
