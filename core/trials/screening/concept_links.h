#pragma once

#include "core/trials/screening/plan.h"
#include <atomic>
#include <deque>
#include <mutex>

namespace fcm::trials {

/// What a concept in a note has to do with a probe.
struct Link {
    ProbeIndex probe = 0;
    bool is_it = false;     ///< The term asked for, or one beneath it
    bool may_be_it = false; ///< Too general to say
    bool denies_it = false; ///< If it is negated; or, if it is masked, might
    /// The term's parent, if the concept is that parent or another of its children.
    ConceptIndex parent = no_concept;
};

/// Works each answer out on first use, and keeps it. Any thread may ask.
class ConceptLinks {
public:
    ConceptLinks(std::span<const Probe> probes, const Vocabulary& vocabulary);

    /// For a term as it was written.
    const std::vector<Link>& of_written(ConceptIndex c) const;
    /// For a term that was masked as `shown`, or as the placeholder of `group` if that is no_concept. Measures are
    /// linked too, since a masked name may be theirs.
    const std::vector<Link>& of_masked(ConceptIndex shown, Group group) const;

private:
    struct Family {
        std::vector<ConceptIndex> above; ///< The first root and its ancestors
        std::vector<ConceptIndex> above_exceptions;
        /// Sorted: all that anything beneath a root can be masked as.
        std::vector<ConceptIndex> disguises;
        std::array<bool, 2> has_placeholder{}; ///< For other groups, and for conditions
    };

    using Slot = std::atomic<const std::vector<Link>*>;

    const std::vector<Link>& kept(Slot& slot, const std::function<std::vector<Link>()>& work_out) const;
    [[nodiscard]] std::vector<Link> link_written(ConceptIndex c) const;
    [[nodiscard]] std::vector<Link> link_masked(ConceptIndex shown, std::size_t placeholder) const;
    void find_disguises() const;

    std::span<const Probe> probes_;
    const Vocabulary& vocabulary_;
    mutable std::mutex mutex_;             ///< For all but the slots
    mutable std::vector<Family> families_; ///< One for each probe
    mutable bool has_disguises_ = false;
    mutable std::deque<std::vector<Link>> answers_;
    mutable std::vector<Slot> written_; ///< By concept
    mutable std::vector<Slot> masked_;  ///< By concept, and then the two placeholders
};

} // namespace fcm::trials
