#include "core/workflows/hospitals/profile_hospitals.h"

#include "core/context/correlation.h"

namespace fcm {
namespace {

using Json = nlohmann::ordered_json;

Json or_null(const std::optional<double>& value) { return value ? Json(*value) : Json(); }

Json shares_json(const std::vector<NamedShare>& shares) {
    auto json = Json::object();
    for (const auto& [name, share] : shares) {
        json[name] = share;
    }
    return json;
}

Json correlation_json(const Profiles& profiles) {
    const Grouping grouping = profiles.correlation_grouping();
    const Correlation correlation = correlate(profiles.by(grouping));
    Json json{{"across", grouping_keys.at(std::to_underlying(grouping))},
              {"groups", profiles.by(grouping).size()},
              {"features", Json::array()},
              {"matrix", Json::array()}};
    for (const auto& [feature, row] : std::views::zip(correlation.features, correlation.matrix)) {
        json["features"].push_back(context_features()[feature].key);
        json["matrix"].push_back(row | std::views::transform(or_null) | std::ranges::to<std::vector>());
    }
    return json;
}

} // namespace

Profiles profile_hospitals(Project& project, const Progress& progress) {
    Profiler profiler(project.vocabulary());
    project.for_each_note("Profiling hospitals", progress, [&](const StoredNote& stored) {
        if (stored.status != NoteStatus::opted_out) {
            profiler.add(stored.note, stored.annotation);
        }
    });
    auto profiles = profiler.profiles();
    if (profiles.hospitals().empty()) {
        throw Error("The workspace has no notes to profile.");
    }
    return profiles;
}

Json profile_json(const Profiles& profiles, double context_alpha) {
    const auto& hospitals = profiles.hospitals();
    auto list = Json::array();
    for (const auto& [hospital, scores, weight] :
         std::views::zip(hospitals, quality_scores(hospitals), context_weights(hospitals, context_alpha))) {
        Json features;
        for (const auto& [feature, value] : std::views::zip(context_features(), hospital.features)) {
            features[feature.key] = or_null(value);
        }
        list.push_back({{"name", hospital.name},
                        {"notes", hospital.notes},
                        {"primary_specialty", hospital.primary_specialty},
                        {"features", features},
                        {"semantic_types", shares_json(hospital.semantic_types)},
                        {"volume", scores.volume},
                        {"complexity", scores.complexity},
                        {"diversity", scores.diversity},
                        {"quality", scores.quality},
                        {"weight", weight}});
    }
    return {{"context_alpha", context_alpha}, {"hospitals", list}, {"correlation", correlation_json(profiles)}};
}

} // namespace fcm
