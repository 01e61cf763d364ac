#include "ui/stage/question_page.h"

#include "core/masking/masking.h"
#include "core/workflows/training/demo_study.h"
#include "ui/shared/widgets.h"
#include "ui/stage/cities.h"

namespace fcm::ui {
namespace {

struct Holding {
    std::string hospital;
    std::int64_t notes = 0;
    std::int64_t cases = 0; ///< Notes of patients who have the label
    std::string example;    ///< Without its identifiers
};

std::vector<Holding> read_holdings(Project& project, const Progress& /*progress*/) {
    Workspace& workspace = project.workspace();
    const auto labels = list_labels(workspace);
    const auto label = std::ranges::find(labels, study_across_borders().labels.front(), &LabelRecord::name);
    std::vector<Holding> holdings;
    for (const HospitalRecord& hospital : list_hospitals(workspace)) {
        const auto cases = find_notes(
            workspace, {.hospital = hospital.key, .label = label == labels.end() ? 0 : label->key}, 0, hospital.notes);
        Holding& holding = holdings.emplace_back(hospital.name, hospital.notes, std::ssize(cases));
        if (!cases.empty()) {
            const StoredNote stored = load_note(workspace, cases.front(), project.vocabulary().size());
            holding.example = mask_text(stored.note.text, stored.annotation.spans, project.vocabulary(), {.level = 0});
        }
    }
    return holdings;
}

Card* make_card(const Holding& holding) {
    const City city = city_of(holding.hospital);
    auto* card = new Card;
    card->setObjectName("holding");
    card->body()->setContentsMargins(16, 12, 16, 12);
    card->body()->addWidget(make_label(city.name + " · " + city.language, "title"));
    card->body()->addWidget(make_label(number(holding.notes), "hero"));
    card->body()->addWidget(make_paragraph(
        QuestionPage::tr("notes, %1 of them on patients with chronic kidney disease").arg(number(holding.cases)),
        "strong"));
    card->body()->addSpacing(8);
    QLabel* example = make_paragraph(
        qt(holding.example).simplified().left(city.language.startsWith(u'日') ? 300 : 620) + "…", "muted");
    example->setAlignment(Qt::AlignTop);
    example->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    card->body()->addWidget(example, 1);
    return card;
}

} // namespace

QuestionPage::QuestionPage(Session& session)
    : Page(session, "question", tr("The question")), job_(session.make_job(this)), cards_(new QHBoxLayout) {
    body()->addWidget(make_paragraph(tr("Can a computer tell from the notes who has chronic kidney disease?"), "hero"));
    body()->addSpacing(6);
    cards_->setSpacing(12);
    body()->addLayout(cards_, 1);
}

void QuestionPage::refresh() {
    session().read(job_, read_holdings, [this](const std::vector<Holding>& holdings) {
        qDeleteAll(findChildren<Card*>("holding"));
        for (const Holding& holding : holdings) {
            cards_->addWidget(make_card(holding), 1);
        }
    });
}

} // namespace fcm::ui
