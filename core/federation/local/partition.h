#pragma once

#include "core/federation/cohort_data.h"
#include "core/federation/protocol/site.h"

// From a cohort to the sites of a run on this computer.

namespace fcm {

struct SitePatients {
    std::string name;
    std::vector<std::string> hospitals;
    std::vector<const CohortPatient*> training;
    std::vector<const CohortPatient*> held_out;
};

/// Here and below, `labels` are the positions among the cohort's of those that the model predicts, in rising order.
/// Each patient's place follows from their own records.
std::vector<SitePatients> deal_patients(const CohortData& cohort, const Study& study, std::span<const int> labels);

std::vector<int> every_label(const CohortData& cohort);
std::vector<const CohortPatient*> everyone_in(const CohortData& cohort);

/// Null unless the shape has hints.
std::shared_ptr<const Knowledge> knowledge_for(const CohortData& cohort, std::span<const int> labels,
                                               const ModelShape& shape);

ModelShape model_shape(const CohortData& cohort, const Study& study, std::size_t labels);

Examples examples_of(std::span<const CohortPatient* const> patients, std::span<const int> labels);

PatientSet load_patients(const CohortData& cohort, std::span<const CohortPatient* const> patients,
                         std::span<const int> labels, const ModelShape& shape, const std::string& device);

SiteData load_site(const CohortData& cohort, const SitePatients& patients, std::span<const int> labels,
                   const ModelShape& shape, const std::string& device);

/// Works out the plan, makes the sites' keys if the study needs them, and assignments each site at the same terms.
std::vector<Site::Assignment> assign_sites(Terms terms);

/// Throws SettingError unless the cohort serves the study.
void require_served(const Cohort& cohort, const Study& study);

} // namespace fcm
