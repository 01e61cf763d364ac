#include "core/workspace/opt_outs.h"

#include "core/base/text.h"
#include "core/workspace/people.h"

namespace fcm {
namespace {

/// Key to spelling, as stored.
std::multimap<std::string, std::string> listed_ids(Workspace& workspace) {
    std::multimap<std::string, std::string> ids;
    for (auto rows = workspace.query("SELECT patient FROM opt_outs"); rows.next();) {
        if (auto key = patient_key(rows.view(0)); !key.empty()) {
            ids.emplace(std::move(key), rows.text(0));
        }
    }
    return ids;
}

/// Each run of letters and digits, and each run of digits: "MRN7731904_letter.pdf" has 7731904.
std::vector<std::string> ids_within(std::string_view text) {
    constexpr std::size_t shortest = 4;
    std::vector<std::string> ids;
    for (const std::string_view also : {"-", "", "0"}) {
        std::string runs(text);
        std::ranges::replace_if(
            runs, [&](char c) { return !is_digit(c) && (also == "0" || !(is_letter(c) || also.contains(c))); }, ' ');
        ids.append_range(split_list(runs, ' '));
    }
    std::erase_if(ids,
                  [](const std::string& id) { return id.size() < shortest || std::ranges::none_of(id, is_digit); });
    return ids;
}

} // namespace

OptOuts::OptOuts(Workspace& workspace)
    : keys_(std::from_range, listed_ids(workspace) | std::views::keys), hasher_(workspace) {
    for (auto rows = workspace.query("SELECT i.key FROM people p JOIN subjects s ON person = p.id JOIN subject_ids i "
                                     "ON subject = s.id WHERE p.is_opted_out");
         !keys_.empty() && rows.next();) {
        hashed_.insert(rows.text(0));
    }
}

std::vector<std::string> OptOuts::keys_in(const StoredNote& stored) const {
    std::vector<std::string> found;
    if (keys_.empty()) {
        return found;
    }
    const Note& note = stored.note;
    const bool has_patient = person_of(note).is_known() || !note.subject.ids.empty();
    const auto consider = [&](std::string_view id) {
        if (auto key = patient_key(id);
            keys_.contains(key) || (!has_patient && hasher_ && hashed_.contains(hasher_->key_of(id)))) {
            found.push_back(std::move(key));
        }
    };
    consider(note.patient_id);
    for (const KnownIdentifier& known : note.identifiers) {
        if (known.kind == KnownIdentifier::Kind::id) {
            consider(known.value);
        }
    }
    if (has_patient) {
        return found;
    }
    std::ranges::for_each(ids_within(std::string_view(note.origin).substr(0, note.origin.rfind(':'))), consider);
    for (const Span& span : stored.annotation.spans) {
        if (span.kind == SpanKind::identifier && span.type_name() != "DATE" && span.type_name() != "AGE") {
            consider(span.in(note.text));
            std::ranges::for_each(ids_within(span.in(note.text)), consider);
        }
    }
    return found;
}

std::int64_t add_opt_outs(Workspace& workspace, const std::vector<std::string>& patient_ids) {
    auto keys = listed_ids(workspace) | std::views::keys | std::ranges::to<std::set>();
    const auto before = std::ssize(keys);
    for (const auto& id : patient_ids) {
        if (const auto key = patient_key(id); !key.empty()) {
            keys.insert(key);
            workspace.run("INSERT OR IGNORE INTO opt_outs VALUES (?)", patient_spelling(id));
        }
    }
    return std::ssize(keys) - before;
}

std::int64_t remove_opt_outs(Workspace& workspace, const std::vector<std::string>& patient_ids) {
    auto listed = listed_ids(workspace);
    std::int64_t removed = 0;
    for (const auto& id : patient_ids) {
        removed += listed.contains(patient_key(id)) ? 1 : 0;
        while (const auto entry = listed.extract(patient_key(id))) {
            workspace.run("DELETE FROM opt_outs WHERE patient = ?", entry.mapped());
        }
    }
    return removed;
}

void apply_opt_outs(Workspace& workspace, NoteKey first_new) {
    const IdHasher hasher(workspace);
    const auto listed = listed_ids(workspace);
    workspace.run("UPDATE subjects SET is_opted_out = 0 WHERE is_opted_out AND ? = 0", first_new);
    for (const auto& id : listed | std::views::values) {
        workspace.run(
            "UPDATE subjects SET is_opted_out = 1 WHERE id IN (SELECT subject FROM subject_ids WHERE key IN (?, ?))",
            hasher.key_of(id), hasher.spelling_of(id));
    }
    const auto is_listed = [&](const KnownIdentifier& known) {
        return known.kind == KnownIdentifier::Kind::id && listed.contains(patient_key(known.value));
    };
    for (auto rows = workspace.query(
             "SELECT subject, identifiers FROM notes JOIN texts USING (id) WHERE id >= ? AND subject NOT NULL"
             " AND identifiers != ''",
             first_new);
         !listed.empty() && rows.next();) {
        if (std::ranges::any_of(identifiers_from(rows.view(1)), is_listed)) {
            workspace.run("UPDATE subjects SET is_opted_out = 1 WHERE id = ?", rows.integer(0));
        }
    }
    constexpr std::string_view left_out =
        "subject IN (SELECT s.id FROM people p JOIN subjects s ON person = p.id WHERE p.is_opted_out)";
    workspace.run("UPDATE people SET is_opted_out = NOT is_opted_out"
                  " WHERE is_opted_out != (id IN (SELECT person FROM subjects WHERE is_opted_out))");
    workspace.run(
        fmt::format("UPDATE images SET is_opted_out = NOT is_opted_out WHERE is_opted_out != ifnull({}, 0)", left_out));
    workspace.run(fmt::format("UPDATE notes SET status = ?1 WHERE status != ?1 AND {}", left_out),
                  NoteStatus::opted_out);
}

} // namespace fcm
