#pragma once

#include "core/annotation/annotation.h"
#include "core/annotation/reading.h"
#include "core/annotation/tagger.h"
#include "core/records/note.h"
#include "core/vocabulary/vocabulary.h"

namespace fcm {

/// Raise it in any release whose rules find other spans, so that workspaces annotate again.
inline constexpr int annotation_rules_version = 3;

/// Finds everything to mask in a note. The result depends on that note alone. Any thread may use it.
class Annotator {
public:
    explicit Annotator(std::shared_ptr<const Vocabulary> vocabulary, std::shared_ptr<const Tagger> tagger = {});

    /// The note's own ids and `identifiers` are always found.
    [[nodiscard]] Annotation annotate(const Note& note) const;

    [[nodiscard]] const Vocabulary& vocabulary() const { return *vocabulary_; }
    [[nodiscard]] const std::shared_ptr<const Vocabulary>& shared_vocabulary() const { return vocabulary_; }
    /// Two annotators with the same fingerprint find the same spans.
    [[nodiscard]] std::string fingerprint() const;

private:
    /// In a stretch of one language, which becomes `unknown` if it proves to be none that there are rules for.
    std::vector<Span> find_in(std::string_view text, Language& language, const Note& note, Reading& reading) const;

    std::shared_ptr<const Vocabulary> vocabulary_;
    std::shared_ptr<const Tagger> tagger_;
};

/// Gives each term the context and the language of its sentence. They are in order and free of overlaps.
void read_context(std::string_view text, const Vocabulary& vocabulary, std::vector<Span>& terms);

} // namespace fcm
