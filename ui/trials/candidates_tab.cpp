#include "ui/trials/candidates_tab.h"

#include "core/workflows/trials/model_ranking.h"
#include "core/workspace/access/duties.h"
#include "ui/notes/timeline_dialog.h"
#include "ui/trials/trial_dialogs.h"

namespace fcm::ui {

CandidatesTab::CandidatesTab(TrialDesk& desk, QAction* confirm, QAction* reject, QAction* timeline, QAction* mark_seen)
    : desk_(&desk), confirm_(confirm), reject_(reject), job_(desk.session().make_job(this)),
      model_(new CandidateTable(desk, this)), table_(new QTableView),
      shown_(make_combo(
          "shown_patients", tr("Whom to list"),
          {tr("Candidates"), tr("Still to decide"), tr("Confirmed"), tr("Rejected"), tr("Every patient"), tr("New")})),
      hospital_(make_combo("candidate_hospital", tr("Hospital"))),
      order_(make_combo("candidate_order", tr("What ranks the patients"), {tr("By the rules"), tr("By the model")})),
      tiles_{
          new Tile("screened", tr("Patients screened"),
                   tr("Over all their records. Those who opted out are left out.")),
          new Tile("likely", CandidateTable::name_of(Prospect::likely), CandidateTable::meaning_of(Prospect::likely)),
          new Tile("possible", CandidateTable::name_of(Prospect::possible),
                   CandidateTable::meaning_of(Prospect::possible)),
          new Tile("confirmed", tr("Confirmed"), tr("By a clinician."))},
      name_(make_label({}, "strong")), standing_(make_paragraph({}, "muted")), evidence_(new EvidenceView),
      mark_seen_(make_button(mark_seen, "link")) {
    table_->setModel(model_);
    style_table(table_, "candidates", tr("Patients, the best first"));
    table_->horizontalHeader()->setResizeContentsPrecision(0);
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setSectionResizeMode(CandidateTable::patient, QHeaderView::Stretch);
    table_->horizontalHeader()->setSectionResizeMode(CandidateTable::decision, QHeaderView::Fixed);
    table_->setColumnWidth(CandidateTable::decision, 118);
    table_->horizontalHeader()->setMaximumSectionSize(260);
    setFocusProxy(table_);
    name_->setObjectName("candidate_name");
    name_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    standing_->setObjectName("candidate_standing");
    hospital_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);

    auto* figures = new QHBoxLayout;
    for (Tile* tile : tiles_) {
        figures->addWidget(tile, 1);
    }
    auto* filters = new QHBoxLayout;
    filters->addWidget(shown_);
    filters->addWidget(hospital_, 1);
    filters->addWidget(order_);
    filters->addWidget(mark_seen_);
    auto* list = new Card;
    list->body()->addLayout(filters);
    list->body()->addWidget(table_, 1);
    auto* left = new QVBoxLayout;
    left->addLayout(figures);
    left->addWidget(list, 1);

    auto* top = new QHBoxLayout;
    top->addWidget(name_, 1);
    top->addWidget(make_button(reject, "", tr("Reject")));
    top->addWidget(make_button(confirm, "primary", tr("Confirm")));
    auto* patient = new Card;
    patient->body()->addLayout(top);
    auto* below = new QHBoxLayout;
    below->addWidget(standing_, 1);
    below->addWidget(make_button(timeline, "link", tr("Timeline")), 0, Qt::AlignTop);
    patient->body()->addLayout(below);
    patient->body()->addWidget(evidence_, 1);

    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins(0, 8, 0, 0);
    columns->setSpacing(10);
    columns->addLayout(left, 53);
    columns->addWidget(patient, 47);

    for (QComboBox* filter : {shown_, hospital_, order_}) {
        connect(filter, &QComboBox::currentIndexChanged, this, &CandidatesTab::list_patients);
    }
    connect(&desk.session(), &Session::opened, this, &CandidatesTab::list_hospitals);
    connect(&desk, &TrialDesk::screening_changed, this, &CandidatesTab::list_patients);
    connect(&desk, &TrialDesk::scores_changed, this, &CandidatesTab::list_patients);
    connect(&desk, &TrialDesk::choice_changed, this, [this](std::size_t position) {
        show_counts();
        // An undone decision is shown.
        if (model_->row_of(position) < 0) {
            list_patients();
        }
        table_->selectRow(model_->row_of(position));
    });
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &CandidatesTab::show_patient);
    connect(evidence_, &EvidenceView::note_activated, &desk.session(), &Session::note_requested);
}

std::string CandidatesTab::hospital() const { return hospital_->currentData().toString().toStdString(); }

std::optional<std::size_t> CandidatesTab::selected() const {
    const int row = table_->currentIndex().row();
    return row < 0 ? std::nullopt : std::optional(model_->patients().at(row));
}

void CandidatesTab::choose(Choice choice) {
    const auto position = selected();
    if (!position || !isVisible()) {
        return;
    }
    const ScreenedPatient& patient = desk_->screening().patients.at(*position);
    if (patient.decision.choice == choice && !patient.has_new_notes) {
        desk_->decide(*position, {});
        return;
    }
    const auto decide = [this, choice, records = patient.records](const std::string& reason) {
        // The list may have been screened again meanwhile.
        const auto& all = desk_->screening().patients;
        if (const auto found = std::ranges::find(all, records, &ScreenedPatient::records); found != all.end()) {
            desk_->decide(found - all.begin(), {choice, reason});
            table_->selectRow(table_->currentIndex().row() + 1);
        }
    };
    if (choice == Choice::rejected) {
        ask_why_rejected(desk_->trial(), patient, this, decide);
    } else {
        decide({});
    }
}

