#include "core/base/text.h"
#include "core/records/dates.h"
#include "core/trials/screening/observers.h"
#include "core/vocabulary/term_key.h"

#include <QDate>

namespace fcm::trials {
namespace {

constexpr std::size_t clause_reach = 12; ///< Tokens

/// The tokens around some bytes, up to the nearest comma, "and" or end of the sentence.
std::span<const Token> clause_around(NoteView& note, std::size_t begin, std::size_t end) {
    const auto tokens = note.tokens();
    const Sentence& sentence = note.sentence_at(begin);
    const auto parts = [&](const Token& token) {
        const bool is_mark = token.symbol == ',' || token.symbol == ';' || token.hash == word_hash("and") ||
                             token.hash == word_hash("but");
        return token.begin < sentence.begin || token.end > sentence.end ||
               (is_mark && note.span_at(token.begin, token.end) == nullptr);
    };
    std::size_t first = note.token_at(begin);
    std::size_t last = note.token_at(end);
    for (const std::size_t start = first; first > 0 && start - first < clause_reach && !parts(tokens[first - 1]);) {
        --first;
    }
    for (const std::size_t start = last; last < tokens.size() && last - start < clause_reach && !parts(tokens[last]);) {
        ++last;
    }
    return tokens.subspan(first, last - first);
}

bool is_described(NoteView& note, const Span& term, std::string_view qualifier) {
    std::vector<std::uint32_t> stems;
    for (const Token& token : clause_around(note, term.begin, term.end)) {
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

bool is_stopped(NoteView& note, const Span& term) {
    Cursor after{note.text(), term.end};
    after.take("was|were|has been|have been|is|now|(|:");
    return note.follows(term.begin, "stopped|discontinued|quit|former|formerly|ex|no longer|off|stop|discontinue", 2) ||
           after.sees("stopped|discontinued|quit|, quit|, but quit");
}

/// The first and last day of a date as it is written; invalid if it cannot be read.
std::pair<QDate, QDate> days_of(std::string_view text) {
    const auto iso = [](const std::string& date) {
        return QDate::fromString(QString::fromStdString(date), Qt::ISODate);
    };
    if (text.size() == 4 && std::ranges::all_of(text, is_digit)) {
        const int year = QByteArrayView(text).toInt();
        return year > 1900 && year < 2100 ? std::pair(QDate(year, 1, 1), QDate(year, 12, 31))
                                          : std::pair<QDate, QDate>();
    }
    for (const auto* form : {"MMMM yyyy", "MMM yyyy", "M/yyyy"}) {
        if (const auto month = QLocale::c().toDate(QString::fromUtf8(text), form); month.isValid()) {
            return {month, month.addMonths(1).addDays(-1)};
        }
    }
    const auto [day_first, month_first] = read_date(text);
    return std::minmax(
        {iso(day_first.empty() ? month_first : day_first), iso(month_first.empty() ? day_first : month_first)});
}

} // namespace

void date_event(NoteView& note, std::size_t begin, std::size_t end, Observation& observation) {
    for (const Token& token : clause_around(note, begin, end)) {
        Cursor cursor{note.text(), token.begin};
        // Something that began then may have lasted until now.
        if (cursor.sees("since")) {
            observation.most_ago = 0;
            return;
        }
        const bool is_last = cursor.take("last");
        const auto period = token.is_symbol() ? std::nullopt : take_period(cursor);
        if (period && (cursor.sees("ago|earlier|prior|previously|before") || (is_last && period->count == 1))) {
            const double unit = days_in(period->unit);
            observation.least_ago = static_cast<float>(is_last ? 0 : (period->count - 0.25) * unit);
            observation.most_ago = static_cast<float>((period->count + (is_last ? 1 : 0.25)) * unit);
            return;
        }
        if (cursor.sees("yesterday|today|this morning|last night")) {
            observation.least_ago = 0;
            observation.most_ago = 1;
            return;
        }
        const Span* span = note.span_at(token.begin, token.end);
        const bool is_date = span != nullptr && span->kind == SpanKind::identifier &&
                             span->type == std::to_underlying(IdentifierType::date);
        const bool is_year = token.is_number() && token.size() == 4 &&
                             (token.begin >= end || note.follows(token.begin, "in", 1)) &&
                             (take_unit(cursor = {note.text(), token.end}).empty());
        if (!is_date && !is_year) {
            continue;
        }
        if (const auto [first, last] = days_of(is_date ? span->in(note.text()) : token.in(note.text()));
            first.isValid()) {
            const bool is_dated = note.day != undated;
            observation.least_ago =
                is_dated ? static_cast<float>(std::max<qint64>(0, note.day - last.toJulianDay())) : 0;
            observation.most_ago = is_dated ? static_cast<float>(std::max<qint64>(0, note.day - first.toJulianDay()))
                                            : static_cast<float>(unbounded);
            return;
        }
    }
}

void TermObserver::read(NoteView& note) {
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
            Cursor cursor{note.text(), span.end};
            skip_to_value(cursor);
            const Measure& measure = *probes_[link.probe].measure;
            if (const auto value = take_quantity(cursor, measure.numerals);
                value && measure.unit_of(*value) != nullptr) {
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
    if (whose != probe.context) {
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
    const bool is_sure = link.is_it && (probe.words.empty() || is_described(note, term, probe.words));
    Observation observation{link.probe, is_sure ? Signal::affirmed : Signal::doubtful,
                            (term.context & context_historical) != 0};
    observation.parent = link.parent;
    if ((term.context & context_hypothetical) != 0) {
        observation.signal = is_sure ? Signal::suspected : Signal::doubtful;
    } else if (group == Group::drug && probe.context == 0 && is_stopped(note, term)) {
        observation.signal = is_sure ? Signal::stopped : Signal::doubtful;
        observation.is_history = true;
        if (!is_sure) {
            note.observe({link.probe, Signal::maybe_denied}, term.begin);
        }
    }
    if (probe.is_timed) {
        observation.most_ago = observation.is_history ? static_cast<float>(unbounded) : 0;
        date_event(note, term.begin, term.end, observation);
    }
    note.observe(observation, term.begin);
}

} // namespace fcm::trials
