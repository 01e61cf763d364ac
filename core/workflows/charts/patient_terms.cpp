#include "core/workflows/charts/patient_terms.h"

#include "core/federation/cohort_data.h"
#include "core/workspace/charts.h"

namespace fcm {

WorkspaceTerms::WorkspaceTerms(Project& project, bool is_wanted,
                               const std::optional<std::vector<std::string>>& hospitals,
                               std::optional<std::int64_t> last_import)
    : links_(is_wanted ? load_fact_codes(project.workspace()) : std::vector<FactCode>(), project.shared_vocabulary()),
      terms_(links_) {
    if (links_.size() == 0) {
        return;
    }
    for_each_chart(project.workspace(), links_.size(), [&](StoredChart& chart) {
        if (!chart.is_opted_out && (!hospitals || std::ranges::contains(*hospitals, chart.hospital))) {
            std::erase_if(chart.facts,
                          [&](const CodedFact& fact) { return fact.import > last_import.value_or(fact.import); });
            terms_.add(chart.person, chart.facts);
        }
    });
}

AnnotatedNote joined_notes(std::vector<AnnotatedNote> notes) {
    std::erase_if(notes, [](const AnnotatedNote& each) { return each.annotation.is_foreign(); });
    std::ranges::sort(notes, std::greater(),
                      [](const AnnotatedNote& each) { return std::tie(each.note.date, each.note.text); });
    AnnotatedNote joined;
    for (auto& [note, annotation] : notes | std::views::take(most_notes_per_patient)) {
        for (Span span : annotation.spans) {
            span.begin += joined.note.text.size();
            span.end += joined.note.text.size();
            joined.annotation.spans.push_back(span);
        }
        joined.note.text.append(note.text).append("\n\n");
    }
    return joined;
}

} // namespace fcm
