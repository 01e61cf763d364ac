#include "core/workspace/charts.h"

#include "core/base/error.h"

namespace fcm {

namespace {

void count_facts_of(Workspace& workspace, SubjectKey subject) {
    workspace.run("UPDATE subjects SET fact_count = (SELECT count(*) FROM facts WHERE subject = ?1) WHERE id = ?1",
                  subject);
}

/// Applies a fact to what a chart has of it already. True if the chart now holds it.
bool amend(Workspace& workspace, SubjectKey chart, const CodedFact& fact, std::int64_t code, std::int64_t import) {
    const bool is_withdrawn = fact.status == FactStatus::withdrawn;
    if (is_withdrawn || fact.is_correction) {
        // By its codes, since a withdrawal may have no unit.
        workspace.run("DELETE FROM facts WHERE subject = ?1 AND day = ?2 AND second = ?3 AND import < ?4 AND"
                      " iif(?5, value != ifnull(?6, ''), value = ifnull(?6, value)) AND code IN"
                      " (SELECT b.id FROM fact_codes a JOIN fact_codes b USING (codes, text, kind) WHERE a.id = ?7)",
                      chart, fact.time.day, fact.time.second, import, !is_withdrawn, fact.value, code);
    }
    return !is_withdrawn &&
           workspace.run("UPDATE facts SET end_day = ?, status = ?, is_restricted = max(is_restricted, ?)"
                         " WHERE subject = ? AND day = ? AND second = ? AND code = ? AND value = ifnull(?, '')",
                         fact.end_day, fact.status, fact.is_restricted, chart, fact.time.day, fact.time.second, code,
                         fact.value) > 0;
}

} // namespace

std::vector<FactCode> load_fact_codes(Workspace& workspace) {
    std::vector<FactCode> codes;
    for (auto rows = workspace.query("SELECT id, kind, codes, text, unit FROM fact_codes ORDER BY id"); rows.next();) {
        codes.resize(rows.integer(0));
        codes.push_back({static_cast<FactKind>(rows.integer(1)), rows.text(2), rows.text(3), rows.text(4)});
    }
    return codes;
}

StoredChart load_chart(Workspace& workspace, SubjectKey subject, std::size_t code_count) {
    auto whom = workspace.query(
        "SELECT home.name, p.patient_id, p.namesake, h.name, p.is_opted_out, s.fact_count FROM subjects s"
        " JOIN people p ON p.id = s.person JOIN hospitals home ON home.id = p.hospital"
        " JOIN hospitals h ON h.id = s.hospital WHERE s.id = ?",
        subject);
    if (!whom.next()) {
        return {};
    }
    StoredChart chart{
        subject, {whom.text(0), whom.text(1), static_cast<int>(whom.integer(2))}, whom.text(3), whom.integer(4) != 0};
    chart.facts.reserve(whom.integer(5));
    // Each column costs a call, so the small ones come as one.
    for (auto rows = workspace.query("SELECT code, day, end_day, nullif(value, ''), import, second | (later_days << 20)"
                                     " | (status << 32) | (comparator << 40) | (is_restricted << 48)"
                                     " | (recorded_after << 49) FROM facts WHERE subject = ?",
                                     subject);
         rows.next();) {
        const auto small = static_cast<std::uint64_t>(rows.integer(5));
        const CodedFact fact{.code = static_cast<std::uint32_t>(rows.integer(0)),
                             .time = {static_cast<std::int32_t>(rows.integer(1)),
                                      static_cast<std::int32_t>(small & 0xFFFFFU),
                                      static_cast<std::int32_t>((small >> 20U) & 0xFFFU)},
                             .end_day = static_cast<std::int32_t>(rows.integer(2)),
                             .status = static_cast<FactStatus>(small >> 32U),
                             .comparator = static_cast<char>(small >> 40U),
                             .is_restricted = ((small >> 48U) & 1U) != 0,
                             .value = rows.is_null(3) ? std::nullopt : std::optional(rows.real(3)),
                             .import = rows.integer(4),
                             .recorded_after = static_cast<std::int32_t>(small >> 49U)};
        if (fact.code < code_count) {
            chart.facts.push_back(fact);
        }
    }
    return chart;
}

void for_each_batch_of_charts(Workspace& workspace, std::size_t code_count,
                              const std::function<void(std::vector<StoredChart>)>& visit) {
    constexpr std::size_t step_facts = 50'000;
    for (SubjectKey after = 0;;) {
        std::vector<StoredChart> charts;
        std::size_t facts = 0;
        for (auto rows = workspace.query("SELECT id FROM subjects WHERE id > ? AND fact_count > 0 ORDER BY id", after);
             facts < step_facts && rows.next();) {
            facts += charts.emplace_back(load_chart(workspace, after = rows.integer(0), code_count)).facts.size() + 1;
        }
        if (charts.empty()) {
            return;
        }
        visit(std::move(charts));
    }
}

void for_each_chart(Workspace& workspace, std::size_t code_count, const std::function<void(StoredChart&)>& visit) {
    for_each_batch_of_charts(workspace, code_count,
                             [&](std::vector<StoredChart> charts) { std::ranges::for_each(charts, std::ref(visit)); });
}

std::vector<SubjectKey> charts_of(Workspace& workspace, PersonKey person) {
    return workspace.integers("SELECT id FROM subjects WHERE person = ? AND fact_count > 0 ORDER BY id", person);
}

std::int64_t count_facts(Workspace& workspace) {
    return workspace.integer("SELECT sum(fact_count) FROM hospitals").value_or(0);
}

std::int64_t count_patients_without_notes(Workspace& workspace) {
    return *workspace.integer(
        "SELECT count(*) FROM (SELECT 1 FROM subjects s JOIN people p ON p.id = person WHERE NOT p.is_opted_out GROUP "
        "BY person"
        " HAVING max(fact_count) > 0 AND NOT max(EXISTS (SELECT 1 FROM notes WHERE subject = s.id)))");
}

std::vector<std::int64_t> store_fact_codes(Workspace& workspace, std::span<const FactCode> codes) {
    std::vector<std::int64_t> keys;
    for (const auto& [kind, all_codes, text, unit] : codes) {
        auto key = workspace.integer("SELECT id FROM fact_codes WHERE codes = ? AND text = ? AND unit = ? AND kind = ?",
                                     all_codes, text, unit, kind);
        if (!key) {
            workspace.run("INSERT INTO fact_codes VALUES (NULL, ?, ?, ?, ?)", kind, all_codes, text, unit);
        }
        keys.push_back(key.value_or(workspace.last_id()));
    }
    return keys;
}

std::int64_t store_facts(Workspace& workspace, SubjectKey subject, std::span<CodedFact> facts,
                         std::span<const std::int64_t> code_keys, std::int64_t import) {
    // Withdrawals come first, so that a duplicate which was entered in error does not take the right one with it.
    std::ranges::stable_sort(
        facts, {}, [](const CodedFact& fact) { return std::pair(fact.status != FactStatus::withdrawn, fact.time); });
    // A later export may know the patient by fewer ids, or by more.
    const auto charts = workspace.integers(
        "SELECT id FROM subjects s WHERE (person, hospital) = (SELECT person, hospital FROM subjects WHERE id = ?)"
        " AND EXISTS (SELECT 1 FROM facts WHERE subject = s.id)",
        subject);
    std::int64_t added = 0;
    for (const CodedFact& fact : facts) {
        const auto [day, second, later_days] = fact.time;
        const auto code = code_keys[fact.code];
        bool is_known = false;
        for (const SubjectKey chart : charts) {
            is_known |= amend(workspace, chart, fact, code, import);
        }
        if (is_known || fact.status == FactStatus::withdrawn) {
            continue;
        }
        if (workspace.run("INSERT OR IGNORE INTO facts VALUES (?, ?, ?, ?, ifnull(?, ''), ?, ?, ?, ?, ?, ?, ?)",
                          subject, day, second, code, fact.value, later_days, fact.end_day, fact.status,
                          fact.comparator, fact.is_restricted, import, fact.recorded_after) > 0) {
            ++added;
        } else {
            amend(workspace, subject, fact, code, import);
        }
    }
    for (const SubjectKey chart : charts) {
        count_facts_of(workspace, chart);
    }
    count_facts_of(workspace, subject);
    return added;
}

std::int64_t erase_charts(Workspace& workspace, std::span<const SubjectKey> subjects) {
    std::int64_t erased = 0;
    for (const SubjectKey subject : subjects) {
        workspace.run(
            "UPDATE imports SET facts = facts - (SELECT count(*) FROM facts WHERE subject = ? AND import = imports.id)",
            subject);
        erased += workspace.run("DELETE FROM facts WHERE subject = ?", subject);
        count_facts_of(workspace, subject);
    }
    return erased;
}

std::int64_t erase_facts_of_import(Workspace& workspace, std::int64_t import) {
    const auto erased = workspace.run("DELETE FROM facts WHERE import = ?", import);
    workspace.run("UPDATE subjects SET name = '' WHERE named_by = ?", import);
    workspace.run("UPDATE subjects SET fact_count = (SELECT count(*) FROM facts WHERE subject = subjects.id) WHERE "
                  "fact_count > 0");
    return erased;
}

void forget_unused_codes(Workspace& workspace) {
    workspace.run("DELETE FROM fact_codes WHERE id NOT IN (SELECT code FROM facts)");
    workspace.run("DELETE FROM chart_choices WHERE subject IN (SELECT id FROM subjects WHERE fact_count = 0)");
}

} // namespace fcm
