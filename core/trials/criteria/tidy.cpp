#include "core/base/text.h"
#include "core/trials/criteria/concepts.h"
#include "core/trials/criteria/doubt.h"
#include "core/trials/criteria/lexicon.h"
#include "core/trials/criteria/remarks.h"
#include "core/trials/criteria/settling.h"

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
    constexpr std::size_t most_pieces = 24;
    const auto text = text_of(pieces);
    const bool names_one =
        holds_one_of(text, listed("source")) || (is_of_measure && holds_one_of(text, listed("measuring test")));
    const bool ends_in_name =
        ends_in_one_of(text, listed("source")) || !has_role(pieces, {Role::test, Role::qualifier}) ||
        (pieces.size() > 2 && ends_in_one_of(text_of(pieces.first(pieces.size() - 1)), "criteria for"));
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

/// Whether a method may be named after this piece, given whether one may be before it.
bool ends_in_finding(const Piece& piece, bool follows_finding, const Vocabulary& vocabulary) {
    if (piece.role <= Role::onset || piece.is_any_of({Role::aside, Role::brackets}) ||
        is_one_of(piece.text, listed("method lead"))) {
        return follows_finding;
    }
    if (piece.role != Role::test) {
        return follows_finding && piece.is_any_of({Role::illness, Role::comma, Role::timing});
    }
    const auto is_finding = [&](const Rule& test) {
        return is_in(Group::condition, test, vocabulary) || category_of(test, vocabulary) == "CLINICAL_FINDING";
    };
    return has_test(piece.rule, RuleKind::measure) || every_test(piece.rule, is_finding);
}

/// Brackets that hold only a source, a reference or a method.
bool is_bracketed_aside(const Piece& piece, bool is_of_measure, bool follows_finding) {
    if (piece.role != Role::brackets) {
        return false;
    }
    if (!has_role(piece.inner, {Role::comma}) && names_source(piece.inner, is_of_measure)) {
        return true;
    }
    return !piece.inner.empty() &&
           (is_reference(piece.inner) || (follows_finding && end_of_method(piece.inner, 0) == piece.inner.size()));
}

bool may_lead_source(const Piece& piece, bool is_of_measure) {
    return piece.role == Role::aside || (piece.role == Role::definition && piece.text != ":") ||
           is_one_of(piece.text, is_of_measure ? "by|per|using|on|via" : "by|per|using");
}

/// The role of the first piece, which seemed to start an aside but leads to neither a source nor a method.
Role role_of_kept_aside(Pieces pieces) {
    const auto next = std::ranges::find_if(pieces, &Piece::has_content);
    const bool defines = next != pieces.end() && (is_limit(*next) || next->role == Role::following);
    return defines ? Role::definition : Role::relative;
}

void drop_asides(Sentence& sentence, const Vocabulary& vocabulary) {
    bool is_of_measure = false;
    bool follows_finding = false;
    for (std::size_t at = 0; at < sentence.size(); ++at) {
        Piece& piece = sentence[at];
        if (piece.role == Role::test) {
            is_of_measure = has_test(piece.rule, RuleKind::measure);
        }
        follows_finding = ends_in_finding(piece, follows_finding, vocabulary);
        if (is_bracketed_aside(piece, is_of_measure, follows_finding)) {
            piece = {Role::filler, piece.text};
        }
        if (const auto end = follows_finding ? end_of_method(sentence, at) : 0) {
            merge(sentence, at, end, Role::filler);
            continue;
        }
        if (const auto end =
                may_lead_source(piece, is_of_measure) ? end_of_source(sentence, at + 1, is_of_measure) : 0) {
            merge(sentence, at, end, Role::filler);
        } else if (piece.role == Role::aside) {
            piece.role = role_of_kept_aside(Pieces(sentence).subspan(at));
        }
    }
}

