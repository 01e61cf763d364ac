#pragma once

#include "core/records/dates.h"
#include "core/trials/trial.h"

// What screening finds.
namespace fcm {

enum class Finding : std::uint8_t { met, not_met, unknown };
inline constexpr auto finding_names = std::to_array<std::string_view>({"met", "not_met", "unknown"});

/// The best first.
enum class Prospect : std::uint8_t {
    likely,       ///< Meets every inclusion that can be checked, and no exclusion is in doubt
    possible,     ///< The notes speak of every term that is required, but something is unknown
    undocumented, ///< Nothing rules the patient out, but the notes never speak of a required term
    ruled_out,
};
inline constexpr auto prospect_names =
    std::to_array<std::string_view>({"likely", "possible", "undocumented", "ruled_out"});
constexpr bool is_candidate(Prospect prospect) { return prospect <= Prospect::possible; }

struct Evidence {
    std::int64_t note = 0; ///< As it was given to Screener::read, unless it is coded
    std::string date;
    std::string sentence; ///< At the level screened, and without identifiers

    bool is_coded = false;
    bool is_restricted = false; ///< Of a coded fact

    bool operator==(const Evidence&) const = default;
};

struct CriterionResult {
    Finding finding = Finding::unknown;
    bool is_assumed = false;              ///< From the silence of the record
    bool is_unchecked = false;            ///< A value is missing, or a person must judge. It never shows as passed.
    bool is_hinted = false;               ///< Unknown, and only suggested: by a drug, say
    Prospect prospect = Prospect::likely; ///< The best that this criterion allows
    std::vector<Evidence> evidence;       ///< The most telling first
};

/// Whether words that were not understood could change the finding.
inline bool needs_person(const Criterion& criterion, const CriterionResult& result) {
    return (result.finding == Finding::unknown || result.is_assumed) && has_test(criterion.rule, RuleKind::person);
}

/// "met", "not met, assumed", "not checked, needs a person".
std::string verdict_words(const Criterion& criterion, const CriterionResult& result);

/// Who a patient is, by their records.
struct PatientSummary {
    std::optional<int> age; ///< In years, on the day screened
    std::string sex;
    std::int32_t last_day = undated; ///< Of their latest record
    bool has_records = false;        ///< By the day screened, if one was chosen
    bool is_deceased = false;
    std::int32_t death_day = undated;
};

struct PatientResult {
    Prospect prospect = Prospect::ruled_out;
    double score = 0; ///< 0 to 1: how much of the trial the record satisfies. It orders patients of one prospect.
    std::vector<CriterionResult> criteria;
    PatientSummary summary;
    std::vector<Evidence> death_evidence;
};

} // namespace fcm
