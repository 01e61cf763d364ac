#include "core/workflows/report/subject.h"

#include "core/base/text.h"
#include "core/workflows/remote/remote_runs.h"
#include "core/workspace/runs.h"

namespace fcm {
namespace {

ReportSubject of_run(Workspace& workspace, std::int64_t key) {
    const RunRecord record = fetch_run(workspace, key);
    SavedRun saved{key, load_run(record.result)};
    return {saved.result.study, record.time, std::move(saved)};
}

ReportSubject of_review(const OfferReview& review) {
    return {review.offer.study, review.time, {}, review.offer, review};
}

ReportSubject of_launched(Workspace& workspace, const LaunchedOffer& launched) {
    if (const auto key = fetched_run(workspace, launched.hash)) {
        return of_run(workspace, *key);
    }
    Offer offer = read_offer(launched.text);
    return {offer.study, launched.time, {}, std::move(offer)};
}

ReportSubject of_hash(Project& project, const std::string& hash) {
    if (hash.size() >= shown_hash_digits) {
        if (const auto reviews = list_offers(project, hash); !reviews.empty()) {
            return of_review(reviews.front());
        }
        for (const LaunchedOffer& launched : launched_offers(project.workspace())) {
            if (launched.hash.starts_with(hash)) {
                return of_launched(project.workspace(), launched);
            }
        }
    }
    throw Error(
        fmt::format("This workspace has neither offered nor been offered a study with that hash. Give all {} digits.",
                    shown_hash_digits));
}

ReportSubject latest(Project& project, Edition edition) {
    Workspace& workspace = project.workspace();
    const auto runs = list_runs(workspace);
    const auto run = std::ranges::find_if(runs, [&](const RunRecord& record) {
        return edition == Edition::internal || study_from_toml(record.study, workspace.path().string()).real;
    });
    // Those that were served come first, and then those of training.
    const auto rank = [](const OfferReview& review) {
        const bool trains = review.offer.kind == OfferKind::train;
        return std::tuple(trains && review.is_charged(), trains, review.is_charged(), review.time);
    };
    const auto reviews = list_offers(project);
    const auto review = std::ranges::max_element(reviews, {}, rank);
    // The model that a site was sent is saved as a run, later than the offer that it came from.
    const auto is_newer = [&] {
        return review->time >= run->time || fetched_run(workspace, review->offer.hash) == run->key;
    };
    if (review != reviews.end() && (run == runs.end() || (std::get<0>(rank(*review)) && is_newer()))) {
        return of_review(*review);
    }
    if (run != runs.end()) {
        return of_run(workspace, run->key);
    }
    const auto launched = launched_offers(workspace);
    return launched.empty() ? ReportSubject{settled_study(workspace, {})} : of_launched(workspace, launched.front());
}

} // namespace

ReportSubject find_subject(Project& project, const SubjectChoice& choice, Edition edition) {
    if (choice.run) {
        ReportSubject subject = of_run(project.workspace(), *choice.run);
        if (edition == Edition::shareable && !subject.is_real_run()) {
            throw SettingError(fmt::format(
                "run {} is a rehearsal, whose figures nobody paid for. The shareable edition needs a real run.",
                *choice.run));
        }
        return subject;
    }
    if (!choice.offer.empty()) {
        return of_hash(project, lower_case(trim(choice.offer)));
    }
    if (choice.draft) {
        return {.study = choice.draft->study, .offer = choice.draft};
    }
    return choice.study ? ReportSubject{settled_study(project.workspace(), *choice.study)} : latest(project, edition);
}

} // namespace fcm
