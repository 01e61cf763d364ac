#include "ui/shell/vocabulary_dialog.h"

#include "core/base/text.h"
#include "core/vocabulary/recipe.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/widgets.h"

namespace fcm::ui {
namespace {

/// Compiles `sources`, if there are any, to the chosen vocabulary first.
void change_vocabulary(Session& session, const AnnotatorChoice& choice, const Paths& sources) {
    session.open(session.path(), [=, path = session.path()](const Progress& progress) {
        VocabularyReport report;
        if (!sources.empty()) {
            report = compile_vocabulary({standard_vocabulary_sources(), sources}, choice.vocabulary, progress);
        }
        return Dialog::tr("The vocabulary is now %1. %2")
            .arg(qt(Project(path, progress, choice).vocabulary().name()), qt(join(report.notes, " ")));
    });
}

} // namespace

void open_vocabulary_dialog(Session& session, QWidget* parent) {
    auto* dialog =
        new Dialog(parent, "vocabulary", Dialog::tr("Vocabulary and tagger"), Dialog::tr("Find terms again"));
    const Vocabulary& vocabulary = session.project().vocabulary();
    dialog->body()->addWidget(make_paragraph(
        Dialog::tr("This workspace's terms were found with the vocabulary “%1”: %2 concepts and %3 terms. If you "
                   "change it, your "
                   "decisions are kept, and approved notes whose masked text changes go back to the queue.")
            .arg(qt(vocabulary.name()), number(std::ssize(vocabulary)),
                 number(static_cast<std::int64_t>(vocabulary.term_count())))));

    const auto chosen =
        std::make_shared<std::pair<std::filesystem::path, Paths>>(session.project().choice().vocabulary, Paths());
    QLabel* shown = make_paragraph({}, "strong");
    const auto choose = [=](const std::filesystem::path& compiled, const Paths& sources) {
        *chosen = {compiled, sources};
        shown->setText(compiled.empty() ? Dialog::tr("The standard vocabulary") : qt(compiled.string()));
    };
    choose(chosen->first, {});
    const auto import_from = [=, &session](Pick pick) {
        pick_paths(dialog, Dialog::tr("UMLS, MeSH XML, OBO or a table of local terms"), pick, {},
                   [=, &session](const Paths& paths) {
                       const auto stamp = QDateTime::currentDateTime().toString("yyyyMMdd-hhmmss").toStdString();
                       choose(session.path().parent_path() / fmt::format("vocabulary-{}.fcmv", stamp), paths);
                   });
    };
    auto* choices = new QHBoxLayout;
    const auto add_choice = [&](const char* name, const QString& text, const std::function<void()>& action) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        QObject::connect(button, &QPushButton::clicked, dialog, action);
        choices->addWidget(button);
    };
    add_choice("standard", Dialog::tr("Standard"), [=] { choose({}, {}); });
    add_choice("import_files", Dialog::tr("Import files…"), [=] { import_from(Pick::files); });
    add_choice("import_folder", Dialog::tr("Import a UMLS folder…"), [=] { import_from(Pick::folder); });
    add_choice("compiled", Dialog::tr("Imported before…"), [=] {
        pick_paths(dialog, Dialog::tr("Compiled vocabulary"), Pick::file, Dialog::tr("Vocabularies (*.fcmv)"),
                   [=](const Paths& paths) { choose(paths.front(), {}); });
    });
    dialog->body()->addWidget(shown);
    dialog->body()->addLayout(choices);
    dialog->body()->addWidget(make_paragraph(
        Dialog::tr("A UMLS release, MeSH XML, OBO files and tables of local terms add to the standard vocabulary."),
        "muted"));

    auto* tagger = new QLineEdit(qt(session.project().choice().tagger));
    tagger->setObjectName("tagger");
    tagger->setAccessibleName(Dialog::tr("BERT tagger"));
    tagger->setPlaceholderText(
        Dialog::tr("Off. To turn it on, give a model's folder, or the name of one you downloaded."));
    dialog->body()->addWidget(make_label(Dialog::tr("BERT tagger (much slower)"), "heading"));
    dialog->body()->addWidget(tagger);
    QObject::connect(dialog, &QDialog::accepted, &session, [=, &session] {
        change_vocabulary(session, {chosen->first, tagger->text().trimmed().toStdString()}, chosen->second);
    });
    dialog->open();
}

} // namespace fcm::ui
