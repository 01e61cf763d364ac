#pragma once

#include "core/base/progress.h"

#include <filesystem>
#include <span>
#include <vector>

// all-MiniLM-L6-v2, as the packages carry it. It reads public words only: the names of concepts and of labels.

namespace fcm {

inline constexpr std::int64_t meaning_size = 384;

/// A vector of length 1 for each text, end to end. It is worked out in doubles, and then rounded far more coarsely than
/// two processors differ, so every computer gets the same. Throws Error if the encoder is not installed.
std::vector<float> encode_meanings(std::span<const std::string> texts, const Progress& progress = {});

} // namespace fcm
