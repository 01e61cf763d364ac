#include "core/trials/criteria/item.h"

#include "core/trials/criteria/concepts.h"
#include "core/trials/criteria/lexicon.h"
#include "core/trials/measures.h"

namespace fcm::trials {
namespace {

constexpr std::size_t most_descriptions = 4;

Claim claim_of(Role cue) {
    switch (cue) {
    case Role::ever:
        return Claim::had;
    case Role::suspected:
        return Claim::may_have;
    case Role::allergy:
        return Claim::allergic;
    case Role::family:
        return Claim::family;
    default:
        return Claim::has_now;
    }
}

bool is_participle(const Piece& piece) { return piece.text.ends_with("ing") || piece.text.ends_with("ed"); }

class ItemReader {
public:
    ItemReader(Pieces pieces, Role joiner, const Setting& setting) : item_{pieces, joiner}, setting_(setting) {}

    Item read() {
        read_front();
        if (item_.head != nullptr) {
            read_back();
            check_core();
        }
        // "Neuropathy, grade 2 by the CTCAE" goes on about the item before.
        if (item_.head == nullptr && item_.grasp > Grasp::modifiers && item_.joiner == Role::comma &&
            Cursor{item_.pieces.front().text}.sees(listed("goes on"))) {
            lower(Grasp::reversed);
        }
        if (item_.grasp > Grasp::narrowed && !item_.is_timed() && item_.pieces.back().role == Role::timing) {
            item_.timing = item_.pieces.back().rule;
        }
        return std::move(item_);
    }

private:
    [[nodiscard]] Pieces rest() const { return item_.pieces.subspan(at_); }
    [[nodiscard]] bool is_in(Group group) const { return trials::is_in(group, item_.core, setting_.vocabulary); }

    [[nodiscard]] bool is_of_germs() const {
        const auto category = category_of(item_.core, setting_.vocabulary);
        return category == "PATHOGEN" || category == "INFECTIOUS_DISEASE";
    }

    [[nodiscard]] bool is_a_look() const {
        const auto category = category_of(item_.core, setting_.vocabulary);
        return category == "IMAGING_PROCEDURE" || category == "DIAGNOSTIC_PROCEDURE";
    }

    void lower(Grasp grasp) { item_.grasp = std::max(item_.grasp, grasp); }

    /// Of two cues in a row the later in Claim's order holds: "history of allergy to".
    void add_cue(const Piece& cue) {
        const Claim claim = claim_of(cue.role);
        item_.claims = {item_.claims.empty() ? claim : std::max(claim, item_.claims.front())};
        if (claim == Claim::family && holds_one_of(cue.text, "personal")) {
            item_.claims = {Claim::had, Claim::family};
        }
        is_under_way_ |= cue.role == Role::undergoing;
    }

    void describe(const Piece& piece) {
        const bool has_own = piece.role == Role::qualifier && !piece.rule.qualifier.empty();
        item_.descriptions.push_back({has_own ? piece.rule.qualifier : person_rule(piece.text).subject, piece.role});
    }

    bool add_timing(const Piece& piece) {
        Rule& timing = item_.timing;
        if (piece.role == Role::times) {
            timing.least = piece.rule.least;
            return true;
        }
        if (timing.window || timing.since) {
            return false;
        }
        timing.window = piece.rule.window;
        timing.since = piece.rule.since;
        timing.claim = piece.rule.claim;
        return true;
    }

    /// "History of" and "treatment with", but not "treatment for" or "risk of".
    [[nodiscard]] bool is_idle_link(const Piece& link) const {
        if (link.role == Role::with) {
            return !has_content(item_.pieces.first(at_));
        }
        if (at_ == 0) {
            return is_one_of(link.text, "of|in");
        }
        const Piece& last = item_.pieces[at_ - 1];
        return is_one_of(link.text, last.role == Role::ever ? "of|for" : "of") && !last.has_content();
    }

