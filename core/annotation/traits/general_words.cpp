#include "core/annotation/traits/general_words.h"

#include "core/annotation/terms/phrase_table.h"
#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"

namespace fcm {

std::vector<Span> find_general_words(const Reading& reading) {
    static const auto listed = [] {
        PhraseTable<bool> phrases;
        for_each_line(read_file(":/rules/general_words.txt"), TableHeader::absent, [&](const TableLine& line) {
            for (const auto phrase : split(line[0], '|')) {
                phrases[phrase] = true;
            }
        });
        return phrases;
    }();
    std::vector<Span> found;
    for (std::size_t at = 0; at < reading.size(); ++at) {
        const Token& token = reading.tokens[at];
        if (const auto hit = token.size() > 2 ? listed.longest(reading.tokens, at) : PhraseTable<bool>::Hit{};
            hit.value != nullptr) {
            at = hit.end - 1;
            // A form's heading says nothing of the patient.
            if (hit.end == reading.size() || reading.tokens[hit.end].symbol != ':') {
                found.push_back({.begin = token.begin,
                                 .end = reading.tokens[at].stem_end,
                                 .kind = SpanKind::trait,
                                 .type = std::to_underlying(TraitType::general_word)});
            }
        }
    }
    return found;
}

} // namespace fcm
