#include "core/base/text.h"
#include "core/trials/criteria/concepts.h"
#include "core/trials/criteria/doubt.h"
#include "core/trials/criteria/lexicon.h"

namespace fcm::trials {
namespace {

using Sentence = std::vector<Piece>;

void merge(Sentence& sentence, std::size_t first, std::size_t end, Role role, Rule rule = {}) {
    sentence[first] = {role, text_of(Pieces(sentence).subspan(first, end - first)), std::move(rule)};
    sentence.erase(sentence.begin() + first + 1, sentence.begin() + end);
}

bool is_limit(const Piece& piece) { return piece.is(RuleKind::age) || has_test(piece.rule, RuleKind::measure); }

/// "The 2013 ACR criteria", "the investigator": whose word it is does not change who is eligible.
bool names_source(Pieces pieces, bool is_of_measure) {
    constexpr std::size_t most_pieces = 14;
    const auto text = text_of(pieces);
    const bool names_one =
        holds_one_of(text, listed("source")) || (is_of_measure && holds_one_of(text, listed("measuring test")));
    const bool ends_in_name =
        ends_in_one_of(text, listed("source")) || !has_role(pieces, {Role::test, Role::qualifier});
    return names_one && (ends_in_name || is_of_measure) && pieces.size() <= most_pieces &&
           !holds_one_of(text, "<|>|≤|≥|history of") && std::ranges::none_of(pieces, is_limit) &&
           !has_role(pieces,
                     {Role::blocker, Role::negation, Role::following, Role::timing, Role::exception, Role::condition,
                      Role::permission, Role::duty, Role::need, Role::relative, Role::with, Role::example});
}

/// Where the source that starts at `first` ends. 0 if there is none.
std::size_t end_of_source(Pieces sentence, std::size_t first, bool is_of_measure) {
    std::size_t found = 0;
    for (std::size_t start = first, end = first; end <= sentence.size(); ++end) {
        if (end < sentence.size() && sentence[end].text == "/") {
            continue;
        }
        if (end < sentence.size() && !sentence[end].is_separator() &&
            !sentence[end].is_any_of(
                {Role::with, Role::timing, Role::exception, Role::definition, Role::example, Role::brackets})) {
            continue;
        }
        if (!names_source(sentence.subspan(start, end - start), is_of_measure)) {
            break;
        }
        found = end;
        if (end == sentence.size() || !sentence[end].is_any_of({Role::either, Role::both})) {
            break;
        }
        start = end + 1;
    }
    return found;
}

void drop_asides(Sentence& sentence) {
    bool is_of_measure = false;
    for (std::size_t at = 0; at < sentence.size(); ++at) {
        Piece& piece = sentence[at];
        is_of_measure = piece.role == Role::test ? has_test(piece.rule, RuleKind::measure) : is_of_measure;
        if (piece.role == Role::brackets && !has_role(piece.inner, {Role::comma}) &&
            names_source(piece.inner, is_of_measure)) {
            piece = {Role::filler, piece.text};
        }
        const bool may_lead = piece.role == Role::aside || (piece.role == Role::definition && piece.text != ":") ||
                              is_one_of(piece.text, is_of_measure ? "by|per|using|on|via" : "by|per|using");
        if (const auto end = may_lead ? end_of_source(sentence, at + 1, is_of_measure) : 0) {
            merge(sentence, at, end, Role::filler);
        } else if (piece.role == Role::aside) {
            const auto next = std::ranges::find_if(sentence.begin() + at, sentence.end(), &Piece::has_content);
            const bool defines = next != sentence.end() && (is_limit(*next) || next->role == Role::following);
            piece.role = defines ? Role::definition : Role::relative;
        }
    }
}

/// "With or without aura" asks for nothing.
void drop_options(Sentence& sentence) {
    for (std::size_t at = 0; at < sentence.size(); ++at) {
        // Nor does "febrile or non-febrile".
        if (at + 2 < sentence.size() && sentence[at + 1].role == Role::either &&
            lower_case(sentence[at + 2].text) == "non-" + lower_case(sentence[at].text)) {
            merge(sentence, at, at + 3, Role::filler);
        }
        if (sentence[at].role != Role::option) {
            continue;
        }
        const auto rest = Pieces(sentence).subspan(at);
        const auto option = rest.first(std::ranges::find_if(rest,
                                                            [](const Piece& piece) {
                                                                return piece.role > Role::brackets &&
                                                                       piece.role != Role::option && !piece.is_cue();
                                                            }) -
                                       rest.begin());
        // Nothing tells whether an item after it is another option.
        if (option.size() < rest.size() && rest[option.size()].is_any_of({Role::either, Role::comma})) {
            sentence[at].role = Role::relative;
        } else {
            merge(sentence, at, at + option.size(), Role::filler);
        }
    }
}

/// "Any other cancer" is other than the one that the study is about, unless the sentence says than which.
bool points_outside(Pieces after) {
    const std::size_t test = find_role(after, {Role::test});
    return test < after.size() && after[test].rule.subject != "investigational therapy" &&
           !holds_one_of(text_of(after), "other than");
}

/// Of a slash, which otherwise means "or".
bool is_in_ratio_or_unit(Pieces before, Pieces after) {
    if (before.empty() || after.empty()) {
        return false;
    }
    if (before.back().is_any_of({Role::test, Role::brackets})) {
        return before.back().is(RuleKind::measure) && after.front().role != Role::test;
    }
    return has_test(after.front().rule, RuleKind::measure) || is_digit(after.front().text.front());
}

void settle_roles(Sentence& sentence, CriterionType type, std::string_view whole) {
    const bool is_positive = holds_one_of(whole, listed("positive")) && !holds_one_of(whole, "negative");
    for (Piece& piece : sentence) {
        const Pieces before = Pieces(sentence).first(&piece - sentence.data());
        const Pieces after = Pieces(sentence).subspan(before.size() + 1);
        const bool is_beside_allergy =
            has_role(before.last(std::min(before.size(), 2UZ)), {Role::allergy})
                ? before.back().is_separator()
                : has_role(after.first(std::min(after.size(), 4UZ)), {Role::allergy}) && after.front().is_separator();
        if (piece.role == Role::onset && !has_role(sentence, {Role::timing})) {
            piece.role = Role::filler;
        } else if (piece.rule.subject == "anaphylaxis" && is_beside_allergy) {
            // "Anaphylaxis or allergy to latex" is all about latex.
            piece = {Role::allergy, piece.text};
        } else if (piece.text == "/" && is_in_ratio_or_unit(before, after)) {
            piece.role = Role::blocker;
        } else if (is_one_of(piece.text, listed("other")) && !has_content(before) && points_outside(after)) {
            piece.role = Role::word;
        } else if (piece.role == Role::marker) {
            piece.role = is_positive ? Role::test : Role::word;
        } else if (piece.role == Role::verdict && type == CriterionType::exclusion) {
            piece.role = has_content(after) ? Role::verdict : Role::filler;
        }
    }
}

/// ", or" is one separator, and a comma before "with" or "such as" is none.
void drop_pauses(Sentence& sentence) {
    for (std::size_t at = sentence.size(); at-- > 0;) {
        const bool is_last = at + 1 == sentence.size();
        const Role role = sentence[at].role;
        const bool is_pause =
            role == Role::comma &&
            (at == 0 || is_last || sentence[at + 1].is_separator() ||
             sentence[at + 1].is_any_of({Role::example, Role::definition, Role::with, Role::relative, Role::exception,
                                         Role::timing, Role::and_so_on, Role::brackets}) ||
             sentence[at - 1].is_any_of({Role::example, Role::definition, Role::relative}));
        const bool is_repeated =
            at > 0 &&
            ((role == Role::definition && sentence[at - 1].is_any_of({Role::definition, Role::example, Role::with,
                                                                      Role::age, Role::exception, Role::link})) ||
             (role == Role::example && sentence[at - 1].role == Role::example));
        const bool is_before_class = role == Role::comma && at > 0 && !is_last &&
                                     sentence[at - 1].rule.subject.contains("heart failure") &&
                                     sentence[at + 1].rule.subject == "NYHA class";
        if (is_pause || is_repeated || is_before_class || (is_last && (role == Role::verb || role == Role::stop))) {
            sentence.erase(sentence.begin() + at);
        }
    }
}

/// "Below 12 in women or below 13 in men", and "men over 45 or women over 55", become one test.
void join_limits_by_sex(Sentence& sentence) {
    const auto take_half = [&](std::size_t& at) -> std::pair<Rule, Rule> {
        Rule sex;
        Rule limit;
        for (; at < sentence.size() && (sex.is_empty() || limit.is_empty()); ++at) {
            const Piece& piece = sentence[at];
            const bool is_sex_aside = piece.role == Role::brackets && !piece.inner.empty() && piece.inner.size() <= 2 &&
                                      piece.inner.back().is_sex();
            if (sex.is_empty() && (piece.is_sex() || is_sex_aside)) {
                sex = sex_rule(is_sex_aside ? piece.inner.back() : piece);
            } else if (limit.is_empty() && is_limit(piece)) {
                limit = piece.rule;
            } else if (!piece.is_any_of({Role::link, Role::age, Role::subject}) && piece.text != "if") {
                return {};
            }
        }
        return limit.is_empty() ? std::pair<Rule, Rule>() : std::pair(sex, limit);
    };
    for (std::size_t first = 0; first < sentence.size(); ++first) {
        std::size_t at = first;
        const auto one = take_half(at);
        if (one.first.is_empty() || at == sentence.size() ||
            !(sentence[at].is_separator() || sentence[at].role == Role::stop)) {
            continue;
        }
        const auto other = take_half(++at);
        if (other.first.is_empty() || other.first == one.first || other.second.subject != one.second.subject) {
            continue;
        }
        at += at < sentence.size() && sentence[at].role == Role::subject ? 1 : 0;
        merge(sentence, first, at, Role::test,
              joined(RuleKind::any, {joined(RuleKind::all, {one.first, one.second}),
                                     joined(RuleKind::all, {other.first, other.second})}));
    }
}

/// "Pregnant women" and "women who are pregnant" say no more than "pregnant".
void drop_implied_sex(Sentence& sentence, CriterionType type, const Vocabulary& vocabulary) {
    const auto is_womanly = [&](const Piece& piece) {
        return piece.role == Role::test && category_of(piece.rule, vocabulary) == "REPRODUCTIVE_STATE";
    };
    const bool is_plain = type == CriterionType::exclusion || !has_role(sentence, {Role::negation, Role::duty});
    for (std::size_t at = 0; at < sentence.size() && is_plain; ++at) {
        const auto next = std::ranges::find_if(sentence.begin() + at + 1, sentence.end(), [](const Piece& piece) {
            return piece.has_content() || piece.is_separator() || piece.role == Role::negation;
        });
        const bool leads = type == CriterionType::exclusion && next != sentence.end() && is_womanly(*next);
        if (sentence[at].role == Role::female && ((at > 0 && is_womanly(sentence[at - 1])) || leads)) {
            sentence[at].role = Role::subject;
        }
    }
}

void tidy_within(Sentence& sentence, CriterionType type, const Vocabulary& vocabulary, std::string_view whole) {
    settle_roles(sentence, type, whole);
    drop_asides(sentence);
    drop_options(sentence);
    for (Piece& piece : sentence) {
        tidy_within(piece.inner, type, vocabulary, whole);
    }
    // What is left of "presence of" and "known or"
    for (std::size_t at = 1; at < sentence.size() && sentence[at - 1].role == Role::filler; ++at) {
        if (sentence[at].is_separator() || is_one_of(sentence[at].text, "of")) {
            sentence[at].role = Role::filler;
        }
    }
    std::erase_if(sentence, [](const Piece& piece) {
        return piece.role == Role::filler ||
               (piece.role == Role::brackets &&
                std::ranges::all_of(piece.inner, [](const Piece& each) { return each.role == Role::reading; }));
    });
    for (Piece& piece : sentence) {
        if (piece.role == Role::brackets && piece.inner.size() == 1 &&
            piece.inner.front().is_any_of({Role::timing, Role::ever, Role::now})) {
            piece = {piece.inner.front().role, piece.text, piece.inner.front().rule};
        }
    }
    drop_pauses(sentence);
    join_limits_by_sex(sentence);
    drop_implied_sex(sentence, type, vocabulary);
}

} // namespace

void tidy(Sentence& sentence, CriterionType type, const Vocabulary& vocabulary) {
    tidy_within(sentence, type, vocabulary, text_of(sentence));
}

} // namespace fcm::trials
