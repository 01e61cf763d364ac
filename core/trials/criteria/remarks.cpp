#include "core/trials/criteria/remarks.h"

#include "core/trials/criteria/concepts.h"
#include "core/trials/criteria/doubt.h"
#include "core/trials/criteria/lexicon.h"
#include "core/trials/cursor.h"
#include "core/trials/measures.h"

namespace fcm::trials {
namespace {

bool is_made_of(const Piece& piece, std::string_view phrases) {
    return piece.role == Role::brackets
               ? std::ranges::all_of(piece.inner, [&](const Piece& each) { return is_made_of(each, phrases); })
               : piece.role <= Role::link || piece.is_separator() || has_only(piece.text, phrases);
}

/// "The test should be performed within 28 days", "One repeat test is allowed".
bool says_when_to_test(Pieces remark) {
    return holds_one_of(text_of(remark), listed("testing")) && std::ranges::all_of(remark, [](const Piece& piece) {
               return piece.is_any_of({Role::timing, Role::duty}) || is_made_of(piece, listed("testing word")) ||
                      find_measure(piece.text) != nullptr;
           });
}

/// "Inhaled steroids are allowed", where only systemic ones exclude.
bool allows_other_forms(Pieces remark, const Rule& rule) {
    static const auto words = fmt::format("{}|{}", listed("milder form"), listed("milder form word"));
    return has_role(remark, {Role::permission}) && holds_one_of(text_of(remark), listed("milder form")) &&
           std::ranges::all_of(remark,
                               [](const Piece& piece) {
                                   return piece.is_any_of({Role::permission, Role::remedy}) || is_made_of(piece, words);
                               }) &&
           every_test(rule, [](const Rule& test) {
               return has_only(test.qualifier, listed("stronger form")) && !test.qualifier.empty();
           });
}

} // namespace

std::size_t end_of_method(Pieces sentence, std::size_t first) {
    static const auto words = fmt::format("{}|{}", listed("method"), listed("method word"));
    if (sentence[first].role != Role::aside && !is_one_of(sentence[first].text, listed("method lead"))) {
        return 0;
    }
    std::size_t end = first + 1;
    while (end < sentence.size() && sentence[end].role != Role::comma && sentence[end].role != Role::verb &&
           (sentence[end].role == Role::aside || is_made_of(sentence[end], words))) {
        ++end;
    }
    // In "on MRI or CT contraindication" and "by blood loss", its last words start something else.
    const bool is_closed =
        end == sentence.size() || sentence[end].is_any_of({Role::comma, Role::timing, Role::stop, Role::exception});
    const Pieces method = sentence.subspan(first, end - first);
    return is_closed && !method.back().is_separator() && holds_one_of(text_of(method), listed("method")) ? end : 0;
}

bool is_reference(Pieces pieces) {
    Cursor cursor{text_of(pieces)};
    cursor.take("please");
    cursor.take("see|refer to");
    if (!cursor.take("appendix|section|table|protocol section")) {
        return false;
    }
    return has_digit(cursor.rest()) && std::ranges::count(cursor.rest(), ' ') <= 1;
}

bool is_idle_remark(Pieces remark, const Rule& rule) {
    const auto text = text_of(remark);
    const bool confirms_pregnancy = every_test(rule, is_of_motherhood) && holds_one_of(text, "pregnancy test") &&
                                    !holds_one_of(text, "contraception|contraceptive|birth control|and");
    const bool explains_consent =
        rule.kind == RuleKind::consent && has_only(text, fmt::format("{}|procedures|,", listed("consent word")));
    const bool says_who_judges = Cursor{text}.sees("this") && has_only(text, listed("who judges"));
    return says_who_judges || confirms_pregnancy || explains_consent || is_reference(remark) ||
           says_when_to_test(remark) || allows_other_forms(remark, rule);
}

} // namespace fcm::trials
