#include "core/vocabulary/languages/lexicon.h"

#include "core/base/text.h"
#include "core/vocabulary/languages/wording_keys.h"
#include "core/vocabulary/term_key.h"

namespace fcm {
namespace {

using Glosses = std::span<const std::uint32_t>;

struct Reached {
    ConceptIndex concept_index = no_concept;
    bool continues = false;
};

Reached reach(const Vocabulary& vocabulary, std::uint64_t key) {
    Reached reached;
    vocabulary.for_each_term(key, [&](const format::Term& term) {
        reached.continues = reached.continues || (term.flags & term_continues) != 0;
        if (term.concept_index != no_concept && term.spelling == 0) {
            reached.concept_index = term.concept_index;
        }
    });
    return reached;
}

/// Tries each gloss of each part in turn, and gives up on words that start no term.
ConceptIndex spell(const Vocabulary& vocabulary, std::uint64_t key, std::span<const Glosses> parts) {
    std::uint64_t longer = key;
    for (const std::uint32_t stem : parts.front()) {
        if (stem != 0) {
            longer = phrase_step(longer, stem);
            continue;
        }
        const Reached reached = reach(vocabulary, longer);
        ConceptIndex found = reached.concept_index;
        if (parts.size() > 1) {
            found = reached.continues ? spell(vocabulary, longer, parts.subspan(1)) : no_concept;
        }
        if (found != no_concept) {
            return found;
        }
        longer = key;
    }
    return no_concept;
}

} // namespace

Lexicon::Lexicon(Language language, const Vocabulary& vocabulary)
    : pack_(&LanguagePack::of(language)), vocabulary_(&vocabulary),
      has_imported_(vocabulary.find_id(language_mark(language)) != no_concept) {}

Meaning Lexicon::with_imported(Meaning meaning, std::uint64_t key) const {
    vocabulary_->for_each_term(key, [&](const format::Term& term) {
        if (term.concept_index == no_concept) {
            meaning.flags |= pack::continues;
        } else if (!meaning.has(pack::term | pack::plain | pack::cue) || (term.flags & term_local) != 0) {
            meaning = {(meaning.flags & pack::continues) | pack::term | pack::capitalised, 0, term.concept_index};
        }
    });
    return meaning;
}

ConceptIndex Lexicon::concept_of(const Meaning& meaning) const {
    const std::uint32_t id = sense(meaning).id;
    return meaning.concept_index != no_concept || id == 0 ? meaning.concept_index
                                                          : vocabulary_->find_id(pack_->text(id));
}

ConceptIndex Lexicon::compose(std::span<const Meaning> parts) const {
    if (parts.size() < 2 || parts.size() > most_parts) {
        return no_concept;
    }
    std::array<std::vector<std::uint32_t>, most_parts> names;
    // Room in front for the last part and an "of".
    std::array<Glosses, most_parts + 2> room;
    const auto words = std::span(room).subspan(2, parts.size());
    for (auto&& [part, glosses, name] : std::views::zip(parts, words, names)) {
        glosses = pack_->glosses(sense(part));
        if (glosses.empty() && part.concept_index != no_concept) {
            append_gloss(vocabulary_->name(part.concept_index), name);
            glosses = name;
        }
        if (glosses.empty()) {
            return no_concept;
        }
    }
    ConceptIndex found = spell(*vocabulary_, 0, words);
    if (found == no_concept) {
        static const std::array<std::uint32_t, 6> of{stem_code("of"), 0, stem_code("of"), stem_code("the"), 0, 0};
        room[0] = words.back();
        room[1] = of;
        found = spell(*vocabulary_, 0, std::span(room).first(parts.size() + 1));
    }
    return found;
}

Meaning Lexicon::borrowed(std::string_view skeleton) const {
    const pack::Entry entry = pack_->find(pack::key_in(pack::Space::skeleton, skeleton));
    return {entry.flags, entry.value};
}

std::string_view local_name(ConceptIndex c, const Vocabulary& vocabulary, Language language) {
    return LanguagePack::of(language).text_in(pack::Space::concept_name, lower_case(vocabulary.name(c)));
}

ConceptIndex find_term_in_any_language(std::string_view wording, const Vocabulary& vocabulary) {
    ConceptIndex found = vocabulary.find_term(wording);
    for (const Language language : pack_languages) {
        for (const std::uint64_t key : found == no_concept ? term_keys(language, wording).whole : WordingKeys().whole) {
            const Lexicon lexicon(language, vocabulary);
            if (const Meaning meaning = lexicon.find(key); meaning.has(pack::term)) {
                found = lexicon.concept_of(meaning);
                break;
            }
        }
    }
    return found;
}

void append_gloss(std::string_view english, std::vector<std::uint32_t>& glosses) {
    for (const Token& token : tokenize(english)) {
        if (!is_joiner(token)) {
            glosses.push_back(stem_code(token, english));
        }
    }
    glosses.push_back(0);
}

} // namespace fcm
