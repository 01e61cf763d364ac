#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

// A release is one kind of value that may leave a hospital: a sum over patients, noised and rounded. A study is a list
// of them. The noise, the accountant, the ledger, the checks on messages and the report all read that one list.

namespace fcm {

/// When a release is made.
enum class Task : std::uint8_t { describe, train, evaluate, choose_labels };

/// A hash of their own id puts a patient in one of the last two groups, so what those spend does not add up.
enum class Patients : std::uint8_t { all, trained_on, held_out };

/// The noise is set for this much more than the sensitivity. That covers the rounding of each norm, and of the sum's
/// conversion to cells.
inline constexpr double rounding_allowance = 1e-3;

struct Release {
    std::string name;
    std::string what; ///< In plain words: "the number of patients"
    Task task = Task::describe;
    Patients from = Patients::all;
    std::int64_t size = 1;  ///< Its number of values; 0 while that is not known
    double sensitivity = 1; ///< The greatest Euclidean length by which one patient can move them
    /// Of its patients' budget, each time. In each group, one release has 0, and gets the rest.
    double share = 0;
    std::int64_t count = 1; ///< How often it may be made
    double rate = 1;        ///< Each patient's chance of being in it
    bool is_masked = false; ///< It shows only in a total with other sites'
    int noise_parts = 1;    ///< How many sites' noise adds up to `noise`
    /// Its values are of things that one patient can bring into being, and only those past a threshold are named.
    bool has_threshold = false;

    // Set by calibrate().
    double noise = 0; ///< The deviation, in units of the sensitivity. 0 without privacy.
    /// The chance that a threshold names one patient's own; or how much of a sampled release's tail the ledger sets
    /// aside.
    double failure_chance = 0;

    /// Of the noise that one site adds to each value.
    [[nodiscard]] double deviation() const;
    /// The spacing of the public grid. 0 without privacy.
    [[nodiscard]] double grid() const;

    bool operator==(const Release&) const = default;
};

/// Sets the noise so that all the releases together have an ε of at most `epsilon`.
void calibrate(std::span<Release> releases, double epsilon, double delta);

enum class Accountant : bool { loss_distribution, moments };

/// Of all the releases together. Infinite if any has no noise.
double epsilon_of(std::span<const Release> releases, double delta, Accountant = Accountant::loss_distribution);

/// No more than one Gaussian release whose sensitivity is μ deviations, except with `failure_chance`. Costs add up.
struct Cost {
    double mu_squared = 0;
    double failure_chance = 0;

    bool operator==(const Cost&) const = default;
};

/// What the ledger books.
struct Price {
    double epsilon = 0; ///< Infinite without privacy
    double delta = 0;
    /// None where only ε and δ are known, as for a charge by release 0.1.0. Such a price is added as it stands.
    std::optional<Cost> cost;

    bool operator==(const Price&) const = default;
};

Price price_of(std::span<const Release> releases, double delta);

/// How often each release of a list has been made.
using Tally = std::vector<std::int64_t>;

/// The releases that a study which ended there must pay for. A sampled one is paid in full once it has begun: its
/// bound holds for a number of steps that was fixed beforehand.
std::vector<Release> to_pay_for(std::span<const Release> releases, const Tally& made);

} // namespace fcm
