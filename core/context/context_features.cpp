#include "core/context/context_features.h"

#include "core/base/error.h"
#include "core/context/specialty.h"

#include <fmt/format.h>

namespace fcm {
namespace {

std::vector<ContextFeature> list_features() {
    using enum FeatureFamily;
    using enum FeatureUnit;
    std::vector<ContextFeature> features{
        {"notes", "Notes", volume, count, "How many notes there are."},
        {"mean_length", "Words per note", volume, number, "The mean length of a note. Numbers are not words."},
        {"notes_per_month", "Notes per month", volume, number, "Dated notes, from the first month to the last."},
        {"monthly_steadiness", "Steadiness", volume, number,
         "1 when every month has as many notes; nearer 0 the more the months differ."},
        {"primary_specialty_share", "Main specialty share", specialty, share,
         "The share of notes that belong to the main specialty."},
        {"specialty_concentration", "Specialty concentration", specialty, number,
         "The chance that two notes belong to the same specialty (Herfindahl index)."},
        {"specialty_diversity", "Specialty diversity", specialty, number,
         "How evenly the notes spread over specialties (entropy, in bits)."},
        {"flesch_kincaid", "Flesch-Kincaid grade", complexity, number,
         "The years of schooling that the text asks for, from the length of its sentences and words."},
        {"smog", "SMOG grade", complexity, number,
         "The years of schooling that the text asks for, from its words of three syllables or more."},
        {"type_token_ratio", "Word variety", complexity, number,
         "The share of a note's words that are distinct (type-token ratio). Longer notes score lower."},
        {"windowed_type_token_ratio", "Word variety, windowed", complexity, number,
         "The share of distinct words in each run of 50, which hardly depends on a note's length."},
        {"sentence_length", "Words per sentence", complexity, number, "A heading or a list item counts as a sentence."},
        {"clauses_per_sentence", "Clauses per sentence", complexity, number,
         "Estimated from semicolons and words such as \"which\" and \"although\"."},
        {"generic_term_share", "Generic terms", privacy, share,
         "The share of terms within two steps of their category in the hierarchy. The rest are specific."},
        {"sensitive_term_share", "Sensitive terms", privacy, share,
         "The share of terms on sexual or mental health, substance use, genetics or reproduction."},
        {"semantic_entropy", "Concept diversity", concept_diversity, number,
         "How evenly the terms spread over semantic types, or categories outside UMLS (entropy, in bits)."},
        {"distinct_concepts", "Distinct concepts", concept_diversity, count, "How many different concepts are named."},
    };
    for (const auto& [key, label] : specialties) {
        features.push_back({fmt::format("specialty_{}", key), std::string(label), specialty, share,
                            "The share of notes with this specialty, detected from their text.", true});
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
