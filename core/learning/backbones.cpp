#include "core/learning/backbones.h"

#include "core/base/digest.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/learning/io/json_file.h"
#include "core/learning/io/model_hub.h"
#include "core/learning/io/safetensors.h"

#include <QFloat16>

#include <fmt/ranges.h>

#include <bit>
#include <cmath>
#include <cstring>

namespace fcm {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_blocks = 8;

const std::map<std::string, BackboneShape> timm_shapes{{"densenet121", {}},
                                                       {"densenet161", {96, 48, 192, {6, 12, 36, 24}}},
                                                       {"densenet169", {.blocks = {6, 12, 32, 32}}},
                                                       {"densenet201", {.blocks = {6, 12, 48, 32}}},
                                                       {"resnet18", resnet_shape(64, {2, 2, 2, 2})},
                                                       {"resnet34", resnet_shape(64, {3, 4, 6, 3})}};

/// The architecture in config.json of a shape that timm has no name for.
constexpr std::string_view other_shape = "fedclimask";

/// timm calls a ResNet's classifier "fc".
std::string name_in_file(const std::string& name, Family family) {
    return family == Family::resnet && name.starts_with("classifier.") ? "fc" + name.substr(name.find('.')) : name;
}

template <typename Number, typename Convert = std::identity>
std::vector<float> converted(std::span<const std::byte> bytes, Convert convert = {}) {
    std::vector<float> values(bytes.size() / sizeof(Number));
    for (std::size_t i = 0; i < values.size(); ++i) {
        std::array<std::byte, sizeof(Number)> number{};
        std::memcpy(number.data(), &bytes[i * sizeof(Number)], sizeof(Number));
        values[i] = static_cast<float>(convert(std::bit_cast<Number>(number)));
    }
    return values;
}

std::vector<float> as_floats(const TensorView& tensor) {
    switch (tensor.type) {
    case NumberType::float16:
        return converted<qfloat16>(tensor.bytes);
    case NumberType::bfloat16:
        return converted<std::uint16_t>(tensor.bytes,
                                        [](std::uint32_t top) { return std::bit_cast<float>(top << 16U); });
    case NumberType::float64:
        return converted<double>(tensor.bytes);
    default:
        return converted<float>(tensor.bytes);
    }
}

std::string_view bytes_of(std::span<const float> values) {
    return {reinterpret_cast<const char*>(values.data()), values.size_bytes()};
}

Family family_of(const Safetensors& file) {
    if (file.find("embeddings.cls_token") != nullptr) {
        return Family::transformer;
    }
    return file.find("bn1.weight") == nullptr ? Family::densenet : Family::resnet;
}

class WeightsFile {
public:
    explicit WeightsFile(const fs::path& path) : path_(path), file_(path), family_(family_of(file_)) {}

    [[nodiscard]] BackboneShape shape() const {
        if (family_ == Family::transformer) {
            return shape_of_transformer();
        }
        const auto outputs = [&](const std::string& name) {
            const auto& shape = find(name + ".weight").shape;
            require(shape.size() == 4 && shape[0] > 0, name + " is not a convolution.");
            return shape[0];
        };
        BackboneShape shape{0, 0, 0, {}, family_};
        shape.stem = outputs(shape.stem_conv_name());
        const auto first_width = outputs(shape.layer_name(0, 0) + ".conv1");
        if (family_ == Family::densenet) {
            shape.growth = outputs(shape.layer_name(0, 0) + ".conv2");
            shape.bottleneck = first_width;
        }
        const auto has_layer = [&](std::size_t block, std::int64_t layer) {
            return file_.find(shape.layer_name(block, layer) + ".conv1.weight") != nullptr;
        };
        for (std::size_t block = 0; has_layer(block, 0); ++block) {
            require(block < most_blocks, fmt::format("it has more than {} blocks, which is the limit.", most_blocks));
            for (auto& layers = shape.blocks.emplace_back(0); has_layer(block, layers);) {
                ++layers;
            }
        }
        return shape;
    }

    [[nodiscard]] DenseTensor read(const TensorPlace& place) const {
        const TensorView& tensor = find(place.name);
        require(tensor.shape == place.shape, fmt::format("{} has the shape {}, where the other tensors imply {}.",
                                                         place.name, tensor.shape, place.shape));
        auto values = as_floats(tensor);
        const bool is_variance = place.name.ends_with("running_var");
        require(std::ranges::all_of(values, [&](float v) { return std::isfinite(v) && (v >= 0 || !is_variance); }),
                place.name + " holds a number that cannot be right.");
        return {place.shape, std::move(values)};
    }

