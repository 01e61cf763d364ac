#include "core/context/private_context.h"

#include "core/base/text.h"
#include "core/context/entropy.h"

namespace fcm {
namespace {

/// A public range. A measure is sent as its distance from `typical`, in units of `reach`, clipped to −1..1.
struct Scale {
    double typical = 0;
    double reach = 0;
    double QualityInputs::* input = nullptr;
};

constexpr auto scales = std::to_array<Scale>({
    {1, 10, &QualityInputs::notes}, // Per patient
    {400, 600, &QualityInputs::mean_length},
    {10, 10, &QualityInputs::flesch_kincaid},
    {11, 8, &QualityInputs::smog},
    {0.8, 0.2, &QualityInputs::windowed_type_token_ratio},
    {12, 12, &QualityInputs::sentence_length},
});
constexpr std::size_t first_bin = 1 + scales.size();
constexpr std::size_t bins = patient_context_size - first_bin;
constexpr double typical_entropy = 4;

/// Hospitals' means are taken to differ by about this share of a scale's reach.
constexpr double usual_spread = 0.3;
/// The noise on a bin's share at which the histogram and the typical entropy count alike.
constexpr double tolerable_bin_noise = 0.25 / bins;

/// How far to believe an estimate whose noise is `ratio` times the differences that it is meant to show.
double trust(double ratio) { return 1 / (1 + (ratio * ratio)); }

} // namespace

PatientContext patient_context(const ContextSums& patient, const Vocabulary& vocabulary) {
    PatientContext entries{1};
    const auto notes = static_cast<double>(patient.notes);
    const QualityInputs own{.notes = notes,
                            .mean_length = static_cast<double>(patient.words) / std::max(1.0, notes),
                            .flesch_kincaid = patient.prose.flesch_kincaid(),
                            .smog = patient.prose.smog(),
                            .windowed_type_token_ratio = patient.prose.windowed_type_token_ratio(),
                            .sentence_length = patient.prose.sentence_length()};
    // The measures of prose hold only for English. Notes in another language count as typical.
    constexpr std::size_t scales_of_any_language = 2;
    for (std::size_t i = 0; i < (patient.is_mostly_english() ? scales.size() : scales_of_any_language); ++i) {
        entries[1 + i] = std::clamp((own.*scales[i].input - scales[i].typical) / scales[i].reach, -1.0, 1.0);
    }
    const auto histogram = std::span(entries).subspan(first_bin);
    double total = 0;
    for (const auto& [c, count] : patient.mentions) {
        histogram[stable_hash(vocabulary.semantic_type(c)) % bins] += static_cast<double>(count);
        total += static_cast<double>(count);
    }
    for (double& share : histogram) {
        share /= std::max(1.0, total);
    }
    return entries;
}

PatientContext image_context(std::size_t images, std::span<const std::string> findings) {
    PatientContext entries{1,
                           std::clamp((static_cast<double>(images) - scales[0].typical) / scales[0].reach, -1.0, 1.0)};
    for (const auto& finding : findings) {
        entries[first_bin + (stable_hash(finding) % bins)] += 1 / static_cast<double>(findings.size());
    }
    return entries;
}

QualityInputs estimate_quality_inputs(const PatientContext& noised_total, double deviation) {
    static constexpr double largest_total = 1e12;
    PatientContext total{};
    std::ranges::transform(noised_total, total.begin(), [](double entry) {
        return std::isnan(entry) ? 0 : std::clamp(entry, -largest_total, largest_total);
    });
    const double patients = std::max(1.0, total[0]);
    const double noise = deviation / patients;
    QualityInputs inputs;
    for (std::size_t i = 0; i < scales.size(); ++i) {
        const double distance = std::clamp(total[1 + i] / patients, -1.0, 1.0) * trust(noise / usual_spread);
        inputs.*scales[i].input = std::max(0.0, scales[i].typical + (scales[i].reach * distance));
    }
    inputs.notes = patients * std::max(1.0, inputs.notes);
    inputs.semantic_entropy =
        std::lerp(typical_entropy, entropy_of(std::span(total).subspan(first_bin)), trust(noise / tolerable_bin_noise));
    return inputs;
}

} // namespace fcm
