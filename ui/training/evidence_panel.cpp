#include "ui/training/evidence_panel.h"

#include "ui/shared/figure.h"
#include "ui/training/driver_bars.h"

namespace fcm::ui {
namespace {

QString name_of(const GroupEvidence& group) {
    if (group.dimension == "all") {
        return EvidencePanel::tr("Everyone");
    }
    const QString name = group.dimension == "hospital" ? qt(group.name) : from_core(group.name);
    return QString("%1 (%2)").arg(name.isEmpty() ? "–" : name, from_core(group.dimension));
}

QString shown(std::optional<double> value) { return value ? decimal(*value, 3) : "–"; }

ChartLine reference(const QString& name, double start, double end) {
    return {.name = name, .color = 5, .style = Qt::DotLine, .width = 1.2, .points = {{0, start}, {1, end}}};
}

} // namespace

EvidencePanel::EvidencePanel(Session& session)
    : label_(make_combo("evidence_label", tr("Label"))), group_(make_combo("evidence_group", tr("Group"))),
      threshold_(new ValueSlider("threshold", tr("Positive from a score of %1"), ValueSlider::shares(),
                                 tr("A lower threshold finds more of the cases, and raises more false alarms."))),
      charts_{new LineChart("roc", tr("ROC curve")), new LineChart("precision_recall", tr("Precision and recall")),
              new LineChart("calibration", tr("Calibration"))},
      table_(new QTableWidget), drivers_card_(new Card(tr("What sets its cases apart"))),
      drivers_(new Bars("label_drivers", tr("What sets its cases apart"))) {
    QList<QAction*> savers;
    const auto add_saver = [&, this](QWidget* figure, const std::function<QList<QStringList>()>& data) {
        savers << new QAction(figure->accessibleName() + "…", this);
        savers.back()->setObjectName("save_" + figure->objectName());
        connect(savers.back(), &QAction::triggered, this, [=, this, &session] {
            ask_to_save_figure(session, figure, data(), figure->objectName() + (figure == table_ ? ".csv" : ""));
        });
    };
    auto* charts = new QHBoxLayout;
    for (LineChart* chart : charts_) {
        auto* card = new Card;
        card->body()->addWidget(chart);
        charts->addWidget(card, 1);
        add_saver(chart, [chart] { return chart->rows(); });
    }
    style_table(table_, "evidence", tr("Figures by group"));
    table_->verticalHeader()->setDefaultSectionSize(24);
    table_->setToolTip(plain_tooltip(tr("Sensitivity is the share of the cases that are found. PPV is the share of the "
                                        "positives that are cases. A calibration slope of 1 is right.")));
    add_saver(table_, [this] { return rows(); });
    auto* figures = new Card;
    figures->body()->addWidget(table_);
    auto* bars = new QVBoxLayout;
    bars->addWidget(drivers_);
    bars->addStretch();
    drivers_card_->body()->addWidget(scrolling(bars));
    drivers_card_->setFixedWidth(330);
    drivers_card_->setToolTip(
        plain_tooltip(tr("How much each concept raises the logit of the label's cases above the others'.")));

    auto* choices = new QHBoxLayout;
    for (QComboBox* combo : {label_, group_}) {
        choices->addWidget(make_label(combo->accessibleName()));
        choices->addWidget(combo, 1);
    }
    choices->addWidget(threshold_, 1);
    choices->addWidget(make_menu_button(tr("Save"), savers));
    auto* below = new QHBoxLayout;
    below->addWidget(figures, 1);
    below->addWidget(drivers_card_);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(choices);
    column->addLayout(charts, 3);
    column->addLayout(below, 2);

    connect(label_, &QComboBox::activated, this, &EvidencePanel::show_label);
    connect(group_, &QComboBox::activated, this, &EvidencePanel::show_charts);
    connect(threshold_, &ValueSlider::moved, this, [this](double value) {
        threshold_->set_value(evidence_.threshold = value);
        show_label();
    });
    set_evidence({});
}

void EvidencePanel::set_evidence(ModelEvidence evidence) {
    evidence.threshold = evidence_.threshold;
    evidence_ = std::move(evidence);
    threshold_->set_value(evidence_.threshold);
    label_->clear();
    group_->clear();
    for (const auto& label : evidence_.labels) {
        label_->addItem(qt(label));
    }
    for (const GroupEvidence& group : evidence_.groups) {
        group_->addItem(name_of(group));
    }
    setEnabled(!evidence_.groups.empty());
    show_label();
}

QList<QStringList> EvidencePanel::rows() const {
    QList<QStringList> rows{{tr("Group"), tr("Cases"), tr("AUROC"), tr("95% interval"), tr("Sensitivity"),
                             tr("Specificity"), tr("PPV"), tr("Slope")}};
    for (const GroupEvidence& group : evidence_.groups) {
        const auto& [auroc, cases] = group.auroc.labels[label_->currentIndex()];
        QStringList row{name_of(group), number(cases)};
        if (const LabelEvidence& own = group.labels[label_->currentIndex()]; auroc && !own.curve.empty()) {
            const OperatingPoint& point = own.at(evidence_.threshold);
            row << shown(auroc->value) << shown(auroc->low) + "–" + shown(auroc->high) << shown(point.sensitivity)
                << shown(point.specificity) << shown(point.ppv)
                << shown(own.line.transform([](LogitLine line) { return line.slope; }));
        }
        row.resize(rows.front().size(), "–");
        rows << row;
    }
    return rows;
}

void EvidencePanel::show_label() {
    fill_table(table_, rows());
    drivers_card_->setVisible(!evidence_.drivers.empty());
    drivers_->set_bars(evidence_.drivers.empty() ? QList<Bar>() : bars_of(evidence_.drivers[label_->currentIndex()]));
    show_charts();
}

void EvidencePanel::show_charts() {
    std::array contents{ChartContent{tr("ROC curve"), {tr("False positive rate"), 0, 1}, {tr("Sensitivity"), 0, 1}},
                        ChartContent{tr("Precision and recall"), {tr("Sensitivity"), 0, 1}, {tr("PPV"), 0, 1}},
                        ChartContent{tr("Calibration"), {tr("Predicted"), 0, 1}, {tr("Observed"), 0, 1}}};
    const LabelEvidence label = evidence_.groups.empty()
                                    ? LabelEvidence()
                                    : evidence_.groups[group_->currentIndex()].labels[label_->currentIndex()];
    if (!label.curve.empty()) {
        const auto lines_through = [&](const std::function<std::optional<ChartPoint>(const OperatingPoint&)>& place) {
            QList<ChartLine> lines{{.name = tr("Model")},
                                   {.name = tr("Threshold"), .color = 1, .style = Qt::NoPen, .shows_points = true}};
            for (const OperatingPoint& point : label.curve) {
                if (const auto placed = place(point)) {
                    lines[0].points << ChartPoint{
                        placed->x, placed->y, {}, tr("Score %1").arg(decimal(point.threshold, 3))};
                }
            }
            if (const auto placed = place(label.at(evidence_.threshold))) {
                lines[1].points << *placed;
            }
            return lines;
        };
        contents[0].lines << reference(tr("Chance"), 0, 1) << lines_through([](const OperatingPoint& point) {
            return ChartPoint{1 - point.specificity, point.sensitivity};
        });
        contents[1].lines << reference(tr("Chance"), label.prevalence, label.prevalence)
                          << lines_through([](const OperatingPoint& point) {
                                 return point.ppv.transform(
                                     [&](double ppv) { return ChartPoint{point.sensitivity, ppv}; });
                             });
        ChartLine observed{.name = tr("Model"), .shows_points = true};
        for (const CalibrationBin& bin : label.bins) {
            observed.points << ChartPoint{
                bin.predicted, bin.observed, {}, tr("Records: %1").arg(number(std::llround(bin.records)))};
        }
        contents[2].lines << reference(tr("Ideal"), 0, 1) << observed;
    }
    for (const auto [chart, content] : std::views::zip(charts_, contents)) {
        chart->set_content(std::move(content));
    }
}

} // namespace fcm::ui
