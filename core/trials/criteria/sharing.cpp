
#include "core/trials/criteria/concepts.h"
#include "core/trials/criteria/item.h"
#include "core/trials/criteria/lexicon.h"

namespace fcm::trials {
namespace {

bool has_qualifier(const Item& item) {
    return std::ranges::contains(item.descriptions, Role::qualifier, &Description::role) ||
           (item.head != nullptr && Cursor{item.head->text}.sees(listed("degree")));
}

void share_claims(Items& items, const Vocabulary& vocabulary) {
    for (std::size_t at = 1; at < items.size(); ++at) {
        Item& item = items[at];
        const auto& earlier = items[at - 1].claims;
        if (!item.claims.empty() || earlier.empty() ||
            (item.has_core() && !has_test(item.core, RuleKind::term) && !has_test(item.core, RuleKind::visit))) {
            continue;
        }
        const bool is_allergy = std::ranges::contains(earlier, Claim::allergic);
        if (is_allergy && is_in(Group::condition, item.core, vocabulary)) {
            item.claims = has_role(items.front().pieces, {Role::ever}) ? std::vector{Claim::had} : item.claims;
            continue;
        }
        if (!item.is_fresh &&
            !(items[at - 1].head_is_borrowed && earlier.front() != Claim::had && earlier.front() != Claim::may_have)) {
            item.claims = earlier;
            // In "serious allergy to A or B", it is the allergy that is serious.
            if (is_allergy && !has_qualifier(item)) {
                std::ranges::copy_if(
                    items[at - 1].descriptions, std::back_inserter(item.descriptions),
                    [](const Description& each) { return holds_one_of(each.words, listed("degree")); });
            }
        } else if (is_allergy || std::ranges::contains(earlier, Claim::family)) {
            item.grasp = Grasp::unknown;
        }
    }
    // "Penicillin or cephalosporin allergy"
    for (std::size_t at = items.size(); at-- > 1;) {
        const bool trails = items[at].claims == std::vector{Claim::allergic} && !items[at].is_fresh;
        if (trails && is_in(Group::drug, items[at - 1].core, vocabulary) && items[at - 1].claims != items[at].claims) {
            items[at - 1].claims = items[at].claims;
        }
    }
}

/// The descriptions that a list may take from its first item, one in the name of its term included.
std::vector<Description> descriptions_to_share(const Item& lead) {
    std::vector<Description> shared;
    std::ranges::copy_if(lead.descriptions, std::back_inserter(shared), [](const Description& each) {
        return each.role == Role::qualifier &&
               (holds_one_of(each.words, listed("degree")) || holds_one_of(each.words, listed("telling description")));
    });
    if (Cursor name{lead.head != nullptr ? lead.head->text : ""};
        shared.empty() && name.take(listed("degree in a name"))) {
        shared.push_back({std::string(name.text.substr(0, name.at))});
    }
    return shared;
}

/// Whether the lead's descriptions reach neither this item nor any after it.
bool stops_descriptions(const Item& item, const Item& lead, bool is_tied, const Vocabulary& vocabulary) {
    const bool is_of_other_sort =
        lead.has_core() && item.has_core() &&
        is_in(Group::drug, lead.core, vocabulary) != is_in(Group::drug, item.core, vocabulary);
    return (item.has_core() && !has_test(item.core, RuleKind::term)) ||
           (!is_tied && (is_of_other_sort || category_of(item.core, vocabulary) == "REPRODUCTIVE_STATE"));
}

/// Whether a description passes over this item, and may still reach the next.
bool is_passed_over(const Item& item, const Description& description, bool is_tied, const Vocabulary& vocabulary) {
    const bool has_own_route =
        is_in(Group::drug, item.core, vocabulary) && Cursor{item.head->text}.sees(listed("telling description"));
    return has_own_route || !item.companions.empty() || (!is_tied && holds_one_of(description.words, "mild")) ||
           (!is_tied && ends_in_one_of(item.core.subject, listed("crisis")) &&
            !holds_one_of(description.words, "recent"));
}

bool takes_degree(const Item& item, const Item& lead, std::span<const Description> shared, bool has_commas,
                  const Vocabulary& vocabulary) {
    const bool are_degrees =
        std::ranges::all_of(shared, [](const Description& each) { return holds_one_of(each.words, listed("degree")); });
    // In a longer list, "severe" reaches only names that are too wide without it.
    const bool needs_degree = !has_commas || (ends_in_one_of(item.core.subject, listed("general name")) &&
                                              !holds_one_of(shared.front().words, listed("control")));
    return are_degrees && needs_degree &&
           is_in(Group::procedure, item.core, vocabulary) == is_in(Group::procedure, lead.core, vocabulary);
}

/// From the item at `first` to those after it, up to `end`.
void share_descriptions_of_lead(Items& items, std::size_t first, std::size_t end, bool has_commas,
                                const Vocabulary& vocabulary) {
    const Item& lead = items[first];
    const auto shared = lead.head_is_borrowed ? std::vector<Description>() : descriptions_to_share(lead);
    const bool leads_all =
        first == 0 && (end == items.size() || items[end].is_fresh ||
                       holds_one_of(text_of({items[end - 1].pieces.end() - 1, items[end].pieces.end()}), "other"));
    for (std::size_t at = first + 1; at < end && !shared.empty(); ++at) {
        Item& item = items[at];
        const bool is_tied =
            is_tied_to_next(items[at - 1]) || (at == first + 1 && is_tied_to_next(item) && is_tied_to_next(lead));
        if (stops_descriptions(item, lead, is_tied, vocabulary)) {
            break;
        }
        if (is_passed_over(item, shared.front(), is_tied, vocabulary)) {
            continue;
        }
        if (is_tied || (leads_all && takes_degree(item, lead, shared, has_commas, vocabulary))) {
            item.descriptions.insert(item.descriptions.begin(), shared.begin(), shared.end());
        } else if ((leads_all || !has_commas) && item.grasp == Grasp::whole) {
            item.grasp = Grasp::narrowed;
        }
    }
}

/// "Uncontrolled hypertension or diabetes". Where a later item has its own, each of the others has none.
void share_descriptions(Items& items, const Vocabulary& vocabulary) {
    const bool has_commas = std::ranges::contains(items, Role::comma, &Item::joiner);
    for (std::size_t first = 0, end = 0; first < items.size(); first = end) {
        for (end = first + 1; end < items.size() && !items[end].is_fresh && !has_qualifier(items[end]);) {
            ++end;
        }
        share_descriptions_of_lead(items, first, end, has_commas, vocabulary);
    }
}

void share_timing_forward(Items& items, std::size_t at) {
    Rule timing = items[at].timing;
    timing.least = 1;
    for (std::size_t later = at + 1; later < items.size() && !items[later].is_timed(); ++later) {
        items[later].timing = timing;
    }
}

/// Whether the timing of a later item reaches neither this one nor any before it.
bool stops_timing(const Item& item, const Item& timed) {
    const bool is_current = item.claims == std::vector{Claim::has_now} && item.claims != timed.claims;
    return item.timing.window || item.timing.since || is_current ||
           (item.has_core() && !has_test(item.core, RuleKind::term) && has_test(timed.core, RuleKind::term) &&
            item.core.kind != RuleKind::visit);
}

void narrow_untimed(std::span<Item> items) {
    for (Item& item : items) {
        item.grasp = std::max(item.grasp, item.is_timed() ? Grasp::whole : Grasp::narrowed);
    }
}

void share_timing_back(Items& items, std::size_t at) {
    const Item& timed = items[at];
    const bool ends_list = at + 1 == items.size() || timed.joiner != Role::comma;
    const bool is_only_timed = std::ranges::none_of(items.begin(), items.begin() + at, &Item::is_timed);
    for (std::size_t earlier = ends_list ? at : 0; earlier-- > 0;) {
        Item& item = items[earlier];
        if (stops_timing(item, timed)) {
            break;
        }
        // "History of stroke, or use of insulin within a year" leaves the stroke alone, but does it?
        const bool is_same_trial =
            item.core.subject == "investigational therapy" && item.core.subject == timed.core.subject;
        if (items[earlier + 1].is_fresh && !item.head_is_borrowed && !is_same_trial) {
            const bool is_parallel = items[earlier + 1].claims == item.claims && !item.claims.empty();
            if (is_parallel) {
                narrow_untimed(std::span(items).first(earlier + 1));
            }
            break;
        }
        if (is_only_timed || items[earlier + 1].joiner != Role::comma) {
            item.timing.window = timed.timing.window;
            item.timing.since = timed.timing.since;
            item.timing.claim = timed.timing.claim;
        } else {
            item.grasp = std::max(item.grasp, Grasp::narrowed);
        }
    }
}

/// A window reaches back over the list that it ends, and forward from the start of one.
void share_timing(Items& items) {
    for (std::size_t at = 0; at < items.size(); ++at) {
        const Item& timed = items[at];
        if (!timed.timing.window && !timed.timing.since) {
            continue;
        }
        if (timed.timing_leads) {
            share_timing_forward(items, at);
        } else {
            share_timing_back(items, at);
        }
    }
}

} // namespace

void share_words(Items& items, RuleKind kind, const Setting& setting) {

    share_claims(items, setting.vocabulary);
    if (kind == RuleKind::any) {
        share_descriptions(items, setting.vocabulary);
    }
    share_timing(items);
}

} // namespace fcm::trials
