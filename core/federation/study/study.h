#pragma once

#include "core/trials/cohorts/cohort_words.h"
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fcm {

enum class Strategy : std::uint8_t { fedavg, context_aware, async };
enum class Mechanism : std::uint8_t { patient, update, none };
enum class FeatureKind : std::uint8_t { concepts, words, images };
enum class Sources : std::uint8_t { chart, notes }; ///< The first is the notes with the coded facts
enum class ModelKind : std::uint8_t { linear, mlp };
enum class KnowledgeUse : std::uint8_t { everything, none };
enum class Tuning : std::uint8_t; // In image_model.h. The first trains the head alone.

inline constexpr int fold_count = 5;
inline constexpr int most_labels = 256;
inline constexpr int most_sites = 1000;
inline constexpr double most_epsilon = 1000;
/// In place of a backbone: see usual_backbone.
inline constexpr std::string_view any_backbone = "auto";

/// Everything that defines a training run. All of it is public. study_settings() describes each member.
struct Study {
    std::string name;
    std::string purpose;
    std::string protocol;
    std::string ethics_reference;
    std::string contact;
    std::vector<std::string> labels; ///< Empty for all
    std::string descriptions;        ///< Of labels, as value_for reads them, with semicolons between phrases
    // As in CohortWords
    std::string cohort;
    std::string index;
    std::string outcome;
    std::string horizon;
    std::string as_of;
    std::optional<int> sites; ///< Simulated sites; by default each hospital is a site
    std::optional<double> skew;

    std::optional<Strategy> strategy; ///< Read it through effective_strategy()
    double context_alpha = 0.3;
    std::string qualities; ///< Of sites, as value_for reads them, from profiles that were paid for earlier
    double mixing_alpha = 0.6;
    std::optional<int> staleness_limit; ///< By default ten times the number of sites
    std::string links = "local";        ///< Simulated, as parse_links reads them

    Mechanism privacy = Mechanism::patient;
    double epsilon = 5;
    double delta = 1e-5;
    bool secure_sum = false;
    std::optional<int> honest_sites; ///< t; by default all

    int level = 1;
    FeatureKind features = FeatureKind::concepts;
    Sources sources = Sources::chart;
    ModelKind model = ModelKind::linear;
    KnowledgeUse knowledge = KnowledgeUse::everything;
    std::string backbone{any_backbone};
    Tuning tuning{};
    int image_size = 224;
    int steps = 20;
    int local_steps = 1;
    double sampling_rate = 1;
    double clip_norm = 0.5;
    std::optional<double> learning_rate; ///< By default it follows the noise

    int fold = 0;
    std::string device = "auto";
    std::optional<std::uint64_t> seed; ///< Of a rehearsal; 0 by default
    bool real = false;

    /// Context costs budget, so it is used unasked only where it has been paid for already.
    [[nodiscard]] Strategy effective_strategy() const {
        const bool has_context = !qualities.empty() || context_alpha != Study().context_alpha;
        return strategy.value_or(has_context && !secure_sum ? Strategy::context_aware : Strategy::fedavg);
    }
    /// At the last level no concept is left to be near another.
    [[nodiscard]] bool uses_knowledge() const {
        return knowledge != KnowledgeUse::none && features == FeatureKind::concepts && model == ModelKind::linear &&
               level < 3;
    }
    [[nodiscard]] bool uses_images() const { return features == FeatureKind::images; }
    [[nodiscard]] bool uses_codes() const { return features == FeatureKind::concepts && sources == Sources::chart; }
    [[nodiscard]] CohortWords cohort_words() const { return {cohort, index, outcome, horizon, as_of}; }
    /// How many updates each site sends.
    [[nodiscard]] int rounds() const { return steps / local_steps; }

    bool operator==(const Study&) const = default;
};

/// Throws SettingError, naming the setting that is out of range or contradicts another.
void validate(const Study& study);

/// A model's name, or the last part of a folder's path: where a folder lies is this computer's business.
std::string backbone_name(const Study& study);

/// None unless the study states it.
std::optional<double> quality_of(const Study& study, std::string_view site);

/// For a form in which the labels have just changed.
Study without_stray_descriptions(Study study);

/// Whether it would weigh by qualities that have been paid for, and has none.
bool wants_qualities(const Study& study);
void add_quality(Study& study, std::string_view site, double quality);

/// With its outcome, if it has one, as its only label. Throws SettingError if it names others.
Study with_outcome_label(Study study);
/// The same federation, without clipping, noise or masks.
Study without_privacy(Study study);

/// One member of Study, as text. The study file, the command line's flags and the equivalent command all use these.
struct Setting {
    enum class Kind : std::uint8_t { text, list, number, flag };

    std::string_view key; ///< "context-alpha": the flag is --context-alpha
    Kind kind = Kind::text;
    std::string value_name; ///< For usage: "N", "fedavg|ca-fedavg|async"; empty for a flag
    std::string_view help;
    /// Throws SettingError, naming the key. A flag takes "true" or "false"; "auto" unsets an optional setting.
    std::function<void(Study&, std::string_view)> set;
    /// Empty for an optional setting that is not set.
    std::function<std::string(const Study&)> get;
};

std::span<const Setting> study_settings();
/// Ignores letter case, and takes "_" or a space for "-". Throws SettingError for an unknown key.
const Setting& study_setting(std::string_view key);

/// False for a setting of notes in a study of images, and the other way round.
bool suits_records(std::string_view key, const Study& study);

/// Turns a study of notes into one of images, or back, without the labels and settings that no longer suit it.
Study study_of(FeatureKind features, Study study);

/// The flags for the settings that differ from the defaults, quoted for a POSIX shell: "--epsilon 1 --secure-sum".
std::string equivalent_flags(const Study& study);

/// Every setting, with its help as a comment.
std::string study_to_toml(const Study& study);
/// Does not validate, since flags may yet override it. Throws SettingError with `origin`, the line and the cause.
Study study_from_toml(std::string_view text, std::string_view origin);

} // namespace fcm
