#pragma once

#include "core/context/context_sums.h"
#include "core/context/quality.h"

namespace fcm {

/// A count of patients, six clipped measures, and a histogram of semantic types.
inline constexpr std::size_t patient_context_size = 1 + 6 + 32;
using PatientContext = std::array<double, patient_context_size>;

/// No patient's vector has a greater Euclidean length, so this is the sensitivity of their total.
inline constexpr double patient_context_norm = 2.8284271247461903; // √8

/// One patient's part in a real run's quality score, from the sums of their notes alone.
/// Entry 0 is 1, so its total counts patients. Every entry is in −1..1.
PatientContext patient_context(const ContextSums& patient, const Vocabulary& vocabulary);

/// The same for a patient's images. They have no prose, and their findings stand in for semantic types.
PatientContext image_context(std::size_t images, std::span<const std::string> findings);

/// Estimates a hospital's features from the total over its patients, to each entry of which Gaussian noise of
/// `deviation` was added (0 for none). The more noise, the nearer each estimate stays to a public, typical value.
/// The result is finite and not negative, whatever the total.
QualityInputs estimate_quality_inputs(const PatientContext& noised_total, double deviation);

} // namespace fcm
