#include "core/base/text.h"
#include "core/trials/screening/observers.h"

#include <QDate>
#include <QLocale>

namespace fcm::trials {

namespace {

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

/// Days before the note, at least and at most. None unless the token starts a date, or is a year.
std::optional<std::pair<float, float>> days_before(NoteView& note, const Token& token, std::size_t term_end) {
    const Span* span = note.span_at(token.begin, token.end);
    const bool is_date =
        span != nullptr && span->kind == SpanKind::identifier && span->type == std::to_underlying(IdentifierType::date);
    Cursor after{note.text(), token.end};
    const bool is_year = token.is_number() && token.size() == 4 &&
                         (token.begin >= term_end || note.follows(token.begin, "in|since", 1)) &&
                         take_unit(after).empty();
    if (!is_date && !is_year) {
        return std::nullopt;
    }
    const auto [first, last] = days_of(is_date ? span->in(note.text()) : token.in(note.text()));
    if (!first.isValid()) {
        return std::nullopt;
    }
    if (note.day == undated) {
        return std::pair(0.0F, static_cast<float>(unbounded));
    }
    const auto before = [&](const QDate& date) {
        return static_cast<float>(std::max<qint64>(0, note.day - date.toJulianDay()));
    };
    return std::pair(before(last), before(first));
}

/// The same for "three years ago", "last month" and "yesterday".
std::optional<std::pair<float, float>> days_ago(Cursor cursor) {
    if (cursor.sees("yesterday|today|this morning|last night")) {
        return std::pair(0.0F, 1.0F);
    }
    const bool is_last = cursor.take("last");
    const auto period = take_period(cursor);
    if (!period || !(cursor.sees("ago|earlier|prior|previously|before") || (is_last && period->count == 1))) {
        return std::nullopt;
    }
    const double unit = days_in(period->unit);
    return std::pair<float, float>(is_last ? 0 : (period->count - 0.25) * unit,
                                   (period->count + (is_last ? 1 : 0.25)) * unit);
}

/// A quick test, which spares most words the reading of a period.
bool may_start_a_period(const Token& token, std::string_view text) {
    static const auto words =
        split("for over last yesterday today this a an year years month months week weeks day days "
              "hour hours one two three four five six seven eight nine ten eleven twelve thirteen "
              "fourteen fifteen sixteen seventeen eighteen",
              ' ') |
        std::views::transform(word_hash) | std::ranges::to<std::vector>();
    return is_digit(text[token.begin]) || to_lower(text[token.begin]) == 'x' ||
           std::ranges::contains(words, token.hash);
}

/// Of "for ten years" and "a 3-month history".
std::optional<Period> duration_at(Cursor cursor) {
    const bool is_for =
        cursor.take("for|for the past|for the last|for over|for about|for more than|over the past|over the last|x");
    const auto period = take_period(cursor);
    return is_for || cursor.sees("history|duration") ? period : std::nullopt;
}

} // namespace

StatedTime stated_time(NoteView& note, std::size_t begin, std::size_t end) {
    StatedTime time;
    for (const Token& token : note.clause_around(begin, end)) {
        if (token.is_symbol()) {
            continue;
        }
        time.lasts = time.lasts || token.hash == word_hash("since");
        if (may_start_a_period(token, note.text())) {
            const Cursor cursor{note.text(), token.begin};
            if (const auto duration = duration_at(cursor)) {
                time.duration = static_cast<float>(duration->days());
            }
            time.ago = days_ago(cursor);
        }
        if (!time.ago) {
            time.ago = days_before(note, token, end);
        }
        if (time.ago) {
            break;
        }
    }
    return time;
}

void StatedTime::apply_to(Observation& observation) const {
    if (lasts || (duration && !observation.is_drug)) {
        observation.most_ago = 0;
    }
    observation.began_ago = duration.value_or(observation.began_ago);
    if (!ago) {
        return;
    }
    observation.began_ago = std::max(observation.began_ago, ago->first);
    if (!lasts) {
        std::tie(observation.least_ago, observation.most_ago) = *ago;
        observation.is_dated = true;
    }
}

} // namespace fcm::trials
