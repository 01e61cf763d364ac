#include "ui/training/model_dialogs.h"

#include "core/base/output_file.h"
#include "core/base/private_files.h"
#include "core/workflows/models/export_model.h"
#include "core/workflows/training/train.h"
#include "core/workspace/access/duties.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/language.h"
#include "ui/shared/widgets.h"
#include "ui/training/driver_bars.h"
#include "ui/training/model_dialog.h"
#include "ui/training/prediction_table.h"

namespace fcm::ui {
namespace {

constexpr int reasons_shown = 6;

ScoredNotes score(const ModelChoice& model, const Paths& notes, Project& project, const Progress& progress) {
    ScoredNotes scored{.model = model.open(project)};
    const auto keep = [&](Prediction&& prediction) { scored.predictions.push_back(std::move(prediction)); };
    const FileJob job{.paths = notes, .skipped = [&](Skipped&&) { ++scored.skipped; }, .progress = progress};
    if (notes.empty()) {
        record_reading(project.workspace(), "scores");
        predict_workspace(scored.model, project, keep, progress);
    } else if (scored.model.network) {
        predict_image_files(scored.model, job, keep);
    } else {
        predict_files(scored.model, job, make_annotator(project.choice(), progress), keep);
    }
    return scored;
}

class Predictions final : public ModelDialog {
    Q_DECLARE_TR_FUNCTIONS(fcm::ui::Predictions)

public:
    Predictions(Session& session, QWidget* parent, std::optional<std::int64_t> run)
        : ModelDialog(session, parent, "predictions", tr("Score with a model"), run),
          table_(new PredictionTable(this)) {
        add_row(tr("Notes or images"), notes_name_,
                button("pick_notes", tr("Open new ones…"), [this] { pick_notes(); }));
        style_table(view_, "scores", tr("Scores"));
        view_->setModel(table_);
        view_->setSortingEnabled(true);
        view_->horizontalHeader()->setStretchLastSection(true);
        status()->setObjectName("prediction_status");
        auto* card = new Card;
        card->body()->addWidget(view_);
        reasons_card_->body()->addWidget(reasons_);
        reasons_card_->setToolTip(
            plain_tooltip(tr("What each concept adds to the logit. Choose a score to see its own.")));
        body()->addWidget(card, 1);
        body()->addWidget(reasons_card_);
        body()->addWidget(status());
        for (QPushButton* saver : savers_) {
            buttons()->addButton(saver, QDialogButtonBox::ActionRole);
        }
        connect(view_->selectionModel(), &QItemSelectionModel::currentChanged, this, [this] { show_reasons(); });
        connect(table_, &QAbstractItemModel::modelReset, this, [this] {
            view_->setCurrentIndex(table_->index(0, view_->horizontalHeader()->sortIndicatorSection()));
            show_reasons();
        });
        resize(1060, 680);
        start();
    }

private:
    void pick_notes() {
        pick_paths(this, tr("Open new notes or images"), Pick::files, tr("All files (*)"), [this](const Paths& paths) {
            notes_ = paths;
            start();
        });
    }

    void pick_output(const QString& suggested, const QString& filter, const OutputKind& kind,
                     const PredictionFormat& format) {
        pick_new_file(this, tr("Save scores"), suggested, filter, [=, this](const auto& file) {
            try {
                require_replaceable(file, kind);
                write_private_files({{file, table_->text(format)}});
                status()->setText(tr("Saved %1.").arg(qt(file.filename().string())));
            } catch (const Error& error) {
                status()->setText(from_core(error.what()));
            }
        });
    }

    void start() override {
        notes_name_->setText(notes_.empty()
                                 ? tr("This workspace's, which a model may have been trained on")
                                 : counted(std::ssize(notes_), qt(notes_.front().filename().string()), tr("%1 files")));
        table_->set({});
        std::ranges::for_each(savers_, [](QPushButton* saver) { saver->setEnabled(false); });
        if (say_if_chosen(tr("Scoring…"))) {
            session().read(job(), std::bind_front(score, choice(), notes_),
                           [this](ScoredNotes scored) { show_scores(std::move(scored)); });
        }
    }

    void show_scores(ScoredNotes scored) {
        const auto count = std::ssize(scored.predictions);
        QStringList words{scored.model.network ? counted(count, tr("1 image."), tr("%1 images."))
                                               : counted(count, tr("1 note."), tr("%1 notes."))};
        if (scored.skipped > 0) {
            words << tr("Skipped %1 that could not be read.").arg(number(scored.skipped));
        }
        words << (scored.model.is_calibrated ? tr("Scores are probabilities, and not diagnoses.")
                                             : tr("Scores rank patients, and are neither probabilities nor diagnoses."))
              << tr("They keep the patients' own ids, so they stay at this hospital.");
        status()->setText(words.join(' '));
        table_->set(std::move(scored));
        view_->sortByColumn(PredictionTable::first_score, Qt::DescendingOrder);
        view_->resizeColumnsToContents();
        std::ranges::for_each(savers_, [](QPushButton* saver) { saver->setEnabled(true); });
    }

