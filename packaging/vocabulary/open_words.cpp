#include "core/annotation/annotation.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "core/vocabulary/languages/german_spelling.h"
#include "core/vocabulary/languages/japanese_spelling.h"
#include "core/vocabulary/languages/word_cues.h"
#include "packaging/vocabulary/pack_sources.h"

#include <QString>
#include <unicode/locid.h>
#include <unicode/translit.h>

namespace fcm {
namespace {

using Item = PackDraft::Item;
using japanese::Script;

std::uint32_t flag_named(std::string_view name) {
    return 1U << static_cast<unsigned>(std::ranges::find(pack::flag_names, name) - pack::flag_names.begin());
}

std::string utf8(const icu::UnicodeString& text) {
    std::string bytes;
    return text.toUTF8String(bytes);
}

class Rewriter {
public:
    explicit Rewriter(const char* scripts) {
        UErrorCode status = U_ZERO_ERROR;
        rules_.reset(icu::Transliterator::createInstance(scripts, UTRANS_FORWARD, status));
        if (rules_ == nullptr) {
            throw Error(std::string("ICU has no rules for ") + scripts);
        }
    }

    std::string operator()(std::string_view text) const {
        auto rewritten = icu::UnicodeString::fromUTF8(text);
        rules_->transliterate(rewritten);
        return utf8(rewritten);
    }

private:
    std::unique_ptr<icu::Transliterator> rules_;
};

void add_german_words(PackDraft& draft, std::string_view list) {
    for_each_line(list, TableHeader::absent, [&](const TableLine& line) {
        draft.items[word_hash(german::fold(line[1]))].flags |= flag_named(line[0]);
    });
    for (const char* const* code = icu::Locale::getISOCountries(); *code != nullptr; ++code) {
        icu::UnicodeString country;
        icu::Locale("", *code).getDisplayCountry(icu::Locale::getGerman(), country);
        draft.flag(word_keys(Language::german, utf8(country)), pack::region);
    }
}

class JapaneseWords {
public:
    explicit JapaneseWords(PackDraft& draft) : draft_(draft) {
        // Letters, not sounds: the spelling of "ti" and "si" in an English twin is closer to these.
        const std::map<std::string, std::string> plainer{{"shi", "si"}, {"chi", "ti"}, {"tsu", "tu"}, {"~tsu", ""}};
        for (char16_t kana = u'ァ'; kana <= u'ヴ'; ++kana) {
            const auto written = QString(QChar(kana)).toStdString();
            const auto letters = to_latin_(written);
            draft.items[pack::key_in(pack::Space::sound, written)].text =
                plainer.contains(letters) ? plainer.at(letters) : letters;
        }
    }

    void add(const TableLine& line) {
        if (line[0].ends_with("_reading")) {
            add_reading(line[1], flag_named(line[0].substr(0, line[0].rfind('_'))));
            return;
        }
        const std::uint32_t kind = flag_named(line[0]);
        const auto letters = QString::fromUtf8(line[1]).toStdU32String();
        const auto count = [&](Script script) { return std::ranges::count(letters, script, japanese::script_of); };
        const bool is_name = (kind & (pack::any_name | pack::place | pack::proper)) != 0;
        const bool is_name_of_person = (kind & pack::any_name) != 0;
        const bool is_hiragana = count(Script::hiragana) == std::ssize(letters);
        // Names in hiragana would be found all over grammar, so they are looked up only where one is expected.
        if (count(Script::hiragana) + count(Script::katakana) + count(Script::kanji) != std::ssize(letters) ||
            (is_name && is_hiragana && (kind != pack::place || letters.size() < 3))) {
            return;
        }
        if (!is_name_of_person && hides_cue(draft_, line[1])) {
            return;
        }
        const auto keys = word_keys(Language::japanese, line[1]);
        if (kind == pack::verb && letters.size() > (is_hiragana ? 2U : 1U)) {
            add_inflected(keys, item_of(line[2]));
        }
        const bool is_overruled =
            (draft_.find(keys).flags & (pack::plain | pack::cue | pack::trait | pack::any_part)) != 0;
        if (kind != pack::noun || is_overruled || std::ranges::none_of(letters, [&](auto c) { return is_mark(c); })) {
            draft_.flag(keys, kind);
        } else if (letters.size() == 1 || (item_of(letters.back()).flags & pack::head) == 0) {
            draft_.flag(keys, pack::medical); // The others are read by their parts.
        }
    }

private:
    [[nodiscard]] const Item& item_of(std::string_view word) const {
        return draft_.find(word_keys(Language::japanese, word));
    }
    [[nodiscard]] const Item& item_of(char32_t letter) const {
        return item_of(QString::fromUcs4(&letter, 1).toStdString());
    }
    [[nodiscard]] bool is_mark(char32_t letter) const {
        return (item_of(letter).sense.cues & word_cue::medical_mark) != 0;
    }

