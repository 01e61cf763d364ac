#include "core/privacy/precise_pair.h"

#include "core/privacy/rounded_gaussian.h"

#include <mpfr.h>

#include <cmath>
#include <numbers>
#include <optional>
#include <utility>

namespace fcm {
namespace {

constexpr int word_bits = 32;

/// A pair before its swap: `along` is centre + 32 · sign · R cos A, and `across` is centre + 32 R sin A. The first 62
/// bits are known: U is from `radius` to `radius` + 1, over 2⁶², and A / (π / 2) likewise from `angle`.
struct Question {
    double along;
    double across;
    double sign;
    std::int64_t radius;
    std::int64_t angle;
};
constexpr int known_bits = 62;

/// Away from the ends of U, doubles are off by less than 2⁻³⁶ of a cell.
std::optional<CellPair> by_doubles(const Question& question) {
    constexpr double near_end = 0x1p-20;
    constexpr double doubt = 0x1p-30;
    const double uniform = std::ldexp(static_cast<double>(question.radius), -known_bits);
    if (uniform < near_end || uniform > 1 - near_end) {
        return std::nullopt;
    }
    const double radius = cells_per_deviation * std::sqrt(-2 * std::log(uniform));
    const double angle = std::ldexp(static_cast<double>(question.angle), -known_bits) * (std::numbers::pi / 2);
    const auto cell_of = [](double centre, double noise) -> std::optional<std::int32_t> {
        // Without its whole part, a far centre costs no precision.
        const double whole = std::trunc(centre);
        const double rest = (centre - whole) + noise;
        if (std::abs(rest - std::rint(rest)) > 0.5 - doubt) {
            return std::nullopt;
        }
        return static_cast<std::int32_t>(whole + std::rint(rest));
    };
    const auto along = cell_of(question.along, question.sign * radius * std::cos(angle));
    const auto across = cell_of(question.across, radius * std::sin(angle));
    if (!along || !across) {
        return std::nullopt;
    }
    return CellPair{*along, *across};
}

class Real {
public:
    explicit Real(mpfr_prec_t bits) { mpfr_init2(value_, bits); }
    Real(const Real&) = delete;
    Real& operator=(const Real&) = delete;
    ~Real() { mpfr_clear(value_); }

    mpfr_ptr operator*() { return value_; }

private:
    mpfr_t value_;
};

/// A number that is known to lie in an interval of width 2^−bits.
class Prefix {
public:
    explicit Prefix(std::int64_t first_bits) { mpfr_set_si_2exp(*low_, first_bits, -bits_, MPFR_RNDN); }

    [[nodiscard]] int bits() const { return bits_; }

    void extend(std::uint32_t word) {
        bits_ += word_bits;
        mpfr_prec_round(*low_, bits_ + 2, MPFR_RNDN);
        add_units(word, low_);
    }

    /// `to` is at least as precise, so this is exact.
    void add_units(std::uint32_t units, Real& to) {
        Real more(word_bits);
        mpfr_set_ui_2exp(*more, units, -bits_, MPFR_RNDN);
        mpfr_add(*to, *low_, *more, MPFR_RNDN);
    }

private:
    int bits_ = known_bits;
    Real low_{known_bits + 2};
};

/// Within the two intervals, each value is monotonic in both U and A, so its extremes are at the four corners.
std::optional<CellPair> by_corners(const Question& question, Prefix& uniform, Prefix& turn) {
    // Each operation is correctly rounded, so with these spare bits a result is off by far less than `slack`.
    const mpfr_prec_t precision = uniform.bits() + 96;
    Real slack(precision);
    Real radius(precision);
    Real angle(precision);
    Real value(precision);
    mpfr_set_ui_2exp(*slack, 1, -uniform.bits(), MPFR_RNDN);
    std::array<std::optional<long>, 2> cells;
    const auto agrees = [&](std::optional<long>& cell, double centre) {
        mpfr_mul(*value, *value, *radius, MPFR_RNDN);
        mpfr_add_d(*value, *value, centre, MPFR_RNDN);
        mpfr_sub(*value, *value, *slack, MPFR_RNDN);
        const long below = mpfr_get_si(*value, MPFR_RNDN);
        mpfr_add(*value, *value, *slack, MPFR_RNDN);
        mpfr_add(*value, *value, *slack, MPFR_RNDN);
        return below == mpfr_get_si(*value, MPFR_RNDN) && std::exchange(cell, below).value_or(below) == below;
    };
    for (const std::uint32_t corner : {0U, 1U, 2U, 3U}) {
        uniform.add_units(corner / 2, radius);
        if (mpfr_zero_p(*radius) != 0) {
            return std::nullopt;
        }
        mpfr_log(*radius, *radius, MPFR_RNDN);
        mpfr_mul_d(*radius, *radius, -2 * cells_per_deviation * cells_per_deviation, MPFR_RNDN);
        mpfr_sqrt(*radius, *radius, MPFR_RNDN);
        turn.add_units(corner % 2, angle);
        mpfr_cosu(*value, *angle, 4, MPFR_RNDN);
        mpfr_mul_d(*value, *value, question.sign, MPFR_RNDN);
        if (!agrees(cells[0], question.along)) {
            return std::nullopt;
        }
        mpfr_sinu(*value, *angle, 4, MPFR_RNDN);
        if (!agrees(cells[1], question.across)) {
            return std::nullopt;
        }
    }
    return CellPair{static_cast<std::int32_t>(*cells[0]), static_cast<std::int32_t>(*cells[1])};
}

CellPair by_more_bits(const Question& question, const std::function<std::uint32_t()>& next_word) {
    Prefix uniform(question.radius);
    Prefix turn(question.angle);
    std::optional<CellPair> cells;
    while (!(cells = by_corners(question, uniform, turn))) {
        uniform.extend(next_word());
        turn.extend(next_word());
    }
    // A pool's thread may end without warning, and would leave MPFR's constants behind.
    mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE);
    return *cells;
}

} // namespace

CellPair precise_cells(std::array<double, 2> centres, std::uint32_t radius_word, std::uint32_t angle_word,
                       const std::function<std::uint32_t()>& next_word) {
    constexpr std::int64_t word = std::int64_t{1} << word_bits;
    const std::size_t along = (angle_word >> 1U) & 1U;
    // The members are evaluated in order, so the radius gets the first word.
    const Question question{.along = centres.at(along),
                            .across = centres.at(1 - along),
                            .sign = (angle_word & 1U) != 0 ? -1.0 : 1.0,
                            .radius = ((radius_word >> 2U) * word) + next_word(),
                            .angle = ((static_cast<std::int32_t>(angle_word) >> 2) * word) + next_word()};
    auto cells = by_doubles(question);
    if (!cells) {
        cells = by_more_bits(question, next_word);
    }
    return {cells->at(along), cells->at(1 - along)};
}

} // namespace fcm
