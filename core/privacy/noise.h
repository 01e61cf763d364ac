#pragma once

#include <cstdint>
#include <memory>
#include <span>

namespace fcm {

/// Where a mechanism gets its random bits: two ChaCha20 streams. Use a source from one thread at a time.
class NoiseSource {
public:
    /// Repeatable, for rehearsals and tests, and so it protects nobody. The same calls give the same bits on every
    /// platform. Each pair of seed and stream is independent of the others.
    static NoiseSource seeded(std::uint64_t seed, std::uint64_t stream = 0);
    /// For real runs, with a 256-bit key from the operating system, which is wiped on destruction. A copy would repeat
    /// the noise, so there is none; for the same reason, do not use one across fork().
    static NoiseSource secret();

    NoiseSource(NoiseSource&&) noexcept;
    NoiseSource& operator=(NoiseSource&&) noexcept;
    ~NoiseSource();

    void fill_words(std::span<std::uint32_t> words);
    /// Independent multiples of 2⁻⁵³, uniform on [0, 1).
    void fill_uniform(std::span<double> values);
    /// From the second stream, so that how many are needed does not shift the first.
    std::uint32_t extra_word();

private:
    struct Streams;
    explicit NoiseSource(std::unique_ptr<Streams> streams);

    std::unique_ptr<Streams> streams_;
};

} // namespace fcm
