#include "core/workflows/reviewing/review.h"

#include "core/base/digest.h"
#include "core/base/text.h"
#include "core/workflows/reviewing/masking_policy.h"
#include "core/workspace/access/duties.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/catalogue.h"

namespace fcm {
namespace {

/// Checks the decision, and returns the note's review without the earlier decisions that it replaces.
NoteReview cleared_for(const ReviewedNote& note, const NoteDecision& decision) {
    if (decision.begin >= decision.end || decision.end > note.note.text.size()) {
        throw Error("Select some words first.");
    }
    for (const Span& span : note.annotation.spans) {
        if (span.reason == Reason::from_record && span.begin <= decision.begin && span.end >= decision.end) {
            throw Error("The patient's record names this, so it is always removed.");
        }
    }
    NoteReview review = note.review;
    std::erase_if(review.decisions,
                  [&](const NoteDecision& old) { return old.begin < decision.end && decision.begin < old.end; });
    return review;
}

/// Keeps them in order. One that overlaps an earlier decision gives way to it.
void add_decisions(std::vector<NoteDecision>& decisions, std::vector<NoteDecision> added) {
    std::erase_if(added, [&](const NoteDecision& one) {
        const auto next = std::ranges::upper_bound(decisions, one.begin, {}, &NoteDecision::end);
        return next != decisions.end() && next->begin < one.end;
    });
    decisions.append_range(std::views::as_rvalue(added));
    std::ranges::sort(decisions, {}, &NoteDecision::begin);
}

/// The notes that may hold a wording. The index splits words in its own way, so this can miss a few.
std::vector<NoteKey> notes_that_mention(Workspace& workspace, std::string_view wording) {
    std::string words(wording.substr(wording.find(':') + 1));
    std::erase(words, '"');
    return find_notes(workspace, {.search = '"' + words + '"'}, 0, -1);
}

std::vector<NoteReview> reviews_of(Workspace& workspace, std::span<const StoredNote> notes) {
    const auto lock = workspace.keep_read_lock();
    const auto review_of = [&](const StoredNote& stored) { return load_review(workspace, stored.key); };
    return notes | std::views::transform(review_of) | std::ranges::to<std::vector>();
}

void record_verdicts(Workspace& workspace, const ReviewEdit& edit, const ReviewEdit& before) {
    std::map<std::string_view, nlohmann::json> events;
    for (const auto& [now, then] : std::views::zip(edit.notes, before.notes)) {
        const auto& verdict = now.second.verdict;
        if (verdict == then.second.verdict) {
            continue;
        }
        if (verdict && verdict->is_approval) {
            events["approval"].push_back(
                {{"note", now.first}, {"level", verdict->level}, {"sha256", verdict->text_hash}});
        } else {
            events[verdict ? "hold" : "return to queue"].push_back({{"note", now.first}});
        }
    }
    for (const auto& [event, notes] : events) {
        record_event(workspace, event,
                     notes.size() == 1 ? notes.front()
                                       : nlohmann::json{{"notes", notes.size()}, {"sha256", sha256(notes.dump())}});
    }
}

} // namespace

int doubt_of(const Span& span) {
    // A possible name shows where the note speaks of people, and so where another may have been missed.
    constexpr int possible_name = 100;
    if (!is_doubtful(span.reason)) {
        return 0;
    }
    if (span.kind == SpanKind::identifier) {
        return possible_name;
    }
    return span.kind == SpanKind::flagged ? 3 : 1;
}

int doubt_of(const ReviewedNote& note) {
    // No rule finds a name that OCR has garbled, so those notes come first.
    constexpr int garbled = 1 << 30;
    int doubt = 0;
    for (const Span& span : note.annotation.spans) {
        doubt = std::min(doubt + doubt_of(span), garbled - 1);
    }
    return note.note.is_from_ocr ? doubt + garbled : doubt;
}

Review::Review(Project& project)
    : project_(&project), rules_(load_mask_rules(project)), opt_outs_(project.workspace()),
      applier_(load_term_decisions(project.workspace()), project.vocabulary()) {}

ReviewedNote Review::load(NoteKey key) const {
    return complete(project_->load(key), load_review(project_->workspace(), key));
}

ReviewedNote Review::complete(StoredNote stored, NoteReview review) const {
    const bool is_opted_out = opt_outs_.covers(stored);
    ReviewedNote note{.key = stored.key, .note = std::move(stored.note), .review = std::move(review)};
    note.annotation = applier_.apply(note.note.text, std::move(stored.annotation), note.review.decisions);
    const auto& verdict = note.review.verdict;
    if (is_opted_out) {
        note.status = NoteStatus::opted_out;
    } else if (note.annotation.is_foreign()) {
        note.status = NoteStatus::foreign;
    } else if (verdict && verdict->is_approval && verdict->text_hash == sha256(masked(note, verdict->level))) {
        note.status = NoteStatus::approved;
    } else if ((verdict && !verdict->is_approval) || note.note.is_restricted) {
        note.status = NoteStatus::held_back;
    }
    return note;
}

void Review::for_each_note(std::string_view stage, const Progress& progress,
                           const std::function<void(ReviewedNote&)>& visit) const {
    project_->for_each_batch(stage, progress, [&](std::span<StoredNote> notes) {
        auto reviews = reviews_of(project_->workspace(), notes);
        for (auto [stored, review] : std::views::zip(notes, reviews)) {
            auto note = complete(std::move(stored), std::move(review));
            visit(note);
        }
    });
}

std::string Review::masked(const ReviewedNote& note, int level, std::vector<MaskedRange>* ranges) const {
    return mask_text(note.note.text, note.annotation.spans, project_->vocabulary(), {.level = level, .rules = &rules_},
                     ranges);
}

std::vector<std::uint64_t> Review::sentence_hashes(const ReviewedNote& note, int level) const {
    std::vector<MaskedRange> ranges;
    const auto text = masked(note, level, &ranges);
    std::vector<std::uint64_t> hashes;
    for (const Sentence& sentence : split_sentences(note.note.text, note.annotation.spans)) {
        hashes.push_back(stable_hash(masked_sentence(sentence, note.annotation.spans, ranges).in(text), level));
    }
    return hashes;
}

std::vector<bool> Review::already_read(const ReviewedNote& note, int level) const {
    std::vector<bool> is_read;
    for (const auto hash : sentence_hashes(note, level)) {
        is_read.push_back(is_read_elsewhere(project_->workspace(), hash, note.key));
    }
    return is_read;
}

ReviewEdit Review::decide(const ReviewedNote& note, const NoteDecision& decision) {
    NoteReview review = cleared_for(note, decision);
    auto decisions = for_same_words(note.note.text, note.annotation.spans, decision);
    decisions.push_back(decision);
    add_decisions(review.decisions, std::move(decisions));
    return {.notes = {{note.key, std::move(review)}}};
}

ReviewEdit Review::hide_unknown_words(const ReviewedNote& note) {
    std::vector<NoteDecision> decisions;
    for (const Span& span : note.annotation.spans | std::views::filter(&Span::is_unknown)) {
        decisions.push_back({span.begin, span.end, {.kind = span.kind, .type = span.type, .lowest_level = 1}});
    }
    NoteReview review = note.review;
    add_decisions(review.decisions, std::move(decisions));
    return {.notes = {{note.key, std::move(review)}}};
}

ReviewEdit Review::decide_everywhere(const ReviewedNote& note, NoteDecision decision) const {
    // What the rules found here, whatever reviewers have said since.
    const auto found = project_->load(note.key).annotation.spans;
    const auto span = std::ranges::find(found, std::pair(decision.begin, decision.end),
                                        [](const Span& any) { return std::pair(any.begin, any.end); });
    const bool is_identifier = span != found.end() && is_filed_as_identifier(*span);
    ReviewEdit edit{.notes = {{note.key, cleared_for(note, decision)}}};
    const auto wording =
        wording_of(note.note.text.substr(decision.begin, decision.end - decision.begin), is_identifier);
    const auto earlier = term_decisions().find(wording);
    Decision& general = decision.decision;
    general.context.reset();
    general.finds_more = span == found.end() || (general.kind == SpanKind::identifier && !is_identifier) ||
                         (earlier != term_decisions().end() && earlier->second.finds_more);
    edit.terms.emplace_back(wording, general);
    return edit;
}

ReviewEdit Review::approve(const ReviewedNote& note, int level) const {
    if (note.status == NoteStatus::foreign) {
        throw Error("This note is not in English, German or Japanese, so its identifiers cannot be found. It cannot be "
                    "approved.");
    }
    if (note.status == NoteStatus::opted_out) {
        throw Error("This patient has opted out, so the note cannot be approved.");
    }
    const Verdict verdict{true, project_->workspace().user().name, current_time(), level, sha256(masked(note, level))};
    return {.notes = {{note.key, {note.review.decisions, verdict}}}};
}

ReviewEdit Review::hold_back(const ReviewedNote& note) const {
    return {.notes = {{note.key,
                       {note.review.decisions, Verdict{false, project_->workspace().user().name, current_time()}}}}};
}

ReviewEdit Review::return_to_queue(const ReviewedNote& note) {
    return {.notes = {{note.key, {note.review.decisions}}}};
}

void Review::save_status(const ReviewedNote& note) {
    save_standing(project_->workspace(), note.key, note.status, doubt_of(note));
    const bool was_read = note.status == NoteStatus::approved && !note.review.verdict->is_from_sample;
    save_read_sentences(project_->workspace(), note.key,
                        was_read ? sentence_hashes(note, note.review.verdict->level) : std::vector<std::uint64_t>());
}

ReviewEdit Review::apply(const ReviewEdit& edit, const Progress& progress) {
    require_duty(project_->workspace(), Duty::read_notes);
    Workspace& workspace = project_->workspace();
    Transaction transaction(workspace);
    ReviewEdit inverse;
    std::set<NoteKey> touched;
    for (const auto& [key, review] : edit.notes) {
        inverse.notes.emplace_back(key, load_review(workspace, key));
        save_review(workspace, key, review);
        touched.insert(key);
    }
    for (const auto& [wording, decision] : edit.terms) {
        const auto old = applier_.terms().find(wording);
        inverse.terms.emplace_back(wording, old != applier_.terms().end() ? std::optional(old->second) : std::nullopt);
        save_term_decision(workspace, wording, decision);
        std::ranges::copy(notes_that_mention(workspace, wording), std::inserter(touched, touched.end()));
    }
    if (!edit.terms.empty()) {
        applier_ = DecisionApplier(load_term_decisions(workspace), project_->vocabulary());
        std::ranges::copy(notes_with_approvals(workspace), std::inserter(touched, touched.end()));
    }
    for (const auto [done, key] : std::views::enumerate(touched)) {
        progress.report("Updating notes", static_cast<double>(done) / static_cast<double>(touched.size()));
        save_status(load(key));
    }
    record_verdicts(workspace, edit, inverse);
    transaction.commit();
    return inverse;
}

void Review::refresh_all(const Progress& progress) {
    Transaction transaction(project_->workspace());
    for_each_note("Checking approvals", progress, [&](const ReviewedNote& note) { save_status(note); });
    transaction.commit();
}

} // namespace fcm
