#include "core/annotation/languages/words.h"

#include "core/annotation/languages/german/text.h"
#include "core/annotation/languages/japanese/text.h"

namespace fcm {

ReadWords read_words(std::string_view text, Language language, const Vocabulary& vocabulary) {
    const Lexicon lexicon(language, vocabulary);
    if (language == Language::japanese) {
        japanese::Text read;
        read.segment(text, lexicon, {});
        return read.read_words();
    }
    Reading reading;
    reading.read(text, vocabulary);
    return german::Text(reading, lexicon).read_words();
}

IdentifierType type_after_label(std::uint64_t cues) {
    using enum IdentifierType;
    static constexpr auto types =
        std::to_array<std::pair<std::uint64_t, IdentifierType>>({{word_cue::fax_label, fax},
                                                                 {word_cue::phone_label, phone},
                                                                 {word_cue::mrn_label, mrn},
                                                                 {word_cue::plan_label, health_plan},
                                                                 {word_cue::account_label, account},
                                                                 {word_cue::license_label, license},
                                                                 {word_cue::vehicle_label, vehicle},
                                                                 {word_cue::device_label, device}});
    const auto* found = std::ranges::find_if(types, [&](const auto& entry) { return (cues & entry.first) != 0; });
    return found == types.end() ? id : found->second;
}

} // namespace fcm
