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

/// The server's address in a resource's URL, or empty if that is relative.
std::string server_of(std::string_view url) {
    return std::string(url.contains("://") ? url.substr(0, url.rfind("/Patient/")) : "");
}

void add_patient_id(const Json& identifier, Subject& subject) {
    // Accounts, visits and insurance policies, which a family may share
    static const auto not_personal = std::ranges::to<std::set>(split("AN VN SN MB", ' '));
    const auto type = string_at(identifier, {"type", "coding", "code"});
    const std::string value(trim(string_at(identifier, {"value"})));
    const std::string system(string_at(identifier, {"system"}));
    if (not_personal.contains(type)) {
        return;
    }
    if (system.empty()) {
        subject.add({value, std::string(type == "MR" ? "" : type)});
    } else {
        subject.add_issued(value, system);
    }
}

void add_resource_id(std::string id, std::string_view url, Subject& subject) {
    const auto server = server_of(url);
    subject.add({std::move(id), server.empty() ? "FHIR" : server, PatientId::Reach::provisional});
}

Subject subject_in(const Json& patient, std::string_view url) {
    Subject subject{.family_name = std::string(string_at(patient, {"name", "family"})),
                    .birth_date = standard_date(string_at(patient, {"birthDate"}))};
    const auto given = items_at(patient, {"name", "given"});
    subject.name = trim(std::string(given.empty() ? "" : string_of(given.front())) + " " + subject.family_name);
    subject.name = subject.name.empty() ? string_at(patient, {"name", "text"}) : subject.name;
    if (const auto id = string_at(patient, {"id"}); !url.starts_with('#')) { // A contained id means nothing outside.
        add_resource_id(id.empty() ? id_in(target_of_url(url)) : std::string(id), url, subject);
    }
    for (const auto& identifier : items_at(patient, {"identifier"})) {
        add_patient_id(identifier, subject);
    }
    return subject;
}

/// Two versions of a patient share an identifier, or at least a name and a birth date.
bool are_different(const Subject& a, const Subject& b) {
    const bool share_identifier = std::ranges::any_of(a.ids, [&](const PatientId& id) {
        return id.reach != PatientId::Reach::provisional && std::ranges::contains(b.ids, id);
    });
    const auto differ = [](const std::string& x, const std::string& y) { return !x.empty() && !y.empty() && x != y; };
    const int signs = static_cast<int>(differ(a.family_name, b.family_name)) +
                      static_cast<int>(differ(a.birth_date, b.birth_date)) +
                      static_cast<int>(a.ids.size() > 1 && b.ids.size() > 1);
    return !share_identifier && signs > 1;
}

bool names_organisation(const Json& reference) {
    const auto url = string_at(reference, {"reference"});
    return url.contains("Organization") || string_at(reference, {"type"}) == "Organization";
}

std::vector<std::string> linked_patients(const Json& patient) {
    std::vector<std::string> targets;
    for (const auto& link : items_at(patient, {"link"})) {
        if (auto other = target_of(member(link, {"other"})); !other.starts_with("RelatedPerson/")) {
            targets.push_back(std::move(other));
        }
    }
    return targets;
}

