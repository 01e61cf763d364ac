#pragma once

#include "core/federation/local/partition.h"
#include "core/federation/protocol/coordinator.h"

namespace fcm {

/// Exact scores on every site's held-out patients together. Only a rehearsal has one.
class ExactScorer {
public:
    ExactScorer(const CohortData& cohort, const Study& study, std::span<const SitePatients> sites,
                std::span<const int> labels, const std::string& device);

    [[nodiscard]] std::optional<double> macro(std::span<const float> weights) const;
    [[nodiscard]] MultiLabelAuroc scores(std::span<const float> weights) const;
    /// By hospital, simulated site, sex and age group. A dimension that no note records is left out.
    [[nodiscard]] std::vector<GroupScore> groups(std::span<const float> weights) const;

private:
    struct Group {
        std::string dimension;
        std::string name;
        std::vector<std::int64_t> patients;
    };

    [[nodiscard]] ScoredRecords records(const std::vector<float>& logits) const {
        return {logits, held_out_.targets, held_out_.patient_starts, labels_};
    }

    std::int64_t labels_;
    HeldOut held_out_;
    std::vector<Group> groups_;
};

/// From the sum of the sites' noised histograms.
MultiLabelAuroc paid_scores(const Evaluation& evaluation, std::int64_t labels);

/// From each site's own.
std::vector<GroupScore> paid_groups(const Evaluation& evaluation, const Terms& terms);

} // namespace fcm
