#pragma once

#include "core/federation/study/study.h"
#include "core/learning/engine/engine.h"
#include "core/privacy/release.h"

// The releases from which methods make their lists.

namespace fcm {

namespace release_name {
inline constexpr const char* size = "size";
inline constexpr const char* context = "context";
inline constexpr const char* frame = "frame";
inline constexpr const char* labels = "labels";
inline constexpr const char* gradients = "gradients";
inline constexpr const char* updates = "updates";
inline constexpr const char* interim_scores = "interim_scores";
inline constexpr const char* final_scores = "final_scores";
inline constexpr const char* count = "count";
inline constexpr const char* table = "table";
inline constexpr const char* profile = "profile";
} // namespace release_name

/// A site's size, the frame of images, the choice of labels if the study names none, and then `own`, and the scores.
std::vector<Release> training_releases(const Study& study, const ModelShape& shape, std::vector<Release> own);

Release context_release();

/// By the study's privacy: each step's clipped gradients, or each whole update, or exact gradients.
Release update_release(const Study& study, const ModelShape& shape);

} // namespace fcm
