#include "core/federation/cohort.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/federation/cohort_data.h"
#include "core/learning/features.h"

#include <fmt/format.h>

#include <map>
#include <set>

namespace fcm {
namespace {

constexpr std::uint64_t lot_seed = 1;

struct DraftNote {
    std::uint64_t text_hash = 0;
    std::set<std::string> labels; ///< Folded
    std::vector<Feature> features;
};

struct DraftPatient {
    std::string sex;
    std::optional<int> age;
    ContextSums context;
    std::vector<DraftNote> notes;
};

struct DraftLabel {
    std::string spelling;
    std::int64_t notes = 0;
};

/// Keeps the same notes, in whatever order they came.
void thin(std::vector<DraftNote>& notes) {
    std::ranges::sort(notes, {}, [](const DraftNote& note) { return std::tie(note.text_hash, note.labels); });
    notes.resize(std::min(notes.size(), most_notes_per_patient));
}

std::string some_of(const std::map<std::string, DraftLabel>& labels) {
    constexpr std::size_t most_listed = 50;
    const auto spellings = labels | std::views::values | std::views::transform(&DraftLabel::spelling);
    return join(spellings | std::views::take(most_listed), ", ") +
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
    std::map<std::string, DraftLabel> labels;                             ///< By folded name
    std::map<std::pair<std::string, std::string>, DraftPatient> patients; ///< By hospital and id

    /// The position of each folded name among the cohort's labels.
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
    const std::string id = patient_identity(note.patient_id);
    const bool has_id = !id.empty();
    DraftPatient& patient = state.patients[{note.hospital, has_id ? id : fmt::format("{:x}", text_hash)}];
    patient.sex = std::max(patient.sex, note.sex);
    if (note.age) {
        patient.age = std::min(*note.age, patient.age.value_or(*note.age));
    }
    patient.context += context_sums(note, annotation, *state.vocabulary);
    std::set<std::string> labels;
    for (const auto& label : note.labels) {
        if (const auto [name, is_new] = labels.insert(folded(label)); is_new) {
            ++state.labels.try_emplace(*name, label).first->second.notes;
        }
    }
    patient.notes.push_back(
        {.text_hash = text_hash,
         .labels = std::move(labels),
         .features = state.study.features == FeatureKind::concepts
                         ? state.concept_features.of(annotation.spans)
                         : word_features(note.text, annotation.spans, *state.vocabulary, state.study.level)});
    if (patient.notes.size() >= 2 * most_notes_per_patient) {
        thin(patient.notes);
    }
    ++state.summary.notes;
    state.summary.notes_without_patient_id += has_id ? 0 : 1;
}

std::map<std::string, int> CohortBuilder::State::settle_labels() {
    std::map<std::string, int> positions;
    const auto keep = [&](const std::string& name, const DraftLabel& label) {
        positions.emplace(name, summary.labels.size());
        summary.labels.push_back(label.spelling);
        summary.notes_by_label.push_back(label.notes);
    };
    // One patient can decide whether a label occurs, and how many there are, so a real run does not stop at either.
    const bool is_protected = study.real && study.privacy != Mechanism::none;
    if (labels.empty() && (study.labels.empty() || !is_protected)) {
        throw Error("No note has a label, so there is nothing to predict. Import the notes with a column of labels.");
    }
    if (study.labels.empty()) {
        if (labels.size() > most_labels && !is_protected) {
            throw Error(fmt::format("The notes have more than {} labels. Name the ones to predict.", most_labels));
        }
        for (const auto& [name, label] : labels) {
            keep(name, label);
        }
    }
    for (const auto& asked : study.labels) {
        const auto found = labels.find(folded(asked));
        if (found == labels.end() && !is_protected) {
            throw Error(fmt::format("No note has the label \"{}\". The labels are: {}.", asked, some_of(labels)));
        }
        keep(folded(asked), {asked, found == labels.end() ? 0 : found->second.notes});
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