    [[nodiscard]] bool has_scaling() const {
        return file_.metadata().contains("mean") && file_.metadata().contains("std");
    }

    /// A backbone with nothing but the scaling that encode_backbone wrote.
    [[nodiscard]] Backbone scaling() const {
        const auto channels = [this](const std::string& key, float least) {
            const auto texts = split(file_.metadata().at(key), ',');
            std::array<float, 3> values{};
            require(texts.size() == values.size(), key + " must be three numbers.");
            for (const auto [text, value] : std::views::zip(texts, values)) {
                bool is_number = false;
                value = QByteArrayView(text).toFloat(&is_number);
                require(is_number && std::isfinite(value) && value > least,
                        key + " holds a number that cannot be right.");
            }
            return values;
        };
        return {.mean = channels("mean", std::numeric_limits<float>::lowest()), .deviation = channels("std", 0)};
    }

    /// The classifier's tensors, if there is one.
    [[nodiscard]] std::vector<TensorPlace> classifier(std::int64_t features) const {
        const auto* const bias = file_.find(name_in_file("classifier.bias", family_));
        if (bias == nullptr || bias->shape.size() != 1) {
            return {};
        }
        return {{"classifier.weight", {bias->shape[0], features}}, {"classifier.bias", bias->shape}};
    }

private:
    [[nodiscard]] BackboneShape shape_of_transformer() const {
        const auto& kernels = find("embeddings.patch_embeddings.projection.weight").shape;
        const auto& positions = find("embeddings.position_embeddings").shape;
        require(kernels.size() == 4 && kernels[0] > 0 && kernels[0] % head_width == 0 && kernels[2] > 0 &&
                    positions.size() == 3 && positions[1] > 1 && file_.find("embeddings.register_tokens") == nullptr,
                "its embeddings are not those of DINOv2 without registers.");
        BackboneShape shape = transformer_shape(kernels[0], 1, kernels[2], std::llround(std::sqrt(positions[1] - 1)));
        while (file_.find(shape.layer_name(0, shape.blocks.front()) + ".norm1.weight") != nullptr) {
            ++shape.blocks.front();
        }
        return shape;
    }

    void require(bool holds, const std::string& cause) const {
        if (!holds) {
            throw Error(path_.string() + ": " + cause);
        }
    }

    [[nodiscard]] const TensorView& find(const std::string& name) const {
        const auto* const tensor = file_.find(name_in_file(name, family_));
        require(tensor != nullptr,
                "the weights lack " + name + ". Is it DINOv2, or a DenseNet, ResNet-18 or ResNet-34 from timm?");
        return *tensor;
    }

    fs::path path_;
    Safetensors file_;
    Family family_;
};

/// A backbone with nothing but the settings of config.json.
Backbone configured(const fs::path& file) try {
    Backbone backbone;
    if (!fs::exists(file)) {
        return backbone;
    }
    const auto config = read_json_object(file);
    const auto kind = config.value("architecture", config.value("model_type", std::string(other_shape)));
    if (kind != other_shape && kind != "dinov2" && !timm_shapes.contains(kind)) {
        throw Error(fmt::format("{}: the model is a {}, and a backbone is dinov2 or one of timm's {}.", file.string(),
                                kind, fmt::join(timm_shapes | std::views::keys, ", ")));
    }
    const auto settings = config.value("pretrained_cfg", nlohmann::json::object());
    backbone.mean = settings.value("mean", backbone.mean);
    backbone.deviation = settings.value("std", backbone.deviation);
    if (!std::ranges::all_of(backbone.deviation, [](float value) { return value > 0; })) {
        throw Error(file.string() + ": std must be above 0.");
    }
    return backbone;
} catch (const nlohmann::json::exception& error) {
    throw Error(file.string() + ": a setting is not as expected: " + error.what());
}

std::optional<fs::path> find_weights(std::string_view folder_or_name) {
    if (std::error_code ignored; fs::is_regular_file(folder_or_name, ignored)) {
        return folder_or_name;
    }
    return find_model(folder_or_name).transform([](const fs::path& folder) { return folder / "model.safetensors"; });
}

} // namespace

