#include "core/trials/criteria/settling.h"

#include "core/base/text.h"
#include "core/trials/criteria/concepts.h"
#include "core/trials/criteria/doubt.h"
#include "core/trials/criteria/lexicon.h"
#include "core/trials/quantities.h"

namespace fcm::trials {
namespace {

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

/// Words that the piece right after them gives another sense.
void settle_by_next(Piece& piece, const Piece& next, const Vocabulary& vocabulary) {
    const bool is_condition = is_in(Group::condition, next.rule, vocabulary);
    const bool is_given = is_in(Group::drug, next.rule, vocabulary) || is_of_motherhood(next.rule) ||
                          (next.role == Role::test && holds_one_of(next.text, listed("lasting procedure")));
    if (is_condition && is_one_of(piece.text, listed("describes a disease"))) {
        piece.role = Role::adjective;
    } else if (is_operation(next.rule, vocabulary) && is_one_of(piece.text, "concomitant|concurrent|simultaneous")) {
        piece.role = Role::undergoing;
    } else if (is_given && is_one_of(piece.text, "under")) {
        piece.role = Role::now;
    } else if (piece.role == Role::verb && next.role == Role::suspected && is_one_of(piece.text, "is|are")) {
        piece.role = Role::filler;
    }
}

/// Words that the piece right before them gives another sense.
void settle_by_last(Piece& piece, Pieces before, const Vocabulary& vocabulary) {
    const Piece& last = before.back();
    Cursor cursor{piece.text};
    if (is_one_of(piece.text, "that") && (last.role == Role::subject || last.is_sex())) {
        piece.role = Role::with;
    } else if (is_one_of(piece.text, "recipient|recipients") && is_in(Group::procedure, last.rule, vocabulary)) {
        piece.role = Role::ever;
    } else if (piece.role == Role::brackets && last.role == Role::allergy && piece.inner.size() == 1 &&
               holds_one_of(piece.inner.front().text, "grade") && has_role(before, {Role::qualifier})) {
        // "Severe hypersensitivity (grade 3 or more) to"
        piece = {Role::allergy, piece.text};
    } else if (is_one_of(piece.text, "to") && last.is_any_of({Role::allergy, Role::either, Role::comma}) &&
               has_role(before, {Role::allergy}) && !has_role(before, {Role::blocker, Role::relative})) {
        // "Allergy to latex or to iodine"
        piece.role = Role::filler;
    } else if (piece.role == Role::word && category_of(last.rule, vocabulary) == "SYMPTOM" &&
               cursor.take("more than|longer than|over|at least|>|≥")) {
        // "Fever more than 3 weeks". Years may be an age.
        const auto period = take_period(cursor);
        if (period && period->unit != "years" && cursor.is_at_end()) {
            piece = {Role::timing, piece.text, {.since = period}};
        }
    }
}

/// Under exclusions, "surgery 30 days before screening" means in those days.
void settle_bare_period(Piece& piece, const Piece& next) {
    Cursor cursor{piece.text};
    const auto period = piece.role == Role::word ? take_period(cursor) : std::nullopt;
    if (period && cursor.is_at_end() && next.role == Role::filler && Cursor{next.text}.sees(listed("earlier than"))) {
        piece = {Role::timing, piece.text, {.window = period}};
    }
}

/// Whether only a separator parts a piece from a word for allergy.
bool is_beside_allergy(Pieces before, Pieces after) {
    if (has_role(before.last(std::min(before.size(), 2UZ)), {Role::allergy})) {
        return before.back().is_separator();
    }
    return has_role(after.first(std::min(after.size(), 4UZ)), {Role::allergy}) && after.front().is_separator();
}

/// Words that the rest of their sentence gives another sense.
void settle_by_sentence(Piece& piece, Pieces before, Pieces after, CriterionType type, std::string_view whole) {
    if (piece.role == Role::onset && !has_role(before, {Role::timing}) && !has_role(after, {Role::timing})) {
        piece.role = Role::filler;
    } else if (piece.rule.subject == "anaphylaxis" && is_beside_allergy(before, after)) {
        // "Anaphylaxis or allergy to latex" is all about latex.
        piece = {Role::allergy, piece.text};
    } else if (piece.text == "/" && is_in_ratio_or_unit(before, after)) {
        piece.role = Role::blocker;
    } else if (is_one_of(piece.text, listed("other")) && !has_content(before) && points_outside(after)) {
        piece.role = Role::word;
    } else if (piece.role == Role::marker) {
        const bool is_positive = holds_one_of(whole, listed("positive")) && !holds_one_of(whole, "negative");
        piece.role = is_positive ? Role::test : Role::word;
    } else if (piece.role == Role::verdict && type == CriterionType::exclusion) {
        piece.role = has_content(after) ? Role::verdict : Role::filler;
    } else if (is_one_of(piece.text, "fasting") && !holds_one_of(whole, "glucose|sugar|glycemia|insulin")) {
        piece.role = Role::reading;
    }
}

} // namespace

void settle_roles(std::span<Piece> sentence, CriterionType type, const Vocabulary& vocabulary, std::string_view whole) {
    for (Piece& piece : sentence) {
        const Pieces before = Pieces(sentence).first(&piece - sentence.data());
        const Pieces after = Pieces(sentence).subspan(before.size() + 1);
        settle_by_sentence(piece, before, after, type, whole);
        if (!after.empty()) {
            settle_by_next(piece, after.front(), vocabulary);
        }
        if (!before.empty()) {
            settle_by_last(piece, before, vocabulary);
        }
        if (type == CriterionType::exclusion && !before.empty() && before.back().role != Role::link && !after.empty()) {
            settle_bare_period(piece, after.front());
        }
    }
}

} // namespace fcm::trials
