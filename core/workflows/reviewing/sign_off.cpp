#include "core/workflows/reviewing/sign_off.h"

#include "core/base/digest.h"
#include "core/workspace/access/duties.h"
#include "core/workspace/audit_log.h"
#include "core/workspace/batch.h"
#include "core/workspace/catalogue.h"

#include <QRandomGenerator>

namespace fcm {
namespace {

double log_choose(std::int64_t n, std::int64_t k) {
    const auto log_factorial = [](std::int64_t value) { return std::lgamma(static_cast<double>(value) + 1); };
    return log_factorial(n) - log_factorial(k) - log_factorial(n - k);
}

/// The chance that a sample has no more than `misses`, when the batch has `faulty`.
double chance_of_so_few(std::int64_t batch, std::int64_t sample, std::int64_t misses, std::int64_t faulty) {
    double chance = 0;
    for (auto found = std::max<std::int64_t>(0, sample - (batch - faulty)); found <= misses; ++found) {
        chance += std::exp(log_choose(faulty, found) + log_choose(batch - faulty, sample - found) -
                           log_choose(batch, sample));
    }
    return chance;
}

void record(Workspace& workspace, std::string_view event, const BatchStanding& batch) {
    record_event(workspace, event,
                 {{"level", batch.level},
                  {"notes", batch.notes},
                  {"sample", batch.sample},
                  {"misses", batch.misses},
                  {"most_unread_misses", batch.bound},
                  {"confidence", sign_off_confidence}});
}

} // namespace

std::int64_t bound_on_misses(std::int64_t batch, std::int64_t sample, std::int64_t misses) {
    const auto unread = std::views::iota(std::int64_t{0}, batch - sample + 1);
    const auto is_plausible = [&](std::int64_t more) {
        return chance_of_so_few(batch, sample, misses, misses + more) > 1 - sign_off_confidence;
    };
    return std::max<std::int64_t>(0, std::ranges::partition_point(unread, is_plausible) - unread.begin() - 1);
}

void draw_sample(Project& project, int level, std::int64_t size, std::optional<std::int64_t> hospital) {
    require_duty(project.workspace(), Duty::read_notes);
    Workspace& workspace = project.workspace();
    Transaction transaction(workspace);
    auto keys = find_notes(workspace, {.hospital = hospital, .status = NoteStatus::to_review}, 0, -1);
    if (size < 1 || size > std::ssize(keys)) {
        throw SettingError(
            fmt::format("The sample must be from 1 note to the {} that are waiting for review.", keys.size()));
    }
    std::ranges::shuffle(keys, QRandomGenerator::securelySeeded());
    clear_batch(workspace);
    const Review review(project);
    for (const auto [place, key] : std::views::enumerate(keys)) {
        add_to_batch(workspace, key,
                     place < size ? std::optional(sha256(review.masked(review.load(key), level))) : std::nullopt);
    }
    workspace.set_setting("batch_level", std::to_string(level));
    // Every draw is on record, so drawing again until a sample is clean would show.
    record_event(workspace, "sample", {{"level", level}, {"notes", keys.size()}, {"sample", size}});
    transaction.commit();
}

std::optional<BatchStanding> batch_standing(Project& project) {
    Workspace& workspace = project.workspace();
    const auto sample = load_sample(workspace);
    if (sample.empty()) {
        return {};
    }
    BatchStanding batch{.level = std::stoi(workspace.setting("batch_level")),
                        .notes = std::ssize(batch_notes(workspace)),
                        .sample = std::ssize(sample)};
    const Review review(project);
    for (const auto& [key, drawn_hash] : sample) {
        const ReviewedNote note = review.load(key);
        const bool is_approved = note.status == NoteStatus::approved && note.review.verdict->level <= batch.level;
        batch.unread += !is_approved && note.status <= NoteStatus::approved ? 1 : 0;
        batch.misses +=
            note.status > NoteStatus::approved || sha256(review.masked(note, batch.level)) != drawn_hash ? 1 : 0;
    }
    batch.bound = bound_on_misses(batch.notes, batch.sample, batch.misses);
    return batch;
}

ReviewEdit sign_off(Project& project, const Progress& progress) {
    Workspace& workspace = project.workspace();
    Transaction transaction(workspace);
    const auto batch = batch_standing(project);
    if (!batch || batch->unread > 0) {
        throw Error("Approve or hold back every note of the sample first.");
    }
    Review review(project);
    ReviewEdit edit;
    for (const auto [done, key] : std::views::enumerate(batch_notes(workspace))) {
        progress.report("Approving notes", static_cast<double>(done) / static_cast<double>(batch->notes));
        if (const ReviewedNote note = review.load(key); note.status == NoteStatus::to_review) {
            edit.notes.push_back(review.approve(note, batch->level).notes.front());
            edit.notes.back().second.verdict->is_from_sample = true;
        }
    }
    auto inverse = review.apply(edit, progress);
    record(workspace, "sign-off", *batch);
    clear_batch(workspace);
    transaction.commit();
    return inverse;
}

} // namespace fcm
