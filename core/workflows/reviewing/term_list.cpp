#include "core/workflows/reviewing/term_list.h"

#include "core/workspace/access/duties.h"

namespace fcm {

std::vector<DistinctTerm> list_terms(Project& project, const Progress& progress) {
    require_duty(project.workspace(), Duty::read_notes);
    struct Tally {
        DistinctTerm term;
        NoteKey last_note = 0;
    };
    std::unordered_map<std::string, Tally> tallies;
    Review(project).for_each_note("Listing terms", progress, [&](const ReviewedNote& note) {
        for (const Span& span : note.annotation.spans) {
            if (is_filed_as_identifier(span) || span.reason == Reason::reviewer ||
                note.status > NoteStatus::held_back) {
                continue;
            }
            const auto words = span.in(note.note.text);
            auto& [term, last_note] = tallies[wording_of(words, false)];
            if (term.mentions++ == 0) {
                term = {std::string(words), note.key, span, 1};
            }
            term.notes += std::exchange(last_note, note.key) != note.key ? 1 : 0;
        }
    });
    auto terms = tallies | std::views::values | std::views::transform(&Tally::term) | std::ranges::to<std::vector>();
    std::ranges::sort(terms, {}, [](const DistinctTerm& term) {
        return std::tuple(-doubt_of(term.example), -term.mentions, std::string_view(term.words));
    });
    return terms;
}

} // namespace fcm
