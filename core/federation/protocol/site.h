#pragma once

#include "core/federation/protocol/mask_key.h"
#include "core/federation/protocol/messages.h"
#include "core/learning/knowledge.h"

#include <map>

namespace fcm {

/// Some of a site's patients, ready for a model.
struct PatientSet {
    std::shared_ptr<const Learner> learner;
    std::vector<float> targets;
    std::vector<std::int64_t> patient_starts;
    std::vector<double> shares; ///< As in CohortPatient. Empty if each is 1.
};

/// What a site holds. No patient is both trained on and held out.
struct SiteData {
    PatientSet training;
    PatientSet held_out;
    std::map<std::string, ExactSum> descriptions; ///< Of the patients trained on, by the name of their release
    std::shared_ptr<const Knowledge> knowledge;   ///< If the model has hints
};

/// What a site has done so far in a run.
struct SiteMemory {
    Digest terms{};
    double noised_size = 0;
    int steps = 0;
    std::uint32_t next_evaluation = 0;
    std::uint32_t last_sequence = 0; ///< 0 until it has described itself
    Digest last_request{};
    Tally made;

    [[nodiscard]] std::string bytes() const;
    /// Throws Error if they are damaged.
    static SiteMemory from_bytes(std::string_view bytes);
};

/// Answers a coordinator's requests through its outlet, and refuses those that the terms do not allow. It knows
/// nothing of threads or sockets; use it from one at a time.
class Site {
public:
    struct Assignment {
        std::shared_ptr<const Terms> terms;
        std::uint32_t index = 0;            ///< Among the terms' sites
        std::shared_ptr<const MaskKey> key; ///< With secure sum
    };

    /// Throws Error if the study is real, and the outlet is not. With an `outbox`, which must outlive the site, it goes
    /// on from what an earlier process committed there.
    Site(Assignment assignment, SiteData data, Outlet outlet, Outbox* outbox = nullptr);

    /// A repeat of the last request gets the last reply. Throws Error, having spent nothing, for a request that the
    /// terms do not allow. A reply is in the outbox before it is returned.
    const Reply& answer(std::string_view request);

    [[nodiscard]] int steps() const { return memory_.steps; }

private:
    void check(const Request& request) const;
    [[nodiscard]] std::vector<Released> describe();
    [[nodiscard]] Released evaluate(const Request& request);
    [[nodiscard]] Released take_private_steps(const Request& request);
    [[nodiscard]] Released take_exact_steps(const Request& request);
    [[nodiscard]] Outlet::Mask mask_for(const Request& request) const;
    void add_gradients(std::span<const float> weights, std::span<const std::int64_t> sample, ExactSum& sum) const;
    /// What a sum of gradients is multiplied by to change the weights.
    [[nodiscard]] double step_size(const Request& request) const;

    Assignment assignment_;
    SiteData data_;
    Outlet outlet_;
    Outbox* outbox_;

    SiteMemory memory_;
    std::optional<Reply> reply_;
    std::optional<Task> uncommitted_; ///< That of the reply, until the outbox has it
};

} // namespace fcm
