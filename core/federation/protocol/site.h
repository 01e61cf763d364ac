#pragma once

#include "core/context/private_context.h"
#include "core/federation/privacy_plan.h"
#include "core/federation/protocol/secure_sum.h"
#include "core/learning/auroc.h"
#include "core/privacy/ledger.h"
#include "core/privacy/noise.h"

namespace fcm {

/// Patients on whom a model is scored.
struct HeldOut {
    std::shared_ptr<const Learner> learner;
    std::vector<float> targets;
    std::vector<std::int64_t> patient_starts;
};

/// What a site holds. No patient is both trained on and held out.
struct SiteData {
    std::shared_ptr<const Learner> training;
    PatientContext context{}; ///< The total over the patients trained on
    HeldOut held_out;
    std::vector<double> frame_sum; ///< Of images, over the patients trained on
};

/// Proof that a real run has been charged.
struct Receipt {
    Ledger* ledger = nullptr;
    ChargeId charge = 0;
};

/// The one way out of a hospital: it answers a coordinator's requests with noised sums, and never more of them than
/// the terms allow. It calibrates its own noise. It knows nothing of threads or sockets; use it from one at a time.
class Site {
public:
    struct Seat {
        std::shared_ptr<const Terms> terms;
        std::uint32_t index = 0;            ///< Among the terms' sites
        std::shared_ptr<const MaskKey> key; ///< With secure sum
    };

    /// For a rehearsal. Throws Error if the study is real.
    Site(Seat seat, SiteData data, std::unique_ptr<NoiseSource> noise);
    /// For a real run, which draws from SecureNoise and nothing else.
    Site(Seat seat, SiteData data, Receipt receipt);

    /// Works out the answer. A repeat of the last request keeps the last answer. Throws Error, having spent nothing,
    /// for a request that the terms do not allow.
    void prepare(std::string_view request);
    /// Commits the prepared answer to the ledger, and only then gives it out.
    const std::string& release();

    [[nodiscard]] int steps() const { return steps_; }

    /// What the site has done so far, to be stored with each answer that the ledger is given.
    [[nodiscard]] std::string memory() const;
    /// Takes up a run where an earlier process left it. Throws Error if that was under other terms.
    void resume(std::string_view memory, std::string last_answer);

private:
    Site(Seat seat, SiteData data, std::unique_ptr<NoiseSource> noise, Receipt receipt);

    void check(const Request& request) const;
    [[nodiscard]] std::vector<double> describe();
    [[nodiscard]] std::vector<double> evaluate(const Request& request);
    [[nodiscard]] std::vector<float> train(const Request& request);
    [[nodiscard]] std::vector<std::uint64_t> train_masked(const Request& request, const Digest& round);

    /// Over a fresh sample, with noise of deviation `noise` × `clip` unless `noise` is 0.
    [[nodiscard]] std::vector<float> gradient_sum(std::span<const float> weights, double clip, double noise);
    void clip_and_noise(std::vector<float>& update);
    void add_noise(std::span<double> values, double deviation);

    Seat seat_;
    SiteData data_;
    std::unique_ptr<NoiseSource> noise_;
    Receipt receipt_;
    PrivacyPlan plan_;
    Digest terms_digest_;

    std::optional<double> noised_size_;
    int steps_ = 0;
    std::uint32_t next_evaluation_ = 0;
    std::uint32_t last_sequence_ = 0;
    Digest last_request_{};
    std::string answer_;
    bool is_committed_ = false;
};

} // namespace fcm
