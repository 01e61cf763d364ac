#include "ui/trials/model_tab.h"

#include "core/workflows/training/train.h"
#include "core/workflows/trials/eligibility_labels.h"
#include "core/workflows/trials/model_ranking.h"
#include "core/workspace/ledger.h"
#include "ui/shared/language.h"

namespace fcm::ui {
namespace {

constexpr std::size_t first_few = 50;

/// For each hospital, how the model's first patients stand with the rules and the clinicians.
QList<QStringList> hospital_rows(const Screening& screening) {
    std::map<std::string, std::vector<const ScreenedPatient*>> by_hospital;
    for (const ScreenedPatient& patient : screening.patients) {
        by_hospital[patient.hospital].push_back(&patient);
    }
    QList<QStringList> rows;
    for (auto& [hospital, patients] : by_hospital) {
        const auto is_listed = [](const ScreenedPatient* patient) { return patient->is_listed(); };
        const auto first = std::span(patients).first(std::min(first_few, patients.size()));
        std::ranges::partial_sort(
            patients, patients.begin() + std::ssize(first),
            [](const auto* one, const auto* other) { return has_higher_model_score(*one, *other); });
        rows.append({qt(hospital), number(std::ssize(patients)), number(std::ranges::count_if(patients, is_listed)),
                     number(std::ranges::count_if(first, is_listed)),
                     number(std::ranges::count(first, Prospect::undocumented, &ScreenedPatient::prospect))});
    }
    return rows;
}

} // namespace

ModelTab::ModelTab(TrialDesk& desk)
    : desk_(&desk), train_job_(desk.session().make_job(this)), read_job_(desk.session().make_job(this)),
      labels_(make_paragraph()), rehearse_(new QPushButton(tr("Rehearse"))),
      rank_(new QPushButton(tr("Rank the patients"))),
      auroc_(new Tile("eligibility_auroc", tr("AUROC"), tr("On held-out patients: 0.5 is chance, and 1 is perfect."))),
      epsilon_(new Tile("eligibility_epsilon", "ε", tr("What the run spent, or what a rehearsal would spend."))),
      run_(new Tile("eligibility_run", tr("Model"), tr("The latest saved run that predicts this trial."))),
      table_(new QTableWidget) {
    labels_->setObjectName("eligibility_labels");
    rehearse_->setObjectName("rehearse_model");
    rehearse_->setProperty("role", "primary");
    rank_->setObjectName("rank_by_model");
    auto* open = new QPushButton(tr("Open in Training"));
    open->setObjectName("open_in_training");
    open->setToolTip(tr("Make this trial what the study predicts, to change its settings or run it for real"));
    style_table(table_, "model_hospitals", tr("Each hospital's patients. Enter ranks them."));

    auto* setup = new Card(tr("Learn eligibility together"));
    setup->setFixedWidth(300);
    setup->body()->setSpacing(8);
    setup->body()->addWidget(labels_);
    setup->body()->addWidget(make_paragraph(
        tr("The model learns from masked notes, under the study's ε. It can bring forward a patient whose "
           "notes never name the diagnosis. It decides nothing."),
        "muted"));
    setup->body()->addWidget(rehearse_);
    setup->body()->addWidget(open);
    setup->body()->addStretch();
    auto* tiles = new QHBoxLayout;
    for (Tile* tile : {auroc_, epsilon_, run_}) {
        tiles->addWidget(tile, 1);
    }
    auto* top = new QHBoxLayout;
    top->addWidget(make_label(tr("Whom the model puts first at each hospital"), "heading"), 1);
    top->addWidget(rank_);
    auto* hospitals = new Card;
    hospitals->body()->addLayout(top);
    hospitals->body()->addWidget(table_, 1);
    auto* right = new QVBoxLayout;
    right->addLayout(tiles);
    right->addWidget(hospitals, 1);
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(0, 8, 0, 0);
    columns->setSpacing(10);
    columns->addWidget(setup);
    columns->addLayout(right, 1);

    Session& session = desk.session();
    connect(rehearse_, &QPushButton::clicked, this, [this, &session] { session.attempt([this] { rehearse(); }); });
    connect(open, &QPushButton::clicked, this, [this, &session] {
        session.set_study(study());
        Q_EMIT session.page_requested("training");
    });
    connect(rank_, &QPushButton::clicked, this, [this] { Q_EMIT ranking_requested({}); });
    connect(table_, &QTableWidget::cellActivated, this,
            [this](int row) { Q_EMIT ranking_requested(table_->item(row, 0)->text()); });
    connect(train_job_, &Job::running_changed, this,
            [this](bool is_running) { rehearse_->setText(is_running ? tr("Stop") : tr("Rehearse")); });
    connect(&desk, &TrialDesk::screening_changed, this, &ModelTab::show_model);
    connect(&desk, &TrialDesk::scores_changed, this, &ModelTab::show_model);
    connect(&desk, &TrialDesk::choice_changed, this, &ModelTab::show_labels);
    connect(&session, &Session::study_changed, this, &ModelTab::show_labels);
}

Study ModelTab::study() const {
    Study study = desk_->session().study();
    study.labels = {eligibility_label(desk_->trial().name)};
    study.real = false;
    return study;
}

void ModelTab::rehearse() {
    if (train_job_->is_running()) {
        train_job_->abandon();
        return;
    }
    desk_->session().read(
        train_job_,
        [study = study()](Project& project, const Progress& progress) {
            return train(project, study, {.options = {.progress = progress}}).key;
        },
        [this](std::int64_t run) {
            Q_EMIT desk_->session().told(tr("Saved as run %1.").arg(run));
            desk_->follow_model();
        });
}

void ModelTab::show_labels() {
    const auto& patients = desk_->screening().patients;
    const auto listed = std::ranges::count_if(patients, &ScreenedPatient::is_listed);
    labels_->setText(
        tr("Patients who count as eligible: %1 of %2. They are those who were confirmed, and the candidates whom "
           "nobody has rejected.\n\nThe study has masking level %3 and ε = %4.")
            .arg(number(listed), number(std::ssize(patients)))
            .arg(study().level)
            .arg(study().privacy == Mechanism::none ? "∞" : shown_epsilon(study().epsilon)));
    rehearse_->setEnabled(listed > 0 || train_job_->is_running());
}

void ModelTab::show_model() {
    show_labels();
    const auto run = desk_->model_run();
    rank_->setEnabled(run != 0);
    QList<QStringList> rows{{tr("Hospital"), tr("Patients"), tr("Count as eligible"),
                             tr("Of them in the first %1").arg(first_few),
                             tr("Not documented, in the first %1").arg(first_few)}};
    fill_table(table_, run == 0 ? rows : rows + hospital_rows(desk_->screening()));
    auroc_->set("–");
    epsilon_->set("–");
    run_->set(tr("None yet"));
    read_job_->abandon();
    if (run != 0) {
        desk_->session().read(
            read_job_, [run](Project& project, const Progress&) { return open_run(project.workspace(), run); },
            [this, run](const RunResult& result) {
                const auto& auroc = result.scores().macro;
                auroc_->set(auroc ? decimal(auroc->value, 3) : "–");
                epsilon_->set(shown_epsilon(result.epsilon));
                run_->set((result.study.real ? tr("Real run %1") : tr("Rehearsal %1")).arg(run));
            });
    }
}

} // namespace fcm::ui
