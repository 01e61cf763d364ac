#include "core/learning/engine/batch.h"

#include <numeric>

namespace fcm {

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

SparseRows transposed(const SparseRows& rows, std::int64_t column_count) {
    SparseRows result{.starts = std::vector<std::int64_t>(column_count + 1),
                      .columns = std::vector<std::int64_t>(rows.columns.size()),
                      .values = std::vector<float>(rows.values.size())};
    for (const auto column : rows.columns) {
        ++result.starts[column + 1];
    }
    std::partial_sum(result.starts.begin(), result.starts.end(), result.starts.begin());
    auto next = result.starts;
    for (std::int64_t row = 0; row + 1 < std::ssize(rows.starts); ++row) {
        for (auto i = rows.starts[row]; i < rows.starts[row + 1]; ++i) {
            const auto place = next[rows.columns[i]]++;
            result.columns[place] = row;
            result.values[place] = rows.values[i];
        }
    }
    return result;
}

RecordProducts record_products(const Examples& examples, std::int64_t inputs) {
    RecordProducts products;
    std::vector<float> dense(inputs);
    const auto product_with = [&](std::int64_t record) {
        double sum = double{ModelShape::bias_input} * ModelShape::bias_input;
        for (const Feature& feature : examples.record(record)) {
            sum += double{feature.value} * dense[feature.column];
        }
        return static_cast<float>(sum);
    };
    for (std::int64_t patient = 0; patient < examples.patients(); ++patient) {
        const auto begin = examples.patient_starts[patient];
        for (auto record = begin; record < examples.patient_starts[patient + 1]; ++record) {
            for (const Feature& feature : examples.record(record)) {
                dense[feature.column] = feature.value;
            }
            products.squares.push_back(product_with(record));
            for (auto earlier = begin; earlier < record; ++earlier) {
                products.pairs.push_back(product_with(earlier));
            }
            for (const Feature& feature : examples.record(record)) {
                dense[feature.column] = 0;
            }
        }
        products.pair_starts.push_back(std::ssize(products.pairs));
    }
    return products;
}

SampleLayout lay_out(const Examples& examples, const RecordProducts& products, std::span<const std::int64_t> patients,
                     std::int64_t outputs) {
    SampleLayout layout;
    const auto append = [](std::vector<float>& to, const std::vector<float>& from, std::int64_t begin,
                           std::int64_t end) { to.insert(to.end(), from.begin() + begin, from.begin() + end); };
    for (std::int64_t position = 0; position < std::ssize(patients); ++position) {
        const auto patient = patients[position];
        const auto begin = examples.patient_starts[patient];
        const auto end = examples.patient_starts[patient + 1];
        const auto offset = std::ssize(layout.patient);
        append(layout.targets, examples.targets, begin * outputs, end * outputs);
        append(layout.squares, products.squares, begin, end);
        append(layout.products, products.pairs, products.pair_starts[patient], products.pair_starts[patient + 1]);
        for (std::int64_t record = 0; record < end - begin; ++record) {
            layout.patient.push_back(position);
            layout.share.push_back(1 / static_cast<float>(end - begin));
            for (std::int64_t earlier = 0; earlier < record; ++earlier) {
                layout.first.push_back(offset + record);
                layout.second.push_back(offset + earlier);
            }
        }
    }
    return layout;
}

} // namespace fcm
