#pragma once

#include "core/trials/criteria/sentence_rule.h"
#include "core/trials/cursor.h"

namespace fcm::trials {

/// How far the words of an item are understood.
enum class Grasp : std::uint8_t {
    nothing,   ///< It has no words that matter
    modifiers, ///< It has only words for the next item's core: "chronic" in "chronic or acute pancreatitis"
    whole,
    narrowed,  ///< Its core is needed, but words before that ask for more
    tailed,    ///< The same, by words after it, which may speak of its neighbours too
    unknown,   ///< A name that is not understood
    governing, ///< Words that are not understood, and may govern its neighbours: "contraindication to aspirin"
    reversed,  ///< Its core may be no thing that the patient has, nor its neighbours': "HIV negative"
};

struct Description {
    std::string words; ///< Its choices are parted by " or "
    Role role = Role::qualifier;
};

/// What stands between two separators of a list.
struct Item {
    Pieces pieces;
    Role joiner = Role::filler; ///< The separator before it
    Grasp grasp = Grasp::nothing;
    bool is_fresh = false;     ///< It starts with words of its own, such as "history of", and borrows none
    bool ends_open = false;    ///< The next item may go on from its last words: "requiring dialysis"
    std::vector<Claim> claims; ///< Any one will do
    std::vector<Description> descriptions;
    const Piece* head = nullptr; ///< Where the core came from
    Rule core;
    std::vector<Rule> companions; ///< Needed as well
    Rule timing;                  ///< With a window, a time since or a count
    bool timing_leads = false;
    bool follows_slash = false;
    bool is_compound = false;          ///< One term describes another
    bool is_diagnosed = false;         ///< Its time is that of the diagnosis
    bool offers_choice = false;        ///< Of descriptions
    bool head_is_borrowed = false;     ///< From the next item
    bool is_swallowed = false;         ///< By the words of an earlier one
    std::vector<const Piece*> glosses; ///< Brackets, examples and definitions

    [[nodiscard]] bool has_core() const { return grasp >= Grasp::whole && grasp <= Grasp::tailed; }
    [[nodiscard]] bool is_timed() const { return timing.window || timing.since || timing.least > 1; }
};

Item read_item(Pieces pieces, Role joiner, const Setting& setting);

/// Whether words after a term may undo it, or show that it only names a subgroup.
bool reverses(Pieces tail);

/// A rule with the item's claims, descriptions and timing. Empty if they do not fit it.
Rule dressed(const Rule& rule, const Item& item, const Setting& setting);

/// The rule of an item with its glosses. `words` are what a person is asked.
Rule item_rule(const Item& item, std::string_view words, const Setting& setting);

/// "a or b" and "c" make "a c or b c".
std::string combined(std::string_view first, std::string_view second);

using Items = std::vector<Item>;

inline bool is_tied_to_next(const Item& item) {
    return item.head_is_borrowed || (item.head != nullptr && item.head->shares_words);
}

// The steps that a list takes, in order.

/// Gives each item that has only modifiers the core of a later one.
void complete_modifiers(Items& items, const Vocabulary& vocabulary);
/// Lets claims, descriptions and windows reach the items that have none.
void share_words(Items& items, RuleKind kind, const Setting& setting);
/// Takes from each item the certainty that its neighbours put in doubt.
void spread_doubt(Items& items, RuleKind kind, const Setting& setting);

} // namespace fcm::trials
