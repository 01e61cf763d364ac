#include "core/context/correlation.h"

#include "core/base/phrase.h"

#include <Eigen/Core>

#include <numbers>
#include <numeric>

namespace fcm {
namespace {

constexpr double significance = 0.05;
/// Up to here every order of the ranks is counted; beyond, Student's t is close.
constexpr std::size_t most_groups_counted = 9;

/// From 0. Ties share the mean of their ranks.
Eigen::VectorXd ranks_of(const Eigen::VectorXd& values) {
    return values.unaryExpr([&](double value) {
        return static_cast<double>((values.array() < value).count() + (values.array() <= value).count() - 1) / 2;
    });
}

/// P(|R| < r) for independent normal features, whose density is in proportion to (1 − r²)^((n − 4) / 2).
double chance_below(double r, std::size_t groups) {
    const double angle = std::asin(r);
    const bool is_odd = groups % 2 == 1;
    double sum = 0;
    double term = is_odd ? r * std::cos(angle) : r;
    for (std::size_t power = is_odd ? 1 : 0; power + 4 <= groups; power += 2) {
        sum += term;
        term *= (1 - (r * r)) * static_cast<double>(power + 1) / static_cast<double>(power + 2);
    }
    return is_odd ? (angle + sum) * 2 / std::numbers::pi : sum;
}

std::optional<double> smallest_by_counting(int groups) {
    std::vector<int> ranks(groups);
    std::iota(ranks.begin(), ranks.end(), 0);
    std::map<int, int> orders_by_distance;
    int orders = 0;
    do {
        int distance = 0;
        for (int i = 0; i < groups; ++i) {
            distance += (ranks[i] - i) * (ranks[i] - i);
        }
        ++orders_by_distance[distance];
        ++orders;
    } while (std::ranges::next_permutation(ranks).found);
    std::optional<double> smallest;
    int tail = 0;
    for (const auto [distance, count] : orders_by_distance) {
        tail += count;
        if (2 * tail <= significance * orders) {
            smallest = 1 - (6.0 * distance / (groups * ((groups * groups) - 1)));
        }
    }
    return smallest;
}

/// Fills `column` with the feature's values, centred and of unit length, unless it has no correlations.
Undefined standardise(std::span<const HospitalProfile> groups, std::size_t feature, CorrelationMethod method,
                      Eigen::VectorXd& column) {
    if (groups.size() < fewest_correlated_groups) {
        return Undefined::too_few_groups;
    }
    for (Eigen::Index row = 0; row < column.size(); ++row) {
        const auto value = groups[row].features.at(feature);
        if (!value) {
            return Undefined::missing;
        }
        column[row] = *value;
    }
    // Rounding can leave equal values a hair apart.
    if (column.maxCoeff() - column.minCoeff() <= 1e-12 * column.cwiseAbs().maxCoeff()) {
        return Undefined::constant;
    }
    if (method == CorrelationMethod::spearman) {
        column = ranks_of(column);
    }
    column.array() -= column.mean();
    column.normalize();
    return Undefined::no;
}

} // namespace

std::string_view describe(Undefined reason) {
    static constexpr auto words = std::to_array<std::string_view>(
        {"", phrase("The same in every group, so it has no correlation"), phrase("Not known for every group"),
         phrase("A correlation needs at least three groups")});
    return words.at(static_cast<std::size_t>(reason));
}

std::optional<double> smallest_significant_r(std::size_t groups, CorrelationMethod method) {
    if (groups < fewest_correlated_groups) {
        return std::nullopt;
    }
    if (method == CorrelationMethod::spearman && groups <= most_groups_counted) {
        return smallest_by_counting(static_cast<int>(groups));
    }
    double low = 0;
    double high = 1;
    while (high - low > 1e-9) {
        const double middle = std::midpoint(low, high);
        (chance_below(middle, groups) < 1 - significance ? low : high) = middle;
    }
    return high;
}

Correlation correlate(std::span<const HospitalProfile> groups, CorrelationMethod method) {
    Correlation result{.smallest_significant = smallest_significant_r(groups.size(), method)};
    for (std::size_t feature = 0; feature < context_features().size(); ++feature) {
        if (!context_features()[feature].is_breakdown) {
            result.features.push_back(feature);
        }
    }
    const Eigen::Index size = std::ssize(result.features);
    Eigen::MatrixXd columns(std::ssize(groups), size);
    for (Eigen::Index i = 0; i < size; ++i) {
        Eigen::VectorXd column = Eigen::VectorXd::Zero(columns.rows());
        result.undefined.push_back(standardise(groups, result.features[i], method, column));
        columns.col(i) = column;
    }
    result.matrix.assign(size, std::vector<std::optional<double>>(size));
    for (Eigen::Index i = 0; i < size; ++i) {
        for (Eigen::Index j = 0; j < size; ++j) {
            if (result.undefined[i] == Undefined::no && result.undefined[j] == Undefined::no) {
                result.matrix[i][j] = i == j ? 1 : std::clamp(columns.col(i).dot(columns.col(j)), -1.0, 1.0);
            }
        }
    }
    return result;
}

} // namespace fcm
