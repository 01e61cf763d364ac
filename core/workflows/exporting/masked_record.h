#pragma once

#include "core/annotation/annotator.h"
#include "core/masking/labels.h"
#include "core/masking/masking.h"
#include "core/masking/pseudonyms.h"
#include "core/masking/surrogates.h"
#include "core/records/note_writer.h"

namespace fcm {

/// How notes are handed on.
struct RecordOptions {
    NoteFormat format = NoteFormat::text;
    MaskOptions masking;
    bool shifts_dates = false;
    bool uses_surrogates = false;
    bool keeps_ids = false;
    bool keeps_labels = true;
    bool withholds_restricted = true;
};

/// Turns a note into its masked line, row or paragraph. Every field passes through here. Any thread may use it.
class RecordWriter {
public:
    /// Labels are read with the annotator and the reviewers' decisions, which must outlive the writer.
    RecordWriter(const Annotator& annotator, Pseudonyms pseudonyms, RecordOptions options,
                 const DecisionApplier* decisions = nullptr);

    [[nodiscard]] bool tells_patients_apart() const {
        return options_.format != NoteFormat::text || options_.shifts_dates || options_.uses_surrogates;
    }
    [[nodiscard]] std::string header() const;
    /// A note that is restricted or in another language keeps its place, without its text.
    [[nodiscard]] std::string record(const Note& note, const Annotation& annotation) const;

private:
    [[nodiscard]] std::string masked_labels(const Note& note, const MaskOptions& masking) const;
    void append_replacements(std::string& line, std::string_view masked, std::span<const Span> spans,
                             std::span<const MaskedRange> ranges) const;

    const Vocabulary* vocabulary_;
    LabelReader labels_;
    std::optional<SurrogateLists> surrogate_lists_;
    Pseudonyms pseudonyms_;
    RecordOptions options_;
};

} // namespace fcm
