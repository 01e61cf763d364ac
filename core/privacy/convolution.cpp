#include "core/privacy/convolution.h"

#include "core/privacy/normal.h"

#include <unsupported/Eigen/FFT>

#include <cmath>
#include <complex>

namespace fcm {
namespace {

/// One frequency of the total: a product of powers, kept as logarithms.
struct Frequency {
    double log_modulus = 0;
    double phase = 0;
    double log_ceiling = 0;    ///< Neither the true modulus nor the computed one exceeds this.
    double relative_error = 0; ///< As a share of the ceiling.

    /// Most frequencies vanish in a long composition. They are set to zero, and `dropped_error` covers them all.
    [[nodiscard]] bool negligible() const { return log_ceiling < -150; }
};

constexpr double dropped_error = 1e-40;

/// The tilted masses, which add up to 1 at most, wrapped around a circle of `size` points.
std::vector<double> tilt_and_wrap(const LossDistribution& part, double tilt, double log_moment, std::size_t size) {
    std::vector<double> circle(size);
    for (std::size_t i = 0; i < part.masses.size(); ++i) {
        if (part.masses[i] > 0) {
            const double log_mass = std::log(part.masses[i]);
            const double gain = tilt * part.loss(i);
            const double roundoff =
                8 * unit_roundoff * (1 + std::abs(log_mass) + std::abs(gain) + std::abs(log_moment));
            circle[(static_cast<std::size_t>(part.first) + i) % size] +=
                std::exp(log_mass + gain - log_moment + roundoff);
        }
    }
    return circle;
}

} // namespace

TiltedTotal convolve(std::span<const LossDistribution> parts, double tilt, std::size_t size) {
    Eigen::FFT<double> fft;
    fft.SetFlag(Eigen::FFT<double>::HalfSpectrum);
    const auto points = static_cast<double>(size);
    // An input reaches an output through log2(size) butterflies, each good to 7 roundings. This is doubled for the
    // real transform's last pass, with room for the logarithms and powers below.
    const double fft_error = 16 * unit_roundoff * (std::log2(points) + 3);

    TiltedTotal total;
    std::vector<std::complex<double>> spectrum(size / 2 + 1);
    std::vector<Frequency> product(spectrum.size());
    for (const auto& part : parts) {
        const auto count = static_cast<double>(part.count);
        const double log_moment = part.log_moment(tilt);
        total.log_scale += count * log_moment + 128 * unit_roundoff * count * std::abs(log_moment);
        fft.fwd(spectrum.data(), tilt_and_wrap(part, tilt, log_moment, size).data(), static_cast<Eigen::Index>(size));
        const double error = fft_error + unit_roundoff * static_cast<double>(part.masses.size()) / points;
        for (std::size_t k = 0; k < spectrum.size(); ++k) {
            Frequency& frequency = product[k];
            const double modulus = std::sqrt(std::norm(spectrum[k]));
            frequency.log_ceiling += count * std::log(modulus + error);
            if (!frequency.negligible()) {
                frequency.log_modulus += count * std::log(modulus);
                frequency.phase += count * std::arg(spectrum[k]);
                frequency.relative_error += count * error / (modulus + error);
            } else {
                frequency.log_ceiling = -std::numeric_limits<double>::infinity();
            }
        }
    }

    double squared_error = 0;
    for (std::size_t k = 0; k < spectrum.size(); ++k) {
        const Frequency& frequency = product[k];
        spectrum[k] = 0;
        if (!frequency.negligible()) {
            spectrum[k] = std::polar(std::exp(frequency.log_modulus), frequency.phase);
            const double error = std::exp(frequency.log_ceiling) * frequency.relative_error;
            squared_error += error * error + std::norm(spectrum[k]) * fft_error * fft_error;
        }
    }
    total.weights.resize(size);
    fft.inv(total.weights.data(), spectrum.data(), static_cast<Eigen::Index>(size));
    // By Parseval. One factor of 2 is the spectrum's mirrored half; the other is from (a + b)² <= 2a² + 2b².
    total.error = std::sqrt(4 * squared_error / points) + dropped_error;
    return total;
}

} // namespace fcm
