#include "core/trials/chart/coded_measures.h"

#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"

namespace fcm::trials {

namespace {

std::string without_brackets(std::string_view text, std::string_view opening, std::string_view closing) {
    std::string kept;
    int depth = 0;
    for (const char c : text) {
        depth += opening.contains(c) ? 1 : 0;
        kept += depth > 0 ? "" : std::string(1, c);
        depth -= depth > 0 && closing.contains(c) ? 1 : 0;
    }
    return kept;
}

} // namespace

const Measure* measure_by_code(const FactCode& code) {
    static const auto by_loinc = [] {
        std::map<std::string, const Measure*, std::less<>> read;
        for_each_line(read_file(":/trials/loinc.tsv"), TableHeader::present, [&](const TableLine& line) {
            for (const auto& loinc : split_list(line[1], ' ')) {
                read["LOINC:" + loinc] = read[":" + loinc] = find_measure(line[0]);
            }
        });
        return read;
    }();
    for (const auto each : split(code.codes, ' ')) {
        if (const auto found = by_loinc.find(each); found != by_loinc.end()) {
            return found->second;
        }
    }
    return nullptr;
}

const Measure* measure_by_text(std::string_view text) {
    const Measure* measure = find_measure(text);
    const auto lower = lower_case(text);
    const auto says = [&](std::string_view words) {
        return std::ranges::any_of(split(words, ' '), [&](std::string_view word) { return lower.contains(word); });
    };
    if (measure == nullptr && !says("urin fluid csf stool fec hair saliva cord percentile presence goal target fetal "
                                    "birth direct conjugated ioni free post")) {
        auto name = without_brackets(lower, "([", ")]");
        for (const std::string_view tail :
             {" in serum", " in blood", " in plasma", " in arterial", " in venous", " of blood", " by ", ", serum",
              ", plasma", ", blood", " total score", " level", " count", " measurement"}) {
            name.resize(std::min(name.size(), name.find(tail)));
        }
        measure = find_measure(name);
    }
    return measure != nullptr && measure->name != blood_pressure ? measure : nullptr;
}

std::optional<std::string_view> unit_named(std::string_view written) {
    static const std::map<std::string, std::string, std::less<>> ucum{{"cel", "°C"},
                                                                      {"degf", "°F"},
                                                                      {"lb_av", "lb"},
                                                                      {"in_i", "inches"},
                                                                      {"in", "inches"},
                                                                      {"10*3/ul", "10^9/L"},
                                                                      {"10*9/l", "10^9/L"},
                                                                      {"giga.l-1", "10^9/L"},
                                                                      {"10*3/mm3", "10^9/L"},
                                                                      {"ml/min/", "mL/min"},
                                                                      {"ml/min/1.73.m2", "mL/min"},
                                                                      {"/ml", "copies/mL"},
                                                                      {"1", ""},
                                                                      {"score", ""},
                                                                      {"ratio", ""},
                                                                      {"ph", ""}};
    // UCUM has remarks in braces, and some units in brackets: "{beats}/min", "mm[Hg]".
    auto plain = without_brackets(written, "{", "}");
    std::erase_if(plain, [](char c) { return c == '[' || c == ']'; });
    const auto spelled = ucum.find(lower_case(trim(plain)));
    Cursor cursor{spelled == ucum.end() ? plain : spelled->second};
    const auto unit = take_unit(cursor);
    return cursor.is_at_end() ? std::optional(unit) : std::nullopt;
}

Bounds bounds_of(const CodedFact& fact) {
    return {fact.comparator == '<' ? -unbounded : *fact.value, fact.comparator == '>' ? unbounded : *fact.value};
}

std::optional<Bounds> value_of(const CodedFact& fact, const Measure& measure, std::string_view unit) {
    const Quantity quantity{bounds_of(fact), unit};
    const auto* own = measure.unit_of(quantity);
    return own == nullptr ? std::nullopt : std::optional(converted(quantity.bounds, *own));
}

} // namespace fcm::trials
