#include "core/annotation/languages/gloss.h"

#include "core/annotation/languages/stretches.h"
#include "core/annotation/languages/words.h"
#include "core/annotation/plain_digits.h"
#include "core/base/text.h"
#include "core/records/dates.h"
#include "core/vocabulary/languages/japanese_spelling.h"

namespace fcm {

class Gloss::Writer {
public:
    Writer(Gloss& gloss, std::string_view note, std::span<const Span> spans, const Vocabulary& vocabulary)
        : gloss_(gloss), out_(gloss.text), note_(note), spans_(spans), vocabulary_(vocabulary) {}

    void copy(const Stretch& stretch) {
        const auto shift = static_cast<std::uint32_t>(out_.size()) - stretch.begin;
        for (const Token& token : tokenize(stretch.in(note_))) {
            gloss_.words_.push_back({stretch.begin + token.begin, stretch.begin + token.begin});
            gloss_.written_.push_back(out_.size() + token.begin);
        }
        out_ += stretch.in(note_);
        for (; !spans_.empty() && spans_.front().begin < stretch.end; spans_ = spans_.subspan(1)) {
            Span& span = gloss_.spans.emplace_back(spans_.front());
            span.begin += shift;
            span.end = std::min(span.end, stretch.end) + shift;
        }
    }

    void translate(const Stretch& stretch) {
        language_ = stretch.language;
        words_ = read_words(stretch.in(note_), language_, vocabulary_).words;
        for (ReadWord& word : words_) {
            word.begin += stretch.begin;
            word.end += stretch.begin;
        }
        for (at_ = 0; at_ < words_.size(); ++at_) {
            const ReadWord& word = words_[at_];
            out_ += space_before(word);
            needs_space_ = false;
            gloss_.words_.push_back({word.begin, word.begin});
            gloss_.written_.push_back(out_.size());
            if (!spans_.empty() && spans_.front().begin < word.end) {
                write_span();
            } else {
                write_word(word);
            }
            if (!postponed_.empty() && at_ >= postponed_until_) {
                out_.append(" ").append(std::exchange(postponed_, {}));
            }
        }
        out_ += '\n';
    }

private:
    [[nodiscard]] std::string_view written(const ReadWord& word) const {
        return note_.substr(word.begin, word.end - word.begin);
    }
    [[nodiscard]] std::string_view english(const ReadWord& word) const {
        return LanguagePack::of(language_).text(word.sense->english);
    }
    [[nodiscard]] std::string_view space_before(const ReadWord& word) const {
        if (word.starts_sentence) {
            return word.gap == Gap::paragraph ? "\n\n" : "\n";
        }
        const bool is_joined =
            word.gap == Gap::none &&
            (word.symbol != 0 || (at_ > 0 && (words_[at_ - 1].symbol != 0 || !japanese::is_in(written(word)))));
        return is_joined && !needs_space_ ? "" : " ";
    }

    void write_span() {
        Span span = spans_.front();
        spans_ = spans_.subspan(1);
        const std::string_view words = span.in(note_);
        const bool is_one_word = words_[at_].end >= span.end;
        for (; at_ + 1 < words_.size() && words_[at_ + 1].begin < span.end; ++at_) {
            out_.append(words_[at_].is_transparent ? english(words_[at_]) : "").append(" "); // 重症
        }
        const auto begin = static_cast<std::uint32_t>(out_.size());
        const bool is_short_form =
            !japanese::is_in(words) && std::ranges::count_if(words, is_upper) > 1 && words.size() < 8;
        if (span.kind == SpanKind::identifier) {
            const auto date =
                span.type == std::to_underlying(IdentifierType::date) ? read_date(words).day_first : "Anon";
            out_ += date.empty() ? words : date;
        } else if (is_one_word && !english(words_[at_]).empty()) {
            out_ += english(words_[at_]);
        } else {
            out_ += span.kind == SpanKind::term && !is_short_form ? vocabulary_.name(span.concept_index) : words;
        }
        span.begin = begin;
        span.end = out_.size();
        gloss_.spans.push_back(span);
        needs_space_ = span.kind == SpanKind::term && at_ + 1 < words_.size() && words_[at_ + 1].symbol == 0;
    }

    [[nodiscard]] bool follows_number() const { return at_ > 0 && words_[at_ - 1].is_number; }
    [[nodiscard]] bool is_in_number(const ReadWord& word) const {
        return follows_number() && word.gap == Gap::none && at_ + 1 < words_.size() && words_[at_ + 1].is_number &&
               words_[at_ + 1].gap == Gap::none;
    }
    /// A German word may be an English one too ("her", "man"), so only numbers, units and short forms pass.
    [[nodiscard]] bool is_measure(const ReadWord& word) const {
        const auto own = written(word);
        return word.is_number || follows_number() || own.size() < 3 || !is_lower(own.back()) ||
               (at_ > 0 && words_[at_ - 1].symbol == '/');
    }

    void write_word(const ReadWord& word) {
        const auto own = written(word);
        if (const auto listed = english(word); listed.size() > 1 && listed.starts_with('>')) {
            postponed_ = listed.substr(1);
            postponed_until_ = at_ + 2;
        } else if (!listed.empty()) {
            out_.append(out_.ends_with(' ') || !is_letter(listed[0]) ? "" : " ").append(listed);
            needs_space_ = at_ + 1 < words_.size() && words_[at_ + 1].symbol == 0;
        } else if (language_ == Language::german && is_in_number(word) && (word.symbol == ',' || word.symbol == '.')) {
            // "12.500" is twelve thousand and more, and "1,500" one and a half.
            const bool parts_thousands =
                word.symbol == '.' && written(words_[at_ + 1]).size() == 3 && written(words_[at_ - 1]) != "0";
            out_ += parts_thousands ? "" : ".";
        } else if (word.symbol != 0 && word.symbol != '*') {
            out_ += word.symbol;
        } else if (japanese::is_in(own)) {
            out_ += word.blocks ? "etc" : "";
        } else {
            out_ += is_measure(word) || language_ == Language::japanese ? own : "etc";
        }
    }

    Gloss& gloss_;
    std::string& out_;
    std::string_view note_;
    std::span<const Span> spans_; ///< Those not yet written
    const Vocabulary& vocabulary_;
    Language language_ = Language::german;
    std::vector<ReadWord> words_;
    std::size_t at_ = 0;
    bool needs_space_ = false;
    std::string_view postponed_;
    std::size_t postponed_until_ = 0;
};

Gloss::Gloss(std::string_view note, std::span<const Span> spans, const Vocabulary& vocabulary) {
    const PlainDigits plain(note);
    std::vector<Span> moved(std::from_range, spans);
    plain.convert(moved);
    Writer writer(*this, plain.text(), moved, vocabulary);
    Reading reading;
    for (const Stretch& stretch : split_by_language(plain.text(), vocabulary, reading)) {
        if (std::ranges::contains(pack_languages, stretch.language)) {
            writer.translate(stretch);
        } else {
            writer.copy(stretch);
        }
    }
    plain.restore(words_);
}

bool Gloss::is_needed(const Annotation& annotation) {
    return annotation.language != Language::english ||
           std::ranges::any_of(annotation.spans, [](const Span& span) { return span.language != Language::english; });
}

std::size_t Gloss::origin_of(std::size_t byte) const {
    const auto after = std::ranges::upper_bound(written_, byte) - written_.begin();
    return after == 0 ? 0 : words_[after - 1].begin;
}

} // namespace fcm
