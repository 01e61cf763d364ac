#include "core/learning/tagger/bert_config.h"

#include "core/annotation/tagged_spans.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/learning/io/json_file.h"

#include <QLibrary>
#include <fmt/ranges.h>

namespace fcm {
namespace {

constexpr std::int64_t fewest_positions = 8;

using StepNames = std::array<std::string_view, BertModel::step_count>;
constexpr StepNames bert_steps{
    "attention.self.query",       "attention.self.key", "attention.self.value", "attention.output.dense",
    "attention.output.LayerNorm", "intermediate.dense", "output.dense",         "output.LayerNorm"};
constexpr StepNames distilled_steps{"attention.q_lin", "attention.k_lin", "attention.v_lin", "attention.out_lin",
                                    "sa_layer_norm",   "ffn.lin1",        "ffn.lin2",        "output_layer_norm"};

} // namespace

std::pair<char, std::string_view> split_label(std::string_view label) {
    const bool has_prefix =
        label.size() > 2 && std::string_view("BILUES").contains(label[0]) && (label[1] == '-' || label[1] == '_');
    return has_prefix ? std::pair(label[0], label.substr(2)) : std::pair('I', label);
}

BertConfig::BertConfig(const std::filesystem::path& file, BertHead head) try : folder(file.parent_path()) {
    const auto config = read_json_object(file);
    const auto require = [&](bool holds, std::string_view cause) {
        if (!holds) {
            throw Error(fmt::format("{}: {}", file.string(), cause));
        }
    };
    const auto type = config.value("model_type", "bert");
    is_distilled = type == "distilbert";
    require(is_distilled || type == "bert",
            fmt::format("the model is a {}, and the tagger runs BERT and DistilBERT.", type));
    const auto count = [&](const char* bert_key, const char* distilled_key) {
        const auto* const key = is_distilled ? distilled_key : bert_key;
        const auto found = config.find(key);
        require(found != config.end() && found->is_number_unsigned() && found->get<std::int64_t>() > 0,
                fmt::format("{} must be a number above 0.", key));
        return found->get<std::int64_t>();
    };
    width = count("hidden_size", "dim");
    inner_width = count("intermediate_size", "hidden_dim");
    layers = count("num_hidden_layers", "n_layers");
    heads = count("num_attention_heads", "n_heads");
    positions = count("max_position_embeddings", "max_position_embeddings");
    pieces = count("vocab_size", "vocab_size");
    norm_epsilon = config.value("layer_norm_eps", 1e-12);
    require(width % heads == 0 && positions >= fewest_positions, "its sizes do not fit together.");
    require(config.value("position_embedding_type", "absolute") == "absolute" && !config.value("is_decoder", false),
            "the tagger runs only encoders with absolute positions.");

    static const std::map<std::string, Activation> activations{{"gelu", Activation::gelu},
                                                               {"gelu_new", Activation::gelu_tanh},
                                                               {"gelu_pytorch_tanh", Activation::gelu_tanh},
                                                               {"relu", Activation::relu}};
    const auto function = config.value(is_distilled ? "activation" : "hidden_act", "gelu");
    require(activations.contains(function), fmt::format("the activation {} is not supported.", function));
    activation = activations.at(function);

    if (head == BertHead::none) {
        return;
    }
    require(config.contains("id2label"), "the model has no labels. Choose one for token classification (NER).");
    const auto& names = config["id2label"];
    for (std::size_t id = 0; id < names.size(); ++id) {
        labels.push_back(names.at(std::to_string(id)).get<std::string>());
    }
    require(std::ranges::any_of(labels, [](auto& label) { return is_known_label(split_label(label).second); }),
            fmt::format("none of its labels ({}) stands for an identifier or a clinical term.",
                        fmt::join(labels | std::views::take(10), ", ")));
} catch (const nlohmann::json::exception& error) {
    throw Error(file.string() + ": a setting is not as expected: " + error.what());
}

BertModel BertConfig::model_in(const Safetensors& weights) const {
    constexpr std::int64_t any = -1;
    // Early checkpoints call a layer norm's weight and bias gamma and beta.
    const auto tensor = [&](const std::string& name, std::vector<std::int64_t> shape,
                            const std::string& old_name = {}) {
        const auto* const found = weights.find(name) != nullptr ? weights.find(name) : weights.find(old_name);
        if (found == nullptr) {
            throw Error(
                fmt::format("{}: the weights lack {}. Is it a model for token classification?", folder.string(), name));
        }
        const auto fits = [](auto wanted, auto actual) { return wanted == any ? actual > 0 : wanted == actual; };
        if (!std::ranges::equal(shape, found->shape, fits)) {
            throw Error(fmt::format("{}: {} has the shape {}, but config.json implies {}.", folder.string(), name,
                                    found->shape, shape));
        }
        return *found;
    };
    const auto affine = [&](const std::string& name, const std::vector<std::int64_t>& shape) {
        return BertModel::Affine{tensor(name + ".weight", shape, name + ".gamma"),
                                 tensor(name + ".bias", {shape.front()}, name + ".beta")};
    };

    // An encoder that was saved without a head has its tensors at the top.
    const std::string family = is_distilled ? "distilbert." : "bert.";
    const std::string root = labels.empty() ? "" : family;
    BertModel model{{.words = tensor(root + "embeddings.word_embeddings.weight", {pieces, width}),
                     .positions = tensor(root + "embeddings.position_embeddings.weight", {positions, width}),
                     .embedding_norm = affine(root + "embeddings.LayerNorm", {width})},
                    heads,
                    norm_epsilon,
                    activation};
    if (!labels.empty()) {
        model.classifier = affine("classifier", {std::ssize(labels), width});
    }
    if (!is_distilled) {
        model.segments = tensor(root + "embeddings.token_type_embeddings.weight", {any, width});
    }
    const std::vector square{width, width};
    const std::array<std::vector<std::int64_t>, BertModel::step_count> shapes{
        {square, square, square, square, {width}, {inner_width, width}, {width, inner_width}, {width}}};
    for (std::int64_t number = 0; number < layers; ++number) {
        const auto prefix = fmt::format("{}{}.layer.{}.", root, is_distilled ? "transformer" : "encoder", number);
        for (auto&& [step, name, shape] :
             std::views::zip(model.layers.emplace_back(), is_distilled ? distilled_steps : bert_steps, shapes)) {
            step = affine(prefix + std::string(name), shape);
        }
    }
    return model;
}

std::unique_ptr<const TokenClassifier> load_bert(const BertModel& model) {
    QLibrary library(QString::fromStdString((install_prefix() / "lib" / "libfedclimask_tagger").string()));
    const auto entry = reinterpret_cast<decltype(&fcm_token_classifier)>(library.resolve("fcm_token_classifier"));
    if (entry == nullptr) {
        throw Error("The tagger's library cannot be loaded: " + library.errorString().toStdString());
    }
    return std::unique_ptr<const TokenClassifier>(entry(model));
}

} // namespace fcm
