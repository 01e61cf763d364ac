#pragma once

#include "core/base/progress.h"
#include "core/masking/masking.h"
#include "core/records/note.h"
#include "core/trials/trial.h"

namespace fcm {

enum class Finding : std::uint8_t { met, not_met, unknown };
inline constexpr auto finding_names = std::to_array<std::string_view>({"met", "not_met", "unknown"});

struct Evidence {
    std::int64_t note = 0; ///< As it was given to Screener::add
    std::string date;
    std::string sentence; ///< At the level screened, and without identifiers

    bool operator==(const Evidence&) const = default;
};

struct CriterionResult {
    Finding finding = Finding::unknown;
    bool is_assumed = false;        ///< From the silence of the notes
    std::vector<Evidence> evidence; ///< The most telling first
};

/// Whether words that were not understood could change the finding.
inline bool needs_person(const Criterion& criterion, const CriterionResult& result) {
    return (result.finding == Finding::unknown || result.is_assumed) && has_test(criterion.rule, RuleKind::person);
}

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

struct PatientResult {
    Prospect prospect = Prospect::ruled_out;
    double score = 0; ///< 0 to 1: how much of the trial the notes satisfy. It orders patients of one prospect.
    std::vector<CriterionResult> criteria;
};

struct ScreenOptions {
    /// Screens only what a reader of the masked notes would learn of their terms. By default, the notes as written.
    std::optional<MaskOptions> masking;
    /// YYYY-MM-DD, from which time windows count back; later notes are not read. By default, each patient's latest
    /// note.
    std::string as_of;
    bool keeps_evidence = false;
};

/// Reads notes once, in any order, and keeps only what the trial asks about. A patient's result depends on their own
/// notes alone. For one thread; the vocabulary and any masking rules must outlive it.
class Screener {
public:
    /// A term that the vocabulary lacks is left for a person. Throws SettingError for a bad date.
    Screener(const Trial& trial, const Vocabulary& vocabulary, ScreenOptions options = {});
    Screener(Screener&&) noexcept;
    ~Screener();

    /// Patients are numbered by the caller, from 0.
    void add(std::size_t patient, std::int64_t note_key, const Note& note, const Annotation& annotation);
    [[nodiscard]] PatientResult result(std::size_t patient) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace fcm
