#pragma once

#include "core/learning/engine/engine.h"

// What a step needs to know of the notes, and does not depend on the weights.

namespace fcm {

/// Throws unless the examples fit the shape.
void require_fit(const ModelShape& shape, const Examples& examples);

struct PatientFacts {
    /// The dot products of the inputs, with the bias's: each record's with each earlier one, and then with itself.
    std::vector<double> products;
    std::vector<std::int64_t> product_starts{0}; ///< By patient
    /// By patient: the most, in grains, that rounding each term can add to the length of their gradient.
    std::vector<double> rounding;
};

PatientFacts patient_facts(const ModelShape& shape, const Examples& examples);

/// Compressed rows.
struct SparseRows {
    std::vector<std::int64_t> starts{0};
    std::vector<std::int64_t> columns;
    std::vector<double> values;
};

/// The records of `patients`, each followed by the bias's input in column `inputs`.
SparseRows gather_records(const Examples& examples, std::span<const std::int64_t> patients, std::int64_t inputs);

/// The rest of a sample. Indices are positions within it.
struct SampleLayout {
    std::vector<double> targets;
    std::vector<std::int64_t> patient; ///< By record
    std::vector<double> share;         ///< By record: 1 over its patient's number of records
    std::vector<double> rounding;      ///< By patient
    /// A row for each patient, with an entry for each pair of their records: what that counts for in the squared norm.
    SparseRows pairs;
    std::vector<std::int64_t> first;
    std::vector<std::int64_t> second;
    std::vector<double> products;
};

SampleLayout lay_out(const Examples& examples, const PatientFacts& facts, std::span<const std::int64_t> patients,
                     std::int64_t outputs);

} // namespace fcm
