#include "core/federation/study/study_words.h"

#include "core/base/phrase.h"
#include "core/base/text.h"
#include "core/federation/methods/method.h"

namespace fcm {
namespace {

std::string input_of(const Study& study) {
    if (study.uses_images()) {
        return fmt::format(phrase("Images, at {} pixels square, through the pretrained network {}."), study.image_size,
                           backbone_name(study));
    }
    if (study.features == FeatureKind::words) {
        return fmt::format(phrase("The words of the notes, masked at level {}."), study.level);
    }
    if (study.uses_codes()) {
        return fmt::format(phrase("The clinical concepts in the notes and any coded facts, masked at level {}."),
                           study.level);
    }
    return fmt::format(phrase("The clinical concepts in the notes, masked at level {}."), study.level);
}

const char* model_of(const Study& study) {
    if (study.uses_images()) {
        return std::array{phrase("A new head on the frozen network."),
                          phrase("A new head, and the network's last block."),
                          phrase("A new head, and the whole network.")}
            .at(std::to_underlying(study.tuning));
    }
    return study.model == ModelKind::linear ? phrase("Logistic regression.")
                                            : phrase("A neural network with one hidden layer.");
}

std::string steps_of(const Study& study) {
    if (study.sampling_rate < 1) {
        return fmt::format(
            phrase("Each site takes {} steps, each on a random {:g}% of its patients, and sends {} updates."),
            study.steps, 100 * study.sampling_rate, study.rounds());
    }
    return fmt::format(phrase("Each site takes {} steps, and sends {} updates."), study.steps, study.rounds());
}

std::string protection_of(const Study& study) {
    switch (study.privacy) {
    case Mechanism::patient:
        return fmt::format(
            phrase("Each patient's influence on a step is clipped to {}, and noise is added to every step."),
            study.clip_norm);
    case Mechanism::update:
        return fmt::format(phrase("Each site's whole update is clipped to {}, and noise is added to it."),
                           study.clip_norm);
    default:
        return phrase("None: nothing is clipped, and no noise is added.");
    }
}

} // namespace

Facts study_credentials(const Study& study) {
    Facts facts{{phrase("Purpose"), study.purpose},
                {phrase("Protocol"), study.protocol},
                {phrase("Ethics reference"), study.ethics_reference},
                {phrase("Contact"), study.contact}};
    for (std::string& text : facts | std::views::values) {
        text = trim(text).empty() ? phrase("Not stated") : printable(text);
    }
    return facts;
}

Facts cohort_facts(const CohortWords& words) {
    Facts facts{{phrase("Cohort"), words.cohort},
                {phrase("Index date"), words.index},
                {phrase("Outcome"), words.outcome},
                {phrase("Horizon"), words.horizon},
                {phrase("As of"), words.as_of}};
    std::erase_if(facts, [](const auto& fact) { return fact.second.empty(); });
    // A rule is what runs, so it is never cut short.
    for (std::string& text : facts | std::views::values) {
        text = QString::fromStdString(without_controls(text)).simplified().toStdString();
    }
    return facts;
}

Facts study_design(const Study& study) {
    Facts facts{{phrase("Predicts"), study.labels.empty() ? phrase("The labels that are common enough to be named.")
                                                          : join(study.labels, ", ")},
                {phrase("Learns from"), input_of(study)},
                {phrase("Model"), model_of(study)},
                {phrase("Steps"), steps_of(study)},
                {phrase("Combining"), method_of(study).in_words(study)},
                {phrase("Protection"), protection_of(study)}};
    if (study.uses_knowledge() && !study.descriptions.empty()) {
        facts.emplace_back(phrase("Labels described as"), printable(study.descriptions));
    }
    facts.insert_range(facts.begin() + 1, cohort_facts(study.cohort_words()));
    return facts;
}

std::string study_in_brief(const Study& study) {
    return printable(fmt::format("{}: a model of {}, from {}", study.name.empty() ? "Training" : study.name,
                                 study.labels.empty() ? "the common labels" : join(study.labels, ", "),
                                 study.uses_images() ? "images" : fmt::format("notes at level {}", study.level)));
}

std::string reply_in_words(const PrivacyPlan& plan, Task task) {
    const auto releases = plan.in_reply(task);
    if (releases.empty()) {
        return {};
    }
    const char* kind = releases.front()->noise > 0 ? "Noised" : "Exact";
    return fmt::format("{} {}", releases.front()->is_masked ? "Masked, noised" : kind,
                       join(releases | std::views::transform(&Release::what), " and "));
}

} // namespace fcm
