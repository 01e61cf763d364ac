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

/// The same limit in other units: "100 lbs (45 kg)". In the same unit it is another limit.
void skip_restatement(Cursor& cursor, std::string_view unit) {
    if (Cursor ahead = cursor; !unit.empty() && ahead.take("or")) {
        const auto other = take_quantity(ahead);
        const bool is_restated = other && other->is_exact() && !other->unit.empty() && other->unit != unit &&
                                 other->unit != "x ULN" && unit != "x ULN" && days_in(other->unit) == 0;
        cursor = is_restated ? ahead : cursor;
    }
    for (Cursor inside = cursor; inside.take("(|["); cursor = inside) {
        if (const auto other = take_quantity(inside)) {
            if (other->unit == unit || other->unit.empty()) {
                return;
            }
        } else if (!inside.take("uln|inclusive|m^2|m2") && take_unit(inside).empty()) {
            return;
        }
        if (!inside.take(")|]")) {
            return;
        }
    }
}

/// "At least 18 years (≥ 18)".
void skip_repeated_number(Cursor& cursor, std::string_view words) {
    Cursor inside = cursor;
    if (!inside.take("(")) {
        return;
    }
    inside.take("<|>|≤|≥|<=|>=");
    const auto number = inside.take_number();
    if (number && inside.take(")") && holds_one_of(words, fmt::format("{} years", *number))) {
        cursor = inside;
    }
}

const Measure* take_measure(const CriterionLine& line, Cursor& cursor) {
    const auto token = line.token_at(cursor.at);
    const auto hit = token < line.size() ? measure_wordings().longest(line.reading.tokens, token)
                                         : PhraseTable<const Measure*>::Hit();
    if (hit.value == nullptr || *hit.value == nullptr) {
        return nullptr;
    }
    cursor.at = line[hit.end - 1].end;
    return *hit.value;
}

/// What may stand between the name of a measure and its limit, such as "at screening".
void skip_to_limit(const CriterionLine& line, Cursor& cursor) {
    cursor.take(listed("before value"));
    if (const std::size_t next = line.token_at(cursor.at); next < line.size()) {
        if (const Found today = find_time_phrase(line, next); today && today.role == Role::filler) {
            cursor = line.cursor_at(today.end);
        }
    }
    skip_to_value(cursor);
}

/// Takes the ")" of a bracket that was opened since `start`. False if that is not next.
bool close_brackets(Cursor& cursor, std::size_t start) {
    const auto passed = cursor.text.substr(start, cursor.at - start);
    return std::ranges::count(passed, '(') <= std::ranges::count(passed, ')') || cursor.take(")");
}

/// One limit for all the measures of a list. `cursor` is right after its quantity.
Found shared_limit(const CriterionLine& line, Cursor cursor, std::span<const Measure* const> named, RuleKind joiner,
                   const Quantity& quantity) {
    std::vector<Rule> limits;
    for (const Measure* each : named) {
        if (limits.emplace_back(limit_of(*each, quantity)).is_empty()) {
            return {};
        }
    }
    skip_restatement(cursor, quantity.unit);
    // "AST/ALT below 3 x ULN" means both, whatever joins them.
    if (std::isinf(quantity.bounds.low) && quantity.unit == "x ULN") {
        joiner = RuleKind::all;
    }
    return {line.token_at(cursor.at), Role::test, joined(joiner, std::move(limits))};
}

/// What leads from the last of the measures `named` to the next. False if they are no list.
bool take_measure_separator(const CriterionLine& line, Cursor& cursor, std::span<const Measure* const> named) {
    const Measure* measure = named.back();
    // "LDL/HDL" is a ratio, but "AST/ALT" is two enzymes.
    if (cursor.sees("/") && measure->units.front().name != "U/L") {
        return false;
    }
    if (!cursor.take(",|/|or|and|and/or|, or|, and|, and/or") && named.size() == 1) {
        // "Performance status ECOG 0-1" names one measure twice.
        if (Cursor again = cursor; take_measure(line, again) != measure) {
            return false;
        }
    }
    cursor.take("serum");
    return true;
}

Found find_listed_measures(const CriterionLine& line, std::size_t at) {
    constexpr std::size_t most_listed = 6;
    Cursor cursor = line.cursor_at(at);
    std::vector<const Measure*> named;
    RuleKind joiner = RuleKind::any;
    while (const Measure* measure = named.size() < most_listed ? take_measure(line, cursor) : nullptr) {
        named.push_back(measure);
        const std::size_t name_end = cursor.at;
        skip_to_limit(line, cursor);
        // "ECOG = 2" may have lost the rest of its sign.
        const bool has_bare_sign = cursor.sees("=") && !cursor.sees("=>|=<|=/|= or");
        if (const auto quantity = take_quantity(cursor, measure->numerals); quantity && !has_bare_sign) {
            if (!close_brackets(cursor, name_end)) {
                return {};
            }
            return shared_limit(line, cursor, named, joiner, *quantity);
        }
        if (cursor.sees("and|, and") && !cursor.sees("and/or|, and/or")) {
            joiner = RuleKind::all;
        }
        if (!take_measure_separator(line, cursor, named)) {
            return {};
        }
    }
    return {};
}

