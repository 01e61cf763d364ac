#pragma once

#include "core/base/progress.h"
#include "core/masking/masking.h"
#include "core/records/note.h"
#include "core/trials/chart/code_links.h"
#include "core/trials/screening/observation.h"
#include "core/trials/trial.h"

namespace fcm {

struct ScreenOptions {
    /// Screens only what a reader of the masked notes would learn of their terms. By default, the notes as written.
    std::optional<MaskOptions> masking;
    /// YYYY-MM-DD, from which time windows count back; later notes are not read. By default, each patient's latest
    /// record.
    std::string as_of;
    bool keeps_evidence = false;
    bool dates_events = false; ///< For event_days
    /// The records of later imports are new.
    std::int64_t seen_import = std::numeric_limits<std::int64_t>::max();
};

/// When something happened to a patient, in order.
struct EventDays {
    std::vector<std::int32_t> sure;
    std::vector<std::int32_t> doubtful; ///< The earliest that each may have
    std::vector<std::pair<std::int32_t, std::int32_t>>
        rough;            ///< The first and last days of the sure that have no one day
    bool can_tell = true; ///< False for admissions, say, of a patient with no coded visits
};

/// Reads notes and coded charts once, in any order, and keeps only what the trial asks about. A patient's result
/// depends on their own records alone. Any thread may call what is const. The vocabulary and any masking rules must
/// outlive it.
class Screener {
public:
    /// A term that the vocabulary lacks is left for a person. Throws SettingError for a bad date.
    Screener(const Trial& trial, const Vocabulary& vocabulary, ScreenOptions options = {});
    Screener(Screener&&) noexcept;
    ~Screener();

    [[nodiscard]] trials::PatientRecord read(std::int64_t note_key, const Note& note,
                                             const Annotation& annotation) const;
    /// The same for screeners of one trial that differ only in their masking, and keep no evidence. What does not
    /// depend
    /// on that is read once.
    static std::vector<trials::PatientRecord> read(std::span<const Screener> levels, std::int64_t note_key,
                                                   const Note& note, const Annotation& annotation);
    /// Patients are numbered by the caller, from 0.
    void add(std::size_t patient, trials::PatientRecord&& read, std::int64_t import = 0);
    /// `links` must be the same each time.
    void add(std::size_t patient, std::span<const CodedFact> chart, CodeLinks& links);

    /// Frees what was added of them.
    void forget(std::size_t patient);

    [[nodiscard]] PatientResult result(std::size_t patient) const;
    /// Whether the patient would be a candidate without the new records.
    [[nodiscard]] bool was_candidate(std::size_t patient) const;

    /// Whether each criterion's rule holds, for counting. What no record speaks of is not met, but a missing value is
    /// unknown. With a `day`, later records are left out.
    [[nodiscard]] std::pair<std::vector<Finding>, PatientSummary> answers(std::size_t patient,
                                                                          std::int32_t day = undated) const;
    [[nodiscard]] EventDays event_days(std::size_t patient, std::size_t criterion) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace fcm
