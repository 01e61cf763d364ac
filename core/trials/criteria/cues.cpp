#include "core/trials/criteria/pieces.h"
#include "core/trials/cursor.h"

namespace fcm::trials {
namespace {

using Sentence = std::vector<Piece>;

bool has_role(const Sentence& sentence, Role role) { return std::ranges::contains(sentence, role, &Piece::role); }

bool is_person(const Piece& piece) {
    return piece.is(RuleKind::age) || piece.role == Role::female || piece.role == Role::male ||
           piece.is(RuleKind::sex) || (piece.role == Role::test && has_test(piece.rule, RuleKind::sex));
}

bool is_in(Group group, const Piece& piece, const Vocabulary& vocabulary) {
    return piece.is(RuleKind::term) && vocabulary.group(concept_of(piece.rule, vocabulary)) == group;
}

void merge(Sentence& sentence, std::size_t first, std::size_t end, Role role, Rule rule = {}) {
    sentence[first] = {role, text_of(Pieces(sentence).subspan(first, end - first)), std::move(rule)};
    sentence.erase(sentence.begin() + first + 1, sentence.begin() + end);
}

void edit_within(Piece& piece, const std::function<void(Rule&)>& edit) {
    edit_tests(piece.rule, edit);
    for (Piece& inner : piece.inner) {
        edit_within(inner, edit);
    }
}

/// "according to the 2013 ACR criteria", unless it holds a limit.
void drop_asides(Sentence& sentence) {
    for (std::size_t at = 0; at < sentence.size(); ++at) {
        const bool names_source =
            sentence[at].role == Role::definition && Cursor{sentence[at].text}.sees("as|defined") &&
            std::ranges::any_of(Pieces(sentence).subspan(at), [](const Piece& piece) {
                return Cursor{piece.text}.sees(
                    "criteria|guidelines|protocol|classification|society|college|association|organization");
            });
        if (sentence[at].role != Role::aside && !names_source) {
            continue;
        }
        std::size_t end = at + 1;
        while (end < sentence.size() && !has_test(sentence[end].rule, RuleKind::measure) &&
               !std::ranges::contains(std::array{Role::comma, Role::both, Role::with, Role::window, Role::exception,
                                                 Role::definition, Role::following},
                                      sentence[end].role)) {
            ++end;
        }
        merge(sentence, at, end, Role::filler);
    }
}

/// "With or without aura" and "febrile or non-febrile" ask for nothing.
void drop_options(Sentence& sentence) {
    for (std::size_t at = 0; at < sentence.size(); ++at) {
        if (sentence[at].role == Role::option) {
            const auto rest = Pieces(sentence).subspan(at);
            const auto end = std::ranges::find_if(rest, [](const Piece& piece) {
                return piece.role == Role::comma || piece.role == Role::both || piece.role == Role::with ||
                       piece.role == Role::exception || piece.role == Role::window || piece.is(RuleKind::age);
            });
            merge(sentence, at, at + (end - rest.begin()), Role::filler);
        }
        auto telling = std::views::iota(at, sentence.size()) |
                       std::views::filter([&](std::size_t i) { return i == at || sentence[i].role != Role::filler; }) |
                       std::views::take(4) | std::ranges::to<std::vector>();
        const auto is = [&](std::size_t nth, Role role) { return sentence[telling[nth]].role == role; };
        const bool starts_denied =
            telling.size() == 4 && is(0, Role::negation) && is(1, Role::test) && is(2, Role::either);
        const bool ends_denied =
            telling.size() == 4 && is(0, Role::test) && is(1, Role::either) && is(2, Role::negation);
        if ((starts_denied || ends_denied) &&
            sentence[telling[starts_denied ? 1 : 0]].rule == sentence[telling[3]].rule) {
            merge(sentence, at, telling[3] + 1, Role::filler);
        }
    }
}

/// Consent and the will to follow the protocol come in many words, which all become one test.
void read_commitment(Sentence& sentence, CriterionType type) {
    for (std::size_t at = 0; at < sentence.size(); ++at) {
        const auto tells_time = [](const Piece& piece) {
            return Cursor{piece.text}.sees(
                "at the time|time|prior to|before|after|at|from|date of|the date of|on the date|day|on the day");
        };
        const auto lead = Pieces(sentence).first(at).last(std::min<std::size_t>(at, 5));
        if (sentence[at].role != Role::commitment) {
            continue;
        }
        const auto time = std::ranges::find_if(lead, tells_time);
        if (time != lead.end() && std::ranges::none_of(time, lead.end(), [](const Piece& piece) {
                return piece.role == Role::test || piece.is_separator();
            })) {
            const std::size_t first = at - (lead.end() - time);
            merge(sentence, first,
                  at + (at + 1 < sentence.size() && Cursor{sentence[at + 1].text}.sees("form") ? 2 : 1), Role::filler);
            at = first;
            continue;
        }
        std::size_t first = at;
        while (first > 0 && sentence[first - 1].role != Role::test && !is_person(sentence[first - 1])) {
            --first;
        }
        while (first > 0 && first < at &&
               (sentence[first].role <= Role::subject || sentence[first].is_separator() ||
                sentence[first].role == Role::with)) {
            ++first;
        }
        std::size_t end = at + 1;
        while (end < sentence.size() && !sentence[end].is(RuleKind::age)) {
            ++end;
        }
        while (end < sentence.size() && (sentence[end - 1].role <= Role::subject || sentence[end - 1].is_separator() ||
                                         sentence[end - 1].role == Role::age)) {
            --end;
        }
        const bool is_refused =
            std::ranges::any_of(Pieces(sentence).subspan(first, at - first), [](const Piece& piece) {
                return piece.role == Role::refusal || piece.role == Role::negation;
            });
        if (type == CriterionType::exclusion && !is_refused) {
            merge(sentence, first, end, Role::unread);
        } else {
            // An inclusion never asks for a refusal: "does not object, and consents".
            const Rule consent{RuleKind::consent};
            merge(sentence, first, end, Role::test, type == CriterionType::exclusion ? negated(consent) : consent);
        }
        at = first;
    }
}

void read_allergies(Sentence& sentence, const Vocabulary& vocabulary) {
    const auto mark = [](Rule& test) { test.claim = test.kind == RuleKind::term ? Claim::allergic : test.claim; };
    for (std::size_t at = 0; at < sentence.size(); ++at) {
        if (sentence[at].role != Role::allergy) {
            continue;
        }
        bool has_cause = false;
        for (std::size_t before = at; before > 0 && (is_in(Group::drug, sentence[before - 1], vocabulary) ||
                                                     (has_cause && sentence[before - 1].is_separator()));) {
            edit_within(sentence[--before], mark);
            has_cause = true;
        }
        const bool is_named_before = has_cause;
        for (std::size_t after = at + 1; !is_named_before && after < sentence.size(); ++after) {
            if (has_cause && is_in(Group::condition, sentence[after], vocabulary)) {
                break;
            }
            if (sentence[after].role == Role::blocker || sentence[after].role == Role::allergy) {
                // "allergy, intolerance or contraindication to"
                sentence[after].role = has_cause ? sentence[after].role : Role::filler;
            } else if (!is_in(Group::condition, sentence[after], vocabulary)) {
                edit_within(sentence[after], mark);
                has_cause |= sentence[after].is(RuleKind::term);
            }
        }
        sentence[at].role = has_cause ? Role::filler : Role::blocker;
    }
}

/// What follows "contraindication to" or "unable to" is left for a person, up to the next thing of another kind.
void block(Sentence& sentence, const Vocabulary& vocabulary) {
    for (std::size_t at = 0; at < sentence.size(); ++at) {
        if (sentence[at].role != Role::blocker && sentence[at].role != Role::refusal) {
            continue;
        }
        bool has_condition = false;
        std::size_t end = at + 1;
        for (; end < sentence.size() && sentence[end].role != Role::exception; ++end) {
            const auto rest = Pieces(sentence).subspan(end + 1);
            const auto next = std::ranges::find_if(
                rest, [](const Piece& piece) { return piece.has_content() && piece.role != Role::qualifier; });
            const bool defines = sentence[end].role == Role::definition || sentence[end].role == Role::with;
            const bool has_limit =
                next != rest.end() && (has_test(next->rule, RuleKind::measure) || next->is(RuleKind::age));
            const bool is_new =
                has_limit || (next != rest.end() && !has_condition && is_in(Group::condition, *next, vocabulary));
            if ((sentence[end].is_separator() && is_new) || (defines && has_limit) ||
                std::ranges::any_of(sentence[end].inner,
                                    [](const Piece& piece) { return has_test(piece.rule, RuleKind::measure); })) {
                break;
            }
            has_condition |= is_in(Group::condition, sentence[end], vocabulary);
        }
        // "MRI is contraindicated" and "HIV negative" reach back too.
        std::size_t first = at;
        while (first > 0 && sentence[first - 1].role == Role::filler) {
            --first;
        }
        first = first > 0 && (sentence[first - 1].is(RuleKind::term) || sentence[first - 1].is_word()) ? first - 1 : at;
        merge(sentence, first, end, Role::unread);
        at = first;
    }
}

void apply_claims(Sentence& sentence) {
    std::optional<Claim> claim;
    bool has_reached = false;
    for (Piece& piece : sentence) {
        if (piece.role >= Role::ever && piece.role <= Role::family && piece.role != Role::allergy) {
            const Claim cued = piece.role == Role::ever        ? Claim::had
                               : piece.role == Role::now       ? Claim::has_now
                               : piece.role == Role::suspected ? Claim::may_have
                                                               : Claim::family;
            // "Current or past" is at any time.
            const bool is_wider = !has_reached && claim && (*claim == Claim::had || *claim == Claim::family);
            claim = is_wider && cued != Claim::family ? claim : cued;
            has_reached = false;
            piece.role = Role::filler;
        } else if (piece.role == Role::with && has_reached) {
            claim.reset();
        } else if (claim) {
            edit_within(piece, [&](Rule& test) {
                if (test.kind == RuleKind::term &&
                    (test.claim == Claim::has || (test.claim != Claim::allergic && *claim != Claim::has_now))) {
                    test.claim = *claim;
                }
                has_reached = true;
            });
        }
    }
}

/// A window reaches back over a list that it ends, and forward if nothing comes before it.
void apply_windows(Sentence& sentence) {
    for (std::size_t at = 0; at < sentence.size(); ++at) {
        const auto& inner = sentence[at].inner;
        const auto bracketed = std::ranges::find(inner, Role::window, &Piece::role);
        const bool is_alone = bracketed != inner.end() && std::ranges::none_of(inner, &Piece::has_content);
        if (sentence[at].role != Role::window && !is_alone) {
            continue;
        }
        const auto window = is_alone ? bracketed->rule.window : sentence[at].rule.window;
        const auto limit = [&](Rule& test) {
            if ((test.kind == RuleKind::term || test.kind == RuleKind::measure) && !test.window) {
                test.window = window;
                test.claim = test.claim <= Claim::has_now && test.kind == RuleKind::term ? Claim::had : test.claim;
            }
        };
        const bool is_last = std::ranges::none_of(Pieces(sentence).subspan(at + 1),
                                                  [](const Piece& piece) { return piece.role == Role::test; });
        bool has_reached = false;
        for (std::size_t before = at; before-- > 0;) {
            const Role role = sentence[before].role;
            if (has_reached && (role == Role::with || (!is_last && (role == Role::both || role == Role::comma)))) {
                break;
            }
            has_reached |= sentence[before].has_content() && !is_person(sentence[before]);
            edit_within(sentence[before], limit);
        }
        for (std::size_t after = at + 1; !has_reached && after < sentence.size(); ++after) {
            edit_within(sentence[after], limit);
        }
        sentence[at] = {Role::filler, sentence[at].text};
    }
}

void read_sexes(Sentence& sentence) {
    const bool has_both = has_role(sentence, Role::female) && has_role(sentence, Role::male);
    const auto limits = std::ranges::count_if(sentence, [](const Piece& piece) { return piece.is(RuleKind::measure); });
    const bool is_by_sex = has_both && limits == 2;
    for (Piece& piece : sentence) {
        if (piece.role == Role::female || piece.role == Role::male) {
            piece =
                has_both && !is_by_sex
                    ? Piece{Role::subject, piece.text}
                    : Piece{Role::test, piece.text, {RuleKind::sex, piece.role == Role::female ? "female" : "male"}};
        } else if (piece.is_separator() && is_by_sex) {
            piece.role = Role::either;
        }
    }
}

/// "Children aged 2 to 20" has one limit, not two.
void prefer_stated_age(Sentence& sentence) {
    const auto is_stated = [](const Piece& piece) {
        return piece.is(RuleKind::age) && piece.text.find_first_of("0123456789") != std::string_view::npos;
    };
    const bool has_stated = std::ranges::any_of(
        sentence, [&](const Piece& piece) { return is_stated(piece) || std::ranges::any_of(piece.inner, is_stated); });
    for (Piece& piece : sentence) {
        if (has_stated && piece.is(RuleKind::age) && !is_stated(piece)) {
            piece = {Role::subject, piece.text};
        } else if (piece.role == Role::age) {
            piece.role = has_stated ? Role::filler : Role::word;
        }
    }
}

} // namespace

void apply_cues(Sentence& sentence, CriterionType type, const Vocabulary& vocabulary) {
    drop_asides(sentence);
    drop_options(sentence);
    read_commitment(sentence, type);
    read_allergies(sentence, vocabulary);
    block(sentence, vocabulary);
    apply_claims(sentence);
    apply_windows(sentence);
    prefer_stated_age(sentence);
    read_sexes(sentence);
    for (Piece& piece : sentence) {
        apply_cues(piece.inner, type, vocabulary);
    }
}

} // namespace fcm::trials
