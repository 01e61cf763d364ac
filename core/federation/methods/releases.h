#pragma once

#include "core/federation/study/study.h"
#include "core/learning/knowledge.h"
#include "core/privacy/release.h"

// The releases from which methods make their lists.

namespace fcm {

namespace release_name {
inline constexpr const char* size = "size";
inline constexpr const char* context = "context";
inline constexpr const char* frame = "frame";
inline constexpr const char* names = "names";
inline constexpr const char* labels = "labels";
inline constexpr const char* gradients = "gradients";
inline constexpr const char* updates = "updates";
inline constexpr const char* interim_scores = "interim_scores";
inline constexpr const char* final_scores = "final_scores";
inline constexpr const char* count = "count";
inline constexpr const char* table = "table";
inline constexpr const char* profile = "profile";
} // namespace release_name

/// A site's size, the sums for the model's frame, the choice of labels if the study names none, and then `own`, and the
/// scores.
std::vector<Release> training_releases(const Study& study, const ModelShape& shape, std::vector<Release> own);

/// From the sums of the releases `frame` and `names` over about so many patients. Empty if the shape has none.
std::vector<float> frame_from(const ModelShape& shape, NoisedSum frame, NoisedSum names, double patients);

Release context_release();

/// By the study's privacy: each step's clipped gradients, or each whole update, or exact gradients.
Release update_release(const Study& study, const ModelShape& shape);

} // namespace fcm
