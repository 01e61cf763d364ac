#include "core/workflows/models/model_file.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/learning/backbones.h"
#include "core/learning/image_learners.h"
#include "core/learning/io/safetensors.h"
#include "core/privacy/display.h"
#include "core/workflows/models/model_columns.h"
#include "core/workspace/runs.h"

#include <cmath>
#include <cstring>

namespace fcm {
namespace {

constexpr std::string_view notes_kind = "fedclimask-notes-1";
constexpr std::string_view images_kind = "fedclimask-images-1";

/// The settings that the file keeps, under the same names, where they are set.
constexpr std::array kept_settings{"cohort", "index", "outcome", "horizon", "as-of", "descriptions", "fold"};

struct Layer {
    std::string name;
    std::int64_t inputs = 0;
    std::int64_t outputs = 0;
    std::int64_t start = 0; ///< In the flat weights

    [[nodiscard]] std::int64_t place(std::int64_t input, std::int64_t output) const {
        return start + (input * outputs) + output;
    }
};

std::vector<Layer> layers_of(const ModelShape& shape) {
    if (shape.hidden == 0) {
        return {{"output", shape.inputs, shape.outputs}};
    }
    return {{"hidden", shape.inputs, shape.hidden}, {"output", shape.hidden, shape.outputs, shape.first_layer_size()}};
}

std::vector<float> read_tensor(const Safetensors& file, const std::string& name,
                               const std::vector<std::int64_t>& shape) {
    const TensorView* tensor = file.find(name);
    if (tensor == nullptr || tensor->type != NumberType::float32 || tensor->shape != shape || tensor->bytes.empty()) {
        throw Error(fmt::format("its tensor {} is missing, misshapen or not float32.", name));
    }
    std::vector<float> values(tensor->bytes.size() / sizeof(float));
    std::memcpy(values.data(), tensor->bytes.data(), tensor->bytes.size());
    return values;
}

void read_weights(const Safetensors& file, Model& model) {
    const TensorView* hidden = file.find("hidden.weight");
    const TensorView* first = hidden != nullptr ? hidden : file.find("output.weight");
    if (first == nullptr || first->shape.size() != 2 || first->bytes.empty()) {
        throw Error("it has no weights.");
    }
    model.shape = {first->shape[1], hidden != nullptr ? first->shape[0] : 0, std::ssize(model.labels)};
    for (const Layer& layer : layers_of(model.shape)) {
        const auto weights = read_tensor(file, layer.name + ".weight", {layer.outputs, layer.inputs});
        const auto biases = read_tensor(file, layer.name + ".bias", {layer.outputs});
        model.weights.resize(layer.place(layer.inputs + 1, 0));
        for (std::int64_t output = 0; output < layer.outputs; ++output) {
            for (std::int64_t input = 0; input < layer.inputs; ++input) {
                model.weights[layer.place(input, output)] = weights[(output * layer.inputs) + input];
            }
            model.weights[layer.place(layer.inputs, output)] = biases[output] / ModelShape::bias_input;
        }
    }
    if (!are_sound(model.weights)) {
        throw Error("a weight is out of range.");
    }
}

/// One layer of the flat weights.
std::vector<float> apply_layer(std::span<const float> weights, std::int64_t width, std::span<const Feature> inputs) {
    std::vector<float> sums(width);
    const auto add = [&](std::span<const float> row, float value) {
        std::ranges::transform(sums, row, sums.begin(),
                               [=](float sum, float weight) { return sum + (value * weight); });
    };
    for (const Feature& input : inputs) {
        add(weights.subspan(input.column * width, width), input.value);
    }
    add(weights.last(width), ModelShape::bias_input);
    return sums;
}

/// Makes the model's weights those of its network's classifier.
void read_head(Model& model) {
    const auto& rows = model.network->tensors.at("classifier.weight").values;
    model.shape =
        image_model_shape({.backbone = model.network, .tuning = Tuning::head, .outputs = std::ssize(model.labels)});
    const Layer layer = layers_of(model.shape).front();
    model.weights.assign(model.shape.size(), 0);
    for (const auto [output, bias] : std::views::enumerate(model.network->tensors.at("classifier.bias").values)) {
        for (std::int64_t input = 0; input < layer.inputs; ++input) {
            model.weights[layer.place(input, output)] = rows[(output * layer.inputs) + input];
        }
        model.weights[layer.place(layer.inputs, output)] = bias / ModelShape::bias_input;
    }
    model.weights.back() = 1;
}

std::string as_json(const std::vector<std::string>& texts) {
    return nlohmann::json(texts).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::vector<std::string> texts_in(const std::string& json, std::size_t most, const char* what) {
    const auto texts = nlohmann::json::parse(json, nullptr, false);
    if (!texts.is_array() || texts.size() > most || !std::ranges::all_of(texts, &nlohmann::json::is_string)) {
        throw Error(fmt::format("its {} are damaged.", what));
    }
    return texts;
}

void read_columns(const TensorMetadata& metadata, Model& model) {
    model.concepts = metadata.contains("concepts") ? split_list(metadata.at("concepts"), '\t')
                                                   : columns_of_release_0_1(model.vocabulary, model.level);
    if (model.features != FeatureKind::concepts || !model.concepts) {
        return;
    }
    if (first_listed_column + std::ssize(*model.concepts) > model.shape.inputs) {
        throw Error("it lists more concepts than it has columns.");
    }
    if (metadata.contains("columns")) {
        model.concept_names.assign_range(texts_in(metadata.at("columns"), model.shape.inputs, "columns") |
                                         std::views::drop(first_listed_column) |
                                         std::views::take(model.concepts->size()));
    }
}

std::shared_ptr<const Backbone> network_of(const RunResult& run) {
    const ImageModel model{
        .backbone = load_backbone(run.study.backbone), .tuning = run.study.tuning, .outputs = run.shape.outputs};
    if (model.backbone->digest != run.vocabulary || image_model_shape(model) != run.shape) {
        throw Error(
            fmt::format("The backbone {} no longer has the weights that the run started from.", run.study.backbone));
    }
    const auto weights = calibrated(run.shape, run.weights, run.calibration);
    return std::make_shared<const Backbone>(
        trained_network(framed(model, weights), std::span(weights).first(model.size())));
}

/// All but a network.
Model read_model(const Safetensors& file) {
    const auto entry = [&](const std::string& key) {
        const auto found = file.metadata().find(key);
        return found == file.metadata().end() ? std::string() : found->second;
    };
    const bool is_of_images = entry("kind") == images_kind;
    if (!is_of_images && entry("kind") != notes_kind) {
        throw Error("this is not a model that FedCliMask exported, or it is from a later version.");
    }
    Study study;
    for (const char* key : {is_of_images ? "image-size" : "level", "features"}) {
        study_setting(key).set(study, entry(key));
    }
    for (const char* key : kept_settings) {
        if (!entry(key).empty()) {
            study_setting(key).set(study, entry(key));
        }
    }
    if (study.uses_images() != is_of_images) {
        throw Error("its kind and its features disagree.");
    }
    validate(study);
    Model model{.labels = texts_in(entry("labels"), most_labels, "labels"),
                .level = study.level,
                .features = study.features,
                .vocabulary = entry("vocabulary"),
                .is_covered = entry("covered_by_epsilon") == "true",
                .privacy = entry("privacy"),
                .image_size = study.image_size,
                .uses_codes = entry("sources") == "chart",
                .scores_patients = entry("scores") == "patients",
                .is_calibrated = entry("calibrated") == "true",
                .cohort = study.cohort_words(),
                .descriptions = study.descriptions,
                .fold = entry("fold").empty() ? std::nullopt : std::optional(study.fold)};
    if (!is_of_images) {
        read_weights(file, model);
        read_columns(file.metadata(), model);
    }
    return model;
}

} // namespace

Study Model::study() const {
    return {.labels = labels,
            .descriptions = descriptions,
            .cohort = cohort.cohort,
            .index = cohort.index,
            .outcome = cohort.outcome,
            .horizon = cohort.horizon,
            .as_of = cohort.as_of,
            .level = level,
            .features = features,
            .sources = uses_codes || network ? Sources::chart : Sources::notes,
            .model = shape.hidden > 0 ? ModelKind::mlp : ModelKind::linear,
            .image_size = network ? image_size : Study().image_size,
            .fold = fold.value_or(0)};
}

std::vector<float> Model::logits(std::span<const Feature> inputs) const {
    const auto layers = std::span(weights).first(shape.layers_size());
    auto first = apply_layer(layers.first(shape.first_layer_size()), shape.first_width(), inputs);
    if (shape.hidden == 0) {
        return first;
    }
    std::ranges::replace_if(first, [](float value) { return value < 0; }, 0);
    return apply_layer(layers.subspan(shape.first_layer_size()), shape.outputs, dense_features(first));
}

void Model::set_weights(std::vector<float> changed) {
    weights = std::move(changed);
    if (network) {
        const ImageModel head{.backbone = network, .tuning = Tuning::head, .outputs = shape.outputs};
        network = std::make_shared<const Backbone>(
            trained_network(framed(head, weights), std::span(weights).first(head.size())));
        read_head(*this);
    }
}

std::string privacy_statement(const RunResult& run) {
    if (run.coverage == Coverage::exact) {
        return "NOT COVERED BY ε. This model is from a rehearsal, whose noise anyone can repeat from its seed. It may "
               "reveal patients, so keep it inside the hospitals that hold their records.";
    }
    if (!std::isfinite(run.epsilon)) {
        return "NOT COVERED BY ε. This model was trained without privacy, and may reveal patients.";
    }
    if (!run.has_sound_noise) {
        return "NOT COVERED BY ε. This model was trained by release 0.1.0, whose noise could be taken off again. It "
               "may reveal patients.";
    }
    const auto claim = fmt::format("Differentially private for one patient at one hospital, with ε = {} and δ = {}",
                                   show_epsilon(run.epsilon), run.delta);
    if (!run.plan.is_conditional) {
        return claim + ".";
    }
    return fmt::format("{}, if {} of the sites added their noise and kept it secret. Against one curious site ε = {}, "
                       "and if all the others collude ε = {}.",
                       claim, run.plan.honest_sites, show_epsilon(run.plan.epsilon_against_one_site),
                       show_epsilon(run.plan.epsilon_without_trust));
}

Model model_of(Workspace& workspace, const RunResult& run) {
    const Study& study = run.study;
    Model model{.labels = run.labels,
                .features = study.features,
                .is_covered = run.is_covered(),
                .privacy = privacy_statement(run),
                .is_calibrated = !run.calibration.empty(),
                .fold = study.fold};
    if (study.uses_images()) {
        model.network = network_of(run);
        model.image_size = study.image_size;
        read_head(model);
        return model;
    }
    model.level = study.level;
    model.vocabulary = run.vocabulary;
    model.concepts = stored_columns(workspace, run.vocabulary, study.level).or_else([&] {
        return columns_of_release_0_1(run.vocabulary, study.level);
    });
    name_concepts(model, *open_vocabulary(stored_choice(workspace)));
    model.shape = run.shape;
    model.weights = calibrated(run.shape, run.weights, run.calibration);
    model.uses_codes = study.uses_codes();
    model.scores_patients = !study.outcome.empty();
    model.cohort = study.cohort_words();
    model.descriptions = study.labels.empty() ? "" : study.descriptions;
    return model;
}

std::string encode_model(const Model& model) {
    TensorMetadata metadata{{"format", "pt"},
                            {"labels", as_json(model.labels)},
                            {"calibrated", model.is_calibrated ? "true" : "false"},
                            {"features", study_setting("features").get({.features = model.features})},
                            {"covered_by_epsilon", model.is_covered ? "true" : "false"},
                            {"privacy", model.privacy}};
    for (const std::string key : kept_settings) {
        if (const auto value = study_setting(key).get(model.study()); !value.empty() && (key != "fold" || model.fold)) {
            metadata.emplace(key, value);
        }
    }
    if (model.network) {
        metadata.insert({{"kind", std::string(images_kind)}, {"image-size", std::to_string(model.image_size)}});
        return encode_backbone(*model.network, std::move(metadata));
    }
    std::map<std::string, std::vector<float>> values;
    std::map<std::string, TensorView> tensors;
    for (const Layer& layer : layers_of(model.shape)) {
        auto& weights = values[layer.name + ".weight"];
        auto& biases = values[layer.name + ".bias"];
        for (std::int64_t output = 0; output < layer.outputs; ++output) {
            for (std::int64_t input = 0; input < layer.inputs; ++input) {
                weights.push_back(model.weights.at(layer.place(input, output)));
            }
            biases.push_back(model.weights.at(layer.place(layer.inputs, output)) * ModelShape::bias_input);
        }
        tensors[layer.name + ".weight"] = {.shape = {layer.outputs, layer.inputs},
                                           .bytes = std::as_bytes(std::span(weights))};
        tensors[layer.name + ".bias"] = {.shape = {layer.outputs}, .bytes = std::as_bytes(std::span(biases))};
    }
    metadata.insert({{"kind", std::string(notes_kind)},
                     {"level", std::to_string(model.level)},
                     {"vocabulary", model.vocabulary},
                     {"sources", model.uses_codes ? "chart" : "notes"},
                     {"scores", model.scores_patients ? "patients" : "notes"}});
    if (model.concepts) {
        metadata.emplace("concepts", join(*model.concepts, "\t"));
    }
    if (model.features == FeatureKind::concepts) {
        const auto name = std::bind_front(column_name, std::cref(model));
        metadata.emplace("columns", as_json(std::views::iota(std::int64_t{0}, model.shape.inputs) |
                                            std::views::transform(name) | std::ranges::to<std::vector>()));
    }
    return safetensors_bytes(tensors, metadata);
}

Model load_model(const std::filesystem::path& file) {
    const Safetensors tensors(file);
    Model model;
    try {
        model = read_model(tensors);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", file.string(), error.what()));
    }
    if (model.features == FeatureKind::images) {
        model.network = load_backbone(file.string());
        const auto bias = model.network->tensors.find("classifier.bias");
        if (bias == model.network->tensors.end() || bias->second.values.size() != model.labels.size()) {
            throw Error(file.string() + ": its classifier does not fit its labels.");
        }
        read_head(model);
    }
    return model;
}

} // namespace fcm
