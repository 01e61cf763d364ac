#include "core/annotation/languages/japanese/japanese.h"

#include "core/annotation/english.h"
#include "core/annotation/languages/context.h"
#include "core/annotation/languages/japanese/finders.h"
#include "core/annotation/languages/japanese/terms.h"
#include "core/annotation/terms/tick_boxes.h"
#include "core/base/text.h"
#include "core/base/utf8.h"

namespace fcm::japanese {
namespace {

/// The same bytes, with a semicolon and spaces in place of each run of Japanese.
void keep_latin(std::string_view text, std::string& latin) {
    latin.assign(text.size(), ' ');
    bool is_in_run = false;
    for (std::size_t at = 0; at < text.size();) {
        const auto [point, size] = decode_utf8(text, at);
        const bool is_dash = point == U'ー' && !is_in_run;
        const bool is_kept = point <= U'\u3000';
        if (is_kept) {
            std::copy_n(text.data() + at, size, latin.data() + at);
        } else if (!is_in_run) {
            latin[at] = is_dash ? '-' : ';';
        }
        is_in_run = !is_kept && !is_dash;
        at += size;
    }
}

bool is_romaji_name(std::string_view written, const Lexicon& lexicon) {
    return std::ranges::any_of(tokenize(written), [&](const Token& token) {
        return token.size() > 2 && token.is_capitalised() &&
               lexicon.find(pack::key_in(pack::Space::reading, plain_romaji(token.in(written)))).has(pack::any_name);
    });
}

/// Among Japanese, a word in Latin letters that no list has is a drug or a machine, unless it reads as a name.
void settle_latin_words(std::vector<Span>& spans, std::string_view text, const Lexicon& lexicon) {
    for (Span& span : spans) {
        span.context = 0;
        const bool is_doubtful_name = span.kind == SpanKind::identifier && span.reason == Reason::unknown_name;
        const bool is_given_name = span.kind == SpanKind::term && &span != &spans.back() &&
                                   is_upper(text[span.begin]) && (&span + 1)->begin == span.end + 1 &&
                                   is_romaji_name(span.in(text), lexicon) &&
                                   is_romaji_name((&span + 1)->in(text), lexicon); // "Shin Inukai"
        if (is_given_name) {
            span = {.begin = span.begin, .end = span.end, .kind = SpanKind::identifier, .reason = Reason::name_list};
        } else if (is_doubtful_name || span.kind == SpanKind::flagged) {
            const bool is_name =
                (is_doubtful_name || span.end - span.begin > 4) && is_romaji_name(span.in(text), lexicon);
            span.kind = is_name ? SpanKind::identifier : SpanKind::flagged;
            span.type = std::to_underlying(IdentifierType::name);
            span.reason = is_name ? Reason::unknown_name : Reason::unknown_word;
        }
    }
}

/// The first word that ends after a byte.
int word_at_byte(const Text& text, std::uint32_t byte) {
    const auto letters = std::views::iota(0, text.letter_count());
    return text.word_at(std::ranges::lower_bound(letters, byte, {}, [&](int at) { return text.byte_of(at); }) -
                        letters.begin());
}

/// "Frey手術"
bool is_before_eponym_noun(const Span& span, const Text& text) {
    const int next = word_at_byte(text, span.end);
    return text.touches(next) && (text[next].has(pack::head | pack::term) || text.is(next, word_cue::eponym_noun));
}

/// The English rules cannot see that "白血球 12300" is a result, or "150000円" an amount.
bool is_quantity(const Span& span, const Text& text, std::span<const Span> terms) {
    constexpr std::uint32_t longest = 7;
    if (span.reason != Reason::unknown_number) {
        return false;
    }
    const int word = word_at_byte(text, span.begin);
    if (text[word].has(pack::term) && text[word + 1].script == Script::digit && text[word + 1].size() < 7 &&
        text[word].size() > 1) { // "WBC21400/μl"
        return true;
    }
    if (span.end - span.begin > longest) {
        return false;
    }
    const int before = text.is_one_of(word - 1, U":はがも=") ? word - 2 : word - 1;
    return before >= 0 && text[word].script == Script::digit && text.byte_of(text[word].end) == span.end &&
           ((text[word + 1].has(pack::counter) && text.touches(word + 1)) ||
            std::ranges::binary_search(terms, text.byte_of(text[before].end), {}, &Span::end));
}

/// Nor that the number which starts the next line is the 45 of 45歳.
Span without_next_line(Span span, const Text& text, std::string_view written) {
    const int next = word_at_byte(text, span.end);
    if (const auto line = span.in(written).rfind('\n');
        line != std::string_view::npos && text.touches(next) && text[next].has(pack::counter)) {
        span.end = span.begin + line;
    }
    return span;
}

std::vector<Span> find_identifiers(const Text& text, const Note& note) {
    Marks marks(text);
    // The surest evidence goes first, since the first mark on a letter gives it its type.
    mark_labelled_numbers(marks, text);
    mark_dates(marks, text, note.date);
    mark_labelled_names(marks, text);
    mark_facilities(marks, text);
    mark_addresses(marks, text);
    mark_names(marks, text);
    widen_names(marks, text);
    mark_towns(marks, text);
    mark_bare_codes(marks, text);
    return marks.spans();
}

} // namespace

std::vector<Span> find_spans(std::string_view written, const Vocabulary& vocabulary, const Note& note) {
    thread_local std::string latin;
    thread_local Reading reading;
    thread_local Text text;
    const Lexicon lexicon(Language::japanese, vocabulary);
    keep_latin(written, latin);
    reading.read(latin, vocabulary);
    auto english = find_in_english(reading, vocabulary, note);
    settle_latin_words(english, written, lexicon);
    text.segment(written, lexicon, english);
    auto terms = find_terms(text);
    mark_context(text.read_words(), vocabulary, terms);
    mark_unticked(written, terms);

    std::vector<Span> identifiers;
    std::vector<Span> rest;
    for (const Span& span : english) {
        const auto term = std::ranges::upper_bound(terms, span.begin, {}, &Span::end);
        // "Crohn病" is no name, and "HER2陽性乳癌" is one term.
        const bool is_in_term = term != terms.end() && term->kind == SpanKind::term && term->reason == Reason::exact &&
                                term->begin <= span.begin && term->end >= span.end &&
                                span.reason != Reason::from_record;
        const bool is_eponym = span.reason == Reason::name_list && is_before_eponym_noun(span, text);
        if (span.kind != SpanKind::identifier || is_eponym) {
            rest.push_back(is_eponym ? term_span(span.begin, span.end, no_concept, Reason::unknown_word) : span);
        } else if (!is_in_term && !is_quantity(span, text, terms)) {
            identifiers.push_back(without_next_line(span, text, written));
        }
    }
    auto spans = overlay(find_identifiers(text, note), identifiers, written);
    auto personal = find_traits(text, false);
    for (const auto* weaker : {&personal, &terms, &rest}) {
        spans = overlay(std::move(spans), *weaker, written);
    }
    add_where_free(spans, find_traits(text, true));
    return spans;
}

} // namespace fcm::japanese
