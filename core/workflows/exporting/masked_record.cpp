#include "core/workflows/exporting/masked_record.h"

#include "core/base/text.h"
#include "core/base/utf8.h"
#include "core/masking/date_shift.h"
#include "core/vocabulary/recipe.h"
#include "core/workflows/exporting/span_json.h"

namespace fcm {
namespace {

constexpr auto columns =
    std::to_array<std::string_view>({"note_id", "patient_id", "hospital", "date", "text", "labels"});

constexpr std::string_view foreign_notice = "[WITHHELD: NOT IN ENGLISH]";

} // namespace

RecordWriter::RecordWriter(const Annotator& annotator, Pseudonyms pseudonyms, RecordOptions options,
                           const DecisionApplier* decisions)
    : vocabulary_(&annotator.vocabulary()), labels_(annotator, decisions), pseudonyms_(std::move(pseudonyms)),
      options_(options) {
    if (options.uses_surrogates) {
        surrogate_lists_.emplace(standard_vocabulary_sources() / "words.tsv");
    }
}

std::string RecordWriter::header() const { return options_.format == NoteFormat::csv ? csv_row(columns) : ""; }

std::string RecordWriter::masked_labels(const Note& note, const MaskOptions& masking) const {
    if (!options_.keeps_labels) {
        return {};
    }
    std::vector<std::string> labels;
    for (const auto& [label, found] : std::views::zip(note.labels, labels_.read(note))) {
        auto masked =
            found.is_foreign() ? std::string(foreign_notice) : mask_text(label, found.spans, *vocabulary_, masking);
        if (!std::ranges::contains(labels, masked)) {
            labels.push_back(std::move(masked));
        }
    }
    return join(labels, "|");
}

void RecordWriter::append_replacements(std::string& line, std::string_view masked, std::span<const Span> spans,
                                       std::span<const MaskedRange> ranges) const {
    line += R"(,"replacements":[)";
    CodePointCounter offsets(masked);
    for (const auto& [span, range] : std::views::zip(spans, ranges)) {
        // A list of the surrogates would show a missed name for what it is.
        const bool is_secret = span.kind == SpanKind::identifier && options_.uses_surrogates;
        if (!is_secret && is_replaced(span, *vocabulary_, options_.masking)) {
            line.append(line.back() == '[' ? "" : ",")
                .append(R"({"start":)")
                .append(fmt::format_int(offsets.at(range.begin)).c_str());
            line.append(R"(,"end":)").append(fmt::format_int(offsets.at(range.end)).c_str());
            // Whether the vocabulary knew a hidden word is itself a fact about it.
            const auto kind = span.kind == SpanKind::flagged ? SpanKind::term : span.kind;
            line.append(R"(,"kind":")").append(span_kind_names.at(std::to_underlying(kind))).append("\"}");
        }
    }
    line += ']';
}

std::string RecordWriter::record(const Note& note, const Annotation& annotation) const {
    MaskOptions masking = options_.masking;
    if (options_.shifts_dates) {
        masking.date_shift = pseudonyms_.date_shift(note);
    }
    std::optional<Surrogates> surrogates;
    if (surrogate_lists_) {
        masking.surrogates = &surrogates.emplace(*surrogate_lists_, *vocabulary_, pseudonyms_.surrogate_key(note));
    }
    const bool is_withheld = annotation.is_foreign() || (note.is_restricted && options_.withholds_restricted);
    std::string text(annotation.is_foreign() ? foreign_notice : "[WITHHELD: MARKED AS RESTRICTED]");
    std::vector<MaskedRange> ranges;
    if (!is_withheld) {
        text = mask_text(note.text, annotation.spans, *vocabulary_, masking,
                         options_.format == NoteFormat::jsonl ? &ranges : nullptr);
    }
    if (options_.format == NoteFormat::text) {
        return without_controls(text.ends_with('\n') ? text : text + '\n');
    }
    const bool keeps = options_.keeps_ids;
    const std::array fields{keeps ? note.id() : pseudonyms_.note(note),
                            keeps ? person_of(note).name() : pseudonyms_.patient(note),
                            keeps ? note.hospital : pseudonyms_.hospital(note),
                            masking.date_shift ? shift_date(note.date, *masking.date_shift, DateOrder::detect) : "",
                            std::move(text),
                            note.is_restricted && is_withheld ? "" : masked_labels(note, masking)};
    if (options_.format == NoteFormat::csv) {
        return csv_row(std::vector<std::string_view>(fields.begin(), fields.end()));
    }
    std::string line = "{\"id\":";
    append_json_string(line, fields[0]);
    for (std::size_t i = 1; i < fields.size(); ++i) {
        if (!fields.at(i).empty() || columns.at(i) == "text") {
            line += fmt::format(",\"{}\":", columns.at(i));
            append_json_string(line, fields.at(i));
        }
    }
    append_replacements(line, fields[4], annotation.spans, ranges);
    line += note.is_from_ocr ? ",\"ocr\":true" : "";
    return line + (is_withheld ? ",\"withheld\":true}\n" : "}\n");
}

} // namespace fcm
