#pragma once

#include "core/federation/run/run_result.h"
#include "core/privacy/outlet.h"

// A way of training across sites. Each is one file, and one row of the table in method.cpp.

namespace fcm {

/// What the coordinator knows of a site, from its noised description.
struct SiteFacts {
    double size = 0;        ///< As usable_size gives it
    double quality = 0;     ///< From its profile, or as the study states it
    double reliability = 1; ///< See step_size.h
};

/// One site's part in a change of the model.
struct Contribution {
    const GridValues* values = nullptr; ///< Null if its reply was refused, or never came
    double size = 0;                    ///< As in SiteFacts
    double weight = 0;                  ///< From Method::weigh
    int staleness = 0;                  ///< How often the model has changed since the site was asked
    std::vector<float> base;            ///< The model that it was given, unless the method is synchronous
};

struct Effect {
    SiteUpdate::Outcome outcome = SiteUpdate::Outcome::refused;
    double weight = 0;
};

struct ModelState {
    std::vector<float> weights;
    std::vector<float> velocity;
    double learning_rate = 0; ///< 0 until the sites have described themselves
    int version = 0;
};

class Method {
public:
    virtual ~Method() = default;

    [[nodiscard]] virtual bool suits(const Study& study) const = 0;
    /// For a privacy officer, in a sentence.
    [[nodiscard]] virtual std::string in_words(const Study& study) const = 0;
    /// Throws SettingError if the study's other settings contradict it.
    virtual void check(const Study& /*study*/) const {}

    /// Everything that leaves a site.
    [[nodiscard]] virtual std::vector<Release> releases(const Study& study, const ModelShape& shape,
                                                        int sites) const = 0;

    /// Whether a round waits for every site.
    [[nodiscard]] virtual bool is_synchronous() const { return true; }
    /// Whether sites mask their updates, and so need one another's keys before the run.
    [[nodiscard]] virtual bool needs_keys() const { return false; }

    /// They add up to 1. By default they go by size.
    [[nodiscard]] virtual std::vector<double> weigh(const Study& study, std::span<const SiteFacts> sites) const;
    /// How much of one synchronous step the model moves while each site sends one update.
    [[nodiscard]] virtual double pace(double /*sites*/) const { return 1; }
    /// Changes the model, and says what became of each contribution. `sites` is the number in the study.
    virtual std::vector<Effect> apply(const Study& study, int sites, std::span<const Contribution> round,
                                      ModelState& model) const = 0;
};

const Method& method_of(const Study& study);

// For the methods' own files.

const Method& averaging();
const Method& asynchronous();
const Method& secure_sum();

/// What a site's values are multiplied by to give the change to the weights.
double update_scale(const Study& study, double learning_rate, double size);

/// Adds a synchronous round's change, with any momentum. An automatic learning rate falls if it proves too large.
void move_model(const Study& study, ModelState& model, std::vector<float> change);

/// weights += factor · values, as far as `values` goes, and within the range that sites accept.
template <std::ranges::range Values>
void add_scaled(std::vector<float>& weights, double factor, const Values& values) {
    std::ranges::transform(
        weights, values, weights.begin(), [scale = static_cast<float>(factor)](float sum, auto value) {
            return std::clamp(sum + (scale * static_cast<float>(value)), -largest_weight, largest_weight);
        });
}

} // namespace fcm
