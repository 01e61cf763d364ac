#include "core/federation/protocol/narrow_numbers.h"

#include "core/base/error.h"

#include <cmath>

namespace fcm {
namespace {

constexpr std::int8_t largest = 127;
constexpr std::int8_t escape = -128;
constexpr std::size_t block_size = 64;

void require(bool holds) {
    if (!holds) {
        throw Error("A message is damaged, or is from another version of FedCliMask.");
    }
}

} // namespace

NarrowCells NarrowCells::of(std::span<const std::int32_t> cells) {
    const auto is_wide = [](std::int32_t cell) { return cell > largest || cell < -largest; };
    NarrowCells narrow{std::string(cells.size(), 0)};
    std::ranges::transform(cells, narrow.bytes.begin(),
                           [&](std::int32_t cell) { return static_cast<char>(is_wide(cell) ? escape : cell); });
    for (std::size_t place = 0; (place = narrow.bytes.find(static_cast<char>(escape), place)) != std::string::npos;) {
        narrow.wide.push_back(cells[place++]);
    }
    return narrow;
}

std::vector<std::int32_t> NarrowCells::cells() const {
    require(std::ranges::count(bytes, static_cast<char>(escape)) == std::ssize(wide));
    std::vector<std::int32_t> all(bytes.size());
    std::ranges::transform(bytes, all.begin(), [](char byte) { return static_cast<std::int8_t>(byte); });
    for (std::size_t place = 0; const std::int32_t cell : wide) {
        place = bytes.find(static_cast<char>(escape), place);
        all[place++] = cell;
    }
    return all;
}

CoarseWeights CoarseWeights::of(std::span<const float> weights) {
    CoarseWeights coarse{std::string(weights.size(), 0)};
    for (auto next = coarse.bytes.begin(); const auto block : weights | std::views::chunk(block_size)) {
        float widest = std::numeric_limits<float>::min() * largest;
        for (const float weight : block) {
            widest = std::max(widest, std::abs(weight));
        }
        coarse.scales.push_back(widest / largest);
        next = std::ranges::transform(block, next, [steps = largest / widest](float weight) {
                   return static_cast<char>(static_cast<int>((weight * steps) + std::copysign(0.5F, weight)));
               }).out;
    }
    return coarse;
}

std::vector<float> CoarseWeights::weights() const {
    require(scales.size() == (bytes.size() + block_size - 1) / block_size);
    std::vector<float> all(bytes.size());
    for (auto next = all.begin();
         const auto [block, scale] : std::views::zip(bytes | std::views::chunk(block_size), scales)) {
        next = std::ranges::transform(block, next, [scale](char byte) {
                   return static_cast<float>(static_cast<std::int8_t>(byte)) * scale;
               }).out;
    }
    return all;
}

} // namespace fcm
