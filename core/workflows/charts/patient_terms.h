#pragma once

#include "core/trials/chart/chart_terms.h"
#include "core/workflows/opening/project.h"

// What a model is given of a patient, in training and in prediction alike.
namespace fcm {

/// The terms of a workspace's coded charts, without those of patients who opted out.
class WorkspaceTerms {
public:
    /// It has none unless `is_wanted`, and only those of the `hospitals` if they are given.
    WorkspaceTerms(Project& project, bool is_wanted, const std::optional<std::vector<std::string>>& hospitals = {},
                   std::optional<std::int64_t> last_import = {});

    /// As ChartTerms::on.
    [[nodiscard]] std::vector<Span> on(const Person& person, std::int32_t day) const { return terms_.on(person, day); }

private:
    CodeLinks links_;
    ChartTerms terms_;
};

struct AnnotatedNote {
    Note note;
    Annotation annotation;
};

/// A patient's latest notes in English as one, for a model that scores patients rather than notes.
AnnotatedNote joined_notes(std::vector<AnnotatedNote> notes);

} // namespace fcm