    void show_reasons() {
        const auto& [model, predictions, skipped] = table_->scored();
        const QModelIndex cell = view_->currentIndex();
        reasons_card_->setVisible(cell.isValid() && is_explainable(model));
        if (cell.isValid()) {
            const auto label =
                std::clamp<std::int64_t>(cell.column() - PredictionTable::first_score, 0, std::ssize(model.labels) - 1);
            const Prediction& prediction = predictions[cell.row()];
            reasons_card_->set_heading(
                tr("Why %1 has its score for %2").arg(qt(prediction.id), qt(model.labels[label])));
            reasons_->set_bars(bars_of(drivers_of(model, label, prediction.inputs, reasons_shown)));
        }
    }

    Paths notes_; ///< Empty for the workspace's
    PredictionTable* table_;
    QTableView* view_ = new QTableView;
    QLabel* notes_name_ = make_paragraph();
    Card* reasons_card_ = new Card(tr("Reasons"));
    Bars* reasons_ = new Bars("reasons", tr("Reasons"));
    std::array<QPushButton*, 2> savers_{
        button("save_predictions", tr("Save as CSV…"),
               [this] {
                   pick_output("scores.csv", tr("CSV (*.csv)"), {"a table of scores", {}, ",remark\n"},
                               {NoteFormat::csv});
               }),
        button("save_features", tr("Save with the features…"), [this] {
            pick_output("features.jsonl", tr("JSON Lines (*.jsonl)"), {"a list of features", {}, R"("features":)"},
                        {.has_features = true});
        })};
};

class Adapting final : public ModelDialog {
    Q_DECLARE_TR_FUNCTIONS(fcm::ui::Adapting)

public:
    Adapting(Session& session, QWidget* parent, std::optional<std::int64_t> run)
        : ModelDialog(session, parent, "adaptation", tr("Adapt a model to this hospital"), run) {
        body()->addWidget(make_paragraph(
            tr("This blends the model with what this workspace's patients teach, which needs no noise and spends no "
               "budget. The result is not covered by ε, so it stays at this hospital.")));
        body()->addWidget(bars_, 1);
        status()->setObjectName("adaptation_status");
        body()->addWidget(status());
        buttons()->addButton(save_, QDialogButtonBox::ActionRole);
        resize(640, 420);
        start();
    }

private:
    void start() override {
        bars_->set_bars({});
        save_->setEnabled(say_if_chosen({}));
    }

    void adapt(const std::filesystem::path& file) {
        status()->setText(tr("Adapting…"));
        session().read(
            job(),
            [=, model = choice()](Project& project, const Progress& progress) {
                require_other_file(model.file, file);
                return adapt_model(model.open(project), project, file, progress);
            },
            [=, this](const AdaptedModel& adapted) {
                QList<Bar> bars;
                for (const auto& [name, auroc] : {std::pair(tr("This hospital alone"), adapted.alone),
                                                  {tr("The model as given"), adapted.given},
                                                  {tr("Adapted"), adapted.adapted}}) {
                    bars << Bar{name, (2 * auroc.value_or(0)) - 1, auroc ? decimal(*auroc, 3) : "–"};
                }
                bars_->set_bars(bars);
                status()->setText(
                    tr("Saved %1. The figures are AUROC by cross-validation on this workspace's patients, and "
                       "flatter a model that was trained on them.")
                        .arg(qt(file.filename().string())));
                Q_EMIT session().ledger_changed();
            });
    }

    Bars* bars_ = new Bars("adapted_scores", tr("AUROC"));
    QPushButton* save_ = button("adapt_and_save", tr("Adapt and save…"), [this] {
        pick_new_file(this, tr("Save the adapted model"), "adapted.safetensors", model_filter(),
                      [this](const auto& file) { adapt(file); });
    });
};

} // namespace

void ask_to_export_model(Session& session, QWidget* parent, std::int64_t run) {
    const auto write = [&session, run](const std::filesystem::path& file) {
        session.write(
            [=](Project& project, const Progress&) { return export_model(project.workspace(), run, file); },
            [&session](const ExportedModel& exported) {
                Q_EMIT session.told(
                    Dialog::tr("Exported the model, with its card in %1.").arg(qt(exported.card.filename().string())));
                Q_EMIT session.ledger_changed();
            });
    };
    const RunResult result = open_run(session.project().workspace(), run);
    auto* dialog = new Dialog(parent, "export_model_dialog", Dialog::tr("Export the model of run %1").arg(run),
                              Dialog::tr("Choose a file…"));
    QLabel* privacy = make_paragraph(qt(privacy_statement(result)), result.is_covered() ? "" : "warning");
    privacy->setObjectName("model_privacy");
    dialog->body()->addWidget(privacy);
    dialog->body()->addWidget(make_paragraph(
        Dialog::tr("The weights are saved as safetensors, with a model card beside them. No budget is spent."),
        "muted"));
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        pick_new_file(parent, Dialog::tr("Export model"), QString("run-%1.safetensors").arg(run), model_filter(),
                      write);
    });
    dialog->open();
}

void open_predictions(Session& session, QWidget* parent, std::optional<std::int64_t> run) {
    (new Predictions(session, parent, run))->open();
}

void open_adaptation(Session& session, QWidget* parent, std::optional<std::int64_t> run) {
    (new Adapting(session, parent, run))->open();
}

} // namespace fcm::ui
