#include "ui/training/model_dialogs.h"

#include "core/base/output_file.h"
#include "core/base/private_files.h"
#include "core/workflows/models/export_model.h"
#include "core/workflows/train.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/widgets.h"
#include "ui/training/prediction_table.h"

namespace fcm::ui {
namespace {

QString model_filter() { return Dialog::tr("Models (*.safetensors)"); }

struct Scoring {
    std::optional<std::int64_t> run;
    std::filesystem::path model_file; ///< In place of the run
    Paths notes;                      ///< Empty for the workspace's
};

ScoredNotes score(const Scoring& wanted, Project& project, const Progress& progress) {
    ScoredNotes scored{.model = wanted.run ? model_of(project.workspace(), open_run(project.workspace(), *wanted.run))
                                           : load_model(wanted.model_file)};
    const auto keep = [&](Prediction&& prediction) { scored.predictions.push_back(std::move(prediction)); };
    if (wanted.notes.empty()) {
        predict_workspace(scored.model, project, keep, progress);
    } else {
        const FileJob job{.paths = wanted.notes, .skipped = [&](Skipped&&) { ++scored.skipped; }, .progress = progress};
        scored.model.network ? predict_image_files(scored.model, job, keep)
                             : predict_files(scored.model, job, make_annotator(project.choice(), progress), keep);
    }
    return scored;
}

class Predictions : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(fcm::ui::Predictions)

public:
    Predictions(Session& session, QWidget* parent, std::optional<std::int64_t> run)
        : Dialog(parent, "predictions", tr("Score with a model")), session_(&session), job_(session.make_job(this)),
          wanted_{run}, table_(new PredictionTable(this)) {
        auto* form = new QGridLayout;
        form->setColumnStretch(1, 1);
        form->addWidget(make_label(tr("Model"), "heading"), 0, 0);
        form->addWidget(model_name_, 0, 1);
        form->addWidget(button("pick_model", tr("Open a model…"), &Predictions::pick_model), 0, 2);
        form->addWidget(make_label(tr("Notes or images"), "heading"), 1, 0);
        form->addWidget(notes_name_, 1, 1);
        form->addWidget(button("pick_notes", tr("Open new ones…"), &Predictions::pick_notes), 1, 2);
        style_table(view_, "scores", tr("Scores"));
        view_->setModel(table_);
        view_->setSortingEnabled(true);
        view_->horizontalHeader()->setStretchLastSection(true);
        status_->setObjectName("prediction_status");
        auto* card = new Card;
        card->body()->addWidget(view_);
        body()->addLayout(form);
        body()->addWidget(card, 1);
        body()->addWidget(status_);
        buttons()->addButton(save_, QDialogButtonBox::ActionRole);
        connect(job_, &Job::failed, status_, &QLabel::setText);
        resize(1060, 580);
        start();
    }

private:
    QPushButton* button(const QString& name, const QString& text, void (Predictions::*clicked)()) {
        auto* made = new QPushButton(text);
        made->setObjectName(name);
        made->setAutoDefault(false);
        connect(made, &QPushButton::clicked, this, clicked);
        return made;
    }

    void pick_model() {
        pick_paths(this, tr("Open a model"), Pick::file, model_filter(), [this](const Paths& paths) {
            wanted_.run.reset();
            wanted_.model_file = paths.front();
            start();
        });
    }

    void pick_notes() {
        pick_paths(this, tr("Open new notes or images"), Pick::files, tr("All files (*)"), [this](const Paths& paths) {
            wanted_.notes = paths;
            start();
        });
    }

    void pick_output() {
        pick_new_file(this, tr("Save scores"), "scores.csv", tr("CSV (*.csv)"), [this](const auto& file) {
            try {
                require_replaceable(file, {"a table of scores", {}, ",remark\n"});
                write_private_files({{file, table_->csv()}});
                status_->setText(tr("Saved %1.").arg(qt(file.filename().string())));
            } catch (const Error& error) {
                status_->setText(qt(error.what()));
            }
        });
    }

    void start() {
        const bool has_model = wanted_.run || !wanted_.model_file.empty();
        model_name_->setText(wanted_.run ? tr("Run %1").arg(*wanted_.run)
                             : has_model ? qt(wanted_.model_file.filename().string())
                                         : tr("None yet"));
        notes_name_->setText(
            wanted_.notes.empty()
                ? tr("This workspace's, which a model may have been trained on")
                : counted(std::ssize(wanted_.notes), qt(wanted_.notes.front().filename().string()), tr("%1 files")));
        table_->set({});
        save_->setEnabled(false);
        status_->setText(has_model ? tr("Scoring…") : tr("Open a model that was exported from a run."));
        if (has_model) {
            session_->read(job_, std::bind_front(score, wanted_),
                           [this](ScoredNotes scored) { show_scores(std::move(scored)); });
        }
    }

    void show_scores(ScoredNotes scored) {
        const auto count = std::ssize(scored.predictions);
        QStringList status{scored.model.network ? counted(count, tr("1 image."), tr("%1 images."))
                                                : counted(count, tr("1 note."), tr("%1 notes."))};
        if (scored.skipped > 0) {
            status << tr("Skipped %1 that could not be read.").arg(number(scored.skipped));
        }
        status << tr(
            "Scores rank patients, and are neither probabilities nor diagnoses. They keep the patients' own ids, "
            "so they stay at this hospital.");
        status_->setText(status.join(' '));
        table_->set(std::move(scored));
        view_->sortByColumn(PredictionTable::first_score, Qt::DescendingOrder);
        view_->resizeColumnsToContents();
        save_->setEnabled(true);
    }

    Session* session_;
    Job* job_;
    Scoring wanted_;
    PredictionTable* table_;
    QTableView* view_ = new QTableView;
    QLabel* model_name_ = make_paragraph();
    QLabel* notes_name_ = make_paragraph();
    QLabel* status_ = make_paragraph({}, "muted");
    QPushButton* save_ = button("save_predictions", tr("Save as CSV…"), &Predictions::pick_output);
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

} // namespace fcm::ui
