#include "core/trials/screening/chart_observer.h"

#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/trials/chart/coded_measures.h"

#include <fmt/format.h>

namespace fcm::trials {

namespace {

/// On one day, a coded fact comes after every note.
constexpr std::uint32_t first_coded_sequence = 1U << 24U;

std::string bare_code(std::string_view code) {
    auto bare = lower_case(code);
    std::erase(bare, '.');
    return bare;
}

/// "I21" is the start of "ICD10:I21.4", and so is "ICD10:I21". A number has no parts, so it must be whole.
bool has_code(const FactCode& code, std::string_view wanted) {
    const auto start = bare_code(wanted);
    return std::ranges::any_of(split(code.codes, ' '), [&](std::string_view each) {
        const auto value = each.substr(each.find(':') + 1);
        const auto own = bare_code(wanted.contains(':') ? each : value);
        const bool has_parts = each.starts_with("ICD") || (!value.empty() && is_letter(value.front()));
        return has_parts ? own.starts_with(start) : own == start;
    });
}

bool is_visit(const FactCode& code, std::string_view name) {
    return code.kind == FactKind::encounter &&
           (name == "visit" || code.has_code(name == "emergency visit" ? emergency_code : inpatient_code));
}

bool is_named(std::string_view label, std::string_view name) {
    const auto words = tokenize(label);
    return !std::ranges::search(words, tokenize(name), {}, &Token::hash, &Token::hash).empty();
}

bool concerns(const Probe& probe, const FactCode& code, const LinkedCode& linked) {
    switch (probe.kind) {
    case RuleKind::measure:
        return probe.measure != nullptr ? probe.measure == linked.measure && linked.unit
                                        : code.kind == FactKind::observation && is_named(linked.label, probe.words) &&
                                              (probe.unit.empty() || code.unit.empty() || linked.unit == probe.unit);
    case RuleKind::visit:
        return is_visit(code, probe.words);
    case RuleKind::code:
        return has_code(code, probe.words);
    case RuleKind::death:
        return code.kind == FactKind::death;
    case RuleKind::age:
        return code.kind == FactKind::birth;
    case RuleKind::sex:
        return code.kind == FactKind::sex;
    default:
        return false;
    }
}

Course course_of(FactStatus status) {
    if (status == FactStatus::active || status == FactStatus::ended) {
        return status == FactStatus::active ? Course::active : Course::ended;
    }
    return Course::recorded;
}

/// Without its date, which is beside it, and without a code that masking would hide.
Evidence evidence_of(const CodedFact& fact, const FactCode& code, const std::string& label) {
    const auto kind = fact_kind_names.at(std::to_underlying(code.kind));
    std::string sentence = fmt::format("Coded {}{}{}", kind, label.empty() ? "" : ": ",
                                       fact_text(label, unit_named(code.unit).value_or(""), fact));
    if (code.kind == FactKind::birth) {
        sentence = "The record gives the date of birth";
    } else if (fact.status != FactStatus::recorded) {
        sentence += fmt::format(" ({})", fact_status_names.at(std::to_underlying(fact.status)));
    }
    return {.date = code.kind == FactKind::birth ? "" : date_of(fact.time.day),
            .sentence = sentence + '.',
            .is_coded = true,
            .is_restricted = fact.is_restricted};
}

} // namespace

ChartObserver::CodeReading ChartObserver::read_code(const FactCode& code, const LinkedCode& linked,
                                                    const Vocabulary& vocabulary) const {
    const Note note{.text = linked.label};
    const ScreenOptions quiet{.masking = options_.masking};
    PatientRecord found;
    NoteView view(note, linked.spans, 0, undated, found, vocabulary, quiet);
    if (needs_link(code.kind) && !note.text.empty()) {
        terms_.read(view);
        words_.observe(view, words_.find(view));
    }
    CodeReading reading{.observations = std::move(found.observations), .is_hidden = view.hides(0, note.text.size())};
    const bool hides_code = reading.is_hidden || (options_.masking && options_.masking->level > 0);
    for (ProbeIndex i = 0; i < probes_.size(); ++i) {
        if (probes_[i].kind == RuleKind::code && hides_code && needs_link(code.kind)) {
            reading.observations.push_back({i, Signal::doubtful});
        } else if (concerns(probes_[i], code, linked)) {
            const bool is_unsure = (probes_[i].kind == RuleKind::measure && reading.is_hidden) ||
                                   (code.kind == FactKind::sex && code.text == "other");
            reading.observations.push_back({i, is_unsure ? Signal::doubtful : Signal::affirmed});
        }
    }
    if (options_.keeps_evidence) {
        reading.label = label_of(linked, reading, vocabulary);
        reading.label = reading.label.empty() && !hides_code && needs_link(code.kind) ? code.codes : reading.label;
    }
    return reading;
}

std::string ChartObserver::label_of(const LinkedCode& linked, const CodeReading& reading,
                                    const Vocabulary& vocabulary) const {
    std::vector<std::string> parts;
    const auto add = [&](std::string part) {
        if (!part.empty() && !std::ranges::contains(parts, folded(part), folded)) {
            parts.push_back(std::move(part));
        }
    };
    for (Span span : linked.spans) {
        if (span.kind == SpanKind::term) {
            const auto words = span.in(linked.label);
            span.end -= std::exchange(span.begin, 0);
            add((span.is_negated() ? "no " : "") +
                mask_text(words, {&span, 1}, vocabulary, options_.masking.value_or(MaskOptions{.level = 0})));
        }
    }
    for (const Observation& observation : reading.is_hidden ? std::span<const Observation>() : reading.observations) {
        if (observation.signal != Signal::affirmed) {
            continue;
        }
        if (const Probe& probe = probes_[observation.probe]; probe.measure == nullptr) {
            add(probe.words);
        } else if (parts.empty()) {
            add(probe.measure->name);
        }
    }
    return join(parts, ", ");
}

bool ChartObserver::fill_in(Observation& observation, const CodedFact& fact, const FactCode& code,
                            const LinkedCode& linked) const {
    const Probe& probe = probes_[observation.probe];
    observation.day = probe.kind == RuleKind::visit && probe.words == "discharge" ? fact.end_day : fact.time.day;
    observation.sequence = first_coded_sequence + fact.time.second;
    observation.end_day = fact.end_day;
    observation.course = course_of(fact.status);
    observation.is_new = fact.import > options_.seen_import;
    // "History of stroke" was recorded on that day, and happened at some time before.
    observation.is_history = observation.is_history && probe.kind == RuleKind::term;
    observation.is_dated = observation.day != undated && !observation.is_history;
    observation.least_ago = static_cast<float>(-fact.time.later_days);
    observation.most_ago = observation.is_dated ? 0 : static_cast<float>(unbounded);
    if (fact.status == FactStatus::denied || fact.status == FactStatus::suspected) {
        const Signal said = fact.status == FactStatus::denied ? Signal::denied : Signal::suspected;
        const bool is_it = observation.signal == Signal::affirmed && probe.kind != RuleKind::measure;
        observation.signal = is_it ? said : observation.signal;
        return is_it || (observation.signal == Signal::doubtful && said == Signal::suspected);
    }
    if (probe.kind == RuleKind::sex) {
        observation.value.low = code.text == "female" ? 1 : 0;
    }
    if (probe.kind != RuleKind::measure || observation.signal == Signal::doubtful) {
        return observation.day != undated || probe.words != "discharge";
    }
    if (!fact.value) {
        return false;
    }
    const auto value =
        probe.measure != nullptr ? value_of(fact, *probe.measure, linked.unit.value_or("")) : bounds_of(fact);
    observation.value = value.value_or(Bounds());
    return value.has_value();
}

void ChartObserver::read(const CodedFact& fact, CodeLinks& links, PatientRecord& record) {
    const FactCode& code = links.code(fact.code);
    const LinkedCode& linked = links[fact.code];
    readings_.resize(links.size());
    auto& reading = readings_[fact.code];
    if (!reading) {
        reading = std::make_unique<CodeReading>(read_code(code, linked, links.vocabulary()));
    }
    record.has_codes |= needs_link(code.kind);
    record.has_visits |= code.kind == FactKind::encounter;
    std::int32_t evidence = -1;
    for (Observation observation : reading->observations) {
        if (!fill_in(observation, fact, code, linked)) {
            continue;
        }
        if (options_.keeps_evidence && evidence < 0) {
            evidence = static_cast<std::int32_t>(record.evidence.size());
            record.evidence.push_back(
                evidence_of(reading->is_hidden ? CodedFact{.time = fact.time} : fact, code, reading->label));
            record.evidence.back().is_restricted = fact.is_restricted;
        }
        observation.evidence = evidence;
        record.coded.push_back(observation);
    }
}

} // namespace fcm::trials
