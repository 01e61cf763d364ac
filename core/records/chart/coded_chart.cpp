#include "core/records/chart/coded_chart.h"

#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/chart/chart_words.h"

#include <fmt/format.h>

#include <QString>

namespace fcm {

namespace {

int two_digits(std::string_view text, std::size_t at) {
    const bool has_them = at + 1 < text.size() && is_digit(text[at]) && is_digit(text[at + 1]);
    return has_them ? ((text[at] - '0') * 10) + (text[at + 1] - '0') : 0;
}

/// On one line, and no longer than a name needs to be.
std::string tidied(std::string_view text) {
    constexpr qsizetype longest = 300;
    const QString line = QString::fromUtf8(without_controls(text)).simplified();
    return line.left(line.size() > longest && line[longest].isLowSurrogate() ? longest - 1 : longest).toStdString();
}

} // namespace

void FactCode::add_code(std::string_view system, std::string_view code) {
    constexpr std::size_t longest_code = 40;
    constexpr std::size_t longest_list = 400;
    code = trim(code);
    if (code.empty() || code.size() > longest_code || codes.size() > longest_list || code.contains(' ')) {
        return;
    }
    if (const auto named = fmt::format("{}:{}", code_system_named(system), code); !has_code(named)) {
        codes.append(codes.empty() ? "" : " ").append(named);
    }
}

bool FactCode::has_code(std::string_view code) const { return std::ranges::contains(split(codes, ' '), code); }

FactTime standard_time(std::string_view text) {
    text = trim(text);
    std::string digits(text.substr(0, std::string_view("YYYY-MM-DD").size()));
    std::erase(digits, '-');
    if (digits.size() == 4) {
        return {day_of(digits + "-01-01"), 0, 364};
    }
    if (digits.size() == 6) {
        return {day_of(digits.insert(4, "-") + "-01"), 0, 30};
    }
    const bool is_packed = text.size() > 8 && is_digit(text[4]) && is_digit(text[8]);
    return {day_of(standard_date(text)),
            is_packed ? (((two_digits(text, 8) * 60) + two_digits(text, 10)) * 60) + two_digits(text, 12)
                      : second_in(text)};
}

std::int32_t second_in(std::string_view cell) {
    const auto colon = cell.find(':');
    if (colon == std::string_view::npos || colon < 2 || !is_digit(cell[colon - 1])) {
        return 0;
    }
    int hour = is_digit(cell[colon - 2]) ? two_digits(cell, colon - 2) : cell[colon - 1] - '0';
    if (to_lower(cell.back()) == 'm') {
        hour = (hour % 12) + (to_lower(cell[cell.size() - 2]) == 'p' ? 12 : 0);
    }
    const bool has_seconds = colon + 3 < cell.size() && cell[colon + 3] == ':';
    return (((hour * 60) + two_digits(cell, colon + 1)) * 60) + (has_seconds ? two_digits(cell, colon + 4) : 0);
}

void CodedFact::set_recorded_day(std::int32_t day) {
    constexpr std::int32_t most_stored = 16'383;
    recorded_after = day == undated || time.day == undated ? 0 : std::clamp(day - time.day, 0, most_stored);
}

bool CodedFact::read_value(std::string_view text) {
    text = trim(text);
    const char sign = text.starts_with('<') || text.starts_with('>') ? text.front() : '\0';
    std::string number(trim(text.substr(std::min(text.size(), text.find_first_not_of("<>=")))));
    if (const auto comma = number.rfind(','); comma != std::string::npos) {
        const auto point = number.rfind('.');
        const bool has_point = point != std::string::npos;
        if (!has_point && comma == number.find(',') && number.size() - comma == 4 && !number.starts_with('0')) {
            return false; // "1,250" is either of two numbers.
        }
        const bool is_decimal = has_point ? point < comma : comma == number.find(',');
        std::erase(number, is_decimal ? '.' : ',');
        std::ranges::replace(number, ',', '.');
    }
    bool is_number = false;
    const double read = QByteArrayView(number).toDouble(&is_number);
    if (!is_number || !std::isfinite(read)) {
        return false;
    }
    value = read;
    comparator = sign;
    return true;
}

CodedChart& CodedCharts::chart_of(const Subject& subject, std::string_view hospital) {
    auto key = fmt::format("{}\n{}\n{}", hospital, subject.family_name, subject.birth_date);
    for (const PatientId& id : subject.ids) {
        key.append("\n").append(id.authority).append("\n").append(id.value);
    }
    CodedChart*& chart = charts_by_key_[key];
    if (chart == nullptr) {
        chart = &charts.emplace_back(subject, std::string(hospital));
    } else if (!subject.name.empty()) {
        chart->subject.name = subject.name;
    }
    return *chart;
}

void CodedCharts::add(CodedChart& chart, FactCode code, CodedFact fact) {
    if (code.kind < FactKind::encounter && code.codes.empty() && trim(code.text).empty()) {
        ++remarks["Entries with neither a code nor a name, such as prescriptions of a Medication that is not in this "
                  "import, were left out"];
        return;
    }
    if (code.kind <= FactKind::encounter && code.kind != FactKind::allergy && fact.time.day == undated) {
        ++remarks["Facts without a date that can be read count as older than all others"];
    }
    // Warehouses write a day in the far future for what has not ended.
    if (static const auto never = day_of("2099-01-01"); fact.end_day >= never) {
        fact.end_day = undated;
        fact.status = fact.status == FactStatus::ended ? FactStatus::active : fact.status;
    }
    const auto [known, is_new] = code_positions_.try_emplace(std::move(code), codes.size());
    if (is_new) {
        const auto& [kind, all_codes, text, unit] = known->first;
        codes.push_back({kind, without_controls(all_codes), tidied(text), tidied(unit)});
    }
    if (++fact_count_ > most_facts || codes.size() > most_codes) {
        throw BadInput(fmt::format("one import can have at most {} coded facts, of {} different codes. Import the "
                                   "files in parts.",
                                   most_facts, most_codes));
    }
    fact.code = known->second;
    chart.facts.push_back(fact);
}

void CodedCharts::add_birth_and_sex(CodedChart& chart, const FactTime& birth, std::string_view sex) {
    if (birth.day != undated) {
        add(chart, {FactKind::birth}, {.time = {birth.day, 0, birth.later_days}});
    }
    if (!sex.empty()) {
        add(chart, {.kind = FactKind::sex, .text = std::string(sex)}, {});
    }
}

} // namespace fcm
