#include "ui/notes/timeline_dialog.h"

#include "core/base/text.h"
#include "core/workflows/charts/timeline.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/language.h"
#include "ui/shared/line_chart.h"
#include "ui/shared/widgets.h"

namespace fcm::ui {

namespace {

constexpr qsizetype most_rows = 3000;

QString status_of(const TimelineEntry& entry) {
    if (entry.end_day != undated && entry.end_day != entry.time.day) {
        return Dialog::tr("Until %1").arg(qt(date_of(entry.end_day)));
    }
    return QStringList{{}, Dialog::tr("Active"), Dialog::tr("Ended"), Dialog::tr("Suspected"), Dialog::tr("Ruled out"),
                       {}}
        .at(std::to_underlying(entry.status));
}

QString who_is(const Timeline& timeline) {
    const PatientSummary& summary = timeline.summary;
    QStringList parts{qt(timeline.name), qt(timeline.id), summary.age ? Dialog::tr("Age %1").arg(*summary.age) : "",
                      summary.is_deceased ? Dialog::tr("Deceased") : ""};
    parts.removeAll(QString());
    return parts.join(" · ");
}

class TimelineView : public QWidget {
public:
    explicit TimelineView(std::function<void(NoteKey)> open_note)
        : who_(make_label(Dialog::tr("Reading…"), "strong")),
          kind_(make_combo("timeline_kind", Dialog::tr("Kind"), {Dialog::tr("Everything"), Dialog::tr("Notes")})),
          measure_(make_combo("timeline_measure", Dialog::tr("Value to plot"))),
          chart_(new LineChart("timeline_chart", Dialog::tr("A value over time"))), table_(new QTableWidget),
          count_(make_label({}, "muted")) {
        who_->setObjectName("timeline_patient");
        for (int kind = 0; kind <= std::to_underlying(FactKind::encounter); ++kind) {
            kind_->addItem(name_of(static_cast<FactKind>(kind)), kind);
        }
        style_table(table_, "timeline", Dialog::tr("Notes, codes and values, the latest first"));
        measure_->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        chart_->setFixedHeight(170);
        chart_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* top = new QHBoxLayout;
        top->addWidget(who_, 1);
        top->addWidget(measure_);
        top->addWidget(kind_);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins({});
        column->addLayout(top);
        column->addWidget(chart_);
        column->addWidget(table_, 1);
        column->addWidget(count_);
        connect(kind_, &QComboBox::currentIndexChanged, this, &TimelineView::list_entries);
        connect(measure_, &QComboBox::currentIndexChanged, this, &TimelineView::plot);
        connect(table_, &QTableWidget::cellActivated, this, [this, open_note = std::move(open_note)](int row) {
            if (const NoteKey note = shown_.at(row)->note; note != 0) {
                open_note(note);
            }
        });
    }

