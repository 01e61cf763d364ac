#include "core/annotation/annotator.h"

#include "core/annotation/english.h"
#include "core/annotation/languages/context.h"
#include "core/annotation/languages/german/german.h"
#include "core/annotation/languages/japanese/japanese.h"
#include "core/annotation/languages/other_languages.h"
#include "core/annotation/languages/repeated_names.h"
#include "core/annotation/languages/stretches.h"
#include "core/annotation/plain_digits.h"
#include "core/annotation/tagged_spans.h"
#include "core/annotation/terms/context.h"
#include "core/annotation/traits/sensitive_details.h"
#include "core/base/text.h"

namespace fcm {
namespace {

/// More of another language than a quoted sentence or two, and the whole note is withheld.
constexpr std::size_t most_foreign_bytes = 160;

Language main_language(std::span<const Stretch> stretches, std::string_view text) {
    std::array<std::size_t, language_codes.size()> bytes{};
    std::string foreign;
    for (const Stretch& stretch : stretches) {
        bytes.at(std::to_underlying(stretch.language)) += stretch.end - stretch.begin;
        foreign.append(is_readable(stretch.language) ? "" : stretch.in(text));
    }
    if (foreign.size() > std::min(most_foreign_bytes, text.size() / 3)) {
        return guess_language(foreign);
    }
    bytes.at(std::to_underlying(Language::unknown)) = 0;
    return static_cast<Language>(std::ranges::max_element(bytes) - bytes.begin());
}

Span unreadable(std::string_view text) {
    const auto words = trim(text);
    const auto begin = static_cast<std::uint32_t>(words.empty() ? 0 : words.data() - text.data());
    return {.begin = begin,
            .end = static_cast<std::uint32_t>(begin + words.size()),
            .kind = SpanKind::identifier,
            .type = std::to_underlying(IdentifierType::other_language),
            .reason = Reason::other_language};
}

} // namespace

Annotator::Annotator(std::shared_ptr<const Vocabulary> vocabulary, std::shared_ptr<const Tagger> tagger)
    : vocabulary_(std::move(vocabulary)), tagger_(std::move(tagger)) {}

std::vector<Span> Annotator::find_in(std::string_view text, Language& language, const Note& note,
                                     Reading& reading) const {
    if (language == Language::japanese) {
        return japanese::find_spans(text, *vocabulary_, note);
    }
    reading.read_unless_held(text, *vocabulary_);
    if (language == Language::german) {
        return german::find_spans(reading, *vocabulary_, note);
    }
    if (language == Language::english) {
        auto spans = find_in_english(reading, *vocabulary_, note);
        if (!is_foreign(reading, spans)) {
            if (tagger_) {
                add_tagged_spans(spans, *tagger_, reading, *vocabulary_);
            }
            return spans;
        }
    }
    language = Language::unknown;
    return {unreadable(text)};
}

Annotation Annotator::annotate(const Note& note) const {
    thread_local Reading reading;
    const PlainDigits plain(note.text);
    const auto text = plain.text();
    auto stretches = split_by_language(text, *vocabulary_, reading);
    Annotation annotation;
    auto& spans = annotation.spans;
    for (Stretch& stretch : stretches) {
        auto found = find_in(stretch.in(text), stretch.language, note, reading);
        if (stretches.size() == 1 && stretch.language == Language::english) {
            spans = std::move(found);
            break;
        }
        for (Span& span : found) {
            span.begin += stretch.begin;
            span.end += stretch.begin;
            span.language = is_readable(stretch.language) ? stretch.language : Language::english;
        }
        spans.append_range(found);
    }
    annotation.language = main_language(stretches, text);
    if (stretches.size() > 1 || annotation.language != Language::english) {
        add_repeated_names(spans, text, note);
    }
    mark_sensitive_details(spans, text, *vocabulary_);
    plain.restore(spans);
    return annotation;
}

std::string Annotator::fingerprint() const {
    return fmt::format("{}/{}/{}", annotation_rules_version, vocabulary_->fingerprint(),
                       tagger_ ? tagger_->fingerprint() : "");
}

void read_context(std::string_view text, const Vocabulary& vocabulary, std::vector<Span>& terms) {
    const PlainDigits plain(text);
    auto moved = terms;
    plain.convert(moved);
    Reading reading;
    auto next = moved.begin();
    for (const Stretch& stretch : split_by_language(plain.text(), vocabulary, reading)) {
        const std::span own(next, std::ranges::lower_bound(next, moved.end(), stretch.end, {}, &Span::begin));
        next += std::ssize(own);
        for (Span& term : own) {
            term.begin -= stretch.begin;
            term.end = std::min(term.end, stretch.end) - stretch.begin;
            term.language = is_readable(stretch.language) ? stretch.language : Language::english;
        }
        if (std::ranges::contains(pack_languages, stretch.language)) {
            mark_context(read_words(stretch.in(plain.text()), stretch.language, vocabulary), vocabulary, own);
        } else if (!own.empty()) {
            reading.read_unless_held(stretch.in(plain.text()), vocabulary);
            mark_context(reading, vocabulary, own);
        }
    }
    for (auto&& [term, read] : std::views::zip(terms, moved)) {
        term.context = read.context;
        term.language = read.language;
    }
}

} // namespace fcm
