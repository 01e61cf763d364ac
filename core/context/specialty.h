#pragma once

#include "core/annotation/annotation.h"
#include "core/vocabulary/tokenizer.h"
#include "core/vocabulary/vocabulary.h"

namespace fcm {

struct SpecialtyName {
    std::string_view key; ///< As Vocabulary::specialty gives it
    std::string_view label;
};

inline constexpr auto specialties = std::to_array<SpecialtyName>({
    {"internal", "Internal medicine"},
    {"cardiology", "Cardiology"},
    {"dermatology", "Dermatology"},
    {"emergency", "Emergency medicine"},
    {"gastroenterology", "Gastroenterology"},
    {"neurology", "Neurology"},
    {"obstetrics", "Obstetrics and gynecology"},
    {"oncology", "Oncology"},
    {"ophthalmology", "Ophthalmology"},
    {"orthopedics", "Orthopedics"},
    {"otolaryngology", "Otolaryngology"},
    {"pediatrics", "Pediatrics"},
    {"psychiatry", "Psychiatry"},
    {"pulmonology", "Pulmonology"},
    {"radiology", "Radiology"},
    {"surgery", "General surgery"},
    {"urology", "Urology"},
    {"unspecified", "Unspecified"},
});

/// A position in `specialties`.
using Specialty = std::size_t;
inline constexpr Specialty unspecified_specialty = specialties.size() - 1;

/// The service that the note's heading or signature names, or else the one that most of its concepts belong to.
Specialty detect_specialty(std::span<const Token> tokens, std::span<const Span> spans, const Vocabulary& vocabulary);

} // namespace fcm
