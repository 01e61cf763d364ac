#include "core/vocabulary/word_forms.h"

#include <algorithm>
#include <array>
#include <utility>

namespace fcm {
namespace {

using Change = std::pair<std::string_view, std::string_view>;

// The first ending that fits wins; one that maps to itself protects a singular.
constexpr auto plural_endings = std::to_array<Change>({
    {"ss", "ss"},
    {"us", "us"},
    {"is", "is"},
    {"diabetes", "diabetes"},
    {"herpes", "herpes"},
    {"rabies", "rabies"},
    {"caries", "caries"},
    {"scabies", "scabies"},
    {"ascites", "ascites"},
    {"measles", "measles"},
    {"mumps", "mumps"},
    {"pancreas", "pancreas"},
    {"rickets", "rickets"},
    {"feces", "feces"},
    {"lens", "lens"},
    {"ceps", "ceps"},
    {"stapes", "stapes"},
    {"deferens", "deferens"},
    {"erans", "erans"},
    {"thalmos", "thalmos"},
    {"physes", "physis"},
    {"menses", "menses"},
    {"lenses", "lens"},
    {"abuses", "abuse"},
    {"causes", "cause"},
    {"aches", "ache"},
    {"doses", "dose"},
    {"noses", "nose"},
    {"poses", "pose"},
    {"oses", "osis"},
    {"stases", "stasis"},
    {"iases", "iasis"},
    {"lyses", "lysis"},
    {"theses", "thesis"},
    {"reses", "resis"},
    {"itides", "itis"},
    {"sses", "ss"},
    {"uses", "us"},
    {"shes", "sh"},
    {"ches", "ch"},
    {"xes", "x"},
    {"ies", "y"},
    {"omata", "oma"},
    {"lae", "la"},
    {"brae", "bra"},
    {"sae", "sa"},
    {"emboli", "embolus"},
    {"thrombi", "thrombus"},
    {"calculi", "calculus"},
    {"nevi", "nevus"},
    {"menisci", "meniscus"},
    {"bronchi", "bronchus"},
    {"nuclei", "nucleus"},
    {"feet", "foot"},
    {"teeth", "tooth"},
    {"testes", "testis"},
    {"varices", "varix"},
    {"diverticula", "diverticulum"},
    {"s", ""},
});

constexpr auto british_spellings = std::to_array<Change>({
    {"ae", "e"},
    {"oe", "e"},
    {"umour", "umor"},
    {"iour", "ior"},
    {"abour", "abor"},
    {"olour", "olor"},
    {"sulph", "sulf"},
    {"isation", "ization"},
    {"leuc", "leuk"},
    {"fibre", "fiber"},
    {"goitre", "goiter"},
});

} // namespace

std::string singular(std::string_view word) {
    if (word.size() > 3) {
        const auto* change = std::ranges::find_if(
            plural_endings, [&](auto& c) { return word.back() == c.first.back() && word.ends_with(c.first); });
        if (change != plural_endings.end()) {
            return std::string(word.substr(0, word.size() - change->first.size())).append(change->second);
        }
    }
    return std::string(word);
}

std::string stem(std::string_view word) {
    std::string form = singular(word);
    if (form.size() > 5) {
        for (const auto& [british, american] : british_spellings) {
            for (auto at = form.find(british); at != std::string::npos; at = form.find(british, at + 1)) {
                form.replace(at, british.size(), american);
            }
        }
    }
    return form;
}

} // namespace fcm
