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

void MeasureObserver::read(NoteView& note) const {
    if (listed_.empty() && !has_unlisted_) {
        return;
    }
    const auto tokens = note.tokens();
    const auto observe = [&](ProbeIndex probe, std::size_t first, std::size_t end, const Bounds& value) {
        const bool is_hidden = note.hides(tokens[first].begin, tokens[end - 1].end);
        Observation observation{
            .probe = probe, .signal = is_hidden ? Signal::doubtful : Signal::affirmed, .value = value};
        // A range is a diagnosis rather than a reading: "BMI 30+".
        observation.is_history =
            value.low != value.high || note.follows(tokens[first].begin, "previous|prior|earlier|baseline|initial", 2);
        date_event(note, tokens[first].begin, tokens[end - 1].end, observation);
        note.observe(observation, tokens[first].begin);
    };
    const auto& wordings = measure_wordings();
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (const auto own = has_unlisted_ ? unlisted_.longest(tokens, at) : decltype(unlisted_)::Hit();
            own.value != nullptr) {
            const auto value = read_value(note, tokens[at].begin, tokens[own.end - 1].end, Numerals::decimal);
            for (const ProbeIndex probe : *own.value) {
                if (value &&
                    (value->unit == probes_[probe].unit || value->unit.empty() || probes_[probe].unit.empty())) {
                    observe(probe, at, own.end, value->bounds);
                }
            }
        }
        const auto hit = wordings.longest(tokens, at);
        if (hit.value == nullptr) {
            continue;
        }
        const std::size_t first = std::exchange(at, hit.end - 1);
        const auto [begin, end] = listed_.equal_range(*hit.value);
        if (begin == end || is_stray_letter(tokens, first, hit.end)) {
            continue;
        }
        const Measure& named = **hit.value;
        const auto value = read_value(note, tokens[first].begin, tokens[at].end, named.numerals);
        const auto* unit = value ? named.unit_of(*value) : nullptr;
        const bool is_pair = named.name == blood_pressure;
        if (unit == nullptr || (is_pair && !value->second)) {
            continue;
        }
        for (const auto& [measure, probe] : std::ranges::subrange(begin, end)) {
            const bool is_second = is_pair && probes_[probe].measure->name == diastolic_pressure;
            observe(probe, first, hit.end,
                    is_second ? Bounds{*value->second, *value->second} : converted(value->bounds, *unit));
        }
    }
}

} // namespace fcm::trials
