#include "core/learning/knowledge.h"

#include "core/base/digest.h"
#include "core/base/error.h"
#include "core/base/vector_clones.h"
#include "core/learning/engine_loader.h"
#include "core/learning/framed_learners.h"

#include <Eigen/Core>

#include <cstring>

namespace fcm {
namespace {

using Place = Eigen::Vector<float, place_size>;
using Rows = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

// How the clipping norm is shared. docs/knowledge.md says how these were chosen.
constexpr float column_scale = 0.75F;
constexpr float place_scale = 0.3F;
/// A concept near a trusted name counts for more, and so stands further above the noise.
constexpr float boost = 4;
/// What the boost adds to the length of a typical note.
constexpr float boost_share = 0.1F;
/// A hint takes next to none of the norm, so steps leave its weight where it starts.
constexpr float hint_scale = 0.01F;
constexpr float hint_logit = 7;
/// What is near the other labels' names speaks against this one.
constexpr float rivalry = 0.7F;

/// A hint this large has fully fired.
constexpr double firing_hint = 0.2;
constexpr float longest_place = 3;
/// Their squares add up to 1.
constexpr double place_weight = 0.8;
constexpr double firing_weight = 0.6;

constexpr float place_unit = 1.0F / 127;
constexpr float closeness_unit = 1.0F / 255;

/// totals += value · row, for each feature's row of `table`.
template <typename Byte>
[[gnu::always_inline]] inline void add_rows(std::span<const Feature> record, const Byte* __restrict table,
                                            std::size_t width, float* __restrict totals) {
    for (const auto [column, value] : record) {
        for (std::size_t at = 0; at < width; ++at) {
            totals[at] += value * static_cast<float>(table[(column * width) + at]);
        }
    }
}

FCM_VECTOR_CLONES void add_places(const Knowledge& knowledge, std::span<const Feature> record, float* __restrict place,
                                  float* __restrict closeness) {
    std::array<float, place_size> totals{};
    add_rows(record, knowledge.places.data(), place_size, totals.data());
    std::ranges::copy(totals, place);
    add_rows(record, knowledge.closeness.data(), knowledge.labels, closeness);
}

/// In `table`, the outputs are padded to a multiple of this.
constexpr std::int64_t lanes = 8;

/// outputs = inputs · table. Unlike a library's product of matrices, it treats every column of the model alike, so one
/// patient's score cannot depend, even in its last bit, on which concepts the others have.
FCM_VECTOR_CLONES void multiply(std::span<const float> inputs, const Rows& table, float* __restrict outputs) {
    const std::int64_t width = table.cols();
    for (std::int64_t first = 0; first < width; first += lanes) {
        std::array<float, lanes> totals{};
        const float* row = table.data() + first;
        for (const float input : inputs) {
            for (std::int64_t lane = 0; lane < lanes; ++lane) {
                totals[lane] += input * row[lane];
            }
            row += width;
        }
        std::ranges::copy(totals, outputs + first);
    }
}

auto view(const std::vector<float>& values) {
    return Eigen::Map<const Eigen::VectorXf>(values.data(), std::ssize(values));
}

/// Each row, less the others' mean.
template <typename Matrix>
Matrix against_rivals(const Matrix& rows) {
    const float share = rivalry / static_cast<float>(std::max<std::int64_t>(1, rows.rows() - 1));
    return ((1 + share) * rows).rowwise() - (share * rows.colwise().sum());
}

struct Reading {
    Place place = Place::Zero();
    Eigen::VectorXf closeness;
};

Reading read(const Knowledge& knowledge, std::span<const Feature> record) {
    Reading reading{.closeness = Eigen::VectorXf::Zero(knowledge.labels)};
    add_places(knowledge, record, reading.place.data(), reading.closeness.data());
    reading.place *= place_unit;
    reading.closeness *= closeness_unit;
    return reading;
}

/// Evidence on the strength of a name, as the terms of a weighted mean. A name that works well has a strength of 1.
struct Strength {
    double weighted = 0;
    double precision = 0;

