#pragma once

#include "core/base/phrase.h"

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace fcm {

enum class FeatureFamily : std::uint8_t { volume, specialty, complexity, privacy, concept_diversity };
inline constexpr auto feature_family_names = std::to_array<std::string_view>(
    {phrase("Volume"), phrase("Specialty"), phrase("Complexity"), phrase("Privacy"), phrase("Concept diversity")});

enum class FeatureUnit : std::uint8_t { count, number, share };

/// One entry of the context vector.
struct ContextFeature {
    std::string key; ///< As in JSON
    std::string label;
    FeatureFamily family = FeatureFamily::volume;
    FeatureUnit unit = FeatureUnit::number;
    std::string tooltip;
    /// One specialty's share. These are too many for the heatmap.
    bool is_breakdown = false;
};

/// The context vector's entries, family by family.
std::span<const ContextFeature> context_features();

/// A position in context_features(). Throws SettingError for an unknown key.
std::size_t context_feature_index(std::string_view key);

} // namespace fcm
