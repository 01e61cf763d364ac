#include "core/trials/rule_text.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/trials/measures.h"

namespace fcm {
namespace {

using namespace trials;

constexpr auto claim_words =
    std::to_array<std::string_view>({"has", "has now", "had", "may have", "allergic to", "family had"});

/// Never with an exponent, which a rule cannot read.
std::string decimal(double value) {
    auto text = fmt::format("{:.6f}", value);
    text.erase(text.find_last_not_of('0') + 1);
    return text.ends_with('.') ? text.substr(0, text.size() - 1) : text;
}

std::string range_text(const Bounds& bounds) {
    const auto& [low, high, excludes_low, excludes_high] = bounds;
    auto above = fmt::format("{} {}", excludes_low ? ">" : ">=", decimal(low));
    auto below = fmt::format("{} {}", excludes_high ? "<" : "<=", decimal(high));
    if (std::isinf(high)) {
        return above;
    }
    if (std::isinf(low)) {
        return below;
    }
    if (low == high) {
        return "= " + decimal(low);
    }
    if (excludes_low || excludes_high || low < 0) {
        return fmt::format("{} and {}", above, below);
    }
    return fmt::format("from {} to {}", decimal(low), decimal(high));
}

std::string bounds_text(const Rule& rule) {
    const auto text = range_text(rule.bounds);
    return rule.unit.empty() ? text : fmt::format("{} {}", text, rule.unit);
}

std::string test_text(const Rule& rule) {
    const auto quoted = fmt::format("\"{}\"", rule.subject);
    switch (rule.kind) {
    case RuleKind::term: {
        auto text = fmt::format("{} {}", claim_words.at(std::to_underlying(rule.claim)), quoted);
        for (const Rule& excepted : rule.parts) {
            text += fmt::format(" except \"{}\"", excepted.subject);
        }
        return rule.qualifier.empty() ? text : fmt::format("{} described as \"{}\"", text, rule.qualifier);
    }
    case RuleKind::measure:
        return fmt::format("{} {}", find_measure(rule.subject) != nullptr ? rule.subject : quoted, bounds_text(rule));
    case RuleKind::visit:
        return "had " + rule.subject;
    case RuleKind::code:
        return "had code " + quoted;
    case RuleKind::death:
        return "died";
    case RuleKind::age:
        return "age " + bounds_text(rule);
    case RuleKind::sex:
        return "is " + rule.subject;
    case RuleKind::consent:
        return "consents";
    default:
        return (rule.kind == RuleKind::wording ? "mentions " : "ask ") + quoted;
    }
}

/// With all that the rule says of when, and how often.
std::string timed_text(const Rule& test) {
    auto text = test_text(test);
    if (test.least > 1) {
        text += fmt::format(" at least {} times", test.least);
    }
    if (test.since) {
        text += test.kind == RuleKind::term && test.claim <= Claim::has_now
                    ? " for at least " + period_text(*test.since)
                    : fmt::format(" at least {} ago", period_text(*test.since));
    }
    return test.window ? fmt::format("{} within {}", text, period_text(*test.window)) : text;
}

std::string sequence_text(const Rule& rule) {
    auto earlier = timed_text(rule.parts.back());
    earlier.erase(0, earlier.starts_with("had ") ? 4 : 0);
    return fmt::format("{}{} after {}", test_text(rule.parts.front()),
                       rule.window ? " within " + period_text(*rule.window) : "", earlier);
}

std::string part_text(const Rule& part) {
    const bool is_list = part.kind <= RuleKind::any && part.least == 1;
    return is_list ? fmt::format("({})", rule_text(part)) : rule_text(part);
}

class Parser {
public:
    explicit Parser(std::string_view text) : cursor_{text} {}

    Rule whole() {
        Rule rule = list(RuleKind::any, 0);
        expect(cursor_.is_at_end(), "\"and\", \"or\" or the end of the rule");
        return rule;
    }

private:
    void expect(bool is_there, std::string_view what) const {
        constexpr qsizetype shown = 30;
        if (!is_there) {
            const auto rest = QString::fromUtf8(trim(cursor_.rest())).left(shown).toStdString();
            throw SettingError(rest.empty() ? fmt::format("Expected {} at the end.", what)
                                            : fmt::format("Expected {} at \"{}\".", what, rest));
        }
    }

    Rule list(RuleKind kind, int depth) {
        std::vector<Rule> parts;
        do {
            parts.push_back(kind == RuleKind::any ? list(RuleKind::all, depth) : part(depth));
        } while (cursor_.take(kind == RuleKind::any ? "or" : "and"));
        return joined(kind, std::move(parts));
    }

