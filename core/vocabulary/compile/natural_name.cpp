#include "core/vocabulary/compile/natural_name.h"

#include "core/base/text.h"
#include "core/vocabulary/tokenizer.h"
#include "core/vocabulary/word_forms.h"

namespace fcm {

std::string uninverted(std::string_view heading) {
    if (heading.contains(", and ") || heading.contains(", or ")) {
        return std::string(heading);
    }
    std::string name;
    for (auto comma = heading.rfind(", "); comma != std::string_view::npos; comma = heading.rfind(", ")) {
        name.append(heading.substr(comma + 2)).append(" ");
        heading = heading.substr(0, comma);
    }
    return name.append(heading);
}

std::string natural_name(std::string_view heading, const WordList& words) {
    std::string name = uninverted(heading);
    const auto tokens = tokenize(name);
    for (const Token& token : tokens) {
        const auto flags = words.flags(token.in(name));
        const bool is_eponym = (flags & (word_proper | word_surname)) != 0 && (flags & word_english) == 0;
        if (token.shape == Shape::title && !is_eponym && !token.is_possessive()) {
            name[token.begin] = to_lower(name[token.begin]);
        }
    }
    // The noun to make singular is the last word, or the one before "of": "diseases of the ear".
    auto head = std::ranges::find_if(tokens, [&](const Token& t) { return t.in(name) == "of" || t.in(name) == "in"; });
    if (head != tokens.begin() && (--head)->shape != Shape::upper && is_lower(name[head->begin])) {
        name.replace(head->begin, head->size(), singular(head->in(name)));
    }
    return name;
}

} // namespace fcm
