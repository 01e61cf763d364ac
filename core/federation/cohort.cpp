#include "core/federation/cohort.h"

#include "core/base/error.h"
#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/federation/cohort_data.h"
#include "core/federation/methods/method.h"
#include "core/federation/methods/releases.h"
#include "core/learning/engine/image_model.h"
#include "core/learning/features.h"

#include <fmt/format.h>

#include <map>
#include <set>

namespace fcm {
namespace {

constexpr std::uint64_t lot_seed = 1;

struct DraftNote {
    std::uint64_t hash = 0;       ///< Of its text, features or pixels
    std::set<std::string> labels; ///< Folded
    CohortNote record;
    std::set<std::string> unknown_labels;
};

struct DraftPatient {
    Person person;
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
    std::ranges::sort(notes, {},
                      [](const DraftNote& note) { return std::tie(note.hash, note.labels, note.unknown_labels); });
    notes.resize(std::min(notes.size(), most_notes_per_patient));
}

PatientContext context_of_images(const std::vector<DraftNote>& images) {
    const auto findings = images | std::views::transform(&DraftNote::labels) | std::views::join;
    return image_context(images.size(), findings | std::ranges::to<std::vector>());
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
    const auto inputs = [](const Study& of) {
        return std::tie(of.labels, of.level, of.features, of.sources, of.cohort, of.index, of.outcome, of.horizon,
                        of.as_of, of.backbone, of.tuning, of.image_size, of.descriptions);
    };
    return inputs(with_outcome_label(study)) == inputs(data_->study) && (data_->has_profiles || !needs_profiles(study));
}

bool needs_profiles(const Study& study) {
    return std::ranges::contains(method_of(study).releases(study, {}, 2), release_name::context, &Release::name);
}

struct CohortBuilder::State {
    Study study;
    const Vocabulary* vocabulary = nullptr; ///< Null for images
    std::optional<ConceptFeatures> concept_features;
    ImageInputs images;
    KnowledgeSource knowledge;
    bool has_profiles = true;
    CohortSummary summary;
    std::set<std::string> hospitals;
    std::map<std::string, DraftLabel> labels; ///< By folded name
    /// By hospital and id. A record without an id is a patient, known by its hash and its number among all the records.
    std::map<std::tuple<std::string, std::string, std::int64_t, std::string, int>, DraftPatient> patients;

    /// `record` is a note or an image.
    DraftPatient& add(const auto& record, const Person& person, DraftNote note) {
        DraftPatient& patient =
            person.is_known()
                ? patients[{record.hospital, patient_spelling(person.id), 0, person.hospital, person.namesake}]
                : patients[{record.hospital, fmt::format("{:x}", note.hash), summary.notes + 1, "", 0}];
        hospitals.insert(record.hospital);
        patient.person = person;
        note.unknown_labels.insert_range(record.unknown_labels | std::views::transform(folded));
        patient.sex = std::max(patient.sex, record.sex);
        if (record.age) {
            patient.age = std::min(*record.age, patient.age.value_or(*record.age));
        }
        for (const auto& label : record.labels) {
            if (const auto [name, is_new] = note.labels.insert(folded(label)); is_new) {
                ++labels.try_emplace(*name, label).first->second.notes;
            }
        }
        patient.notes.push_back(std::move(note));
        if (patient.notes.size() >= 2 * most_notes_per_patient) {
            thin(patient.notes);
        }
        ++summary.notes;
        summary.notes_without_patient_id += person.is_known() ? 0 : 1;
        return patient;
    }