    /// False if the piece is more than a name can hold.
    bool read_front_piece(const Piece& piece) {
        if (piece.is_cue() && item_.grasp == Grasp::unknown && is_one_of(piece.text, listed("taking"))) {
            return false;
        }
        if (piece.role == Role::blocker && is_one_of(piece.text, listed("to come"))) {
            is_planned_ = true;
            return item_.grasp <= Grasp::modifiers;
        }
        if (is_planned_ && item_.grasp == Grasp::nothing && is_one_of(piece.text, "for|to|of|undergo|to have|have")) {
            return true;
        }
        if (piece.is_cue()) {
            add_cue(piece);
            item_.is_fresh |= item_.grasp <= Grasp::modifiers;
            lower(Grasp::modifiers);
        } else if (piece.is_description()) {
            describe(piece);
            lower(Grasp::modifiers);
        } else if (piece.is_any_of({Role::subject, Role::either_sex, Role::verb, Role::duty, Role::age})) {
            item_.is_fresh = true;
            return !has_content(item_.pieces.first(at_));
        } else if (piece.is_any_of({Role::timing, Role::times})) {
            item_.timing_leads = piece.role == Role::timing;
            lower(Grasp::modifiers);
            return add_timing(piece) && item_.grasp == Grasp::modifiers;
        } else if (piece.role == Role::onset) {
            item_.is_diagnosed = true;
        } else if (piece.is_any_of({Role::link, Role::with})) {
            item_.is_fresh |= has_remedy_ && is_idle_link(piece) && item_.descriptions.empty();
            return is_idle_link(piece);
        } else if (piece.role == Role::need) {
            has_remedy_ = is_under_way_ = true;
            item_.is_fresh = item_.joiner != Role::comma;
            return item_.is_fresh && !has_content(item_.pieces.first(at_));
        } else if (piece.is_any_of({Role::illness, Role::remedy, Role::reading})) {
            note_noun(piece);
        } else if (piece.role == Role::brackets) {
            item_.glosses.push_back(&piece);
            lower(Grasp::unknown);
            return !has_role(rest(), {Role::test});
        } else if (piece.is_any_of({Role::word, Role::trait, Role::and_so_on})) {
            lower(Grasp::unknown);
        } else {
            return false;
        }
        return true;
    }

    void note_noun(const Piece& noun) {
        has_noun_ = true;
        has_remedy_ |= noun.role == Role::remedy;
        has_illness_ |= noun.role == Role::illness;
        has_reading_ |=
            noun.role == Role::reading && (item_.head != nullptr || !is_one_of(noun.text, listed("time point")));
    }

    /// Words that the concept leaves out describe it as any others do.
    void take_core(const Piece& test) {
        item_.head = &test;
        item_.core = test.rule;
        if (test.is(RuleKind::term) && !test.rule.qualifier.empty()) {
            const bool is_listed = is_one_of(test.rule.qualifier, listed("telling description"));
            item_.descriptions.push_back(
                {std::exchange(item_.core.qualifier, {}), is_listed ? Role::qualifier : Role::adjective});
        }
    }

