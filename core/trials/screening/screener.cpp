#include "core/trials/screening/screener.h"

#include "core/trials/screening/chart_observer.h"
#include "core/trials/screening/judge.h"

namespace fcm {

using namespace trials;

struct Screener::State {
    State(const Trial& trial, const Vocabulary& vocabulary, ScreenOptions chosen)
        : vocabulary(vocabulary), options(std::move(chosen)), today(day_of(options.as_of)),
          plan(trial, vocabulary, options.dates_events), terms(plan.probes, vocabulary), measures(plan.probes),
          words(plan.probes), charts(plan.probes, terms, words, options) {}

    PatientRecord& record_of(std::size_t patient) {
        patients.resize(std::max(patients.size(), patient + 1));
        return patients[patient];
    }

    [[nodiscard]] bool is_to_come(std::int32_t day) const { return today != undated && day > today; }

    /// What no masking level changes.
    void read_person(NoteView& view) const {
        std::optional<ProbeIndex> consent;
        for (ProbeIndex index = 0; index < plan.probes.size(); ++index) {
            const Probe& probe = plan.probes[index];
            if (probe.kind == RuleKind::consent) {
                consent = index;
            } else if (probe.kind == RuleKind::visit && probe.words == visit_names.front()) {
                view.observe({.probe = index, .is_dated = true}, "There is a note of this day.");
            }
        }
        observe_person(view, consent, options.keeps_evidence);
    }

    const Vocabulary& vocabulary;
    ScreenOptions options;
    std::int32_t today;
    Plan plan;
    TermObserver terms;
    MeasureObserver measures;
    WordObserver words;
    ChartObserver charts;
    std::deque<PatientRecord> patients;
};

Screener::Screener(const Trial& trial, const Vocabulary& vocabulary, ScreenOptions options)
    : state_(std::make_unique<State>(trial, vocabulary, std::move(options))) {
    if (!state_->options.as_of.empty() && state_->today == undated) {
        throw SettingError("The date to screen as of must be written YYYY-MM-DD.");
    }
}
Screener::Screener(Screener&&) noexcept = default;
Screener::~Screener() = default;

PatientRecord Screener::read(std::int64_t note_key, const Note& note, const Annotation& annotation) const {
    return std::move(read({this, 1}, note_key, note, annotation).front());
}

std::vector<PatientRecord> Screener::read(std::span<const Screener> levels, std::int64_t note_key, const Note& note,
                                          const Annotation& annotation) {
    const State& first = *levels.front().state_;
    const std::int32_t day = day_of(note.date);
    if (annotation.is_foreign() || first.is_to_come(day)) {
        return std::vector<PatientRecord>(levels.size());
    }
    std::vector records(levels.size(), PatientRecord{.last_day = day, .notes = 1});
    NoteView written(note, annotation.spans, note_key, day, records.front(), first.vocabulary, first.options);
    std::optional<Gloss> gloss;
    std::optional<NoteView> translated;
    if (Gloss::is_needed(annotation)) {
        translated.emplace(written, gloss.emplace(note.text, annotation.spans, first.vocabulary));
    }
    NoteView& view = translated ? *translated : written;
    const auto measurements = first.measures.find(view);
    const auto words = first.words.find(written);
    std::span<const Observation> of_person;
    for (auto [screener, record] : std::views::zip(levels, records)) {
        const State& state = *screener.state_;
        view.show_to(record, state.options);
        state.terms.read(view);
        MeasureObserver::observe(view, measurements);
        state.words.observe(written, words);
        if (&state == &first) {
            const auto known = record.observations.size();
            state.read_person(view);
            of_person = std::span(record.observations).subspan(known);
        } else {
            record.observations.append_range(of_person);
        }
    }
    return records;
}

void Screener::forget(std::size_t patient) {
    PatientRecord& record = state_->record_of(patient);
    record.observations.clear(); // Its memory serves the next patient.
    record = {.observations = std::move(record.observations)};
}

void Screener::add(std::size_t patient, PatientRecord&& read, std::int64_t import) {
    PatientRecord& record = state_->record_of(patient);
    const bool is_new = import > state_->options.seen_import;
    if (read.notes == 0) {
        return;
    }
    record.extend(read.last_day, is_new);
    ++record.notes;
    for (Observation& observation : read.observations) {
        observation.sequence = record.notes;
        observation.is_new = is_new;
        observation.evidence += observation.evidence < 0 ? 0 : static_cast<std::int32_t>(record.evidence.size());
    }
    // Doubling would leave a third of the memory unused.
    if (const auto needed = record.observations.size() + read.observations.size();
        needed > record.observations.capacity()) {
        record.observations.reserve(needed + (needed / 4));
    }
    record.observations.append_range(read.observations);
    record.evidence.append_range(std::move(read).evidence | std::views::as_rvalue);
}

void Screener::add(std::size_t patient, std::span<const CodedFact> chart, CodeLinks& links) {
    State& state = *state_;
    PatientRecord& record = state.record_of(patient);
    for (const CodedFact& fact : chart) {
        if (fact.status == FactStatus::withdrawn || state.is_to_come(fact.time.day)) {
            continue;
        }
        state.charts.read(fact, links, record);
        // A prescription's end may be only a plan.
        const FactKind kind = links.code(fact.code).kind;
        const bool counts_end = kind != FactKind::medication && !state.is_to_come(fact.end_day);
        const bool is_new = fact.import > state.options.seen_import;
        if (kind != FactKind::birth && kind != FactKind::sex) {
            record.extend(fact.time.day, is_new);
            record.extend(std::max(fact.time.day, counts_end ? fact.end_day : undated), is_new);
        }
    }
    record.coded.shrink_to_fit();
}

PatientResult Screener::result(std::size_t patient) const {
    const PatientRecord& record = state_->patients.at(patient);
    return rank_patient(state_->plan, record, Judge(state_->plan, record, state_->today));
}

bool Screener::was_candidate(std::size_t patient) const {
    const PatientRecord& record = state_->patients.at(patient);
    return record.has_seen_records &&
           is_candidate(rank_patient(state_->plan, record, Judge(state_->plan, record, state_->today, false)).prospect);
}

std::pair<std::vector<Finding>, PatientSummary> Screener::answers(std::size_t patient, std::int32_t day) const {
    const Judge judge(state_->plan, state_->patients.at(patient), day == undated ? state_->today : day);
    std::vector<Finding> found(state_->plan.criteria.size());
    std::ranges::transform(state_->plan.criteria, found.begin(), std::bind_front(&Judge::answer, &judge));
    return {std::move(found), judge.summary()};
}

EventDays Screener::event_days(std::size_t patient, std::size_t criterion) const {
    constexpr double widest_date = 366;
    const Judge judge(state_->plan, state_->patients.at(patient), state_->today);
    const Step& step = state_->plan.criteria.at(criterion);
    EventDays days{.can_tell = judge.can_tell(step)};
    for (const ClinicalEvent& event : judge.events(step)) {
        if (event.is_sure && event.last - event.first <= widest_date) { // Of a month or a year, the middle
            days.sure.push_back(static_cast<std::int32_t>(std::midpoint(event.first, event.last)));
            if (event.first < event.last) {
                days.rough.emplace_back(event.first, event.last);
            }
        } else if (std::isfinite(event.first)) {
            days.doubtful.push_back(static_cast<std::int32_t>(event.first));
        }
    }
    std::ranges::sort(days.sure);
    std::ranges::sort(days.doubtful);
    return days;
}

} // namespace fcm