void CandidatesTab::show_timeline() {
    if (const auto position = selected()) {
        open_timeline(desk_->session(), this,
                      [records = desk_->screening().patients.at(*position).records](Workspace&) { return records; });
    }
}

void CandidatesTab::rank_by_model(const QString& hospital) {
    hospital_->setCurrentIndex(std::max(0, hospital_->findData(hospital)));
    shown_->setCurrentIndex(everyone);
    order_->setCurrentIndex(1);
    table_->selectRow(0);
}

void CandidatesTab::list_hospitals() {
    hospital_->clear();
    hospital_->addItem(tr("All hospitals"));
    for (const HospitalRecord& record : list_screened_hospitals(desk_->session().project().workspace())) {
        hospital_->addItem(qt(record.name), qt(record.name));
    }
}

bool CandidatesTab::is_shown(const ScreenedPatient& patient) const {
    switch (shown_->currentIndex()) {
    case candidates:
        return is_candidate(patient.prospect) || patient.is_listed();
    case undecided:
        return patient.is_listed() && patient.decision.choice == Choice::undecided;
    case confirmed:
        return patient.decision.choice == Choice::confirmed;
    case rejected:
        return patient.decision.choice == Choice::rejected;
    case newcomers:
        return patient.is_new;
    default:
        return true;
    }
}

void CandidatesTab::list_patients() {
    const auto& all = desk_->screening().patients;
    const bool has_model = desk_->model_run() != 0;
    const auto only = hospital();
    std::vector<std::size_t> positions;
    const bool may_read = desk_->session().is_open() && has_duty(desk_->session().user(), Duty::read_notes);
    for (const auto [position, patient] : std::views::enumerate(all)) {
        if (may_read && (only.empty() || patient.is_at(only)) && is_shown(patient)) {
            positions.push_back(position);
        }
    }
    if (has_model && order_->currentIndex() == 1) {
        std::ranges::stable_sort(positions, [&](std::size_t one, std::size_t other) {
            return has_higher_model_score(all[one], all[other]);
        });
    }
    const auto kept = std::ranges::find(positions, last_selected_, [&](std::size_t position) {
        return std::pair(all[position].id, all[position].hospital);
    });
    const auto row = kept == positions.end() ? 0 : kept - positions.begin();
    model_->set_patients(std::move(positions));
    order_->setVisible(has_model);
    const auto newly = std::ranges::count_if(all, &ScreenedPatient::is_new);
    shown_->setItemText(newcomers, tr("New (%1)").arg(number(newly)));
    mark_seen_->setVisible(newly > 0);
    table_->setColumnHidden(CandidateTable::model, !has_model);
    table_->selectRow(static_cast<int>(row));
    show_counts();
    show_patient();
}

void CandidatesTab::show_counts() {
    const auto only = hospital();
    std::array<std::int64_t, 4> counts{};
    for (const ScreenedPatient& patient : desk_->screening().patients) {
        const std::array is_counted{true, patient.prospect == Prospect::likely, patient.prospect == Prospect::possible,
                                    patient.decision.choice == Choice::confirmed};
        for (auto [count, counts_here] : std::views::zip(counts, is_counted)) {
            count += counts_here && (only.empty() || patient.is_at(only)) ? 1 : 0;
        }
    }
    for (const auto [tile, count] : std::views::zip(tiles_, counts)) {
        tile->set(desk_->screening().patients.empty() ? "–" : number(count));
    }
}

void CandidatesTab::show_patient() {
    const auto position = selected();
    const Screening& screening = desk_->screening();
    confirm_->setEnabled(position.has_value());
    reject_->setEnabled(position.has_value());
    evidence_->show_result({}, {});
    if (!position) {
        job_->abandon();
        name_->setText(desk_->is_screening() ? tr("Screening…") : tr("Nobody to show"));
        if (desk_->is_screening()) {
            standing_->setText({});
        } else if (screening.patients.empty()) {
            standing_->setText(tr("No records have been screened. Import some, or choose the trial again."));
        } else if (shown_->currentIndex() > undecided) {
            standing_->setText(tr("No patient fits this filter."));
        } else {
            standing_->setText(tr("The Funnel tab shows how many patients each rule lets through."));
        }
        return;
    }
    const ScreenedPatient& patient = screening.patients.at(*position);
    last_selected_ = {patient.id, patient.hospital};
    name_->setText(qt(patient.name.empty() ? patient.id : patient.name));
    QStringList standing{
        (patient.name.empty() ? QString() : qt(patient.id) + " · ") + qt(patient.hospital),
        tr("%1. %2").arg(CandidateTable::name_of(patient.prospect), CandidateTable::meaning_of(patient.prospect))};
    if (!patient.decision.reason.empty()) {
        standing << tr("Reason for the decision: %1").arg(qt(patient.decision.reason));
    }
    standing_->setText(standing.join('\n'));
    desk_->session().read(
        job_,
        [trial = desk_->trial(), patient](Project& project, const Progress& progress) {
            return explain_patients(project, trial, std::span(&patient, 1), {}, progress).front();
        },
        [this](PatientResult result) { evidence_->show_result(desk_->trial(), std::move(result)); });
}

} // namespace fcm::ui
