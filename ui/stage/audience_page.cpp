#include "ui/stage/audience_page.h"

#include "ui/shared/widgets.h"
#include "ui/stage/level_content.h"

#include <QPlainTextEdit>

namespace fcm::ui {
namespace {

constexpr int longest_note = 5000;
constexpr auto example =
    "Mrs. Ingrid Halvorsen, 67, came to St. Anne's Hospital on 3 March 2025. She takes metformin.\n"
    "Herr Huber aus Dachau, Z.n. Appendektomie, kein Anhalt für Pneumonie.\n"
    "田中花子さんは令和7年3月3日に胸痛で受診、心筋梗塞の疑い。";

PanesContent at_every_level(const std::string& text, const Progress& progress) {
    return at_levels(text, make_annotator({}, progress), std::array{0, 1, 2, highest_level});
}

} // namespace

AudiencePage::AudiencePage(Session& session)
    : Page(session, "audience", tr("Try a note")), job_(session.make_job(this)), editor_(new QPlainTextEdit),
      panes_(new LevelPanes) {
    header()->addWidget(make_label(tr("Invent the patient. Nothing that is typed here is kept."), "muted"));
    header()->addWidget(make_button(add_action("example", tr("Example"), {}, [this] {
        editor_->setPlainText(example);
        editor_->moveCursor(QTextCursor::End);
    })));
    header()->addWidget(make_button(add_action("clear_note", tr("Clear"), {}, [this] { editor_->clear(); })));
    editor_->setObjectName("audience_note");
    editor_->setAccessibleName(tr("A note to mask"));
    editor_->setPlaceholderText(tr("Type a clinical note, in English, German or Japanese"));
    editor_->setUndoRedoEnabled(false);
    editor_->setTabChangesFocus(true);
    editor_->setInputMethodHints(Qt::ImhSensitiveData | Qt::ImhMultiLine);
    panes_->setObjectName("audience_panes");
    auto* card = new Card;
    card->body()->addWidget(editor_);
    card->setFixedHeight(116);
    body()->addWidget(card);
    body()->addWidget(panes_, 1);
    setFocusProxy(editor_);
    connect(editor_, &QPlainTextEdit::textChanged, this, &AudiencePage::mask);
}

void AudiencePage::mask() {
    const QString text = editor_->toPlainText();
    if (text.trimmed().isEmpty() || text.size() > longest_note) {
        job_->abandon();
        panes_->set_content({.message = text.size() > longest_note
                                            ? tr("The box takes up to %1 characters.").arg(number(longest_note))
                                            : tr("The four levels appear here as you type.")},
                            false);
        return;
    }
    job_->start(std::bind_front(at_every_level, text.toStdString()),
                [this](PanesContent content) { panes_->set_content(std::move(content), true); });
}

void AudiencePage::hideEvent(QHideEvent* event) {
    editor_->clear();
    Page::hideEvent(event);
}

} // namespace fcm::ui
