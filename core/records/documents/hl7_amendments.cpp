#include "core/records/documents/hl7_amendments.h"

#include "core/base/text.h"
#include "core/records/note_parts.h"

namespace fcm {
namespace {

constexpr std::string_view whole = "whole";
constexpr std::string_view restriction = "restriction";

bool is_one_of(std::string_view code, std::string_view codes) { return std::ranges::contains(split(codes, ' '), code); }

std::string key_of(const PatientId& id) { return id.authority + '\n' + patient_key(id.value); }

/// The tests of one specimen share its number, and differ in OBR-4.
std::vector<std::string> keys_of(const Hl7Report& report, std::string_view id, std::string_view what) {
    std::vector<std::string> keys;
    const auto rest = fmt::format("\n{}\n{}\n{}", id, report.is_document() ? "" : report.service, what);
    for (const PatientId& patient : id.empty() ? std::span<const PatientId>() : report.patient.ids) {
        keys.push_back(key_of(patient) + rest);
    }
    if (report.patient.ids.empty() && !id.empty()) {
        keys.push_back(report.header->value(4) + rest);
    }
    return keys;
}

auto moment_of(const Hl7Report& report) {
    return std::tuple(report.issued(), std::string(report.place.first), report.place.second);
}

std::string name_of(const Hl7Segment& result, std::string_view fate) {
    return fmt::format("{}\n{}\n{}", fate, hl7_piece(result.field(3), result.marks.component, 1), result.field(4));
}

} // namespace

bool is_retracted(const Hl7Segment& result) { return is_one_of(result.value(11), "W D X"); }

std::string Hl7Report::issued() const {
    constexpr std::size_t to_the_second = 14;
    auto time = header->value(7);
    time.resize(std::min(time.size(), time.find_first_of(".+-")));
    time.resize(to_the_second, '0');
    return time;
}

bool Hl7Report::is_cancelled() const {
    if (is_document()) {
        return header->value(9, 2) == "T11" || is_one_of(first_value(segments, {{"TXA", 19}}), "CA OB");
    }
    return first_value(segments, {{"OBR", 25}}) == "X" || is_one_of(first_value(segments, {{"ORC", 1}}), "CA OC CR");
}

std::string Hl7Report::replaces() const {
    const auto parent = is_one_of(header->value(9, 2), "T09 T10") ? first_value(segments, {{"TXA", 13}}) : "";
    return parent == id ? "" : parent;
}

void Hl7Amendments::note(const Hl7Report& report, std::string_view id, std::string_view what, const Moment& moment) {
    for (auto& key : keys_of(report, id, what)) {
        Moment& latest = latest_[std::move(key)];
        latest = std::max(latest, moment);
    }
}

void Hl7Amendments::learn(const Hl7Report& report) {
    const Moment for_good{"~", "", 0};
    const Moment now = moment_of(report);
    const auto& id = report.id;
    const bool has_results = std::ranges::contains(report.segments, "OBX", &Hl7Segment::name);
    note(report, report.replaces(), whole, for_good);
    if (report.is_cancelled()) {
        note(report, id, whole, report.is_document() ? for_good : now);
    } else if (has_results && (is_one_of(report.header->value(9, 2), "T04 T08 T10") ||
                               first_value(report.segments, {{"OBR", 25}}) == "C")) {
        note(report, id, whole, now);
    }
    if (is_restricting_code(first_value(report.segments, {{"TXA", 18}, {"ORC", 28}}))) {
        note(report, id, restriction, for_good);
    }
    std::set<std::string> names;
    for (const Hl7Segment& result : report.segments) {
        if (result.name() == "OBX" && (is_retracted(result) || result.value(11) == "C")) {
            names.insert(name_of(result, "corrected"));
        } else if (result.name() == "OBX" && result.value(11) == "F" && !report.is_document()) {
            names.insert(name_of(result, "final"));
        }
    }
    for (const auto& name : names) {
        note(report, id, name, now);
    }
}

void Hl7Amendments::learn_merge(const Subject& kept, const Subject& retired) {
    for (const PatientId& id : retired.ids) {
        if (id.reach == PatientId::Reach::world) {
            successors_[key_of(id)] = kept.ids;
        }
    }
}

bool Hl7Amendments::has_later(const Hl7Report& report, std::string_view what) const {
    return !latest_.empty() && std::ranges::any_of(keys_of(report, report.id, what), [&](const std::string& key) {
        const auto found = latest_.find(key);
        return found != latest_.end() && found->second > moment_of(report);
    });
}

bool Hl7Amendments::is_overtaken(const Hl7Report& report) const { return has_later(report, whole); }

bool Hl7Amendments::is_overtaken(const Hl7Report& report, const Hl7Segment& result) const {
    return has_later(report, name_of(result, "corrected")) ||
           (is_one_of(result.value(11), "P R S I") && has_later(report, name_of(result, "final")));
}

bool Hl7Amendments::is_restricted(const Hl7Report& report) const {
    return is_restricting_code(first_value(report.segments, {{"TXA", 18}, {"ORC", 28}})) ||
           has_later(report, restriction);
}

Subject Hl7Amendments::merged(Subject patient) const {
    for (std::size_t i = 0; i < patient.ids.size(); ++i) { // It grows, since a merged record may be merged again.
        if (const auto found = successors_.find(key_of(patient.ids[i])); found != successors_.end()) {
            std::ranges::for_each(found->second, std::bind_front(&Subject::add, &patient));
        }
    }
    return patient;
}

} // namespace fcm
