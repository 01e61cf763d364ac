#include "core/records/documents/fhir_people.h"

#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/dates.h"

#include <QString>

namespace fcm::fhir {
namespace {

using Kind = KnownIdentifier::Kind;

constexpr std::string_view by_identifier = "identifier=";

bool is_person(std::string_view type) { return type == "Patient" || type == "Practitioner" || type == "RelatedPerson"; }

/// The elements under which a note, patient or encounter refers to someone.
bool holds_person(std::string_view key) {
    static const auto keys = std::ranges::to<std::set>(
        split("subject patient author authenticator performer resultsInterpreter party individual actor practitioner "
              "generalPractitioner sourcePatientInfo other valueReference",
              ' '));
    return keys.contains(key);
}

void add_name(const Json& name, Identifiers& identifiers) {
    std::vector<std::string_view> parts;
    for (const auto* key : {"given", "family"}) {
        std::ranges::transform(items_at(name, {key}), std::back_inserter(parts), string_of);
    }
    add_identifier(identifiers, Kind::name, join(parts, " "));
    add_identifier(identifiers, Kind::name, name.is_string() ? string_of(name) : string_at(name, {"text"}));
}

void add_address(const Json& address, Identifiers& identifiers) {
    for (const auto* key : {"line", "city", "district", "postalCode", "text"}) { // Not the state or the country
        for (const auto& part : items_at(address, {key})) {
            add_identifier(identifiers, Kind::address, string_of(part));
        }
    }
}

void add_ids(const Json& resource, Identifiers& identifiers) {
    for (const auto* key : {"identifier", "masterIdentifier"}) {
        for (const auto& identifier : items_at(resource, {key})) {
            add_identifier(identifiers, Kind::id, string_at(identifier, {"value"}));
        }
    }
}

void add_details(const Json& person, Identifiers& identifiers) {
    add_ids(person, identifiers);
    for (const auto& name : items_at(person, {"name"})) {
        add_name(name, identifiers);
    }
    for (const auto& address : items_at(person, {"address"})) {
        add_address(address, identifiers);
    }
    for (const auto& contact : items_at(person, {"telecom"})) {
        add_contact(identifiers, string_at(contact, {"value"}));
    }
    for (const auto& extension : items_at(person, {"extension"})) {
        add_name(member(extension, {"valueHumanName"}), identifiers);
        add_address(member(extension, {"valueAddress"}), identifiers);
        if (string_at(extension, {"url"}).ends_with("MaidenName")) {
            add_identifier(identifiers, Kind::name, string_at(extension, {"valueString"}));
        }
    }
    for (const auto& next_of_kin : items_at(person, {"contact"})) {
        add_details(next_of_kin, identifiers);
    }
}

std::string target_of_identifier(const Json& identifier) {
    const auto value = string_at(identifier, {"value"});
    return value.empty()
               ? std::string()
               : std::string(by_identifier).append(string_at(identifier, {"system"})).append("|").append(value);
}

bool names_organisation(const Json& reference) {
    const auto url = string_at(reference, {"reference"});
    return url.contains("Organization") || string_at(reference, {"type"}) == "Organization";
}

} // namespace

std::string target_of_url(std::string_view url) {
    if (const auto query = url.find(by_identifier); query != std::string_view::npos) {
        url.remove_prefix(query);
        const auto decoded = QByteArray(url.substr(0, url.find('&'))).percentDecoded();
        return QString::fromUtf8(decoded).toStdString();
    }
    url = url.substr(0, url.find("/_history/"));
    const auto last = url.rfind('/');
    return std::string(last == std::string_view::npos || last == 0 ? url : url.substr(url.rfind('/', last - 1) + 1));
}

std::string target_of(const Json& reference) {
    const auto url = reference.is_string() ? string_of(reference) : string_at(reference, {"reference"});
    return url.empty() ? target_of_identifier(member(reference, {"identifier"})) : target_of_url(trim(url));
}

std::string id_in(std::string_view target) {
    if (target.starts_with(by_identifier)) {
        return std::string(target.substr(std::max(by_identifier.size(), target.rfind('|') + 1)));
    }
    return std::string(target.substr(target.find_last_of("/:#") + 1));
}

bool People::takes(std::string_view type) {
    return is_person(type) || type == "PractitionerRole" || type == "Organization" || type == "Encounter";
}

const People::Entry* People::find(const std::string& target) const {
    const auto* entry = find_exactly(target);
    if (entry == nullptr && target.starts_with(by_identifier)) {
        return find_exactly(std::string(by_identifier) + id_in(target));
    }
    if (target.starts_with("urn:uuid:")) { // Bundles that were flattened to NDJSON have lost their full URLs.
        for (const std::string type : {"Patient/", "Practitioner/", "Encounter/", "Organization/"}) {
            entry = entry != nullptr ? entry : find_exactly(type + id_in(target));
        }
    }
    return entry;
}

const People::Entry* People::find_exactly(const std::string& target) const {
    for (const auto* people = this; people != nullptr; people = people->outer_) {
        if (const auto found = people->entries_.find(target); found != people->entries_.end()) {
            return found->second.get();
        }
    }
    return nullptr;
}

void People::read_references(const Json& value, std::string_view key, Entry& entry) const {
    for (const auto& item : items(value)) {
        if (!item.is_object()) {
            continue;
        }
        if (holds_person(key) || key == "encounter") {
            auto target = target_of(item);
            const auto* known = find(target);
            const bool is_thing = key == "encounter" || names_organisation(item) || target.starts_with("Device/") ||
                                  (known != nullptr && known->is_organisation) ||
                                  (key == "valueReference" && !is_person(target.substr(0, target.find('/'))));
            if (!is_thing) {
                add_identifier(entry.identifiers, Kind::name, string_at(item, {"display"}));
            }
            add_identifier(entry.identifiers, Kind::id, id_in(target));
            add_ids(item, entry.identifiers);
            if (!target.empty()) {
                entry.links.push_back(std::move(target));
            }
        }
        for (auto inner = item.begin(); inner != item.end(); ++inner) {
            if (inner.key() != "contained") {
                read_references(*inner, inner.key(), entry);
            }
        }
    }
}

std::string People::organisation_name(const Json& reference) const {
    const auto* known = find(target_of(reference));
    return known != nullptr && !known->name.empty() ? known->name
                                                    : std::string(trim(string_at(reference, {"display"})));
}

void People::add(const Json& resource, std::string_view url) {
    const auto type = type_of(resource);
    if (!takes(type)) {
        return;
    }
    const auto entry = std::make_shared<Entry>(Entry{.id = std::string(string_at(resource, {"id"})),
                                                     .is_organisation = type == "Organization",
                                                     .sex = sex_from(string_at(resource, {"gender"})),
                                                     .birth_date = standard_date(string_at(resource, {"birthDate"}))});
    if (entry->is_organisation) {
        entry->name = trim(string_at(resource, {"name"}));
    } else {
        entry->name = trim(string_at(resource, {"serviceProvider", "display"}));
        add_details(resource, entry->identifiers);
        read_references(resource, {}, *entry);
        settle_identifiers(entry->identifiers);
        std::ranges::sort(entry->links);
        entry->links.erase(std::ranges::unique(entry->links).begin(), entry->links.end());
    }
    patients_ += type == "Patient" ? 1 : 0;
    if (outer_ != nullptr && is_person(type)) {
        for (const auto& name : items_at(resource, {"name"})) {
            add_name(name, names_);
        }
    }
    if (type == "RelatedPerson") {
        auto& relatives = relatives_[id_in(target_of(member(resource, {"patient"})))];
        std::ranges::copy(entry->identifiers, std::back_inserter(relatives));
        settle_identifiers(relatives);
    }
    std::set<std::string> targets{target_of_url(url), entry->id.empty() ? "" : std::string(type) + "/" + entry->id};
    for (const auto& identifier : items_at(resource, {"identifier"})) {
        targets.insert(target_of_identifier(identifier));
        targets.insert(std::string(by_identifier).append(string_at(identifier, {"value"})));
    }
    for (const auto& target : targets) {
        if (target.empty() || target == by_identifier) {
            continue;
        }
        auto& slot = entries_[target];
        if (slot && !std::ranges::includes(entry->identifiers, slot->identifiers)) {
            // Another version, or another server's resource with this id. No name of either may be lost.
            auto merged = std::make_shared<Entry>(*entry);
            std::ranges::copy(slot->identifiers, std::back_inserter(merged->identifiers));
            settle_identifiers(merged->identifiers);
            slot = std::move(merged);
        } else {
            slot = entry;
        }
    }
}

void People::share_names() {
    constexpr std::size_t care_team = 100; // More are a staff directory.
    shares_names_ = patients_ == 1 && names_.size() <= care_team;
}

void People::collect(const std::string& target, int steps, std::set<std::string>& seen,
                     Identifiers& identifiers) const {
    if (!seen.insert(target).second) {
        return;
    }
    if (seen.size() > limits::identifiers) {
        throw BadInput("its record refers to more than " + std::to_string(limits::identifiers) +
                       " people and encounters, which is the limit.");
    }
    if (const auto* entry = find(target)) {
        std::ranges::copy(entry->identifiers, std::back_inserter(identifiers));
        settle_identifiers(identifiers);
        for (const auto& link : steps > 0 ? std::span(entry->links) : std::span<const std::string>()) {
            collect(link, steps - 1, seen, identifiers);
        }
    }
}

void People::describe(const Json& resource, Note& note) const {
    Entry own;
    add_ids(resource, own.identifiers);
    read_references(resource, {}, own);
    for (const auto& contained : items_at(resource, {"contained"})) {
        own.links.push_back("#" + std::string(string_at(contained, {"id"})));
    }
    note.identifiers = std::move(own.identifiers);
    std::set<std::string> seen;
    const auto subject = target_of(member(resource, {"subject"}));
    constexpr int steps = 6; // From a note through its encounter and patient to a role and its practitioner
    collect(subject, steps, seen, note.identifiers);
    for (const auto& link : own.links) {
        collect(link, steps, seen, note.identifiers);
    }
    const auto* patient = find(subject);
    note.patient_id = patient != nullptr && !patient->id.empty() ? patient->id : id_in(subject);
    if (subject.starts_with('#')) { // A contained patient's id means nothing outside this resource.
        note.patient_id.clear();
        for (const auto& contained : items_at(resource, {"contained"})) {
            if (string_at(contained, {"id"}) == id_in(subject)) {
                note.patient_id = string_at(contained, {"identifier", "value"});
            }
        }
    }
    for (const auto* people = this; people != nullptr; people = people->outer_) {
        for (const auto& id : {id_in(subject), note.patient_id}) {
            if (const auto found = people->relatives_.find(id); found != people->relatives_.end()) {
                std::ranges::copy(found->second, std::back_inserter(note.identifiers));
            }
        }
        if (people->shares_names_) {
            std::ranges::copy(people->names_, std::back_inserter(note.identifiers));
        }
    }
    if (patient != nullptr) {
        note.sex = patient->sex;
        note.age = age_on(patient->birth_date, note.date);
    }
    note.hospital = organisation_name(member(resource, {"custodian"}));
    for (const auto& link : own.links) {
        if (const auto* entry = find(link); entry != nullptr && note.hospital.empty()) {
            note.hospital = entry->name;
        }
    }
}

} // namespace fcm::fhir
