#include "core/context/profile.h"

#include "core/context/entropy.h"

#include <fmt/format.h>

#include <ranges>

namespace fcm {
namespace {

using Counts = std::map<std::string_view, std::int64_t>;

void set(HospitalProfile& profile, std::string_view key, double value) {
    profile.features.at(context_feature_index(key)) = value;
}

double ratio(std::int64_t part, std::int64_t whole) { return static_cast<double>(part) / static_cast<double>(whole); }

std::vector<NamedShare> largest_first(const Counts& counts, std::int64_t total) {
    std::vector<NamedShare> shares;
    for (const auto& [name, count] : counts) {
        if (count > 0) {
            shares.push_back({std::string(name), ratio(count, total)});
        }
    }
    std::ranges::stable_sort(shares, std::greater(), &NamedShare::share);
    return shares;
}

void add_pace(HospitalProfile& profile, const std::map<int, std::int64_t>& notes_by_month) {
    // Months without a note count too.
    const double months = notes_by_month.rbegin()->first - notes_by_month.begin()->first + 1;
    double sum = 0;
    double squares = 0;
    for (const double notes : std::views::values(notes_by_month)) {
        sum += notes;
        squares += notes * notes;
    }
    set(profile, "notes_per_month", sum / months);
    if (months > 1) {
        const double variation = std::sqrt(std::max(0.0, (squares * months / (sum * sum)) - 1));
        set(profile, "monthly_steadiness", 1 / (1 + variation));
    }
}

void add_specialties(HospitalProfile& profile, const ContextSums& sums) {
    Counts counts;
    for (const auto& [specialty, notes] : std::views::zip(specialties, sums.notes_by_specialty)) {
        counts[specialty.label] = notes;
        set(profile, fmt::format("specialty_{}", specialty.key), ratio(notes, sums.notes));
    }
    profile.specialties = largest_first(counts, sums.notes);
    const auto known = std::span(sums.notes_by_specialty).first(unspecified_specialty);
    const auto main = std::ranges::max_element(known);
    if (*main == 0) {
        return;
    }
    profile.primary_specialty = specialties.at(main - known.begin()).label;
    double concentration = 0;
    for (const std::int64_t notes : known) {
        concentration += std::pow(ratio(notes, sums.notes - sums.notes_by_specialty[unspecified_specialty]), 2);
    }
    set(profile, "primary_specialty_share", ratio(*main, sums.notes));
    set(profile, "specialty_concentration", concentration);
    set(profile, "specialty_diversity", entropy_of(known));
}

void add_complexity(HospitalProfile& profile, const ProseCounts& prose) {
    set(profile, "flesch_kincaid", prose.flesch_kincaid());
    set(profile, "smog", prose.smog());
    set(profile, "type_token_ratio", prose.type_token_ratio());
    set(profile, "windowed_type_token_ratio", prose.windowed_type_token_ratio());
    set(profile, "sentence_length", prose.sentence_length());
    set(profile, "clauses_per_sentence", prose.clauses_per_sentence());
}

void add_concepts(HospitalProfile& profile, const ContextSums& sums, const Vocabulary& vocabulary) {
    Counts types;
    std::int64_t total = 0;
    std::int64_t generic = 0;
    std::int64_t sensitive = 0;
    for (const auto& [c, count] : sums.mentions) {
        types[vocabulary.semantic_type(c)] += count;
        total += count;
        generic += vocabulary.tier(c) <= 2 ? count : 0;
        sensitive += vocabulary.sensitive(c) != 0 ? count : 0;
    }
    profile.semantic_types = largest_first(types, total);
    set(profile, "generic_term_share", ratio(generic, total));
    set(profile, "sensitive_term_share", ratio(sensitive, total));
    set(profile, "semantic_entropy", entropy_of(std::views::values(types)));
}

} // namespace

HospitalProfile make_profile(std::string name, const ContextSums& sums, const Vocabulary& vocabulary) {
    HospitalProfile profile{.name = std::move(name),
                            .notes = sums.notes,
                            .primary_specialty = std::string(specialties[unspecified_specialty].label)};
    profile.features.resize(context_features().size());
    set(profile, "notes", static_cast<double>(sums.notes));
    set(profile, "distinct_concepts", static_cast<double>(sums.mentions.size()));
    if (sums.notes > 0) {
        set(profile, "mean_length", ratio(sums.words, sums.notes));
        add_specialties(profile, sums);
    }
    if (!sums.notes_by_month.empty()) {
        add_pace(profile, sums.notes_by_month);
    }
    if (sums.prose.words > 0 && sums.is_mostly_english()) {
        add_complexity(profile, sums.prose);
    }
    if (!sums.mentions.empty()) {
        add_concepts(profile, sums, vocabulary);
    }
    return profile;
}

QualityInputs HospitalProfile::quality_inputs() const {
    const auto value = [&](std::string_view key) { return feature(key).value_or(0); };
    return {.notes = value("notes"),
            .mean_length = value("mean_length"),
            .flesch_kincaid = value("flesch_kincaid"),
            .smog = value("smog"),
            .windowed_type_token_ratio = value("windowed_type_token_ratio"),
            .sentence_length = value("sentence_length"),
            .semantic_entropy = value("semantic_entropy")};
}

std::vector<QualityScores> quality_scores(std::span<const HospitalProfile> hospitals) {
    std::vector<QualityInputs> inputs(hospitals.size());
    std::ranges::transform(hospitals, inputs.begin(), &HospitalProfile::quality_inputs);
    // Writing in another language neither helps nor harms a hospital: it gets the mean of the others' measures.
    const auto is_measured = [](const HospitalProfile& each) { return each.feature("smog").has_value(); };
    const auto measured = static_cast<double>(std::ranges::count_if(hospitals, is_measured));
    using In = QualityInputs;
    for (const auto input : {&In::flesch_kincaid, &In::smog, &In::windowed_type_token_ratio, &In::sentence_length}) {
        const double total = std::ranges::fold_left(inputs | std::views::transform(input), 0.0, std::plus());
        for (auto&& [hospital, own] : std::views::zip(hospitals, inputs)) {
            const bool writes_otherwise = !is_measured(hospital) && own.mean_length > 0;
            own.*input = writes_otherwise ? total / std::max(1.0, measured) : own.*input;
        }
    }
    return quality_scores(inputs);
}

std::vector<double> context_weights(std::span<const HospitalProfile> hospitals, double alpha) {
    std::vector<double> sizes(hospitals.size());
    std::ranges::transform(hospitals, sizes.begin(), &HospitalProfile::notes);
    return context_weights(quality_scores(hospitals), sizes, alpha);
}

} // namespace fcm