    /// Our tables give a verb only in its dictionary form.
    void add_inflected(const WordingKeys& keys, Item base) {
        const bool is_lasting = (base.sense.cues & word_cue::lasting) != 0;
        if ((base.flags & (pack::term | pack::trait)) != 0 || is_lasting) {
            draft_.amend(keys, [&](Item& item) {
                if ((item.flags & (pack::term | pack::trait | pack::cue | pack::plain | pack::any_part)) == 0) {
                    base.flags = (base.flags & ~pack::continues) | item.flags;
                    item = base;
                }
            });
        }
    }

    void add_reading(std::string_view katakana, std::uint32_t kind) {
        for (const auto& form :
             {std::string(katakana), to_hiragana_(katakana), japanese::plain_romaji(to_latin_(katakana))}) {
            draft_.items[pack::key_in(pack::Space::reading, form)].flags |= kind;
        }
    }

    PackDraft& draft_;
    Rewriter to_latin_{"Katakana-Latin"};
    Rewriter to_hiragana_{"Katakana-Hiragana"};
};

} // namespace

bool hides_cue(const PackDraft& draft, std::string_view word) {
    const auto letters = QString::fromUtf8(word);
    return std::ranges::any_of(std::views::iota(1, std::max<int>(1, letters.size() - 1)), [&](int first) {
        const pack::Sense& sense = draft.find(word_keys(Language::japanese, letters.sliced(first).toStdString())).sense;
        return (sense.cues & word_cue::facility) != 0 || (sense.context.backward & context_negated) != 0;
    });
}

void add_open_words(PackDraft& draft, Language language, const std::filesystem::path& list) {
    if (language == Language::german) {
        add_german_words(draft, read_file(list));
        return;
    }
    JapaneseWords words(draft);
    for_each_line(read_file(list), TableHeader::absent, [&](const TableLine& line) { words.add(line); });
}

void add_borrowed_words(PackDraft& draft, Language language, const Vocabulary& vocabulary) {
    for (const auto word : vocabulary.medical_words()) {
        const ConceptIndex c = vocabulary.find_term(word);
        const bool is_german = language == Language::german;
        const std::uint32_t flags = vocabulary.word(word_hash(word))->flags;
        // An eponym is a name wherever it stands alone.
        const bool is_name = (flags & (word_first_name | word_surname | word_proper)) != 0 &&
                             (flags & word_english) == 0 && (c == no_concept || vocabulary.group(c) != Group::drug);
        if (!std::ranges::all_of(word, is_lower) || (!is_german && c == no_concept) || is_name) {
            continue;
        }
        const auto skeleton = is_german ? german::latin_skeleton(word) : japanese::sound_skeleton(word);
        Item& item = draft.items[pack::key_in(pack::Space::skeleton, skeleton)];
        // The commonest word comes first.
        if (c != no_concept && (item.flags & pack::term) == 0) {
            item = {.flags = pack::term, .id = std::string(vocabulary.id(c))};
        } else if (item.flags == 0) {
            item.flags = (flags & word_english) != 0 ? pack::modifier : pack::medical;
        }
        item.glosses.emplace_back(word);
    }
}

} // namespace fcm
