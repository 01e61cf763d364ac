#include "core/records/documents/hl7_people.h"

#include "core/base/text.h"
#include "core/records/dates.h"

namespace fcm {
namespace {

using Kind = KnownIdentifier::Kind;
using Fields = std::vector<std::size_t>;

/// Field numbers, by HL7 data type.
struct Layout {
    Fields ids;       ///< CX, EI
    Fields names;     ///< XPN
    Fields staff;     ///< XCN: an id, then a name
    Fields addresses; ///< XAD
    Fields contacts;  ///< XTN
    Fields readers;   ///< NDL: an XCN in subcomponents
};

/// An observation's value has the type that OBX-2 names.
const Layout* layout_of_value(std::string_view type) {
    static const Layout id{.ids{5}};
    static const Layout name{.names{5}};
    static const Layout staff{.staff{5}};
    static const Layout address{.addresses{5}};
    static const Layout contact{.contacts{5}};
    static const std::map<std::string_view, const Layout*> layouts{
        {"HD", &id},       {"EI", &id},      {"CX", &id},       {"CK", &id},     {"DLN", &id},
        {"XPN", &name},    {"PN", &name},    {"XCN", &staff},   {"PPN", &staff}, {"CN", &staff},
        {"XAD", &address}, {"AD", &address}, {"XTN", &contact}, {"TN", &contact}};
    const auto found = layouts.find(type);
    return found == layouts.end() ? nullptr : found->second;
}

const Layout* layout_of(std::string_view segment) {
    static const std::map<std::string_view, Layout> layouts{
        {"PID", {.ids{2, 3, 4, 18, 19, 20, 21}, .names{5, 6, 9}, .addresses{11, 12, 23}, .contacts{13, 14, 40}}},
        {"PD1", {.staff{4}}},
        {"MRG", {.ids{1, 2, 3, 4, 5}, .names{7}}},
        {"NK1", {.ids{12, 33, 37}, .names{2, 26, 30}, .addresses{4, 32}, .contacts{5, 6, 31, 40}}},
        {"GT1", {.ids{2, 12}, .names{3, 4}, .addresses{5}, .contacts{6, 7}}},
        {"IN1", {.ids{8, 36, 49}, .names{6, 16}, .addresses{19}}},
        {"IN2", {.ids{1, 2, 6, 8, 10, 25, 26, 61}, .names{7, 9, 22, 40, 49, 52}, .staff{3}, .contacts{50, 53, 63, 64}}},
        {"IN3", {.ids{2}, .staff{3, 8, 14, 25}, .contacts{16, 19}}},
        {"PR1", {.staff{8, 11, 12}}},
        {"DG1", {.staff{16}}},
        {"PV1", {.ids{5, 19, 50}, .staff{7, 8, 9, 17, 52}}},
        {"PV2", {.staff{13}}},
        {"EVN", {.staff{5}}},
        {"ROL", {.staff{4}, .addresses{11}, .contacts{12}}},
        {"PRT", {.staff{5}, .addresses{14}, .contacts{15}}},
        {"CTD", {.names{2}, .addresses{3}, .contacts{5}}},
        {"CON", {.names{24}}},
        {"ORC", {.ids{2, 3, 4}, .staff{10, 11, 12, 19}, .addresses{22, 24}, .contacts{14, 23}}},
        {"OBR", {.ids{2, 3, 18, 19, 20, 21}, .staff{10, 16, 28}, .contacts{17}, .readers{32, 33, 34, 35}}},
        {"TXA", {.ids{12, 13, 14, 15}, .staff{5, 9, 10, 11, 22, 23}}},
        {"OBX", {.ids{21}, .staff{16, 25}}},
        {"NTE", {.staff{5}}},
        {"SPM", {.ids{2, 3, 30, 31}}}};
    const auto found = layouts.find(segment);
    return found == layouts.end() ? nullptr : &found->second;
}

/// The family name is in component `first`, and the given names follow.
void add_name(std::string_view raw, std::size_t first, const Hl7Marks& marks, Identifiers& identifiers) {
    std::vector parts{marks.part(raw, first + 1), marks.part(raw, first + 2), marks.part(raw, first)};
    std::erase(parts, "");
    add_identifier(identifiers, Kind::name, join(parts, " "));
}

void add_staff(std::string_view raw, const Hl7Marks& marks, Identifiers& identifiers) {
    const auto id = marks.part(raw); // Some senders put the whole name here.
    add_identifier(identifiers, std::ranges::any_of(id, is_digit) ? Kind::id : Kind::name, id);
    add_name(raw, 2, marks, identifiers);
}

void add_fields(const Hl7Segment& segment, const Layout* layout, Identifiers& identifiers) {
    if (layout == nullptr) {
        return;
    }
    const auto& marks = segment.marks;
    const auto values = [&](const Fields& fields) {
        std::vector<std::string_view> all;
        for (const auto field : fields) {
            if (const auto raw = segment.field(field); !raw.empty()) {
                std::ranges::copy(split(raw, marks.repeat), std::back_inserter(all));
            }
        }
        return all;
    };
    for (const auto raw : values(layout->ids)) {
        // OBR-18 to 21 are free for any use: an accession number, or "CT HEAD".
        if (const auto id = marks.part(raw); segment.name() != "OBR" || std::ranges::any_of(id, is_digit)) {
            add_identifier(identifiers, Kind::id, id);
        }
    }
    for (const auto raw : values(layout->names)) {
        add_name(raw, 1, marks, identifiers);
    }
    for (const auto raw : values(layout->staff)) {
        add_staff(raw, marks, identifiers);
    }
    for (const auto raw : values(layout->readers)) {
        auto inner = marks;
        inner.component = raw.contains(marks.subcomponent) ? marks.subcomponent : marks.component;
        add_staff(inner.component == marks.component ? raw : hl7_piece(raw, marks.component, 1), inner, identifiers);
    }
    for (const auto raw : values(layout->addresses)) {
        for (const auto component : {1, 2, 3, 5, 9}) { // Not the state or the country
            add_identifier(identifiers, Kind::address, marks.part(raw, component));
        }
    }
    for (const auto raw : values(layout->contacts)) {
        for (const auto& contact :
             {marks.part(raw), marks.part(raw, 4), marks.part(raw, 6) + marks.part(raw, 7), marks.part(raw, 12)}) {
            add_contact(identifiers, contact);
        }
    }
}

void add_patient_ids(const Hl7Segment& segment, std::size_t field, Subject& subject) {
    // Accounts, visits and insurance policies, which a family may share
    static const auto not_personal = std::ranges::to<std::set>(split("AN VN SN MB GI GN U", ' '));
    const auto& marks = segment.marks;
    for (const auto raw : split(segment.field(field), marks.repeat)) {
        const auto type = marks.part(raw, 5);
        auto authority = marks.part(hl7_piece(hl7_piece(raw, marks.component, 4), marks.subcomponent, 2));
        authority = authority.empty() ? marks.part(raw, 4) : authority;
        if (type == "SS" || type == "NH") {
            authority = type == "SS" ? "ssn" : "nhs";
        }
        if (!subject.ids.empty() && not_personal.contains(type)) {
            continue;
        }
        if (authority.empty() && !subject.ids.empty()) {
            subject.add({marks.part(raw), type.empty() ? "other" : type});
        } else {
            subject.add_issued(marks.part(raw), authority);
        }
    }
}

} // namespace

bool is_personal_value(std::string_view type) { return layout_of_value(type) != nullptr; }

void add_hl7_identifiers(const Hl7Segment& segment, Identifiers& identifiers) {
    add_fields(segment, layout_of(segment.name()), identifiers);
    if (segment.name() == "OBX") {
        add_fields(segment, layout_of_value(segment.value(2)), identifiers);
    }
}

Subject hl7_subject(Hl7Segments segments) {
    Subject subject;
    for (const auto& segment : segments) {
        if (segment.name() == "PID") {
            for (const auto field : {3, 2, 4}) {
                add_patient_ids(segment, field, subject);
            }
            subject.add_issued(segment.value(19), "ssn");
            subject.family_name = segment.value(5);
            subject.name = trim(segment.value(5, 2) + " " + subject.family_name);
            subject.birth_date = standard_date(segment.value(7));
        }
    }
    return subject;
}

Subject hl7_prior_ids(const Hl7Segment& merge) {
    Subject subject;
    add_patient_ids(merge, 1, subject);
    return subject;
}

} // namespace fcm
