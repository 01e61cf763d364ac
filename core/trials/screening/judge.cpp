#include "core/trials/screening/judge.h"

#include "core/trials/screening/outcome.h"

namespace fcm::trials {
namespace {

constexpr std::size_t most_evidence = 4;

/// The parts that have one of the truths, as one outcome. Clinical evidence comes first.
Outcome gathered(Truth truth, std::span<const Outcome> parts, std::initializer_list<Truth> counted) {
    Outcome whole{truth};
    for (const bool is_clinical : {true, false}) {
        for (const Truth wanted : counted) {
            for (const Outcome& part : parts) {
                if (part.truth == wanted && part.is_clinical == is_clinical) {
                    whole.is_clinical |= is_clinical;
                    whole.lacks_term |= part.lacks_term;
                    whole.evidence.insert(whole.evidence.end(), part.evidence.begin(), part.evidence.end());
                }
            }
        }
    }
    return whole;
}

Outcome all_of(std::span<const Outcome> parts) {
    const auto any = [&](auto is_so) { return std::ranges::any_of(parts, is_so); };
    if (std::ranges::contains(parts, Truth::no, &Outcome::truth)) {
        Outcome whole = gathered(Truth::no, parts, {Truth::no});
        whole.is_assumed = !any([](const Outcome& part) { return part.truth == Truth::no && !part.is_assumed; });
        return whole;
    }
    Outcome whole = gathered(Truth::open, parts, {Truth::open, Truth::yes});
    const bool lacks_term = any([](const Outcome& part) { return part.lacks_term; });
    // A diagnosis that is there, with a value that is not, is a question and not a silence.
    if (std::ranges::contains(parts, Truth::silent, &Outcome::truth) && (lacks_term || !whole.is_clinical)) {
        return {.lacks_term = lacks_term};
    }
    if (!any([](const Outcome& part) { return part.truth != Truth::yes; })) {
        whole.truth = Truth::yes;
        whole.is_assumed = any([](const Outcome& part) { return part.is_assumed; });
    }
    return whole;
}

Outcome some_of(std::span<const Outcome> parts, int least) {
    const auto count = [&](auto is_so) { return std::ranges::count_if(parts, is_so); };
    const auto with = [&](Truth truth) { return std::ranges::count(parts, truth, &Outcome::truth); };
    if (with(Truth::yes) >= least) {
        Outcome whole = gathered(Truth::yes, parts, {Truth::yes});
        whole.is_assumed =
            count([](const Outcome& part) { return part.truth == Truth::yes && !part.is_assumed; }) < least;
        return whole;
    }
    if (std::ssize(parts) - with(Truth::no) < least) {
        Outcome whole = gathered(Truth::no, parts, {Truth::no});
        whole.is_assumed = count([](const Outcome& part) { return part.truth == Truth::no && part.is_assumed; }) > 0;
        return whole;
    }
    if (with(Truth::yes) + with(Truth::open) > 0) {
        return gathered(Truth::open, parts, {Truth::open, Truth::yes});
    }
    return {.lacks_term = count([](const Outcome& part) { return part.lacks_term; }) > 0};
}

class Judge {
public:
    Judge(const Plan& plan, const PatientRecord& record, std::int32_t today)
        : plan_(plan), today_(today == undated ? record.last_day : today) {
        for (const Observation& observation : record.observations) {
            sorted_.push_back(&observation);
        }
        std::ranges::sort(sorted_, {}, [](const Observation* each) {
            return std::tuple(each->probe, each->day, each->sequence, each);
        });
    }

    /// `is_wanted` says whether the patient is the better placed if the step holds.
    [[nodiscard]] Outcome outcome(const Step& step, bool is_wanted) const {
        if (step.rule.is_test()) {
            return test_outcome(step, is_wanted);
        }
        if (step.rule.kind == RuleKind::negation) {
            Outcome inner = outcome(step.parts.front(), !is_wanted);
            if (inner.truth == Truth::silent) {
                // "No prior stroke" is an exclusion by another name, and is assumed just as one is.
                return inner.lacks_term && is_wanted ? Outcome{.truth = Truth::yes, .is_assumed = true} : Outcome();
            }
            inner.lacks_term = false;
            inner.truth = inner.truth == Truth::open ? Truth::open : inner.truth == Truth::yes ? Truth::no : Truth::yes;
            return inner;
        }
        std::vector<Outcome> parts(step.parts.size());
        std::ranges::transform(step.parts, parts.begin(), [&](const Step& part) { return outcome(part, is_wanted); });
        return step.rule.kind == RuleKind::all ? all_of(parts) : some_of(parts, step.rule.least);
    }

private:
    [[nodiscard]] Outcome test_outcome(const Step& step, bool is_wanted) const {
        const Sightings seen = std::ranges::equal_range(sorted_, step.probe, {}, &Observation::probe);
        switch (step.rule.kind) {
        case RuleKind::term:
            return inferred_outcome(step, seen, is_wanted);
        case RuleKind::measure:
            return measure_outcome(step.rule, plan_.probes[step.probe].measure, seen, today_);
        case RuleKind::age:
            return age_outcome(step.rule, seen, today_);
        default:
            return latest_outcome(step.rule, seen);
        }
    }

