#include "core/annotation/languages/japanese/finders.h"

namespace fcm::japanese {

void Marks::mark(int first, int end, IdentifierType type, Reason reason) {
    bool is_open = false;
    for (int at = std::max(first, 0); at < std::min(end, text_->letter_count()); ++at) {
        if (!is_free(at)) {
            is_open = false;
            continue;
        }
        types_[at] = type;
        if (text_->script(at) == Script::space) {
            continue;
        }
        if (!std::exchange(is_open, true)) {
            spans_.push_back({.begin = text_->byte_of(at),
                              .kind = SpanKind::identifier,
                              .type = std::to_underlying(type),
                              .reason = reason});
        }
        spans_.back().end = text_->byte_of(at + 1);
    }
}

std::vector<Span> Marks::spans() {
    std::ranges::sort(spans_, {}, &Span::begin);
    std::vector<Span> joined;
    for (const Span& span : spans_) {
        if (!joined.empty() && joined.back().end == span.begin && joined.back().type == span.type) {
            joined.back().end = span.end;
        } else {
            joined.push_back(span);
        }
    }
    return joined;
}

int value_after(const Text& text, int label) {
    int at = label + 1;
    while (at - label < 6 && text[at].gap < Gap::line && text.is_one_of(at, U":=\"】]」「*|.#")) {
        ++at;
    }
    return at;
}

} // namespace fcm::japanese
