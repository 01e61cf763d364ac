#pragma once

#include "core/trials/screening/observers.h"

namespace fcm::trials {

/// Looks in coded facts for the probes. Each code is read once, as a short note. All that it is given must outlive it.
class ChartObserver {
public:
    ChartObserver(std::span<const Probe> probes, const TermObserver& terms, const WordObserver& words,
                  const ScreenOptions& options)
        : probes_(probes), terms_(terms), words_(words), options_(options) {}

    void read(const CodedFact& fact, CodeLinks& links, PatientRecord& record);

private:
    struct CodeReading {
        std::vector<Observation> observations; ///< Without the fact's own day, course and value
        std::string label;                     ///< For evidence
        bool is_hidden = false;                ///< By masking
    };

    [[nodiscard]] CodeReading read_code(const FactCode& code, const LinkedCode& linked,
                                        const Vocabulary& vocabulary) const;
    /// Only its terms and what the rules asked for. The rest was read without knowing the patient's name.
    [[nodiscard]] std::string label_of(const LinkedCode& linked, const CodeReading& reading,
                                       const Vocabulary& vocabulary) const;
    /// False if the fact, after all, says nothing to that probe.
    bool fill_in(Observation& observation, const CodedFact& fact, const FactCode& code, const LinkedCode& linked) const;

    std::span<const Probe> probes_;
    const TermObserver& terms_;
    const WordObserver& words_;
    const ScreenOptions& options_;
    std::vector<std::unique_ptr<CodeReading>> readings_;
};

} // namespace fcm::trials
