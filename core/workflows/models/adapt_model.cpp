#include "core/workflows/models/adapt_model.h"

#include "core/federation/local/adaptation.h"
#include "core/workflows/models/export_model.h"
#include "core/workflows/models/model_card.h"
#include "core/workflows/models/model_cohort.h"
#include "core/workflows/models/model_columns.h"

namespace fcm {
namespace {

constexpr std::string_view stays_here =
    "NOT COVERED BY ε. This model was adapted to one hospital's patients without noise. It may reveal them, so keep it "
    "inside that hospital.";

} // namespace

AdaptedModel adapt_model(Model model, Project& project, const std::filesystem::path& file, const Progress& progress) {
    require_model_file(file);
    const Cohort cohort = cohort_for(model, project, progress);
    const CohortData& data = cohort.data();
    const auto labels = every_label(data);
    const ModelShape shape = model.shape.hidden > 0 ? model.shape : model_shape(data, data.study, labels.size());
    const SiteData site = load_site(data, {.training = everyone_in(data)}, labels, shape, "cpu");
    if (site.knowledge) {
        model.weights = KnowledgeInputs(*site.knowledge, std::vector<float>(shape.frame)).unfolded(model.weights);
    }
    const Adaptation adaptation = adapt_to_site(site, data.study, shape, model.weights, progress);
    const auto weights = calibrated(shape, adaptation.weights, adaptation.calibration);
    model.set_weights(site.knowledge ? KnowledgeInputs(*site.knowledge, weights).folded(weights) : weights);
    name_concepts(model, project.vocabulary());
    model.fold.reset();
    model.is_covered = false;
    model.is_calibrated = true;
    model.privacy = stays_here;

    AdaptedModel adapted{.patients = data.summary.patients,
                         .own_share = adaptation.own_share,
                         .given = adaptation.given,
                         .alone = adaptation.alone,
                         .adapted = adaptation.adapted};
    const auto card = [&](const CardFacts& facts) { return adapted_model_card(model, adapted, facts); };
    const ExportedModel written = write_model(project.workspace(), model, file, card, {{"adapted", true}});
    adapted.card = written.card;
    adapted.sha256 = written.sha256;
    return adapted;
}

nlohmann::ordered_json adaptation_json(const AdaptedModel& adapted) {
    using Json = nlohmann::ordered_json;
    const auto or_null = [](std::optional<double> auroc) { return auroc ? Json(*auroc) : Json(); };
    return {{"card", adapted.card.string()},
            {"sha256", adapted.sha256},
            {"covered_by_epsilon", false},
            {"patients", adapted.patients},
            {"own_share", adapted.own_share},
            {"cross_validated_auroc",
             {{"given", or_null(adapted.given)},
              {"alone", or_null(adapted.alone)},
              {"adapted", or_null(adapted.adapted)}}}};
}

void require_other_file(const std::filesystem::path& given, const std::filesystem::path& adapted) {
    if (std::error_code ignored; std::filesystem::equivalent(given, adapted, ignored)) {
        throw SettingError("The adapted model needs a file of its own, so that the one which may be shared is kept.");
    }
}

} // namespace fcm
