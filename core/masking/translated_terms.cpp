#include "core/masking/translated_terms.h"

#include "core/vocabulary/languages/lexicon.h"

namespace fcm {

std::string translated_replacement(ConceptIndex shown, const Span& term, const Vocabulary& vocabulary) {
    std::string_view name;
    while (!vocabulary.is_category(shown) && (name = local_name(shown, vocabulary, term.language)).empty()) {
        shown = vocabulary.generalisation(shown);
    }
    if (name.empty()) {
        return fmt::format("[{}]", vocabulary.id(shown));
    }
    const bool is_german = term.language == Language::german;
    if (vocabulary.group(shown) == Group::anatomy) {
        return is_german ? fmt::format("[{}, Teil]", name) : fmt::format("[{}の一部]", name);
    }
    // "Kein Perikarderguss" is not "keine Herzerkrankung".
    if ((term.context & (context_negated | context_allergy)) != 0) {
        return is_german ? fmt::format("[eine Art {}]", name) : fmt::format("[{}の一種]", name);
    }
    // The brackets excuse a German article that no longer fits, and part the name from the Japanese around it.
    return fmt::format("[{}]", name);
}

std::string_view japanese_side_of(std::string_view term) {
    if (!term.starts_with('\xE4') && !term.starts_with('\xE5')) {
        return {};
    }
    for (const std::string_view side : {"両側性", "両側", "左側", "右側", "左", "右", "両"}) {
        const auto rest = term.substr(std::min(side.size(), term.size()));
        // These would give the hidden term away.
        const bool is_of_term = std::ranges::any_of(std::array{"心", "室", "房", "脚", "軸", "方", "右", "左"},
                                                    [&](const char* start) { return rest.starts_with(start); });
        if (term.starts_with(side) && !rest.empty()) {
            return term.substr(0, is_of_term ? 0 : side.size());
        }
    }
    return {};
}

} // namespace fcm
