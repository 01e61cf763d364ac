#include "core/federation/cohort.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/federation/cohort_data.h"
#include "core/learning/features.h"

#include <fmt/format.h>

#include <map>

namespace fcm {
namespace {

constexpr std::uint64_t lot_seed = 1;

struct DraftNote {
    std::uint64_t text_hash = 0;
    std::vector<std::string> labels;
    std::vector<Feature> features;
};

struct DraftPatient {
    std::string sex;
    std::optional<int> age;
    ContextSums context;
    std::vector<DraftNote> notes;
};

/// Keeps the same notes, in whatever order they came.
void thin(std::vector<DraftNote>& notes) {
    std::ranges::sort(notes, {}, [](const DraftNote& note) { return std::tie(note.text_hash, note.labels); });
    notes.resize(std::min(notes.size(), most_notes_per_patient));
}

std::string some_of(const std::map<std::string, std::int64_t>& labels) {
    constexpr std::size_t most_listed = 50;
    return join(labels | std::views::keys | std::views::take(most_listed), ", ") +
           (labels.size() > most_listed ? fmt::format(" and {} more", labels.size() - most_listed) : "");
}

} // namespace

const CohortSummary& Cohort::summary() const { return data_->summary; }

bool Cohort::serves(const Study& study) const {
    return study.labels == data_->asked_labels && study.level == data_->level && study.features == data_->features;
}

struct CohortBuilder::State {
    const Vocabulary* vocabulary;
    Study study;
    ConceptFeatures concept_features;
    CohortSummary summary;
    std::map<std::string, std::int64_t> notes_by_label;
    std::map<std::pair<std::string, std::string>, DraftPatient> patients; ///< By hospital and id

    /// Each spelling in the notes, with its position among the cohort's labels.
    std::map<std::string, int> settle_labels();
};

CohortBuilder::CohortBuilder(const Vocabulary& vocabulary, const Study& study)
    : state_(std::make_unique<State>(&vocabulary, study, ConceptFeatures(vocabulary, study.level))) {
    validate(study);
}
CohortBuilder::CohortBuilder(CohortBuilder&&) noexcept = default;
CohortBuilder::~CohortBuilder() = default;

void CohortBuilder::add(const Note& note, const Annotation& annotation) {
    State& state = *state_;
    const std::uint64_t text_hash = stable_hash(note.text);
    const bool has_id = !note.patient_id.empty();
    DraftPatient& patient = state.patients[{note.hospital, has_id ? note.patient_id : fmt::format("{:x}", text_hash)}];
    patient.sex = std::max(patient.sex, note.sex);
    if (note.age) {
        patient.age = std::min(*note.age, patient.age.value_or(*note.age));
    }
    patient.context += context_sums(note, annotation, *state.vocabulary);
    patient.notes.push_back(
        {.text_hash = text_hash,
         .labels = note.labels,
         .features = state.study.features == FeatureKind::concepts
                         ? state.concept_features.of(annotation.spans)
                         : word_features(note.text, annotation.spans, *state.vocabulary, state.study.level)});
    if (patient.notes.size() >= 2 * most_notes_per_patient) {
        thin(patient.notes);
    }
    ++state.summary.notes;
    state.summary.notes_without_patient_id += has_id ? 0 : 1;
    for (const auto& label : note.labels) {
        ++state.notes_by_label[label];
    }
}

std::map<std::string, int> CohortBuilder::State::settle_labels() {
    if (notes_by_label.empty()) {
        throw Error("No note has a label, so there is nothing to predict. Import the notes with a column of labels.");
    }
    std::map<std::string, int> positions;
    if (study.labels.empty()) {
        if (notes_by_label.size() > most_labels) {
            throw Error(fmt::format("The notes have more than {} labels. Name the ones to predict.", most_labels));
        }
        for (const auto& [label, notes] : notes_by_label) {
            positions.emplace(label, summary.labels.size());
            summary.labels.push_back(label);
            summary.notes_by_label.push_back(notes);
        }
        return positions;
    }
    for (const auto& asked : study.labels) {
        const std::string folded = lower_case(asked);
        std::int64_t count = 0;
        for (const auto& [label, notes] : notes_by_label) {
            if (label.size() == folded.size() && lower_case(label) == folded) {
                positions.emplace(label, summary.labels.size());
                count += notes;
            }
        }
        if (count == 0) {
            // A real run's output may be passed on, and which labels exist has not been paid for.
            throw Error(fmt::format("No note has the label \"{}\". {}", asked,
                                    study.real ? "A rehearsal lists the labels that there are."
                                               : "The labels are: " + some_of(notes_by_label) + "."));
        }
        summary.labels.push_back(asked);
        summary.notes_by_label.push_back(count);
    }
    return positions;
}

Cohort CohortBuilder::finish() {
    State& state = *state_;
    if (state.patients.empty()) {
        throw Error("There are no notes to train on. Import some first.");
    }
    const auto label_positions = state.settle_labels();
    auto data = std::make_shared<CohortData>(std::move(state.summary), state.study.labels, state.study.level,
                                             state.study.features, state.vocabulary->fingerprint());
    data->columns = state.study.features == FeatureKind::concepts ? state.concept_features.columns() : word_columns;
    auto& hospitals = data->summary.hospitals;
    for (auto& [key, draft] : state.patients) {
        const auto& [hospital, id] = key;
        if (hospitals.empty() || hospitals.back() != hospital) {
            hospitals.push_back(hospital);
        }
        auto& patient = data->patients.emplace_back(CohortPatient{
            .hospital = static_cast<int>(hospitals.size() - 1),
            .fold = static_cast<int>(stable_hash(id) % fold_count),
            .lot = static_cast<double>(stable_hash(id, lot_seed) >> 11U) * 0x1p-53,
            .sex = draft.sex,
            .age = draft.age,
            .context = patient_context(draft.context, *state.vocabulary),
        });
        thin(draft.notes);
        for (DraftNote& note : draft.notes) {
            std::set<int> labels;
            for (const auto& label : note.labels) {
                if (const auto found = label_positions.find(label); found != label_positions.end()) {
                    labels.insert(found->second);
                }
            }
            patient.notes.push_back({std::move(note.features), {labels.begin(), labels.end()}});
        }
    }
    data->summary.patients = std::ssize(data->patients);
    state.patients.clear();
    return Cohort(std::move(data));
}

} // namespace fcm