/// Every way in which a reference can point to the resource.
std::set<std::string> targets_of(const Json& resource, std::string_view url) {
    const std::string id(string_at(resource, {"id"}));
    std::set<std::string> targets{target_of_url(url), id.empty() ? "" : std::string(type_of(resource)) + "/" + id};
    for (const auto& identifier : items_at(resource, {"identifier"})) {
        targets.insert(target_of_identifier(identifier));
        targets.insert(std::string(by_identifier).append(string_at(identifier, {"value"})));
    }
    std::erase_if(targets, [](const std::string& target) { return target.empty() || target == by_identifier; });
    return targets;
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

bool has_restricting_label(const Json& resource) {
    const auto restricts = [](const Json& coding) { return is_restricting_code(string_at(coding, {"code"})); };
    return is_restricting_code(string_at(resource, {"confidentiality"})) ||
           std::ranges::any_of(items_at(resource, {"meta", "security"}), restricts) ||
           std::ranges::any_of(items_at(resource, {"securityLabel"}), [&](const Json& label) {
               return std::ranges::any_of(items_at(label, {"coding"}), restricts);
           });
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
                                                     .is_restricted = has_restricting_label(resource)});
    if (type == "Patient") {
        entry->subject = subject_in(resource, url);
        entry->same_patients = linked_patients(resource);
    }
    if (entry->is_organisation) {
        entry->name = trim(string_at(resource, {"name"}));
    } else {
        const auto& employer = member(resource, {type == "Encounter" ? "serviceProvider" : "organization"});
        entry->name = trim(string_at(employer, {"display"}));
        entry->organisation = target_of(employer);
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
    for (const auto& target : targets_of(resource, url)) {
        auto& slot = entries_[target];
        if (slot && (slot->is_ambiguous || !std::ranges::includes(entry->identifiers, slot->identifiers))) {
            // Another version, or another server's resource with this id. No name of either may be lost.
            auto merged = std::make_shared<Entry>(*entry);
            std::ranges::copy(slot->identifiers, std::back_inserter(merged->identifiers));
            settle_identifiers(merged->identifiers);
            merged->is_ambiguous = slot->is_ambiguous || are_different(slot->subject, entry->subject);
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

void People::describe_patient(const Json& reference, Note& note) const {
    const auto target = target_of(reference);
    const auto url = string_at(reference, {"reference"});
    const auto* patient = find(target);
    if (patient != nullptr && patient->is_ambiguous) {
        throw BadInput(
            "the files have different patients under the id that this record refers to. Import each server's "
            "files by themselves.");
    }
    if (patient != nullptr) {
        note.subject = patient->subject;
        note.sex = patient->sex;
        note.age = age_on(note.subject.birth_date, note.date);
    } else if (target.starts_with(by_identifier)) {
        const auto both = target.substr(by_identifier.size());
        note.subject.add_issued(id_in(target), both.substr(0, both.contains('|') ? both.rfind('|') : 0));
    } else {
        add_resource_id(note.patient_id, url, note.subject);
    }
    add_patient_id(member(reference, {"identifier"}), note.subject);
    // A link's chain ends at the record that is in use. Subject::add caps the ids, and this the steps.
    constexpr std::size_t most_links = 64;
    auto links = patient == nullptr ? std::vector<std::string>() : patient->same_patients;
    for (std::size_t i = 0; i < std::min(links.size(), most_links); ++i) {
        const auto* other = find(links[i]);
        if (other == nullptr) {
            add_resource_id(id_in(links[i]), url, note.subject);
        } else if (!other->is_ambiguous) {
            std::ranges::for_each(other->subject.ids, std::bind_front(&Subject::add, &note.subject));
            links.append_range(other->same_patients | std::views::take(most_links));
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
    describe_patient(member(resource, {"subject"}), note);
    note.hospital = organisation_name(member(resource, {"custodian"}));
    for (const auto& link : own.links) {
        const auto* entry = find(link);
        if (entry == nullptr) {
            continue;
        }
        note.is_restricted |= entry->is_restricted;
        note.hospital = note.hospital.empty() ? employer_of(*entry) : note.hospital;
    }
}

std::string People::employer_of(const Entry& entry) const {
    const auto* organisation = find(entry.organisation);
    return entry.name.empty() && organisation != nullptr ? organisation->name : entry.name;
}

Note People::patient_of(const Json& resource, std::string_view url) const {
    const auto type = type_of(resource);
    const auto id = string_at(resource, {"id"});
    const Json itself{{"reference", url.empty() ? "Patient/" + std::string(id) : std::string(url)}};
    const Json& referred = member(resource, {resource.contains("patient") ? "patient" : "subject"});
    const Json& reference = type == "Patient" ? itself : referred;
    const auto target = target_of(reference);
    Note whom{.patient_id = id_in(target)};
    const auto* patient = find(target);
    const bool is_no_patient = patient == nullptr ? target.starts_with('#') || target.starts_with("Group/") ||
                                                        target.starts_with("Device/") || target.starts_with("Location/")
                                                  : patient->subject.ids.empty();
    if (is_no_patient) {
        return {};
    }
    describe_patient(reference, whom);
    whom.is_restricted = patient != nullptr && patient->is_restricted;
    if (type == "Encounter") {
        whom.hospital = trim(string_at(resource, {"serviceProvider", "display"}));
        whom.hospital =
            whom.hospital.empty() ? organisation_name(member(resource, {"serviceProvider"})) : whom.hospital;
    } else if (const auto* visit =
                   find(target_of(member(resource, {resource.contains("context") ? "context" : "encounter"})))) {
        whom.hospital = employer_of(*visit);
        whom.is_restricted |= visit->is_restricted;
    }
    return whom;
}

} // namespace fcm::fhir
