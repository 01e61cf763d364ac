#include "core/learning/engine/batch.h"

#include "core/learning/engine/checks.h"
#include "core/learning/engine/note_learner.h"

#include <ranges>

namespace fcm {

void require_fit(const ModelShape& shape, const Examples& examples) {
    require(shape.inputs > 0 && shape.outputs > 0 && shape.hidden >= 0, "The model has no inputs or no outputs.");
    require(std::ssize(examples.targets) == examples.records() * shape.outputs, "The targets are misshapen.");
    require(rises(examples.patient_starts), "A patient has no records.");
    for (std::int64_t record = 0; record < examples.records(); ++record) {
        std::int64_t previous = -1;
        for (const Feature& feature : examples.record(record)) {
            require(feature.column > previous && feature.column < shape.inputs && std::isfinite(feature.value),
                    "A record's features are out of order or out of range.");
            previous = feature.column;
        }
    }
}

PatientFacts patient_facts(const ModelShape& shape, const Examples& examples) {
    PatientFacts facts;
    std::vector<float> dense(shape.inputs);
    const auto product_with = [&](std::int64_t record) {
        double sum = double{ModelShape::bias_input} * ModelShape::bias_input;
        for (const Feature& feature : examples.record(record)) {
            sum += double{feature.value} * dense[feature.column];
        }
        return sum;
    };
    for (const auto [begin, end] : std::views::pairwise(examples.patient_starts)) {
        double& rounding = facts.rounding.emplace_back();
        for (auto record = begin; record < end; ++record) {
            const auto features = examples.record(record);
            for (const Feature& feature : features) {
                dense[feature.column] = feature.value;
            }
            for (auto other = begin; other <= record; ++other) {
                facts.products.push_back(product_with(other));
            }
            for (const Feature& feature : features) {
                dense[feature.column] = 0;
            }
            const auto terms =
                ((std::ssize(features) + 1) * shape.first_width()) + (shape.layers_size() - shape.first_layer_size());
            rounding += std::sqrt(static_cast<double>(terms)) / 2;
        }
        facts.product_starts.push_back(std::ssize(facts.products));
    }
    return facts;
}

SparseRows gather_records(const Examples& examples, std::span<const std::int64_t> patients, std::int64_t inputs) {
    SparseRows rows;
    for (const auto patient : patients) {
        for (auto r = examples.patient_starts[patient]; r < examples.patient_starts[patient + 1]; ++r) {
            for (const Feature& feature : examples.record(r)) {
                rows.columns.push_back(feature.column);
                rows.values.push_back(feature.value);
            }
            rows.columns.push_back(inputs);
            rows.values.push_back(ModelShape::bias_input);
            rows.starts.push_back(std::ssize(rows.columns));
        }
    }
    return rows;
}

SampleLayout lay_out(const Examples& examples, const PatientFacts& facts, std::span<const std::int64_t> patients,
                     std::int64_t outputs) {
    SampleLayout layout;
    const auto append = [](std::vector<double>& to, const auto& from, std::int64_t begin, std::int64_t end) {
        to.insert(to.end(), from.begin() + begin, from.begin() + end);
    };
    for (const auto [position, patient] : std::views::enumerate(patients)) {
        const auto begin = examples.patient_starts[patient];
        const auto records = examples.patient_starts[patient + 1] - begin;
        const auto offset = std::ssize(layout.patient);
        append(layout.targets, examples.targets, begin * outputs, (begin + records) * outputs);
        append(layout.products, facts.products, facts.product_starts[patient], facts.product_starts[patient + 1]);
        layout.rounding.push_back(facts.rounding[patient]);
        const double own_weight = 1 + (cancelling_allowance * static_cast<double>(records));
        for (std::int64_t record = 0; record < records; ++record) {
            layout.patient.push_back(position);
            layout.share.push_back(1 / static_cast<double>(records));
            for (std::int64_t other = 0; other <= record; ++other) {
                layout.pairs.columns.push_back(std::ssize(layout.first));
                layout.pairs.values.push_back(other == record ? own_weight : 2);
                layout.first.push_back(offset + record);
                layout.second.push_back(offset + other);
            }
        }
        layout.pairs.starts.push_back(std::ssize(layout.first));
    }
    return layout;
}

} // namespace fcm
