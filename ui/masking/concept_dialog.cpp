#include "ui/masking/concept_dialog.h"

#include "ui/masking/term_card.h"
#include "ui/shared/dialogs.h"

#include <QListWidget>
#include <QShortcut>

namespace fcm::ui {
namespace {

using Offers = std::vector<std::pair<QString, Decision>>;

/// The kinds that match what was typed, then the concepts that do, then the other kinds.
Offers find_offers(const Vocabulary& vocabulary, const QString& query) {
    constexpr std::size_t most_concepts = 40;
    Offers kinds{{Dialog::tr("Medical, with no concept"), {.kind = SpanKind::flagged}}};
    for (const auto [type, name] : std::views::enumerate(identifier_type_names)) {
        kinds.emplace_back(kind_name(SpanKind::identifier, name),
                           Decision{SpanKind::identifier, static_cast<std::uint8_t>(type)});
    }
    for (const auto [type, name] : std::views::enumerate(trait_type_names)) {
        kinds.emplace_back(kind_name(SpanKind::trait, name),
                           Decision{SpanKind::trait, static_cast<std::uint8_t>(type)});
    }
    Offers concepts;
    for (const ConceptIndex c : vocabulary.search(query.toStdString(), most_concepts)) {
        concepts.emplace_back(
            QString("%1  →  %2")
                .arg(qt(vocabulary.name(c)), qt(replacement_name(vocabulary.generalisation(c), vocabulary))),
            Decision{.kind = SpanKind::term,
                     .concept_id = std::string(vocabulary.id(c)),
                     .concept_name = std::string(vocabulary.name(c))});
    }
    const auto others = std::ranges::stable_partition(
        kinds, [&](const auto& kind) { return kind.first.contains(": " + query, Qt::CaseInsensitive); });
    kinds.insert(others.begin(), concepts.begin(), concepts.end());
    return kinds;
}

} // namespace

void ask_what_words_are(Session& session, QWidget* parent, const QString& words,
                        const std::function<void(const Decision&)>& chosen) {
    auto* dialog =
        new Dialog(parent, "concept", Dialog::tr("What is “%1”?").arg(words.left(40)), Dialog::tr("Mask as this"));
    auto* query = new QLineEdit;
    query->setObjectName("concept_query");
    query->setAccessibleName(Dialog::tr("Search"));
    query->setPlaceholderText(Dialog::tr("Type a concept, or a kind such as name, date or occupation"));
    auto* list = new QListWidget;
    list->setObjectName("concept_list");
    list->setAccessibleName(Dialog::tr("Choices"));
    dialog->body()->addWidget(query);
    dialog->body()->addWidget(list);

    auto* job = new Job(dialog);
    const auto offers = std::make_shared<Offers>();
    QObject::connect(query, &QLineEdit::textChanged, dialog,
                     [=, vocabulary = session.project().shared_vocabulary()](const QString& text) {
                         dialog->accept_button()->setEnabled(false);
                         job->start([=](const Progress&) { return find_offers(*vocabulary, text.trimmed()); },
                                    [=](Offers found) {
                                        *offers = std::move(found);
                                        list->clear();
                                        list->addItems(*offers | std::views::keys | std::ranges::to<QStringList>());
                                        list->setCurrentRow(0);
                                        dialog->accept_button()->setEnabled(true);
                                    });
                     });
    for (const auto& [key, step] : {std::pair(Qt::Key_Down, 1), std::pair(Qt::Key_Up, -1)}) {
        new QShortcut(
            key, query, list,
            [list, step] { list->setCurrentRow(std::max(0, std::min(list->currentRow() + step, list->count() - 1))); },
            Qt::WidgetShortcut);
    }
    QObject::connect(list, &QListWidget::itemDoubleClicked, dialog, &QDialog::accept);
    QObject::connect(dialog, &QDialog::accepted, parent, [=] { chosen(offers->at(list->currentRow()).second); });
    query->setText(words);
    query->selectAll();
    query->setFocus();
    dialog->resize(620, 460);
    dialog->open();
}

} // namespace fcm::ui
