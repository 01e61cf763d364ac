#include "core/records/patients/subject.h"

#include "core/base/spelling.h"
#include "core/base/text.h"

#include <QUuid>

namespace fcm {
namespace {

void drop_leading_zeros(std::string& id) {
    id.erase(0, std::min(id.find_first_not_of('0'), id.empty() ? 0 : id.size() - 1));
}

/// What forms put where a second id is missing. It would make one person of all who have it.
bool is_filler(std::string_view key) {
    return std::ranges::none_of(key, is_digit) || key == "0" || key == "123456789" || key == "1234567890" ||
           key.contains("xxx") || key.contains('*') ||
           (key.size() > 5 && key.find_first_not_of(key.front()) == std::string_view::npos);
}

std::string authority_key(std::string_view written) {
    static const std::map<std::string, std::string, std::less<>> national{{"2.16.840.1.113883.4.1", "ssn"},
                                                                          {"http://hl7.org/fhir/sid/us-ssn", "ssn"},
                                                                          {"ssa", "ssn"},
                                                                          {"usssa", "ssn"},
                                                                          {"2.16.840.1.113883.2.1.4.1", "nhs"},
                                                                          {"https://fhir.nhs.uk/id/nhs-number", "nhs"}};
    auto name = lower_case(trim(written));
    name.erase(0, name.starts_with("urn:oid:") ? 8 : 0);
    const auto found = national.find(name);
    return found == national.end() ? name : found->second;
}

} // namespace

std::string patient_spelling(std::string_view id) {
    const bool is_plain = std::ranges::all_of(id, [](char c) { return c > ' ' && c < '\x7f'; });
    auto spelling = is_plain ? lower_case(id) : folded(id);
    drop_leading_zeros(spelling);
    return spelling;
}

std::string patient_key(std::string_view id) {
    constexpr std::size_t longest_id = 512;
    static const auto no_id = std::ranges::to<std::set>(split(
        "unknown unk notknown none null nil na n/a n.a. nan missing pending tbd notavailable notrecorded noid nomrn "
        "anon anonymous anonymized anonymised redacted [redacted] ? \"\"",
        ' '));
    if (trim(id) == "-1") { // A database's way to say that it has none
        return {};
    }
    auto key = patient_spelling(id.substr(0, longest_id));
    // Ids that were hashed to whole numbers may be negative.
    if (key.size() > 1 && id.starts_with('-') && std::ranges::all_of(key | std::views::drop(1), is_digit)) {
        return key;
    }
    for (const std::string_view gap :
         {" ", "-", "\u00ad", "\u200b", "\u2010", "\u2012", "\u2013", "\u2014", "\u2212"}) {
        for (auto at = key.find(gap); at != std::string::npos; at = key.find(gap, at)) {
            key.erase(at, gap.size());
        }
    }
    drop_leading_zeros(key);
    return no_id.contains(key) ? std::string() : key;
}

void Subject::add(PatientId id) {
    constexpr std::size_t most_ids = 64;
    constexpr std::size_t uuid_size = 36;
    const auto key = patient_key(id.value);
    if (key.empty() || (!ids.empty() && id.reach != PatientId::Reach::provisional && is_filler(key)) ||
        ids.size() == most_ids) {
        return;
    }
    id.authority = authority_key(id.authority);
    constexpr std::size_t shortest_national = 7;
    if (!ids.empty() && (id.authority == "ssn" || id.authority == "nhs") && key.size() < shortest_national) {
        return; // Only its last digits
    }
    if (id.value.size() == uuid_size && !QUuid::fromString(id.value).isNull()) {
        id = {std::move(id.value), "uuid", PatientId::Reach::world};
    }
    if (!std::ranges::contains(ids, id)) {
        ids.push_back(std::move(id));
    }
}

void Subject::add_issued(std::string value, std::string authority) {
    const auto reach = authority.empty() ? PatientId::Reach::hospital : PatientId::Reach::world;
    add({std::move(value), std::move(authority), reach});
}

std::string Person::name() const { return namesake == 0 ? id : fmt::format("{} ({})", id, namesake + 1); }

} // namespace fcm
