#include "core/workspace/label_rows.h"

#include "core/workspace/catalogue.h"
#include "core/workspace/imports.h"

namespace fcm {
namespace {

using Scope = std::function<bool(NoteKey, std::int64_t)>;

struct Match {
    NoteKey note = 0;
    std::int64_t hospital = 0;
    std::int64_t owner = 0; ///< The person; for a note's id, the hospital; for a file's name, the note, negated
    bool is_close = false;  ///< By their main id, or by the note's id as it is spelled
};

/// "letters/7.docx:1" as commands print it. A note that is a whole file also goes by any end of its path: "7.docx".
std::set<std::string> names_of_origin(const std::string& origin) {
    std::set names{origin};
    constexpr std::string_view first_note = ":1";
    if (origin.ends_with(first_note)) {
        for (std::string path = origin.substr(0, origin.size() - first_note.size()); names.insert(path).second;) {
            path.erase(0, path.find('/') + 1);
        }
    }
    return names;
}

class Matcher {
public:
    Matcher(Workspace& workspace, Field key, const Scope& is_in_scope)
        : workspace_(workspace), hasher_(workspace), is_in_scope_(is_in_scope), by_note_(key == Field::note_id) {
        for (auto rows = workspace.query("SELECT id, hospital, note_id, origin FROM notes"); by_note_ && rows.next();) {
            const bool has_id = !rows.view(2).empty();
            // Two files of one name are two notes, where two notes of one id are taken for parts of one.
            const Match match{rows.integer(0), rows.integer(1), has_id ? rows.integer(1) : -rows.integer(0)};
            for (const auto& name : has_id ? std::set{rows.text(2)} : names_of_origin(rows.text(3))) {
                notes_[patient_key(name)].emplace_back(name, match);
            }
        }
    }

    /// The surest of those for the first id that has any.
    std::vector<Match> matches(const LabelRow& row) {
        std::vector<Match> found;
        for (auto id = row.ids.begin(); id != row.ids.end() && found.empty(); ++id) {
            found = by_note_ ? notes_with(*id) : notes_of_holders(*id);
            std::erase_if(found, [&](const Match& match) { return !is_in_scope_(match.note, match.hospital); });
        }
        const auto keep_only = [&](const auto& is_kept) { std::erase_if(found, std::not_fn(is_kept)); };
        if (const auto hospital =
                workspace_.integer("SELECT id FROM hospitals WHERE folded_name = ?", folded_name(row.hospital))) {
            auto there = found | std::views::filter([&](const Match& match) { return match.hospital == hospital; });
            const auto owners = there | std::views::transform(&Match::owner) | std::ranges::to<std::set>();
            keep_only([&](const Match& match) { return owners.contains(match.owner); });
        }
        if (std::ranges::any_of(found, &Match::is_close)) {
            keep_only([](const Match& match) { return match.is_close; });
        }
        return found;
    }

private:
    std::vector<Match> notes_with(const std::string& id) {
        std::vector<Match> found;
        for (auto [spelling, match] : notes_[patient_key(id)]) {
            match.is_close = spelling == id;
            found.push_back(match);
        }
        return found;
    }

    std::vector<Match> notes_of_holders(const std::string& id) {
        std::map<PersonKey, bool> people;
        for (const IdHolder& holder : holders_of(workspace_, hasher_, id)) {
            people[holder.person] |= holder.is_main_id;
        }
        std::vector<Match> found;
        for (const auto [person, is_main_id] : people) {
            for (const auto& [note, hospital] : notes_of(workspace_, person)) {
                found.push_back({note, hospital, person, is_main_id});
            }
        }
        return found;
    }

    Workspace& workspace_;
    IdHasher hasher_;
    const Scope& is_in_scope_;
    bool by_note_;
    std::unordered_map<std::string, std::vector<std::pair<std::string, Match>>> notes_;
};

/// What is known already stays known.
void leave_unknown(Workspace& workspace, NoteKey note, const std::string& folded_label) {
    workspace.run("INSERT OR IGNORE INTO note_outcomes VALUES (?, ?, 0)", note, folded_label);
}

/// A hospital that the table does not reach may have the label from its own records, which then say all there is.
void leave_others_unknown(Workspace& workspace, const std::string& label, const std::set<std::int64_t>& reached,
                          const Scope& is_in_scope) {
    const auto name = folded_name(label);
    const auto labelled = workspace.integers(
        "SELECT DISTINCT hospital FROM labels l JOIN note_labels ON label = l.id JOIN notes n ON n.id = note"
        " WHERE folded_name = ?",
        name);
    for (auto rows = workspace.query("SELECT id, hospital FROM notes"); rows.next();) {
        const auto hospital = rows.integer(1);
        if (is_in_scope(rows.integer(0), hospital) &&
            (reached.contains(hospital) || !std::ranges::contains(labelled, hospital))) {
            leave_unknown(workspace, rows.integer(0), name);
        }
    }
}

} // namespace

LabelReport join_labels(Workspace& workspace, const LabelTable& table, const std::string& file,
                        const Scope& is_in_scope) {
    Matcher matcher(workspace, table.key, is_in_scope);
    const auto outcomes = table.outcomes | std::views::transform(folded_name) | std::ranges::to<std::vector>();
    std::unordered_set<NoteKey> matched;
    std::set<std::int64_t> reached;
    std::set<std::pair<NoteKey, std::string>> affirmed;
    LabelReport report{.rows = std::ssize(table.rows)};
    for (const LabelRow& row : table.rows) {
        const auto matches = matcher.matches(row);
        report.unmatched_rows += matches.empty() ? 1 : 0;
        for (const Match& match : matches) {
            if (match.owner != matches.front().owner) {
                throw Error(
                    fmt::format("{}, row {}: its id is in use {}", file, row.number,
                                match.hospital == matches.front().hospital
                                    ? "for two people. Give another of the patient's ids, or the notes' ids."
                                    : "at two hospitals. Say which hospital it is for, or add a hospital column."));
            }
            add_labels(workspace, match.note, row.labels);
            for (const auto& label : row.labels) {
                affirmed.emplace(match.note, folded_name(label));
            }
            for (const auto& label : row.absent) {
                // A 0 corrects an earlier table, but not another of this one's rows.
                if (std::ranges::contains(table.stated_outcomes, label) &&
                    !affirmed.contains({match.note, folded_name(label)})) {
                    workspace.run("DELETE FROM note_labels WHERE note = ? AND label = (SELECT id FROM labels WHERE "
                                  "folded_name = ?)",
                                  match.note, folded_name(label));
                }
                workspace.run("INSERT OR REPLACE INTO note_outcomes VALUES (?, ?, 1)", match.note, folded_name(label));
            }
            std::ranges::for_each(outcomes, std::bind_front(leave_unknown, std::ref(workspace), match.note));
            matched.insert(match.note);
            reached.insert(match.hospital);
        }
    }
    if (matched.empty()) {
        throw Error(file + ": none of its ids is that of a note or a patient here.");
    }
    for (const auto& label : table.stated_outcomes) {
        leave_others_unknown(workspace, label, reached, is_in_scope);
    }
    recount(workspace);
    report.notes = std::ssize(matched);
    return report;
}

} // namespace fcm
