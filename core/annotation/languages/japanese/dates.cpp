#include "core/annotation/identifiers/old_age.h"
#include "core/annotation/languages/japanese/finders.h"
#include "core/records/japanese_dates.h"

namespace fcm::japanese {
namespace {

class DateFinder {
public:
    DateFinder(Marks& marks, const Text& text, std::string_view note_date)
        : marks_(marks), text_(text), note_date_(note_date) {}

    void run() {
        for (int at = 0; at < text_.letter_count(); ++at) {
            const Script script = text_.script(at);
            if ((script == Script::digit || script == Script::latin || script == Script::kanji) && marks_.is_free(at)) {
                at = std::max(at, read(at) - 1);
            }
        }
        for (int at = 0; at < text_.size(); ++at) {
            if (text_.is(at, word_cue::holiday | word_cue::old_age)) {
                marks_.mark(text_[at].first, text_[at].end,
                            text_.is(at, word_cue::holiday) ? IdentifierType::date : IdentifierType::age,
                            Reason::wording);
            }
        }
    }

private:
    struct Number {
        int value = -1;
        int end = 0;
    };

    [[nodiscard]] int skip_space(int at) const { return text_.letter(at) == U' ' ? at + 1 : at; }
    [[nodiscard]] bool is_one_of(int at, std::u32string_view any) const { return any.contains(text_.letter(at)); }
    [[nodiscard]] Number number_at(int at) const {
        const auto [value, size] = read_japanese_number(text_.letters_from(at));
        return {value, at + size};
    }
    /// A number from `lowest` to `highest` and one of the marks. Its end is past the mark, or is `at` if there is none.
    [[nodiscard]] Number counted(int at, int lowest, int highest, std::u32string_view marks) const {
        const Number number = number_at(skip_space(at));
        const int mark = skip_space(number.end);
        return number.value >= lowest && number.value <= highest && is_one_of(mark, marks)
                   ? Number{number.value, mark + 1}
                   : Number{-1, at};
    }
    [[nodiscard]] bool comes_after(int at, std::uint64_t any_cue) const {
        const int word = text_.word_at(at);
        return std::ranges::any_of(std::views::iota(word - 4, word), [&](int i) { return text_.is(i, any_cue); });
    }
    /// Not "3日間" or "5日目", which are spans of time.
    [[nodiscard]] int read_day(int at) const {
        const Number day = counted(at, 1, 31, U"日");
        return day.value > 0 && !is_one_of(day.end, U"間目分") ? day.end : at;
    }

    /// "4月12日", "4月3〜5日", "4月下旬". Returns the end, or `at`.
    [[nodiscard]] int read_month(int at) const {
        const Number month = counted(at, 1, 12, U"月");
        if (month.value < 0 || is_one_of(month.end, U"間経")) {
            return at;
        }
        const Number from = counted(month.end, 1, 31, U"〜~-・");
        const int end = read_day(from.end) > from.end ? read_day(from.end) : read_day(month.end);
        if (is_one_of(end, U"上中下初") && text_.letter(end + 1) == U'旬') {
            return end + 2;
        }
        return text_.letter(end) == U'末' && text_.script(end + 1) != Script::kanji ? end + 1 : end;
    }

    int mark(int first, int end) {
        marks_.mark(first, end, IdentifierType::date, Reason::date_form);
        // "4月3日から5日まで"
        int next = end;
        if (text_.letters_from(end).starts_with(U"から")) {
            next += 2;
        } else if (is_one_of(end, U"〜~-、・")) {
            ++next;
        }
        const int day_end = text_.letter(end - 1) == U'日' && next > end ? read_day(next) : next;
        is_listing_ = day_end > next && !is_one_of(day_end, U"後前");
        return end;
    }

    int read_era(int first, const WrittenEra& era) {
        const int after = first + era.size + (era.size == 1 && text_.letter(first + 1) == U'.' ? 1 : 0);
        const Number year =
            text_.letters_from(after).starts_with(U"元年") ? Number{1, after + 2} : counted(after, 1, 64, U"年./-");
        if (year.value < 0 ||
            (era.size == 1 && (text_.script(first - 1) == Script::latin || text_.script(after) != Script::digit))) {
            return first;
        }
        if (text_.letter(year.end - 1) == U'年') {
            return read_after_year(first, year.end, era.first_year + year.value - 1);
        }
        const Number month = counted(year.end, 1, 12, U"./-");
        const Number day = number_at(month.end);
        if (month.value > 0 && day.value >= 1 && day.value <= 31) {
            return mark(first, day.end);
        }
        // "T2.5" and "S1/2" are no dates, where "H30.4" is.
        const Number lone = number_at(year.end);
        const bool is_recent =
            era.size > 1 || (is_one_of(first, U"rh") && text_.letter(year.end - 1) != U'-') || year.value > 12;
        return is_recent && lone.value >= 1 && lone.value <= 12 ? mark(first, lone.end) : first;
    }

