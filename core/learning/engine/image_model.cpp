#include "core/learning/engine/image_model.h"

#include "core/learning/engine/checks.h"

#include <cmath>
#include <numeric>
#include <random>

namespace fcm {
namespace {

bool is_statistic(const TensorPlace& place) {
    return place.name.ends_with(".running_mean") || place.name.ends_with(".running_var");
}

std::vector<TensorPlace> transformer_tensors(const BackboneShape& shape) {
    constexpr std::int64_t widening = 4;
    const auto width = shape.stem;
    std::vector<TensorPlace> places{{"embeddings.cls_token", {1, 1, width}},
                                    {"embeddings.position_embeddings", {1, 1 + (shape.grid * shape.grid), width}}};
    const auto affine = [&](const std::string& name, const std::vector<std::int64_t>& sizes) {
        places.push_back({name + ".weight", sizes});
        places.push_back({name + ".bias", {sizes.front()}});
    };
    affine("embeddings.patch_embeddings.projection", {width, 3, shape.patch, shape.patch});
    for (std::int64_t layer = 0; layer < shape.blocks.front(); ++layer) {
        const auto name = shape.layer_name(0, layer);
        for (const auto* map : {"attention.query", "attention.key", "attention.value", "output.dense"}) {
            affine(name + ".attention." + map, {width, width});
        }
        affine(name + ".mlp.fc1", {widening * width, width});
        affine(name + ".mlp.fc2", {width, widening * width});
        for (const auto* half : {"1", "2"}) {
            affine(name + ".norm" + half, {width});
            places.push_back({name + ".layer_scale" + half + ".lambda1", {width}});
        }
    }
    affine("layernorm", {width});
    return places;
}

} // namespace

std::int64_t TensorPlace::size() const {
    return std::accumulate(shape.begin(), shape.end(), std::int64_t{1}, std::multiplies());
}

std::int64_t ImageModel::size() const {
    const auto tuned = tuned_tensors(*this);
    return tuned.empty() ? head().size() : tuned.back().offset + tuned.back().size();
}

std::int64_t BackboneShape::inputs_of(std::size_t block) const {
    if (block == 0) {
        return stem;
    }
    return outputs_of(block - 1) / (family == Family::densenet ? 2 : 1);
}

std::int64_t BackboneShape::outputs_of(std::size_t block) const {
    return family == Family::densenet ? inputs_of(block) + (blocks[block] * growth) : stem << block;
}

std::string BackboneShape::layer_name(std::size_t block, std::int64_t layer) const {
    if (family == Family::transformer) {
        return "encoder.layer." + std::to_string(layer);
    }
    const auto number = std::to_string(block + 1);
    return family == Family::densenet ? "features.denseblock" + number + ".denselayer" + std::to_string(layer + 1)
                                      : "layer" + number + "." + std::to_string(layer);
}

std::string transition_name(std::size_t block) { return "features.transition" + std::to_string(block + 1); }

std::vector<TensorPlace> backbone_tensors(const BackboneShape& shape) {
    if (shape.family == Family::transformer) {
        return transformer_tensors(shape);
    }
    std::vector<TensorPlace> places;
    const auto convolution = [&](const std::string& name, std::int64_t outputs, std::int64_t inputs,
                                 std::int64_t side) {
        places.push_back({name + ".weight", {outputs, inputs, side, side}});
    };
    const auto norm = [&](const std::string& name, std::int64_t channels) {
        for (const auto* part : {".weight", ".bias", ".running_mean", ".running_var"}) {
            places.push_back({name + part, {channels}});
        }
    };
    const auto dense_block = [&](std::size_t block) {
        auto channels = shape.inputs_of(block);
        for (std::int64_t layer = 0; layer < shape.blocks[block]; ++layer, channels += shape.growth) {
            const auto name = shape.layer_name(block, layer);
            norm(name + ".norm1", channels);
            convolution(name + ".conv1", shape.bottleneck, channels, 1);
            norm(name + ".norm2", shape.bottleneck);
            convolution(name + ".conv2", shape.growth, shape.bottleneck, 3);
        }
        if (block + 1 < shape.blocks.size()) {
            norm(transition_name(block) + ".norm", channels);
            convolution(transition_name(block) + ".conv", channels / 2, channels, 1);
        } else {
            norm("features.norm5", channels);
        }
    };
    const auto residual_block = [&](std::size_t block) {
        const auto width = shape.outputs_of(block);
        for (std::int64_t layer = 0; layer < shape.blocks[block]; ++layer) {
            const auto name = shape.layer_name(block, layer);
            const auto inputs = layer == 0 ? shape.inputs_of(block) : width;
            convolution(name + ".conv1", width, inputs, 3);
            norm(name + ".bn1", width);
            convolution(name + ".conv2", width, width, 3);
            norm(name + ".bn2", width);
            if (inputs != width) {
                convolution(name + ".downsample.0", width, inputs, 1);
                norm(name + ".downsample.1", width);
            }
        }
    };
    convolution(shape.stem_conv_name(), shape.stem, 3, 7);
    norm(shape.stem_norm_name(), shape.stem);
    for (std::size_t block = 0; block < shape.blocks.size(); ++block) {
        if (shape.family == Family::densenet) {
            dense_block(block);
        } else {
            residual_block(block);
        }
    }
    return places;
}

std::vector<TensorPlace> tuned_tensors(const ImageModel& model) {
    if (model.tuning == Tuning::head) {
        return {};
    }
    const BackboneShape& shape = model.backbone->shape;
    require(shape.family != Family::transformer, "A transformer is only used frozen.");
    auto places = backbone_tensors(shape);
    if (model.tuning == Tuning::last_block) {
        const auto last = shape.layer_name(shape.blocks.size() - 1, 0) + ".";
        places.erase(places.begin(),
                     std::ranges::find_if(places, [&](const auto& place) { return place.name.starts_with(last); }));
    }
    std::erase_if(places, is_statistic);
    auto offset = model.head().size();
    for (TensorPlace& place : places) {
        place.offset = offset;
        offset += place.size();
    }
    return places;
}

Backbone trained_network(const ImageModel& model, std::span<const float> weights) {
    const auto features = model.head().inputs;
    require(std::ssize(weights) == model.size(), "The weights are misshapen.");
    require(model.centre.empty() || std::ssize(model.centre) == features, "The centre is misshapen.");
    Backbone network = *model.backbone;
    network.digest.clear();
    for (const TensorPlace& place : tuned_tensors(model)) {
        auto& values = network.tensors.at(place.name).values;
        std::ranges::transform(values, weights.subspan(place.offset), values.begin(),
                               [&](float value, float change) { return value + (model.change_scale * change); });
    }
    DenseTensor rows{{model.outputs, features}};
    DenseTensor biases{{model.outputs}};
    for (std::int64_t label = 0; label < model.outputs; ++label) {
        double bias = weights[(features * model.outputs) + label] * ModelShape::bias_input;
        for (std::int64_t feature = 0; feature < features; ++feature) {
            rows.values.push_back(weights[(feature * model.outputs) + label] * model.feature_scale);
            bias -= model.centre.empty() ? 0 : double{rows.values.back()} * model.centre[feature];
        }
        biases.values.push_back(static_cast<float>(bias));
    }
    network.tensors["classifier.weight"] = std::move(rows);
    network.tensors["classifier.bias"] = std::move(biases);
    return network;
}

Backbone random_backbone(const BackboneShape& shape, unsigned seed) {
    std::mt19937 random(seed);
    Backbone backbone{.shape = shape};
    for (const TensorPlace& place : backbone_tensors(shape)) {
        const bool is_convolution = place.shape.size() > 1;
        const bool is_near_one = !is_convolution && (place.name.ends_with("weight") || place.name.ends_with("var"));
        // As He et al. 2015, so that activations keep their size.
        const float reach = is_convolution
                                ? std::sqrt(6 * static_cast<float>(place.shape[0]) / static_cast<float>(place.size()))
                                : 0.3F;
        std::uniform_real_distribution<float> uniform(-reach, reach);
        std::vector<float> values(place.size());
        std::ranges::generate(values, [&] { return (is_near_one ? 1.0F : 0.0F) + uniform(random); });
        backbone.tensors[place.name] = {place.shape, std::move(values)};
    }
    return backbone;
}

} // namespace fcm
