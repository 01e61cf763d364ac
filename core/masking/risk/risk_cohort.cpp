#include "core/masking/risk/risk_cohort.h"

#include "core/base/text.h"
#include "core/masking/risk/demographics.h"

#include <fmt/format.h>

namespace fcm {
namespace {

FactKind kind_of(const Span& term) {
    if ((term.context & (context_negated | context_hypothetical)) != 0) {
        return FactKind::unaffirmed;
    }
    if ((term.context & context_family) != 0) {
        return FactKind::family;
    }
    return (term.context & context_allergy) != 0 ? FactKind::allergy : FactKind::term;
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

void RiskCohort::add(const Note& note, const Annotation& annotation, std::uint64_t patient_key, std::int64_t note_key) {
    std::vector<std::uint32_t> found;
    const auto add_fact = [&](const Fact& fact) { found.push_back(intern(fact_numbers_, facts_, fact.key(), fact)); };
    const auto add_wording = [&](FactKind kind, std::uint8_t lowest_level, const std::string& wording) {
        add_fact({kind, lowest_level, intern(wording_numbers_, wordings_, wording, wording)});
    };
    for (const Span& span : annotation.spans) {
        if (span.kind == SpanKind::term) {
            add_fact({kind_of(span), span.lowest_level, span.concept_index});
        } else if (span.kind != SpanKind::identifier) {
            add_wording(span.kind == SpanKind::trait ? FactKind::trait : FactKind::flagged, span.lowest_level,
                        lower_case(span.in(note.text)));
        }
    }
    const auto [age, sex] = demographics_of(note);
    if (age) {
        add_wording(FactKind::demographic, 0,
                    fmt::format("age {}{}", *age, *age == oldest_age_group ? " or over" : ""));
    }
    if (!sex.empty()) {
        add_wording(FactKind::demographic, 0, sex);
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
    } else if (fact.kind == FactKind::trait) {
        is_hidden = std::max<int>(options.level, fact.lowest_level) >= 2;
    } else if (fact.kind == FactKind::flagged) {
        is_hidden = fact.lowest_level > 0 || (options.hides_flagged && options.level > 0);
    }
    fact.lowest_level = 0;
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
