#include "core/federation/local/partition.h"

#include "core/base/error.h"
#include "core/federation/methods/method.h"
#include "core/federation/methods/releases.h"
#include "core/learning/engine_loader.h"
#include "core/learning/feature_frame.h"
#include "core/learning/image_learners.h"

#include <fmt/format.h>

namespace fcm {
namespace {

constexpr std::int64_t hidden_units = 32;

bool has_label(const CohortPatient& patient, int label) {
    return std::ranges::any_of(patient.notes,
                               [&](const CohortNote& note) { return std::ranges::contains(note.labels, label); });
}

int simulated_site(const CohortPatient& patient, const Study& study, std::span<const int> labels) {
    const auto pick = [](double lot, int choices) { return std::min(static_cast<int>(lot * choices), choices - 1); };
    const int sites = *study.sites;
    for (int favoured = 0; study.skew && favoured < std::min<int>(2, labels.size()); ++favoured) {
        if (!has_label(patient, labels[favoured])) {
            continue;
        }
        if (patient.lot < *study.skew) {
            return favoured;
        }
        const int other = pick((patient.lot - *study.skew) / (1 - *study.skew), sites - 1);
        return other < favoured ? other : other + 1;
    }
    return pick(patient.lot, sites);
}

std::unique_ptr<Learner> image_learner(const CohortData& cohort, std::span<const CohortPatient* const> patients,
                                       const PatientSet& layout, const ModelShape& shape, const std::string& device) {
    std::vector<std::int64_t> keys;
    std::vector<float> pooled;
    for (const CohortPatient* patient : patients) {
        for (const CohortNote& image : patient->notes) {
            keys.push_back(image.image);
            pooled.insert(pooled.end(), image.pooled.begin(), image.pooled.end());
        }
    }
    ImageModel model{.backbone = cohort.images.backbone, .tuning = cohort.study.tuning, .outputs = shape.outputs};
    if (model.tuning == Tuning::head) {
        return head_learner(shape, {std::move(pooled), layout.patient_starts, layout.targets});
    }
    ImageSource source{.count = std::ssize(keys), .side = cohort.study.image_size};
    source.read = [keys = std::move(keys), read = cohort.images.read](
                      std::int64_t image, std::span<std::uint8_t> pixels) { read(keys[image], pixels); };
    return tuning_learner(std::move(model), {std::move(source), layout.patient_starts, layout.targets},
                          {.device = device, .check = cohort.images.check});
}

} // namespace

std::vector<SitePatients> deal_patients(const CohortData& cohort, const Study& study, std::span<const int> labels) {
    const auto& hospitals = cohort.summary.hospitals;
    std::vector<SitePatients> sites;
    if (study.sites) {
        for (int site = 1; site <= *study.sites; ++site) {
            sites.push_back({fmt::format("Site {}", site), hospitals});
        }
    } else {
        for (const auto& hospital : hospitals) {
            sites.push_back({hospital.empty() ? "Unnamed hospital" : hospital, {hospital}});
        }
    }
    for (const CohortPatient& patient : cohort.patients) {
        SitePatients& site = sites[study.sites ? simulated_site(patient, study, labels) : patient.hospital];
        (patient.fold == study.fold ? site.held_out : site.training).push_back(&patient);
    }
    return sites;
}

std::vector<int> every_label(const CohortData& cohort) {
    return std::views::iota(0, static_cast<int>(cohort.summary.labels.size())) | std::ranges::to<std::vector>();
}

std::vector<const CohortPatient*> everyone_in(const CohortData& cohort) {
    return cohort.patients | std::views::transform([](const CohortPatient& patient) { return &patient; }) |
           std::ranges::to<std::vector>();
}

std::shared_ptr<const Knowledge> knowledge_for(const CohortData& cohort, std::span<const int> labels,
                                               const ModelShape& shape) {
    const auto name = [&](int label) { return cohort.summary.labels[label]; };
    return shape.hints > 0 ? cohort.knowledge(labels | std::views::transform(name) | std::ranges::to<std::vector>())
                           : nullptr;
}

ModelShape model_shape(const CohortData& cohort, const Study& study, std::size_t labels) {
    const auto outputs = static_cast<std::int64_t>(labels);
    if (study.uses_images()) {
        return image_model_shape({.backbone = cohort.images.backbone, .tuning = study.tuning, .outputs = outputs});
    }
    if (study.uses_knowledge() && cohort.knowledge) {
        return Knowledge{.columns = cohort.columns, .labels = outputs}.shape();
    }
    return {.inputs = cohort.columns, .hidden = study.model == ModelKind::mlp ? hidden_units : 0, .outputs = outputs};
}

Examples examples_of(std::span<const CohortPatient* const> patients, std::span<const int> labels) {
    Examples examples;
    std::size_t features = 0;
    for (const CohortPatient* patient : patients) {
        for (const CohortNote& note : patient->notes) {
            features += note.features.size();
        }
    }
    examples.features.reserve(features);
    std::vector<float> targets(labels.size());
    for (const CohortPatient* patient : patients) {
        for (const CohortNote& note : patient->notes) {
            std::ranges::transform(labels, targets.begin(), [&](int label) {
                if (std::ranges::contains(note.labels, label)) {
                    return 1.0F;
                }
                return std::ranges::contains(note.unknown_labels, label) ? unknown_target : 0.0F;
            });
            examples.add_record(note.features, targets);
        }
        examples.end_patient();
    }
    return examples;
}

PatientSet load_patients(const CohortData& cohort, std::span<const CohortPatient* const> patients,
                         std::span<const int> labels, const ModelShape& shape, const std::string& device) {
    Examples examples = examples_of(patients, labels);
    PatientSet loaded{.targets = examples.targets,
                      .patient_starts = examples.patient_starts,
                      .shares =
                          patients | std::views::transform(&CohortPatient::share) | std::ranges::to<std::vector>()};
    if (cohort.images.backbone) {
        loaded.learner = image_learner(cohort, patients, loaded, shape, device);
    } else if (auto knowledge = knowledge_for(cohort, labels, shape)) {
        loaded.learner = knowledge_learner(std::move(knowledge), std::move(examples), device);
    } else {
        loaded.learner = learner_on(shape, std::move(examples), device);
    }
    return loaded;
}

SiteData load_site(const CohortData& cohort, const SitePatients& patients, std::span<const int> labels,
                   const ModelShape& shape, const std::string& device) {
    ExactSum size(1, 1);
    ExactSum context(patient_context_size, patient_context_norm);
    ExactSum frame(shape.frame, 1);
    ExactSum names(2 * shape.hints, 1);
    const auto knowledge = knowledge_for(cohort, labels, shape);
    for (const CohortPatient* patient : patients.training) {
        size.add(std::array{1.0}, patient->share);
        context.add(patient->context, patient->share);
        if (knowledge) {
            const KnowledgeParts own = knowledge_parts(*knowledge, examples_of({&patient, 1}, labels), 0);
            frame.add(own.frame, patient->share);
            names.add(own.names, patient->share);
        } else if (shape.frame > 0) {
            std::vector<double> own(shape.frame);
            add_to_frame_sum(patient->notes | std::views::transform(&CohortNote::pooled) |
                                 std::ranges::to<std::vector<std::span<const float>>>(),
                             own);
            frame.add(own, patient->share);
        }
    }
    SiteData data{load_patients(cohort, patients.training, labels, shape, device),
                  load_patients(cohort, patients.held_out, labels, shape, device),
                  {{release_name::size, size},

                   {release_name::frame, frame},
                   {release_name::names, names}},
                  knowledge};
    if (cohort.has_profiles) {
        data.descriptions.emplace(release_name::context, context);
    }
    return data;
}

std::vector<Site::Assignment> assign_sites(Terms terms) {
    terms.plan = plan_privacy(terms.study, static_cast<int>(terms.sites.size()), terms.shape);
    const auto shared = std::make_shared<Terms>(std::move(terms));
    std::vector<Site::Assignment> assignments;
    for (std::uint32_t index = 0; index < shared->sites.size(); ++index) {
        assignments.push_back({.terms = shared, .index = index});
        if (method_of(shared->study).needs_keys()) {
            assignments.back().key = std::make_shared<MaskKey>();
            shared->keys.push_back(assignments.back().key->public_key());
        }
    }
    return assignments;
}

void require_served(const Cohort& cohort, const Study& study) {
    if (!cohort.serves(study)) {
        throw SettingError(
            "labels, level, features and the settings of images must be those for which the cohort was built.");
    }
}

} // namespace fcm
