#include "core/federation/local/label_choice.h"

#include "core/privacy/normal.h"

#include <cmath>
#include <set>

namespace fcm {

std::vector<int> choose_labels(const CohortData& cohort, int fold, const PrivacyPlan& plan, NoiseSource& noise) {
    std::vector<double> counts(cohort.summary.labels.size());
    for (const CohortPatient& patient : cohort.patients) {
        if (patient.fold == fold) {
            continue;
        }
        std::set<int> labels;
        for (const CohortNote& note : patient.notes) {
            labels.insert(note.labels.begin(), note.labels.end());
        }
        // The threshold allows for no more labels than this from one patient.
        const auto counted = std::min<std::ptrdiff_t>(std::ssize(labels), most_labels);
        for (const int label : labels | std::views::take(counted)) {
            counts[label] += 1 / std::sqrt(counted);
        }
    }

    double deviations = 0;
    while (normal_tail(deviations) * most_labels > plan.label_delta) {
        deviations += 0.01;
    }
    std::vector<float> normal(counts.size());
    noise.fill_gaussian(normal);
    std::vector<int> chosen;
    for (int label = 0; label < std::ssize(counts); ++label) {
        // A label of held-out patients alone has no chance, since they pay for nothing here.
        const bool occurs = counts[label] > 0;
        counts[label] += plan.label_noise * normal[label];
        if (occurs && counts[label] > 1 + (plan.label_noise * deviations)) {
            chosen.push_back(label);
        }
    }
    std::ranges::sort(chosen, std::greater(), [&](int label) { return counts[label]; });
    chosen.resize(std::min<std::size_t>(chosen.size(), most_labels));
    std::ranges::sort(chosen);
    return chosen;
}

} // namespace fcm
