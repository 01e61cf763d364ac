#include "core/workflows/exporting/span_json.h"

#include "core/base/utf8.h"
#include "core/records/note_writer.h"

namespace fcm {
namespace {

void append_field(std::string& out, std::string_view key, std::string_view value) {
    out.append(",\"").append(key).append("\":");
    append_json_string(out, value);
}

void append_concept(std::string& out, const Span& span, const Vocabulary& vocabulary) {
    const ConceptIndex c = span.concept_index;
    append_field(out, "id", vocabulary.id(c));
    append_field(out, "name", vocabulary.name(c));
    append_field(out, "group", group_names.at(std::to_underlying(vocabulary.group(c))));
    append_field(out, "category", vocabulary.id(vocabulary.category(c)));
    for (const auto [bit, name] : std::views::enumerate(context_names)) {
        out.append(",\"").append(name).append((span.context >> bit & 1U) != 0 ? "\":true" : "\":false");
    }
}

} // namespace

std::string annotation_line(const Note& note, const Annotation& annotation, const Vocabulary& vocabulary) {
    std::string spans;
    std::string traits;
    std::string flagged;
    const auto list_for = [&](SpanKind kind) -> std::string& {
        if (kind == SpanKind::trait) {
            return traits;
        }
        return kind == SpanKind::flagged ? flagged : spans;
    };
    CodePointCounter offsets(note.text);
    for (const Span& span : annotation.spans) {
        auto& out = list_for(span.kind);
        const auto start = offsets.at(span.begin);
        fmt::format_to(std::back_inserter(out), R"({}{{"start":{},"end":{})", out.empty() ? "" : ",", start,
                       offsets.at(span.end));
        append_field(out, "text", span.in(note.text));
        append_field(out, "kind", span_kind_names.at(std::to_underlying(span.kind)));
        if (span.kind == SpanKind::term) {
            append_concept(out, span, vocabulary);
        } else if (span.kind != SpanKind::flagged) {
            append_field(out, "type", span.type_name());
        }
        append_field(out, "rule", rule_name(span.reason));
        append_field(out, "reason", describe(span.reason));
        out += '}';
    }
    std::string line = "{\"id\":";
    append_json_string(line, note.id());
    fmt::format_to(std::back_inserter(line),
                   R"(,"spans":[{}],"traits":[{}],"flagged":[{}],"language":"{}","english":{}{}{}}})", spans, traits,
                   flagged, code_of(annotation.language), annotation.language == Language::english,
                   note.is_from_ocr ? R"(,"ocr":true)" : "", note.is_restricted ? R"(,"restricted":true)" : "");
    return line + '\n';
}

} // namespace fcm
