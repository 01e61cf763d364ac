#pragma once

#include "core/learning/engine/engine.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <random>

// What the engine is checked against, on any device: a loop over patients, in doubles and without LibTorch.

namespace fcm {

struct Problem {
    ModelShape shape;
    Examples examples;
    std::vector<float> weights;
    std::vector<std::int64_t> everyone;
};

inline Problem random_problem(const ModelShape& shape, int patients, int most_records, unsigned seed) {
    std::mt19937 random(seed);
    std::normal_distribution<float> normal(0, 0.3F);
    std::uniform_int_distribution<std::int32_t> gap(1, static_cast<std::int32_t>(2 + (shape.inputs / 30)));
    Problem problem{.shape = shape, .weights = std::vector<float>(shape.size())};
    std::ranges::generate(problem.weights, [&] { return normal(random); });
    for (int patient = 0; patient < patients; ++patient) {
        for (int records = std::uniform_int_distribution(1, most_records)(random); records > 0; --records) {
            std::vector<Feature> features;
            for (auto column = gap(random) - 1; column < shape.inputs; column += gap(random)) {
                features.push_back({column, normal(random)});
            }
            std::vector<float> targets(shape.outputs);
            std::ranges::generate(targets, [&] { return normal(random) > 0.1F ? 1.0F : 0.0F; });
            if (problem.examples.records() % 5 == 4) {
                targets.back() = unknown_target;
            }
            problem.examples.add_record(features, targets);
        }
        problem.examples.end_patient();
        problem.everyone.push_back(patient);
    }
    return problem;
}

inline void add_record_gradient(const ModelShape& shape, const Examples& examples, std::span<const float> weights,
                                std::int64_t record, std::vector<double>& gradient) {
    std::vector<Feature> inputs(examples.record(record).begin(), examples.record(record).end());
    inputs.push_back({static_cast<std::int32_t>(shape.inputs), ModelShape::bias_input});
    const auto width = shape.first_width();
    std::vector<double> first(width);
    for (const Feature& input : inputs) {
        for (std::int64_t unit = 0; unit < width; ++unit) {
            first[unit] += double{input.value} * weights[(input.column * width) + unit];
        }
    }
    const auto error_of = [&](double logit, std::int64_t label) {
        const double target = examples.targets[(record * shape.outputs) + label];
        return target < 0 ? 0 : (1 / (1 + std::exp(-logit))) - target;
    };
    std::vector<double> first_error(width);
    for (std::int64_t label = 0; label < shape.outputs; ++label) {
        if (shape.hidden == 0) {
            first_error[label] = error_of(first[label], label);
            continue;
        }
        const auto place = [&](std::int64_t unit) { return shape.first_layer_size() + (unit * shape.outputs) + label; };
        const auto hidden = [&](std::int64_t unit) {
            return unit < width ? std::max(0.0, first[unit]) : ModelShape::bias_input;
        };
        double logit = 0;
        for (std::int64_t unit = 0; unit <= width; ++unit) {
            logit += hidden(unit) * weights[place(unit)];
        }
        for (std::int64_t unit = 0; unit <= width; ++unit) {
            gradient[place(unit)] += hidden(unit) * error_of(logit, label);
            if (unit < width && first[unit] > 0) {
                first_error[unit] += weights[place(unit)] * error_of(logit, label);
            }
        }
    }
    for (const Feature& input : inputs) {
        for (std::int64_t unit = 0; unit < width; ++unit) {
            gradient[(input.column * width) + unit] += input.value * first_error[unit];
        }
    }
}

inline std::vector<float> plain_gradient(const ModelShape& shape, const Examples& examples,
                                         std::span<const float> weights, std::span<const std::int64_t> sample,
                                         double clip) {
    std::vector<double> sum(weights.size());
    for (const auto patient : sample) {
        std::vector<double> own(weights.size());
        const auto begin = examples.patient_starts[patient];
        const auto end = examples.patient_starts[patient + 1];
        for (auto record = begin; record < end; ++record) {
            add_record_gradient(shape, examples, weights, record, own);
        }
        const auto records = static_cast<double>(end - begin);
        const double norm = std::sqrt(std::inner_product(own.begin(), own.end(), own.begin(), 0.0)) / records;
        const double factor = std::min(1.0, clip / norm) / records;
        std::ranges::transform(sum, own, sum.begin(),
                               [factor](double total, double part) { return total + (factor * part); });
    }
    return {sum.begin(), sum.end()};
}

/// The engine's own, to compare with it.
inline std::vector<float> clipped_sum(const Learner& learner, std::span<const float> weights,
                                      std::span<const std::int64_t> sample, double clip) {
    std::vector<double> sum(weights.size());
    learner.add_clipped_gradients(weights, sample, Clip::to(clip), sum);
    return {sum.begin(), sum.end()};
}

/// The length of the difference over the length of `expected`.
inline double relative_error(std::span<const float> actual, std::span<const float> expected) {
    double difference = 0;
    double length = 0;
    for (std::size_t i = 0; i < expected.size(); ++i) {
        difference += std::pow(double{actual[i]} - expected[i], 2);
        length += std::pow(double{expected[i]}, 2);
    }
    return std::sqrt(difference / length);
}

} // namespace fcm
