#include "ui/stage/one_fact_page.h"

#include "core/workflows/opening/annotators.h"
#include "ui/shared/widgets.h"
#include "ui/stage/level_content.h"

#include <QHeaderView>

namespace fcm::ui {
namespace {

constexpr auto facts = "Mrs. Halvorsen has atrial fibrillation, takes apixaban, and has no ascites.\n"
                       "Frau Brandl hat Vorhofflimmern, nimmt Eliquis, kein Anhalt für Aszites.\n"
                       "森川さんは心房細動でアピキサバンを内服中、腹水は認めず。";

struct Shown {
    PanesContent panes;
    QList<QStringList> concepts; ///< An id, and its words in each language
};

Shown read_facts(const Progress& progress) {
    const Annotator annotator = make_annotator({}, progress);
    Shown shown{at_levels(facts, annotator, std::array{0, 1, 2})};
    constexpr std::array columns{Language::english, Language::german, Language::japanese};
    for (const Span& span : shown.panes.spans) {
        if (span.kind != SpanKind::term) {
            continue;
        }
        const QString id = qt(annotator.vocabulary().id(span.concept_index));
        const QString name = span.is_negated() ? OneFactPage::tr("%1, denied").arg(id) : id;
        auto row = std::ranges::find(shown.concepts, name, [](const QStringList& cells) { return cells.front(); });
        QStringList& cells =
            row != shown.concepts.end() ? *row : shown.concepts.emplace_back(QStringList{name, "", "", ""});
        cells[1 + (std::ranges::find(columns, span.language) - columns.begin())] = qt(span.in(facts));
    }
    return shown;
}

} // namespace

OneFactPage::OneFactPage(Session& session)
    : Page(session, "one_fact", tr("One fact")), job_(session.make_job(this)), panes_(new LevelPanes),
      concepts_(new QTableWidget) {
    panes_->setObjectName("fact_panes");
    panes_->setStyleSheet("font-size: 16px");
    style_table(concepts_, "shared_concepts", tr("The concepts, and their words in each language"));
    concepts_->setStyleSheet("font-size: 16px");
    concepts_->verticalHeader()->setDefaultSectionSize(34);
    concepts_->setFixedHeight(146);
    body()->addWidget(panes_, 1);
    body()->addWidget(concepts_);
}

void OneFactPage::refresh() {
    job_->start(read_facts, [this](Shown shown) {
        panes_->set_content(std::move(shown.panes), false);
        shown.concepts.prepend({tr("One concept"), "English", "Deutsch", "日本語"});
        fill_table(concepts_, shown.concepts, static_cast<int>(shown.concepts.front().size()));
        concepts_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    });
}

} // namespace fcm::ui
