#pragma once

#include <cstdint>
#include <numeric>
#include <random>
#include <utility>
#include <vector>

namespace fcm::demo {

/// Seeded draws in integer arithmetic, because the standard distributions differ between platforms.
/// So does the order in which a call's arguments are evaluated: keep to one draw per statement.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    std::size_t below(std::size_t count) { return static_cast<std::size_t>(engine_() % count); }
    int between(int low, int high) { return low + static_cast<int>(below(high - low + 1)); }
    bool percent(int chance) { return between(0, 99) < chance; }

    /// Triangular: likelier in the middle.
    int around(int low, int high) {
        const int first = between(low, high);
        return std::midpoint(first, between(low, high));
    }

    /// An index, in proportion to its weight.
    std::size_t weighted(const std::vector<int>& weights) {
        int left = between(0, std::reduce(weights.begin(), weights.end()) - 1);
        std::size_t index = 0;
        while (left >= weights[index]) {
            left -= weights[index++];
        }
        return index;
    }

    template <typename T>
    const T& pick(const std::vector<T>& items) {
        return items[below(items.size())];
    }

    /// Up to `count` of the items, in random order.
    template <typename T>
    std::vector<T> sample(std::vector<T> items, std::size_t count) {
        count = std::min(count, items.size());
        for (std::size_t i = 0; i < count; ++i) {
            std::swap(items[i], items[i + below(items.size() - i)]);
        }
        items.resize(count);
        return items;
    }

private:
    std::mt19937_64 engine_;
};

} // namespace fcm::demo
