#include "app/cli/commands.h"
#include "app/cli/shared_options.h"
#include "app/cli/terminal.h"
#include "core/base/digest.h"
#include "core/workflows/exporting/mask_files.h"

#include <QStandardPaths>

namespace fcm::cli {
namespace {

struct Arguments {
    FileJob job;
    AnnotatorChoice annotator;
    RecordOptions records;
    bool shows_sensitive_parents = false;
    std::filesystem::path key_file;
    SkipReport skips;
};

std::shared_ptr<Arguments> add_file_options(Command command) {
    auto arguments = std::make_shared<Arguments>();
    FileJob& job = arguments->job;
    job.write = print;
    job.skipped = std::bind_front(&SkipReport::add, &arguments->skips);
    job.progress = progress_bar();
    job.reading.read_dates = false;
    command.option("PATH", job.paths, "Files, folders or archives of notes");
    add_reading_options(command, job.reading);
    add_annotator_options(command, arguments->annotator);
    command.option("--threads", job.threads, "How many notes to work on at once (default: one for each core)");
    return arguments;
}

void check_threads(int threads) {
    constexpr int most_threads = 1024;
    if (threads < 0 || threads > most_threads) {
        throw SettingError(fmt::format("--threads must be from 1 to {}.", most_threads));
    }
}

std::string pseudonym_key(const Arguments& arguments) {
    const RecordOptions& records = arguments.records;
    if (!arguments.key_file.empty()) {
        return load_or_create_key(arguments.key_file);
    }
    if (!records.shifts_dates && !records.uses_surrogates &&
        (records.keeps_ids || records.format == NoteFormat::text)) {
        return {};
    }
    try {
        const QDir settings(QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation));
        return load_or_create_key(settings.filesystemPath() / "pseudonym.key");
    } catch (const Error& error) {
        tell(fmt::format("{} Pseudonyms will differ from one run to the next, unless you give --key-file.",
                         error.what()));
        return random_bytes(32);
    }
}

void mask(Arguments& arguments) {
    check_threads(arguments.job.threads);
    RecordOptions records = arguments.records;
    const MaskRules rules{.sensitive_by_category = !arguments.shows_sensitive_parents};
    records.masking.rules = &rules;
    records.masking.date_order = arguments.job.reading.date_order;
    arguments.job.reading.read_dates = records.shifts_dates;
    const Annotator annotator = make_annotator(arguments.annotator, arguments.job.progress);
    const RecordWriter writer(annotator, Pseudonyms(pseudonym_key(arguments)), records);
    const auto report = mask_files(arguments.job, annotator, writer);
    arguments.skips.finish();
    if (report.foreign > 0) {
        tell(fmt::format("Withheld {} of {} notes: they are not in English, German or Japanese, so their identifiers "
                         "cannot be found.",
                         report.foreign, report.notes));
    }
    if (report.restricted > 0) {
        tell(fmt::format("Withheld {} of {} notes: their records mark them as restricted. In a workspace, a reviewer "
                         "can release them.",
                         report.restricted, report.notes));
    }
    if (report.from_ocr > 0) {
        tell(fmt::format("Read by OCR, so that a garbled name may remain: {}. Read each before it leaves.",
                         counted(report.from_ocr, "note")));
    }
    if (report.flagged > 0 && records.masking.level == 0 && !records.masking.always_hides_flagged) {
        tell(fmt::format("Unknown words that may be medical, which level 0 leaves in: {}. `annotate` lists them as "
                         "\"flagged\", and --mask-flagged hides them.",
                         report.flagged));
    }
}

} // namespace

void add_mask_commands(Command program) {
    auto command =
        program.add("annotate", "Print what is found in each note, as JSON Lines", "fedclimask annotate notes.csv");
    command.action([arguments = add_file_options(command)] {
        check_threads(arguments->job.threads);
        annotate_files(arguments->job, make_annotator(arguments->annotator, arguments->job.progress));
        arguments->skips.finish();
    });

    command =
        program.add("mask", "Print masked notes", "fedclimask mask notes.csv --level 2 --format csv > masked.csv");
    const auto arguments = add_file_options(command);
    RecordOptions& records = arguments->records;
    add_level_option(command, records.masking.level, "0: original terms, 1: parents, 2: categories, 3: placeholders");
    command.require("--level");
    command.choice("--format", records.format, {"text", "jsonl", "csv"}, "Default: text");
    command.flag("--keep-ids", records.keeps_ids, "Print the ids of notes, patients and hospitals, not pseudonyms");
    command.flag("--shift-dates", records.shifts_dates, "Move each patient's dates by a secret number of days");
    command.flag("--surrogates", records.uses_surrogates, "Write invented names, places and numbers, not placeholders");
    command.flag("--mask-flagged", records.masking.always_hides_flagged,
                 "Hide unknown words that may be medical at level 0 too");
    command.flag("--sensitive-parents", arguments->shows_sensitive_parents,
                 "At level 1, show a sensitive term's parent, not only its category");
    command.option("--key-file", arguments->key_file,
                   "The secret behind pseudonyms, surrogates and date shifts; made if absent");
    command.action([arguments] { mask(*arguments); });
}

} // namespace fcm::cli