    void read_front() {
        for (; at_ < item_.pieces.size() && rest().front().role != Role::test; ++at_) {
            if (!read_front_piece(rest().front())) {
                lower(Grasp::governing);
                return;
            }
        }
        if (rest().empty()) {
            lower(is_planned_ ? Grasp::governing : Grasp::nothing);
            // "Serum" in "serum or plasma potassium"
            if (item_.pieces.size() == 1 && is_one_of(item_.pieces.front().text, "serum|plasma")) {
                return;
            }
            // "Current use" in "current use or history of", but not "heart condition".
            if (has_illness_ || (has_noun_ && (item_.claims.empty() || item_.claims.front() == Claim::allergic ||
                                               !item_.descriptions.empty()))) {
                lower(Grasp::unknown);
            }
            return;
        }
        take_core(item_.pieces[at_++]);
        const bool has_unknown_front = item_.grasp == Grasp::unknown;
        item_.grasp = has_unknown_front ? Grasp::narrowed : Grasp::whole;
        // One strange word is likely an adjective. More, or one like "suspects", may be a clause.
        const Pieces front = item_.pieces.first(at_);
        const std::size_t word = find_role(front, {Role::word});
        if (word < front.size() &&
            (front[word].text.ends_with('s') || has_illness_ || has_role(front.subspan(word + 1), {Role::word}))) {
            lower(Grasp::governing);
        }

        // A "urine" or "rise in" makes it another measure.
        if ((has_unknown_front || !item_.descriptions.empty()) && item_.core.kind != RuleKind::term &&
            !has_test(item_.core, RuleKind::term)) {
            const bool is_only_graded =
                !has_unknown_front && std::ranges::all_of(item_.descriptions, [](const Description& each) {
                    return each.role == Role::qualifier;
                });
            lower(is_only_graded ? Grasp::narrowed : Grasp::unknown);
            item_.descriptions.clear();
        }
    }

    /// "HCV infection" is one thing, and "laparoscopic cholecystectomy" a kind of its last word.
    bool add_second_test(const Piece& next) {
        const Vocabulary& vocabulary = setting_.vocabulary;
        if (item_.core.kind != RuleKind::term || next.rule.kind != RuleKind::term) {
            const bool is_graded =
                has_test(item_.core, RuleKind::measure) && next.is(RuleKind::term) && item_.core.unit.empty();
            if (is_graded) {
                item_.companions.push_back(item_.core);
                take_core(next);
                return true;
            }
            // "Ulcers older than a year" gives no age of the patient.
            if (next.is(RuleKind::age) && has_digit(next.text) && item_.pieces[at_ - 1].is(RuleKind::term)) {
                return false;
            }
            const bool is_limit = has_test(item_.core, RuleKind::term) && !has_test(next.rule, RuleKind::term) &&
                                  (next.is(RuleKind::age) || next.rule.unit.empty() || is_in(Group::condition));
            if (is_limit) {
                item_.companions.push_back(next.rule);
            }
            return is_limit && next.rule.kind != RuleKind::visit;
        }
        if (is_kind_of(item_.core, next.rule, vocabulary) || (next.rule.subject == "infection" && is_of_germs())) {
            return true;
        }
        if (is_a_look()) {
            lower(Grasp::narrowed);
        } else if (!is_kind_of(next.rule, item_.core, vocabulary) || !item_.core.qualifier.empty()) {
            item_.descriptions.push_back({person_rule(item_.head->text).subject, Role::adjective});
            item_.is_compound = true;
        }
        take_core(next);
        return true;
    }

    /// "Of the cervix", "requiring dialysis", "within 30 days after surgery". Each must end the item, but for a window.
    bool read_closing_words() {
        Pieces words = rest();
        words = words.first(words.size() - (words.back().role == Role::timing ? 1 : 0));
        // "That is uncontrolled"
        if (words.size() == 3 && is_one_of(words.front().text, "that|which") && is_one_of(words[1].text, "is|are") &&
            words.back().role == Role::qualifier && item_.core.kind == RuleKind::term) {
            describe(words.back());
            item_.ends_open = true;
            at_ += 2;
            return true;
        }
        if (words.size() != 2 || !item_.core.is_event() || item_.core.kind == RuleKind::measure) {
            return false;
        }
        const Piece& last = words.back();
        if (last.role == Role::site && is_one_of(words.front().text, "of|in|to") && item_.core.kind == RuleKind::term) {
            describe(last);
        } else if (words.front().role == Role::need && last.is(RuleKind::term) && is_in(Group::condition) &&
                   is_one_of(last.text, listed("life support"))) {
            item_.companions.push_back(last.rule);
        } else if (words.front().role != Role::after || words.size() < rest().size() ||
                   !read_sequence(words.front(), last)) {
            return false;
        }
        item_.ends_open = true;
        ++at_;
        return true;
    }

