#include "ui/shell/welcome.h"

#include "core/base/files.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/widgets.h"
#include "ui/shell/workspaces.h"

#include <QTextBrowser>

namespace fcm::ui {
namespace {

Card* make_offer(const QString& title, const QString& text, QPushButton* button) {
    auto* card = new Card;
    card->setFixedWidth(280);
    card->body()->setContentsMargins(18, 16, 18, 16);
    card->body()->setSpacing(8);
    card->body()->addWidget(make_label(title, "strong"));
    card->body()->addWidget(make_paragraph(text, "muted"), 1, Qt::AlignTop);
    card->body()->addWidget(button);
    return card;
}

} // namespace

Welcome::Welcome(Session& session, const QObject& menus) {
    const auto button = [&](const char* action, const char* role = "") {
        return make_button(menus.findChild<QAction*>(action), role);
    };
    auto* offers = new QHBoxLayout;
    offers->setSpacing(14);
    offers->addWidget(make_offer(
        tr("Try it"),
        tr("Six invented hospitals with 12,996 synthetic notes. Mask them, compare them, and train a private model."),
        button("demo", "primary")));
    qobject_cast<Card*>(offers->itemAt(0)->widget())->body()->addWidget(button("borders_demo"));
    offers->addWidget(make_offer(tr("Use your own notes"),
                                 tr("CSV, Excel, FHIR, C-CDA, HL7, JSON Lines or text, also in a folder or a zip. You "
                                    "can drop them on this window."),
                                 button("import_files")));
    Card* carry_on = make_offer(
        tr("Carry on"), tr("A workspace is one file, with your notes, your review and your runs."), button("open"));
    carry_on->body()->addWidget(button("join_federation"));
    offers->addWidget(carry_on);

    auto* column = new QVBoxLayout;
    column->setSpacing(8);
    column->addStretch(2);
    column->addWidget(make_label(tr("Learn together. Share no notes."), "hero"));
    column->addWidget(
        make_label(tr("Your notes stay on this computer, and nothing reaches the network unless you ask."), "muted"));
    column->addSpacing(18);
    column->addLayout(offers);
    column->addWidget(button("present", "link"), 0, Qt::AlignLeft);
    column->addSpacing(18);
    const auto recent = recent_workspaces();
    if (!recent.isEmpty()) {
        column->addWidget(make_label(tr("Recent"), "heading"));
    }
    for (const QString& path : recent) {
        auto* link = new QPushButton(fontMetrics().elidedText(path, Qt::ElideMiddle, 800).replace('&', "&&"));
        link->setObjectName("recent_workspace");
        link->setProperty("role", "link");
        connect(link, &QPushButton::clicked, this, [&session, path] { session.open(path.toStdString()); });
        column->addWidget(link, 0, Qt::AlignLeft);
    }
    column->addStretch(3);
    auto* row = new QHBoxLayout(this);
    row->addStretch();
    row->addLayout(column);
    row->addStretch();
}

void show_about(QWidget* parent) {
    auto* dialog =
        new Dialog(parent, "about", Welcome::tr("FedCliMask workbench %1").arg(QApplication::applicationVersion()));
    dialog->body()->addWidget(make_paragraph(Welcome::tr("Free software under the GNU General Public License, version "
                                                         "3, with no warranty. It is not a medical device.")));
    dialog->body()->addWidget(make_paragraph(
        Welcome::tr("The German and Japanese translations are model-written, and no native speaker has checked them."),
        "muted"));
    auto* credits = new QTextBrowser;
    credits->setAccessibleName(Welcome::tr("Credits"));
    credits->setOpenLinks(false);
    credits->setMarkdown(qt(read_file(":/vocabulary/CREDITS.md")));
    dialog->body()->addWidget(credits);
    dialog->resize(720, 520);
    dialog->open();
}

} // namespace fcm::ui
