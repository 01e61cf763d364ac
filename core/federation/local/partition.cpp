#include "core/federation/local/partition.h"

#include "core/base/error.h"
#include "core/learning/engine_loader.h"

#include <fmt/format.h>

namespace fcm {
namespace {

constexpr std::int64_t hidden_units = 32;

bool has_label(const CohortPatient& patient, int label) {
    return std::ranges::any_of(patient.notes,
                               [&](const CohortNote& note) { return std::ranges::contains(note.labels, label); });
}

int simulated_site(const CohortPatient& patient, const Study& study, std::span<const int> labels) {
    const auto pick = [](double lot, int choices) { return std::min(static_cast<int>(lot * choices), choices - 1); };
    const int sites = *study.sites;
    for (int favoured = 0; study.skew && favoured < std::min<int>(2, labels.size()); ++favoured) {
        if (!has_label(patient, labels[favoured])) {
            continue;
        }
        if (patient.lot < *study.skew) {
            return favoured;
        }
        const int other = pick((patient.lot - *study.skew) / (1 - *study.skew), sites - 1);
        return other < favoured ? other : other + 1;
    }
    return pick(patient.lot, sites);
}

} // namespace

std::vector<SitePatients> deal_patients(const CohortData& cohort, const Study& study, std::span<const int> labels) {
    const auto& hospitals = cohort.summary.hospitals;
    std::vector<SitePatients> sites;
    if (study.sites) {
        for (int site = 1; site <= *study.sites; ++site) {
            sites.push_back({fmt::format("Site {}", site), hospitals});
        }
    } else {
        for (const auto& hospital : hospitals) {
            sites.push_back({hospital.empty() ? "Unnamed hospital" : hospital, {hospital}});
        }
    }
    for (const CohortPatient& patient : cohort.patients) {
        SitePatients& site = sites[study.sites ? simulated_site(patient, study, labels) : patient.hospital];
        (patient.fold == study.fold ? site.held_out : site.training).push_back(&patient);
    }
    return sites;
}

ModelShape model_shape(const CohortData& cohort, const Study& study, std::size_t labels) {
    return {.inputs = cohort.columns,
            .hidden = study.model == ModelKind::mlp ? hidden_units : 0,
            .outputs = static_cast<std::int64_t>(labels)};
}

Examples examples_of(std::span<const CohortPatient* const> patients, std::span<const int> labels) {
    Examples examples;
    std::vector<float> targets(labels.size());
    for (const CohortPatient* patient : patients) {
        for (const CohortNote& note : patient->notes) {
            std::ranges::transform(labels, targets.begin(),
                                   [&](int label) { return std::ranges::contains(note.labels, label) ? 1.0F : 0.0F; });
            examples.add_record(note.features, targets);
        }
        examples.end_patient();
    }
    return examples;
}

HeldOut load_held_out(Examples examples, const ModelShape& shape, const std::string& device) {
    HeldOut held_out{.targets = examples.targets, .patient_starts = examples.patient_starts};
    held_out.learner = engine().learner(shape, std::move(examples), device);
    return held_out;
}

SiteData load_site(const SitePatients& patients, std::span<const int> labels, const ModelShape& shape,
                   const std::string& device) {
    SiteData data{.training = engine().learner(shape, examples_of(patients.training, labels), device),
                  .held_out = load_held_out(examples_of(patients.held_out, labels), shape, device)};
    for (const CohortPatient* patient : patients.training) {
        std::ranges::transform(data.context, patient->context, data.context.begin(), std::plus());
    }
    return data;
}

std::vector<Site::Seat> seat_sites(Terms terms) {
    const auto shared = std::make_shared<Terms>(std::move(terms));
    std::vector<Site::Seat> seats;
    for (std::uint32_t index = 0; index < shared->sites.size(); ++index) {
        seats.push_back({.terms = shared, .index = index});
        if (shared->study.secure_sum) {
            seats.back().key = std::make_shared<MaskKey>();
            shared->keys.push_back(seats.back().key->public_key());
        }
    }
    return seats;
}

void require_served(const Cohort& cohort, const Study& study) {
    if (!cohort.serves(study)) {
        throw SettingError("labels, level and features must be those for which the cohort was built.");
    }
}

} // namespace fcm
