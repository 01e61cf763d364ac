#include "core/records/chart/hl7_facts.h"

namespace fcm {

namespace {

/// Empty unless it is one number, perhaps with a comparison.
std::string number_in(const Hl7Segment& result) {
    const auto type = result.value(2);
    if (type == "SN") {
        return result.value(5, 3).empty() ? result.value(5, 1) + result.value(5, 2) : "";
    }
    return type == "NM" || type == "ST" ? result.value(5) : "";
}

} // namespace

void add_hl7_results(const Hl7Report& report, const Hl7Amendments& amendments, const Note& note, CodedCharts& charts) {
    if (note.subject.ids.empty() || report.is_document()) {
        return;
    }
    const auto collected = first_value(report.segments, {{"OBR", 7}});
    for (const Hl7Segment& result : report.segments) {
        const auto written = result.value(14).empty() ? collected : result.value(14);
        const bool is_withdrawn = is_retracted(result) || report.is_cancelled();
        CodedFact fact{.time = written.empty() ? FactTime{day_of(note.date)} : standard_time(written),
                       .status = is_withdrawn ? FactStatus::withdrawn : FactStatus::recorded,
                       .is_restricted = note.is_restricted,
                       // A final value takes the place of a preliminary one.
                       .is_correction = result.value(11) == "C" || (result.value(11) == "F" && written.size() > 8)};
        const bool is_overtaken = amendments.is_overtaken(report) || amendments.is_overtaken(report, result);
        if (result.name() != "OBX" || (!is_withdrawn && (is_overtaken || !fact.read_value(number_in(result))))) {
            continue;
        }
        FactCode code{.kind = FactKind::observation, .text = result.value(3, 2), .unit = result.value(6)};
        code.text = code.text.empty() ? result.value(3) : code.text;
        code.add_code(result.value(3, 3), result.value(3, 1));
        code.add_code(result.value(3, 6), result.value(3, 4));
        CodedChart& chart = charts.chart_of(note.subject, note.hospital);
        if (chart.facts.empty()) {
            charts.add_birth_and_sex(chart, {day_of(note.subject.birth_date)}, note.sex);
        }
        charts.add(chart, std::move(code), fact);
    }
}

void add_hl7_death(Hl7Segments details, const Subject& patient, std::string_view hospital, CodedCharts& charts) {
    const FactTime died = standard_time(first_value(details, {{"PID", 29}}));
    if (!patient.ids.empty() && (died.day != undated || first_value(details, {{"PID", 30}}) == "Y")) {
        charts.add(charts.chart_of(patient, hospital), {FactKind::death}, {.time = died});
    }
}

} // namespace fcm