    void show_timeline(Timeline timeline) {
        timeline_ = std::move(timeline);
        who_->setText(who_is(timeline_));
        QStringList measures;
        for (const TimelineEntry& entry : timeline_.entries) {
            measures << (entry.value && entry.time.day != undated ? qt(entry.measure->name) : QString());
        }
        measures.removeAll(QString());
        QStringList names = measures;
        names.removeDuplicates();
        names.sort(Qt::CaseInsensitive);
        measure_->addItems(names);
        const auto commonest =
            std::ranges::max_element(names, {}, [&](const QString& name) { return measures.count(name); });
        measure_->setCurrentIndex(static_cast<int>(commonest - names.begin()));
        measure_->setVisible(!measures.isEmpty());
        chart_->setVisible(!measures.isEmpty());
        list_entries();
    }

private:
    void list_entries() {
        shown_.clear();
        for (const TimelineEntry& entry : timeline_.entries) {
            const QVariant kind = entry.kind ? QVariant(int{std::to_underlying(*entry.kind)}) : QVariant();
            if (kind_->currentIndex() == 0 || kind == kind_->currentData()) {
                shown_.push_back(&entry);
            }
        }
        QList<QStringList> rows{{Dialog::tr("Date"), Dialog::tr("Kind"), Dialog::tr("What"), Dialog::tr("Status"),
                                 Dialog::tr("Linked to")}};
        for (const TimelineEntry* entry : shown_ | std::views::take(most_rows)) {
            rows << QStringList{qt(date_of(entry->time.day)), entry->kind ? name_of(*entry->kind) : Dialog::tr("Note"),
                                qt(entry->text.empty() ? entry->codes : entry->text), status_of(*entry),
                                entry->is_unlinked ? Dialog::tr("Not linked") : qt(join(entry->links, "; "))};
        }
        fill_table(table_, rows, std::numeric_limits<int>::max());
        table_->horizontalHeader()->setMaximumSectionSize(520);
        table_->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
        table_->horizontalHeader()->setSectionResizeMode(2, QHeaderView::Stretch);
        count_->setText(Dialog::tr("Showing the latest %1 of %2. Double-click a note to open it.")
                            .arg(number(rows.size() - 1), number(std::ssize(shown_))));
    }

    void plot() {
        ChartContent content{.x = {Dialog::tr("Year")}, .lines = {{.shows_points = true}}};
        for (const TimelineEntry& entry : timeline_.entries | std::views::reverse) {
            if (entry.value && entry.time.day != undated && qt(entry.measure->name) == measure_->currentText()) {
                const QDate date = QDate::fromJulianDay(entry.time.day);
                content.y.title = qt(entry.measure->units.front().name);
                content.lines.front().points
                    << ChartPoint{date.year() + ((date.dayOfYear() - 1.0) / date.daysInYear()), *entry.value};
            }
        }
        const auto& points = content.lines.front().points;
        constexpr int most_ticks = 8;
        const int first = points.isEmpty() ? 0 : static_cast<int>(points.front().x);
        const int last = points.isEmpty() ? 0 : static_cast<int>(points.back().x) + 1;
        for (int year = first; year <= last; year += 1 + ((last - first) / most_ticks)) {
            content.x.ticks << std::pair<double, QString>(year, QString::number(year));
        }
        content.x.low = first;
        content.x.high = last + ((last - first) / 50.0); // Room for the last year's label
        chart_->set_content(std::move(content));
    }

    Timeline timeline_;
    std::vector<const TimelineEntry*> shown_;
    QLabel* who_;
    QComboBox* kind_;
    QComboBox* measure_;
    LineChart* chart_;
    QTableWidget* table_;
    QLabel* count_;
};

} // namespace

QString name_of(FactKind kind) {
    return QStringList{Dialog::tr("Condition"), Dialog::tr("Observation"), Dialog::tr("Medication"),
                       Dialog::tr("Procedure"), Dialog::tr("Allergy"),     Dialog::tr("Visit"),
                       Dialog::tr("Death"),     Dialog::tr("Birth"),       Dialog::tr("Sex")}
        .at(std::to_underlying(kind));
}

void open_timeline(Session& session, QWidget* parent, const std::function<PatientRecords(Workspace&)>& find) {
    auto* dialog = new Dialog(parent, "timeline_dialog", Dialog::tr("Timeline"));
    auto* view = new TimelineView([&session, dialog](NoteKey note) {
        dialog->close();
        Q_EMIT session.note_requested(note);
    });
    dialog->body()->addWidget(view, 1);
    dialog->resize(980, 620);
    dialog->open();
    Job* job = session.make_job(dialog);
    QObject::connect(job, &Job::failed, dialog, &QWidget::close);
    session.read(
        job, [find](Project& project, const Progress&) { return timeline_of(project, find(project.workspace())); },
        [view](Timeline timeline) { view->show_timeline(std::move(timeline)); });
}

} // namespace fcm::ui
