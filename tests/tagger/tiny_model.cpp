#include "tests/tagger/tiny_model.h"

#include <QFloat16>

#include <numeric>

namespace fcm::test {
namespace {

constexpr int width = 8;
constexpr int inner = 12;
constexpr int labels = 5;
constexpr int pieces = 20;
constexpr std::string_view vocabulary =
    "[PAD]\n[UNK]\n[CLS]\n[SEP]\nann\nlee\no\n'\nzeta\n##itis\n##it\nhas\n.\ncafe\n[\n]\nsep\n病\n$\nAnn\n";
const std::map<int, int> label_of_piece{{4, 1}, {5, 2}, {6, 1}, {7, 2}, {8, 3}};

} // namespace

TinyModel::TinyModel(Weights weights, bool is_distilled) {
    config = is_distilled ? nlohmann::json{{"model_type", "distilbert"},
                                           {"dim", width},
                                           {"hidden_dim", inner},
                                           {"n_layers", 2},
                                           {"n_heads", 2}}
                          : nlohmann::json{{"model_type", "bert"},
                                           {"hidden_size", width},
                                           {"intermediate_size", inner},
                                           {"num_hidden_layers", 2},
                                           {"num_attention_heads", 2}};
    config["vocab_size"] = pieces;
    config["max_position_embeddings"] = 16;
    config["id2label"] = {{"0", "O"}, {"1", "B-PER"}, {"2", "I-PER"}, {"3", "B-DISEASE"}, {"4", "I-DISEASE"}};

    const auto add = [&](const std::string& name, const std::vector<int>& shape) -> std::vector<float>& {
        auto& values = (tensors[name] = {shape}).values;
        const int phase = std::accumulate(name.begin(), name.end(), 0);
        const bool is_scale = shape.size() == 1 && name.ends_with("weight");
        const double neutral = is_scale ? 1 : 0;
        for (int i = 0; i < std::ranges::fold_left(shape, 1, std::multiplies()); ++i) {
            values.push_back(weights == Weights::arbitrary ? std::sin(phase + (0.7 * i * i)) : neutral);
        }
        return values;
    };
    const auto affine = [&](const std::string& name, const std::vector<int>& shape) -> std::vector<float>& {
        add(name + ".bias", {shape[0]});
        return add(name + ".weight", shape);
    };
    const std::string root = is_distilled ? "distilbert." : "bert.";
    auto& words = add(root + "embeddings.word_embeddings.weight", {pieces, width});
    add(root + "embeddings.position_embeddings.weight", {16, width});
    if (!is_distilled) {
        add("bert.embeddings.token_type_embeddings.weight", {2, width});
    }
    affine(root + "embeddings.LayerNorm", {width});
    auto& classifier = affine("classifier", {labels, width});
    for (const int layer : {0, 1}) {
        const auto step = [&](const char* bert, const char* distilled, const std::vector<int>& shape) {
            affine(is_distilled ? fmt::format("distilbert.transformer.layer.{}.{}", layer, distilled)
                                : fmt::format("bert.encoder.layer.{}.{}", layer, bert),
                   shape);
        };
        step("attention.self.query", "attention.q_lin", {width, width});
        step("attention.self.key", "attention.k_lin", {width, width});
        step("attention.self.value", "attention.v_lin", {width, width});
        step("attention.output.dense", "attention.out_lin", {width, width});
        step("attention.output.LayerNorm", "sa_layer_norm", {width});
        step("intermediate.dense", "ffn.lin1", {inner, width});
        step("output.dense", "ffn.lin2", {width, inner});
        step("output.LayerNorm", "output_layer_norm", {width});
    }
    for (int piece = 0; weights == Weights::by_piece && piece < pieces; ++piece) {
        const int label = label_of_piece.contains(piece) ? label_of_piece.at(piece) : 0;
        words[(piece * width) + label] = classifier[(label * width) + label] = 1;
    }
}

std::map<std::string, std::string> TinyModel::files(std::size_t padding, bool as_halves) const {
    nlohmann::json index{{"__metadata__", {{"format", "pt"}}}};
    std::string data;
    const auto append = [](std::string& bytes, auto value) {
        bytes.append(reinterpret_cast<char*>(&value), sizeof(value));
    };
    for (const auto& [name, tensor] : tensors) {
        const auto begin = data.size();
        for (const float value : tensor.values) {
            if (as_halves) {
                append(data, qfloat16(value));
            } else {
                append(data, value);
            }
        }
        index[name] = {
            {"dtype", as_halves ? "F16" : "F32"}, {"shape", tensor.shape}, {"data_offsets", {begin, data.size()}}};
    }
    auto header = index.dump();
    header.append(8 - (header.size() % 8) + padding, ' ');
    std::string weights;
    append(weights, std::uint64_t{header.size()});
    return {{"config.json", config.dump()},
            {"vocab.txt", std::string(vocabulary)},
            {"model.safetensors", weights + header + data}};
}

std::filesystem::path TinyModel::save(const Scratch& scratch, std::size_t padding, bool as_halves) const {
    for (const auto& [name, bytes] : files(padding, as_halves)) {
        scratch.write(name, bytes);
    }
    return scratch.path();
}

} // namespace fcm::test
