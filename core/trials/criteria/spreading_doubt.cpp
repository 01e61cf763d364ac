#include "core/base/text.h"
#include "core/trials/criteria/concepts.h"
#include "core/trials/criteria/item.h"
#include "core/trials/criteria/lexicon.h"

namespace fcm::trials {
namespace {

void doubt(Item& item) {
    // The examples of a name that is not understood would count without it.
    item.grasp = item.grasp == Grasp::unknown && !item.glosses.empty() ? Grasp::governing
                                                                       : std::max(item.grasp, Grasp::narrowed);
}

/// In "bowel obstruction or perforation", the second is of the bowel too.
void doubt_placeless(Items& items) {
    for (auto [item, next] : items | std::views::pairwise) {
        // "Airway or thoracic malformation" is not any disease of the airway.
        const bool is_too_wide = is_tied_to_next(item) && ends_in_one_of(item.core.subject, listed("general name")) &&
                                 next.head != nullptr && ends_in_one_of(next.head->text, listed("finding")) &&
                                 !ends_in_one_of(next.head->text, "failure|insufficiency");
        // In "hyperosmolar state/coma", the word before the slash is for both.
        if (next.follows_slash && next.pieces.size() == 1 && next.head != nullptr && !next.head->shares_words &&
            !next.head->text.contains(' ') && item.head != nullptr &&
            (item.head->text.contains(' ') || item.pieces.back().role == Role::illness) &&
            !is_of_motherhood(next.core)) {
            doubt(next);
        }
        item.grasp = is_too_wide ? std::max(item.grasp, Grasp::narrowed) : item.grasp;
    }
    // A ligament is no place: "ankle fracture or ligament rupture".
    static const auto bare_words = fmt::format("{}|{}", listed("placeless"), listed("tissue"));
    bool has_place = false;
    for (Item& item : items) {
        const bool is_bare = item.head != nullptr && ends_in_one_of(item.head->text, listed("placeless")) &&
                             has_only(item.head->text, bare_words) &&
                             std::ranges::all_of(item.descriptions, [](const Description& each) {
                                 return is_one_of(each.words, listed("tissue"));
                             });
        if (is_bare && has_place && !item.is_fresh) {
            item.grasp = std::max(item.grasp, Grasp::narrowed);
            continue;
        }
        const bool is_placed = has_role(item.pieces, {Role::site, Role::adjective}) ||
                               (item.head == nullptr && item.pieces.size() > 1) ||
                               (item.head != nullptr && item.head->text.contains(' '));
        has_place = is_placed && (item.head == nullptr || ends_in_one_of(item.head->text, listed("placeless")) ||
                                  ends_in_one_of(item.head->text, listed("general illness")));
    }
}

bool starts_anew(const Item& item) { return Cursor{item.pieces.front().text}.sees(listed("new start")); }

void spread_doubt_forward(Items& items) {
    Grasp spreading = Grasp::whole;
    bool is_in_clause = false;
    for (Item& item : items) {
        if (spreading == Grasp::narrowed ? item.is_fresh : starts_anew(item) && !is_in_clause) {
            spreading = Grasp::whole;
        }
        const Grasp own = item.grasp;
        if (spreading > Grasp::narrowed) {
            item.grasp = own == Grasp::reversed && !is_in_clause ? own : Grasp::governing;
            item.is_swallowed = true;
        } else {
            item.grasp = std::max(own, spreading);
        }
        if (own >= Grasp::governing || own == Grasp::tailed || item.ends_open) {
            spreading = item.head_is_borrowed ? spreading : Grasp::governing;
            is_in_clause |=
                has_role(item.pieces, {Role::relative, Role::need, Role::example, Role::definition, Role::negation});
        } else if (has_role(item.pieces, {Role::word}) &&
                   (own == Grasp::narrowed ? &item == items.data() : item.pieces.back().is_description())) {
            spreading = Grasp::narrowed;
        }
    }
}

/// "Or any other condition that may interfere", "or any of its excipients": the items before it count as they are.
bool is_catch_all(const Item& item, const Item& last) {
    const std::string_view words(last.pieces.back().text.end(), item.pieces.back().text.end());
    Cursor cursor{words};
    cursor.take(",");
    const bool is_other = cursor.take("or|and/or") && cursor.take("other|any other");
    const bool is_of_allergy = last.claims == std::vector{Claim::allergic} && holds_one_of(words, listed("ingredient"));
    return last.has_core() && !is_tied_to_next(last) && !holds_one_of(words, listed("time unit")) &&
           (is_of_allergy || (is_other && item.head == nullptr && !holds_one_of(words, listed("narrows a list"))));
}

bool has_limit_gloss(const Item& item) { return !item.glosses.empty() && has_digit(item.glosses.front()->text); }

bool has_remark(const Item& item) {
    return std::ranges::any_of(item.glosses, [](const Piece* gloss) {
        return has_role(gloss->inner, {Role::condition, Role::permission, Role::verdict, Role::cohort, Role::duty,
                                       Role::blocker, Role::exception});
    });
}

/// "A or B, as shown by a test" may ask the test of both, and "varices or ulcer bleeding" the bleeding.
bool may_lend(const Item& item) {
    const bool is_defined =
        !item.glosses.empty() && item.glosses.front()->inner.front().role == Role::definition && !has_limit_gloss(item);
    return item.joiner == Role::either &&
           (is_defined || (item.is_compound && is_one_of(item.head->text, listed("placeless"))));
}

/// Whether some words of `item` may be meant for the earlier `other` too.
bool may_speak_of(const Item& item, const Item& other, const Vocabulary& vocabulary) {
    const bool may_lack_head = item.grasp == Grasp::unknown && item.pieces.size() > 1 &&
                               other.claims != std::vector{Claim::allergic} &&
                               !is_in(Group::condition, other.core, vocabulary) && other.core.kind == RuleKind::term &&
                               !has_role(item.pieces, {Role::remedy});
    return item.grasp == Grasp::tailed || item.grasp == Grasp::governing || item.ends_open || may_lack_head ||
           has_remark(item) || may_lend(item) || (has_limit_gloss(item) && is_tied_to_next(other));
}

void doubt_items_before(Items& items, std::size_t at, const Vocabulary& vocabulary) {
    const Item& item = items[at];
    for (std::size_t earlier = at; earlier-- > 0;) {
        Item& other = items[earlier];
        if (items[earlier + 1].is_fresh && !other.head_is_borrowed) {
            break;
        }
        // Its own window has closed it.
        if (other.pieces.back().role == Role::timing && !other.head_is_borrowed && !has_remark(item) &&
            item.grasp != Grasp::reversed) {
            break;
        }
        if (item.grasp == Grasp::reversed) {
            other.grasp = Grasp::governing;
        } else if (may_speak_of(item, other, vocabulary)) {
            doubt(other);
            if (other.claims.empty() && holds_one_of(text_of(item.pieces), listed("time unit"))) {
                other.claims = {Claim::had};
            }
        }
    }
}

void spread_doubt_back(Items& items, const Setting& setting) {
    for (std::size_t at = 1; at < items.size(); ++at) {
        const Item& item = items[at];
        const bool has_own_start = item.pieces.front().is_any_of({Role::blocker, Role::negation});
        if (item.grasp == Grasp::reversed && item.is_swallowed && setting.includes()) {
            std::ranges::for_each(items, [](Item& each) { each.grasp = Grasp::reversed; });
            return;
        }
        if (item.is_swallowed || has_own_start || (!setting.includes() && is_catch_all(item, items[at - 1]))) {
            continue;
        }
        doubt_items_before(items, at, setting.vocabulary);
    }
}

/// A time that was not understood, or not shared, may be meant for the items before it too.
void doubt_undated(Items& items) {
    bool is_time_ahead = false;
    for (Item& item : items | std::views::reverse) {
        if (is_time_ahead && item.timing.since) {
            item.grasp = Grasp::governing;
        } else if (is_time_ahead && !item.is_timed() && !is_of_motherhood(item.core) &&
                   item.claims != std::vector{Claim::allergic}) {
            doubt(item);
            item.claims =
                item.claims.empty() && item.core.kind == RuleKind::term ? std::vector{Claim::had} : item.claims;
        }
        const bool has_time =
            holds_one_of(text_of(item.pieces), listed("time unit")) && !has_test(item.core, RuleKind::age);
        const bool has_open_gloss =
            !item.glosses.empty() && !Cursor{item.glosses.back()->text}.sees("(|[") && !item.is_timed();
        is_time_ahead |= has_time && (item.grasp != Grasp::whole || has_open_gloss) && !starts_anew(item);
    }
}

} // namespace

void spread_doubt(Items& items, RuleKind kind, const Setting& setting) {
    doubt_placeless(items);
    spread_doubt_forward(items);
    spread_doubt_back(items, setting);
    if (kind == RuleKind::any) {
        doubt_undated(items);
    }
}

} // namespace fcm::trials
