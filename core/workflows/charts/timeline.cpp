#include "core/workflows/charts/timeline.h"

#include "core/trials/chart/coded_measures.h"
#include "core/workflows/trials/patient_roll.h"
#include "core/workflows/trials/record_scan.h"
#include "core/workspace/access/duties.h"
#include "core/workspace/charts.h"

namespace fcm {

namespace {

std::vector<std::string> names_linked(const LinkedCode& linked, const Vocabulary& vocabulary) {
    if (linked.measure != nullptr) {
        return {linked.measure->name};
    }
    std::vector<std::string> names;
    for (const Span& span : linked.spans) {
        if (span.kind == SpanKind::term) {
            names.push_back(std::string(span.is_negated() ? "no " : "").append(vocabulary.name(span.concept_index)));
        }
    }
    return names;
}

std::string text_of(const FactCode& code, const LinkedCode& linked) {
    const std::string& text = code.text.empty() ? linked.label : code.text;
    return text.empty() && needs_link(code.kind) ? code.codes : text;
}

TimelineEntry entry_of(const CodedFact& fact, const std::string& hospital, CodeLinks& links) {
    const FactCode& code = links.code(fact.code);
    const LinkedCode& linked = links[fact.code];
    TimelineEntry entry{fact.time,
                        code.kind,
                        0,
                        hospital,
                        fact_text(text_of(code, linked), linked.unit.value_or(code.unit), fact),
                        code.codes,
                        fact.status,
                        fact.end_day};
    entry.is_unlinked = needs_link(code.kind) && !links.is_linked(fact);
    if (entry.is_unlinked) {
        return entry;
    }
    entry.links = names_linked(linked, links.vocabulary());
    if (linked.measure != nullptr && fact.comparator == 0) {
        entry.measure = linked.measure;
        entry.value = trials::value_of(fact, *linked.measure, linked.unit.value_or(""))->low;
    }
    return entry;
}

std::string start_of(std::string_view text) {
    constexpr qsizetype shown = 160;
    const QString line = QString::fromUtf8(text).left(4 * shown).simplified();
    if (line.size() <= shown) {
        return line.toStdString();
    }
    return (line.left(line[shown].isLowSurrogate() ? shown - 1 : shown) + u'…').toStdString();
}

} // namespace

Timeline timeline_of(Project& project, const PatientRecords& records) {
    record_reading(project.workspace(), "timeline", {{"notes", records.notes}, {"charts", records.charts}});
    if (records.notes.empty() && records.charts.empty()) {
        throw Error("That patient has no notes or coded facts.");
    }
    CodeLinks links(load_fact_codes(project.workspace()), project.shared_vocabulary());
    Timeline timeline;
    Person person;
    bool is_opted_out = false;
    for (const NoteKey key : records.notes) {
        const StoredNote stored = project.load(key);
        person = stored.note.person;
        timeline.id = patient_name(stored.note);
        is_opted_out |= stored.status == NoteStatus::opted_out;
        timeline.entries.push_back({.time = {day_of(stored.note.date)},
                                    .note = key,
                                    .hospital = stored.note.hospital,
                                    .text = start_of(stored.note.text)});
    }
    for (const SubjectKey subject : records.charts) {
        const StoredChart chart = load_chart(project.workspace(), subject, links.size());
        person = chart.person;
        timeline.id = person.name();
        is_opted_out |= chart.is_opted_out;
        for (const CodedFact& fact : chart.facts) {
            if (links.code(fact.code).kind != FactKind::sex) {
                timeline.entries.push_back(entry_of(fact, chart.hospital, links));
            }
        }
    }
    if (is_opted_out) {
        throw Error("That patient has opted out.");
    }
    const auto order = [](const TimelineEntry& entry) {
        return std::tuple(-std::int64_t{entry.time.day}, entry.kind, -entry.time.second, std::string_view(entry.text),
                          entry.note);
    };
    std::ranges::stable_sort(timeline.entries, {}, order);
    // Two exports of one chart say the same.
    timeline.entries.erase(std::ranges::unique(timeline.entries, {}, order).begin(), timeline.entries.end());
    timeline.name = names_of_people(project.workspace())[person];

    RecordScan scan(project, {});
    Screener screener = scan.screener({});
    scan.read_one(screener, 0, records);
    timeline.summary = screener.answers(0).second;
    return timeline;
}

nlohmann::ordered_json timeline_json(const Timeline& timeline) {
    using Json = nlohmann::ordered_json;
    const PatientSummary& summary = timeline.summary;
    Json json{{"patient_id", timeline.id},
              {"name", timeline.name},
              {"age", summary.age ? Json(*summary.age) : Json()},
              {"sex", summary.sex},
              {"deceased", summary.is_deceased},
              {"entries", Json::array()}};
    for (const TimelineEntry& entry : timeline.entries) {
        Json& each = json["entries"].emplace_back(
            Json{{"date", date_of(entry.time.day)},
                 {"kind", entry.kind ? fact_kind_names.at(std::to_underlying(*entry.kind)) : "note"},
                 {"hospital", entry.hospital},
                 {"text", entry.text}});
        if (entry.kind) {
            each.update({{"codes", entry.codes},
                         {"status", fact_status_names.at(std::to_underlying(entry.status))},
                         {"end", date_of(entry.end_day)},
                         {"links", entry.links}});
        }
        if (entry.value) {
            each.update({{"value", *entry.value}, {"unit", entry.measure->units.front().name}});
        }
    }
    return json;
}

std::vector<CodeUse> list_code_uses(Project& project, const Progress& progress) {
    CodeLinks links(load_fact_codes(project.workspace()), project.shared_vocabulary());
    std::vector<CodeUse> uses(links.size());
    for_each_chart(project.workspace(), links.size(), [&](const StoredChart& chart) {
        progress.check();
        for (const CodedFact& fact : chart.is_opted_out ? std::span<const CodedFact>() : chart.facts) {
            if (needs_link(links.code(fact.code).kind)) {
                ++uses[fact.code].facts;
                uses[fact.code].unlinked += links.is_linked(fact) ? 0 : 1;
            }
        }
    });
    for (auto [position, use] : std::views::enumerate(uses)) {
        if (use.facts > 0) {
            use = {links.code(position), use.facts, use.unlinked, links[position].by,
                   names_linked(links[position], project.vocabulary())};
        }
    }
    std::erase_if(uses, [](const CodeUse& use) { return use.facts == 0; });
    std::ranges::stable_sort(uses, std::greater(), &CodeUse::facts);
    return uses;
}

} // namespace fcm
