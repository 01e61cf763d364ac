#include "app/cli/commands.h"
#include "app/cli/shared_options.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/privacy/checks.h"
#include "core/workflows/models/export_model.h"
#include "core/workflows/models/predict.h"

namespace fcm::cli {
namespace {

struct ExportArguments : WorkspaceArguments {
    std::filesystem::path file;
    std::optional<std::int64_t> run;
};

struct PredictArguments {
    std::filesystem::path model;
    FileJob job;
    AnnotatorChoice annotator;
    bool as_csv = false;
};

void write_model(const ExportArguments& arguments) {
    Workspace workspace(arguments.workspace);
    const auto exported = export_model(workspace, arguments.run, arguments.file);
    print_result(arguments.json,
                 {{"run", exported.run},
                  {"model", arguments.file.string()},
                  {"card", exported.card.string()},
                  {"sha256", exported.sha256},
                  {"covered_by_epsilon", exported.is_covered},
                  {"privacy", exported.privacy}},
                 fmt::format("Wrote the model of run {} to {}, and its card to {}.", exported.run,
                             arguments.file.string(), exported.card.string()));
    tell(exported.privacy);
}

bool is_workspace(const std::filesystem::path& path) { return lower_case(path.extension().string()) == ".fcm"; }

void predict(PredictArguments& arguments) {
    FileJob& job = arguments.job;
    check_range("--threads", job.threads, 0, 1024);
    const bool reads_workspace = std::ranges::any_of(job.paths, is_workspace);
    if (reads_workspace && (job.paths.size() > 1 || arguments.annotator != AnnotatorChoice())) {
        throw SettingError("A workspace is scored by itself, with its own vocabulary and tagger.");
    }
    const Model model = load_model(arguments.model);
    if (model.network && arguments.annotator != AnnotatorChoice()) {
        throw SettingError("A model of images uses no vocabulary or tagger.");
    }
    const NoteFormat format = arguments.as_csv ? NoteFormat::csv : NoteFormat::jsonl;
    // Held back until there is a note, so that a file which cannot be read leaves no output.
    std::string header = prediction_header(model, format);
    std::int64_t unscored = 0;
    const auto write = [&](Prediction&& prediction) {
        unscored += prediction.scores.empty() ? 1 : 0;
        print(std::exchange(header, {}) + prediction_record(model, prediction, format));
    };
    job.progress = progress_bar();
    SkipReport skips;
    job.skipped = std::bind_front(&SkipReport::add, &skips);
    if (reads_workspace) {
        Project project(job.paths.front(), job.progress);
        predict_workspace(model, project, write, job.progress);
    } else if (model.network) {
        predict_image_files(model, job, write);
    } else {
        predict_files(model, job, make_annotator(arguments.annotator, job.progress), write);
    }
    print(header);
    skips.finish();
    if (unscored > 0) {
        tell(fmt::format("No scores for {}: not in English.", counted(unscored, "note")));
    }
}

} // namespace

void add_model_commands(Command program) {
    auto command = program.add("export-model", "Write a saved run's model as safetensors, with a model card",
                               "fedclimask export-model demo.fcm heart.safetensors --run 2");
    const auto exporting = add_workspace_arguments<ExportArguments>(command);
    command.option("FILE", exporting->file, "NAME.safetensors. The card goes beside it, as NAME.card.md.");
    command.option("--run", exporting->run, "The run (default: the latest that ε covers, or else the latest)");
    command.action([exporting] { write_model(*exporting); });

    command = program.add("predict", "Score notes or images with an exported model",
                          "fedclimask predict heart.safetensors new-notes.csv --format csv > scores.csv");
    const auto predicting = std::make_shared<PredictArguments>();
    command.option("MODEL", predicting->model, "A model from export-model");
    command.option("PATH", predicting->job.paths,
                   "Files, folders or archives of notes or images, or one workspace (.fcm)");
    command.choice("--format", predicting->as_csv, {"jsonl", "csv"}, "Default: jsonl");
    add_reading_options(command, predicting->job.reading);
    add_annotator_options(command, predicting->annotator);
    command.option("--threads", predicting->job.threads,
                   "How many notes to work on at once (default: one for each core)");
    command.action([predicting] { predict(*predicting); });
}

} // namespace fcm::cli
