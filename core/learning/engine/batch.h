#pragma once

#include "core/learning/engine/engine.h"

// The index arithmetic of a step, which runs on the host.

namespace fcm {

/// Compressed rows.
struct SparseRows {
    std::vector<std::int64_t> starts{0};
    std::vector<std::int64_t> columns;
    std::vector<float> values;
};

/// The records of `patients`, each followed by the bias's input in column `inputs`.
SparseRows gather_records(const Examples& examples, std::span<const std::int64_t> patients, std::int64_t inputs);

SparseRows transposed(const SparseRows& rows, std::int64_t column_count);

/// The dot products of the inputs of each patient's records with one another, the bias's input included. They do not
/// depend on the weights, and give the norm of a patient's gradient without the gradient being formed.
struct RecordProducts {
    std::vector<float> squares;               ///< By record
    std::vector<float> pairs;                 ///< For each record, with each earlier one of its patient
    std::vector<std::int64_t> pair_starts{0}; ///< By patient
};

RecordProducts record_products(const Examples& examples, std::int64_t inputs);

/// What a step needs to know of a sample, beyond its records' inputs. Indices are positions within the sample.
struct SampleLayout {
    std::vector<float> targets;
    std::vector<std::int64_t> patient; ///< By record
    std::vector<float> share;          ///< By record: 1 over its patient's number of records
    std::vector<float> squares;
    std::vector<std::int64_t> first; ///< By pair of records
    std::vector<std::int64_t> second;
    std::vector<float> products;
};

SampleLayout lay_out(const Examples& examples, const RecordProducts& products, std::span<const std::int64_t> patients,
                     std::int64_t outputs);

} // namespace fcm
