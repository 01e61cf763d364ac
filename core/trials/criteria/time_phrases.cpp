#include "core/trials/criteria/lexicon.h"
#include "core/trials/criteria/line.h"
#include "core/trials/quantities.h"

namespace fcm::trials {
namespace {

/// The name of the study's drug, in "the first dose of AB-123".
void skip_drug_name(const CriterionLine& line, Cursor& cursor) {
    std::size_t token = line.token_at(cursor.at);
    if (token == line.size() || line[token].is_symbol() || listed_words(line.reading.tokens, token).value != nullptr) {
        return;
    }
    do {
        cursor.at = line[token++].end;
    } while (token < line.size() &&
             (line[token].is_number() ||
              (line[token].gap == Gap::none && (line[token].is_word() || line[token].symbol == '-'))));
}

/// One name, or two that end the sentence.
void skip_drug_names(const CriterionLine& line, Cursor& cursor) {
    skip_drug_name(line, cursor);
    if (Cursor other = cursor; other.take("or|and|/")) {
        const std::size_t start = other.at;
        skip_drug_name(line, other);
        if (other.at > start && (other.is_at_end() || other.sees("."))) {
            cursor = other;
        }
    }
}

/// A moment at which a patient enters the study, all of which count as today: "the first dose of study drug".
bool take_time_point(const CriterionLine& line, Cursor& cursor, bool may_be_the_study) {
    constexpr int most_words = 16;
    Cursor ahead = cursor;
    bool is_named = false;
    for (int word = 0; word < most_words; ++word) {
        if (Cursor drug = ahead; drug.take(listed("dose of")) && !drug.sees(listed("time point")) &&
                                 !drug.sees(listed("time point word")) &&
                                 holds_one_of(ahead.text.substr(cursor.at, ahead.at - cursor.at), "first|initial")) {
            skip_drug_names(line, drug);
            cursor = drug;
            return true;
        }
        const std::size_t start = ahead.at;
        if (ahead.take(listed("time point")) || (may_be_the_study && ahead.take(listed("study")))) {
            is_named = true;
        } else if (!ahead.take(listed("time point word"))) {
            break;
        }
        if (is_named && !is_one_of(ahead.text.substr(start, ahead.at - start), "of|the|a|this|their")) {
            cursor = ahead;
        }
    }
    if (!is_named) {
        return false;
    }
    if (Cursor inside = cursor; inside.take("(") && take_time_point(line, inside, false) && inside.take(")")) {
        cursor = inside;
    }
    // "At screening and at baseline", but not "at screening or baseline creatinine above 2".
    if (Cursor next = cursor; next.take("and|or|and/or|/")) {
        next.take("at|on|prior to|before");
        if (take_time_point(line, next, false) && (next.is_at_end() || next.sees(".|,|;|:|(|)"))) {
            cursor = next;
        }
    }
    return true;
}

bool take_before_entry(const CriterionLine& line, Cursor& cursor) {
    Cursor ahead = cursor;
    ahead.take("immediately");
    if (!ahead.take(listed("earlier than")) || !take_time_point(line, ahead, true)) {
        return false;
    }
    cursor = ahead;
    return true;
}

/// "The operation", "the scheduled infusion", "the first contrast injection in the study". It ends its clause.
bool take_index_event(const CriterionLine& line, Cursor& cursor) {
    constexpr int most_words = 3;
    const auto is_last = [](const Cursor& after) { return after.is_at_end() || after.sees(".|,|;|)"); };
    if (Cursor event = cursor; event.take(listed("index event")) && is_last(event)) {
        cursor = event;
        return true;
    }
    const bool is_first = cursor.take("the first|first");
    if (!is_first && !cursor.take("the scheduled|scheduled|the planned|planned|the index")) {
        return false;
    }
    for (int word = 0; word < most_words && !is_last(cursor) && !cursor.sees("or|and"); ++word) {
        const bool is_dose = cursor.sees("injection|infusion|administration|dose");
        const std::size_t token = line.token_at(cursor.at);
        cursor.at = token < line.size() ? line[token].end : cursor.text.size();
        cursor.take("in the study");
        if (is_last(cursor)) {
            return is_dose || !is_first;
        }
    }
    return false;
}

/// With a restatement in other units: "4 weeks (28 days)".
std::optional<Period> take_restated_period(Cursor& cursor) {
    auto period = take_period(cursor);
    // "The 2 previous weeks"
    if (Cursor ahead = cursor; !period) {
        const auto count = ahead.take_number();
        if (const auto unit = count > 0 && ahead.take(listed("recent")) ? take_period(ahead) : std::nullopt) {
            period = {*count, unit->unit};
            cursor = ahead;
        }
    }
    if (Cursor inside = cursor; period && inside.take("(") && take_period(inside) && inside.take(")")) {
        cursor = inside;
    }
    return period;
}

/// Whether the period counts from something other than today: "within 12 hours of onset".
bool has_other_origin(const Cursor& cursor) {
    return cursor.sees(listed("earlier than")) || cursor.sees("of|from|since|after|following|post|old|apart|per");
}

Found find_window(const CriterionLine& line, Cursor cursor) {
    const bool is_within = cursor.take("within|with in");
    const bool is_during = !is_within && cursor.take("in|during|over");
    const bool is_less = cursor.take("<|≤|<=|less than|fewer than|up to|no more than|less than or equal to");
    cursor.take("the|a period of|at least|approximately");
    const bool is_recent = cursor.take(listed("recent"));
    // "In recent months" names no number.
    const bool is_vague = cursor.sees("hours|days|weeks|months|years");
    const auto period = take_restated_period(cursor);
    if (!period || is_vague) {
        return {};
    }
    const Rule window{.window = period};
    if (Cursor later = cursor; is_within && !is_recent && later.take("after|following")) {
        return {line.token_at(later.at), Role::after, window};
    }
    cursor.take("period");
    bool looks_back = cursor.take("ago|previously") || take_before_entry(line, cursor);
    // The operation or the treatment that a study is about is as good as today.
    if (Cursor origin = cursor; !looks_back && origin.take(listed("earlier than")) && take_index_event(line, origin)) {
        cursor = origin;
        looks_back = true;
    }
    if (Cursor origin = cursor;
        !looks_back && origin.take(listed("counted from")) && take_time_point(line, origin, true)) {
        cursor = origin;
        looks_back = is_within || is_less;
    }
    cursor.take(listed("until entry"));
    const bool is_window = is_within || is_recent || ((is_during || is_less) && looks_back);
    if (!is_window || has_other_origin(cursor)) {
        return {};
    }
    return {line.token_at(cursor.at), Role::timing, window};
}

/// "For at least 6 months", "more than a year ago", "of 3 months' duration or more", "at least a 1-year history".
Found find_time_since(const CriterionLine& line, Cursor cursor) {
    bool lasts = cursor.take("for|lasting|lasting for|since|for a duration of|with a duration of|duration of|duration");
    cursor.take("of");
    bool is_least = cursor.take(
        "at least|a minimum of|minimum of|more than|longer than|greater than|over|≥|>|>=|greater than or equal to");
    if (Cursor article = cursor; article.take("a|the last|the past|the previous") && Cursor(article).take_number()) {
        cursor = article;
    }
    const auto period = take_restated_period(cursor);
    is_least |= period && cursor.take("or more|or longer");
    if (!period || !is_least) {
        return {};
    }
    cursor.take("'|’");
    lasts |= cursor.take("duration|in duration|history");
    const bool looks_back = cursor.take("ago|previously|earlier") || take_before_entry(line, cursor);
    const bool is_history = ends_in_one_of(cursor.text.substr(0, cursor.at), "history");
    if ((!lasts && !looks_back) || (has_other_origin(cursor) && !is_history)) {
        return {};
    }
    return {line.token_at(cursor.at), Role::timing, {.claim = lasts ? Claim::has : Claim::had, .since = period}};
}

/// "Two or more episodes of", "at least 3 times", and the number in "≥ 2 hospitalizations".
Found find_times(const CriterionLine& line, Cursor cursor) {
    constexpr double most_times = 50;
    const auto quantity = take_quantity(cursor);
    if (!quantity || !std::isinf(quantity->bounds.high) || quantity->second || quantity->says_age) {
        return {};
    }
    const double least = quantity->bounds.low + (quantity->bounds.excludes_low ? 1 : 0);
    const std::size_t next = line.token_at(cursor.at);
    const Meaning* noun = listed_words(line.reading.tokens, next).value;
    const bool counts_events =
        quantity->unit.empty() && (cursor.take(listed("repeated noun")) || cursor.sees(listed("repeated event")) ||
                                   (noun != nullptr && noun->rule.kind == RuleKind::visit));
    if ((!counts_events && quantity->unit != "times") || least != std::floor(least) || least < 1 ||
        least > most_times) {
        return {};
    }
    return {line.token_at(cursor.at), Role::times, {.least = static_cast<int>(least)}};
}

Found find_today(const CriterionLine& line, Cursor cursor) {
    if (take_before_entry(line, cursor) ||
        (cursor.take(listed("time point lead")) && take_time_point(line, cursor, false))) {
        return {line.token_at(cursor.at), Role::filler};
    }
    return {};
}

Found find_after(const CriterionLine& line, Cursor cursor) {
    return cursor.take("after|subsequent to") ? Found{line.token_at(cursor.at), Role::after} : Found();
}

} // namespace

Found find_time_phrase(const CriterionLine& line, std::size_t at) {
    for (const auto find : {find_window, find_time_since, find_times, find_today, find_after}) {
        if (Found found = find(line, line.cursor_at(at))) {
            return found;
        }
    }
    return {};
}

} // namespace fcm::trials
