#include "core/trials/criteria/concepts.h"

#include "core/base/text.h"
#include "core/trials/criteria/lexicon.h"
#include "core/trials/cursor.h"

namespace fcm::trials {

bool is_testable(ConceptIndex c, const Vocabulary& vocabulary) {
    if (c == no_concept) {
        return false;
    }
    const Group group = vocabulary.group(c);
    return group <= Group::procedure ||
           (group == Group::other && vocabulary.id(vocabulary.category(c)) != "BIOLOGICAL_SUBSTANCE");
}

ConceptIndex look_up(std::string_view front, std::string_view back, const Vocabulary& vocabulary) {
    static constexpr auto other_names =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"endocrinological|endocrinologic", "endocrine"},
                                                                      {"dermatologic|dermatological", "skin"},
                                                                      {"rheumatologic|rheumatological", "rheumatic"},
                                                                      {"gi", "gastrointestinal"},
                                                                      {"lungs", "lung"},
                                                                      {"kidneys", "kidney"},
                                                                      {"urological", "urologic"},
                                                                      {"immunological", "immune"}});
    for (const auto& [names, known] : other_names) {
        front = is_one_of(front, names) ? known : front;
    }
    const bool is_general = is_one_of(back, listed("general illness"));
    const bool is_remedy = is_one_of(back, listed("general remedy"));
    for (const std::string_view ending :
         std::to_array<std::string_view>({back, is_remedy ? "agent" : "disease", is_remedy ? "therapy" : "disorder"})) {
        const ConceptIndex found = vocabulary.find_term(fmt::format("{} {}", front, ending));
        if (is_testable(found, vocabulary)) {
            return found;
        }
        if (!is_general && !is_remedy) {
            break;
        }
    }
    return no_concept;
}

std::string lost_description(std::string_view words, ConceptIndex c, const Vocabulary& vocabulary) {
    const auto name = lower_case(vocabulary.name(c));
    const bool needs_place = is_one_of(name, listed("placeless")) || ends_in_one_of(name, listed("general name"));
    const auto is_lost = [&](std::string_view part) {
        constexpr std::size_t stem = 6;
        const bool is_named =
            part.contains(' ') ? name.contains(lower_case(part)) : name.contains(lower_case(part.substr(0, stem)));
        return !is_named && (needs_place || !has_only(part, listed("idle in a name"))) &&
               !is_one_of(words, listed("whole name"));
    };
    const auto last_space = words.rfind(' ');
    if (last_space == std::string_view::npos) {
        return {};
    }
    for (auto space = last_space; space != std::string_view::npos && space > 0; space = words.rfind(' ', space - 1)) {
        const auto front = words.substr(0, space);
        const auto back = words.substr(space + 1);
        if (vocabulary.find_term(back) == c) {
            return is_lost(front) ? person_rule(front).subject : "";
        }
        if (Cursor place{back}; place.take("of the|in the|of|in") && vocabulary.find_term(front) == c) {
            return is_lost(trim(place.rest())) ? person_rule(place.rest()).subject : "";
        }
    }
    if (name.ends_with(" symptom") && !holds_one_of(words, "symptom|symptoms")) {
        return person_rule(words).subject;
    }
    if (const auto last = words.substr(last_space + 1);
        ends_in_one_of(name, listed("general name")) && is_one_of(last, listed("finding")) && is_lost(last)) {
        return std::string(last);
    }
    Cursor first{words};
    return first.take(listed("telling description")) && is_lost(words.substr(0, first.at))
               ? std::string(words.substr(0, first.at))
               : "";
}

bool is_in(Group group, const Rule& test, const Vocabulary& vocabulary) {
    return test.kind == RuleKind::term && vocabulary.group(concept_of(test, vocabulary)) == group;
}

std::string_view category_of(const Rule& test, const Vocabulary& vocabulary) {
    return test.kind == RuleKind::term ? vocabulary.id(vocabulary.category(concept_of(test, vocabulary))) : "";
}

bool is_operation(const Rule& test, const Vocabulary& vocabulary) {
    return is_in(Group::procedure, test, vocabulary) &&
           std::ranges::any_of(split(listed("operation ending"), '|'),
                               [&](std::string_view ending) { return test.subject.ends_with(ending); });
}

bool is_of_motherhood(const Rule& test) { return test.subject == "pregnancy" || test.subject == "lactation"; }

bool is_kind_of(const Rule& narrow, const Rule& wide, const Vocabulary& vocabulary) {
    return narrow.kind == RuleKind::term && wide.kind == RuleKind::term &&
           std::ranges::contains(vocabulary.with_ancestors(concept_of(narrow, vocabulary)),
                                 concept_of(wide, vocabulary));
}

} // namespace fcm::trials
