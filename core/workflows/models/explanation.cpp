#include "core/workflows/models/explanation.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/learning/features.h"
#include "core/workflows/models/model_columns.h"

namespace fcm {
namespace {

float weight_of(const Model& model, std::int64_t column, std::int64_t label) {
    return model.weights[(column * model.shape.outputs) + label];
}

/// Each term is a column and its effect.
std::vector<Driver> named(const Model& model, std::span<Feature> terms) {
    std::ranges::stable_sort(terms, std::greater(), &Feature::value);
    std::vector<Driver> drivers;
    for (const auto [column, effect] : terms) {
        drivers.push_back({column, column_name(model, column), effect});
    }
    return drivers;
}

} // namespace

bool is_explainable(const Model& model) { return model.features == FeatureKind::concepts && model.shape.hidden == 0; }

void require_explainable(const Model& model) {
    if (!is_explainable(model)) {
        throw Error("Only a linear model of concepts has a weight for each concept. This one reads words or images, or "
                    "has a hidden layer.");
    }
}

std::vector<Driver> drivers_of(const Model& model, std::int64_t label, std::span<const Feature> inputs,
                               std::size_t most) {
    std::vector<Feature> terms;
    for (const auto [column, value] : inputs.first(is_explainable(model) ? inputs.size() : 0)) {
        terms.push_back({column, value * weight_of(model, column, label)});
    }
    std::erase_if(terms, [](const Feature& term) { return term.value == 0; });
    std::ranges::stable_sort(terms, std::greater(), [](const Feature& term) { return std::abs(term.value); });
    return named(model, std::span(terms).first(std::min(most, terms.size())));
}

std::vector<Driver> heaviest_concepts(const Model& model, std::int64_t label, std::size_t most) {
    require_explainable(model);
    std::vector<Feature> terms;
    for (std::int32_t listed = 0; model.concepts && listed < std::ssize(*model.concepts); ++listed) {
        terms.push_back({first_listed_column + listed, weight_of(model, first_listed_column + listed, label)});
    }
    std::ranges::stable_sort(terms, std::greater(), &Feature::value);
    if (terms.size() / 2 > most) {
        terms.erase(terms.begin() + most, terms.end() - most);
    }
    return named(model, terms);
}

nlohmann::ordered_json drivers_json(std::span<const Driver> drivers) {
    auto json = nlohmann::ordered_json::array();
    for (const Driver& driver : drivers) {
        json.push_back({{"concept", driver.name}, {"column", driver.column}, {"effect", driver.effect}});
    }
    return json;
}

std::string drivers_in_words(std::span<const Driver> drivers) {
    const auto words = [](const Driver& driver) { return fmt::format("{} {:+.2f}", driver.name, driver.effect); };
    return join(drivers | std::views::transform(words), "; ");
}

} // namespace fcm
