#include "core/base/text.h"
#include "core/trials/screening/observers.h"

namespace fcm::trials {
namespace {

/// "K" and "T" are labs only as capitals that stand alone.
bool is_stray_letter(std::span<const Token> tokens, std::size_t first, std::size_t end) {
    return end == first + 1 && tokens[first].size() == 1 &&
           (tokens[first].shape == Shape::lower ||
            (first > 0 && tokens[first].gap == Gap::none && tokens[first - 1].symbol == '-'));
}

/// The patient's own value after a name that ends at `name_end`: not an aim, a warning or a relative's.
std::optional<Quantity> read_value(NoteView& note, std::size_t name_begin, std::size_t name_end, Numerals numerals) {
    Cursor cursor{note.text(), name_end};
    const auto skip_date = [&] {
        Cursor ahead = cursor;
        ahead.take("on|from|in");
        ahead.skip_space();
        const Span* span = note.span_at(ahead.at, ahead.at + 1);
        if (span != nullptr && span->kind == SpanKind::identifier && span->in(note.text()).size() > 4 &&
            span->type == std::to_underlying(IdentifierType::date)) {
            cursor.at = span->end;
        }
    };
    skip_date();
    cursor.take("up to|up at");
    skip_to_value(cursor);
    if (cursor.take(
            "improved|increased|decreased|rose|fell|dropped|declined|risen|fallen|down|up|has improved|has risen"
            "|has fallen|has increased|has decreased|has dropped")) {
        if (cursor.take("from")) {
            cursor.take_number();
            take_unit(cursor);
        }
        cursor.take("to|at");
    }
    const std::size_t value_begin = cursor.at;
    const auto value = take_quantity(cursor, numerals);
    const Span* span = note.span_at(name_begin, name_end);
    if (!value || note.text().substr(name_end, value_begin - name_end).contains("\n\n") ||
        (span != nullptr && (span->context & context_family) != 0) || cursor.sees("is the goal|as the goal") ||
        note.follows(name_begin,
                     "goal|target|if|keep|maintain|aim|aiming|hold|call|unless|mother|father|sister|brother", 5)) {
        return std::nullopt;
    }
    return value;
}

MeasureObserver::Measurement measurement(NoteView& note, ProbeIndex probe, std::span<const Token> name,
                                         const Bounds& value) {
    const std::size_t begin = name.front().begin;
    Observation observation{.probe = probe, .value = value};
    // A range is a diagnosis rather than a reading: "BMI 30+".
    observation.is_history =
        value.low != value.high || note.follows(begin, "previous|prior|earlier|baseline|initial", 2);
    stated_time(note, begin, name.back().end).apply_to(observation);
    return {observation, begin, name.back().end};
}

} // namespace

MeasureObserver::MeasureObserver(std::span<const Probe> probes) : probes_(probes) {
    for (ProbeIndex i = 0; i < probes.size(); ++i) {
        if (probes[i].measure != nullptr) {
            listed_.emplace(probes[i].measure, i);
            if (probes[i].measure->name == systolic_pressure || probes[i].measure->name == diastolic_pressure) {
                listed_.emplace(find_measure(blood_pressure), i);
            }
        } else if (probes[i].kind == RuleKind::measure) {
            unlisted_[probes[i].words].push_back(i);
            has_unlisted_ = true;
        }
    }
}

void MeasureObserver::find_unlisted(NoteView& note, std::size_t first, std::vector<Measurement>& found) const {
    const auto [probes, end] = unlisted_.longest(note.tokens(), first);
    if (probes == nullptr) {
        return;
    }
    const auto name = note.tokens().subspan(first, end - first);
    const auto value = read_value(note, name.front().begin, name.back().end, Numerals::decimal);
    for (const ProbeIndex probe : *probes) {
        if (value && (value->unit == probes_[probe].unit || value->unit.empty() || probes_[probe].unit.empty())) {
            found.push_back(measurement(note, probe, name, value->bounds));
        }
    }
}

void MeasureObserver::find_listed(NoteView& note, const Measure& named, std::span<const Token> name,
                                  std::vector<Measurement>& found) const {
    const auto value = read_value(note, name.front().begin, name.back().end, named.numerals);
    const auto* unit = value ? named.unit_of(*value) : nullptr;
    const bool is_pair = named.name == blood_pressure;
    if (unit == nullptr || (is_pair && !value->second)) {
        return;
    }
    const auto [begin, end] = listed_.equal_range(&named);
    for (const auto& [measure, probe] : std::ranges::subrange(begin, end)) {
        const bool is_second = is_pair && probes_[probe].measure->name == diastolic_pressure;
        found.push_back(measurement(
            note, probe, name, is_second ? Bounds{*value->second, *value->second} : converted(value->bounds, *unit)));
    }
}

std::vector<MeasureObserver::Measurement> MeasureObserver::find(NoteView& note) const {
    std::vector<Measurement> found;
    if (listed_.empty() && !has_unlisted_) {
        return found;
    }
    const auto tokens = note.tokens();
    const auto& wordings = measure_wordings();
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (has_unlisted_) {
            find_unlisted(note, at, found);
        }
        const auto [named, end] = wordings.longest(tokens, at);
        if (named == nullptr) {
            continue;
        }
        const std::size_t first = std::exchange(at, end - 1);
        if (listed_.contains(*named) && !is_stray_letter(tokens, first, end)) {
            find_listed(note, **named, tokens.subspan(first, end - first), found);
        }
    }
    return found;
}

void MeasureObserver::observe(NoteView& note, std::span<const Measurement> found) {
    for (auto [observation, begin, end] : found) {
        if (note.hides(begin, end)) {
            observation.signal = Signal::doubtful;
        }
        note.observe(observation, begin);
    }
}

} // namespace fcm::trials
