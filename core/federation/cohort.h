#pragma once

#include "core/annotation/annotation.h"
#include "core/federation/shares.h"
#include "core/federation/study/study.h"
#include "core/learning/knowledge.h"
#include "core/records/note.h"
#include "core/vocabulary/vocabulary.h"

#include <memory>

namespace fcm {

/// Exact, so for this computer only. In a cohort of images, each image counts as a note.
struct CohortSummary {
    std::vector<std::string> hospitals; ///< In alphabetical order
    std::vector<std::string> labels;    ///< The study's, or all in alphabetical order
    std::vector<std::int64_t> notes_by_label;
    std::int64_t patients = 0;
    std::int64_t notes = 0;
    std::int64_t notes_without_patient_id = 0;
    std::int64_t ids_at_several_hospitals = 0; ///< That are taken for one person each
};

/// For a model of those labels. A real run that names none has yet to choose them. Any thread may call it.
using KnowledgeSource = std::function<std::shared_ptr<const Knowledge>(const std::vector<std::string>& labels)>;

class ConceptFeatures;
struct CohortData;
struct CohortImage;
struct ImageInputs;

/// The frozen inputs of a run, without any text. Immutable and cheap to copy, so any thread may use it.
class Cohort {
public:
    explicit Cohort(std::shared_ptr<const CohortData> data) : data_(std::move(data)) {}

    [[nodiscard]] const CohortSummary& summary() const;
    /// A cohort serves every study with the same patients, labels, level and features, and the same settings for
    /// images.
    [[nodiscard]] bool serves(const Study& study) const;
    [[nodiscard]] const CohortData& data() const { return *data_; }

private:
    std::shared_ptr<const CohortData> data_;
};

/// Whether its sites send their profiles.
bool needs_profiles(const Study& study);

/// Turns notes into features. A patient's features, fold and simulated site depend on their own notes alone.
class CohortBuilder {
public:
    /// Throws SettingError unless the study is valid. The vocabulary must outlive the builder.
    CohortBuilder(const Vocabulary& vocabulary, const Study& study);
    /// With given columns, and knowledge of them.
    CohortBuilder(const Vocabulary& vocabulary, const Study& study, ConceptFeatures columns, KnowledgeSource knowledge);
    /// For a study of images.
    CohortBuilder(ImageInputs images, const Study& study);
    CohortBuilder(CohortBuilder&&) noexcept;
    ~CohortBuilder();

    /// Leaves out what a site's profile is made of, which takes longer than all the rest. Call it first.
    void leave_out_profiles();

    /// Notes may come in any order. For a real run, the annotation must owe nothing to other patients' notes.
    /// `coded` are the terms of the patient's chart.
    void add(const Note& note, const Annotation& annotation, std::span<const Span> coded = {});
    /// It is a site even if none of its patients is in the study, since that must not show.
    void add_hospital(const std::string& name);

    void add(CohortImage image);

    /// Call it once. Throws Error if there is no note or nothing to predict. Unless the study is real and private, it
    /// also does for too many labels, or a label of the study that no note has.
    [[nodiscard]] Cohort finish(SharedIds shared_ids = SharedIds::one_person);

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace fcm
