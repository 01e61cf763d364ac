#include "ui/notes/notes_page.h"

#include "core/workflows/erasing/erasure.h"
#include "core/workspace/charts.h"
#include "ui/notes/import_dialog.h"
#include "ui/notes/record_filter.h"
#include "ui/notes/sources_dialog.h"
#include "ui/notes/timeline_dialog.h"
#include "ui/shared/language.h"

namespace fcm::ui {

NotesPage::NotesPage(Session& session)
    : Page(session, "notes", tr("Notes")), model_(new NotesModel(session, this)), images_(new ImageBrowser(session)),
      codes_(new CodesView(session)), kinds_(new QTabWidget) {
    keep_for(Duty::read_notes);
    tiles_ = {new Tile("note_count", tr("Notes"), tr("Every note in this workspace.")),
              new Tile("patient_count", tr("Patients"),
                       tr("Without those who opted out. A note with no patient id counts as a patient.")),
              new Tile("hospital_count", tr("Hospitals"), tr("Each hospital is one site in training.")),
              new Tile("label_count", tr("Labels"), tr("What a model can learn to predict.")),
              new Tile("skipped_count", tr("Skipped"),
                       tr("Rows, files and attachments without readable text. Sources lists them."))};
    auto* tiles = new QHBoxLayout;
    tiles->setSpacing(10);
    for (Tile* tile : tiles_) {
        tiles->addWidget(tile, 1);
    }
    auto* notes = new QWidget;
    auto* column = new QVBoxLayout(notes);
    column->setContentsMargins({});
    column->setSpacing(10);
    column->addLayout(tiles);
    column->addWidget(make_table_card(), 1);
    notes->setFocusProxy(table_);
    kinds_->setObjectName("kinds");
    kinds_->addTab(notes, tr("Notes"));
    kinds_->addTab(images_, tr("Images"));
    kinds_->addTab(codes_, tr("Coded facts"));
    kinds_->tabBar()->hide();
    body()->addWidget(kinds_, 1);
    make_actions();
    setFocusProxy(notes);
    connect(kinds_, &QTabWidget::currentChanged, this, [this] { setFocusProxy(kinds_->currentWidget()); });
    connect(&session, &Session::review_changed, this, &NotesPage::mark_stale);
    connect(model_, &NotesModel::searched, this, &NotesPage::show_count);
}

void NotesPage::make_actions() {
    add_action("search", tr("Search"), {QKeySequence::Find}, [this] {
        QLineEdit* search = images_->isVisible() ? images_->search_box() : search_;
        search->setFocus();
        search->selectAll();
    });
    QAction* sources = add_action("sources", tr("Sources…"), {}, [this] { open_sources_dialog(session(), this); });
    const QList additions{add_action("add_files", tr("Notes or coded facts from files…"), {},
                                     [this] { ask_to_import(session(), this, Pick::files); }),
                          add_action("add_folder", tr("Notes or coded facts from a folder…"), {},
                                     [this] { ask_to_import(session(), this, Pick::folder); }),
                          add_action("add_images", tr("Images, from the table that lists them…"), {},
                                     [this] { ask_to_import(session(), this, Pick::files); }),
                          add_action("add_labels", tr("Labels from a second file…"), {},
                                     [this] {
                                         ask_for_labels(session(), this,
                                                        hospital_->currentIndex() > 0 ? hospital_->currentText() : "");
                                     }),
                          add_action("add_opt_outs", tr("A list of patients who opted out…"), {},
                                     [this] { ask_for_opt_outs(session(), this); })};
    QAction* erase =
        add_action("erase_patient", tr("Erase the selected patient…"), {}, [this] { erase_selected_patient(); });
    images_->add_context_action(erase);
    QAction* timeline =
        add_action("show_timeline", tr("Timeline…"), {Qt::CTRL | Qt::Key_L}, [this] { show_selected_timeline(); });
    add_action("find_patient", tr("Find a patient by id…"), {}, [this] { ask_for_patient(session(), this); });
    table_->addAction(timeline);
    table_->addAction(erase);
    table_->setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction* masking =
        add_action("go_to_masking", tr("Review masking"), {}, [this] { Q_EMIT session().page_requested("masking"); });
    header()->addWidget(make_button(timeline));
    header()->addWidget(make_button(sources));
    header()->addWidget(make_menu_button(tr("Import"), additions));
    QAction* training = add_action("go_to_training", tr("Train a model"), {}, [this] {
        session().set_study(study_of(FeatureKind::images, session().study()));
        Q_EMIT session().page_requested("training");
    });
    for (const auto [kind, action] : std::views::enumerate(std::array{masking, training})) {
        QPushButton* next_step = make_button(action, "primary");
        header()->addWidget(next_step);
        next_step->setHidden(kind != kinds_->currentIndex());
        connect(kinds_, &QTabWidget::currentChanged, next_step,
                [=](int shown) { next_step->setHidden(kind != shown); });
    }
}

void NotesPage::erase_selected_patient() {
    const auto rows = table_->selectionModel()->selectedRows();
    if (const auto image = images_->selected(); image && images_->isVisible()) {
        ask_to_erase_patient_of_image(session(), this, *image);
    } else if (!rows.empty() && table_->isVisible()) {
        ask_to_erase_patient(session(), this, model_->key(rows.front().row()));
    } else {
        throw Error(
            tr("Select one of the patient's notes or images first. Search finds a patient's id.").toStdString());
    }
}

void NotesPage::show_selected_timeline() {
    const auto rows = table_->selectionModel()->selectedRows();
    if (rows.empty() || !table_->isVisible()) {
        ask_for_patient(session(), this);
        return;
    }
    open_timeline(session(), this, [key = model_->key(rows.front().row())](Workspace& workspace) {
        Patient patient = patient_of_note(workspace, key);
        return PatientRecords{std::move(patient.notes), std::move(patient.charts)};
    });
}

Card* NotesPage::make_table_card() {
    search_ = new QLineEdit;
    search_->setObjectName("search_box");
    search_->setAccessibleName(tr("Search"));
    search_->setPlaceholderText(tr("Search words, \"a phrase\", cardi* or an id"));
    search_->setClearButtonEnabled(true);
    hospital_ = make_combo("hospital_filter", tr("Hospital"));
    label_ = make_combo("label_filter", tr("Label"));
    status_ = make_combo("status_filter", tr("Review"), {tr("Any review status")});
    for (const auto [status, name] : std::views::enumerate(note_status_names)) {
        status_->addItem(from_core(name), qlonglong{status});
    }
    auto* filters = new QHBoxLayout;
    filters->addWidget(search_, 1);
    for (QComboBox* combo : {hospital_, label_, status_}) {
        combo->setFixedWidth(190);
        filters->addWidget(combo);
        connect(combo, &QComboBox::currentIndexChanged, this, &NotesPage::apply_filter);
    }
    connect(search_, &QLineEdit::textChanged, this, &NotesPage::apply_filter);

    table_ = new QTableView;
    style_table(table_, "notes_table", tr("Notes"));
    table_->setModel(model_);
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    table_->horizontalHeader()->setSortIndicatorClearable(true);
    table_->setSortingEnabled(true);
    for (const auto [column, width] : std::views::enumerate(std::array{130, 112, 190, 98, 102, 150})) {
        table_->setColumnWidth(static_cast<int>(column), width);
    }
    connect(table_, &QTableView::activated, this,
            [this](const QModelIndex& index) { Q_EMIT session().note_requested(model_->key(index.row())); });

    count_ = make_label({}, "muted");
    count_->setObjectName("match_count");
    auto* card = new Card;
    card->body()->addLayout(filters);
    card->body()->addWidget(table_, 1);
    card->body()->addWidget(count_);
    return card;
}

void NotesPage::refresh() {
    session().note_reading("list of records");
    Workspace& workspace = session().project().workspace();
    std::int64_t skipped = 0;
    const auto imports = list_imports(workspace);
    for (const auto& record : imports) {
        skipped += record.holds_images ? 0 : record.skipped;
    }
    const bool has_images = count_images(workspace) > 0;
    const bool has_notes = count_notes(workspace) > 0;
    const bool has_facts = count_facts(workspace) > 0;
    kinds_->setTabVisible(kinds_->indexOf(images_), has_images);
    kinds_->setTabVisible(kinds_->indexOf(codes_), has_facts);
    kinds_->tabBar()->setVisible((has_images && has_notes) || has_facts);
    codes_->mark_stale();
    if (const auto last = imports.empty() ? 0 : imports.back().key;
        std::exchange(last_import_, last) != last || (has_images != has_notes && !has_facts)) {
        kinds_->setCurrentIndex(has_images && (!has_notes || imports.back().holds_images) ? 1 : 0);
        if (has_facts && !has_notes && !has_images) {
            kinds_->setCurrentWidget(codes_);
        }
    }
    if (has_images) {
        images_->refresh();
    }
    const std::array<std::int64_t, 5> figures{
        count_notes(workspace),
        (has_notes ? session().note_cohort().patients : 0) + count_patients_without_notes(workspace),
        std::ssize(session().hospitals()), std::ssize(session().labels()), skipped};
    for (const auto [tile, figure] : std::views::zip(tiles_, figures)) {
        tile->set(number(figure));
    }
    fill_filter(hospital_, tr("All hospitals"), session().hospitals());
    fill_filter(label_, tr("Any label"), session().labels());
    apply_filter();
}

void NotesPage::apply_filter() {
    count_->setText(tr("Searching…"));
    model_->set_filter(
        {.search = search_->text().toStdString(),
         .hospital = chosen_key(hospital_),
         .label = chosen_key(label_),
         .status = chosen_key(status_).transform([](std::int64_t status) { return static_cast<NoteStatus>(status); })});
}

void NotesPage::show_count() {
    if (session().hospitals().empty()) {
        count_->setText(tr("No notes yet. Choose Import, or drop files on this window."));
    } else if (model_->rowCount() == 0) {
        count_->setText(tr("No note matches. Search finds whole words: end one with * for any ending."));
    } else {
        count_->setText(counted(model_->rowCount(), tr("1 note."), tr("%1 notes.")) + ' ' +
                        tr("Double-click a note, or press Enter, to see it masked."));
    }
}

} // namespace fcm::ui
