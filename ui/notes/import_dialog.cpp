#include "ui/notes/import_dialog.h"

#include "core/records/side_tables.h"
#include "core/workspace/images.h"
#include "ui/access/passphrase_dialogs.h"
#include "ui/shared/encodings.h"
#include "ui/shared/widgets.h"
#include "ui/shell/workspaces.h"
#include <QCheckBox>

namespace fcm::ui {
namespace {

QString import_in_words(const ImportRecord& record) {
    QStringList parts{
        record.holds_images
            ? counted(record.added, ImportDialog::tr("Added 1 image."), ImportDialog::tr("Added %1 images."))
            : counted(record.added, ImportDialog::tr("Added 1 note."), ImportDialog::tr("Added %1 notes."))};
    if (record.repeated > 0) {
        parts << counted(record.repeated, ImportDialog::tr("1 was there already."),
                         ImportDialog::tr("%1 were there already."));
    }
    if (record.skipped > 0) {
        parts << ImportDialog::tr("Skipped %1: see Sources.").arg(number(record.skipped));
    }
    const std::initializer_list<std::pair<std::int64_t, QString>> remarks{
        {record.facts, ImportDialog::tr("Coded facts added: %1.")},
        {record.facts_unlinked, ImportDialog::tr("Not linked to a concept or a measure: %1.")},
        {record.restricted, ImportDialog::tr("Held back as restricted: %1.")},
        {record.from_ocr, ImportDialog::tr("Read by OCR, and first in review: %1.")},
        {record.withdrawn, ImportDialog::tr("Earlier notes that it withdraws: %1.")},
        {record.unmatched_rows, ImportDialog::tr("Rows of labels that matched nobody: %1.")}};
    for (const auto& [count, remark] : remarks) {
        if (count > 0) {
            parts << remark.arg(number(count));
        }
    }
    return parts.join(' ');
}

} // namespace

ImportDialog::ImportDialog(Session& session, QWidget* parent, const Paths& paths)
    : Dialog(parent, "import", tr("Import"), tr("Import")), session_(&session), request_{.paths = paths},
      workspace_(session.is_open() && !session.is_synthetic() ? session.path() : unused_workspace_path()),
      job_(new Job(this)), survey_job_(new Job(this)), encodings_(new EncodingPanel),
      has_no_ids_(new QCheckBox(tr("This table has no patient ids"))), table_(new QTableWidget),
      problem_(make_paragraph({}, "warning")), listed_(make_paragraph()) {
    const auto first = qt(paths.front().filename().string());
    body()->addWidget(make_label(
        paths.size() == 1 ? first : tr("%1 and %2 more").arg(first, number(std::ssize(paths) - 1)), "muted"));
    body()->addWidget(table_part_ = make_mapping(), 1);
    body()->addWidget(encodings_);
    body()->addWidget(listed_);
    body()->addWidget(problem_);
    body()->addWidget(has_no_ids_);
    listed_->setObjectName("found");
    has_no_ids_->setObjectName("no_ids");
    has_no_ids_->hide();
    encodings_->hide();
    body()->addLayout(make_destination());
    problem_->setObjectName("problem");
    table_part_->hide();
    for (const Job* job : {job_, survey_job_}) {
        connect(job, &Job::failed, this, [this](const QString& message) {
            failure_ = message;
            listed_->clear();
            update_problem();
        });
    }
    connect(survey_job_, &Job::progressed, this, [this](const QString&, double fraction) {
        listed_->setText(tr("Counting notes and people… %1").arg(percent(std::max(0.0, fraction))));
    });
    connect(has_no_ids_, &QCheckBox::toggled, this, &ImportDialog::update_problem);
    connect(encodings_, &EncodingPanel::chosen, this, &ImportDialog::load_preview);
    connect(this, &QDialog::accepted, this, &ImportDialog::start_import);
    load_preview();
}

QWidget* ImportDialog::make_mapping() {
    const std::initializer_list<std::tuple<Field, const char*, QString>> fields{
        {Field::text, "text", tr("Note text")},
        {Field::path, "path", tr("Image file")},
        {Field::patient_id, "patient", tr("Patient id")},
        {Field::note_id, "note", tr("Note id")},
        {Field::labels, "labels", tr("Labels to predict")},
        {Field::hospital, "hospital", tr("Hospital")},
        {Field::date, "date", tr("Date")},
        {Field::patient_name, "name", tr("Patient's name")},
        {Field::sex, "sex", tr("Sex")},
        {Field::age, "age", tr("Age")},
        {Field::line_number, "line", tr("Line of a split note")}};
    mapping_ = new QGridLayout;
    mapping_->setVerticalSpacing(4);
    for (const auto& [field, name, title] : fields) {
        QComboBox* combo = columns_[field] = make_combo(QString("column_") + name, title);
        combo->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* column = new QVBoxLayout(new QWidget(this));
        column->setContentsMargins({});
        column->setSpacing(4);
        column->addWidget(make_label(title));
        column->addWidget(combo);
        column->parentWidget()->hide();
        connect(combo, &QComboBox::currentIndexChanged, this, [this, combo, field] {
            request_.reading.columns[field] = combo->currentData().toString().toStdString();
            if (lists_images_ || field == Field::path) {
                load_preview();
            } else {
                load_survey();
            }
        });
    }
    style_table(table_, "preview", tr("The first rows"));
    auto* card = new Card(tr("The first rows, and what each column holds"));
    card->setMinimumSize(860, 240);
    card->body()->addWidget(table_, 1);
    card->body()->addLayout(mapping_);
    return card;
}

void ImportDialog::arrange_mapping() {
    using enum Field;
    const auto fields = lists_images_ ? std::vector{path, patient_id, labels, hospital, sex, age}
                                      : std::vector{text,         patient_id, note_id, labels,      hospital, date,
                                                    patient_name, sex,        age,     line_number, path};
    for (const QComboBox* combo : columns_ | std::views::values) {
        mapping_->removeWidget(combo->parentWidget());
        combo->parentWidget()->hide();
    }
    constexpr int across = 6;
    for (const auto [index, field] : std::views::enumerate(fields)) {
        const int column = static_cast<int>(index) % across;
        mapping_->addWidget(columns_[field]->parentWidget(), static_cast<int>(index) / across, column);
        mapping_->setColumnStretch(column, 1);
        columns_[field]->parentWidget()->show();
    }
}

void ImportDialog::update_problem() {
    const bool maps_notes = !table_part_->isHidden() && !lists_images_;
    const bool lacks_text = maps_notes && columns_[Field::text]->currentIndex() <= 0;
    const bool lacks_ids = maps_notes && !lacks_text && columns_[Field::patient_id]->currentIndex() <= 0;
    QString problem = failure_;
    if (lacks_text) {
        problem = tr("Choose the column that holds the notes' text.");
    } else if (encodings_->has_failures()) {
        problem = tr("Choose another encoding for each file that is not valid, or leave it out.");
    } else if (problem.isEmpty() && lacks_ids && !has_no_ids_->isChecked()) {
        problem = tr(
            "Which column holds the patient id? Without it, each note counts as a person, and opt-outs may be missed.");
    }
    has_no_ids_->setVisible(lacks_ids);
    problem_->setText(problem);
    problem_->setVisible(!problem.isEmpty());
    accept_button()->setEnabled(problem.isEmpty() && !job_->is_running() && !survey_job_->is_running());
}

QLayout* ImportDialog::make_destination() {
    hospital_ = make_combo("hospital", tr("Hospital"));
    hospital_->setEditable(true);
    if (session_->is_open() && workspace_ == session_->path()) {
        for (const auto& hospital : session_->hospitals()) {
            hospital_->addItem(qt(hospital.name));
        }
        for (const auto& hospital : list_image_hospitals(session_->project().workspace())) {
            if (hospital_->findText(qt(hospital.name)) < 0) {
                hospital_->addItem(qt(hospital.name));
            }
        }
    }
    hospital_->setCurrentIndex(-1);
    hospital_->lineEdit()->setPlaceholderText(tr("As the files say, or else “%1”").arg(qt(default_hospital)));

    QComboBox* dates =
        make_combo("date_order", tr("Dates"), {tr("Work out the order"), tr("Day first"), tr("Month first")});
    connect(dates, &QComboBox::currentIndexChanged, this,
            [this](int order) { request_.reading.date_order = static_cast<DateOrder>(order); });
    uncertain_ = make_combo("uncertain", tr("Uncertain findings"),
                            {tr("Count as absent"), tr("Count as present"), tr("Leave those images out")});
    connect(uncertain_, &QComboBox::currentIndexChanged, this,
            [this](int choice) { request_.uncertain = static_cast<Uncertain>(choice); });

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
        pick_paths(this, tr("Labels"), Pick::file, {}, [=, this](const Paths& paths) {
            labels->setText(shown(request_.labels_file = paths.front()));
            load_survey();
        });
    });
    QPushButton* workspace = path_button("workspace_file", shown(workspace_));
    connect(workspace, &QPushButton::clicked, this, [=, this] {
        pick_new_file(this, tr("Workspace"), "study.fcm", tr("Workspaces (*.fcm)"),
                      [=, this](const std::filesystem::path& path) { workspace->setText(shown(workspace_ = path)); });
    });

    form_ = new QFormLayout;
    form_->addRow(tr("Hospital"), hospital_);
    form_->addRow(tr("Uncertain findings"), uncertain_);
    form_->setRowVisible(uncertain_, false);
    form_->addRow(tr("Dates"), dates);
    form_->addRow(tr("Labels"), labels);
    form_->addRow(std::filesystem::exists(workspace_) ? tr("Workspace") : tr("New workspace"), workspace);
    for_notes_only_ = {dates, labels};
    return form_;
}