std::shared_ptr<const Backbone> load_backbone(std::string_view folder_or_name) {
    const auto path = find_weights(folder_or_name);
    if (!path && is_model_name(folder_or_name)) {
        throw Error(fmt::format("The backbone {0} is not on this computer. Download it, or give the folder of a copy. "
                                "The command is `fedclimask backbone download {0}`.",
                                folder_or_name));
    }
    if (!path) {
        throw Error(fmt::format("{}: the backbone must be a model's folder, or a name such as {}.", folder_or_name,
                                default_backbone));
    }
    const WeightsFile file(*path);
    // A file that is named by itself may lie beside some other program's config.json.
    const bool stands_alone = *path == folder_or_name && file.has_scaling();
    Backbone backbone = stands_alone ? file.scaling() : configured(path->parent_path() / "config.json");
    backbone.shape = file.shape();
    auto places = backbone_tensors(backbone.shape);
    std::ranges::copy(file.classifier(backbone.shape.features()), std::back_inserter(places));
    auto digest = short_digest({bytes_of(backbone.mean), bytes_of(backbone.deviation)});
    for (const TensorPlace& place : places) {
        const DenseTensor& tensor = backbone.tensors[place.name] = file.read(place);
        digest = short_digest({digest, place.name, bytes_of(tensor.values)});
    }
    backbone.digest = to_hex(digest);
    return std::make_shared<const Backbone>(std::move(backbone));
}

std::string features_digest(const Backbone& backbone) {
    auto digest = short_digest({bytes_of(backbone.mean), bytes_of(backbone.deviation)});
    for (const TensorPlace& place : backbone_tensors(backbone.shape)) {
        digest = short_digest({digest, place.name, bytes_of(backbone.tensors.at(place.name).values)});
    }
    return to_hex(digest);
}

std::string usual_backbone(Tuning tuning) {
    const bool has_only_other = !has_backbone(default_backbone) && has_backbone(tunable_backbone);
    return std::string(tuning != Tuning::head || has_only_other ? tunable_backbone : default_backbone);
}

bool has_backbone(std::string_view folder_or_name) {
    const auto path = find_weights(folder_or_name);
    std::error_code ignored;
    return path && fs::exists(*path, ignored);
}

fs::path download_backbone(std::string_view name, const Progress& progress) {
    return download_model(name, progress, [](ModelDownload& model) {
        configured(model.folder() / "config.json"); // Refuses another kind of model before its weights come.
        model.require(model.fetch("model.safetensors"), "it has no model.safetensors, and other formats are not read.");
        load_backbone(model.folder().string());
    });
}

std::string encode_backbone(const Backbone& backbone, TensorMetadata metadata) {
    std::map<std::string, TensorView> views;
    for (const auto& [name, tensor] : backbone.tensors) {
        views[name_in_file(name, backbone.shape.family)] = {.shape = tensor.shape,
                                                            .bytes = std::as_bytes(std::span(tensor.values))};
    }
    metadata.insert({{"format", "pt"},
                     {"mean", fmt::to_string(fmt::join(backbone.mean, ","))},
                     {"std", fmt::to_string(fmt::join(backbone.deviation, ","))}});
    return safetensors_bytes(views, metadata);
}

void save_backbone(const Backbone& backbone, const fs::path& folder, std::span<const std::string> labels) {
    const auto known = std::ranges::find(timm_shapes, backbone.shape, [](const auto& entry) { return entry.second; });
    const auto bias = backbone.tensors.find("classifier.bias");
    const auto classes = bias == backbone.tensors.end() ? 0 : bias->second.values.size();
    nlohmann::json config{{"architecture", known == timm_shapes.end() ? std::string(other_shape) : known->first},
                          {"num_classes", classes},
                          {"num_features", backbone.shape.features()},
                          {"pretrained_cfg",
                           {{"mean", backbone.mean},
                            {"std", backbone.deviation},
                            {"crop_pct", 1.0},
                            {"first_conv", backbone.shape.stem_conv_name()},
                            {"classifier", backbone.shape.family == Family::resnet ? "fc" : "classifier"}}}};
    if (!labels.empty()) {
        config["label_names"] = labels;
    }
    // If this fails, so does the writing, which says why.
    std::error_code ignored;
    fs::create_directories(folder, ignored);
    write_file(folder / "model.safetensors", encode_backbone(backbone, {}));
    write_file(folder / "config.json", config.dump(2, ' ', false, nlohmann::json::error_handler_t::replace) + "\n");
}

} // namespace fcm
