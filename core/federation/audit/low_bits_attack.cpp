#include "core/federation/audit/attacks.h"
#include "core/federation/protocol/messages.h"

#include <cmath>

// Floating-point noise can take few values, so a noised value may be possible from one exact value and not from its
// neighbour (Mironov 2012). The hub tries each way of adding noise that is known to fail so.

namespace fcm::auditing {
namespace {

/// In how many of those ways `exact` could have become `seen`.
int ways_from(double exact, double seen, const Release& release) {
    const double deviation = release.deviation();
    const auto nearest = static_cast<float>((seen - exact) / deviation);
    const std::array normals{std::nextafter(nearest, -INFINITY), nearest, std::nextafter(nearest, INFINITY)};
    const auto in_doubles = [&](float normal) { return exact + (deviation * normal) == seen; };
    const auto in_floats = [&](float normal) {
        const float noise = normal * static_cast<float>(deviation);
        return static_cast<float>(exact) + noise == seen;
    };
    // A sum of floats has no bit finer than both of its terms, however near to 0 it comes.
    const bool is_too_fine = exact != 0 && std::remainder(seen, std::ldexp(1.0, std::ilogb(exact) - 25)) != 0;
    // The noise is on a grid, but the exact value is not.
    const bool is_shifted_grid = std::abs(std::remainder((seen - exact) / release.grid(), 1.0)) < 1e-6;
    return std::ranges::count(std::array{std::ranges::any_of(normals, in_doubles),
                                         std::ranges::any_of(normals, in_floats) && !is_too_fine, is_shifted_grid},
                              true);
}

/// As the hub reads them off the wire, if all the other sites of a secure sum help it to take the masks off.
std::vector<double> as_received(Arena& arena, const Release& release, std::span<const double> exact) {
    const Outlet::Mask known_mask = [](std::span<std::uint64_t>) {};
    const std::array released{arena.outlet({release}).release(
        release.name, std::ssize(exact), 0,
        [&](std::span<const std::int64_t>, ExactSum& sum) { std::ranges::copy(exact, sum.values().begin()); },
        release.is_masked ? known_mask : nullptr)};
    GridValues received = decode_reply(Reply({}, released).bytes()).releases.front();
    received.cells.insert(received.cells.end(), received.masked.begin(), received.masked.end());
    return received.values();
}

} // namespace

double faint_signal(const Release& release) {
    const double grain = Clip::to(release.sensitivity).grain;
    return std::floor(std::min(release.sensitivity, release.deviation() / 1000) / grain) * grain;
}

std::vector<Guess> attack_low_bits(Arena& arena, const Release& release) {
    auto guesses = arena.toss(arena.options.canaries);
    const double signal = faint_signal(release);
    const auto exact = guesses |
                       std::views::transform([&](const Guess& guess) { return guess.is_member ? signal : 0; }) |
                       std::ranges::to<std::vector>();
    const auto seen =
        arena.options.other_sampler ? arena.options.other_sampler(release, exact) : as_received(arena, release, exact);
    for (const auto [guess, value] : std::views::zip(guesses, seen)) {
        guess.score = ways_from(signal, value, release) - ways_from(0, value, release);
    }
    return guesses;
}

} // namespace fcm::auditing
