#pragma once

#include "core/records/demo/demo_cohort.h"

#include "core/workflows/opening/project.h"
#include "core/workspace/access/encrypt.h"
#include "core/workspace/catalogue.h"
#include "core/workspace/imports.h"

namespace fcm {

struct ImportRequest {
    std::vector<std::filesystem::path> paths;
    ReadOptions reading;
    /// For every note. If empty, each note's own, or else default_hospital.
    std::string hospital;
    /// Labels to join on note or patient.
    std::filesystem::path labels_file;
    /// For a new workspace. One that has notes must use it already.
    std::optional<AnnotatorChoice> annotator;
    Uncertain uncertain = Uncertain::negative;
    /// With these, a workspace that has no records yet is encrypted first.
    std::optional<FirstPeople> people;
};

/// Adds all the notes or none, and creates the workspace if need be. If a path is a list of images, it adds those
/// instead, and the other paths are where to look for them.
ImportRecord import_notes(const std::filesystem::path& workspace, const ImportRequest& request,
                          const Progress& progress = {});

/// Generates a demo. It is never mixed with real notes.
ImportRecord create_demo(const std::filesystem::path& workspace, std::optional<std::uint64_t> seed = {},
                         const Progress& progress = {}, Demo demo = Demo::six_hospitals,
                         const std::optional<FirstPeople>& people = {});
bool is_synthetic(Workspace& workspace);

} // namespace fcm
