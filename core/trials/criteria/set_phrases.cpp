#include "core/base/text.h"
#include "core/trials/criteria/doubt.h"
#include "core/trials/criteria/lexicon.h"
#include "core/trials/criteria/line.h"
#include "core/trials/quantities.h"

namespace fcm::trials {
namespace {

/// Nothing if the words set an upper limit too: "no more than one of".
std::optional<int> take_count(Cursor& cursor) {
    constexpr double most = 20;
    if (cursor.take("all|both|each")) {
        return all_items;
    }
    if (Cursor any = cursor; any.take("any|either|at least any") && !Cursor(any).take_number()) {
        cursor = any;
        return 1;
    }
    cursor.take("any");
    const auto quantity = take_quantity(cursor);
    if (!quantity) {
        return unsaid_count;
    }
    cursor.take_brackets();
    const double least = quantity->bounds.low + (quantity->bounds.excludes_low ? 1 : 0);
    if (!quantity->unit.empty() || least < 1 || least > most ||
        !(quantity->is_exact() || std::isinf(quantity->bounds.high))) {
        return std::nullopt;
    }
    return static_cast<int>(least);
}

/// Takes in the words that say what the items are: "cardiac risk factors".
void skip_list_noun(const CriterionLine& line, Cursor& cursor) {
    constexpr std::size_t most_tokens = 6;
    const std::size_t first = line.token_at(cursor.at);
    for (std::size_t token = first; token < std::min(line.size(), first + most_tokens); ++token) {
        const Meaning* meaning = listed_words(line.reading.tokens, token).value;
        if (Cursor noun = line.cursor_at(token); noun.take(listed("list noun"))) {
            cursor = noun;
        } else if ((line[token].is_symbol() && line[token].symbol != '-') ||
                   (meaning != nullptr && (meaning->role == Role::link || meaning->role == Role::qualifier ||
                                           (meaning->role > Role::brackets && meaning->role != Role::either)))) {
            break;
        }
    }
    cursor.take(listed("list verb"));
}

Found find_following(const CriterionLine& line, Cursor cursor) {
    const std::size_t start = cursor.at;
    const auto count = take_count(cursor);
    if (cursor.at > start) {
        cursor.take("of");
    }
    const bool is_definite = cursor.take("the") || cursor.at > start;
    const bool points_on = is_definite ? cursor.take("following|followings|below")
                                       : cursor.take("as follows|listed below|as below|following criteria");
    if (!count || !points_on) {
        return {};
    }
    skip_list_noun(line, cursor);
    return {line.token_at(cursor.at), Role::following, {.least = *count}};
}

/// "Grade 2 or higher" describes a term as "grade 2 or grade II or grade 3 …".
Found find_grade(const CriterionLine& line, Cursor cursor) {
    static constexpr std::array roman{"I", "II", "III", "IV", "V"};
    const bool is_least = cursor.take("≥|>=|>/=|at least");
    cursor.take(listed("grading scale"));
    const bool is_stage = cursor.sees("stage|stages");
    const auto noun = lower_case(trim(cursor.rest()).substr(0, std::string_view("stage").size()));
    if (!cursor.take("grade|grades|stage|stages|class|classes") || cursor.sees("=")) {
        return {};
    }
    auto quantity = take_quantity(cursor, Numerals::grades);
    const std::size_t end = line.token_at(cursor.at);
    if (!quantity || !quantity->unit.empty() ||
        (end < line.size() && line[end].gap == Gap::none && !line[end].is_symbol())) {
        return {};
    }
    if (quantity->second) {
        quantity->bounds.high = *quantity->second;
    }
    if (is_least) {
        quantity->bounds.high = unbounded;
    }
    std::vector<std::string> names;
    for (int grade = 1; grade <= std::ssize(roman); ++grade) {
        // Grade 5 is death, and few diseases have a fifth stage.
        if (quantity->bounds.holds(grade) && (grade < 5 || is_stage || quantity->bounds.high == grade)) {
            names.push_back(fmt::format("{0} {1} or {0} {2}", noun, grade, roman.at(grade - 1)));
        }
    }
    if (names.empty() || quantity->bounds.low < 1) {
        return {};
    }
    return {end, Role::qualifier, {.qualifier = join(names, " or ")}};
}

/// Its classes are ranges of its score.
Found find_child_pugh_class(const CriterionLine& line, Cursor cursor) {
    static constexpr std::array classes{std::pair("a", Bounds{5, 6}), std::pair("b", Bounds{7, 9}),
                                        std::pair("c", Bounds{10, 15})};
    if (!cursor.take(
            "child pugh|child class|child score|child's class|child grade|child pugh turcotte|child turcotte pugh")) {
        return {};
    }
    std::optional<Bounds> bounds;
    for (Cursor ahead = cursor; !bounds || ahead.take("or|and|/|,|, or|-|to|and/or"); cursor = ahead) {
        while (ahead.take(listed("class noun"))) {
        }
        const auto* named = std::ranges::find_if(classes, [&](const auto& each) { return ahead.take(each.first); });
        if (named == classes.end() || (bounds && named->second.low < bounds->low)) {
            break;
        }
        bounds = Bounds{bounds.value_or(named->second).low, named->second.high};
    }
    if (!bounds || Cursor(cursor).take_number()) {
        return {};
    }
    return {line.token_at(cursor.at),
            Role::test,
            {.kind = RuleKind::measure, .subject = "Child-Pugh score", .bounds = *bounds}};
}

/// Taking part in another trial, or in a study that is said to treat. Any other study may only observe.
Found find_other_trial(const CriterionLine& line, Cursor cursor) {
    const std::size_t start = cursor.at;
    bool is_past = cursor.sees("participated|taken part");
    const bool says_now = cursor.take("currently");
    if (!cursor.take(listed("trial word"))) {
        return {};
    }
    const bool is_either = cursor.take(listed("or took part"));
    if ((says_now && !is_either) || (!is_either && !cursor.sees("in|into|to"))) {
        return {};
    }
    is_past |= is_either;
    bool treats = false;
    while (true) {
        if (cursor.take(listed("interventional"))) {
            treats = true;
        } else if (!cursor.take(listed("other trial word"))) {
            break;
        }
    }
    const bool is_trial = cursor.take(listed("trial noun"));
    if (!is_trial && !cursor.take(listed("study noun"))) {
        return {};
    }
    if (Cursor tested = cursor; tested.take("of|with|involving|using|for")) {
        tested.take("a|an|any|another|other");
        const std::size_t token = line.token_at(tested.at);
        const auto hit = listed_words(line.reading.tokens, token);
        if (hit.value != nullptr && hit.value->rule.subject == "investigational therapy") {
            treats = true;
            cursor.at = line[hit.end - 1].end;
        }
    }
    const Rule treated{
        .kind = RuleKind::term, .subject = "investigational therapy", .claim = is_past ? Claim::had : Claim::has};
    if (is_trial || treats) {
        return {line.token_at(cursor.at), Role::test, treated};
    }
    if (!holds_one_of(cursor.text.substr(start, cursor.at - start), "another|other")) {
        return {};
    }
    return {line.token_at(cursor.at), Role::test,
            joined(RuleKind::any, {treated, person_rule("takes part in a study that only observes")})};
}

/// "Plans to become pregnant during the study" is one question, which leaves its neighbours in a list alone.
Found find_pregnancy_plan(const CriterionLine& line, Cursor cursor) {
    const std::size_t first = line.token_at(cursor.at);
    if (!cursor.take(listed("intent"))) {
        return {};
    }
    while (cursor.take("to|on|of|a|for|become|becoming|get|getting|be")) {
    }
    if (!cursor.take("pregnant|pregnancy|conceive|conception")) {
        return {};
    }
    cursor.take("or breastfeed|or breast feed|or to breastfeed|or father children|or father a child");
    if (Cursor later = cursor; later.take("during|within|in|while|throughout|before|over")) {
        while (later.take(listed("study time")) || later.take_number()) {
        }
        cursor = later.is_at_end() || later.sees(".|,|;|or") ? later : cursor;
    }
    const std::size_t end = line.token_at(cursor.at);
    return {end, Role::test, person_rule(line.words(first, end))};
}

} // namespace

Found find_set_phrase(const CriterionLine& line, std::size_t at) {
    for (const auto find : {find_following, find_grade, find_child_pugh_class, find_other_trial, find_pregnancy_plan}) {
        if (Found found = find(line, line.cursor_at(at))) {
            return found;
        }
    }
    return {};
}

} // namespace fcm::trials
