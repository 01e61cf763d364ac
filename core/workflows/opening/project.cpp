#include "core/workflows/opening/project.h"

#include "core/base/phrase.h"
#include "core/base/pipeline.h"
#include "core/workflows/erasing/erasure.h"
#include "core/workflows/opening/reannotation.h"
#include "core/workflows/reviewing/masking_policy.h"
#include "core/workspace/access/duties.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/catalogue.h"

namespace fcm {
namespace {

void scan(Workspace& workspace, std::size_t concept_count, std::string_view stage, const Progress& progress,
          const std::function<void(std::span<StoredNote>)>& visit) {
    const auto total = static_cast<double>(count_notes(workspace));
    std::size_t done = 0;
    for (NoteKey after = 0;;) {
        progress.report(stage, std::min(1.0, static_cast<double>(done) / std::max(total, 1.0)));
        auto notes = load_notes_after(workspace, after, concept_count);
        if (notes.empty()) {
            return;
        }
        after = notes.back().key;
        done += notes.size();
        visit(notes);
    }
}

} // namespace

AnnotatorChoice stored_choice(Workspace& workspace) {
    return {workspace.setting("vocabulary_file"), workspace.setting("tagger")};
}

Project::Project(const std::filesystem::path& path, const Progress& progress,
                 const std::optional<AnnotatorChoice>& choice)
    : workspace_(path), choice_(choice.value_or(stored_choice(workspace_))) {
    if (!choice && !choice_.vocabulary.empty() && !std::filesystem::exists(choice_.vocabulary)) {
        throw Error(fmt::format("{}: its vocabulary, {}, is missing. Put it back. Or run `fedclimask vocabulary use`.",
                                path.string(), choice_.vocabulary.string()));
    }
    if (choice && *choice != stored_choice(workspace_) && count_notes(workspace_) > 0) {
        require_officer(workspace_, "changing the vocabulary or the tagger");
    }
    // The workspace may next be opened from another folder.
    if (!choice_.vocabulary.empty()) {
        choice_.vocabulary = std::filesystem::absolute(choice_.vocabulary);
    }
    if (std::filesystem::is_directory(choice_.tagger)) {
        choice_.tagger = std::filesystem::absolute(choice_.tagger);
    }
    finish_erasure(workspace_);
    vocabulary_ = open_vocabulary(choice_);
    if (workspace_.setting("annotated_with") != stamp() || choice_ != stored_choice(workspace_)) {
        annotate_again(progress);
    }
}

std::string Project::stamp() const {
    return fmt::format("{}/{}/{}", annotation_rules_version, vocabulary_->fingerprint(), choice_.tagger);
}

void Project::check_vocabulary() {
    if (workspace_.setting("annotated_with") != stamp()) {
        throw Error("Another program has changed this workspace's vocabulary. Open the workspace again.");
    }
}

void Project::annotate_again(const Progress& progress) {
    const Annotator annotator = make_annotator(choice_, progress);
    Transaction transaction(workspace_);
    Reannotation again(workspace_, annotator, progress);
    scan(workspace_, 0, phrase("Finding terms again"), progress, [&](std::span<StoredNote> notes) {
        for (StoredNote& stored : notes) {
            add_patient_names(workspace_, stored);
            again.push(std::move(stored));
        }
    });
    again.finish();
    workspace_.set_setting("vocabulary_file", choice_.vocabulary.string());
    workspace_.set_setting("vocabulary_name", vocabulary_->name());
    workspace_.set_setting("tagger", choice_.tagger);
    workspace_.set_setting("annotated_with", stamp());
    if (count_notes(workspace_) > 0) {
        update_mask_rules(*this, progress, Recheck::always);
        record_event(workspace_, "vocabulary", {{"name", vocabulary_->name()}, {"annotated_with", stamp()}});
    }
    transaction.commit();
}

StoredNote Project::load(NoteKey key) {
    auto stored = load_note(workspace_, key, vocabulary_->size());
    check_vocabulary();
    return stored;
}

void Project::for_each_note(std::string_view stage, const Progress& progress,
                            const std::function<void(StoredNote&)>& visit) {
    for_each_batch(stage, progress,
                   [&](std::span<StoredNote> notes) { std::ranges::for_each(notes, std::ref(visit)); });
}

void Project::for_each_batch(std::string_view stage, const Progress& progress,
                             const std::function<void(std::span<StoredNote>)>& visit) {
    scan(workspace_, vocabulary_->size(), stage, progress, visit);
    check_vocabulary();
}

} // namespace fcm
