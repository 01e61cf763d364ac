#include "ui/training/comparison_dialog.h"

#include "core/workflows/training/compare_runs.h"
#include "core/workspace/runs.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/figure.h"
#include "ui/shared/language.h"
#include "ui/shared/line_chart.h"
#include "ui/shared/widgets.h"

#include <QListWidget>

namespace fcm::ui {
namespace {

enum class Along : std::uint8_t { time, steps, bytes };

double place_of(const CurvePoint& point, Along along) {
    if (along == Along::time) {
        return point.simulated_seconds;
    }
    return along == Along::steps ? point.step : static_cast<double>(point.bytes) / 1e6;
}

class Comparison : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(fcm::ui::Comparison)

public:
    Comparison(Session& session, QWidget* parent, const std::vector<RunRecord>& runs)
        : Dialog(parent, "comparison", tr("Compare saved runs")), session_(&session), job_(session.make_job(this)) {
        list_->setObjectName("compared_runs");
        list_->setAccessibleName(tr("Runs to compare"));
        list_->setWordWrap(true);
        for (const RunRecord& run : runs) {
            auto* item = new QListWidgetItem(QString("%1 · %2").arg(run.key).arg(from_core(run.title)), list_);
            item->setData(Qt::UserRole, qlonglong{run.key});
            item->setCheckState(list_->count() <= 2 ? Qt::Checked : Qt::Unchecked);
        }
        style_table(table_, "comparison_table", tr("The runs' figures, and the settings in which they differ"));
        table_->verticalHeader()->setDefaultSectionSize(24);
        lay_out();
        connect(list_, &QListWidget::itemChanged, this, &Comparison::load);
        connect(along_, &QComboBox::currentIndexChanged, this, &Comparison::show_curves);
        resize(1100, 660);
        load();
    }

private:
    void lay_out() {
        auto* choice = new Card(tr("Runs"));
        choice->setFixedWidth(290);
        choice->body()->addWidget(list_, 1);
        choice->body()->addWidget(make_label(tr("Plot against"), "heading"));
        choice->body()->addWidget(along_);
        auto* right = new QVBoxLayout;
        for (QWidget* content : std::initializer_list<QWidget*>{chart_, table_}) {
            auto* card = new Card;
            card->body()->addWidget(content);
            card->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
            right->addWidget(card, 1);
        }
        auto* columns = new QHBoxLayout;
        columns->addWidget(choice);
        columns->addLayout(right, 1);
        body()->addLayout(columns, 1);
        QPushButton* save = buttons()->addButton(tr("Save the chart…"), QDialogButtonBox::ActionRole);
        connect(save, &QPushButton::clicked, this,
                [this] { ask_to_save_figure(*session_, chart_, chart_->rows(), "comparison"); });
    }

    void load() {
        std::vector<std::int64_t> keys;
        for (int row = list_->count() - 1; row >= 0; --row) {
            if (list_->item(row)->checkState() == Qt::Checked) {
                keys.push_back(list_->item(row)->data(Qt::UserRole).toLongLong());
            }
        }
        session_->read(
            job_, [keys](Project& project, const Progress&) { return compare_runs(project.workspace(), keys); },
            [this](RunComparison comparison) {
                comparison_ = std::move(comparison);
                QList<QStringList> rows;
                for (const auto& row : comparison_rows(comparison_)) {
                    rows << (row | std::views::transform(from_core) | std::ranges::to<QStringList>());
                }
                fill_table(table_, rows);
                table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
                show_curves();
            });
    }

    void show_curves() {
        static constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DashDotLine, Qt::DotLine,
                                           Qt::DashDotDotLine};
        ChartContent content{.x = {along_->currentText(), 0, 0.001}, .y = {tr("AUROC"), 0.5, 1}};
        for (const auto& [key, run] : comparison_.runs) {
            const auto index = static_cast<int>(content.lines.size());
            ChartLine line{.name = (run.study.real ? tr("Run %1 (real, noised)") : tr("Run %1 (rehearsal)")).arg(key),
                           .color = index,
                           .style = styles.at(index % styles.size()),
                           .shows_points = run.study.real};
            for (const CurvePoint& point : run.curves.front().points) {
                line.points << ChartPoint{place_of(point, static_cast<Along>(along_->currentIndex())), point.auroc};
            }
            content.lines << line;
        }
        chart_->set_content(std::move(content));
    }

    Session* session_;
    Job* job_;
    RunComparison comparison_;
    QListWidget* list_ = new QListWidget;
    QComboBox* along_ = make_combo("compare_along", tr("Plot against"),
                                   {tr("Seconds over the links"), tr("Training steps"), tr("Megabytes sent")});
    LineChart* chart_ = new LineChart("compared_curves", tr("The runs' learning curves"));
    QTableWidget* table_ = new QTableWidget;
};

} // namespace

void open_comparison(Session& session, QWidget* parent) {
    const auto runs = list_runs(session.project().workspace());
    if (runs.size() < 2) {
        throw Error(
            Dialog::tr("A comparison needs two saved runs. Change a setting, and rehearse again.").toStdString());
    }
    (new Comparison(session, parent, runs))->open();
}

} // namespace fcm::ui
