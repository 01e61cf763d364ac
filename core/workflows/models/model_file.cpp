#include "core/workflows/models/model_file.h"

#include "core/base/error.h"
#include "core/federation/protocol/messages.h"
#include "core/learning/io/safetensors.h"
#include "core/privacy/accountant.h"

#include <cmath>
#include <cstring>

namespace fcm {
namespace {

constexpr std::string_view model_kind = "fedclimask-notes-1";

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

std::string privacy_statement(const RunResult& run) {
    if (run.coverage == Coverage::exact) {
        return "NOT COVERED BY ε. This model is from a rehearsal, whose noise anyone can repeat from its seed. It may "
               "reveal patients, so keep it inside the hospitals that hold the notes.";
    }
    if (!std::isfinite(run.epsilon)) {
        return "NOT COVERED BY ε. This model was trained without privacy, and may reveal patients.";
    }
    const auto claim = fmt::format("Differentially private for one patient at one hospital, with ε = {} and δ = {}",
                                   round_up(run.epsilon, 3), run.delta);
    if (!run.plan.is_conditional) {
        return claim + ".";
    }
    return fmt::format("{}, if {} of the sites added their noise and kept it secret. Against one curious site ε = {}, "
                       "and if all the others collude ε = {}.",
                       claim, run.plan.honest_sites, round_up(run.plan.epsilon_against_one_site, 3),
                       round_up(run.plan.epsilon_without_trust, 3));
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

Model read_model(const Safetensors& file) {
    const auto entry = [&](const std::string& key) {
        const auto found = file.metadata().find(key);
        return found == file.metadata().end() ? std::string() : found->second;
    };
    if (entry("kind") != model_kind) {
        throw Error("this is not a model of notes from `fedclimask export-model`, or it is from a later version.");
    }
    const auto labels = nlohmann::json::parse(entry("labels"), nullptr, false);
    if (!labels.is_array() || labels.size() > most_labels || !std::ranges::all_of(labels, &nlohmann::json::is_string)) {
        throw Error("its labels are damaged.");
    }
    Study study;
    for (const char* key : {"level", "features"}) {
        study_setting(key).set(study, entry(key));
    }
    validate(study);
    Model model{.labels = labels.get<std::vector<std::string>>(),
                .level = study.level,
                .features = study.features,
                .vocabulary = entry("vocabulary"),
                .is_covered = entry("covered_by_epsilon") == "true",
                .privacy = entry("privacy")};
    read_weights(file, model);
    return model;
}

} // namespace

Model model_of(const RunResult& run) {
    return {.labels = run.labels,
            .level = run.study.level,
            .features = run.study.features,
            .vocabulary = run.vocabulary,
            .shape = run.shape,
            .weights = run.weights,
            .is_covered = run.coverage == Coverage::paid_for && std::isfinite(run.epsilon),
            .privacy = privacy_statement(run)};
}

std::string encode_model(const Model& model) {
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
    return safetensors_bytes(
        tensors,
        {{"format", "pt"},
         {"kind", std::string(model_kind)},
         {"labels", nlohmann::json(model.labels).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace)},
         {"level", std::to_string(model.level)},
         {"features", study_setting("features").get({.features = model.features})},
         {"vocabulary", model.vocabulary},
         {"covered_by_epsilon", model.is_covered ? "true" : "false"},
         {"privacy", model.privacy}});
}

Model load_model(const std::filesystem::path& file) {
    const Safetensors tensors(file);
    try {
        return read_model(tensors);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", file.string(), error.what()));
    }
}

} // namespace fcm