    [[nodiscard]] std::string_view noun() const { return vocabulary == nullptr ? "image" : "note"; }
    /// The position of each folded name among the cohort's labels.
    std::map<std::string, int> settle_labels();
};

CohortBuilder::CohortBuilder(const Vocabulary& vocabulary, const Study& study)
    : CohortBuilder(vocabulary, study, ConceptFeatures(vocabulary, study.level), {}) {}
CohortBuilder::CohortBuilder(const Vocabulary& vocabulary, const Study& study, ConceptFeatures columns,
                             KnowledgeSource knowledge)
    : state_(std::make_unique<State>(study, &vocabulary, std::move(columns), ImageInputs(), std::move(knowledge))) {
    validate(study);
}
CohortBuilder::CohortBuilder(ImageInputs images, const Study& study)
    : state_(std::make_unique<State>(study, nullptr, std::nullopt, std::move(images))) {
    validate(study);
}
CohortBuilder::CohortBuilder(CohortBuilder&&) noexcept = default;
CohortBuilder::~CohortBuilder() = default;

void CohortBuilder::add(const Note& note, const Annotation& annotation, std::span<const Span> coded) {
    State& state = *state_;
    auto features = state.study.features == FeatureKind::concepts
                        ? state.concept_features->of(annotation.spans, coded)
                        : word_features(note.text, annotation.spans, *state.vocabulary, state.study.level);
    const Person person = person_of(note);
    // A known patient's notes need only an order, and their features are much shorter than their text.
    const std::string_view feature_bytes(reinterpret_cast<const char*>(features.data()),
                                         std::span(features).size_bytes());
    const auto hash = stable_hash(person.is_known() ? feature_bytes : note.text);
    DraftPatient& patient = state.add(note, person, {.hash = hash, .record = {std::move(features)}});
    if (state.has_profiles) {
        patient.context += context_sums(note, annotation, *state.vocabulary);
    }
}

void CohortBuilder::leave_out_profiles() { state_->has_profiles = false; }

void CohortBuilder::add_hospital(const std::string& name) { state_->hospitals.insert(name); }

void CohortBuilder::add(CohortImage image) {
    state_->add(
        image, image.person,
        {.hash = stable_hash(image.pixel_hash), .record = {.image = image.key, .pooled = std::move(image.pooled)}});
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
    if (labels.empty() && !study.outcome.empty() && !is_protected) {
        throw Error("No patient of the cohort has the outcome within the horizon, so there is nothing to predict.");
    }
    if (labels.empty() && (study.labels.empty() || !is_protected)) {
        throw Error(fmt::format(
            "No {0} has a label, so there is nothing to predict. Import the {0}s with a column of labels.", noun()));
    }
    if (study.labels.empty()) {
        if (labels.size() > most_labels && !is_protected) {
            throw Error(
                fmt::format("The {}s have more than {} labels. Name the ones to predict.", noun(), most_labels));
        }
        for (const auto& [name, label] : labels) {
            keep(name, label);
        }
    }
    for (const auto& asked : study.labels) {
        const auto found = labels.find(folded(asked));
        if (found == labels.end() && !is_protected) {
            throw Error(fmt::format("No {} has the label \"{}\". The labels are: {}.", noun(), asked, some_of(labels)));
        }
        keep(folded(asked), {asked, found == labels.end() ? 0 : found->second.notes});
    }
    return positions;
}

Cohort CohortBuilder::finish(SharedIds shared_ids) {
    State& state = *state_;
    const bool is_protected = state.study.real && state.study.privacy != Mechanism::none;
    if (state.patients.empty() && !state.hospitals.empty() && !is_protected) {
        throw Error("No patient is in the study's cohort, with a known outcome if it has one.");
    }
    if (state.hospitals.empty()) {
        throw Error(fmt::format("There are no {}s to train on. Import some first.", state.noun()));
    }
    if (std::ssize(state.patients) > most_patients_in_a_sum) {
        throw Error(fmt::format("A study may have at most {} patients.", most_patients_in_a_sum));
    }
    const auto label_positions = state.settle_labels();
    Shares shares(shared_ids);
    for (const DraftPatient& draft : state.patients | std::views::values) {
        shares.add_part(draft.person);
    }
    state.summary.ids_at_several_hospitals = shares.divided();
    const auto positions_of = [&](const std::set<std::string>& names) {
        std::set<int> positions;
        for (const auto& name : names) {
            if (const auto found = label_positions.find(name); found != label_positions.end()) {
                positions.insert(found->second);
            }
        }
        return std::vector(positions.begin(), positions.end());
    };
    auto data = std::make_shared<CohortData>(std::move(state.summary), state.study);
    data->has_profiles = state.has_profiles;
    if (state.vocabulary == nullptr) {
        data->images = std::move(state.images);
        data->vocabulary = data->images.backbone->digest;
        data->columns = data->images.backbone->shape.features();
    } else {
        data->knowledge = std::move(state.knowledge);
        data->vocabulary = state.vocabulary->concept_space();
        data->columns =
            state.study.features == FeatureKind::concepts ? state.concept_features->columns() : word_columns;
    }
    auto& hospitals = data->summary.hospitals;
    hospitals.assign_range(state.hospitals);
    for (auto& [key, draft] : state.patients) {
        const auto& [hospital, id, number, home, namesake] = key;
        thin(draft.notes);
        auto& patient = data->patients.emplace_back(CohortPatient{
            .hospital = static_cast<int>(std::ranges::lower_bound(hospitals, hospital) - hospitals.begin()),
            .fold = static_cast<int>(stable_hash(id) % fold_count),
            .lot = static_cast<double>(stable_hash(id, lot_seed) >> 11U) * 0x1p-53,
            .sex = draft.sex,
            .age = draft.age,
            .context = state.vocabulary == nullptr ? context_of_images(draft.notes)
                                                   : patient_context(draft.context, *state.vocabulary),
            .share = shares.share_of(draft.person),
        });
        for (DraftNote& note : draft.notes) {
            note.record.labels = positions_of(note.labels);
            note.record.unknown_labels = positions_of(note.unknown_labels);
            patient.notes.push_back(std::move(note.record));
        }
    }
    data->summary.patients = std::ssize(data->patients);
    state.patients.clear();
    return Cohort(std::move(data));
}

} // namespace fcm
