#include "core/federation/local/label_choice.h"

#include "core/privacy/normal.h"

#include <cmath>
#include <set>

namespace fcm {

std::vector<int> choose_labels(const CohortData& cohort, int fold, const PrivacyPlan& plan, Outlet& outlet) {
    const Release& release = *plan.in_reply(Task::choose_labels).at(0);
    ExactSum counts(std::ssize(cohort.summary.labels), release.sensitivity);
    for (const CohortPatient& patient : cohort.patients) {
        if (patient.fold == fold) {
            continue;
        }
        std::set<int> labels;
        for (const CohortNote& note : patient.notes) {
            labels.insert(note.labels.begin(), note.labels.end());
        }
        // The threshold allows for no more labels than this from all the parts of one person.
        const auto counted = std::min(std::ssize(labels), static_cast<std::ptrdiff_t>(most_labels * patient.share));
        const double grain = counts.clip().grain;
        for (const int label : labels | std::views::take(counted)) {
            counts.values()[label] += std::floor(patient.share / std::sqrt(counted) / grain) * grain;
        }
    }

    const double threshold =
        1 + release.grid() + (release.deviation() * normal_tail_inverse(release.failure_chance / most_labels));
    const auto noised = outlet.release(release.name, counts)->values();
    std::vector<int> chosen;
    for (int label = 0; label < std::ssize(noised); ++label) {
        // A label of held-out patients alone has no chance, since they pay for nothing here.
        if (counts.values()[label] > 0 && noised[label] > threshold) {
            chosen.push_back(label);
        }
    }
    std::ranges::stable_sort(chosen, std::greater(), [&](int label) { return noised[label]; });
    chosen.resize(std::min<std::size_t>(chosen.size(), most_labels));
    std::ranges::sort(chosen);
    return chosen;
}

} // namespace fcm
