#include "ui/cohorts/table_view.h"

#include "core/workflows/cohorts/table_output.h"
#include "ui/shared/figure.h"
#include "ui/shared/language.h"

namespace fcm::ui {

namespace {

enum ResultTab : std::uint8_t { rows_tab, prevalence_tab, pairs_tab, curve_tab };

/// An exact curve falls in steps. A noised one is known only at the end of each period.
QList<ChartPoint> points_of(const std::vector<SurvivalPoint>& curve, bool has_steps) {
    QList<ChartPoint> points{{0, 1, std::pair(1.0, 1.0)}};
    for (const SurvivalPoint& point : curve) {
        if (has_steps && point.outcomes == 0 && &point != &curve.back()) {
            continue;
        }
        if (has_steps) {
            points << ChartPoint{static_cast<double>(point.day), points.back().y, points.back().interval};
        }
        points << ChartPoint{static_cast<double>(point.day), point.survival, std::pair(point.low, point.high)};
    }
    return points;
}

} // namespace

CohortTableView::CohortTableView()
    : caption_(make_paragraph({}, "muted")), tabs_(new QTabWidget), rows_(new QTableWidget),
      shown_row_(make_combo("prevalence_row", tr("Row"))), prevalence_(new QWidget),
      prevalence_title_(make_paragraph({}, "strong")), bars_(new Bars("prevalence_bars", tr("Prevalence"))),
      pairs_(new QTableWidget), curve_(new LineChart("survival_curve", tr("Kaplan–Meier curve"))) {
    caption_->setObjectName("table_caption");
    tabs_->setObjectName("table_tabs");
    style_table(rows_, "cohort_table", tr("Table 1"));
    style_table(pairs_, "pairs_table", tr("Patients who meet both rows"));
    shown_row_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    prevalence_->setAccessibleName(bars_->accessibleName());
    auto* figure = new QVBoxLayout(prevalence_);
    figure->addWidget(prevalence_title_);
    figure->addWidget(bars_);
    auto* column = new QVBoxLayout;
    column->addWidget(shown_row_);
    column->addWidget(prevalence_);
    column->addStretch();
    tabs_->addTab(rows_, tr("Table 1"));
    tabs_->addTab(scrolling(column), tr("Prevalence"));
    tabs_->addTab(pairs_, tr("Together"));
    tabs_->addTab(curve_, tr("Curve"));
    tabs_->setTabToolTip(pairs_tab, tr("How many patients meet each two rows. Tick “Count the rows in pairs too”."));
    tabs_->setTabToolTip(curve_tab, tr("The share still free of an outcome. It needs an index date and an outcome."));
    body()->addWidget(tabs_, 1);
    body()->addWidget(caption_);
    connect(shown_row_, &QComboBox::activated, this, &CohortTableView::show_prevalence);
}

void CohortTableView::show_message(const QString& message) {
    table_.reset();
    tabs_->setEnabled(false);
    fill_table(rows_, {{QString()}});
    fill_table(pairs_, {{QString()}});
    bars_->set_bars({});
    curve_->set_content({});
    caption_->setText(message);
}

void CohortTableView::show_table(CohortTable table) {
    table_ = std::move(table);
    const TableQuestion& question = table_->question;
    const int row = shown_row_->currentIndex();
    shown_row_->clear();
    shown_row_->addItem(tr("Every row, among all"));
    shown_row_->addItems(question.rows | std::views::transform(qt) | std::ranges::to<QStringList>());
    shown_row_->setVisible(question.by != TableGrouping::none);
    const int wanted_row = row < 0 ? 1 : row;
    shown_row_->setCurrentIndex(
        question.by == TableGrouping::none ? 0 : std::clamp(wanted_row, 0, shown_row_->count() - 1));
    tabs_->setEnabled(true);
    tabs_->setTabEnabled(prevalence_tab, !question.rows.empty());
    tabs_->setTabEnabled(pairs_tab, !question.pairs().empty());
    tabs_->setTabEnabled(curve_tab, question.has_curve());
    caption_->setText(caption());
    show_rows();
    show_prevalence();
    show_pairs();
    show_curve();
}

QString CohortTableView::count_text(const CountEstimate& estimate, std::optional<double> share) const {
    QString text = number(estimate.count) + (share ? QString(" (%1)").arg(percent(*share, 1)) : QString());
    return table_->kind == TableKind::exact
               ? text
               : text + QString(" [%1–%2]").arg(number(estimate.low), number(estimate.high));
}

QString CohortTableView::name_of(const TableColumn& column) const {
    const auto& groups = table_->figures.groups;
    if (&column == &table_->figures.all || table_->question.by == TableGrouping::hospital) {
        return &column == &table_->figures.all ? tr("All") : qt(column.name);
    }
    const QStringList names = table_->question.by == TableGrouping::sex
                                  ? QStringList{tr("Female"), tr("Male"), tr("Other or unknown")}
                                  : QStringList{tr("Under 18"), tr("18 to 39"),   tr("40 to 64"),
                                                tr("65 to 79"), tr("80 or over"), tr("Age unknown")};
    return names.at(&column - groups.data());
}

QString CohortTableView::mark() const {
    if (table_->kind == TableKind::exact) {
        return tr("Exact, and not covered by ε");
    }
    return (table_->kind == TableKind::real ? tr("Noised, at ε = %1") : tr("A rehearsal at ε = %1, not covered by ε"))
        .arg(shown_epsilon(table_->epsilon));
}

QString CohortTableView::caption() const {
    QStringList parts;
    if (table_->kind == TableKind::real) {
        parts << tr("A real table of %1, at ε = %2. It may be shared.")
                     .arg(local_time(table_->time), shown_epsilon(table_->epsilon));
    } else {
        parts << mark() + ". " + tr("It must stay in this hospital.");
    }
    parts << tr("Percentages are of those for whom a row is known.");
    if (table_->kind != TableKind::exact) {
        parts << tr("Square brackets hold the 95% interval of the noise.");
    }
    if (table_->figures.unsure_members.high > 0) {
        parts << tr("Left out, since they may or may not belong: %1.").arg(count_text(table_->figures.unsure_members));
    }
    if (table_->shared_ids > 0) {
        parts << tr("Ids at several hospitals, which each count as one person: %1.").arg(number(table_->shared_ids));
    }
    for (const auto& [name, reason] : table_->silent) {
        parts << QString("%1: %2").arg(qt(name), reason.empty() ? tr("No answer yet.") : from_core(reason));
    }
    return parts.join(' ');
}

void CohortTableView::show_rows() {
    const TableFigures& figures = table_->figures;
    QList<QStringList> rows;
    const auto add = [&](const QString& name, const std::function<QString(const TableColumn&)>& text_of) {
        rows << QStringList{name};
        for (const TableColumn* column : columns_of(figures)) {
            rows.back() << text_of(*column);
            if (column == &figures.all && table_->exact) {
                rows.back() << (rows.size() == 1 ? tr("Exact") : text_of(table_->exact->all).section(" [", 0, 0));
            }
        }
    };
    add({}, std::bind_front(&CohortTableView::name_of, this));
    add(tr("Patients"), [&](const TableColumn& column) { return count_text(column.patients); });
    for (std::size_t line = 0; line < std::min(table_->question.rows.size(), figures.all.cells.size()); ++line) {
        add(qt(table_->question.rows[line]), [&](const TableColumn& column) {
            return count_text(column.cells[line].met, prevalence(column.cells[line]));
        });
        if (figures.all.cells[line].unknown.high > 0) {
            add("      " + tr("unknown"),
                [&](const TableColumn& column) { return count_text(column.cells[line].unknown); });
        }
    }
    if (table_->question.has_curve() && figures.all.untold.high > 0) {
        add(tr("Outcome unknown"), [&](const TableColumn& column) { return count_text(column.untold); });
    }
    fill_table(rows_, rows);
    rows_->horizontalHeader()->setMaximumSectionSize(280);
    rows_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
}

void CohortTableView::show_prevalence() {
    const TableFigures& figures = table_->figures;
    const int chosen = shown_row_->currentIndex() - 1;
    QList<Bar> bars;
    const auto add = [&](const QString& name, const TableCell& cell) {
        const auto share = prevalence(cell);
        bars << Bar{QString("%1 · %2").arg(name, count_text(cell.met)), share.value_or(0),
                    share ? percent(*share, 1) : "–"};
    };
    for (const auto [row, cell] : std::views::zip(table_->question.rows, figures.all.cells)) {
        if (chosen < 0) {
            add(qt(row), cell);
        }
    }
    for (const TableColumn* column :
         chosen < 0 || figures.all.cells.empty() ? std::vector<const TableColumn*>() : columns_of(figures)) {
        add(name_of(*column), column->cells.at(chosen));
    }
    prevalence_title_->setText((chosen < 0 ? tr("Prevalence") : shown_row_->currentText()) + " · " + mark());
    bars_->set_bars(bars);
}

void CohortTableView::show_pairs() {
    const TableQuestion& question = table_->question;
    const auto& cells = table_->figures.all.cells;
    QList<QStringList> rows{{QString()}};
    const std::span paired(question.rows.data(), question.has_pairs && !cells.empty() ? question.rows.size() : 0);
    for (const auto [position, rule] : std::views::enumerate(paired)) {
        rows.front() << number(position + 1);
        rows << QStringList(std::ssize(question.rows) + 1);
        rows.back().front() = QString("%1. %2").arg(number(position + 1), qt(rule));
        rows.back()[position + 1] = count_text(cells[position].met);
    }
    for (const auto [pair, cell] : std::views::zip(question.pairs(), cells | std::views::drop(question.rows.size()))) {
        rows[static_cast<qsizetype>(pair.second) + 1][static_cast<qsizetype>(pair.first) + 1] = count_text(cell.met);
    }
    fill_table(pairs_, rows);
}

void CohortTableView::show_curve() {
    const TableQuestion& question = table_->question;
    ChartContent content{
        tr("Free of: %1").arg(qt(question.words.outcome)) + " · " + mark(),
        {tr("Days since the index date"), 0, question.has_curve() ? question.words.horizon_days() : 1.0},
        {tr("Share without the outcome"), 0, 1}};
    const bool has_steps = table_->kind == TableKind::exact;
    for (const auto [colour, column] : std::views::enumerate(drawn_columns(table_->figures))) {
        content.lines << ChartLine{
            .name = name_of(*column), .color = static_cast<int>(colour), .points = points_of(column->curve, has_steps)};
    }
    curve_->set_content(question.has_curve() ? content : ChartContent());
}

void CohortTableView::ask_to_save_chart(Session& session) {
    if (table_ && tabs_->currentIndex() == curve_tab) {
        ask_to_save_figure(session, curve_, curve_->rows(), "curve");
    } else if (table_ && tabs_->currentIndex() == prevalence_tab) {
        QList<QStringList> rows{{tr("Prevalence"), prevalence_title_->text()}};
        for (const Bar& bar : bars_->bars()) {
            rows << QStringList{bar.name, QString::number(bar.length)};
        }
        ask_to_save_figure(session, prevalence_, rows, "prevalence");
    } else {
        throw Error(tr("Show the prevalence or the curve first.").toStdString());
    }
}

} // namespace fcm::ui