Found find_measure_after_value(const CriterionLine& line, std::size_t at) {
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
    while (measure != nullptr && cursor.take(listed("after class"))) {
    }
    Rule rule = measure != nullptr && !take_quantity(after) ? limit_of(*measure, *quantity) : Rule();
    return rule.is_empty() ? Found() : Found{line.token_at(cursor.at), Role::test, std::move(rule)};
}

/// "Neutropenia (below 1,000/mm3)", "transaminases above 3 x ULN": the name tells what is measured.
Found find_implied_measure(const CriterionLine& line, std::size_t at) {
    static constexpr auto implied = std::to_array<std::pair<std::string_view, std::string_view>>(
        {{"leukopenia|leucopenia|leukocytosis", "WBC"},
         {"neutropenia", "neutrophils"},
         {"lymphopenia|lymphocytopenia", "lymphocytes"},
         {"thrombocytopenia|thrombopenia|thrombocytosis", "platelets"},
         {"anemia|anaemia", "hemoglobin"},
         {"hyperkalemia|hypokalemia", "potassium"},
         {"hypernatremia|hyponatremia", "sodium"},
         {"bradycardia|tachycardia", "heart rate"},
         {"transaminases|serum transaminases|liver transaminases|aminotransferases", "AST|ALT"}});
    Cursor cursor = line.cursor_at(at);
    const auto* name = std::ranges::find_if(implied, [&](const auto& each) { return cursor.take(each.first); });
    const bool is_bracketed = cursor.take("(");
    const auto quantity = name != implied.end() ? take_quantity(cursor) : std::nullopt;
    if (!quantity || quantity->unit.empty() || (is_bracketed && !cursor.take(")"))) {
        return {};
    }
    std::vector<Rule> limits;
    for (const auto measure : split(name->second, '|')) {
        if (limits.emplace_back(limit_of(*find_measure(measure), *quantity)).is_empty()) {
            return {};
        }
    }
    const RuleKind joiner = std::isinf(quantity->bounds.low) ? RuleKind::all : RuleKind::any;
    return {line.token_at(cursor.at), Role::test, joined(joiner, std::move(limits))};
}

/// "A minimum weight of 50 kg".
Found find_measure_after_bound(const CriterionLine& line, std::size_t at) {
    Cursor cursor = line.cursor_at(at);
    const bool is_least = cursor.take("minimum");
    const Measure* measure = is_least || cursor.take("maximum") ? take_measure(line, cursor) : nullptr;
    auto quantity = measure != nullptr && cursor.take("of") ? take_quantity(cursor, measure->numerals) : std::nullopt;
    if (!quantity || !quantity->is_exact()) {
        return {};
    }
    quantity->bounds = is_least ? Bounds{.low = quantity->bounds.low} : Bounds{.high = quantity->bounds.high};
    skip_restatement(cursor, quantity->unit);
    Rule rule = limit_of(*measure, *quantity);
    return rule.is_empty() ? Found() : Found{line.token_at(cursor.at), Role::test, std::move(rule)};
}

/// "Clinical Frailty Scale", "cervical length". 0 if there is none.
std::size_t end_of_measure_name(const CriterionLine& line, std::size_t at) {
    constexpr std::size_t longest_name = 6;
    for (std::size_t end = at; end < std::min(line.size(), at + longest_name); ++end) {
        if (end > at && line.cursor_at(end).sees(listed("measure noun"))) {
            return end + 1;
        }
        const Meaning* meaning = listed_words(line.reading.tokens, end).value;
        const bool is_in_title = line[end].is_capitalised() && end + 1 < line.size() &&
                                 line[end + 1].shape == Shape::title && line[end].size() > 4;
        const bool is_grammar =
            meaning != nullptr && meaning->role != Role::word && !(is_in_title && meaning->role == Role::filler);
        const auto known = measure_wordings().longest(line.reading.tokens, end);
        const bool is_hyphen = end > at && line[end].symbol == '-' && line[end].gap == Gap::none;
        if ((!line[end].is_word() && !is_hyphen) || is_grammar ||
            (end == at && known.value != nullptr && *known.value != nullptr)) {
            break;
        }
    }
    return 0;
}