    /// Without a limit, "bleeding after surgery" names a cause, and not any later day.
    bool read_sequence(const Piece& after, const Piece& earlier) {
        const auto& gap = after.rule.window;
        if (earlier.role != Role::test ||
            (earlier.rule.kind != RuleKind::term && earlier.rule.kind != RuleKind::visit) ||
            (gap ? gap->days() < 7 : is_in(Group::condition)) || item_.is_timed() || !item_.descriptions.empty()) {
            return false;
        }
        item_.core = {.kind = RuleKind::sequence, .parts = {item_.core, earlier.rule}, .window = gap};
        for (Rule& event : item_.core.parts) {
            event.claim = event.kind == RuleKind::term ? Claim::had : event.claim;
        }
        return true;
    }

    bool read_back_piece(const Piece& piece) {
        const bool is_last = std::ranges::all_of(
            rest().subspan(1), [](const Piece& later) { return later.is_any_of({Role::timing, Role::brackets}); });
        if (piece.role == Role::test) {
            return item_.glosses.empty() && !item_.is_timed() && add_second_test(piece);
        }
        if (piece.is_any_of({Role::illness, Role::remedy, Role::reading})) {
            note_noun(piece);
            return piece.role != Role::remedy || !is_in(Group::condition) || is_last;
        }
        if (piece.is_any_of({Role::timing, Role::times})) {
            return add_timing(piece);
        }
        if (piece.role == Role::brackets) {
            item_.glosses.push_back(&piece);
        } else if (piece.is_cue() && is_last) {
            add_cue(piece);
        } else if (piece.role == Role::qualifier && is_last && item_.core.kind == RuleKind::term) {
            describe(piece);
            item_.ends_open |= holds_one_of(piece.text, "controlled|uncontrolled");
        } else if (piece.role == Role::onset) {
            item_.is_diagnosed = true;
        } else if (piece.is_sex() && !item_.is_timed()) {
            item_.companions.push_back(sex_rule(piece));
            const bool has_age =
                std::ranges::any_of(item_.pieces, [](const Piece& each) { return each.is(RuleKind::age); });
            // "Non-pregnant women" may or may not leave men out.
            lower(has_negation(item_.core) && !has_age ? Grasp::reversed : Grasp::whole);
        } else {
            return piece.is_any_of({Role::subject, Role::either_sex, Role::age, Role::and_so_on}) ||
                   read_closing_words();
        }
        return true;
    }

    void read_back() {
        while (!rest().empty() && read_back_piece(rest().front())) {
            ++at_;
        }
        if (rest().empty()) {
            return;
        }
        item_.timing.since.reset();
        // In "insulin pump failure" and "weight above 5 kg lost", what was read is part of something else.
        const Piece& next = rest().front();
        const bool goes_on = next.has_content() && next.role != Role::blocker &&
                             item_.pieces[at_ - 1].role == Role::test &&
                             !(is_participle(next) && item_.core.kind == RuleKind::term);
        // "More than 50 kg over the ideal weight" is a difference.
        const bool is_difference =
            item_.core.kind == RuleKind::measure && Cursor{next.text}.sees("over|above|below|under|from");
        const bool is_modifier = is_in(Group::drug) && next.is_any_of({Role::need, Role::allergy});
        // Examples at the end count by themselves, whatever the core is.
        const bool has_examples = std::ranges::any_of(rest(), [](const Piece& piece) {
            return has_role(piece.inner, {Role::example, Role::definition, Role::either, Role::comma}) &&
                   has_role(piece.inner, {Role::test});
        });
        lower(has_examples ? Grasp::governing : Grasp::tailed);
        lower(goes_on || is_difference || is_modifier || reverses(rest()) ? Grasp::reversed : Grasp::tailed);
        if (goes_on && !reverses(rest()) && rest().size() == 1 &&
            (is_in(Group::condition) || category_of(item_.core, setting_.vocabulary) == "CLINICAL_FINDING")) {
            item_.grasp = Grasp::unknown;
        }
        if (has_role(rest(), {Role::ever, Role::timing, Role::after}) ||
            holds_one_of(text_of(rest()), listed("time unit"))) {
            item_.claims = {item_.claims.empty() ? Claim::had : std::max(Claim::had, item_.claims.front())};
        }
    }

