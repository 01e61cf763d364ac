#pragma once

#include "core/federation/cohort_data.h"
#include "core/federation/local/partition.h"
#include "core/federation/local/run.h"
#include "tests/support/recording_ledger.h"

#include <fmt/format.h>

#include <random>

namespace fcm::test {

/// A valid study of the labels that invented_data has.
inline Study invented_study(const std::string& settings = {}) {
    return study_from_toml("labels = 'A,B'\n" + settings, "test");
}

/// It usually shows the labels that its patient has in columns 0 and 1.
inline CohortNote invented_note(const std::array<bool, 2>& has, std::mt19937& random) {
    CohortNote note;
    for (std::int32_t column = 0; column < 24; ++column) {
        const bool is_label = column < 2;
        double share = 0.15;
        if (is_label) {
            share = has.at(column) ? 0.9 : 0.05;
        }
        if (std::bernoulli_distribution(share)(random)) {
            note.features.push_back({column, 0.45F});
        }
        if (is_label && has.at(column)) {
            note.labels.push_back(column);
        }
    }
    return note;
}

/// Patients with one to three notes.
inline CohortData invented_data(int hospitals, int patients_each) {
    std::mt19937 random(1);
    const auto chance = [&](double share) { return std::bernoulli_distribution(share)(random); };
    CohortData data{.summary = {.labels = {"A", "B"}, .patients = hospitals * patients_each},
                    .study = {.labels = {"A", "B"}},
                    .columns = 4096};
    for (int hospital = 0; hospital < hospitals; ++hospital) {
        data.summary.hospitals.push_back(fmt::format("Hospital {}", hospital));
        for (int index = 0; index < patients_each; ++index) {
            CohortPatient patient{.hospital = hospital,
                                  .fold = index % fold_count,
                                  .lot = std::uniform_real_distribution()(random),
                                  .sex = chance(0.5) ? "female" : "male",
                                  .age = index % 90,
                                  .context = {1}};
            const std::array has{chance(0.25), chance(0.25)};
            for (int notes = 1 + (index % 3); notes > 0; --notes) {
                patient.notes.push_back(invented_note(has, random));
            }
            data.patients.push_back(std::move(patient));
        }
    }
    return data;
}

inline Cohort invented_cohort(int hospitals, int patients_each) {
    return Cohort(std::make_shared<CohortData>(invented_data(hospitals, patients_each)));
}

/// The sites of a study, to be spoken to one message at a time.
struct Seated {
    Seated(const CohortData& cohort, const Study& study) {
        const std::vector labels{0, 1};
        Terms draft{study, cohort.summary.labels, "", model_shape(cohort, study, labels.size())};
        for (const auto& patients : deal_patients(cohort, study, labels)) {
            draft.sites.push_back(patients.name);
            data.push_back(load_site(cohort, patients, labels, draft.shape, "cpu"));
        }
        assignments = assign_sites(draft);
        terms = assignments.front().terms;
    }

    [[nodiscard]] Site site(std::size_t index, std::uint64_t seed = 0) const {
        return {assignments[index], data[index], Outlet(terms->plan.releases, seed, index)};
    }

    std::vector<Site::Assignment> assignments;
    std::vector<SiteData> data;
    std::shared_ptr<const Terms> terms;
};

/// The values of each release in a reply, end to end.
inline std::vector<double> values_in(std::string_view reply) {
    return decode_reply(reply).releases | std::views::transform(&GridValues::values) | std::views::join |
           std::ranges::to<std::vector>();
}

} // namespace fcm::test
