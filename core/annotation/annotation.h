#pragma once

#include "core/base/phrase.h"
#include "core/vocabulary/concept.h"
#include "core/vocabulary/languages/language.h"

#include <vector>

// Workspaces store the numbers of these enumerations: add at the end, and never reorder.

namespace fcm {

enum class SpanKind : std::uint8_t {
    term,       ///< A mention of a concept
    identifier, ///< Removed at every level
    trait,      ///< Something else that gives a person or a hidden term away; masked from level 2
    flagged,    ///< Not known to be harmless, and of no sure concept; masked from level 1
};

enum class IdentifierType : std::uint8_t {
    name,
    date,
    age,
    phone,
    fax,
    email,
    url,
    ip_address,
    ssn,
    mrn,
    health_plan,
    account,
    license,
    vehicle,
    device,
    address,
    location,
    zip,
    facility,
    id,
    other_language, ///< A sentence that no rules can read, so any identifier may be in it
};
/// As in JSON, and between brackets as the placeholder.
inline constexpr auto identifier_type_names = std::to_array<std::string_view>(
    {phrase("NAME"),           phrase("DATE"),     phrase("AGE_OVER_89"), phrase("PHONE"),      phrase("FAX"),
     phrase("EMAIL"),          phrase("URL"),      phrase("IP_ADDRESS"),  phrase("SSN"),        phrase("MRN"),
     phrase("HEALTH_PLAN_ID"), phrase("ACCOUNT"),  phrase("LICENSE"),     phrase("VEHICLE_ID"), phrase("DEVICE_ID"),
     phrase("ADDRESS"),        phrase("LOCATION"), phrase("ZIP"),         phrase("FACILITY"),   phrase("ID"),
     phrase("OTHER_LANGUAGE")});

enum class TraitType : std::uint8_t {
    occupation,
    custody,
    ethnicity,
    orientation,
    abuse,
    sensitive_value,
    code,
    gene,
    marker,
    stage,
    score,
    strength,
    general_word,
};
inline constexpr auto trait_type_names = std::to_array<std::string_view>(
    {phrase("OCCUPATION"), phrase("CUSTODY"), phrase("ETHNICITY"), phrase("ORIENTATION"), phrase("ABUSE"),
     phrase("VALUE"), phrase("CODE"), phrase("GENE"), phrase("MARKER"), phrase("STAGE"), phrase("SCORE"),
     phrase("STRENGTH"), phrase("MEDICAL_TERM")});

/// What the sentence says of a term.
enum ContextFlag : std::uint8_t {
    context_negated = 1U << 0U,
    context_historical = 1U << 1U,
    context_hypothetical = 1U << 2U,
    context_family = 1U << 3U,
    context_allergy = 1U << 4U,
};
inline constexpr auto context_names = std::to_array<std::string_view>(
    {"negated", phrase("historical"), phrase("hypothetical"), phrase("family"), phrase("allergy")});

/// The rule that found a span.
enum class Reason : std::uint8_t {
    exact,
    abbreviation,
    ambiguous_abbreviation,
    defined_in_note,
    misspelling,
    word_order,
    word_ending,
    unknown_word,
    from_record,
    format,
    field_label,
    title,
    name_list,
    place_list,
    wording,
    repeated,
    tagger,
    reviewer,
    unknown_name,
    unknown_number,
    unsettled_sense,
    said_of_person,
    initials,
    address,
    facility,
    date_form,
    phone_form,
    network_form,
    placeholder,
    compound,
    other_language,
};

/// As in JSON: "unknown_name".
std::string_view rule_name(Reason reason);
/// The reason in a reviewer's words.
std::string_view describe(Reason reason);
/// True for the reasons that are often wrong, which bring a note forward in the review queue.
bool is_doubtful(Reason reason);

/// Offsets are bytes of UTF-8, half-open.
struct Span {
    std::uint32_t begin = 0;
    std::uint32_t end = 0;
    ConceptIndex concept_index = no_concept; ///< Of a term
    SpanKind kind = SpanKind::term;
    std::uint8_t type = 0; ///< An IdentifierType or a TraitType
    Reason reason = Reason::exact;
    std::uint8_t context = 0;              ///< ContextFlags
    std::uint8_t lowest_level = 0;         ///< A reviewer's choice to mask this mention more
    std::uint8_t sensitive = 0;            ///< Of a trait: the sensitive classes of what it would give away
    Language language = Language::english; ///< Of its sentence

    [[nodiscard]] std::string_view in(std::string_view text) const { return text.substr(begin, end - begin); }
    [[nodiscard]] bool overlaps(const Span& other) const { return begin < other.end && other.begin < end; }
    [[nodiscard]] bool is_negated() const { return (context & context_negated) != 0; }
    /// Hidden only because nothing shows it to be harmless, and not yet settled by a reviewer.
    [[nodiscard]] bool is_unknown() const {
        return reason == Reason::unknown_name || reason == Reason::unknown_word || reason == Reason::unsettled_sense;
    }
    /// Of an identifier or a trait.
    [[nodiscard]] std::string_view type_name() const {
        return kind == SpanKind::trait ? trait_type_names.at(type) : identifier_type_names.at(type);
    }

    bool operator==(const Span&) const = default;
};

struct Annotation {
    std::vector<Span> spans;               ///< In order, and never overlapping
    Language language = Language::english; ///< Of most of the note

    /// In a language without rules, so nothing of it may be shown or used.
    [[nodiscard]] bool is_foreign() const { return !is_readable(language); }

    bool operator==(const Annotation&) const = default;
};

/// Adds each of `weaker` that overlaps nothing in `spans`. Both are in order and free of overlaps, as is the result.
void add_where_free(std::vector<Span>& spans, const std::vector<Span>& weaker);

/// `upper`, and what it leaves of `lower`: covering part of a span must not lay the rest of it bare.
std::vector<Span> overlay(std::vector<Span> upper, const std::vector<Span>& lower, std::string_view text);

} // namespace fcm
