#include "core/trials/screening/screener.h"

#include "core/trials/screening/judge.h"
#include "core/trials/screening/observers.h"

namespace fcm {

using namespace trials;

struct Screener::State {
    State(const Trial& trial, const Vocabulary& vocabulary, ScreenOptions chosen)
        : vocabulary(vocabulary), options(std::move(chosen)), today(day_of(options.as_of)), plan(trial, vocabulary),
          terms(plan.probes, vocabulary), measures(plan.probes), words(plan.probes) {
        std::ranges::transform(trial.criteria, std::back_inserter(types), &Criterion::type);
    }

    const Vocabulary& vocabulary;
    ScreenOptions options;
    std::int32_t today;
    Plan plan;
    TermObserver terms;
    MeasureObserver measures;
    WordObserver words;
    std::vector<CriterionType> types;
    std::vector<PatientRecord> patients;
};

Screener::Screener(const Trial& trial, const Vocabulary& vocabulary, ScreenOptions options)
    : state_(std::make_unique<State>(trial, vocabulary, std::move(options))) {
    if (!state_->options.as_of.empty() && state_->today == undated) {
        throw SettingError("The date to screen as of must be written YYYY-MM-DD.");
    }
}
Screener::Screener(Screener&&) noexcept = default;
Screener::~Screener() = default;

void Screener::add(std::size_t patient, std::int64_t note_key, const Note& note, const Annotation& annotation) {
    State& state = *state_;
    state.patients.resize(std::max(state.patients.size(), patient + 1));
    PatientRecord& record = state.patients[patient];
    const std::int32_t day = day_of(note.date);
    // The rules for negation and names hold in English only.
    if (annotation.is_foreign || (state.today != undated && day > state.today)) {
        return;
    }
    record.last_day = std::max(record.last_day, day);
    ++record.notes;
    NoteView view(note, annotation.spans, note_key, day, record, state.vocabulary, state.options);
    state.terms.read(view);
    state.measures.read(view);
    state.words.read(view);
    for (const auto [index, probe] : std::views::enumerate(state.plan.probes)) {
        if (probe.kind == RuleKind::age) {
            observe_age(view, index, state.options.keeps_evidence);
        } else if (probe.kind == RuleKind::sex) {
            observe_sex(view, index, state.options.keeps_evidence);
        } else if (probe.kind == RuleKind::consent) {
            observe_consent(view, index);
        }
    }
}

PatientResult Screener::result(std::size_t patient) const {
    const State& state = *state_;
    return judge(state.plan, state.types, state.patients.at(patient), state.today);
}

} // namespace fcm
