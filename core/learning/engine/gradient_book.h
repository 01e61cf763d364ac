#pragma once

#include <ATen/core/Tensor.h>

namespace fcm {

/// Takes a micro-batch's gradient from the backward pass, a tensor at a time. The rows of what it is given belong to
/// its patients in turn, and equally many to each. `offset` is the tensor's place in the flat gradient.
class GradientBook {
public:
    virtual ~GradientBook() = default;

    [[nodiscard]] virtual std::int64_t patients() const = 0;
    /// A gradient that is already summed for each patient: a row each.
    virtual void add_rows(std::int64_t offset, const at::Tensor& rows) = 0;
    /// The gradient leftᵀ · right of a linear map. The caller does not change either again.
    virtual void add_product(std::int64_t offset, const at::Tensor& left, const at::Tensor& right) = 0;
};

/// Treats the whole micro-batch as one patient, and adds its gradient to `sum` as it comes.
class PooledBook final : public GradientBook {
public:
    explicit PooledBook(at::Tensor sum) : sum_(std::move(sum)) {}

    [[nodiscard]] std::int64_t patients() const override { return 1; }
    void add_rows(std::int64_t offset, const at::Tensor& rows) override;
    void add_product(std::int64_t offset, const at::Tensor& left, const at::Tensor& right) override;

private:
    at::Tensor sum_;
};

/// Book-keeping (Bu et al. 2023): one backward pass gives each patient's norm, and then the clipped sum. For each map
/// it keeps whichever is smaller, the two factors or each patient's product. The norm of a product that is not formed
/// comes from its factors' Gram matrices (the ghost norm: Li et al. 2022).
class PatientBook final : public GradientBook {
public:
    explicit PatientBook(std::int64_t patients) : patients_(patients) {}

    [[nodiscard]] std::int64_t patients() const override { return patients_; }
    void add_rows(std::int64_t offset, const at::Tensor& rows) override;
    void add_product(std::int64_t offset, const at::Tensor& left, const at::Tensor& right) override;

    /// Adds each patient's gradient, clipped. If any norm overflows, it adds nothing and returns false.
    [[nodiscard]] bool add_clipped_to(const at::Tensor& sum, float clip) const;

private:
    struct Formed {
        std::int64_t offset;
        at::Tensor rows;
    };
    struct Factored {
        std::int64_t offset;
        at::Tensor left, right; ///< Patients × positions × channels
    };

    std::int64_t patients_;
    std::vector<Formed> formed_;
    std::vector<Factored> factored_;
    std::vector<at::Tensor> squares_; ///< Columns that add up to each patient's squared norm
};

/// Adds one patient's flat gradient, clipped, unless its norm overflows.
void add_clipped(const at::Tensor& sum, const at::Tensor& gradient, float clip);

} // namespace fcm