/// "Meets the 2010 ACR criteria for gout" is having it.
void drop_criteria_met(Sentence& sentence, const Vocabulary& vocabulary) {
    const auto verb =
        std::ranges::find_if(sentence, [](const Piece& piece) { return is_one_of(piece.text, listed("meets")); });
    const auto link = std::ranges::find(verb, sentence.end(), "for", &Piece::text);
    const auto name = std::ranges::find(link, sentence.end(), Role::test, &Piece::role);
    const Pieces source{verb, link};
    if (name == sentence.end() || !is_in(Group::condition, name->rule, vocabulary) ||
        !ends_in_one_of(text_of(source), "criteria") || holds_one_of(text_of(source), listed("some criteria")) ||
        has_role(source, {Role::negation, Role::following, Role::timing, Role::comma}) ||
        std::ranges::any_of(source, [](const Piece& piece) {
            return (piece.role == Role::blocker && piece.text != "/") ||
                   (piece.role == Role::word && is_digit(piece.text.front()) &&
                    (piece.text.size() < 4 || !is_digit(piece.text[3])));
        })) {
        return;
    }
    merge(sentence, verb - sentence.begin(), link + 1 - sentence.begin(), Role::verb);
}

/// "At screening or within 6 months" and "within 6 months or at present" are only the window.
void drop_today_beside_window(Sentence& sentence) {
    const auto is_today = [](const Piece& piece) {
        return is_one_of(piece.text, "currently|at present") ||
               (piece.role == Role::filler && holds_one_of(piece.text, listed("time point")));
    };
    for (std::size_t at = 1; at + 2 < sentence.size(); ++at) {
        const bool leads = is_today(sentence[at]) && sentence[at + 2].rule.window;
        const bool ends = sentence[at].rule.window && is_today(sentence[at + 2]) && at + 3 == sentence.size();
        const Piece& time = sentence[leads ? at + 2 : at];
        if ((leads || ends) && sentence[at + 1].role == Role::either && time.role == Role::timing) {
            merge(sentence, at, at + 3, Role::timing, time.rule);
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

struct LimitBySex {
    Rule sex; ///< Empty unless both were found
    Rule limit;
};

/// A sex and a limit, in either order.
LimitBySex take_limit_by_sex(Pieces sentence, std::size_t& at) {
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
    return limit.is_empty() ? LimitBySex() : LimitBySex{sex, limit};
}

/// "Below 12 in women or below 13 in men", and "men over 45 or women over 55", become one test.
void join_limits_by_sex(Sentence& sentence) {
    for (std::size_t first = 0; first < sentence.size(); ++first) {
        std::size_t at = first;
        const auto one = take_limit_by_sex(sentence, at);
        if (one.sex.is_empty() || at == sentence.size() ||
            !(sentence[at].is_separator() || sentence[at].role == Role::stop)) {
            continue;
        }
        const auto other = take_limit_by_sex(sentence, ++at);
        if (other.sex.is_empty() || other.sex == one.sex || other.limit.subject != one.limit.subject) {
            continue;
        }
        if (at < sentence.size() && sentence[at].role == Role::subject) {
            ++at;
        }
        merge(sentence, first, at, Role::test,
              joined(RuleKind::any,
                     {joined(RuleKind::all, {one.sex, one.limit}), joined(RuleKind::all, {other.sex, other.limit})}));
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
            return (piece.has_content() && piece.role != Role::fertile) || piece.is_separator() ||
                   piece.role == Role::negation;
        });
        const bool leads = type == CriterionType::exclusion && next != sentence.end() && is_womanly(*next);
        const bool is_woman = sentence[at].role == Role::female || (sentence[at].role == Role::fertile && leads);
        if (is_woman && ((at > 0 && is_womanly(sentence[at - 1])) || leads)) {
            sentence[at].role = Role::subject;
        }
    }
}

/// "Pregnancy: women who are pregnant or nursing" says all of it again after the colon.
void drop_label(Sentence& sentence) {
    const auto colon = std::ranges::find(sentence, ":", &Piece::text);
    const Pieces label{sentence.begin(), colon};
    if (label.empty() || sentence.end() - colon < 3 || (colon[1].role != Role::subject && !colon[1].is_sex())) {
        return;
    }
    const bool is_repeated = std::ranges::all_of(label, [&](const Piece& piece) {
        return piece.is_separator() ||
               (piece.role == Role::test && std::ranges::contains(colon, sentence.end(), piece.rule, &Piece::rule));
    });
    if (is_repeated) {
        sentence.erase(sentence.begin(), colon + 1);
    }
}

void tidy_within(Sentence& sentence, CriterionType type, const Vocabulary& vocabulary, std::string_view whole) {
    settle_roles(sentence, type, vocabulary, whole);
    drop_criteria_met(sentence, vocabulary);
    drop_asides(sentence, vocabulary);
    drop_options(sentence);
    drop_today_beside_window(sentence);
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
    drop_label(sentence);
}

} // namespace fcm::trials