ImportDialog::Preview ImportDialog::preview_of(const ImportRequest& request, const Progress& progress) {
    const auto lists = image_lists_among(request.paths, request.reading);
    if (lists.empty()) {
        return {preview_table(request.paths, request.reading)};
    }
    Preview preview{preview_table({lists.front()}, request.reading)};
    std::set<std::string> people;
    std::int64_t images = 0;
    std::set<std::string> labels;
    for (const auto& file : lists) {
        const ImageList list = read_image_list(file, request.reading, Uncertain::positive, progress);
        images += std::ssize(list.images);
        preview.has_uncertain = preview.has_uncertain || list.uncertain_rows > 0;
        for (const ListedImage& image : list.images) {
            labels.insert_range(image.labels);
            people.insert(patient_key(image.patient_id).empty()
                              ? ""
                              : folded_name(image.hospital) + '\n' + patient_key(image.patient_id));
        }
    }
    constexpr int most_named = 20;
    const auto names =
        labels | std::views::take(most_named) | std::views::transform(qt) | std::ranges::to<QStringList>();
    const QString listed = names.join(", ") + (labels.size() > most_named ? "…" : ".");
    preview.images = counted(images, tr("This lists 1 image."), tr("This lists %1 images.")) + ' ' +
                     (people.contains("") ? QString() : tr("People: %1.").arg(number(std::ssize(people))) + ' ') +
                     (labels.empty() ? tr("None has a label.") : tr("Labels: %1").arg(listed));
    return preview;
}

