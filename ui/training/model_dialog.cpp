#include "ui/training/model_dialog.h"

#include "core/workflows/models/model_columns.h"
#include "core/workflows/training/train.h"
#include "ui/shared/language.h"
#include "ui/shared/widgets.h"

namespace fcm::ui {

QString model_filter() { return Dialog::tr("Models (*.safetensors)"); }

Model ModelChoice::open(Project& project) const {
    Model model = run ? model_of(project.workspace(), open_run(project.workspace(), *run)) : load_model(file);
    name_concepts(model, project.vocabulary());
    return model;
}

ModelDialog::ModelDialog(Session& session, QWidget* parent, const QString& name, const QString& title,
                         std::optional<std::int64_t> run)
    : Dialog(parent, name, title), session_(&session), job_(session.make_job(this)), choice_{run},
      form_(new QGridLayout), model_name_(make_paragraph()), status_(make_paragraph({}, "muted")) {
    form_->setColumnStretch(1, 1);
    body()->addLayout(form_);
    const auto picked = [this](const Paths& paths) {
        choice_ = {.file = paths.front()};
        show_choice();
        start();
    };
    add_row(tr("Model"), model_name_, button("pick_model", tr("Open a model…"), [=, this] {
                pick_paths(this, tr("Open a model"), Pick::file, model_filter(), picked);
            }));
    connect(job_, &Job::failed, status_, &QLabel::setText);
    show_choice();
}

void ModelDialog::add_row(const QString& title, QWidget* value, QPushButton* change) {
    const int row = form_->count() / 3;
    form_->addWidget(make_label(title, "heading"), row, 0);
    form_->addWidget(value, row, 1);
    form_->addWidget(change, row, 2);
}

QPushButton* ModelDialog::button(const QString& name, const QString& text, const std::function<void()>& clicked) {
    auto* made = new QPushButton(text, this);
    made->setObjectName(name);
    made->setAutoDefault(false);
    connect(made, &QPushButton::clicked, this, clicked);
    return made;
}

bool ModelDialog::say_if_chosen(const QString& words) {
    status_->setText(choice_.is_made() ? words : tr("Open a model that was exported from a run."));
    return choice_.is_made();
}

void ModelDialog::show_choice() {
    if (choice_.run) {
        model_name_->setText(tr("Run %1").arg(*choice_.run));
    } else {
        model_name_->setText(choice_.is_made() ? qt(choice_.file.filename().string()) : tr("None yet"));
    }
}

} // namespace fcm::ui
