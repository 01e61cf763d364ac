#include "core/annotation/identifiers/finders.h"
#include "core/annotation/identifiers/old_age.h"
#include "core/annotation/languages/german/finders.h"

namespace fcm::german {
namespace {

class DateFinder {
public:
    DateFinder(Scan& scan, const Text& text) : scan_(scan), text_(text) {}

    void run() {
        for (int at = 0; at < text_.size(); ++at) {
            if (!scan_.is_free(at)) {
                continue;
            }
            if (scan_[at].is_number()) {
                mark(at, std::max(read_dotted(at), read_month_and_year(at)));
            } else if (text_.is(at, word_cue::month)) {
                mark_named_month(at);
            } else if (scan_.links(at + 1, "/") && is_year(at + 2) && scan_[at].size() <= 4 &&
                       scan_.text(at).find_first_not_of("IVX") == std::string_view::npos) {
                scan_.mark(at, at + 3, IdentifierType::date, Reason::date_form);
            } else if (text_.is(at, word_cue::holiday)) {
                scan_.mark(at, is_year(at + 1) ? at + 2 : at + 1, IdentifierType::date, Reason::date_form);
            }
        }
    }

private:
    [[nodiscard]] bool is_day(int i) const { return scan_.digits(i) <= 2 && scan_.is_between(i, 1, 31); }
    [[nodiscard]] bool is_month(int i) const { return scan_.digits(i) <= 2 && scan_.is_between(i, 1, 12); }
    [[nodiscard]] bool is_year(int i) const { return scan_.digits(i) == 4 && scan_.is_between(i, 1880, 2099); }
    [[nodiscard]] bool has_unit(int i) const {
        return (scan_.is_unit(i) && !scan_.is_letter(i)) ||
               (scan_.follows(i) && text_.is(i, word_cue::unit) && !scan_.is_letter(i));
    }
    [[nodiscard]] bool is_cued(int first) const {
        return scan_.is_one_of(first - 1, "*") || text_.is(scan_.skip_back(scan_.skip_back(first - 1, ":("), "."),
                                                           word_cue::before_date | word_cue::birth);
    }
    [[nodiscard]] bool goes_on(int end) const { return scan_.links(end, ".,/:") && scan_[end + 1].is_number(); }

    /// With the first day of "3.-7.5." or "3. bis 7. Mai".
    void mark(int first, int end) {
        if (end <= first) {
            return;
        }
        scan_.mark(first, end, IdentifierType::date, Reason::date_form);
        int joint =
            text_.is(first - 1, word_cue::article | word_cue::before_date) && text_.is(first - 2, word_cue::before_date)
                ? first - 2
                : first - 1;
        if (scan_.is_one_of(joint, "-/+&,") || text_.is(joint, word_cue::before_date | word_cue::joiner)) {
            const int day = scan_.skip_back(joint - 1, ".");
            const bool is_range = day < joint - 1 || scan_.is_one_of(joint, "-/") || is_cued(day);
            if (is_day(day) && is_day(first) && is_range && !scan_.links(day - 1, ",/") &&
                !(scan_.touches(day) && scan_[day - 1].is_word())) {
                scan_.mark(scan_.links(day - 1, ".") && is_day(day - 2) ? day - 2 : day, joint, IdentifierType::date,
                           Reason::date_form);
            }
        }
    }

    /// "4.4.1997", "4. 4. 97" and "19.3."
    [[nodiscard]] int read_dotted(int day) const {
        const int month = day + 2;
        const int year = day + 4;
        if (!scan_.is_one_of(day + 1, ".") || !scan_.follows(month) ||
            (scan_.links(day - 1, ".,") && scan_[day - 2].is_number())) {
            return day;
        }
        if (is_month(day) && is_year(month) && scan_.touches(month)) {
            scan_.mark(is_day(day - 1) && scan_.adjoins(day) ? day - 1 : day, day, IdentifierType::date,
                       Reason::date_form); // A dot is missing.
            return month + 1;
        }
        if (!is_day(day) || !is_month(month)) {
            return day;
        }
        const bool has_dot = scan_.is_one_of(month + 1, ".,") && scan_.touches(month + 1);
        if (is_year(month + 1) && scan_.adjoins(month + 1)) {
            return month + 2;
        }
        if (has_dot && scan_.follows(year) &&
            (is_year(year) || (scan_.digits(year) >= 2 && scan_.digits(year) <= 4 && scan_.is_one_of(month + 1, ".") &&
                               (scan_.touches(year) || (!scan_.touches(month) && !has_unit(year + 1)))))) {
            return year + 1;
        }
        return read_without_year(day);
    }

    /// A day and a month that no year follows. Returns their end, or `day` if they are something else.
    [[nodiscard]] int read_without_year(int day) const {
        const int month = day + 2;
        if (goes_on(month + 1) || has_unit(month + 1)) {
            return day;
        }
        // "Kreatinin 1.2." ends a sentence, and "2.3. Befund" is a heading's number.
        const bool is_padded = scan_.digits(day) == 2 && scan_.digits(month) == 2;
        const bool is_value = scan_.is_term(scan_.skip_back(day - 1, ":"), Group::lab) && !is_padded;
        if (scan_.is_one_of(month + 1, ".") && scan_.touches(month + 1) && !is_value &&
            (scan_.touches(month) || is_cued(day))) {
            return month + 2;
        }
        return is_cued(day) && scan_.touches(month) && !is_value ? month + 1 : day;
    }

