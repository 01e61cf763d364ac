#include "core/federation/local/scoring.h"

#include "core/base/phrase.h"

namespace fcm {
namespace {

enum Dimension : std::uint8_t { by_hospital, by_simulated_site, by_sex, by_age };
constexpr auto dimension_names =
    std::to_array<std::string_view>({phrase("hospital"), phrase("site"), phrase("sex"), phrase("age")});

constexpr auto sex_names =
    std::to_array<std::string_view>({phrase("female"), phrase("male"), phrase("other"), phrase("unknown")});
constexpr std::array age_limits{18, 40, 65, 80};
constexpr auto age_names =
    std::to_array<std::string_view>({phrase("under 18"), phrase("18 to 39"), phrase("40 to 64"), phrase("65 to 79"),
                                     phrase("80 and over"), phrase("unknown")});

} // namespace

std::vector<PatientGroup> held_out_groups(const CohortData& cohort, std::span<const SitePatients> sites, bool by_site) {
    std::int64_t patients = 0;
    std::map<std::pair<Dimension, std::size_t>, PatientGroup> groups;
    const auto join_group = [&](Dimension dimension, std::size_t rank, std::string_view name) {
        const auto entry =
            groups.try_emplace({dimension, rank}, std::string(dimension_names.at(dimension)), std::string(name));
        entry.first->second.patients.push_back(patients);
    };
    const bool has_sex = std::ranges::any_of(cohort.patients, [](auto& patient) { return !patient.sex.empty(); });
    const bool has_age = std::ranges::any_of(cohort.patients, [](auto& patient) { return patient.age.has_value(); });
    for (const auto [index, site] : std::views::enumerate(sites)) {
        for (const CohortPatient* patient : site.held_out) {
            join_group(by_hospital, patient->hospital, cohort.summary.hospitals[patient->hospital]);
            if (by_site) {
                join_group(by_simulated_site, index, site.name);
            }
            if (has_sex) {
                const auto sex = std::find(sex_names.begin(), sex_names.end() - 1, patient->sex);
                join_group(by_sex, sex - sex_names.begin(), *sex);
            }
            if (has_age) {
                const std::size_t age = patient->age
                                            ? std::ranges::upper_bound(age_limits, *patient->age) - age_limits.begin()
                                            : age_names.size() - 1;
                join_group(by_age, age, age_names.at(age));
            }
            ++patients;
        }
    }
    return groups | std::views::values | std::ranges::to<std::vector>();
}

ExactScorer::ExactScorer(const CohortData& cohort, const Study& study, std::span<const SitePatients> sites,
                         std::span<const int> labels, const std::string& device)
    : labels_(std::ssize(labels)), groups_(held_out_groups(cohort, sites, study.sites.has_value())) {
    const auto patients =
        sites | std::views::transform(&SitePatients::held_out) | std::views::join | std::ranges::to<std::vector>();
    held_out_ = load_patients(cohort, patients, labels, model_shape(cohort, study, labels.size()), device);
}

std::optional<double> ExactScorer::macro(std::span<const float> weights) const {
    return macro_auroc(records(held_out_.learner->logits(weights)));
}

MultiLabelAuroc ExactScorer::scores(std::span<const float> weights) const {
    const auto everyone =
        std::views::iota(std::int64_t{0}, held_out_.learner->patients()) | std::ranges::to<std::vector>();
    return exact_auroc(records(held_out_.learner->logits(weights)), everyone);
}

std::vector<GroupScore> ExactScorer::groups(std::span<const float> weights) const {
    const auto logits = held_out_.learner->logits(weights);
    std::vector<GroupScore> scores;
    scores.reserve(groups_.size());
    for (const PatientGroup& group : groups_) {
        scores.push_back({group.dimension, group.name, std::ssize(group.patients),
                          exact_auroc(records(logits), group.patients).macro});
    }
    return scores;
}

} // namespace fcm