    Rule part(int depth) {
        if (depth > deepest_rule) {
            throw SettingError(fmt::format("A rule can be nested at most {} deep.", deepest_rule));
        }
        if (cursor_.take("not")) {
            return negated(part(depth + 1));
        }
        if (cursor_.take("at least")) {
            return several(depth);
        }
        if (cursor_.take("(")) {
            Rule inner = list(RuleKind::any, depth + 1);
            expect(cursor_.take(")"), "a closing bracket");
            return inner;
        }
        Rule rule = timed(test());
        if (!rule.is_event() || !cursor_.take("after")) {
            return rule;
        }
        expect(rule.least == 1 && !rule.since, "no count and no time since before \"after\",");
        const auto gap = std::exchange(rule.window, {});
        Rule earlier =
            timed(cursor_.sees("\"|“|code|visit|admission|discharge|emergency visit") ? what(Claim::had) : test());
        expect(earlier.is_event() && earlier.least == 1 && !earlier.since,
               "one earlier event, such as after \"stroke\",");
        return {.kind = RuleKind::sequence, .parts = {std::move(rule), std::move(earlier)}, .window = gap};
    }

    Period period() {
        const auto read = take_period(cursor_);
        expect(read.has_value(), "a period, such as 6 months,");
        return *read;
    }

    Rule timed(Rule rule) {
        constexpr double most_times = 1000;
        if (!rule.is_event()) {
            return rule;
        }
        if (Cursor ahead = cursor_; ahead.take("at least")) {
            if (const auto times = ahead.take_number(); times && ahead.take("times|time")) {
                expect(*times >= 1 && *times <= most_times && *times == std::floor(*times), "a whole number of times");
                rule.least = static_cast<int>(*times);
                cursor_ = ahead;
            }
        }
        const bool lasts = rule.kind == RuleKind::term && rule.claim <= Claim::has_now;
        if (cursor_.sees("for at least|at least")) {
            expect(cursor_.take(lasts ? "for at least" : "at least"),
                   "has … for at least 6 months, or had … at least 6 months ago,");
            rule.since = period();
            expect(lasts || cursor_.take("ago"), "\"ago\"");
        }
        if (cursor_.take("within")) {
            rule.window = period();
        }
        return rule;
    }

    /// All that follows "has" or "had".
    Rule what(Claim claim) {
        if (claim <= Claim::had) {
            for (const auto name : visit_names) {
                if (cursor_.take(name)) {
                    return {RuleKind::visit, std::string(name)};
                }
            }
            if (cursor_.take("code")) {
                return {RuleKind::code, quoted()};
            }
        }
        Rule term{.kind = RuleKind::term, .subject = quoted(), .claim = claim};
        while (cursor_.take("except")) {
            term.parts.push_back({RuleKind::term, quoted()});
        }
        term.qualifier = cursor_.take("described as") ? quoted() : "";
        return term;
    }

    Rule several(int depth) {
        const auto least = cursor_.take_number();
        expect(least && cursor_.take("of") && cursor_.take("("), "a number and a list, such as 2 of (A; B; C),");
        Rule rule{.kind = RuleKind::any};
        do {
            rule.parts.push_back(list(RuleKind::any, depth + 1));
        } while (cursor_.take(";|,"));
        expect(cursor_.take(")"), "a closing bracket");
        if (*least < 1 || *least > static_cast<double>(rule.parts.size()) || *least != std::floor(*least)) {
            throw SettingError(fmt::format("\"at least\" needs a whole number from 1 to {} here.", rule.parts.size()));
        }
        rule.least = static_cast<int>(*least);
        return rule.least == 1 ? joined(RuleKind::any, std::move(rule.parts)) : rule;
    }

    std::string quoted() {
        expect(cursor_.take("\"|“"), "words in double quotes");
        const auto end = std::min(cursor_.rest().find('"'), cursor_.rest().find("”"));
        const auto words = trim(cursor_.rest().substr(0, end));
        expect(end != std::string_view::npos && !words.empty(), "words and a closing quote");
        cursor_.at += end;
        cursor_.take("\"|”");
        return std::string(words);
    }

    Rule test() {
        for (const Claim claim :
             {Claim::has_now, Claim::has, Claim::had, Claim::may_have, Claim::allergic, Claim::family}) {
            if (cursor_.take(claim_words.at(std::to_underlying(claim)))) {
                return what(claim);
            }
        }
        if (const bool lives = cursor_.take("is alive"); lives || cursor_.take("died")) {
            return lives ? negated({RuleKind::death}) : Rule{RuleKind::death};
        }
        if (const bool is_female = cursor_.take("is female"); is_female || cursor_.take("is male")) {
            return {RuleKind::sex, is_female ? "female" : "male"};
        }
        if (cursor_.take("consents")) {
            return {RuleKind::consent};
        }
        if (const bool asks = cursor_.take("ask"); asks || cursor_.take("mentions")) {
            return {asks ? RuleKind::person : RuleKind::wording, quoted()};
        }
        if (cursor_.take("age")) {
            const Quantity age = quantity(Numerals::decimal);
            expect(age.unit.empty() || days_in(age.unit) > 0, "an age in years, months, weeks or days");
            return {.kind = RuleKind::age,
                    .bounds = age.bounds,
                    .unit = age.unit.empty() ? "years" : std::string(age.unit)};
        }
        return measure();
    }

