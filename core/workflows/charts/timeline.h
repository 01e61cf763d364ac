#pragma once

#include "core/trials/chart/code_links.h"
#include "core/trials/screening/findings.h"
#include "core/workflows/opening/project.h"
#include "core/workspace/trial_store.h"

// A patient's notes and coded facts together. It is as the records have it, so for the hospital alone.
namespace fcm {

struct TimelineEntry {
    FactTime time;
    std::optional<FactKind> kind; ///< None for a note
    NoteKey note = 0;
    std::string hospital;
    std::string text; ///< A fact with its value, or the start of a note
    std::string codes;
    FactStatus status = FactStatus::recorded;
    std::int32_t end_day = undated;
    std::vector<std::string> links; ///< The concepts, or the measure
    bool is_unlinked = false;
    const trials::Measure* measure = nullptr;
    std::optional<double> value; ///< In the measure's first unit
};

struct Timeline {
    std::string id;
    std::string name;
    PatientSummary summary;
    std::vector<TimelineEntry> entries; ///< The latest first
};

/// Throws Error if the patient has opted out, or has no note and no coded fact.
Timeline timeline_of(Project& project, const PatientRecords& records);
nlohmann::ordered_json timeline_json(const Timeline& timeline);

/// How the facts of one code have linked.
struct CodeUse {
    FactCode code;
    std::int64_t facts = 0;
    std::int64_t unlinked = 0;
    LinkedBy by = LinkedBy::nothing;
    std::vector<std::string> links;
};

/// Every code that should link, the commonest first, without the facts of patients who opted out.
std::vector<CodeUse> list_code_uses(Project& project, const Progress& progress = {});

} // namespace fcm
