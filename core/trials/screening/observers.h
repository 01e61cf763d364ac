#pragma once

#include "core/trials/screening/concept_links.h"
#include "core/trials/screening/note_view.h"

// Each observer looks in a note for the probes of one kind. The probes must outlive it.

namespace fcm::trials {

class TermObserver {
public:
    TermObserver(std::span<const Probe> probes, const Vocabulary& vocabulary)
        : probes_(probes), vocabulary_(vocabulary), links_(probes, vocabulary) {}

    void read(NoteView& note) const;

private:
    void observe(NoteView& note, const Span& term, const Link& link, bool is_masked) const;
    void observe_affirmed(NoteView& note, const Span& term, const Link& link) const;

    std::span<const Probe> probes_;
    const Vocabulary& vocabulary_;
    ConceptLinks links_;
};

class MeasureObserver {
public:
    /// A value as it is written, and the bytes of its name.
    struct Measurement {
        Observation observation;
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    explicit MeasureObserver(std::span<const Probe> probes);
    [[nodiscard]] std::vector<Measurement> find(NoteView& note) const;
    /// One whose name is masked is in doubt.
    static void observe(NoteView& note, std::span<const Measurement> found);

private:
    void find_unlisted(NoteView& note, std::size_t first, std::vector<Measurement>& found) const;
    void find_listed(NoteView& note, const Measure& named, std::span<const Token> name,
                     std::vector<Measurement>& found) const;
    std::span<const Probe> probes_;
    std::multimap<const Measure*, ProbeIndex> listed_;
    PhraseTable<std::vector<ProbeIndex>> unlisted_;
    bool has_unlisted_ = false;
};

/// The words of a `wording` or a `person`, all or most of them in one sentence.
class WordObserver {
public:
    explicit WordObserver(std::span<const Probe> probes);

    /// The note's words that a probe wants, if the note has enough of that probe's in all its sentences together.
    [[nodiscard]] std::vector<Token> find(NoteView& note) const;
    void observe(NoteView& note, std::span<const Token> words) const;

private:
    struct Wanted {
        ProbeIndex probe = 0;
        std::uint32_t bit = 0;
    };

    std::span<const Probe> probes_;
    SmallMap<std::vector<Wanted>> wanted_;
    std::vector<int> needed_; ///< By probe
    bool is_idle_ = true;
};

/// Their age, sex and death, and their consent if there is a probe for it.
void observe_person(NoteView& note, std::optional<ProbeIndex> consent, bool needs_sentences);

/// How long before the note something happened, if its clause says: "three years ago", "in 2019", "for ten years".
StatedTime stated_time(NoteView& note, std::size_t begin, std::size_t end);

} // namespace fcm::trials
