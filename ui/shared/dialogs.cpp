#include "ui/shared/dialogs.h"

#include "ui/shared/widgets.h"

#include <QFileDialog>

namespace fcm::ui {
namespace {

bool is_refused(QWidget* parent, const QString& title) {
    for (const QObject* above = parent; above != nullptr; above = above->parent()) {
        if (above->property(refuses_files).toBool()) {
            auto* dialog = new Dialog(parent, "no_files", title);
            dialog->body()->addWidget(make_paragraph(Dialog::tr("A presentation opens and saves no files.")));
            dialog->open();
            return true;
        }
    }
    return false;
}

} // namespace

Dialog::Dialog(QWidget* parent, const QString& name, const QString& title, const QString& accept_text)
    : QDialog(parent), body_(new QVBoxLayout), buttons_(new QDialogButtonBox) {
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName(name);
    setWindowTitle(title);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 16, 18, 16);
    column->setSpacing(12);
    column->addStrut(460);
    column->addWidget(make_label(title, "title"));
    column->addLayout(body_, 1);
    column->addWidget(buttons_);
    body_->setSpacing(10);
    QPushButton* cancel =
        buttons_->addButton(accept_text.isEmpty() ? tr("Close") : tr("Cancel"), QDialogButtonBox::RejectRole);
    cancel->setObjectName("reject");
    // Otherwise Enter would cancel a dialog that opened before it was ready to accept.
    cancel->setAutoDefault(false);
    if (!accept_text.isEmpty()) {
        accept_ = new QPushButton(accept_text);
        accept_->setObjectName("accept");
        accept_->setProperty("role", "primary");
        buttons_->addButton(accept_, QDialogButtonBox::AcceptRole);
        accept_->setDefault(true);
    }
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void Dialog::showEvent(QShowEvent* event) {
    // Qt narrows a dialog to suit a small screen, but keeps the height that its text had when it was wider.
    resize(width(), std::max(height(), layout()->totalMinimumHeightForWidth(width())));
    QDialog::showEvent(event);
}

void confirm(QWidget* parent, const QString& title, const QString& text, const QString& accept_text,
             const std::function<void()>& accepted) {
    auto* dialog = new Dialog(parent, "confirmation", title, accept_text);
    dialog->body()->addWidget(make_paragraph(text));
    auto* cancel = dialog->findChild<QPushButton*>("reject");
    cancel->setDefault(true);
    cancel->setFocus();
    QObject::connect(dialog, &QDialog::accepted, parent, accepted);
    dialog->open();
}

void pick_paths(QWidget* parent, const QString& title, Pick pick, const QString& filters,
                const std::function<void(const Paths&)>& picked) {
    if (is_refused(parent, title)) {
        return;
    }
    static constexpr std::array modes{QFileDialog::ExistingFile, QFileDialog::ExistingFiles, QFileDialog::Directory};
    auto* dialog = new QFileDialog(parent, title, {}, filters);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(modes.at(std::to_underlying(pick)));
    QObject::connect(dialog, &QDialog::accepted, parent, [=] {
        Paths paths;
        for (const QString& file : dialog->selectedFiles()) {
            paths.emplace_back(file.toStdString());
        }
        QTimer::singleShot(0, parent, [=] { picked(paths); });
    });
    dialog->open();
}

void pick_new_file(QWidget* parent, const QString& title, const QString& suggested, const QString& filters,
                   const std::function<void(const std::filesystem::path&)>& picked) {
    if (is_refused(parent, title)) {
        return;
    }
    auto* dialog = new QFileDialog(parent, title, {}, filters);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(suggested);
    const auto follow_filter = [dialog](const QString& filter) {
        dialog->setDefaultSuffix(filter.section("*.", 1).section(')', 0, 0));
    };
    follow_filter(dialog->selectedNameFilter());
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, follow_filter);
    QObject::connect(dialog, &QDialog::accepted, parent,
                     [=] { picked(dialog->selectedFiles().front().toStdString()); });
    dialog->open();
}

} // namespace fcm::ui