    Quantity quantity(Numerals numerals) {
        const auto read = take_quantity(cursor_, numerals);
        expect(read && !read->second, "a comparison, such as >= 18 or from 7 to 10,");
        return *read;
    }

    Rule measure() {
        constexpr std::size_t longest_name = 100;
        Rule rule{RuleKind::measure};
        if (cursor_.sees("\"|“")) {
            rule.subject = quoted();
        } else {
            const auto tokens = tokenize(cursor_.rest().substr(0, longest_name));
            const auto end = tokens.empty() ? 0 : measure_wordings().longest(tokens, 0).end;
            expect(end > 0, "has, had, age, is female, is male, died, a lab's name, mentions, ask or not");
            rule.subject = trim(cursor_.rest().substr(0, tokens[end - 1].end));
            cursor_.at += tokens[end - 1].end;
        }
        const Measure* known = find_measure(rule.subject);
        if (known != nullptr && known->name == blood_pressure) {
            throw SettingError(fmt::format("Say which is meant: {} or {}.", systolic_pressure, diastolic_pressure));
        }
        const Quantity value = quantity(known != nullptr ? known->numerals : Numerals::decimal);
        rule.bounds = value.bounds;
        rule.unit = value.unit;
        if (known != nullptr) {
            const auto* unit = known->unit_of(value);
            if (unit == nullptr) {
                const auto& usual = known->units.front().name;
                throw SettingError(fmt::format("That is no value of {}, which runs from {} to {}{}{}.", known->name,
                                               known->plausible.low, known->plausible.high, usual.empty() ? "" : " ",
                                               usual));
            }
            rule.subject = known->name;
            rule.unit = unit->name;
        }
        return rule;
    }

    Cursor cursor_;
};

void edit_terms(Rule& rule, const std::function<void(Rule&)>& edit) {
    if (rule.kind == RuleKind::term) {
        edit(rule);
    }
    for (Rule& part : rule.parts) {
        edit_terms(part, edit);
    }
}

} // namespace

std::string period_text(const Period& period) {
    const auto& [count, unit] = period;
    return fmt::format("{} {}", decimal(count), count == 1 ? unit.substr(0, unit.size() - 1) : unit);
}

Period parse_period(std::string_view text) {
    Cursor cursor{text};
    const auto period = take_period(cursor);
    if (!period || !cursor.is_at_end()) {
        throw SettingError("A period is a number and a unit, such as 30 days or 5 years.");
    }
    return *period;
}

std::string rule_text(const Rule& rule) {
    if (rule.is_test()) {
        return timed_text(rule);
    }
    if (rule.kind == RuleKind::sequence) {
        return sequence_text(rule);
    }
    if (rule.kind == RuleKind::negation) {
        return "not " + part_text(rule.parts.front());
    }
    if (rule.least > 1) {
        return fmt::format("at least {} of ({})", rule.least,
                           join(rule.parts | std::views::transform(rule_text), "; "));
    }
    return join(rule.parts | std::views::transform(part_text), rule.kind == RuleKind::all ? " and " : " or ");
}

Rule parse_rule(std::string_view text) {
    if (text.size() > longest_rule) {
        throw SettingError(fmt::format("A rule can have at most {} characters.", longest_rule));
    }
    return Parser(text).whole();
}

ConceptIds concept_ids(const Rule& rule) {
    ConceptIds ids;
    if (!rule.concept_id.empty()) {
        ids.emplace(rule.subject, rule.concept_id);
    }
    for (const Rule& part : rule.parts) {
        ids.merge(concept_ids(part));
    }
    return ids;
}

void set_concept_ids(Rule& rule, const ConceptIds& ids) {
    edit_terms(rule, [&](Rule& term) {
        if (const auto id = ids.find(term.subject); id != ids.end()) {
            term.concept_id = id->second;
        }
    });
}

void link_terms(Rule& rule, const Vocabulary& vocabulary) {
    constexpr std::size_t most_suggestions = 4;
    edit_terms(rule, [&](Rule& term) {
        ConceptIndex found = concept_of(term, vocabulary);
        if (found == no_concept) {
            const auto near = vocabulary.search(term.subject, most_suggestions);
            const auto name_of = [&](ConceptIndex c) { return vocabulary.name(c); };
            if (near.empty() || lower_case(name_of(near.front())) != lower_case(term.subject)) {
                throw SettingError(fmt::format(
                    "The vocabulary has no \"{0}\". {1}To search the notes for the words, write: mentions \"{0}\"",
                    term.subject,
                    near.empty() ? ""
                                 : fmt::format("It has: {}. ", join(near | std::views::transform(name_of), "; "))));
            }
            found = near.front();
        }
        const Rule linked = term_rule(found, vocabulary);
        term.subject = linked.subject;
        term.concept_id = linked.concept_id;
    });
}

} // namespace fcm
