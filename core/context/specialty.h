#pragma once

#include "core/annotation/annotation.h"
#include "core/base/phrase.h"
#include "core/vocabulary/tokenizer.h"
#include "core/vocabulary/vocabulary.h"

namespace fcm {

struct SpecialtyName {
    std::string_view key; ///< As Vocabulary::specialty gives it
    std::string_view label;
};

inline constexpr auto specialties = std::to_array<SpecialtyName>({
    {"internal", phrase("Internal medicine")},
    {"cardiology", phrase("Cardiology")},
    {"dermatology", phrase("Dermatology")},
    {"emergency", phrase("Emergency medicine")},
    {"gastroenterology", phrase("Gastroenterology")},
    {"neurology", phrase("Neurology")},
    {"obstetrics", phrase("Obstetrics and gynecology")},
    {"oncology", phrase("Oncology")},
    {"ophthalmology", phrase("Ophthalmology")},
    {"orthopedics", phrase("Orthopedics")},
    {"otolaryngology", phrase("Otolaryngology")},
    {"pediatrics", phrase("Pediatrics")},
    {"psychiatry", phrase("Psychiatry")},
    {"pulmonology", phrase("Pulmonology")},
    {"radiology", phrase("Radiology")},
    {"surgery", phrase("General surgery")},
    {"urology", phrase("Urology")},
    {"unspecified", phrase("Unspecified")},
});

/// A position in `specialties`.
using Specialty = std::size_t;
inline constexpr Specialty unspecified_specialty = specialties.size() - 1;

/// The service that the note's heading or signature names, or else the one that most of its concepts belong to.
Specialty detect_specialty(std::span<const Token> tokens, std::span<const Span> spans, const Vocabulary& vocabulary);

} // namespace fcm
