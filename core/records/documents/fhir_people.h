#pragma once

#include "core/records/documents/fhir_json.h"
#include "core/records/note_parts.h"

#include <unordered_map>

namespace fcm::fhir {

/// What a Reference points to, in one spelling: "Patient/7" for any URL of it, "urn:uuid:…", "#local"
/// or "identifier=SYSTEM|VALUE". Empty if it has only a display name.
std::string target_of(const Json& reference);
std::string target_of_url(std::string_view url);

/// The id at the end of a target.
std::string id_in(std::string_view target);

/// Whether a resource's security labels or confidentiality ask for more than the usual care.
bool has_restricting_label(const Json& resource);

/// Patients, their relatives, clinicians, organisations and encounters, as far as notes need them.
class People {
public:
    /// What is not found here is looked up in `outer`, which must outlive this.
    explicit People(const People* outer = nullptr) : outer_(outer) {}

    static bool takes(std::string_view resource_type);

    /// `url` is its fullUrl in a bundle, or "#id" if another resource contains it.
    void add(const Json& resource, std::string_view url);

    /// Gives every note the names of all the people added here, referred to or not, if there
    /// is only one patient whom they can belong to.
    void share_names();

    /// Fills in the patient, hospital, sex, age and identifiers of a note that has its date.
    void describe(const Json& resource, Note& note) const;
    /// Only the subject, the hospital and the restriction, for a Patient or a resource that refers to one.
    [[nodiscard]] Note patient_of(const Json& resource, std::string_view url) const;

private:
    struct Entry {
        std::string id;
        bool is_organisation = false;
        std::string name;         ///< Of an organisation, also an encounter's
        std::string organisation; ///< The target of an encounter's or a role's
        std::string sex;
        Subject subject;                        ///< Of a patient
        std::vector<std::string> same_patients; ///< Targets
        bool is_restricted = false;
        bool is_ambiguous = false; ///< Different patients have this target
        Identifiers identifiers;
        std::vector<std::string> links; ///< Targets whose identifiers belong with these
    };

    [[nodiscard]] const Entry* find(const std::string& target) const;
    [[nodiscard]] const Entry* find_exactly(const std::string& target) const;
    void collect(const std::string& target, int steps, std::set<std::string>& seen, Identifiers& identifiers) const;
    void read_references(const Json& value, std::string_view key, Entry& entry) const;
    void describe_patient(const Json& reference, Note& note) const;
    [[nodiscard]] std::string employer_of(const Entry& entry) const;
    [[nodiscard]] std::string organisation_name(const Json& reference) const;

    const People* outer_;
    std::size_t patients_ = 0;
    Identifiers names_;
    bool shares_names_ = false;
    std::unordered_map<std::string, std::shared_ptr<Entry>> entries_;
    std::unordered_map<std::string, Identifiers> relatives_; ///< By their patient's id
};

} // namespace fcm::fhir
