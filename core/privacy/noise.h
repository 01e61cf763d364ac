#pragma once

#include <cstdint>
#include <memory>
#include <span>

namespace fcm {

/// Where a mechanism gets its noise and its samples. Use a source from one thread at a time.
///
/// Both sources below turn a ChaCha20 stream into normal values by Box-Muller, accurate to about 1e-6. Their tails are
/// not cut off, so truncation takes nothing from δ: a radius beyond 4.08 (one in 4,096) is refined with fresh bits, as
/// often as it takes, and every magnitude can occur with its true chance.
class NoiseSource {
public:
    virtual ~NoiseSource() = default;

    /// Independent standard normal values.
    virtual void fill_gaussian(std::span<float> values) = 0;
    /// Independent multiples of 2⁻⁵³, uniform on [0, 1).
    virtual void fill_uniform(std::span<double> values) = 0;
};

class NoiseStream;

/// Repeatable noise for rehearsals and tests, which protects nobody. The same calls give the same bits on every
/// platform, and splitting a call in two changes nothing. Each pair of seed and stream is independent of the others.
class SeededNoise final : public NoiseSource {
public:
    explicit SeededNoise(std::uint64_t seed, std::uint64_t stream = 0);
    SeededNoise(SeededNoise&&) noexcept;
    SeededNoise& operator=(SeededNoise&&) noexcept;
    ~SeededNoise() override;

    void fill_gaussian(std::span<float> values) override;
    void fill_uniform(std::span<double> values) override;

private:
    std::unique_ptr<NoiseStream> stream_;
};

/// Noise for real runs, with a 256-bit key from the operating system. The key and unused values are wiped on
/// destruction. A copy would repeat the noise, so there is none; for the same reason, do not use one across fork().
class SecureNoise final : public NoiseSource {
public:
    SecureNoise();
    SecureNoise(const SecureNoise&) = delete;
    SecureNoise& operator=(const SecureNoise&) = delete;
    ~SecureNoise() override;

    void fill_gaussian(std::span<float> values) override;
    void fill_uniform(std::span<double> values) override;

private:
    std::unique_ptr<NoiseStream> stream_;
};

} // namespace fcm
