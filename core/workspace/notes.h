#pragma once

#include "core/annotation/annotation.h"
#include "core/base/phrase.h"
#include "core/records/note.h"
#include "core/workspace/workspace.h"

#include <span>

namespace fcm {

/// Stored as numbers: never reorder.
enum class NoteStatus : std::uint8_t { to_review, approved, held_back, foreign, opted_out };
inline constexpr auto note_status_names = std::to_array<std::string_view>(
    {phrase("To review"), phrase("Approved"), phrase("Held back"), phrase("Other language"), phrase("Opted out")});

struct StoredNote {
    NoteKey key = 0;
    std::int64_t hospital_key = 0;
    NoteStatus status = NoteStatus::to_review;
    Note note;
    /// As the rules found it, before any reviewer's decision.
    Annotation annotation;
    bool is_person_opted_out = false;
    std::int64_t import = 0;
};

/// `concept_count` is the size of the vocabulary that made the spans, or 0 to leave them unread.
StoredNote load_note(Workspace& workspace, NoteKey key, std::size_t concept_count);

/// The notes that follow `after`, up to a few megabytes of them; none at the end. Reading in such steps never keeps
/// a writer waiting for long.
std::vector<StoredNote> load_notes_after(Workspace& workspace, NoteKey after, std::size_t concept_count);

/// What makes a note the same as one that is imported again.
std::string content_hash_of(const Note& note);
/// From the workspace's list of them.
std::vector<KnownIdentifier> identifiers_from(std::string_view stored);

void save_annotation(Workspace& workspace, NoteKey key, const Annotation& annotation);
void save_standing(Workspace& workspace, NoteKey key, NoteStatus status, int doubt);

} // namespace fcm