void ImportDialog::load_preview() {
    encodings_->apply_to(request_.reading);
    failure_.clear();
    survey_job_->abandon();
    job_->start([request = request_](const Progress& progress) { return preview_of(request, progress); },
                [this](const Preview& preview) { show_preview(preview); });
    update_problem();
}

void ImportDialog::load_survey() {
    failure_.clear();
    const auto survey = [request = request_,
                         hospital = hospital_->currentText().toStdString()](const Progress& progress) {
        auto found = survey_notes(request.paths, request.reading, hospital, progress);
        if (!request.labels_file.empty()) {
            found.undecoded.append_range(undecoded_in(
                [&] { read_label_table(request.labels_file, {.file_encodings = request.reading.file_encodings}); }));
        }
        return found;
    };
    if (!lists_images_) {
        survey_job_->start(survey, [this](const ImportSurvey& found) { show_survey(found); });
    }
    update_problem();
}

void ImportDialog::show_survey(const ImportSurvey& survey) {
    QStringList parts;
    if (survey.notes > 0 || survey.letters == 0) {
        parts << tr("Notes: %1. People: %2.").arg(number(survey.notes), number(survey.people));
    }
    if (survey.facts > 0) {
        parts << tr("Coded facts: %1.").arg(number(survey.facts));
    }
    if (survey.notes_without_id > 0) {
        parts << tr("Notes without a patient id: %1.").arg(number(survey.notes_without_id));
    }
    if (survey.letters > 0) {
        parts << tr("Letters and scans, which are read during the import: %1.").arg(number(survey.letters));
    }
    listed_->setText(parts.join(' '));
    if (encodings_->add(survey.undecoded)) {
        encodings_->show();
        load_preview();
    }
    update_problem();
    fit();
}

void ImportDialog::fit() {
    layout()->activate();
    const int wanted = heightForWidth(std::max(width(), minimumSizeHint().width()));
    resize(minimumSizeHint().expandedTo({width(), std::min(wanted, parentWidget()->window()->height())}));
    move(parentWidget()->window()->geometry().center() - rect().center());
}

void ImportDialog::show_preview(const Preview& found) {
    const auto& preview = found.table;
    lists_images_ = found.images.has_value();
    listed_->setText(found.images.value_or(""));
    form_->setRowVisible(uncertain_, found.has_uncertain);
    for (QWidget* control : std::as_const(for_notes_only_)) {
        form_->setRowVisible(control, !lists_images_);
    }
    // The columns of coded facts need no choosing.
    table_part_->setVisible(preview && !preview->has_facts);
    if (!preview || preview->has_facts) {
        load_survey();
        return;
    }
    arrange_mapping();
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
    if (!lists_images_) {
        const QSignalBlocker silence(columns_[Field::path]);
        columns_[Field::path]->setCurrentIndex(0);
    }
    load_survey();
    fit();
}

void ImportDialog::start_import() {
    request_.hospital = hospital_->currentText().toStdString();
    // This dialog is gone by the time that a passphrase has been chosen.
    const auto start = [session = session_, asked = request_,
                        path = workspace_](const std::optional<FirstPeople>& people) {
        ImportRequest request = asked;
        request.people = people;
        session->open(path,
                      [=](const Progress& progress) { return import_in_words(import_notes(path, request, progress)); });
    };
    session_->attempt([&] { with_first_people(parentWidget(), workspace_, start); });
}

void ask_to_import(Session& session, QWidget* parent, Pick pick) {
    pick_paths(parent, ImportDialog::tr("Import notes"), pick, {},
               [&session, parent](const Paths& paths) { (new ImportDialog(session, parent, paths))->open(); });
}

} // namespace fcm::ui
