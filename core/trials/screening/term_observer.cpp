#include "core/base/text.h"
#include "core/trials/screening/mention_cues.h"
#include "core/trials/screening/observers.h"
#include "core/vocabulary/term_key.h"

namespace fcm::trials {
namespace {

template <typename Value, typename Read>
const Value& read_once(std::optional<Value>& kept, const Read& read) {
    return kept ? *kept : kept.emplace(read());
}

bool is_described(NoteView& note, const Span& term, std::string_view qualifier) {
    std::vector<std::uint32_t> stems;
    for (const Token& token : note.clause_around(term.begin, term.end)) {
        if (!note.hides(token.begin, token.end)) {
            stems.push_back(stem_code(token, note.text()));
        }
    }
    bool has_all = true;
    for (const Token& word : tokenize(qualifier)) {
        if (word.hash != word_hash("or")) {
            has_all &= word.is_symbol() || std::ranges::contains(stems, stem_code(word, qualifier));
        } else if (std::exchange(has_all, true)) {
            return true;
        }
    }
    return has_all;
}

/// Smoking and drinking are taken up and given up, as a drug is.
bool is_habit(ConceptIndex c, const Vocabulary& vocabulary) {
    static const auto substance_use =
        std::ranges::find(sensitive_class_names, "substance_use") - sensitive_class_names.begin();
    return ((vocabulary.sensitive(c) >> substance_use) & 1U) != 0;
}

bool is_stopped(NoteView& note, const Span& term) {
    Cursor after{note.text(), term.end};
    after.take("was|were|has been|have been|is|now|(|:");
    return note.follows(term.begin, "stopped|discontinued|quit|former|formerly|ex|no longer|off|stop|discontinue", 2) ||
           after.sees("stopped|discontinued|quit|, quit|, but quit") ||
           Cursor{note.text(), term.begin}.sees("ex|former");
}

} // namespace

void TermObserver::read(NoteView& note) const {
    for (const Span& span : note.spans) {
        if (span.kind != SpanKind::term) {
            continue;
        }
        const bool is_masked = note.is_masked(span);
        for (const Link& link : is_masked ? links_.of_masked(note.shown(span), vocabulary_.group(span.concept_index))
                                          : links_.of_written(span.concept_index)) {
            if (probes_[link.probe].kind == RuleKind::term) {
                observe(note, span, link, is_masked);
                continue;
            }
            const Measure& measure = *probes_[link.probe].measure;
            const auto& value = read_once(note.around(span).values.at(std::to_underlying(measure.numerals)), [&] {
                Cursor cursor{note.text(), span.end};
                skip_to_value(cursor);
                return take_quantity(cursor, measure.numerals);
            });
            if (value && measure.unit_of(*value) != nullptr) {
                note.observe({link.probe, Signal::doubtful}, span.begin);
            }
        }
    }
}

void TermObserver::observe(NoteView& note, const Span& term, const Link& link, bool is_masked) const {
    const Probe& probe = probes_[link.probe];
    const Group group = vocabulary_.group(term.concept_index);
    const unsigned whose =
        term.context & (context_family | (group == Group::condition && probe.context == 0 ? 0U : context_allergy));
    if (whose != probe.context ||
        (group != Group::drug && !term.is_negated() &&
         read_once(note.around(term).is_only_a_topic, [&] { return is_only_a_topic(note.text(), term, group); }))) {
        return;
    }
    if (term.is_negated()) {
        if (link.denies_it) {
            note.observe({link.probe, is_masked ? Signal::maybe_denied : Signal::denied}, term.begin);
        }
        return;
    }
    if (!link.is_it && !link.may_be_it) {
        if ((term.context & context_hypothetical) == 0) {
            note.observe({.probe = link.probe, .signal = Signal::sibling, .parent = link.parent}, std::string_view());
        }
        return;
    }
    observe_affirmed(note, term, link);
}

void TermObserver::observe_affirmed(NoteView& note, const Span& term, const Link& link) const {
    const Probe& probe = probes_[link.probe];
    const Group group = vocabulary_.group(term.concept_index);
    const bool is_sure = link.is_it && (probe.words.empty() || is_described(note, term, probe.words));
    Observation observation{link.probe, is_sure ? Signal::affirmed : Signal::doubtful,
                            (term.context & context_historical) != 0};
    observation.parent = link.parent;
    observation.concept_index = note.shown(term);
    observation.is_drug = (group == Group::drug || is_habit(term.concept_index, vocabulary_)) && probe.context == 0;
    if ((term.context & context_hypothetical) != 0) {
        observation.signal = is_sure ? Signal::suspected : Signal::doubtful;
    } else if (observation.is_drug && read_once(note.around(term).is_stopped, [&] { return is_stopped(note, term); })) {
        observation.signal = is_sure ? Signal::stopped : Signal::doubtful;
        observation.is_history = true;
        if (!is_sure) {
            note.observe({link.probe, Signal::maybe_denied}, term.begin);
        }
    }
    if (probe.is_timed) {
        observation.most_ago = observation.is_history ? static_cast<float>(unbounded) : 0;
        read_once(note.around(term).time, [&] {
            return stated_time(note, term.begin, term.end);
        }).apply_to(observation);
    }
    note.observe(observation, term.begin);
}

} // namespace fcm::trials
