#pragma once

#include "core/federation/local/partition.h"
#include "core/federation/run/run_result.h"

namespace fcm {

struct PatientGroup {
    std::string dimension; ///< "hospital", "site", "sex" or "age"
    std::string name;
    std::vector<std::int64_t> patients; ///< Positions among all the sites' held-out patients
};

/// `by_site` is for simulated sites. A dimension that no note records is left out.
std::vector<PatientGroup> held_out_groups(const CohortData& cohort, std::span<const SitePatients> sites, bool by_site);

/// Exact scores on every site's held-out patients together. Only a rehearsal has one.
class ExactScorer {
public:
    ExactScorer(const CohortData& cohort, const Study& study, std::span<const SitePatients> sites,
                std::span<const int> labels, const std::string& device);

    [[nodiscard]] std::optional<double> macro(std::span<const float> weights) const;
    [[nodiscard]] MultiLabelAuroc scores(std::span<const float> weights) const;
    [[nodiscard]] std::vector<GroupScore> groups(std::span<const float> weights) const;

private:
    [[nodiscard]] ScoredRecords records(const std::vector<float>& logits) const {
        return {logits, held_out_.targets, held_out_.patient_starts, labels_};
    }

    std::int64_t labels_;
    PatientSet held_out_;
    std::vector<PatientGroup> groups_;
};

/// What a run makes of a cohort before it trains.
struct LoadedSites {
    std::vector<SiteData> sites;
    std::shared_ptr<const ExactScorer> scorer; ///< Of a rehearsal
};

} // namespace fcm
