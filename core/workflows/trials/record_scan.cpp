#include "core/workflows/trials/record_scan.h"

#include "core/base/pipeline.h"
#include "core/privacy/checks.h"
#include "core/workflows/reviewing/masking_policy.h"
#include "core/workflows/trials/patient_roll.h"
#include "core/workspace/charts.h"
#include "core/workspace/opt_outs.h"
#include "core/workspace/review_store.h"
#include <future>

namespace fcm {

bool ScannedPatient::is_at(std::string_view name) const {
    const auto wanted = folded_name(name);
    return folded_name(hospital) == wanted || std::ranges::contains(other_hospitals, wanted, folded_name);
}

RecordScan::RecordScan(Project& project, ScreenScope scope)
    : project_(project), scope_(std::move(scope)), rules_(load_mask_rules(project)),
      applier_(scope_.keeps_patients_apart ? TermDecisions() : load_term_decisions(project.workspace()),
               project.vocabulary()),
      decided_notes_(std::from_range, notes_with_decisions(project.workspace())),
      links_(load_fact_codes(project.workspace()), project.shared_vocabulary()) {
    if (scope_.keeps_patients_apart) {
        rules_.lifts.clear();
    }
}

MaskOptions RecordScan::masking_at(int level) const {
    check_range("level", level, 0, highest_level);
    return {.level = level, .rules = &rules_};
}

Screener RecordScan::screener(const Trial& trial, ScreenOptions options) const {
    if (scope_.level && !options.masking) {
        options.masking = masking_at(*scope_.level);
    }
    options.as_of = options.as_of.empty() ? scope_.as_of : options.as_of;
    return {trial, project_.vocabulary(), std::move(options)};
}

Annotation RecordScan::reviewed(StoredNote& stored) const {
    return applier_.apply(stored.note.text, std::move(stored.annotation),
                          decided_notes_.contains(stored.key) ? load_review(project_.workspace(), stored.key).decisions
                                                              : std::vector<NoteDecision>());
}

bool RecordScan::takes(const std::string& hospital, std::int64_t import) const {
    return (scope_.hospitals.empty() || std::ranges::contains(scope_.hospitals, hospital)) &&
           import <= scope_.last_import.value_or(import);
}

ScannedRecords RecordScan::read_all(Screener* screener, const Progress& progress) {
    const OptOuts opt_outs(project_.workspace());
    PatientRoll roll(scope_.parts_hospitals);
    ScannedRecords scanned;
    const auto number_of = [&](const Note& record) {
        const auto number = roll.number_of(record);
        if (number == scanned.patients.size()) {
            scanned.patients.push_back({patient_name(record), record.hospital, record.person});
        }
        if (auto& known = scanned.patients[number];
            known.hospital != record.hospital && !std::ranges::contains(known.other_hospitals, record.hospital)) {
            known.other_hospitals.push_back(record.hospital);
        }
        return number;
    };

    using Numbered = std::pair<std::size_t, StoredNote>;
    Pipeline<Numbered, trials::PatientRecord> pipeline(
        [&](const Numbered& item) { return screener->read(item.second.key, item.second.note, item.second.annotation); },
        [&](Numbered& item, trials::PatientRecord& found) {
            screener->add(item.first, std::move(found), item.second.import);
        });
    project_.for_each_note("Screening", progress, [&](StoredNote& stored) {
        if (!takes(stored.note.hospital, stored.import)) {
            return;
        }
        const auto number = number_of(stored.note);
        if (opt_outs.covers(stored)) {
            scanned.patients[number].is_opted_out = true;
            return;
        }
        scanned.patients[number].records.notes.push_back(stored.key);
        scanned.foreign_notes += stored.annotation.is_foreign() ? 1 : 0;
        if (screener != nullptr) {
            stored.annotation = reviewed(stored);
            const auto bytes = stored.note.text.size();
            pipeline.push({number, std::move(stored)}, bytes);
        }
    });
    pipeline.finish();

    progress.report("Reading coded facts");
    const auto add_chart = [&](StoredChart& chart) {
        std::erase_if(chart.facts, [&](const CodedFact& fact) { return !takes(chart.hospital, fact.import); });
        if (chart.facts.empty()) {
            return;
        }
        const auto number = number_of({.hospital = chart.hospital, .person = chart.person});
        if (chart.is_opted_out) {
            scanned.patients[number].is_opted_out = true;
            return;
        }
        scanned.patients[number].records.charts.push_back(chart.subject);
        if (screener != nullptr) {
            screener->add(number, chart.facts, links_);
        }
    };
    // One batch is screened while the next is read.
    std::future<void> screening = std::async(std::launch::deferred, [] {});
    for_each_batch_of_charts(project_.workspace(), links_.size(), [&](std::vector<StoredChart> charts) {
        progress.check();
        screening.get();
        screening = std::async(std::launch::async,
                               [&, charts = std::move(charts)]() mutable { std::ranges::for_each(charts, add_chart); });
    });
    screening.get();
    return scanned;
}

void RecordScan::read_each(std::span<const ScannedPatient> patients, std::span<Screener> levels,
                           const Progress& progress, const std::function<void(std::size_t)>& judge) {
    using History = std::pair<std::size_t, std::vector<StoredNote>>;
    using Found = std::vector<std::vector<trials::PatientRecord>>; // By note and level
    const auto read = [&](const History& history) {
        Found found;
        for (const StoredNote& stored : history.second) {
            found.push_back(Screener::read(levels, stored.key, stored.note, stored.annotation));
        }
        return found;
    };
    Pipeline<History, Found> pipeline(read, [&](History& history, Found& found) {
        const auto charts = charts_of(patients[history.first].records);
        for (auto [level, screener] : std::views::enumerate(levels)) {
            screener.forget(0);
            for (auto& by_level : found) {
                screener.add(0, std::move(by_level[level]));
            }
            for (const StoredChart& chart : charts) {
                screener.add(0, chart.facts, links_);
            }
        }
        judge(history.first);
    });
    const auto push_history = [&](std::size_t number) {
        History history{number, {}};
        std::size_t bytes = 0;
        for (const NoteKey key : patients[number].records.notes) {
            StoredNote& stored =
                history.second.emplace_back(load_note(project_.workspace(), key, project_.vocabulary().size()));
            stored.annotation = reviewed(stored);
            bytes += stored.note.text.size();
        }
        pipeline.push(std::move(history), bytes);
    };
    constexpr int patients_per_lock = 32;
    for (const auto numbers : std::views::iota(0UZ, patients.size()) | std::views::chunk(patients_per_lock)) {
        progress.report("Screening", static_cast<double>(numbers.front()) / static_cast<double>(patients.size()));
        const auto lock = project_.workspace().keep_read_lock();
        std::ranges::for_each(numbers, push_history);
    }
    pipeline.finish();
    project_.check_vocabulary();
}

std::vector<StoredChart> RecordScan::charts_of(const PatientRecords& records) const {
    std::vector<StoredChart> charts;
    for (const SubjectKey subject : records.charts) {
        StoredChart& chart = charts.emplace_back(load_chart(project_.workspace(), subject, links_.size()));
        std::erase_if(chart.facts,
                      [&](const CodedFact& fact) { return fact.import > scope_.last_import.value_or(fact.import); });
    }
    return charts;
}

void RecordScan::read_one(Screener& screener, std::size_t number, const PatientRecords& records) {
    for (const NoteKey key : records.notes) {
        StoredNote stored = project_.load(key);
        screener.add(number, screener.read(key, stored.note, reviewed(stored)));
    }
    for (const SubjectKey subject : records.charts) {
        screener.add(number, load_chart(project_.workspace(), subject, links_.size()).facts, links_);
    }
}

} // namespace fcm
