#include "core/workflows/models/model_card.h"

#include "core/base/text.h"
#include "core/federation/study/study_words.h"
#include "core/workflows/models/explanation.h"

// The headings are those of TRIPOD+AI (Collins et al., BMJ 2024). What only the authors can say is left to them.

namespace fcm {
namespace {

constexpr std::size_t concepts_shown = 6;
constexpr std::string_view for_the_authors = "For the authors to state.";

/// A user's words, which must not become markup.
std::string plain(std::string_view text) {
    std::string escaped;
    for (const char c : without_controls(text)) {
        if (std::string_view("\\`*_[]<>|#&~!$").contains(c)) {
            escaped += '\\';
        }
        escaped += is_space(c) ? ' ' : c;
    }
    return escaped;
}

std::string stated(std::string_view text) { return text.empty() ? std::string(for_the_authors) : plain(text); }

std::string part(std::string_view heading, std::string_view text) {
    return fmt::format("### {}\n\n{}\n\n", heading, trim(text));
}

std::string labels_of(const Model& model) { return join(model.labels | std::views::transform(plain), ", "); }

std::string score_cells(const std::optional<Auroc>& auroc) {
    return auroc ? fmt::format("{:.3f} | {:.3f}–{:.3f}", auroc->value, auroc->low, auroc->high) : "too few cases | ";
}

std::string predictors_of(const Model& model) {
    if (model.network) {
        return fmt::format("A grey image, squeezed to {0} × {0} pixels, through a pretrained network.",
                           model.image_size);
    }
    return fmt::format("{} at masking level {}, in {} columns. The vocabulary is {}.",
                       model.features == FeatureKind::concepts ? "Concepts and their ancestors" : "Hashed words",
                       model.level, model.shape.inputs, plain(model.vocabulary));
}

std::string output_of(const Model& model) {
    return fmt::format("For each label, {}. The model sets no threshold.",
                       model.is_calibrated ? "a probability, calibrated by a straight line in the logit"
                                           : "a score from 0 to 1 that ranks patients, and is not calibrated");
}

std::string specification(const Model& model, const CardFacts& facts) {
    std::string text = fmt::format(
        "    fedclimask predict MODEL.safetensors {}\n\n| | |\n|---|---|\n| File | {} |\n| SHA-256 | {} |\n",
        model.network ? "images/" : "notes.csv", plain(facts.file), facts.sha256);
    if (is_explainable(model)) {
        text += "\nNoise moves each weight, and concepts near a label's name start with a high one.\n\n"
                "| Label | Concepts with the largest weights |\n|---|---|\n";
        for (const auto [label, name] : std::views::enumerate(model.labels)) {
            auto drivers = heaviest_concepts(model, label, concepts_shown);
            drivers.resize(drivers.size() / 2);
            text += fmt::format("| {} | {} |\n", plain(name), plain(drivers_in_words(drivers)));
        }
    }
    return part("Model specification", text);
}

std::string settings_table(const RunResult& run) {
    Study study = run.study;
    study.strategy = study.effective_strategy();
    study.backbone = backbone_name(study);
    std::string text = "| Setting | Value |\n|---|---|\n";
    for (const Setting& setting : study_settings()) {
        if (const auto value = setting.get(study); !value.empty() && suits_records(setting.key, study)) {
            text += fmt::format("| {} | {} |\n", setting.key, plain(value));
        }
    }
    return text;
}

std::string methods(const RunResult& run, const Model& model, const CardFacts& facts) {
    const Study& study = run.study;
    std::string design;
    for (const auto& [heading, words] : study_design(study) | std::views::drop(1)) {
        design += fmt::format("- {}: {}\n", heading, plain(words));
    }
    return "## Methods\n\n" +
           part("Data",
                fmt::format(
                    "{}The records stayed at their {} sites. Their setting and dates are for the authors to state.",
                    facts.is_synthetic ? "It was trained on synthetic data. " : "", run.sites.size())) +
           part("Participants", study.cohort.empty()
                                    ? "Every patient with a record, but for those who opted out."
                                    : "Those who meet this rule, and did not opt out: " + plain(study.cohort)) +
           part("Outcome", study.outcome.empty() ? "The labels that the sites' records carry: " + labels_of(model) + "."
                                                 : labels_of(model) + ", from the index date: " + plain(study.index)) +
           part("Predictors", predictors_of(model)) +
           part("Sample size", "All the patients at hand were used. No size was worked out beforehand.") +
           part("Missing data", "Nothing is imputed. What a record does not mention counts as absent, and an unknown "
                                "outcome is left out of that label's training and scores.") +
           part("Analytical methods", design + "\n" + settings_table(run)) +
           part("Class imbalance",
                "Nothing is resampled. Clipping lowers the weight of rare cases, which calibration makes up for.") +
           part("Fairness", "Nothing in the training addresses it. `fedclimask evaluate` measures the model by "
                            "hospital, sex and age.") +
           part("Model output", output_of(model)) +
           part("Training versus evaluation",
                "A hash of their id held a fifth of each site's patients out. They set the "
                "calibration and give the scores below, so this is an internal validation.") +
           part("Ethical approval", stated(study.ethics_reference));
}

std::string performance(const RunResult& run) {
    const bool is_noised = run.coverage == Coverage::paid_for;
    std::string text =
        fmt::format("On the patients that were held out. {}\n\n| Label | AUROC | 95% interval |\n|---|---|---|\n",
                    is_noised ? "It is estimated from noised histograms, which were paid for within ε."
                              : "These figures are exact, and ε does not cover them.");
    for (const auto [name, score] : std::views::zip(run.labels, run.scores().labels)) {
        text += fmt::format("| {} | {} |\n", plain(name), score_cells(score.auroc));
    }
    text +=
        fmt::format("| **Mean** | {} |\n\n| Group | By | Patients | AUROC | 95% interval |\n|---|---|---|---|---|\n",
                    score_cells(run.scores().macro));
    for (const GroupScore& group : run.groups) {
        text += fmt::format("| {} | {} | {} | {} |\n", plain(group.group), plain(group.dimension), group.patients,
                            score_cells(group.auroc));
    }
    return part("Model performance", text);
}

std::string participants(const RunResult& run) {
    std::string text = fmt::format("| Site | Patients trained on{} | Weight | Steps |\n|---|---|---|---|\n",
                                   run.coverage == Coverage::paid_for ? " (noised)" : "");
    for (const SiteResult& site : run.sites) {
        text +=
            fmt::format("| {} | {} | {:.1f}% | {} |\n", plain(site.name), site.patients, 100 * site.weight, site.steps);
    }
    return part("Participants", text);
}

std::string discussion() {
    return "## Discussion\n\n" +
           part("Limitations",
                "- It is for research. A score on held-out patients is no evidence that it is fit for clinical use.\n"
                "- It may do worse at other hospitals, and for small groups, which noise hurts most.\n"
                "- Its probabilities hold where the labels are as common as they were in training.\n"
                "- ε does not hide what is true of many patients, nor cover settings that were chosen by rehearsing on "
                "the same patients.") +
           part("Usability", "Measure it on your own patients with `fedclimask evaluate`, and fit it to them with "
                             "`fedclimask adapt`. A note that is not in English, German or Japanese gets no score.");
}

std::string opening(std::string_view title, const Model& model) {
    return fmt::format("# {}\n\n**{}**\n\n## Abstract\n\nIt scores {} for: {}.\n\n", title, model.privacy,
                       model.network ? "an image" : "a clinical note in English", labels_of(model));
}

} // namespace

std::string model_card(const RunResult& run, const Model& model, const CardFacts& facts) {
    const Study& study = run.study;
    // A real run that ε does not cover released exact figures, or ones that give those away.
    const bool shows_results = run.coverage == Coverage::exact || run.is_covered();
    return opening(study.name.empty() ? "A FedCliMask model" : plain(study.name), model) + "## Introduction\n\n" +
           part("Objectives", stated(study.purpose)) + methods(run, model, facts) + "## Open science\n\n" +
           part("Protocol and registration", stated(study.protocol)) +
           part("Funding and conflicts of interest", for_the_authors) +
           part("Data and code sharing",
                "No record is shared. The settings above, given to FedCliMask, repeat the study.") +
           fmt::format("## Patient and public involvement\n\n{}\n\n## Results\n\n{}", for_the_authors,
                       run.is_finished ? "" : "The run was stopped before its last step.\n\n") +
           (shows_results ? participants(run) : "") + specification(model, facts) +
           (shows_results ? performance(run) : "") + discussion();
}

std::string adapted_model_card(const Model& model, const AdaptedModel& adapted, const CardFacts& facts) {
    const auto shown = [](std::optional<double> auroc) {
        return auroc ? fmt::format("{:.3f}", *auroc) : "too few cases";
    };
    return opening("An adapted FedCliMask model", model) + "## Methods\n\nThe given model's card has its own.\n\n" +
           part("Predictors", predictors_of(model)) + part("Model output", output_of(model)) + "## Results\n\n" +
           specification(model, facts) +
           part("Model updating",
                fmt::format(
                    "A model of this hospital's {} patients makes up {:.0f}% of the blend. The figures are by "
                    "cross-validation on them, and flatter the given model if it was trained on them too.\n\n"
                    "| Model | AUROC |\n|---|---|\n| As given | {} |\n| This hospital alone | {} |\n| Adapted | {} |",
                    adapted.patients, 100 * adapted.own_share, shown(adapted.given), shown(adapted.alone),
                    shown(adapted.adapted))) +
           discussion();
}

} // namespace fcm
