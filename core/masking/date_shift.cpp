#include "core/masking/date_shift.h"

#include "core/base/text.h"
#include "core/records/dates.h"

#include <QDate>

namespace fcm {

DateOrder date_order_of(std::string_view text, std::span<const Span> spans, DateOrder chosen) {
    if (chosen != DateOrder::detect) {
        return chosen;
    }
    bool needs_day_first = false;
    bool needs_month_first = false;
    for (const Span& span : spans | std::views::filter(is_date)) {
        const auto [day_first, month_first] = read_date(span.in(text));
        needs_day_first =
            needs_day_first || span.language == Language::german || (!day_first.empty() && month_first.empty());
        needs_month_first = needs_month_first || (day_first.empty() && !month_first.empty());
    }
    if (needs_day_first == needs_month_first) {
        return DateOrder::detect;
    }
    return needs_day_first ? DateOrder::day_first : DateOrder::month_first;
}

std::string shift_date(std::string_view written, int days, DateOrder order) {
    constexpr std::size_t compact_date_size = 8;
    constexpr int oldest_safe_age = 89;
    // In running text, a bare number is not a spreadsheet's serial day.
    if (std::ranges::all_of(written, is_digit) && written.size() != compact_date_size) {
        return {};
    }
    const auto [day_first, month_first] = read_date(written);
    const bool is_ambiguous = !day_first.empty() && !month_first.empty() && day_first != month_first;
    if (is_ambiguous && order == DateOrder::detect) {
        return {};
    }
    const bool takes_day_first = is_ambiguous ? order == DateOrder::day_first : month_first.empty();
    const auto date = QDate::fromString(QString::fromStdString(takes_day_first ? day_first : month_first), Qt::ISODate);
    if (!date.isValid() || date.year() < QDate::currentDate().year() - oldest_safe_age) {
        return {};
    }
    return date.addDays(days).toString(Qt::ISODate).toStdString();
}

} // namespace fcm
