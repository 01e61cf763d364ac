#include "ui/notes/import_dialog.h"

#include "ui/shared/widgets.h"
#include "ui/shell/workspaces.h"

namespace fcm::ui {

ImportDialog::ImportDialog(Session& session, QWidget* parent, const Paths& paths)
    : Dialog(parent, "import", tr("Import notes"), tr("Import")), session_(&session), request_{.paths = paths},
      workspace_(session.is_open() && !session.is_synthetic() ? session.path() : unused_workspace_path()),
      job_(new Job(this)), table_(new QTableWidget), problem_(make_paragraph({}, "warning")) {
    const auto first = qt(paths.front().filename().string());
    body()->addWidget(make_label(
        paths.size() == 1 ? first : tr("%1 and %2 more").arg(first, number(std::ssize(paths) - 1)), "muted"));
    body()->addWidget(table_part_ = make_mapping(), 1);
    body()->addWidget(problem_);
    body()->addLayout(make_destination());
    problem_->setObjectName("problem");
    table_part_->hide();
    connect(job_, &Job::failed, this, &ImportDialog::show_problem);
    connect(this, &QDialog::accepted, this, &ImportDialog::start_import);
    load_preview();
}

QWidget* ImportDialog::make_mapping() {
    const std::initializer_list<std::tuple<Field, const char*, QString>> fields{
        {Field::text, "text", tr("Note text")},
        {Field::patient_id, "patient", tr("Patient id")},
        {Field::note_id, "note", tr("Note id")},
        {Field::labels, "labels", tr("Labels to predict")},
        {Field::hospital, "hospital", tr("Hospital")},
        {Field::date, "date", tr("Date")},
        {Field::patient_name, "name", tr("Patient's name")},
        {Field::sex, "sex", tr("Sex")},
        {Field::age, "age", tr("Age")},
        {Field::line_number, "line", tr("Line of a split note")}};
    constexpr int across = 5;
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(4);
    for (const auto& [index, entry] : std::views::enumerate(fields)) {
        const auto& [field, name, title] = entry;
        QComboBox* combo = columns_[field] = make_combo(QString("column_") + name, title);
        combo->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        const int row = static_cast<int>(index) / across * 2;
        const int column = static_cast<int>(index) % across;
        grid->addWidget(make_label(title), row, column);
        grid->addWidget(combo, row + 1, column);
        grid->setColumnStretch(column, 1);
        connect(combo, &QComboBox::currentIndexChanged, this, [this, combo, field] {
            request_.reading.columns[field] = combo->currentData().toString().toStdString();
            show_problem(
                columns_[Field::text]->currentIndex() > 0 ? "" : tr("Choose the column that holds the notes' text."));
        });
    }
    style_table(table_, "preview", tr("The first rows"));
    auto* card = new Card(tr("The first rows, and what each column holds"));
    card->setMinimumSize(860, 330);
    card->body()->addWidget(table_, 1);
    card->body()->addLayout(grid);
    return card;
}

QLayout* ImportDialog::make_destination() {
    hospital_ = make_combo("hospital", tr("Hospital"));
    hospital_->setEditable(true);
    if (session_->is_open() && workspace_ == session_->path()) {
        for (const auto& hospital : session_->hospitals()) {
            hospital_->addItem(qt(hospital.name));
        }
    }
    hospital_->setCurrentIndex(-1);
    hospital_->lineEdit()->setPlaceholderText(tr("As the files say, or else “%1”").arg(qt(default_hospital)));

    QComboBox* dates =
        make_combo("date_order", tr("Dates"), {tr("Work out the order"), tr("Day first"), tr("Month first")});
    connect(dates, &QComboBox::currentIndexChanged, this,
            [this](int order) { request_.reading.date_order = static_cast<DateOrder>(order); });
    QComboBox* encoding =
        make_combo("encoding", tr("Encoding"), {"UTF-8", "windows-1252", "ISO-8859-15", "Shift_JIS", "UTF-16"});
    connect(encoding, &QComboBox::currentTextChanged, this, [this](const QString& name) {
        request_.reading.encoding = name.toStdString();
        load_preview();
    });
    auto* reading = new QHBoxLayout;
    reading->addWidget(dates, 1);
    reading->addWidget(make_label(tr("Encoding")));
    reading->addWidget(encoding, 1);

    const auto path_button = [](const char* name, const QString& text) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setProperty("role", "link");
        button->setAutoDefault(false);
        return button;
    };
    const auto shown = [this](const std::filesystem::path& path) {
        return fontMetrics().elidedText(qt(path.string()), Qt::ElideMiddle, 520).replace('&', "&&");
    };
    QPushButton* labels = path_button("labels_file", tr("Join labels from a second file…"));
    connect(labels, &QPushButton::clicked, this, [=, this] {
        pick_paths(this, tr("Labels"), Pick::file, {},
                   [=, this](const Paths& paths) { labels->setText(shown(request_.labels_file = paths.front())); });
    });
    QPushButton* workspace = path_button("workspace_file", shown(workspace_));
    connect(workspace, &QPushButton::clicked, this, [=, this] {
        pick_new_file(this, tr("Workspace"), "study.fcm", tr("Workspaces (*.fcm)"),
                      [=, this](const std::filesystem::path& path) { workspace->setText(shown(workspace_ = path)); });
    });

