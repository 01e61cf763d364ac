#include "core/trials/screening/judge.h"

#include <numeric>

namespace fcm::trials {
namespace {

/// The parts that have one of the truths, as one outcome. Clinical evidence comes first.
Outcome gathered(Truth truth, std::span<const Outcome> parts, std::initializer_list<Truth> counted) {
    Outcome whole{truth};
    for (const bool is_clinical : {true, false}) {
        for (const Truth wanted : counted) {
            for (const Outcome& part : parts) {
                if (part.truth == wanted && part.is_clinical == is_clinical) {
                    whole.is_clinical |= is_clinical;
                    whole.lacks_term |= part.lacks_term;
                    whole.is_hinted |= part.is_hinted;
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
        return {.lacks_term = lacks_term,
                .lacks_value = !lacks_term && any([](const Outcome& part) { return part.lacks_value; })};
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
        Outcome whole = gathered(Truth::open, parts, {Truth::open, Truth::yes});
        whole.is_hinted =
            count([](const Outcome& part) { return part.is_hinted; }) == with(Truth::yes) + with(Truth::open);
        return whole;
    }
    return {.lacks_term = count([](const Outcome& part) { return part.lacks_term; }) > 0,
            .lacks_value = count([](const Outcome& part) { return part.lacks_value; }) > 0};
}

Finding finding_of(const Outcome& outcome, const Rule& rule) {
    if (outcome.truth == Truth::yes) {
        return Finding::met;
    }
    const bool is_unrecorded = outcome.truth == Truth::silent && (outcome.lacks_term || rule.kind == RuleKind::wording);
    return outcome.truth == Truth::no || is_unrecorded ? Finding::not_met : Finding::unknown;
}

} // namespace

Judge::Judge(const Plan& plan, const PatientRecord& record, std::int32_t day, bool reads_new_records)
    : plan_(plan), record_(record), today_{day, day != undated} {
    if (day == undated) {
        today_.day = reads_new_records ? record.last_day : record.last_seen_day;
    }
    const auto for_each_known = [&](const auto& visit) {
        for (const auto* list : {&record.observations, &record.coded}) {
            for (const Observation& each : *list) {
                // A later note still tells how old the patient was.
                const bool is_later =
                    today_.is_chosen && each.day > day && each.probe != Plan::age && each.probe != Plan::sex;
                if (!is_later && (reads_new_records || !each.is_new)) {
                    visit(each);
                }
            }
        }
    };
    // Dealt out by probe, after which most are in order already.
    std::vector<std::size_t> ends(plan.probes.size() + 1);
    for_each_known([&](const Observation& each) { ++ends.at(each.probe + 1); });
    std::partial_sum(ends.begin(), ends.end(), ends.begin());
    sorted_.resize(ends.back());
    for_each_known([&](const Observation& each) { sorted_[ends[each.probe]++] = &each; });
    const auto order = [](const Observation* each) { return std::tuple(each->day, each->sequence, each); };
    for (std::size_t begin = 0; const std::size_t end : ends) {
        const auto own = std::span(sorted_).first(end).subspan(std::exchange(begin, end));
        if (!std::ranges::is_sorted(own, {}, order)) {
            std::ranges::sort(own, {}, order);
        }
    }
}

Sightings Judge::sightings(ProbeIndex probe) const {
    return std::ranges::equal_range(sorted_, probe, {}, &Observation::probe);
}

Outcome Judge::outcome(const Step& step, bool is_wanted) const {
    if (step.rule.is_test()) {
        return test_outcome(step, is_wanted);
    }
    if (step.rule.kind == RuleKind::sequence) {
        return can_tell(step) ? sequence_outcome(step.rule, events(step.parts.front()), events(step.parts.back()))
                              : Outcome{.lacks_value = true};
    }
    if (step.rule.kind == RuleKind::negation) {
        Outcome inner = outcome(step.parts.front(), !is_wanted);
        if (inner.truth == Truth::silent) {
            // "No prior stroke" is an exclusion by another name, and is assumed just as one is.
            return inner.lacks_term && is_wanted
                       ? Outcome{.truth = Truth::yes, .is_assumed = true, .lacks_value = inner.lacks_value}
                       : Outcome{.lacks_value = inner.lacks_value};
        }
        inner.lacks_term = false;
        if (inner.truth != Truth::open) {
            inner.truth = inner.truth == Truth::yes ? Truth::no : Truth::yes;
        }
        return inner;
    }
    std::vector<Outcome> parts(step.parts.size());
    std::ranges::transform(step.parts, parts.begin(), [&](const Step& part) { return outcome(part, is_wanted); });
    return step.rule.kind == RuleKind::all ? all_of(parts) : some_of(parts, step.rule.least);
}

Finding Judge::answer(const Step& step) const {
    if (step.rule.is_test() || step.rule.kind == RuleKind::sequence) {
        return finding_of(outcome(step, true), step.rule);
    }
    std::array<std::ptrdiff_t, finding_names.size()> counts{};
    for (const Step& part : step.parts) {
        ++counts.at(std::to_underlying(answer(part)));
    }
    auto [met, not_met, unknown] = counts;
    if (step.rule.kind == RuleKind::negation) {
        std::swap(met, not_met);
    }
    const auto needed = step.rule.kind == RuleKind::any ? step.rule.least : std::ssize(step.parts);
    if (met >= needed) {
        return Finding::met;
    }
    return met + unknown < needed ? Finding::not_met : Finding::unknown;
}

std::vector<ClinicalEvent> Judge::events(const Step& step) const {
    if (step.rule.kind == RuleKind::death) {
        const Observation* died = death();
        return events_of(step.rule, plan_.probes[step.probe], {&died, died != nullptr ? 1U : 0U}, today_);
    }
    if (step.rule.is_test()) {
        return events_of(step.rule, plan_.probes[step.probe], sightings(step.probe), today_);
    }
    std::vector<ClinicalEvent> all;
    for (const Step& part : step.parts) {
        all.append_range(events(part));
    }
    return all;
}

const Observation* Judge::death() const {
    constexpr std::int32_t days_of_paperwork = 30;
    const Sightings seen = sightings(Plan::death);
    if (seen.empty()) {
        return nullptr;
    }
    // A note can be misread, and later visits show that it was.
    const Observation& best = best_of(seen);
    return best.is_coded() || best.day == undated || record_.last_day <= best.day + days_of_paperwork ? &best : nullptr;
}

PatientSummary Judge::summary() const {
    const Observation* died = death();
    PatientSummary summary{.last_day = record_.last_day,
                           .has_records = !today_.is_chosen || record_.first_day <= today_.day,
                           .is_deceased = died != nullptr,
                           .death_day = died != nullptr ? died->day : undated};
    if (const auto days = age_on(sightings(Plan::age), today_); days && days->high >= 0) {
        constexpr double slack = 1e-6;
        summary.age = static_cast<int>((std::max(days->low, 0.0) / days_in("years")) + slack);
    }
    if (const Sightings seen = sightings(Plan::sex); !seen.empty()) {
        const Observation& sex = best_of(seen);
        summary.sex = sex.value.low == 1 ? "female" : "male";
        summary.sex = sex.signal == Signal::doubtful ? "other" : summary.sex;
    }
    return summary;
}

bool Judge::can_tell(const Step& step) const {
    const Rule& test = step.rule;
    if (!test.is_test()) {
        return std::ranges::all_of(step.parts, std::bind_front(&Judge::can_tell, this));
    }
    if (test.kind == RuleKind::visit) {
        return record_.has_visits || test.subject == visit_names.front();
    }
    return test.kind != RuleKind::code || record_.has_codes;
}

Outcome Judge::test_outcome(const Step& step, bool is_wanted) const {
    const Rule& test = step.rule;
    const Observation* died = test.kind == RuleKind::death ? death() : nullptr;
    const Sightings deaths(&died, died != nullptr ? 1 : 0);
    const Sightings seen = test.kind == RuleKind::death ? deaths : sightings(step.probe);
    if (!test.is_event()) {
        return test.kind == RuleKind::age ? age_outcome(test, seen, today_) : latest_outcome(test, seen);
    }
    if (!can_tell(step)) {
        return {.lacks_value = true};
    }
    Outcome plain = test.kind == RuleKind::measure
                        ? measure_outcome(test, plan_.probes[step.probe].measure, seen, today_)
                        : inferred_outcome(step, seen, is_wanted);
    // Whoever has no kidney disease is taken not to have a creatinine of 3, though that is not checked.
    plain.lacks_term |=
        plain.lacks_value && !is_wanted && std::ranges::any_of(step.diagnoses, [&](const Step& diagnosis) {
            return outcome(diagnosis, false).lacks_term;
        });
    const bool is_timed = (test.since || test.least > 1) && !plain.is_hinted;
    return is_timed ? timed_outcome(test, std::move(plain), events(step), seen, today_) : plain;
}

Outcome Judge::inferred_outcome(const Step& term, Sightings seen, bool is_wanted) const {
    bool may_be_denied = false;
    Outcome direct = term_outcome(term, seen, today_, is_wanted, may_be_denied);
    if (direct.truth != Truth::silent && !direct.has_ended) {
        return direct;
    }
    bool takes_hints = is_wanted && !direct.has_ended;
    for (const Step& proof : term.proofs) {
        Outcome shown = outcome(proof, true);
        if (shown.truth == Truth::yes || (shown.truth == Truth::open && is_wanted)) {
            // The value may be from before it ended.
            shown.truth = may_be_denied || direct.has_ended ? Truth::open : shown.truth;
            return shown;
        }
        takes_hints &= shown.truth != Truth::no;
    }
    for (const Step& hint : takes_hints ? std::span(term.hints) : std::span<const Step>()) {
        if (Outcome shown = outcome(hint, true); shown.truth == Truth::yes || shown.truth == Truth::open) {
            shown.truth = Truth::open;
            shown.is_hinted = true;
            return shown;
        }
    }
    return direct;
}

} // namespace fcm::trials
