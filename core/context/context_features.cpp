#include "core/context/context_features.h"

#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/context/specialty.h"

#include <fmt/format.h>

namespace fcm {
namespace {

std::vector<ContextFeature> list_features() {
    using enum FeatureFamily;
    using enum FeatureUnit;
    std::vector<ContextFeature> features{
        {"notes", phrase("Notes"), volume, count, phrase("How many notes there are.")},
        {"mean_length", phrase("Words per note"), volume, number,
         phrase("The mean length of a note. Numbers are not words.")},
        {"notes_per_month", phrase("Notes per month"), volume, number,
         phrase("Dated notes, from the first month to the last.")},
        {"monthly_steadiness", phrase("Steadiness"), volume, number,
         phrase("1 when every month has as many notes; nearer 0 the more the months differ.")},
        {"primary_specialty_share", phrase("Main specialty share"), specialty, share,
         phrase("The share of notes that belong to the main specialty.")},
        {"specialty_concentration", phrase("Specialty concentration"), specialty, number,
         phrase("The chance that two notes belong to the same specialty (Herfindahl index).")},
        {"specialty_diversity", phrase("Specialty diversity"), specialty, number,
         phrase("How evenly the notes spread over specialties (entropy, in bits).")},
        {"flesch_kincaid", phrase("Flesch-Kincaid grade"), complexity, number,
         phrase("The years of schooling that the text asks for, from the length of its sentences and words.")},
        {"smog", phrase("SMOG grade"), complexity, number,
         phrase("The years of schooling that the text asks for, from its words of three syllables or more.")},
        {"type_token_ratio", phrase("Word variety"), complexity, number,
         phrase("The share of a note's words that are distinct (type-token ratio). Longer notes score lower.")},
        {"windowed_type_token_ratio", phrase("Word variety, windowed"), complexity, number,
         phrase("The share of distinct words in each run of 50, which hardly depends on a note's length.")},
        {"sentence_length", phrase("Words per sentence"), complexity, number,
         phrase("A heading or a list item counts as a sentence.")},
        {"clauses_per_sentence", phrase("Clauses per sentence"), complexity, number,
         phrase("Estimated from semicolons and words such as \"which\" and \"although\".")},
        {"generic_term_share", phrase("Generic terms"), privacy, share,
         phrase("The share of terms within two steps of their category in the hierarchy. The rest are specific.")},
        {"sensitive_term_share", phrase("Sensitive terms"), privacy, share,
         phrase("The share of terms on sexual or mental health, substance use, genetics or reproduction.")},
        {"semantic_entropy", phrase("Concept diversity"), concept_diversity, number,
         phrase("How evenly the terms spread over semantic types, or categories outside UMLS (entropy, in bits).")},
        {"distinct_concepts", phrase("Distinct concepts"), concept_diversity, count,
         phrase("How many different concepts are named.")},
    };
    for (const auto& [key, label] : specialties) {
        features.push_back({fmt::format("specialty_{}", key), std::string(label), specialty, share,
                            phrase("The share of notes with this specialty, detected from their text."), true});
    }
    std::ranges::stable_sort(features, {}, &ContextFeature::family);
    return features;
}

} // namespace

std::span<const ContextFeature> context_features() {
    static const auto features = list_features();
    return features;
}

std::size_t context_feature_index(std::string_view key) {
    const auto features = context_features();
    const auto found = std::ranges::find(features, key, &ContextFeature::key);
    if (found == features.end()) {
        throw SettingError(fmt::format("There is no context feature named \"{}\".", key));
    }
    return found - features.begin();
}

} // namespace fcm