    [[nodiscard]] double given(double expected, double deviation) const {
        const double prior = 1 / (deviation * deviation);
        return (weighted + (prior * expected)) / (precision + prior);
    }
};

std::vector<float> estimate_trust(NoisedSum firing, NoisedSum names, double patients) {
    // By how much more often the hint of a good name fires for its label.
    constexpr double usual_lead = 0.5;
    constexpr double spread_of_studies = 0.7;
    constexpr double spread_of_names = 0.5;
    constexpr double least_strength = 0.07;
    constexpr double full_strength = 0.4;

    const auto labels = firing.values.size();
    const double scale = firing_weight / std::sqrt(labels) * patients;
    std::vector<Strength> strengths;
    Strength together;
    for (std::size_t label = 0; label < labels; ++label) {
        const double usual = std::clamp(firing.values[label] / scale, 0.0, 1.0);
        const double hits = names.values[label];
        const double misses = names.values[labels + label];
        const double cases = std::max({hits + misses, names.deviation, 1.0});
        const double variance = std::pow(names.deviation * std::hypot(usual, 1 - usual), 2) + (cases / 4) +
                                std::pow(cases * firing.deviation / scale, 2);
        const double expected = usual_lead * cases;
        const Strength& own = strengths.emplace_back((hits * (1 - usual) - misses * usual) * expected / variance,
                                                     expected * expected / variance);
        together = {together.weighted + own.weighted, together.precision + own.precision};
    }
    // One name's evidence is often lost in the noise, and then the study's other names vouch for it.
    const double typical = together.given(1, spread_of_studies);
    std::vector<float> trust;
    std::ranges::transform(strengths, std::back_inserter(trust), [&](const Strength& own) {
        return std::clamp((own.given(typical, spread_of_names) - least_strength) / (full_strength - least_strength),
                          0.0, 1.0);
    });
    return trust;
}

class KnowledgeLearner final : public Learner {
public:
    KnowledgeLearner(std::shared_ptr<const Knowledge> knowledge, Examples examples, std::string device)
        : knowledge_(std::move(knowledge)), shape_(knowledge_->shape()), examples_(std::move(examples)),
          device_(std::move(device)) {
        std::vector<std::uint8_t> is_used(knowledge_->columns);
        for (const Feature& feature : examples_.features) {
            is_used.at(feature.column) = 1;
        }
        for (const auto [column, used] : std::views::enumerate(is_used)) {
            if (used != 0) {
                used_columns_.push_back(static_cast<std::int32_t>(column));
            }
        }
    }

    [[nodiscard]] std::int64_t patients() const override { return examples_.patients(); }

    void add_clipped_gradients(std::span<const float> weights, std::span<const std::int64_t> sample, Clip clip,
                               std::span<double> sum) const override {
        require_fit(weights);
        const auto learner = learners_.of(weights.last(shape_.frame), [&] {
            return learner_on({.inputs = shape_.inputs, .outputs = shape_.outputs}, shaped_examples(weights), device_);
        });
        learner->add_clipped_gradients(weights.first(shape_.learned_size()), sample, clip, sum);
    }

    /// By the folded model, which is the one that is exported.
    [[nodiscard]] std::vector<float> logits(std::span<const float> weights) const override {
        require_fit(weights);
        const auto plain = learners_.of({}, [&] { return learner_on(knowledge_->plain_shape(), examples_, device_); });
        return plain->logits(KnowledgeInputs(*knowledge_, weights).folded(weights, used_columns_));
    }

    void forget_frames() const override { learners_.forget(); }

private:
    void require_fit(std::span<const float> weights) const {
        if (std::ssize(weights) != shape_.size()) {
            throw Error("The weights are misshapen.");
        }
    }

    [[nodiscard]] Examples shaped_examples(std::span<const float> weights) const {
        const KnowledgeInputs inputs(*knowledge_, weights);
        Examples shaped{.patient_starts = examples_.patient_starts, .targets = examples_.targets};
        shaped.features.reserve(examples_.features.size() + (examples_.records() * shape_.frame));
        for (std::int64_t record = 0; record < examples_.records(); ++record) {
            shaped.add_record(inputs.of(examples_.record(record)), {});
        }
        return shaped;
    }