    auto* form = new QFormLayout;
    form->addRow(tr("Hospital"), hospital_);
    form->addRow(tr("Dates"), reading);
    form->addRow(tr("Labels"), labels);
    form->addRow(std::filesystem::exists(workspace_) ? tr("Workspace") : tr("New workspace"), workspace);
    return form;
}

void ImportDialog::load_preview() {
    show_problem({});
    accept_button()->setEnabled(false);
    job_->start([request = request_](const Progress&) { return preview_table(request.paths, request.reading); },
                [this](const std::optional<TablePreview>& preview) { show_preview(preview); });
}

void ImportDialog::show_preview(const std::optional<TablePreview>& preview) {
    table_part_->setVisible(preview.has_value());
    show_problem({});
    if (!preview) {
        return;
    }
    QList<QStringList> rows{preview->columns | std::views::transform(qt) | std::ranges::to<QStringList>()};
    for (const auto& row : preview->rows) {
        const auto shortened = [](const std::string& cell) {
            return qt(cell).left(200).simplified().left(30) + (cell.size() > 30 ? "…" : "");
        };
        rows << (row | std::views::transform(shortened) | std::ranges::to<QStringList>());
    }
    fill_table(table_, rows, std::numeric_limits<int>::max());
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->horizontalHeader()->setStretchLastSection(true);
    for (const auto& [field, combo] : columns_) {
        const QSignalBlocker silence(combo);
        combo->clear();
        combo->addItem(tr("None"), QString());
        for (const QString& column : std::as_const(rows.front())) {
            combo->addItem(column, column);
        }
        const auto recognised = preview->recognised.find(field);
        combo->setCurrentIndex(
            recognised == preview->recognised.end() ? 0 : std::max(0, combo->findData(qt(recognised->second))));
    }
    if (columns_[Field::text]->currentIndex() == 0) {
        show_problem(tr("Choose the column that holds the notes' text."));
    }
    layout()->activate();
    resize(minimumSizeHint());
    move(parentWidget()->window()->geometry().center() - rect().center());
}

void ImportDialog::show_problem(const QString& problem) {
    problem_->setText(problem);
    problem_->setVisible(!problem.isEmpty());
    accept_button()->setEnabled(problem.isEmpty());
}

void ImportDialog::start_import() {
    request_.hospital = hospital_->currentText().toStdString();
    session_->open(workspace_, [request = request_, path = workspace_](const Progress& progress) {
        const auto record = import_notes(path, request, progress);
        QStringList parts{counted(record.added, tr("Added 1 note."), tr("Added %1 notes."))};
        if (record.repeated > 0) {
            parts << counted(record.repeated, tr("1 was there already."), tr("%1 were there already."));
        }
        if (record.skipped > 0) {
            parts << tr("Skipped %1: see Sources.").arg(number(record.skipped));
        }
        return parts.join(' ');
    });
}

void ask_to_import(Session& session, QWidget* parent, Pick pick) {
    pick_paths(parent, ImportDialog::tr("Import notes"), pick, {},
               [&session, parent](const Paths& paths) { (new ImportDialog(session, parent, paths))->open(); });
}

} // namespace fcm::ui
