// For kills.py. review_driver WORKSPACE approves note after note, as the window does, and prints a line for each once
// it is saved.
#include "core/workflows/reviewing/review.h"
#include "core/workspace/catalogue.h"

#include <QCoreApplication>
#include <fmt/format.h>

using namespace fcm;

int main(int argc, char** argv) try {
    constexpr int notes_at_a_time = 40;
    const QCoreApplication application(argc, argv);
    Project project(QCoreApplication::arguments().at(1).toStdString());
    Review review(project);
    for (const NoteKey key : find_notes(project.workspace(), {.status = NoteStatus::to_review}, 0, notes_at_a_time)) {
        review.apply(review.approve(review.load(key), 1));
        fmt::println("{}", key);
        std::fflush(stdout);
    }
} catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
    return 1;
}
