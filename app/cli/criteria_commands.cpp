#include "app/cli/commands.h"
#include "app/cli/shared_options.h"
#include "app/cli/terminal.h"
#include "app/cli/trial_printing.h"
#include "core/privacy/checks.h"
#include "core/trials/criteria/criteria.h"
#include "core/workflows/trials/screen_files.h"

namespace fcm::cli {
namespace {

struct Arguments {
    std::filesystem::path criteria;
    std::string trial;
    FileJob job;
    AnnotatorChoice annotator;
    MaskOptions masking{.level = 0};
    std::string as_of;
    bool json = false;
    bool shows_evidence = false;
};

void show_criteria(const Arguments& arguments) {
    const auto vocabulary = open_vocabulary(arguments.annotator);
    bool is_first = true;
    for (const Trial& trial :
         read_trial_files(arguments.job.paths, *vocabulary, arguments.job.reading, progress_bar(), tell_skipped)) {
        print(std::exchange(is_first, false) || arguments.json ? "" : "\n");
        if (arguments.json) {
            print_json_line(trial_json(trial));
        } else {
            print_criteria(trial);
        }
    }
}

void print_ranking(const Trial& trial, ScreenedFiles& screened, bool shows_evidence) {
    std::ranges::sort(screened.patients, {}, &ScreenedFiles::Patient::rank);
    std::vector<std::vector<std::string>> rows{{"Rank", "Patient"}};
    rows.back().append_range(standing_header());
    for (const auto& [id, hospital, rank, result] : screened.patients) {
        rows.push_back({std::to_string(rank), hospital.empty() ? id : fmt::format("{} ({})", id, hospital)});
        const auto standings = result.criteria | std::views::transform(standing_of) | std::ranges::to<std::vector>();
        rows.back().append_range(standing_cells(trial, result.prospect, result.score, standings));
        if (shows_evidence) {
            print_table({rows.front(), rows.back()});
            print_findings(trial, result);
            print("\n");
        }
    }
    if (!shows_evidence) {
        print_table(rows);
    }
}

void screen(Arguments& arguments) {
    FileJob& job = arguments.job;
    check_range("--threads", job.threads, 0, 1024);
    SkipReport skips;
    job.skipped = std::bind_front(&SkipReport::add, &skips);
    job.progress = progress_bar();
    const Annotator annotator = make_annotator(arguments.annotator, job.progress);
    const Trial trial = pick_trial(
        read_trial_files({arguments.criteria}, annotator.vocabulary(), job.reading, job.progress, tell_skipped),
        arguments.trial);
    warn_of_unknown_terms(trial, annotator.vocabulary());
    auto screened = screen_files(trial, job, annotator,
                                 {arguments.masking, arguments.as_of, arguments.json || arguments.shows_evidence});
    if (arguments.json) {
        for (const auto& [id, hospital, rank, result] : screened.patients) {
            nlohmann::ordered_json line{{"patient_id", id}, {"hospital", hospital}, {"rank", rank}};
            line.update(result_json(trial, result, [&](std::int64_t note) { return screened.note_ids.at(note); }));
            print_json_line(line);
        }
    } else {
        print_ranking(trial, screened, arguments.shows_evidence);
    }
    skips.finish();
    if (screened.foreign > 0) {
        tell(fmt::format("Not read: {} not in English, German or Japanese.", counted(screened.foreign, "note")));
    }
}

} // namespace

void add_criteria_commands(Command program) {
    auto command = program.add("criteria", "Print a trial's criteria with the rules that they become",
                               "fedclimask criteria NCT01234567.json");
    auto arguments = std::make_shared<Arguments>();
    command.option("PATH", arguments->job.paths, "Criteria as text, or studies as ClinicalTrials.gov JSON");
    command.flag("--json", arguments->json, "One JSON line for each trial, which can be edited and read again");
    add_encoding_option(command, arguments->job.reading);
    command.option("--vocabulary", arguments->annotator.vocabulary,
                   "A compiled vocabulary, in place of the standard one");
    command.action([arguments] { show_criteria(*arguments); });

    command = program.add("screen", "Check each patient's notes against a trial's criteria",
                          "fedclimask screen --criteria trial.txt notes.csv --json");
    arguments = std::make_shared<Arguments>();
    command.option("PATH", arguments->job.paths, "Files, folders or archives of notes");
    command.option("--criteria", arguments->criteria, "Criteria as text, or a study as ClinicalTrials.gov JSON");
    command.require("--criteria");
    command.option("--trial", arguments->trial, "Which study, if the file has several");
    command.flag("--json", arguments->json, "One JSON line for each patient, in the order of the notes");
    command.flag("--evidence", arguments->shows_evidence,
                 "Print each finding with its sentences, not only the ranking");
    add_level_option(command, arguments->masking.level, "Screen the notes as they read when masked (default: 0)");
    command.option("--as-of", arguments->as_of,
                   "YYYY-MM-DD, from which time windows count (default: each patient's latest note)");
    add_reading_options(command, arguments->job.reading);
    add_annotator_options(command, arguments->annotator);
    command.option("--threads", arguments->job.threads,
                   "How many notes to work on at once (default: one for each core)");
    command.action([arguments] { screen(*arguments); });
}

} // namespace fcm::cli
