#include "core/trials/measures.h"

#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"

namespace fcm::trials {
namespace {

double number(std::string_view text) { return QByteArrayView(text).toDouble(); }

/// "mmol/L*:18.016", or with an offset "°F*:0.5556:-17.78".
Measure::Unit read_unit(std::string_view cell) {
    auto parts = split(cell, ':');
    const bool may_be_unsaid = parts[0].ends_with('*');
    parts[0].remove_suffix(may_be_unsaid ? 1 : 0);
    return {std::string(parts[0]), parts.size() > 1 ? number(parts[1]) : 1, parts.size() > 2 ? number(parts[2]) : 0,
            may_be_unsaid};
}

bool is_value_next(Cursor cursor) { return take_quantity(cursor).has_value(); }

} // namespace

const std::vector<Measure>& measures() {
    static const auto all = [] {
        std::vector<Measure> read;
        for_each_line(read_file(":/trials/measures.tsv"), TableHeader::present, [&](const TableLine& line) {
            Measure& measure = read.emplace_back(std::string(line[0] == "-" ? "" : line[0]), split_list(line[4], '|'));
            if (!measure.name.empty()) {
                measure.wordings.push_back(measure.name);
            }
            measure.numerals = line[1] == "grade" ? Numerals::grades : Numerals::decimal;
            const bool is_score = line[1] == "grade" || line[1] == "score";
            for (const auto& unit : split_list(is_score ? "*|points" : line[1], '|')) {
                measure.units.push_back(read_unit(unit));
            }
            measure.plausible = {number(line[2]), number(line[3])};
        });
        return read;
    }();
    return all;
}

const PhraseTable<const Measure*>& measure_wordings() {
    static const auto table = [] {
        PhraseTable<const Measure*> wordings;
        for (const Measure& measure : measures()) {
            for (const auto& wording : measure.wordings) {
                wordings[wording] = measure.name.empty() ? nullptr : &measure;
            }
        }
        return wordings;
    }();
    return table;
}

const Measure* find_measure(std::string_view wording) {
    const auto tokens = tokenize(wording);
    if (tokens.empty()) {
        return nullptr;
    }
    const auto hit = measure_wordings().longest(tokens, 0);
    return hit.end == tokens.size() ? *hit.value : nullptr;
}

const Measure::Unit* Measure::unit_of(const Quantity& quantity) const {
    const auto is_plausible = [&](double value) { return std::isinf(value) || plausible.holds(value); };
    const auto fits = [&](const Unit& unit) {
        const Bounds bounds = converted(quantity.bounds, unit);
        return (quantity.unit.empty() ? unit.may_be_unsaid : unit.name == quantity.unit) && is_plausible(bounds.low) &&
               is_plausible(bounds.high);
    };
    const auto found = std::ranges::find_if(units, fits);
    return found == units.end() ? nullptr : &*found;
}

Bounds converted(Bounds bounds, const Measure::Unit& unit) {
    // Rounded, so that 100,000 /uL is exactly 100 x 10^9/L.
    constexpr double places = 1e6;
    for (double* value : {&bounds.low, &bounds.high}) {
        *value = std::round(((*value * unit.factor) + unit.offset) * places) / places;
    }
    return bounds;
}

void skip_to_value(Cursor& cursor) {
    constexpr int most_words = 8;
    for (int word = 0; word < most_words; ++word) {
        if (Cursor inside = cursor; is_value_next(cursor) || (inside.take("(|[") && is_value_next(inside))) {
            // A scale may come first: "pain score (0-10) of 6".
            if (Cursor after = cursor; after.take_brackets() && (after.take("of|:"), is_value_next(after))) {
                cursor = after;
            }
            cursor.take("(|[");
            return;
        }
        if (!cursor.take_brackets() &&
            !cursor.take(":|of|is|was|are|were|be|must|should|at|a|an|the|level|levels|count|counts|value|values|score"
                         "|scores|result|reading|concentration|class|classification|functional|grade|status|scale|total"
                         "|index|measured|measures|measurement|estimated|calculated|today|now|currently|still|remains"
                         "|about|around|approximately|~|only|came back|returned|showed|shows|elevated|high|low|stable"
                         "|normal|at screening|at baseline|on admission|on arrival|this morning|at rest|has been")) {
            return;
        }
    }
}

} // namespace fcm::trials
