#pragma once

#include "core/base/files.h"
#include "core/base/text.h"
#include "core/records/documents/body.h"
#include "core/records/note_reader.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

namespace fcm::test {

struct Read {
    std::vector<Note> notes;
    std::string skipped; ///< A line for each: "ORIGIN: REASON"

    /// One field of every note, joined by "|".
    [[nodiscard]] std::string all(std::string Note::* field = &Note::text) const {
        return join(notes | std::views::transform(field), "|");
    }
};

inline Read read(const std::vector<std::filesystem::path>& paths, const ReadOptions& options = {}) {
    Read result;
    read_notes(paths, options,
               {[&](Note&& note) { result.notes.push_back(std::move(note)); },
                [&](Skipped&& skipped) { result.skipped += skipped.origin + ": " + skipped.reason + "\n"; }});
    return result;
}

inline Read read_as(std::string_view name, std::string_view bytes, const ReadOptions& options = {}) {
    const Scratch scratch;
    return read({scratch.write(name, bytes)}, options);
}

inline std::string shown(std::string text) {
    Identifiers authors;
    return plain_text(std::move(text), authors);
}

inline std::string refusal(std::string_view name, std::string_view bytes, const ReadOptions& options = {}) {
    return error_of([&] { read_as(name, bytes, options); });
}

inline std::filesystem::path sample(const std::string& name) { return source_file("tests/records/samples/" + name); }

/// "ID;PATIENT;HOSPITAL;DATE;SEX;AGE"
inline std::string details(const Note& note) {
    return join(std::array{note.note_id, note.patient_id, note.hospital, note.date, note.sex,
                           note.age ? std::to_string(*note.age) : ""},
                ";");
}

/// Names, ids, addresses, phones and emails, in that order, joined by ";".
inline std::string identifiers(const Note& note) {
    return join(note.identifiers | std::views::transform(&KnownIdentifier::value), ";");
}

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
        text.replace(at, from.size(), to);
    }
    return text;
}

inline std::string repeated(std::string_view text, std::size_t times) {
    return join(std::views::repeat(text, times), "");
}

inline std::string base64(std::string_view bytes) { return QByteArray(bytes).toBase64().toStdString(); }

} // namespace fcm::test
