#include "core/federation/study/study.h"

#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/federation/methods/method.h"
#include "core/federation/study/links.h"
#include "core/federation/study/named_values.h"
#include "core/masking/masking.h"
#include "core/privacy/checks.h"
#include "core/records/images/image_file.h"

#include <set>

namespace fcm {
namespace {

template <typename Number>
void check_if_set(std::string_view name, std::optional<Number> value, Number low, Number high) {
    if (value) {
        check_range(name, *value, low, high);
    }
}

bool is_device_name(std::string_view name) {
    constexpr std::string_view numbered = "cuda:";
    return name == "auto" || name == "cpu" || name == "cuda" ||
           (name.starts_with(numbered) && name != numbered &&
            std::ranges::all_of(name.substr(numbered.size()), is_digit));
}

void check_labels(const std::vector<std::string>& labels) {
    require_setting(labels.size() <= most_labels,
                    fmt::format("labels may name at most {}, not {}.", most_labels, labels.size()));
    std::set<std::string> seen;
    for (const auto& label : labels) {
        require_setting(
            !label.empty() && trim(label) == label && !label.contains('|'),
            fmt::format("labels holds \"{}\": a label is not empty, and has no \"|\" or outer space.", label));
        require_setting(seen.insert(folded(label)).second, fmt::format("labels names \"{}\" twice.", label));
    }
}

void check_named_values(const Study& study) {
    constexpr std::size_t longest = 50'000;
    require_setting(study.descriptions.size() <= longest && study.qualities.size() <= longest,
                    fmt::format("descriptions and qualities may each take at most {} bytes.", longest));
    for (const auto& entry : split_list(study.descriptions, '|')) {
        const auto is_described = [&](const std::string& label) { return value_for(label, entry).has_value(); };
        require_setting(
            study.labels.empty() ? entry.contains('=') : std::ranges::any_of(study.labels, is_described),
            fmt::format("descriptions holds \"{}\", which is not LABEL=WORDS for a label of the study.", entry));
    }
    for (const auto& entry : split_list(study.qualities, '|')) {
        const auto quality = quality_of({.qualities = entry}, entry.substr(0, entry.rfind('=')));
        require_setting(quality >= 0 && quality <= 1,
                        fmt::format("qualities holds \"{}\", which is not SITE=NUMBER, from 0 to 1.", entry));
    }
}

void check_ranges(const Study& study) {
    constexpr int most_steps = 100'000;
    constexpr std::size_t longest_words = 2000;
    for (const auto* key : {"purpose", "protocol", "ethics-reference", "contact"}) {
        require_setting(study_setting(key).get(study).size() <= longest_words,
                        fmt::format("{} may take at most {} bytes.", key, longest_words));
    }
    check_labels(study.labels);
    check_named_values(study);
    check_if_set("sites", study.sites, 1, most_sites);
    check_if_set("skew", study.skew, 0.0, 1.0);
    check_range("context-alpha", study.context_alpha, 0.0, 1.0);
    check_range("mixing-alpha", study.mixing_alpha, 0.001, 1.0);
    check_if_set("staleness-limit", study.staleness_limit, 0, 1'000'000);
    check_range("epsilon", study.epsilon, 0.001, most_epsilon);
    check_below_one("delta", study.delta, 1e-20);
    check_if_set("honest-sites", study.honest_sites, 1, study.sites.value_or(most_sites));
    check_range("level", study.level, 0, highest_level);
    require_setting(!trim(study.backbone).empty(), "backbone must be a model's name or folder.");
    check_range("image-size", study.image_size, 32, largest_image_side);
    check_range("steps", study.steps, 1, most_steps);
    check_range("local-steps", study.local_steps, 1, study.steps);
    check_range("sampling-rate", study.sampling_rate, 1e-6, 1.0);
    check_range("clip-norm", study.clip_norm, 0.001, 1000.0);
    check_if_set("learning-rate", study.learning_rate, 1e-6, 10'000.0);
    check_range("fold", study.fold, 0, fold_count - 1);
    check_if_set<std::uint64_t>("seed", study.seed, 0, std::numeric_limits<std::int64_t>::max());
    require_setting(is_device_name(study.device),
                    fmt::format("device must be auto, cpu, cuda or cuda:N, not \"{}\".", study.device));
}

/// A run that is bound to fail part of the way would still be charged.
void check_links(const Study& study) {
    const auto links = parse_links(study.links);
    const auto leaving = std::ranges::count_if(links, [&](const Link& link) {
        return link.drops_after.value_or(study.rounds()) < study.rounds() && !link.returns_in;
    });
    require_setting(leaving < std::ssize(links),
                    "links has every site drop out for good, so the run could not finish.");
    require_setting(leaving == 0 || !study.secure_sum || study.honest_sites,
                    "links has a site drop out for good, so secure-sum needs honest-sites to be fewer than all.");
}

} // namespace

void validate(const Study& study) {
    check_ranges(study);
    check_links(study);
    validate(study.cohort_words());
    require_setting(!study.uses_images() || study.cohort_words() == CohortWords(),
                    "A cohort is chosen from notes and codes, so not for a study of images.");
    require_setting(study.outcome.empty() || study.labels.empty() ||
                        study.labels == std::vector{study.cohort_words().outcome_label()},
                    "A study with an outcome predicts that alone, so it names no labels.");
    require_setting(!study.skew || study.sites.value_or(0) >= 2, "skew needs simulated sites: set sites to 2 or more.");
    require_setting(
        study.steps % study.local_steps == 0,
        fmt::format("local-steps must divide steps, and {} does not divide {}.", study.local_steps, study.steps));
    require_setting(!(study.real && study.seed), "seed is for rehearsals: a real run draws secret noise.");
    require_setting(study.secure_sum || !study.honest_sites, "honest-sites applies only with secure-sum.");
    method_of(study).check(study);
}

std::optional<double> quality_of(const Study& study, std::string_view site) {
    bool is_number = false;
    const double quality = QString::fromStdString(value_for(trim(site), study.qualities).value_or(""))
                               .replace(',', '.')
                               .toDouble(&is_number);
    return is_number ? std::optional(quality) : std::nullopt;
}

Study without_stray_descriptions(Study study) {
    const std::string all = study.labels.empty() ? std::string() : std::exchange(study.descriptions, {});
    for (const auto& label : study.labels) {
        if (const auto words = value_for(label, all)) {
            study.descriptions = with_value(study.descriptions, label, *words);
        }
    }
    return study;
}

bool wants_qualities(const Study& study) {
    return study.qualities.empty() && !study.secure_sum &&
           study.strategy.value_or(Strategy::context_aware) == Strategy::context_aware;
}

void add_quality(Study& study, std::string_view site, double quality) {
    study.qualities = with_value(study.qualities, site, fmt::format("{:.3f}", std::clamp(quality, 0.0, 1.0)));
}

Study with_outcome_label(Study study) {
    if (!study.outcome.empty()) {
        validate(study);
        study.labels = {study.cohort_words().outcome_label()};
    }
    return study;
}

std::string backbone_name(const Study& study) {
    const std::string& path = study.backbone;
    return path.starts_with('/') ? path.substr(path.rfind('/', path.size() - 2) + 1) : path;
}

bool suits_records(std::string_view key, const Study& study) {
    return study.uses_images()
               ? !std::ranges::contains(
                     split("level model knowledge descriptions sources cohort index outcome horizon as-of", ' '), key)
               : key != "backbone" && key != "tuning" && key != "image-size";
}

Study study_of(FeatureKind features, Study study) {
    if (study.uses_images() == (features == FeatureKind::images)) {
        return study;
    }
    study.features = features;
    study.labels.clear();
    for (const Setting& setting : study_settings()) {
        if (!suits_records(setting.key, study)) {
            setting.set(study, setting.get({}));
        }
    }
    return study;
}

Study without_privacy(Study study) {
    study.strategy = study.effective_strategy();
    study.privacy = Mechanism::none;
    study.secure_sum = false;
    study.honest_sites.reset();
    return study;
}

} // namespace fcm