    [[nodiscard]] Outcome inferred_outcome(const Step& term, Sightings seen, bool is_wanted) const {
        bool may_be_denied = false;
        Outcome direct = term_outcome(term.rule, seen, today_, is_wanted, may_be_denied);
        if (direct.truth != Truth::silent) {
            return direct;
        }
        for (const Step& proof : term.proofs) {
            if (Outcome shown = outcome(proof, true);
                shown.truth == Truth::yes || (shown.truth == Truth::open && is_wanted)) {
                shown.truth = may_be_denied ? Truth::open : shown.truth;
                return shown;
            }
        }
        for (const Step& hint : is_wanted ? std::span(term.hints) : std::span<const Step>()) {
            if (Outcome shown = outcome(hint, true); shown.truth == Truth::yes || shown.truth == Truth::open) {
                shown.truth = Truth::open;
                return shown;
            }
        }
        return direct;
    }

    const Plan& plan_;
    std::int32_t today_;
    std::vector<const Observation*> sorted_;
};

/// Consent is asked of candidates, so its absence from the notes counts against nobody.
bool can_be_checked(const Step& step) {
    return step.rule.is_test() ? step.rule.kind != RuleKind::person && step.rule.kind != RuleKind::consent
                               : std::ranges::any_of(step.parts, can_be_checked);
}

CriterionResult reported(const Outcome& outcome, CriterionType type, const PatientRecord& record) {
    const bool is_assumed_absent = outcome.truth == Truth::silent && type == CriterionType::exclusion;
    CriterionResult result{outcome.truth == Truth::yes                       ? Finding::met
                           : outcome.truth == Truth::no || is_assumed_absent ? Finding::not_met
                                                                             : Finding::unknown,
                           outcome.is_assumed || is_assumed_absent};
    for (const std::int32_t index : outcome.evidence) {
        if (index >= 0 && result.evidence.size() < most_evidence &&
            !std::ranges::contains(result.evidence, record.evidence[index])) {
            result.evidence.push_back(record.evidence[index]);
        }
    }
    return result;
}

} // namespace

PatientResult judge(const Plan& plan, std::span<const CriterionType> types, const PatientRecord& record,
                    std::int32_t today) {
    const Judge judge(plan, record, today);
    PatientResult result{Prospect::likely};
    double weights = 0;
    for (const auto [step, type] : std::views::zip(plan.criteria, types)) {
        const bool includes = type == CriterionType::inclusion;
        const Outcome outcome = judge.outcome(step, includes);
        result.criteria.push_back(reported(outcome, type, record));
        const bool is_unknown = result.criteria.back().finding == Finding::unknown;
        const bool fails = outcome.truth == (includes ? Truth::no : Truth::yes);
        const bool counts = !is_unknown || can_be_checked(step);
        result.prospect = std::max(result.prospect, fails                            ? Prospect::ruled_out
                                                    : includes && outcome.lacks_term ? Prospect::undocumented
                                                    : is_unknown && counts           ? Prospect::possible
                                                                                     : Prospect::likely);
        // Few patients meet any one exclusion, so passing it says less than meeting an inclusion.
        const double weight = !counts ? 0 : includes ? 1 : 0.25;
        weights += weight;
        result.score += weight * (fails || (includes && outcome.lacks_term) ? 0
                                  : !is_unknown                             ? 1
                                  : outcome.truth == Truth::open            ? 0.5
                                                                            : 0.25);
    }
    result.score = weights > 0 ? result.score / weights : 0;
    // With nothing that can be checked, nobody is shown to be likely.
    const bool has_checks = std::ranges::any_of(std::views::zip(plan.criteria, types), [](const auto& criterion) {
        return std::get<1>(criterion) == CriterionType::inclusion && can_be_checked(std::get<0>(criterion));
    });
    result.prospect = std::max(result.prospect, has_checks ? Prospect::likely : Prospect::possible);
    return result;
}

} // namespace fcm::trials
