#include "app/cli/commands.h"
#include "app/cli/evidence_printing.h"
#include "app/cli/shared_options.h"
#include "app/cli/terminal.h"
#include "core/base/text.h"
#include "core/privacy/checks.h"
#include "core/workflows/models/export_model.h"
#include "core/workflows/models/model_columns.h"
#include "core/workflows/models/prediction_output.h"
#include "core/workspace/access/duties.h"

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
    PredictionFormat format;
};

struct EvaluateArguments : PredictArguments {
    EvaluationOptions options;
    bool json = false;
};

struct ModelArguments {
    std::filesystem::path model;
    std::filesystem::path workspace;
    std::filesystem::path output;
    int top = 10;
    bool json = false;
};

void export_run(const ExportArguments& arguments) {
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

/// Checks that the options suit the model and the paths.
Model open_model(const PredictArguments& arguments) {
    const FileJob& job = arguments.job;
    check_range("--threads", job.threads, 0, 1024);
    const bool reads_workspace = std::ranges::any_of(job.paths, is_workspace);
    if (reads_workspace && (job.paths.size() > 1 || arguments.annotator != AnnotatorChoice())) {
        throw SettingError("A workspace is scored by itself, with its own vocabulary and tagger.");
    }
    Model model = load_model(arguments.model);
    if (model.network && arguments.annotator != AnnotatorChoice()) {
        throw SettingError("A model of images uses no vocabulary or tagger.");
    }
    return model;
}

void predict(PredictArguments& arguments) {
    FileJob& job = arguments.job;
    PredictionFormat& format = arguments.format;
    format.format = arguments.as_csv ? NoteFormat::csv : NoteFormat::jsonl;
    check_range("--explain", format.reasons, 0, 1000);
    require_setting(!format.has_features || !arguments.as_csv, "--features needs --format jsonl.");
    Model model = open_model(arguments);
    if (format.reasons > 0) {
        require_explainable(model);
        name_concepts(model, *open_vocabulary(arguments.annotator));
    }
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
    if (is_workspace(job.paths.front())) {
        Project project(job.paths.front(), job.progress);
        record_reading(project.workspace(), "scores");
        predict_workspace(model, project, write, job.progress);
    } else if (model.network) {
        predict_image_files(model, job, write);
    } else {
        predict_files(model, job, make_annotator(arguments.annotator, job.progress), write);
    }
    print(header);
    skips.finish();
    if (unscored > 0) {
        tell(fmt::format("No scores for {}: not in English, German or Japanese.", counted(unscored, "note")));
    }
}

void evaluate(EvaluateArguments& arguments) {
    FileJob& job = arguments.job;
    Model model = open_model(arguments);
    name_concepts(model, *open_vocabulary(arguments.annotator));
    job.progress = progress_bar();
    if (is_workspace(job.paths.front())) {
        Project project(job.paths.front(), job.progress);
        print_evidence(evaluate_on_workspace(model, project, arguments.options, job.progress), arguments.json);
        if (!arguments.options.is_held_out) {
            tell("If the model was trained on these patients, the figures flatter it. --held-out keeps to those that "
                 "its "
                 "run held out.");
        }
        return;
    }
    require_setting(!arguments.options.is_held_out, "--held-out needs the workspace that the model was trained on.");
    SkipReport skips;
    job.skipped = std::bind_front(&SkipReport::add, &skips);
    print_evidence(evaluate_on_files(model, job, arguments.annotator, arguments.options.threshold), arguments.json);
    skips.finish();
}

void adapt(const ModelArguments& arguments) {
    Model model = load_model(arguments.model);
    require_other_file(arguments.model, arguments.output);
    Project project(arguments.workspace, progress_bar());
    const AdaptedModel adapted = adapt_model(std::move(model), project, arguments.output, progress_bar());
    auto json = adaptation_json(adapted);
    json["model"] = arguments.output.string();
    const auto shown = [](std::optional<double> auroc) { return auroc ? fmt::format("{:.3f}", *auroc) : "-"; };
    print_result(
        arguments.json, json,
        fmt::format("Wrote {}, and its card to {}. By cross-validation on {}, its AUROC is {}, against {} as it "
                    "was given and {} for this hospital alone.",
                    arguments.output.string(), adapted.card.string(), counted(adapted.patients, "patient"),
                    shown(adapted.adapted), shown(adapted.given), shown(adapted.alone)));
    tell("It is not covered by ε, and may reveal patients. Keep it inside this hospital.");
}

void explain(const ModelArguments& arguments) {
    check_range("--top", arguments.top, 1, 100'000);
    Model model = load_model(arguments.model);
    name_concepts(model, *open_vocabulary({}));
    nlohmann::ordered_json json;
    std::vector<std::vector<std::string>> rows{{"Label", "Concept", "Weight"}};
    for (const auto [label, name] : std::views::enumerate(model.labels)) {
        const auto drivers = heaviest_concepts(model, label, arguments.top);
        json["labels"][name] = drivers_json(drivers);
        for (const Driver& driver : drivers) {
            rows.push_back({printable(name), driver.name, fmt::format("{:+.2f}", driver.effect)});
        }
    }
    print_result(arguments.json, json, rows);
}

void add_input_options(Command command, PredictArguments& arguments) {
    command.option("MODEL", arguments.model, "A model from export-model or adapt");
    command.option("PATH", arguments.job.paths,
                   "Files, folders or archives of notes or images, or one workspace (.fcm)");
    add_reading_options(command, arguments.job.reading);
    add_annotator_options(command, arguments.annotator);
    command.option("--threads", arguments.job.threads,
                   "How many notes to work on at once (default: one for each core)");
}

} // namespace

void add_model_commands(Command program) {
    auto command = program.add("export-model", "Write a saved run's model as safetensors, with a model card",
                               "fedclimask export-model demo.fcm heart.safetensors --run 2");
    const auto exporting = add_workspace_arguments<ExportArguments>(command);
    command.option("FILE", exporting->file, "NAME.safetensors. The card goes beside it, as NAME.card.md.");
    command.option("--run", exporting->run, "The run (default: the latest that ε covers, or else the latest)");
    command.action([exporting] { export_run(*exporting); });

    command = program.add("predict", "Score notes or images with an exported model",
                          "fedclimask predict heart.safetensors new-notes.csv --format csv > scores.csv");
    const auto predicting = std::make_shared<PredictArguments>();
    add_input_options(command, *predicting);
    command.choice("--format", predicting->as_csv, {"jsonl", "csv"}, "Default: jsonl");
    command.option("--explain", predicting->format.reasons, "Name the so many concepts that most move each score");
    command.flag("--features", predicting->format.has_features, "Add what the model saw of each record");
    command.action([predicting] { predict(*predicting); });

    command = program.add("evaluate", "Measure a model exactly on labelled notes or images, for this hospital only",
                          "fedclimask evaluate heart.safetensors demo.fcm --held-out --threshold 0.3");
    const auto evaluating = std::make_shared<EvaluateArguments>();
    add_input_options(command, *evaluating);
    command.option("--threshold", evaluating->options.threshold,
                   "The least score that counts as positive (default: 0.5)");
    command.flag("--held-out", evaluating->options.is_held_out,
                 "In a workspace, only the patients that the model's run held out");
    command.flag("--json", evaluating->json, "Print JSON, with the curves");
    command.action([evaluating] { evaluate(*evaluating); });

    const auto arguments = std::make_shared<ModelArguments>();
    command = program.add("adapt", "Fit a model to this hospital's own patients, without noise. The result stays here.",
                          "fedclimask adapt heart.safetensors ward.fcm ours.safetensors");
    command.option("MODEL", arguments->model, "A model from export-model");
    command.option("WORKSPACE", arguments->workspace, "The hospital's workspace");
    command.option("OUTPUT", arguments->output, "NAME.safetensors. The card goes beside it, as NAME.card.md.");
    command.flag("--json", arguments->json, "Print JSON");
    command.action([arguments] { adapt(*arguments); });

    command = program.add("explain", "List the concepts that speak most for and against each of a model's labels",
                          "fedclimask explain heart.safetensors --top 5");
    command.option("MODEL", arguments->model, "A model from export-model or adapt");
    command.option("--top", arguments->top, "How many each way (default: 10)");
    command.flag("--json", arguments->json, "Print JSON");
    command.action([arguments] { explain(*arguments); });
}

} // namespace fcm::cli