/// A lab or a scale that our table lacks is looked for under its own name: "mRSS > 10".
Found find_unlisted_measure(const CriterionLine& line, std::size_t at) {
    const Span* term = line.term_at(at);
    const Group group = term != nullptr ? line.vocabulary.group(term->concept_index) : Group::other;
    const bool is_acronym = line[at].shape >= Shape::upper && line[at].is_word() && line[at].size() > 2 &&
                            listed_words(line.reading.tokens, at).value == nullptr;
    if (const auto known = measure_wordings().longest(line.reading.tokens, at);
        known.value != nullptr && *known.value != nullptr && line.cursor_at(known.end).sees("count|level|levels")) {
        return {};
    }
    std::size_t end = end_of_measure_name(line, at);
    if (end == 0) {
        if (group != Group::lab && !(is_acronym && group == Group::other)) {
            return {};
        }
        end = term != nullptr ? line.token_at(term->end) : at + 1;
    }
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
        quantity->unit == "times" || cursor.sees("/|:") || find_measure(name) != nullptr ||
        name.find_first_of("\"”") != std::string_view::npos) {
        return {};
    }
    skip_restatement(cursor, quantity->unit);
    return {line.token_at(cursor.at), Role::test, measure_rule(name, quantity->bounds, quantity->unit)};
}

bool is_demographic(const Piece& piece) { return piece.is_sex() || piece.is(RuleKind::age); }

/// The last piece that is no filler, separator or bracket. Null if there is none.
const Piece* last_of_note(Pieces before) {
    const auto found = std::ranges::find_if(before | std::views::reverse, [](const Piece& piece) {
        return piece.role > Role::link && !piece.is_separator() &&
               !piece.is_any_of({Role::brackets, Role::with, Role::definition, Role::duty, Role::trait});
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
    const bool ends_here = after.is_at_end() || after.sees(".|,|;|(|)|and|or|with|who|at|on the|inclusive|male|female");
    const bool is_in_years = quantity.unit == "years" && (last != nullptr || quantity.bounds.high >= 12);
    return is_of_patient && ends_here && (is_in_years || (last != nullptr && is_demographic(*last)));
}

} // namespace

Found find_measure_test(const CriterionLine& line, std::size_t at) {
    for (const auto find : {find_listed_measures, find_measure_after_value, find_measure_after_bound,
                            find_implied_measure, find_unlisted_measure}) {
        if (Found found = find(line, at)) {
            return found;
        }
    }
    return {};
}

Found find_lone_quantity(const CriterionLine& line, std::size_t at, Pieces before) {
    Cursor cursor = line.cursor_at(at);
    const bool is_from_birth = cursor.take("from birth to|birth to|from birth up to");
    auto quantity = take_quantity(cursor);
    if (!quantity) {
        return {};
    }
    if (is_from_birth) {
        quantity->bounds.low = -unbounded;
    }
    if (is_age(*quantity, cursor, before)) {
        cursor.take("of age");
        skip_repeated_number(cursor, cursor.text.substr(line[at].begin, cursor.at - line[at].begin));
        skip_restatement(cursor, quantity->unit);
        return {line.token_at(cursor.at),
                Role::test,
                {.kind = RuleKind::age,
                 .bounds = quantity->bounds,
                 .unit = quantity->unit.empty() ? "years" : std::string(quantity->unit)}};
    }
    // The second limit of "pulse below 50 or above 100", or of "hemoglobin < 12 in women and < 13 in men".
    auto earlier = before | std::views::reverse | std::views::drop_while([](const Piece& piece) {
                       return piece.role <= Role::link || piece.is_separator() || piece.is_sex() ||
                              (piece.role == Role::brackets && has_role(piece.inner, {Role::female, Role::male}));
                   });
    // "BMI of 27 or more with diabetes, or 35 or more without"
    if (before.size() > 3 && before.front().is(RuleKind::measure) && before[1].role == Role::with &&
        before.back().role == Role::either && !quantity->is_exact() && cursor.sees("with|without") &&
        std::ranges::none_of(before.subspan(1), [](const Piece& piece) { return piece.is(RuleKind::measure); })) {
        const Measure* first = find_measure(before.front().rule.subject);
        if (Rule limit = first != nullptr ? limit_of(*first, *quantity) : Rule(); !limit.is_empty()) {
            return {line.token_at(cursor.at), Role::test, std::move(limit)};
        }
    }
    const Measure* measure = !earlier.empty() && earlier.front().is(RuleKind::measure)
                                 ? find_measure(earlier.front().rule.subject)
                                 : nullptr;
    if (Rule limit = measure != nullptr ? limit_of(*measure, *quantity) : Rule(); !limit.is_empty()) {
        return {line.token_at(cursor.at), Role::test, std::move(limit)};
    }
    if (!earlier.empty() && earlier.front().is(RuleKind::measure) && measure == nullptr && !quantity->is_exact() &&
        !quantity->second && quantity->unit == earlier.front().rule.unit) {
        return {line.token_at(cursor.at), Role::test,
                measure_rule(earlier.front().rule.subject, quantity->bounds, quantity->unit)};
    }
    return {line.token_at(cursor.at), Role::word};
}

} // namespace fcm::trials