    /// An operation that a patient is "undergoing" is yet to come.
    [[nodiscard]] bool is_yet_to_come() const {
        const bool is_of_today = setting_.includes() || holds_one_of(text_of(item_.pieces), listed("urgent"));
        const bool is_undated = is_of_today && item_.claims != std::vector{Claim::had} && !item_.is_timed();
        return is_planned_ || ((is_under_way_ || is_undated) && is_in(Group::procedure) &&
                               !holds_one_of(item_.head->text, listed("lasting procedure")));
    }

    /// A bare name in a list cannot govern its neighbours.
    [[nodiscard]] bool is_bare() const {
        if (item_.pieces.size() == 1) {
            return item_.joiner == Role::comma;
        }
        return item_.pieces.size() == 2 && is_one_of(item_.pieces.front().text, "abnormal");
    }

    /// Whether the words around the core were about a thing of its kind.
    void check_core() {
        const Vocabulary& vocabulary = setting_.vocabulary;
        const auto category = category_of(item_.core, vocabulary);
        const bool is_given = is_in(Group::drug) || is_in(Group::procedure) || category == "MEDICAL_DEVICE";
        const bool is_term = item_.core.kind == RuleKind::term;
        if (has_remedy_ &&
            (is_term ? !is_given : !has_test(item_.core, RuleKind::term) && !has_test(item_.core, RuleKind::person))) {
            lower(Grasp::reversed);
        }
        const bool is_to_come = is_yet_to_come();
        // The notes then speak of it, if only as a plan.
        const bool is_awaited = is_to_come && is_operation(item_.core, vocabulary) && !item_.is_timed() &&
                                !has_role(item_.pieces, {Role::need});
        if (is_awaited) {
            item_.claims = {Claim::may_have};
            lower(setting_.includes() ? Grasp::narrowed : Grasp::tailed);
        }
        // A scan tells nothing by itself.
        const bool tells_nothing = is_a_look() && item_.claims != std::vector{Claim::had};
        // Glucose or calcium is a drug only if the words say so.
        const bool may_be_a_lab =
            is_in(Group::drug) && !has_remedy_ && item_.claims.empty() && find_measure(item_.head->text) != nullptr;
        if (((is_to_come && !is_awaited) || tells_nothing) && is_bare()) {
            lower(Grasp::unknown);
        } else if ((is_to_come && !is_awaited) || tells_nothing || may_be_a_lab || (has_illness_ && is_given) ||
                   (has_reading_ && is_term && !is_of_germs())) {
            lower(Grasp::governing);
        }
        if (item_.descriptions.size() > most_descriptions) {
            item_.descriptions.clear();
            lower(Grasp::narrowed);
        }
    }

    Item item_;
    const Setting& setting_;
    std::size_t at_ = 0;
    bool has_noun_ = false;
    bool has_remedy_ = false;
    bool has_illness_ = false;
    bool has_reading_ = false;
    bool is_under_way_ = false;
    bool is_planned_ = false;
};

} // namespace

bool reverses(Pieces tail) {
    const Pieces own = tail.first(find_role(tail, {Role::relative, Role::need, Role::example, Role::brackets}));
    const Pieces same_clause = own.first(find_role(own, {Role::with, Role::both, Role::either, Role::comma}));
    return has_role(same_clause, {Role::verb}) || has_role(own, {Role::duty, Role::verdict}) ||
           holds_one_of(text_of(own), listed("reversal")) || holds_one_of(text_of(tail), listed("future"));
}

Item read_item(Pieces pieces, Role joiner, const Setting& setting) {
    return ItemReader(pieces, joiner, setting).read();
}

} // namespace fcm::trials