    std::shared_ptr<const Knowledge> knowledge_;
    ModelShape shape_;
    Examples examples_;
    std::string device_;
    std::vector<std::int32_t> used_columns_;
    FramedLearners learners_;
};

} // namespace

ModelShape Knowledge::shape() const {
    return {.inputs = columns + place_size + labels, .outputs = labels, .frame = place_size + labels, .hints = labels};
}

std::string Knowledge::bytes() const {
    std::string all(reinterpret_cast<const char*>(&labels), sizeof labels);
    all.append_range(places);
    all.append_range(closeness);
    return all;
}

Knowledge Knowledge::from_bytes(std::string_view bytes) {
    Knowledge knowledge;
    std::memcpy(&knowledge.labels, bytes.data(), std::min(sizeof labels, bytes.size()));
    bytes.remove_prefix(std::min(sizeof labels, bytes.size()));
    if (knowledge.labels <= 0 || knowledge.labels > std::ssize(bytes) ||
        bytes.size() % (place_size + knowledge.labels) != 0) {
        throw Error("The stored knowledge of a study is damaged.");
    }
    knowledge.columns = std::ssize(bytes) / (place_size + knowledge.labels);
    knowledge.places.assign_range(bytes.substr(0, knowledge.columns * place_size));
    knowledge.closeness.assign_range(bytes.substr(knowledge.columns * place_size));
    return knowledge;
}

std::string Knowledge::digest() const { return to_hex(short_digest({bytes()})); }

float starting_hint_weight() { return hint_logit / hint_scale; }

KnowledgeInputs::KnowledgeInputs(const Knowledge& knowledge, std::span<const float> weights) : knowledge_(&knowledge) {
    const auto frame = weights.last(knowledge.shape().frame);
    std::ranges::transform(frame.first(place_size), std::back_inserter(centre_),
                           [](float value) { return std::clamp(value, -longest_place, longest_place); });
    std::ranges::transform(frame.subspan(place_size), std::back_inserter(trust_),
                           [](float value) { return std::clamp(value, 0.0F, 1.0F); });
    const float scale = column_scale / (1 + (boost_share * boost * std::ranges::max(trust_)));
    gains_.resize(knowledge.columns);
    for (const std::uint8_t* closeness = knowledge.closeness.data(); float& gain : gains_) {
        float nearest = 0;
        for (const float trust : trust_) {
            nearest = std::max(nearest, static_cast<float>(*closeness++) * trust);
        }
        gain = scale * (1 + (boost * closeness_unit * nearest));
    }
}

std::vector<Feature> KnowledgeInputs::of(std::span<const Feature> record) const {
    std::vector<Feature> inputs(record.size() + place_size + trust_.size());
    auto next = std::ranges::transform(record, inputs.begin(), [this](Feature feature) {
                    return Feature{feature.column, feature.value * gains_[feature.column]};
                }).out;
    const Reading reading = read(*knowledge_, record);
    Eigen::VectorXf rest(place_size + knowledge_->labels);
    rest << place_scale * (reading.place - view(centre_)),
        hint_scale * against_rivals<Eigen::VectorXf>(reading.closeness.cwiseProduct(view(trust_)));
    for (auto column = static_cast<std::int32_t>(knowledge_->columns); const float value : rest) {
        *next++ = {column++, value};
    }
    return inputs;
}

std::vector<float> KnowledgeInputs::folded(std::span<const float> weights) const {
    return folded(weights,
                  std::views::iota(0, static_cast<std::int32_t>(knowledge_->columns)) | std::ranges::to<std::vector>());
}

std::vector<float> KnowledgeInputs::folded(std::span<const float> weights, std::span<const std::int32_t> wanted) const {
    const auto columns = knowledge_->columns;
    const auto labels = knowledge_->labels;
    const Eigen::Map<const Rows> rows(weights.data(), columns + place_size + labels + 1, labels);
    const Eigen::MatrixXf by_place = place_scale * rows.middleRows(columns, place_size);
    Rows table = Rows::Zero(place_size + labels, (labels + lanes - 1) / lanes * lanes);
    table.leftCols(labels) << place_unit * by_place,
        closeness_unit * hint_scale * view(trust_).asDiagonal() *
            against_rivals<Eigen::MatrixXf>(rows.middleRows(columns + place_size, labels));
    std::vector<float> plain(knowledge_->plain_shape().size());
    Eigen::Map<Rows> result(plain.data(), columns + 1, labels);
    std::vector<float> known(table.rows());
    Eigen::RowVectorXf lent(table.cols());
    for (const std::int64_t column : wanted) {
        std::copy_n(&knowledge_->places[column * place_size], place_size, known.begin());
        std::copy_n(&knowledge_->closeness[column * labels], labels, &known[place_size]);
        multiply(known, table, lent.data());
        result.row(column) =
            (gains_[column] * rows.row(column) + lent.head(labels)).cwiseMax(-largest_weight).cwiseMin(largest_weight);
    }
    result.row(columns) = (rows.bottomRows(1) - (view(centre_).transpose() * by_place / ModelShape::bias_input))
                              .cwiseMax(-largest_weight)
                              .cwiseMin(largest_weight);
    return plain;
}

std::vector<float> KnowledgeInputs::unfolded(std::span<const float> plain) const {
    const auto labels = knowledge_->labels;
    std::vector<float> weights(knowledge_->shape().layers_size() - labels);
    for (std::int64_t index = 0; index < knowledge_->columns * labels; ++index) {
        weights[index] = plain[index] / gains_[index / labels];
    }
    weights.append_range(plain.last(labels));
    weights.append_range(centre_);
    weights.append_range(trust_);
    return weights;
}

KnowledgeParts knowledge_parts(const Knowledge& knowledge, const Examples& examples, std::int64_t patient) {
    const auto labels = knowledge.labels;
    KnowledgeParts parts{std::vector<double>(place_size + labels), std::vector<double>(2 * labels)};
    const auto begin = examples.patient_starts[patient];
    const auto end = examples.patient_starts[patient + 1];
    const double share = 1 / static_cast<double>(end - begin);
    for (auto record = begin; record < end; ++record) {
        const Reading reading = read(knowledge, examples.record(record));
        Eigen::Map<Eigen::VectorXd>(parts.frame.data(), place_size) +=
            reading.place.cast<double>() * (share * place_weight / std::max(longest_place, reading.place.norm()));
        const auto hints = against_rivals<Eigen::VectorXf>(reading.closeness);
        for (std::int64_t label = 0; label < labels; ++label) {
            const double firing = std::clamp(hints[label] / firing_hint, 0.0, 1.0);
            parts.frame[place_size + label] += share * firing * firing_weight / std::sqrt(labels);
            if (examples.targets[(record * labels) + label] > 0) {
                parts.names[label] += share * firing;
                parts.names[labels + label] += share * (1 - firing);
            }
        }
    }
    return parts;
}

std::vector<float> estimate_knowledge_frame(NoisedSum frame, NoisedSum names, double patients) {
    patients = std::max(1.0, patients);
    const Eigen::Map<const Eigen::VectorXd> total(frame.values.data(), place_size);
    // James and Stein: the noise's share of the length is taken off.
    const double noise = place_size * frame.deviation * frame.deviation;
    const double kept = total.squaredNorm() > noise ? 1 - (noise / total.squaredNorm()) : 0;
    std::vector<float> estimate;
    for (const double entry : total) {
        estimate.push_back(
            static_cast<float>(longest_place * std::clamp(kept * entry / place_weight / patients, -1.0, 1.0)));
    }
    estimate.append_range(estimate_trust({frame.values.subspan(place_size), frame.deviation}, names, patients));
    return estimate;
}

std::unique_ptr<Learner> knowledge_learner(std::shared_ptr<const Knowledge> knowledge, Examples examples,
                                           std::string device) {
    return std::make_unique<KnowledgeLearner>(std::move(knowledge), std::move(examples), std::move(device));
}

} // namespace fcm
