#include "core/base/text.h"
#include "core/trials/criteria/lexicon.h"
#include "core/trials/criteria/line.h"
#include "core/trials/measures.h"

namespace fcm::trials {
namespace {

Rule measure_rule(std::string_view name, const Bounds& bounds, std::string_view unit) {
    return {.kind = RuleKind::measure, .subject = std::string(name), .bounds = bounds, .unit = std::string(unit)};
}

/// "Above 140/90" holds if either is above, and "below 140/90" if both are below; but "below 90/60" if either is.
Rule pressure_rule(const Quantity& quantity) {
    constexpr double low_systolic = 100;
    const bool is_floor = std::isinf(quantity.bounds.high);
    if (!quantity.second || (!is_floor && !std::isinf(quantity.bounds.low))) {
        return {};
    }
    Bounds diastolic = quantity.bounds;
    (is_floor ? diastolic.low : diastolic.high) = *quantity.second;
    const bool is_low = std::min(is_floor ? quantity.bounds.low : unbounded, quantity.bounds.high) <= low_systolic;
    if (!find_measure(diastolic_pressure)->plausible.holds(*quantity.second)) {
        return {};
    }
    return joined(is_floor != is_low ? RuleKind::any : RuleKind::all,
                  {measure_rule(systolic_pressure, quantity.bounds, "mmHg"),
                   measure_rule(diastolic_pressure, diastolic, "mmHg")});
}

/// Empty if the quantity is no limit of that measure. "= 7%" is none: it is what remains of a lost ≥ or ≤.
Rule limit_of(const Measure& measure, const Quantity& quantity) {
    const auto* unit = measure.unit_of(quantity);
    if (unit == nullptr || (quantity.is_exact() && measure.numerals != Numerals::grades)) {
        return {};
    }
    if (measure.name == blood_pressure) {
        return pressure_rule(quantity);
    }
    return quantity.second ? Rule() : measure_rule(measure.name, quantity.bounds, unit->name);
}

/// The same limit in other units: "100 lbs (45 kg)".
void skip_restatement(Cursor& cursor) {
    if (Cursor inside = cursor; inside.take("(|[") && take_quantity(inside) && inside.take(")|]")) {
        cursor = inside;
    } else if (Cursor name = cursor; name.take("(|[") && name.take("uln|inclusive") && name.take(")|]")) {
        cursor = name;
    }
}

const Measure* take_measure(const Line& line, Cursor& cursor) {
    const auto token = line.token_at(cursor.at);
    const auto hit = token < line.size() ? measure_wordings().longest(line.reading.tokens, token)
                                         : PhraseTable<const Measure*>::Hit();
    if (hit.value == nullptr || *hit.value == nullptr) {
        return nullptr;
    }
    cursor.at = line[hit.end - 1].end;
    return *hit.value;
}

Found find_listed_measures(const Line& line, std::size_t at) {
    constexpr std::size_t most_listed = 6;
    Cursor cursor = line.cursor_at(at);
    std::vector<const Measure*> listed;
    RuleKind joiner = RuleKind::any;
    while (const Measure* measure = listed.size() < most_listed ? take_measure(line, cursor) : nullptr) {
        listed.push_back(measure);
        skip_to_value(cursor);
        if (const auto quantity = take_quantity(cursor, measure->numerals)) {
            std::vector<Rule> limits;
            for (const Measure* each : listed) {
                if (limits.emplace_back(limit_of(*each, *quantity)).is_empty()) {
                    return {};
                }
            }
            skip_restatement(cursor);
            // "AST/ALT below 3 x ULN" means both, whatever joins them.
            joiner = std::isinf(quantity->bounds.low) && quantity->unit == "x ULN" ? RuleKind::all : joiner;
            return {line.token_at(cursor.at), Role::test, joined(joiner, std::move(limits))};
        }
        joiner = cursor.sees("and|, and") && !cursor.sees("and/or|, and/or") ? RuleKind::all : joiner;
        cursor.take(",|/|or|and|and/or|, or|, and|, and/or");
        cursor.take("serum");
    }
    return {};
}

Found find_measure_after_value(const Line& line, std::size_t at) {
    Cursor cursor = line.cursor_at(at);
    const bool is_graded = cursor.take("class|grade");
    const auto quantity = take_quantity(cursor, is_graded ? Numerals::grades : Numerals::decimal);
    if (!quantity) {
        return {};
    }
    cursor.take("on|in|of|on the|in the|by|according to|according to the");
    const Measure* measure = take_measure(line, cursor);
    Cursor after = cursor;
    skip_to_value(after);
    Rule rule = measure != nullptr && !take_quantity(after) ? limit_of(*measure, *quantity) : Rule();
    return rule.is_empty() ? Found() : Found{line.token_at(cursor.at), Role::test, std::move(rule)};
}

/// A lab or a scale that our table lacks is looked for under its own name: "mRSS > 10".
Found find_unlisted_measure(const Line& line, std::size_t at) {
    const Span* term = line.term_at(at);
    const Group group = term != nullptr ? line.vocabulary.group(term->concept_index) : Group::other;
    const bool is_acronym = line[at].shape >= Shape::upper && line[at].is_word() && line[at].size() > 1 &&
                            !line.reading.has(at, word_english);
    if ((term == nullptr && !is_acronym) || (group != Group::lab && group != Group::other)) {
        return {};
    }
    std::size_t end = term != nullptr ? line.token_at(term->end) : at + 1;
    while (end < line.size() && line[end].gap == Gap::none &&
           (!line[end].is_symbol() ||
            (line[end].symbol == '-' && end + 1 < line.size() && line[end + 1].gap == Gap::none))) {
        ++end;
    }
    Cursor cursor = line.cursor_at(end);
    skip_to_value(cursor);
    const auto quantity = take_quantity(cursor);
    const auto name = line.words(at, end);
    if (!quantity || quantity->is_exact() || quantity->second || days_in(quantity->unit) > 0 ||
        quantity->unit == "times" || cursor.sees("/") || find_measure(name) != nullptr ||
        name.find_first_of("\"”") != std::string_view::npos) {
        return {};
    }
    skip_restatement(cursor);
    return {line.token_at(cursor.at), Role::test, measure_rule(name, quantity->bounds, quantity->unit)};
}

bool is_demographic(const Piece& piece) {
    return piece.role == Role::female || piece.role == Role::male || piece.is(RuleKind::age);
}

/// The last piece that is no filler, separator or bracket. Null if there is none.
const Piece* last_of_note(Pieces before) {
    const auto found = std::ranges::find_if(before | std::views::reverse, [](const Piece& piece) {
        return piece.role > Role::subject && !piece.is_separator() && piece.role != Role::brackets &&
               piece.role != Role::with && piece.role != Role::definition && piece.role != Role::condition;
    });
    return found.base() == before.begin() ? nullptr : &*found;
}

bool is_age(const Quantity& quantity, Cursor after, Pieces before) {
    constexpr double oldest = 150;
    const Piece* last = last_of_note(before);
    const bool has_time_unit = days_in(quantity.unit) > 0;
    if (quantity.second || (!has_time_unit && !quantity.unit.empty()) || quantity.is_exact() ||
        (quantity.unit.empty() && quantity.bounds.low > oldest)) {
        return false;
    }
    // "Under 50 at the time of onset" is not the age today.
    const auto clause = lower_case(after.rest().substr(0, after.rest().find_first_of(",.;(")));
    if (after.sees("at|when") &&
        (clause.contains("onset") || clause.contains("diagnos") || clause.contains("first symptom"))) {
        return false;
    }
    if (quantity.says_age || (last != nullptr && last->role == Role::age)) {
        return true;
    }
    const bool is_of_patient = last == nullptr || last->role == Role::stop || is_demographic(*last) ||
                               (!before.empty() && before.back().role == Role::subject);
    const bool ends_here = after.is_at_end() || after.sees(".|,|;|(|)|and|or|with|who|at|on|inclusive|male|female");
    return is_of_patient && ends_here && (quantity.unit == "years" || (last != nullptr && is_demographic(*last)));
}

} // namespace

Found find_measure_test(const Line& line, std::size_t at) {
    for (const auto find : {find_listed_measures, find_measure_after_value, find_unlisted_measure}) {
        if (Found found = find(line, at)) {
            return found;
        }
    }
    return {};
}

Found find_lone_quantity(const Line& line, std::size_t at, Pieces before) {
    Cursor cursor = line.cursor_at(at);
    const auto quantity = take_quantity(cursor);
    if (!quantity) {
        return {};
    }
    if (is_age(*quantity, cursor, before)) {
        skip_restatement(cursor);
        return {line.token_at(cursor.at),
                Role::test,
                {.kind = RuleKind::age,
                 .bounds = quantity->bounds,
                 .unit = quantity->unit.empty() ? "years" : std::string(quantity->unit)}};
    }
    // The second limit of "pulse below 50 or above 100", or of "hemoglobin < 12 in women and < 13 in men".
    auto earlier = before | std::views::reverse | std::views::drop_while([](const Piece& piece) {
                       return piece.role <= Role::subject || piece.is_separator() || piece.role == Role::female ||
                              piece.role == Role::male;
                   });
    const Measure* measure = !earlier.empty() && earlier.front().is(RuleKind::measure)
                                 ? find_measure(earlier.front().rule.subject)
                                 : nullptr;
    if (Rule limit = measure != nullptr ? limit_of(*measure, *quantity) : Rule(); !limit.is_empty()) {
        return {line.token_at(cursor.at), Role::test, std::move(limit)};
    }
    return {line.token_at(cursor.at), Role::word};
}

Found find_window(const Line& line, std::size_t at, Pieces before) {
    Cursor cursor = line.cursor_at(at);
    const bool is_within = cursor.take("within|with in");
    const bool is_during = !is_within && cursor.take("in|during|over|for");
    const bool is_less = cursor.take("<|≤|<=|less than|fewer than|up to");
    cursor.take("the|a period of");
    const bool is_recent = cursor.take("last|past|previous|preceding|prior|recent");
    const auto period = take_period(cursor);
    if (!period || cursor.sees("old|of age|after|following|post")) {
        return {};
    }
    const bool looks_back = cursor.take("ago") || cursor.sees("prior|before|preceding|previously");
    // "Within 12 hours of onset" does not count from today.
    Cursor anchor = cursor;
    if (anchor.take("of|from|since") && (anchor.take("the"), !anchor.is_at_end()) &&
        !anchor.sees("study|trial|screening|baseline|enrollment|enrolment|randomization|randomisation|inclusion|entry"
                     "|registration|first|start|starting|day|visit|signing|consent|informed|initiation|dosing")) {
        return {};
    }
    if (!is_within && !((is_during || is_less) && looks_back) && !(is_recent && (is_during || !before.empty()))) {
        return {};
    }
    // What the window is counted from says nothing of the patient.
    std::size_t end = line.token_at(cursor.at);
    if (cursor.sees("prior|before|preceding|of|from")) {
        while (end < line.size() && !line.cursor_at(end).sees(".|,|;|:|(|)|or|and|with|who|that|unless|except|but")) {
            ++end;
        }
    }
    return {end, Role::window, {.window = period}};
}

} // namespace fcm::trials
