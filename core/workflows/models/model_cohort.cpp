#include "core/workflows/models/model_cohort.h"

#include "core/base/text.h"
#include "core/workflows/models/model_columns.h"
#include "core/workflows/training/image_cohort.h"
#include "core/workspace/images.h"

namespace fcm {

Cohort cohort_for(const Model& model, Project& project, const Progress& progress) {
    Study study = model.study();
    // A real study's cohort may lack some of its labels, as one hospital's may.
    study.real = true;
    if (model.network && count_images(project.workspace()) == 0) {
        throw Error("The model scores images, and this workspace has none.");
    }
    Cohort cohort = model.network
                        ? build_image_cohort(project.workspace(), study, model.network, progress, {})
                        : build_note_cohort(project, study, columns_of(model, project.vocabulary()), progress, {});
    if (std::ranges::count(cohort.summary().notes_by_label, 0) == std::ssize(model.labels)) {
        throw Error(
            fmt::format("No patient here has any of the model's labels: {}.", printable(join(model.labels, ", "))));
    }
    return cohort;
}

} // namespace fcm
