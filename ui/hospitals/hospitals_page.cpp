#include "ui/hospitals/hospitals_page.h"

#include "core/workflows/hospitals/profile_hospitals.h"
#include "ui/federation/remote_profiles_view.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/figure.h"
#include "ui/shared/language.h"
#include "ui/shared/line_chart.h"

namespace fcm::ui {
namespace {

QString shown(const ContextFeature& feature, const std::optional<double>& value) {
    if (!value) {
        return "–";
    }
    if (feature.unit == FeatureUnit::share) {
        return percent(*value, 1);
    }
    return feature.unit == FeatureUnit::count ? number(std::llround(*value)) : decimal(*value, 2);
}

QList<QStringList> vector_rows(const std::vector<HospitalProfile>& groups) {
    QList<QStringList> rows{{HospitalsPage::tr("Feature"), HospitalsPage::tr("Family")}};
    for (const auto& group : groups) {
        rows.front() << qt(group.name);
    }
    for (const auto [index, feature] : std::views::enumerate(context_features())) {
        rows << QStringList{from_core(feature.label),
                            from_core(feature_family_names.at(std::to_underlying(feature.family)))};
        for (const auto& group : groups) {
            rows.back() << shown(feature, group.features[index]);
        }
    }
    return rows;
}

} // namespace

HospitalsPage::HospitalsPage(Session& session)
    : Page(session, "hospitals", tr("Hospitals")), job_(session.make_job(this)), table_(new QTableWidget),
      vector_(new QTableWidget),
      alpha_(new ValueSlider(
          "context_alpha", tr("Context α = %1"), ValueSlider::shares(),
          tr("At 0, a hospital counts by its number of notes alone (FedAvg). At 1, by its quality score alone."))),
      weights_(new Bars("weights", tr("Aggregation weights"))),
      grouping_(make_combo("grouping", tr("What the features are compared across"))),
      method_(make_combo("method", tr("Pearson compares values, Spearman compares ranks"),
                         {tr("Pearson"), tr("Spearman")})),
      tabs_(new QTabWidget), heatmap_(new Heatmap), caption_(make_paragraph({}, "muted")) {
    for (const auto name : grouping_names) {
        grouping_->addItem(tr("Across %1").arg(from_core(name)));
    }
    QAction* save = add_action("save_figure", tr("Save figure…"), {}, [this] {
        const bool is_heatmap = tabs_->currentIndex() == 0;
        ask_to_save_figure(this->session(), is_heatmap ? static_cast<QWidget*>(heatmap_) : vector_,
                           is_heatmap ? heatmap_->rows() : vector_rows(groups()),
                           is_heatmap ? "correlation" : "context");
    });
    add_action("rename", tr("Rename the selected hospital…"), {Qt::Key_F2}, [this] { ask_to_rename(); });
    header()->addWidget(grouping_);
    header()->addWidget(method_);
    header()->addWidget(make_button(save));

    style_table(table_, "profiles", tr("Profiles"));
    style_table(vector_, "context_vector", tr("Context vector"));
    auto* profiles = new Card(tr("Profiles, computed from the notes' text"));
    profiles->body()->addWidget(table_);
    auto* weights = new Card(tr("Weight in context-aware averaging"));
    weights->body()->addWidget(alpha_);
    auto* bars = new QVBoxLayout;
    bars->addWidget(weights_);
    bars->addStretch();
    weights->body()->addWidget(scrolling(bars), 1);
    weights->body()->addWidget(
        make_paragraph(tr("The tick is the weight by size alone. These figures are exact, so they stay on this "
                          "computer: a run uses noised ones."),
                       "muted"));
    auto* left = new QVBoxLayout;
    left->setSpacing(10);
    left->addWidget(profiles, 4);
    left->addWidget(weights, 5);

    tabs_->addTab(heatmap_, tr("How the features move together"));
    tabs_->addTab(vector_, tr("Every feature"));
    const int remote = tabs_->addTab(new RemoteProfilesView(session), tr("The federation's sites"));
    tabs_->setObjectName("hospital_tabs");
    const auto show_link = [=, this, &link = HubLink::of(session)] {
        tabs_->setTabVisible(remote, link.is_operator());
        if (link.is_operator() && this->session().cohort().notes == 0) {
            tabs_->setCurrentIndex(remote);
        }
    };
    show_link();
    connect(&HubLink::of(session), &HubLink::changed, this, show_link);
    connect(tabs_, &QTabWidget::currentChanged, this, [=, this](int tab) { caption_->setVisible(tab != remote); });
    auto* right = new Card;
    right->body()->addWidget(tabs_, 1);
    right->body()->addWidget(caption_);
    caption_->setObjectName("caption");
    auto* columns = new QHBoxLayout;
    columns->setSpacing(10);
    columns->addLayout(left, 47);
    columns->addWidget(right, 53);
    body()->addLayout(columns, 1);

    connect(alpha_, &ValueSlider::moved, this, [&session](double alpha) {
        Study study = session.study();
        study.context_alpha = alpha;
        session.set_study(study);
    });
    connect(&session, &Session::study_changed, this, &HospitalsPage::show_weights);
    connect(grouping_, &QComboBox::currentIndexChanged, this, &HospitalsPage::show_correlation);
    connect(method_, &QComboBox::currentIndexChanged, this, &HospitalsPage::show_correlation);
    connect(heatmap_, &Heatmap::activated, this, &HospitalsPage::show_scatter);
}

const std::vector<HospitalProfile>& HospitalsPage::groups() const {
    return profiles_.by(static_cast<Grouping>(grouping_->currentIndex()));
}

void HospitalsPage::refresh() {
    profiles_ = {};
    show_profiles();
    if (session().note_cohort().notes == 0) {
        caption_->setText(tr("Import some notes first."));
        return;
    }
    caption_->setText(tr("Reading the notes…"));
    session().read(job_, profile_hospitals, [this](Profiles profiles) {
        profiles_ = std::move(profiles);
        grouping_->setCurrentIndex(std::to_underlying(profiles_.correlation_grouping()));
        show_profiles();
    });
}

void HospitalsPage::show_profiles() {
    QList<QStringList> rows{{tr("Hospital"), tr("Main specialty"), tr("Notes"), tr("Quality")}};
    const auto scores = quality_scores(profiles_.hospitals());
    for (const auto& [hospital, score] : std::views::zip(profiles_.hospitals(), scores)) {
        const auto main = std::ranges::find(hospital.specialties, hospital.primary_specialty, &NamedShare::name);
        rows << QStringList{qt(hospital.name),
                            from_core(hospital.primary_specialty) + ' ' +
                                percent(main == hospital.specialties.end() ? 0 : main->share),
                            number(hospital.notes), decimal(score.quality, 2)};
    }
    fill_table(table_, rows, 2);
    table_->horizontalHeaderItem(3)->setToolTip(
        tr("The mean of volume, complexity and diversity, each relative to the other hospitals."));
    for (const auto [row, score] : std::views::enumerate(scores)) {
        table_->item(static_cast<int>(row), 3)
            ->setToolTip(tr("Volume %1, complexity %2, diversity %3")
                             .arg(decimal(score.volume, 2))
                             .arg(decimal(score.complexity, 2))
                             .arg(decimal(score.diversity, 2)));
    }
    show_weights();
    show_correlation();
}

void HospitalsPage::show_weights() {
    const double alpha = std::clamp(session().study().context_alpha, 0.0, 1.0);
    alpha_->set_value(alpha);
    QList<Bar> bars;
    if (const auto& hospitals = profiles_.hospitals(); !hospitals.empty()) {
        const auto by_size = context_weights(hospitals, 0);
        // One scale for every α, so that the bars move with the slider.
        const double scale =
            1.05 * std::max(std::ranges::max(by_size), std::ranges::max(context_weights(hospitals, 1)));
        for (const auto& [hospital, weight, plain] :
             std::views::zip(hospitals, context_weights(hospitals, alpha), by_size)) {
            bars << Bar{qt(hospital.name), weight / scale, percent(weight, 1), plain / scale};
        }
    }
    weights_->set_bars(bars);
}

void HospitalsPage::show_correlation() {
    const Correlation correlation = correlate(groups(), static_cast<CorrelationMethod>(method_->currentIndex()));
    const auto across =
        QString("%1 %2").arg(groups().size()).arg(from_core(grouping_names.at(grouping_->currentIndex())));
    QStringList caption;
    if (groups().size() < fewest_correlated_groups) {
        caption << tr("A correlation needs at least three. Compare across something else.");
    } else {
        caption << (correlation.smallest_significant ? tr("Across %1, a correlation under %2 in size may be chance.")
                                                           .arg(across)
                                                           .arg(decimal(*correlation.smallest_significant, 2))
                                                     : tr("Across %1, any correlation may be chance.").arg(across));
        if (std::ranges::any_of(correlation.undefined, [](Undefined reason) { return reason != Undefined::no; })) {
            caption << tr("Hatched features are constant or unknown, so they have none.");
        }
        caption << tr("Click a cell for its scatter plot.");
    }
    caption_->setText(caption.join(' '));
    heatmap_->set_correlation(groups().empty() ? Correlation() : correlation);
    fill_table(vector_, vector_rows(groups()), 2);
    vector_->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    for (const auto [row, feature] : std::views::enumerate(context_features())) {
        vector_->item(static_cast<int>(row), 0)->setToolTip(plain_tooltip(from_core(feature.tooltip)));
    }
}

void HospitalsPage::show_scatter(std::size_t y_feature, std::size_t x_feature) {
    ChartContent content{.x = {from_core(context_features()[x_feature].label)},
                         .y = {from_core(context_features()[y_feature].label)}};
    for (const auto& group : groups()) {
        if (group.features[x_feature] && group.features[y_feature]) {
            content.lines << ChartLine{
                .style = Qt::NoPen,
                .points = {{*group.features[x_feature], *group.features[y_feature], {}, qt(group.name)}}};
        }
    }
    auto* dialog = new Dialog(this, "scatter", tr("%1 against %2").arg(content.y.title, content.x.title));
    auto* chart = new LineChart("scatter_chart", dialog->windowTitle());
    chart->set_content(content);
    auto* card = new Card;
    card->body()->addWidget(chart);
    dialog->body()->addWidget(card);
    connect(dialog->buttons()->addButton(tr("Save figure…"), QDialogButtonBox::ActionRole), &QPushButton::clicked,
            chart, [this, chart] { ask_to_save_figure(session(), chart, chart->rows(), "scatter"); });
    dialog->resize(760, 540);
    dialog->open();
}

void HospitalsPage::ask_to_rename() {
    if (table_->currentRow() < 0) {
        throw Error(tr("Select a hospital in the table first.").toStdString());
    }
    const auto name = profiles_.hospitals().at(table_->currentRow()).name;
    auto* dialog = new Dialog(this, "rename", tr("Rename hospital"), tr("Rename"));
    auto* edit = new QLineEdit(qt(name));
    edit->setAccessibleName(tr("Name"));
    edit->selectAll();
    dialog->body()->addWidget(edit);
    edit->setFocus();
    connect(dialog, &QDialog::accepted, this, [=, this] {
        session().open(session().path(),
                       [name, path = session().path(), new_name = edit->text().toStdString()](const Progress&) {
                           Workspace workspace(path);
                           rename_hospital(workspace, name, new_name);
                           return QString();
                       });
    });
    dialog->open();
}

} // namespace fcm::ui
