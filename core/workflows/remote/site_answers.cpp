#include "core/workflows/remote/site_answers.h"

#include "core/network/wire.h"
#include "core/privacy/accountant.h"
#include "core/workflows/remote/enrolment.h"
#include "core/workflows/remote/remote_count.h"
#include "core/workflows/remote/site_cohort.h"

namespace fcm {
namespace {

nlohmann::json noised_profile(Project& project, const Offer& offer, OfferLedger& ledger, const Progress& progress) {
    const Study& study = offer.study;
    const SiteCohort cohort(project, offer, ledger.last_import(), progress);
    SiteProfile profile{.deviation = calibrate_noise(study.epsilon, study.delta, 1, 1) * patient_context_norm};
    ledger.charge({{site_hospital(project.workspace()).name}, study.epsilon, study.delta});
    std::array<float, patient_context_size> normal{};
    SecureNoise().fill_gaussian(normal);
    for (const auto [entry, noise] : std::views::enumerate(normal)) {
        double total = 0;
        for (const CohortPatient* patient : cohort.patients()) {
            total += patient->context.at(entry);
        }
        profile.context.push_back(total + (profile.deviation * noise));
    }
    return profile;
}

} // namespace

std::string answer_question(Project& project, const Offer& offer, OfferLedger& ledger, const Progress& progress) {
    if (auto given = ledger.outgoing()) {
        return std::move(*given);
    }
    std::string answer = offer.kind == OfferKind::count ? answer_count(project, offer, ledger, progress)
                                                        : noised_profile(project, offer, ledger, progress).dump();
    ledger.commit(0, {}, 0, answer);
    return answer;
}

} // namespace fcm
