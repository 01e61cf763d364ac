// Answers accountant.py: one request a line on standard input, and a result with its CPU seconds on standard output.
//   pld|rdp NOISE RATE COUNT DELTA      calibrate EPSILON RATE COUNT DELTA      noise 0 0 COUNT 0

#include "core/privacy/accountant.h"
#include "core/privacy/rounded_gaussian.h"

#include <fmt/format.h>

#include <array>
#include <ctime>
#include <iostream>
#include <string>
#include <vector>

namespace {

double draw_noise(std::int64_t count) {
    auto source = fcm::NoiseSource::secret();
    const std::vector<double> values(100'000);
    std::vector<std::int32_t> cells(values.size());
    for (std::int64_t drawn = 0; drawn < count; drawn += std::ssize(values)) {
        fcm::draw_rounded_gaussian(values, 1, source, cells);
    }
    return cells.back();
}

double answer(const std::string& request, double value, double rate, std::int64_t count, double delta) {
    if (request == "noise") {
        return draw_noise(count);
    }
    if (request == "calibrate") {
        return fcm::calibrate_noise(value, delta, rate, count);
    }
    const std::array releases{fcm::GaussianReleases{value, rate, count}};
    return request == "rdp" ? fcm::rdp_epsilon(releases, delta) : fcm::pld_epsilon(releases, delta);
}

} // namespace

int main() {
    std::string request;
    double value = 0;
    double rate = 0;
    std::int64_t count = 0;
    double delta = 0;
    while (std::cin >> request >> value >> rate >> count >> delta) {
        const std::clock_t start = std::clock();
        const double result = answer(request, value, rate, count, delta);
        fmt::println("{} {}", result, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    }
}
