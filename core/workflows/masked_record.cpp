#include "core/workflows/masked_record.h"

#include "core/base/text.h"
#include "core/masking/date_shift.h"

namespace fcm {
namespace {

constexpr auto columns =
    std::to_array<std::string_view>({"note_id", "patient_id", "hospital", "date", "text", "labels"});

} // namespace

RecordWriter::RecordWriter(const Annotator& annotator, Pseudonyms pseudonyms, RecordOptions options)
    : annotator_(&annotator), pseudonyms_(std::move(pseudonyms)), options_(options) {}

std::string RecordWriter::header() const { return options_.format == NoteFormat::csv ? csv_row(columns) : ""; }

std::string RecordWriter::masked_labels(const Note& note) const {
    if (!options_.keeps_labels) {
        return {};
    }
    std::vector<std::string> labels;
    for (const auto& label : note.labels) {
        const Note as_note{
            .note_id = note.note_id, .patient_id = note.patient_id, .text = label, .identifiers = note.identifiers};
        labels.push_back(mask_text(label, annotator_->annotate(as_note).spans, annotator_->vocabulary(), {.level = 0}));
    }
    return join(labels, "|");
}

std::string RecordWriter::record(const Note& note, const Annotation& annotation) const {
    MaskOptions masking = options_.masking;
    if (options_.shifts_dates) {
        masking.date_shift = pseudonyms_.date_shift(note);
    }
    const bool is_withheld = annotation.is_foreign || (note.is_restricted && options_.withholds_restricted);
    const auto* notice = annotation.is_foreign ? "[WITHHELD: NOT IN ENGLISH]" : "[WITHHELD: MARKED AS RESTRICTED]";
    auto text = is_withheld ? notice : mask_text(note.text, annotation.spans, annotator_->vocabulary(), masking);
    if (options_.format == NoteFormat::text) {
        return without_controls(text.ends_with('\n') ? text : text + '\n');
    }
    const bool keeps = options_.keeps_ids;
    const std::array fields{keeps ? note.id() : pseudonyms_.note(note),
                            keeps ? person_of(note).name() : pseudonyms_.patient(note),
                            keeps ? note.hospital : pseudonyms_.hospital(note),
                            masking.date_shift ? shift_date(note.date, *masking.date_shift, DateOrder::detect) : "",
                            std::move(text),
                            note.is_restricted && is_withheld ? "" : masked_labels(note)};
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
    line += note.is_from_ocr ? ",\"ocr\":true" : "";
    return line + (is_withheld ? ",\"withheld\":true}\n" : "}\n");
}

} // namespace fcm
