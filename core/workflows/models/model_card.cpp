#include "core/workflows/models/model_card.h"

#include "core/base/text.h"

namespace fcm {
namespace {

/// A user's words, which must not become markup.
std::string plain(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        if (std::string_view("\\`*_[]<>|#&~!$").contains(c)) {
            escaped += '\\';
        }
        escaped += is_space(c) ? ' ' : c;
    }
    return escaped;
}

std::string score_row(const std::string& name, const std::optional<Auroc>& auroc) {
    return auroc ? fmt::format("| {} | {:.3f} | {:.3f}–{:.3f} |\n", name, auroc->value, auroc->low, auroc->high)
                 : fmt::format("| {} | too few cases | |\n", name);
}

std::string note_rows(const RunResult& run) {
    return fmt::format("| Model | {} |\n| Input | {} at masking level {}, in {} columns |\n| Vocabulary | {} |\n",
                       run.shape.hidden > 0 ? fmt::format("A network with {} hidden units", run.shape.hidden)
                                            : "Logistic regression",
                       run.study.features == FeatureKind::concepts ? "Concepts and their ancestors" : "Hashed words",
                       run.study.level, run.shape.inputs, plain(run.vocabulary));
}

std::string image_rows(const RunResult& run) {
    return fmt::format("| Model | A pretrained network with a new head; {0} weights were trained |\n"
                       "| Input | A grey image, squeezed to {1} × {1} pixels |\n| Backbone's digest | {2} |\n",
                       run.shape.learned_size(), run.study.image_size, plain(run.vocabulary));
}

std::string use_section(const RunResult& run, const CardFacts& facts) {
    const bool is_of_images = run.study.uses_images();
    return fmt::format("## Use\n\nIt scores {} for: {}.\n\n    fedclimask predict MODEL.safetensors {}\n\n"
                       "| | |\n|---|---|\n| File | {} |\n| SHA-256 | {} |\n{}\n",
                       is_of_images ? "an image" : "a clinical note in English",
                       join(run.labels | std::views::transform(plain), ", "), is_of_images ? "images/" : "notes.csv",
                       plain(facts.file), facts.sha256, is_of_images ? image_rows(run) : note_rows(run));
}

std::string results_section(const RunResult& run) {
    const bool is_noised = run.coverage == Coverage::paid_for;
    std::string text = fmt::format("## Results\n\nAUROC on the fifth of the patients that was held out. {}\n\n"
                                   "| Label | AUROC | 95% interval |\n|---|---|---|\n",
                                   is_noised ? "It is estimated from noised histograms, which were paid for within ε."
                                             : "These figures are exact, and ε does not cover them.");
    for (const auto [name, score] : std::views::zip(run.labels, run.scores().labels)) {
        text += score_row(plain(name), score.auroc);
    }
    text += score_row("**Mean**", run.scores().macro);
    text += fmt::format("\n| Site | Patients trained on{} | Weight | Steps |\n|---|---|---|---|\n",
                        is_noised ? " (noised)" : "");
    for (const SiteResult& site : run.sites) {
        text +=
            fmt::format("| {} | {} | {:.1f}% | {} |\n", plain(site.name), site.patients, 100 * site.weight, site.steps);
    }
    return text + '\n';
}

std::string settings_section(const RunResult& run) {
    Study study = run.study;
    study.strategy = study.effective_strategy();
    study.backbone = backbone_name(study);
    std::string text = fmt::format("## Training\n\n{}| Setting | Value |\n|---|---|\n",
                                   run.is_finished ? "" : "The run was stopped before its last step.\n\n");
    for (const Setting& setting : study_settings()) {
        if (const auto value = setting.get(study); !value.empty() && suits_records(setting.key, study)) {
            text += fmt::format("| {} | {} |\n", setting.key, plain(value));
        }
    }
    return text + '\n';
}

constexpr std::string_view limits =
    "## Limits\n\n"
    "- It is for research. A score on held-out patients is no evidence that it is fit for clinical use.\n"
    "- Scores rank patients. Clipping and noise bias them, so they are not calibrated probabilities.\n"
    "- It may do worse at other hospitals, and for small groups, which noise hurts most.\n"
    "- ε does not hide what is true of many patients, nor cover settings that were chosen by rehearsing on the same "
    "patients.\n";

} // namespace

std::string model_card(const RunResult& run, const CardFacts& facts) {
    // A real run that ε does not cover released exact figures, or ones that give those away.
    const bool shows_results = run.coverage == Coverage::exact || run.is_covered();
    return fmt::format("# {}\n\n**{}**\n\n{}{}{}{}{}",
                       run.study.name.empty() ? "A FedCliMask model" : plain(run.study.name), facts.privacy,
                       facts.is_synthetic ? "It was trained on synthetic data.\n\n" : "", use_section(run, facts),
                       shows_results ? results_section(run) : "", settings_section(run), limits);
}

} // namespace fcm