    /// "03/2025" and "4/29", but not a score, a fraction or a strength.
    [[nodiscard]] int read_month_and_year(int month) const {
        const int year = month + 2;
        if (!is_month(month) || !scan_.is_one_of(month + 1, "/") || !scan_.follows(year) || goes_on(year + 1) ||
            has_unit(year + 1) ||
            (scan_.links(month - 1, ".,/") && scan_[month - 2].is_number() && scan_.is_free(month - 2)) ||
            (scan_.touches(month) && scan_[month - 1].is_word())) {
            return month;
        }
        if (is_year(year)) {
            return year + 1;
        }
        const auto near = std::views::iota(month - 4, scan_.is_one_of(year + 1, ",;") ? year : year + 3);
        const bool is_scored = std::ranges::any_of(near, [&](int i) { return text_.is(i, word_cue::score); });
        const bool is_padded = scan_.text(month)[0] == '0';
        const bool is_doubtful = is_scored || scan_.value(year) == 10 ||
                                 (scan_.is_term(month - 1, Group::drug) && scan_.value(year) % 5 == 0);
        return scan_.digits(year) == 2 && (is_padded || !is_doubtful || (is_cued(month) && !is_scored)) ? year + 1
                                                                                                        : month;
    }

    void mark_named_month(int month) {
        const int day = scan_.skip_back(month - 1, ".-");
        const bool is_spelt = text_.is(day - 1, word_cue::before_date) && scan_[day].shape == Shape::lower &&
                              scan_.text(day).ends_with("ten");
        const bool has_day = (is_day(day) || is_spelt) && scan_[month].gap != Gap::paragraph;
        const int year = scan_.skip(scan_.skip(month + 1, scan_[month].size() <= 4 ? ".-/" : "-/"), "'");
        const bool has_year = scan_[year].gap != Gap::paragraph && !has_unit(year + 1) && !goes_on(year + 1) &&
                              (is_year(year) || (scan_.digits(year) == 2 && scan_.follows(year)));
        // "Jan" and "August Weber" are left for the rules on names.
        const bool is_name = text_.has(month, pack::first_name) && !is_cued(month) &&
                             likeness(scan_, text_, month + 1) >= Likeness::ambiguous;
        const bool is_short = scan_[month].size() <= 4 && !text_.has(month, pack::noun);
        if (has_day || has_year || (!is_name && scan_[month].shape != Shape::lower && (!is_short || is_cued(month)))) {
            mark(has_day ? day : month, has_year ? year + 1 : month + 1);
        }
    }

    Scan& scan_;
    const Text& text_;
};

} // namespace

void mark_dates(Scan& scan, const Text& text) {
    DateFinder(scan, text).run();
    mark_numeric_dates(scan);
}

void mark_ages(Scan& scan, const Text& text, std::string_view note_date) {
    for (int at = 0; at < text.size(); ++at) {
        const int before = scan.skip_back(scan.skip_back(at - 1, ":=("), ".");
        if (is_old_age(scan.value(at)) && !(scan.links(at - 1, "./,") && scan[at - 2].is_number())) {
            const int after = scan.skip(at + 1, "-.");
            const bool is_apposed = scan.is_one_of(at - 1, "(,") && scan.is_one_of(at + 1, "),") &&
                                    !scan[at + 2].is_number() &&
                                    (scan.is_marked(at - 2, IdentifierType::name) ||
                                     text.is(before, word_cue::person_noun | word_cue::relative));
            const bool is_at_death =
                scan.reads(at - 1, "mit"_word) && !scan.is_unit(at + 1) && !text.is(at + 1, word_cue::unit) &&
                std::ranges::any_of(std::views::iota(at - 4, at + 4),
                                    [&](int i) { return text.is(i, word_cue::relative | word_cue::age_label); });
            if (text.ends_in(after, word_cue::years) || text.is(before, word_cue::age_label) || is_apposed ||
                is_at_death) {
                scan.mark(at, at + 1, IdentifierType::age, Reason::wording);
            }
        } else if (scan.digits(at) == 4 && implies_old_age(scan.value(at), note_date) &&
                   (scan.is_one_of(at - 1, "*") || text.is(before, word_cue::birth) ||
                    text.is(at + 1, word_cue::birth))) {
            scan.mark(at, at + 1, IdentifierType::date, Reason::wording);
        } else if (text.is(at, word_cue::old_age) || text.written(at).contains("undneunzig") ||
                   (text.ends_in(at, word_cue::years) &&
                    (text.written(at).contains("eunzig") || text.written(at).contains("undert")))) {
            scan.mark(at, at + 1, IdentifierType::age, Reason::wording);
        }
    }
}

} // namespace fcm::german
