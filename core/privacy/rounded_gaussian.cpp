#include "core/privacy/rounded_gaussian.h"

#include "core/base/vector_clones.h"
#include "core/privacy/box_muller.h"
#include "core/privacy/precise_pair.h"
#include "core/privacy/wiped.h"

#include <algorithm>
#include <cmath>
#include <cstring>

namespace fcm {
namespace {

constexpr std::size_t block = 2 * box_muller_pairs;
/// Twice the estimate's error, which leaves room for the rounding of the sum below.
constexpr double doubt = 2 * cells_per_deviation * box_muller_error;

struct Block {
    RandomWords words;
    NormalValues normals;
    std::array<double, block> centres;
    std::array<std::int32_t, block> cells;
    std::array<std::uint8_t, box_muller_pairs> is_in_doubt;
};

FCM_VECTOR_CLONES void place_centres(const double* __restrict values, std::size_t count, double scale,
                                     double* __restrict centres) {
    for (std::size_t i = 0; i < count; ++i) {
        centres[i] = std::min(std::max(values[i] * scale, -farthest_cell), farthest_cell);
    }
}

FCM_VECTOR_CLONES void estimate_cells(Block& work) {
    const auto is_near_an_edge = [&](std::size_t i) {
        const double value = work.centres[i] + (cells_per_deviation * work.normals[i]);
        const double nearest = std::rint(value);
        work.cells[i] = static_cast<std::int32_t>(nearest);
        return static_cast<unsigned>(std::abs(value - nearest) > 0.5 - doubt);
    };
    for (std::size_t i = 0; i < box_muller_pairs; ++i) {
        work.is_in_doubt[i] = is_near_an_edge(i) | is_near_an_edge(box_muller_pairs + i) |
                              static_cast<unsigned>(!is_usual_radius(work.words[i]));
    }
}

void settle_doubts(Block& work, NoiseSource& noise) {
    const std::uint8_t* flags = work.is_in_doubt.data();
    for (std::size_t i = 0; i < box_muller_pairs; ++i) {
        const auto* next = static_cast<const std::uint8_t*>(std::memchr(flags + i, 1, box_muller_pairs - i));
        if (next == nullptr) {
            return;
        }
        i = next - flags;
        const std::size_t other = box_muller_pairs + i;
        const CellPair cells = precise_cells({work.centres[i], work.centres[other]}, work.words[i], work.words[other],
                                             [&] { return noise.extra_word(); });
        work.cells[i] = cells[0];
        work.cells[other] = cells[1];
    }
}

} // namespace

void draw_rounded_gaussian(std::span<const double> values, double cells_per_unit, NoiseSource& noise,
                           std::span<std::int32_t> cells) {
    Wiped<Block> wiped;
    Block& work = wiped.value;
    for (std::size_t done = 0; done < values.size(); done += block) {
        const std::size_t count = std::min(block, values.size() - done);
        noise.fill_words(work.words);
        box_muller(work.words, work.normals);
        place_centres(&values[done], count, cells_per_unit, work.centres.data());
        estimate_cells(work);
        settle_doubts(work, noise);
        std::copy_n(work.cells.begin(), count, &cells[done]);
    }
}

} // namespace fcm
