#include "core/annotation/languages/stretches.h"

#include "core/annotation/languages/japanese/recognition.h"
#include "core/annotation/languages/latin_sentences.h"

namespace fcm {

std::vector<Stretch> split_by_language(std::string_view text, const Vocabulary& vocabulary, Reading& reading) {
    std::vector<Stretch> stretches;
    const auto add = [&](const Stretch& next) {
        if (!stretches.empty() && stretches.back().language == next.language) {
            stretches.back().end = next.end;
        } else {
            stretches.push_back(next);
        }
    };
    reading.text = {};
    for (const Stretch& part : japanese::split_by_script(text, vocabulary)) {
        if (part.language != Language::english) {
            add(part);
            continue;
        }
        reading.read(part.in(text), vocabulary);
        for (const Stretch& each : split_latin_sentences(reading, vocabulary)) {
            add({part.begin + each.begin, part.begin + each.end, each.language});
        }
    }
    return stretches;
}

} // namespace fcm
