#include "core/masking/risk/risk_cohort.h"

#include "core/base/text.h"
#include "core/masking/risk/demographics.h"

#include <fmt/format.h>

namespace fcm {
namespace {

KnownFactKind kind_of(const Span& term) {
    if ((term.context & (context_negated | context_hypothetical)) != 0) {
        return KnownFactKind::unaffirmed;
    }
    if ((term.context & context_family) != 0) {
        return KnownFactKind::family;
    }
    return (term.context & context_allergy) != 0 ? KnownFactKind::allergy : KnownFactKind::term;
}

/// "Lesion" is nothing to know a patient by.
bool is_general_word(const Span& span) {
    return span.kind == SpanKind::trait && span.type == std::to_underlying(TraitType::general_word);
}

/// "10.8" says nothing until it is called a strength.
bool is_bare_value(const Span& span) {
    return span.kind == SpanKind::trait && (span.type == std::to_underlying(TraitType::strength) ||
                                            span.type == std::to_underlying(TraitType::sensitive_value));
}

/// The position of `item` in `items`, to which it is added if its key is new.
template <typename Key, typename Item>
std::uint32_t intern(std::unordered_map<Key, std::uint32_t>& numbers, std::vector<Item>& items, const Key& key,
                     const Item& item) {
    const auto [entry, is_new] = numbers.try_emplace(key, items.size());
    if (is_new) {
        items.push_back(item);
    }
    return entry->second;
}

} // namespace

void RiskCohort::add(const Note& note, const Annotation& annotation, std::uint64_t patient_key, std::int64_t note_key,
                     std::span<const Annotation> labels) {
    std::vector<std::uint32_t> found;
    const auto add_fact = [&](const Fact& fact) { found.push_back(intern(fact_numbers_, facts_, fact.key(), fact)); };
    const auto add_wording = [&](Fact fact, const std::string& wording) {
        fact.value = intern(wording_numbers_, wordings_, wording, wording);
        add_fact(fact);
    };
    const auto add_spans = [&](std::string_view text, std::span<const Span> spans) {
        for (const Span& span : spans) {
            if (span.kind == SpanKind::term) {
                add_fact({kind_of(span), span.lowest_level, span.concept_index});
            } else if (span.kind != SpanKind::identifier && !is_general_word(span)) {
                add_wording({.kind = span.kind == SpanKind::trait ? KnownFactKind::trait : KnownFactKind::flagged,
                             .lowest_level = span.lowest_level,
                             .sensitive = span.sensitive},
                            lower_case(is_bare_value(span) ? fmt::format("{} {}", span.type_name(), span.in(text))
                                                           : std::string(span.in(text))));
            }
        }
    };
    add_spans(note.text, annotation.spans);
    for (const auto& [label, in_label] : std::views::zip(note.labels, labels)) {
        add_spans(label, in_label.spans);
        // No level hides a label such as "readmitted".
        if (std::ranges::all_of(in_label.spans, is_general_word) && !in_label.is_foreign()) {
            add_wording({KnownFactKind::demographic}, "label " + lower_case(label));
        }
    }
    const auto [age, sex] = demographics_of(note, annotation, *vocabulary_);
    if (age) {
        add_wording({KnownFactKind::demographic},
                    fmt::format("age {}{}", *age, *age == oldest_age_group ? " or over" : ""));
    }
    if (!sex.empty()) {
        add_wording({KnownFactKind::demographic}, sex);
    }
    std::ranges::sort(found);
    found.erase(std::ranges::unique(found).begin(), found.end());
    notes_.push_back({.key = note_key,
                      .first_fact = note_facts_.size(),
                      .fact_count = static_cast<std::uint32_t>(found.size()),
                      .patient = intern(patient_numbers_, patient_keys_, patient_key, patient_key)});
    note_facts_.insert(note_facts_.end(), found.begin(), found.end());
}

std::vector<const RiskCohort::Entry*> RiskCohort::notes_by_patient() const {
    std::vector<const Entry*> order(notes_.size());
    std::ranges::transform(notes_, order.begin(), [](const Entry& note) { return &note; });
    std::ranges::sort(order, {}, &Entry::patient);
    return order;
}

std::optional<Fact> RiskCohort::shown(Fact fact, const MaskOptions& options) const {
    bool is_hidden = false;
    if (fact.is_concept()) {
        const Span span{.concept_index = fact.value, .lowest_level = fact.lowest_level};
        fact.value = shown_concept(span, *vocabulary_, options);
        is_hidden = fact.value == no_concept;
    } else if (fact.kind != KnownFactKind::demographic) {
        const Span span{.kind = fact.kind == KnownFactKind::trait ? SpanKind::trait : SpanKind::flagged,
                        .lowest_level = fact.lowest_level,
                        .sensitive = fact.sensitive};
        is_hidden = is_replaced(span, *vocabulary_, options);
    }
    fact.lowest_level = fact.sensitive = 0;
    return is_hidden ? std::nullopt : std::optional(fact);
}

std::string RiskCohort::describe(const Fact& fact) const {
    if (!fact.is_concept()) {
        return wordings_.at(fact.value);
    }
    static constexpr std::array openings{"", "family history of ", "allergy to ", "no "};
    const std::string name = vocabulary_->is_category(fact.value) ? replacement_name(fact.value, *vocabulary_)
                                                                  : std::string(vocabulary_->name(fact.value));
    return openings.at(static_cast<std::size_t>(fact.kind)) + name;
}

} // namespace fcm
