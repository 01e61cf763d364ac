#include "core/workspace/review_store.h"
#include "core/workspace/catalogue.h"

namespace fcm {
namespace {

std::string to_json(const Decision& decision) {
    nlohmann::json json{{"type", decision.type},
                        {"concept_id", decision.concept_id},
                        {"concept_name", decision.concept_name},
                        {"lowest_level", decision.lowest_level},
                        {"finds_more", decision.finds_more}};
    if (decision.kind) {
        json["kind"] = *decision.kind;
    }
    if (decision.context) {
        json["context"] = *decision.context;
    }
    return json.dump();
}

Decision from_json(std::string_view text) {
    const auto json = nlohmann::json::parse(text);
    Decision decision{.type = json.at("type"),
                      .concept_id = json.at("concept_id"),
                      .concept_name = json.at("concept_name"),
                      .lowest_level = json.at("lowest_level"),
                      .finds_more = json.at("finds_more")};
    if (json.contains("kind")) {
        decision.kind = json["kind"].get<SpanKind>();
    }
    if (json.contains("context")) {
        decision.context = json["context"].get<std::uint8_t>();
    }
    return decision;
}

} // namespace

NoteReview load_review(Workspace& workspace, NoteKey key) {
    NoteReview review;
    auto rows =
        workspace.query("SELECT first_byte, end_byte, decision FROM note_decisions WHERE note = ? ORDER BY 1", key);
    while (rows.next()) {
        review.decisions.emplace_back(rows.integer(0), rows.integer(1), from_json(rows.view(2)));
    }
    auto row = workspace.query(
        "SELECT is_approval, user, time, level, text_hash, is_from_sample FROM verdicts WHERE note = ?", key);
    if (row.next()) {
        review.verdict = {row.integer(0) != 0, row.text(1),        row.text(2), static_cast<int>(row.integer(3)),
                          row.text(4),         row.integer(5) != 0};
    }
    return review;
}

void save_review(Workspace& workspace, NoteKey key, const NoteReview& review) {
    workspace.run("DELETE FROM note_decisions WHERE note = ?", key);
    for (const auto& [begin, end, decision] : review.decisions) {
        workspace.run("INSERT INTO note_decisions VALUES (?, ?, ?, ?)", key, begin, end, to_json(decision));
    }
    workspace.run("DELETE FROM verdicts WHERE note = ?", key);
    if (const auto& verdict = review.verdict) {
        workspace.run("INSERT INTO verdicts VALUES (?, ?, ?, ?, ?, ?, ?)", key, verdict->is_approval, verdict->user,
                      verdict->time, verdict->level, verdict->text_hash, verdict->is_from_sample);
    }
}

TermDecisions load_term_decisions(Workspace& workspace) {
    TermDecisions decisions;
    for (auto rows = workspace.query("SELECT wording, decision FROM term_decisions"); rows.next();) {
        decisions.emplace(rows.text(0), from_json(rows.view(1)));
    }
    return decisions;
}

void save_term_decision(Workspace& workspace, std::string_view wording, const std::optional<Decision>& decision) {
    if (decision) {
        workspace.run("INSERT OR REPLACE INTO term_decisions VALUES (?, ?)", wording, to_json(*decision));
    } else {
        workspace.run("DELETE FROM term_decisions WHERE wording = ?", wording);
    }
}

std::vector<NoteKey> notes_with_decisions(Workspace& workspace) {
    return workspace.integers("SELECT DISTINCT note FROM note_decisions");
}

std::vector<NoteKey> notes_with_approvals(Workspace& workspace) {
    return workspace.integers("SELECT note FROM verdicts WHERE is_approval");
}

void save_read_sentences(Workspace& workspace, NoteKey key, std::span<const std::uint64_t> hashes) {
    workspace.run("DELETE FROM read_sentences WHERE note = ?", key);
    for (const auto hash : hashes) {
        workspace.run("INSERT OR IGNORE INTO read_sentences VALUES (?, ?)", hash, key);
    }
}

bool is_read_elsewhere(Workspace& workspace, std::uint64_t hash, NoteKey besides) {
    return workspace.integer("SELECT 1 FROM read_sentences WHERE hash = ? AND note != ? LIMIT 1", hash, besides)
        .has_value();
}

ExportCounts count_for_export(Workspace& workspace, int level, std::string_view hospital) {
    auto row =
        workspace.query("SELECT count(*) FILTER (WHERE n.status = ?1 AND v.level <= ?2), count(*) FROM notes n "
                        "LEFT JOIN verdicts v ON v.note = n.id "
                        "WHERE n.status <= ?1 AND (?3 = '' OR n.hospital = (SELECT id FROM hospitals WHERE name = ?3))",
                        std::to_underlying(NoteStatus::approved), level, hospital);
    row.next();
    return {row.integer(0), row.integer(1) - row.integer(0)};
}

Lifts load_lifts(Workspace& workspace) {
    Lifts lifts;
    for (auto rows = workspace.query("SELECT concept, lifted_to FROM lifts"); rows.next();) {
        lifts.emplace_back(rows.text(0), rows.text(1));
    }
    return lifts;
}

void store_lifts(Workspace& workspace, const Lifts& lifts) {
    workspace.run("DELETE FROM lifts");
    for (const auto& [from, to] : lifts) {
        workspace.run("INSERT INTO lifts VALUES (?, ?)", from, to);
    }
}

} // namespace fcm
