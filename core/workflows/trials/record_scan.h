#pragma once

#include "core/masking/decisions.h"
#include "core/trials/screening/screener.h"
#include "core/workflows/opening/project.h"
#include "core/workspace/charts.h"
#include "core/workspace/trial_store.h"

// Reads a workspace's notes and coded charts into screeners, person by person.
namespace fcm {

struct ScreenScope {
    /// Screens what a reader at this masking level would learn. By default, the records as written.
    std::optional<int> level;
    std::string as_of; ///< As in ScreenOptions
    /// Leaves out what is drawn from other patients: adaptive masking, and decisions on every occurrence. Whatever ε is
    /// to cover must be screened so.
    bool keeps_patients_apart = false;
    bool parts_hospitals = false;            ///< A person is screened at each of their hospitals by itself
    std::vector<std::string> hospitals;      ///< Whose records are read, as the workspace spells them. Empty for all.
    std::optional<std::int64_t> last_import; ///< Later ones are left out
};

struct ScannedPatient {
    std::string id;
    std::string hospital; ///< Of their first record
    Person person;
    std::vector<std::string> other_hospitals;
    PatientRecords records;
    bool is_opted_out = false;

    [[nodiscard]] bool is_at(std::string_view name) const;
};

struct ScannedRecords {
    std::vector<ScannedPatient> patients; ///< By their numbers in the screeners
    std::int64_t foreign_notes = 0;
};

/// It must outlive its screeners.
class RecordScan {
public:
    RecordScan(Project& project, ScreenScope scope);

    /// The level is the scope's, unless `options` has masking of its own; and so is the day, unless they have one.
    [[nodiscard]] Screener screener(const Trial& trial, ScreenOptions options = {}) const;
    [[nodiscard]] MaskOptions masking_at(int level) const;
    /// Without a screener, it only lists the patients.
    ScannedRecords read_all(Screener* screener, const Progress& progress);
    /// Reads the listed patients one by one into screeners at several `levels`, which hold only that patient, as number
    /// 0, while `judge` is called with their place in the list. So memory does not grow with the notes.
    void read_each(std::span<const ScannedPatient> patients, std::span<Screener> levels, const Progress& progress,
                   const std::function<void(std::size_t)>& judge);
    void read_one(Screener& screener, std::size_t number, const PatientRecords& records);
    /// With the reviewers' decisions.
    [[nodiscard]] Annotation reviewed(StoredNote& stored) const;

private:
    [[nodiscard]] std::vector<StoredChart> charts_of(const PatientRecords& records) const;
    [[nodiscard]] bool takes(const std::string& hospital, std::int64_t import) const;

    Project& project_;
    ScreenScope scope_;
    MaskRules rules_;
    DecisionApplier applier_;
    std::unordered_set<NoteKey> decided_notes_;
    CodeLinks links_;
};

} // namespace fcm
