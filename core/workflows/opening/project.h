#pragma once

#include "core/workflows/opening/annotators.h"
#include "core/workspace/notes.h"

namespace fcm {

/// A workspace with the vocabulary that made its spans. Each thread opens its own, which takes a millisecond.
class Project {
public:
    /// With `choice`, the workspace takes that vocabulary and tagger from now on. Whenever they or the rules have
    /// changed, this annotates every note again; decisions are kept, and approvals whose text changed lapse.
    explicit Project(const std::filesystem::path& path, const Progress& progress = {},
                     const std::optional<AnnotatorChoice>& choice = {});

    [[nodiscard]] Workspace& workspace() { return workspace_; }
    [[nodiscard]] const Vocabulary& vocabulary() const { return *vocabulary_; }
    [[nodiscard]] const std::shared_ptr<const Vocabulary>& shared_vocabulary() const { return vocabulary_; }
    [[nodiscard]] const AnnotatorChoice& choice() const { return choice_; }

    /// Throws Error if another program has since changed the workspace's vocabulary.
    void check_vocabulary();

    StoredNote load(NoteKey key);
    /// Every note, opted out or not, with its automatic spans.
    void for_each_note(std::string_view stage, const Progress& progress, const std::function<void(StoredNote&)>& visit);
    /// The same, a few megabytes at a time.
    void for_each_batch(std::string_view stage, const Progress& progress,
                        const std::function<void(std::span<StoredNote>)>& visit);

private:
    [[nodiscard]] std::string stamp() const;
    void annotate_again(const Progress& progress);

    Workspace workspace_;
    AnnotatorChoice choice_;
    std::shared_ptr<const Vocabulary> vocabulary_;
};

AnnotatorChoice stored_choice(Workspace& workspace);

} // namespace fcm
