#include "ui/training/experiment_dialog.h"

#include "core/base/text.h"
#include "core/workflows/training/experiment.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/figure.h"
#include "ui/shared/language.h"
#include "ui/shared/widgets.h"
#include "ui/training/update_strip.h"

#include <QCoreApplication>
#include <QProgressBar>

namespace fcm::ui {
namespace {

QStringList row_of(const auto& trial) {
    return cells_of(trial) | std::views::transform([](std::string_view cell) { return decimal(cell); }) |
           std::ranges::to<QStringList>();
}

class ExperimentDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(fcm::ui::ExperimentDialog)

public:
    ExperimentDialog(Session& session, QWidget* parent)
        : Dialog(parent, "experiment_dialog", tr("The paper's experiment")), session_(&session),
          job_(session.make_job(this)), study_(paper_study(session.project().workspace(), session.study())) {
        body()->addWidget(make_paragraph(
            tr("Two sites, in Munich and Tokyo, train for %1 rounds to predict: %2. One gets 70% of the patients with "
               "the first label, and the other 70% with the second. Every run is a rehearsal, so no budget is spent.")
                .arg(number(study_.steps), qt(join(study_.labels, ", ")))));
        add_table(new Card(tr("Two sites: mean AUROC, with its 95% interval over the folds")), trials_,
                  "experiment_trials", traffic_, 8);
        add_table(strategy_card_, strategies_, "experiment_strategies", nullptr, 5);
        traffic_->setObjectName("experiment_traffic");
        status_->setObjectName("experiment_status");
        bar_->setTextVisible(false);
        bar_->setAccessibleName(tr("Progress"));
        auto* line = new QHBoxLayout;
        line->addWidget(folds_);
        line->addWidget(status_, 1);
        line->addWidget(bar_);
        body()->addLayout(line);
        add_button("use_paper_study", tr("Take its settings for one run"), [this] {
            session_->set_study(study_);
            accept();
        });
        save_ = add_button("save_experiment", tr("Save…"), [this] {
            ask_to_save_figure(*session_, this, trial_rows() << QStringList() << strategy_rows(), "experiment.csv");
        });
        run_ = add_button("run_experiment", {}, [this] {
            if (job_->is_running()) {
                job_->cancel();
            } else {
                start();
            }
        });
        run_->setProperty("role", "primary");
        connect(job_, &Job::running_changed, this, &ExperimentDialog::show_results);
        connect(job_, &Job::failed, status_, &QLabel::setText);
        connect(job_, &Job::progressed, this, [this](const QString& stage, double fraction) {
            status_->setText(stage);
            bar_->setValue(qRound(100 * std::max(0.0, fraction)));
        });
        resize(1120, 640);
        show_results();
    }

private:
    void add_table(Card* card, QTableWidget* table, const QString& name, QLabel* caption, int lines) {
        constexpr int line_height = 24;
        style_table(table, name, caption == nullptr ? tr("Strategies") : tr("Two sites"));
        table->verticalHeader()->setDefaultSectionSize(line_height);
        table->setMinimumHeight((lines * line_height) + 12);
        table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
        card->body()->addWidget(table, 1);
        if (caption != nullptr) {
            card->body()->addWidget(caption);
        }
        body()->addWidget(card, lines);
    }

    QPushButton* add_button(const QString& name, const QString& text, const std::function<void()>& clicked) {
        QPushButton* button = buttons()->addButton(text, QDialogButtonBox::ActionRole);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, clicked);
        return button;
    }

    void start() {
        const auto show = [this](Experiment so_far) {
            experiment_ = std::move(so_far);
            show_results();
        };
        experiment_ = {};
        const auto grew = [show, post = job_->post_for_next()](const Experiment& so_far) {
            post([=] { show(so_far); });
        };
        session_->read(
            job_,
            [grew, study = study_, folds = folds_->currentIndex() == 0 ? fold_count : 1](Project& project,
                                                                                         const Progress& progress) {
                return run_experiment(project, study, {folds, progress, grew});
            },
            [this](const Experiment&) { status_->setText(tr("Finished.")); });
    }

    [[nodiscard]] QList<QStringList> trial_rows() const {
        const std::array mechanisms{tr("Each patient"), tr("Each update"), tr("None")};
        QList<QStringList> rows{{tr("Privacy"), tr("ε"), tr("Federation"), tr("Site 1 alone"), tr("Site 2 alone"),
                                 tr("Gain"), tr("Asynchronous"), tr("Sync time"), tr("Async time")}};
        for (const PrivacyTrial& trial : experiment_.trials) {
            rows.emplace_back(row_of(trial)).front() = mechanisms.at(std::to_underlying(trial.privacy));
        }
        return rows;
    }

    [[nodiscard]] QList<QStringList> strategy_rows() const {
        QList<QStringList> rows{{tr("ε"), tr("Average by size (FedAvg)"), tr("Context-aware average"), tr("Gain")}};
        for (const StrategyTrial& trial : experiment_.strategies) {
            rows << row_of(trial);
        }
        return rows;
    }

    void show_results() {
        const bool is_running = job_->is_running();
        fill_table(trials_, trial_rows());
        fill_table(strategies_, strategy_rows());
        strategy_card_->set_heading(session_->cohort().hospitals.size() < 2
                                        ? tr("Strategies, on the notes of the demo's six hospitals")
                                        : tr("Strategies, with one site for each hospital"));
        QStringList caption{
            tr("The gain is over the better site. Times are to within 0.01 of the federation's result.")};
        if (!experiment_.trials.empty()) {
            caption << tr("A run sends %1 in both directions, and the raw data takes %2.")
                           .arg(shown_bytes(experiment_.trials.back().bytes), shown_bytes(experiment_.raw_bytes));
        }
        traffic_->setText(caption.join(' '));
        status_->setText(is_running ? status_->text() : QString());
        bar_->setVisible(is_running);
        folds_->setEnabled(!is_running);
        save_->setEnabled(!experiment_.trials.empty());
        run_->setText(is_running ? tr("Stop") : tr("Run the experiment"));
    }

    Session* session_;
    Job* job_;
    Study study_;
    Experiment experiment_;
    QTableWidget* trials_ = new QTableWidget;
    QTableWidget* strategies_ = new QTableWidget;
    Card* strategy_card_ = new Card;
    QLabel* traffic_ = make_paragraph({}, "muted");
    QLabel* status_ = make_paragraph({}, "muted");
    QProgressBar* bar_ = new QProgressBar;
    QComboBox* folds_ = make_combo("experiment_folds", tr("Folds"),
                                   {tr("All five folds (minutes)"), tr("One fold, without intervals")});
    QPushButton* save_ = nullptr;
    QPushButton* run_ = nullptr;
};

} // namespace

void open_experiment(Session& session, QWidget* parent) { (new ExperimentDialog(session, parent))->open(); }

} // namespace fcm::ui
