#include "ui/stage/borders_table_page.h"

#include "core/workflows/cohorts/describe.h"
#include "core/workflows/training/demo_study.h"
#include "ui/shared/language.h"
#include "ui/shared/widgets.h"
#include "ui/stage/cities.h"

#include <QHeaderView>

namespace fcm::ui {
namespace {

CohortTable rehearse_table(Project& project, const Progress& progress) {
    return describe_cohort(project, {.question = question_across_borders(), .kind = TableKind::rehearsal}, progress);
}

QString with_margin(const CountEstimate& estimate) {
    return QString("%1 ± %2").arg(number(estimate.count), number(estimate.high - estimate.count));
}

} // namespace

BordersTablePage::BordersTablePage(Session& session)
    : Page(session, "borders_table", tr("One table")), job_(session.make_job(this)), table_(new QTableWidget),
      caption_(make_paragraph({}, "strong")) {
    style_table(table_, "borders_rows", tr("Patients at each hospital"));
    table_->setStyleSheet("font-size: 19px");
    table_->verticalHeader()->setDefaultSectionSize(66);
    caption_->setObjectName("borders_caption");
    body()->addWidget(table_, 1);
    body()->addWidget(caption_);
}

void BordersTablePage::refresh() {
    session().read(job_, rehearse_table, [this](const CohortTable& table) {
        // In the order of the question's rows
        QList<QStringList> rows{{""},
                                {tr("Patients")},
                                {tr("Heart failure")},
                                {tr("Atrial fibrillation")},
                                {tr("Type 2 diabetes")},
                                {tr("Kidney function (eGFR) under 60")}};
        const auto add = [&](const QString& name, const TableColumn& column) {
            rows[0] << name;
            rows[1] << with_margin(column.patients);
            for (auto&& [row, cell] : std::views::zip(rows | std::views::drop(2), column.cells)) {
                row << with_margin(cell.met);
            }
        };
        for (const TableColumn& column : table.figures.groups) {
            add(city_of(column.name).name, column);
        }
        add(tr("Together"), table.figures.all);
        fill_table(table_, rows);
        table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
        table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
        caption_->setText(
            tr("Each hospital adds noise to its counts before they leave (ε = %1). The ± is that noise's 95% margin.")
                .arg(shown_epsilon(table.epsilon)));
    });
}

} // namespace fcm::ui
