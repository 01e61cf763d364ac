#pragma once

#include "core/records/chart/coded_chart.h"
#include "core/records/documents/fhir_people.h"

namespace fcm::fhir {

/// The resources that hold coded facts.
inline constexpr std::string_view fact_types =
    "Patient Condition Observation MedicationRequest MedicationStatement "
    "MedicationAdministration MedicationDispense Immunization Procedure AllergyIntolerance Encounter";

/// What Medication resources name, by the targets of references to them.
class Medications {
public:
    /// What is not found here is looked up in `outer`, which must outlive this.
    explicit Medications(const Medications* outer = nullptr) : outer_(outer) {}

    void add(const Json& resource, std::string_view url);
    /// Null if it is unknown, or if two that differ have that target.
    [[nodiscard]] const FactCode* find(const std::string& target) const;

private:
    const Medications* outer_;
    std::unordered_map<std::string, std::optional<FactCode>> codes_;
};

/// Where a resource stands, and what its references can reach.
struct FactContext {
    const People& people;
    const Medications& medications;
    std::string_view url;
    bool is_restricted = false; ///< By a bundle around it
};

/// False if the resource is of no patient, or of a type that holds no facts.
bool add_facts(const Json& resource, const FactContext& context, CodedCharts& charts);

} // namespace fcm::fhir