    /// A year alone stays.
    int read_after_year(int first, int end, int year) {
        if (const int month_end = read_month(end); month_end > end) {
            return mark(first, month_end);
        }
        if (implies_old_age(year, note_date_) && (text_.letter(end) == U'生' || comes_after(first, word_cue::birth))) {
            mark(first, end);
        }
        return end;
    }

    /// "4/8", but not "1/2錠" or a score.
    [[nodiscard]] int read_short(int first) const {
        const Number month = counted(first, 1, 12, text_.letter(first - 1) == U'\n' ? U"/." : U"/");
        const Number day = number_at(month.end);
        if (month.value < 0 || day.value < 1 || day.value > 31 || text_.script(month.end) != Script::digit ||
            is_one_of(first - 1, U"/.") || text_.script(first - 1) == Script::latin ||
            (is_one_of(day.end, U"/.") && text_.script(day.end + 1) == Script::digit)) {
            return first;
        }
        const int next = text_.word_at(day.end);
        const bool is_measured =
            (text_[next].first == day.end && (text_[next].has(pack::counter) || text_.is(next, word_cue::unit))) ||
            comes_after(first, word_cue::score);
        const bool is_fraction = month.value < day.value && day.value <= 4 && text_.letter(first - 1) != U'\n' &&
                                 !text_.is(next, word_cue::before_date) && !is_one_of(day.end, U"(、,");
        const bool is_heading =
            text_.letter(month.end - 1) == U'.' && (text_.letter(day.end) != U' ' || day.end - first < 4);
        return is_measured || is_fraction || is_heading ? first : day.end;
    }

    /// "享年90", "年齢: 94" and "母(94)"
    [[nodiscard]] bool is_age_labelled(int first, int end) const {
        const int word = text_.word_at(first);
        return text_.is(word - 1, word_cue::age_label) || text_.is(word - 2, word_cue::age_label) ||
               (text_.is(word - 2, word_cue::relative) && text_.letter(first - 1) == U'(' && text_.letter(end) == U')');
    }

    /// Returns the end of what was read.
    int read(int first) {
        if (const auto era = read_japanese_era(text_.letters_from(first))) {
            if (const int end = read_era(first, *era); end > first) {
                return end;
            }
        }
        const Number number = number_at(first);
        if (number.value < 0) {
            return first;
        }
        const int unit = skip_space(number.end);
        if (is_one_of(unit, U"歳才代") || (text_.letter(unit) != U'年' && is_age_labelled(first, unit))) {
            marks_.mark(first, is_old_age(number.value) ? number.end : first, IdentifierType::age, Reason::wording);
            return number.end;
        }
        if (text_.letter(unit) == U'年' && (number.value > 1800 || number.end - first <= 2)) {
            return read_after_year(first, unit + 1, number.value);
        }
        if (const int end = std::max(read_month(first), read_short(first)); end > first) {
            return mark(first, end);
        }
        const int end = read_day(first);
        const int word = text_.word_at(first);
        const bool is_of_month = text_.is(word - 1, word_cue::month) ||
                                 (text_.is_one_of(word - 1, U"の") && text_.is(word - 2, word_cue::month));
        const bool has_weekday = text_.letter(end) == U'(' && is_one_of(end + 1, U"月火水木金土日");
        // "25日に再診", but not "術後5日に" or "3日に1回"
        const bool is_appointed = text_.script(first) == Script::digit && text_.script(first - 1) != Script::kanji &&
                                  text_.is(text_.word_at(end), word_cue::before_date) &&
                                  text_.script(end + 1) != Script::digit && text_.script(end + 2) != Script::digit;
        return end > first && (is_of_month || has_weekday || is_appointed || std::exchange(is_listing_, false))
                   ? mark(first, end)
                   : number.end;
    }

    Marks& marks_;
    const Text& text_;
    std::string_view note_date_;
    bool is_listing_ = false; ///< The next day goes on from the last date
};

} // namespace

void mark_dates(Marks& marks, const Text& text, std::string_view note_date) {
    DateFinder(marks, text, note_date).run();
}

} // namespace fcm::japanese
