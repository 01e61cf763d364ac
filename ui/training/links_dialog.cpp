#include "ui/training/links_dialog.h"

#include "core/federation/study/links.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/widgets.h"

#include <QDoubleSpinBox>

namespace fcm::ui {
namespace {

/// Further sites take these links again, in turn.
constexpr int most_rows = 24;

struct Column {
    QString name;
    QString title;
    QString unit;
    double high;
    int decimals;
    QString unset; ///< What the lowest value means, if it is no number
    double low = 0;
};

std::array<Column, 6> columns() {
    return {
        {{"latency", Dialog::tr("Round trip"), Dialog::tr(" ms"), 60'000, 0},
         {"jitter", Dialog::tr("Jitter (±)"), Dialog::tr(" ms"), 60'000, 0},
         {"bandwidth", Dialog::tr("Bandwidth"), Dialog::tr(" Mbit/s"), 1e6, 1, Dialog::tr("Unlimited")},
         {"loss", Dialog::tr("Packet loss"), "%", 90, 1},
         {"drops_after", Dialog::tr("Drops out after"), Dialog::tr(" updates"), 100'000, 0, Dialog::tr("Never"), -1},
         {"returns_in", Dialog::tr("Returns in"), Dialog::tr(" s"), 86'400, 1, Dialog::tr("Never")}}};
}

QStringList site_names(const Session& session) {
    QStringList names;
    for (int site = 1; site <= std::min(session.study().sites.value_or(0), most_sites); ++site) {
        names << Dialog::tr("Site %1").arg(site);
    }
    if (names.isEmpty()) {
        // The order in which a run seats them.
        auto hospitals = session.cohort().hospitals;
        std::ranges::sort(hospitals);
        std::ranges::transform(hospitals, std::back_inserter(names), qt);
    }
    return names.isEmpty() ? QStringList{Dialog::tr("Every site")} : names;
}

class LinksDialog : public Dialog {
    Q_DECLARE_TR_FUNCTIONS(fcm::ui::LinksDialog)

public:
    LinksDialog(Session& session, QWidget* parent)
        : Dialog(parent, "links_dialog", tr("Simulated links"), tr("Use these links")) {
        const QStringList names = site_names(session);
        auto* grid = new QGridLayout;
        for (const auto [index, column] : std::views::enumerate(columns())) {
            grid->addWidget(make_label(column.title, "heading"), 0, static_cast<int>(index) + 1);
        }
        for (const QString& name : names.mid(0, most_rows)) {
            add_row(grid, name);
        }
        grid->setRowStretch(grid->rowCount(), 1);
        body()->addWidget(scrolling(grid), 1);
        body()->addWidget(make_paragraph(
            tr("Time runs on a simulated clock, with 50 ms for a step, so a slow link does not make you wait. A "
               "synchronous round waits for a site that is away, and an asynchronous run goes on without it.") +
                (names.size() > most_rows ? tr(" Further sites take these links again, in turn.") : ""),
            "muted"));
        QPushButton* preset = buttons()->addButton(tr("Munich and Tokyo"), QDialogButtonBox::ResetRole);
        preset->setObjectName("munich_tokyo");
        preset->setAutoDefault(false);
        connect(preset, &QPushButton::clicked, this, [this] { show_links("munich-tokyo"); });
        connect(this, &QDialog::accepted, parent, [this, &session] {
            Study study = session.study();
            study.links = print_links(links());
            session.set_study(study);
        });
        show_links(session.study().links);
        resize(1040, std::min(640, 215 + (38 * static_cast<int>(rows_.size()))));
    }

private:
    using Row = std::array<QDoubleSpinBox*, 6>;

    void add_row(QGridLayout* grid, const QString& site) {
        Row& row = rows_.emplace_back();
        const auto number = static_cast<int>(rows_.size());
        grid->addWidget(make_label(fontMetrics().elidedText(site, Qt::ElideRight, 220)), number, 0);
        for (const auto [index, column] : std::views::enumerate(columns())) {
            QDoubleSpinBox* box = row.at(index) = new QDoubleSpinBox;
            box->setObjectName(QString("%1_%2").arg(column.name).arg(number));
            box->setAccessibleName(QString("%1: %2").arg(site, column.title));
            box->setDecimals(column.decimals);
            box->setRange(column.low, column.high);
            box->setSuffix(column.unit);
            box->setSpecialValueText(column.unset);
            box->setButtonSymbols(QAbstractSpinBox::NoButtons);
            box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            grid->addWidget(box, number, static_cast<int>(index) + 1);
            grid->setColumnStretch(static_cast<int>(index) + 1, 1);
        }
        const auto [latency, jitter, bandwidth, loss, drops_after, returns_in] = row;
        jitter->setMaximum(0);
        connect(latency, &QDoubleSpinBox::valueChanged, jitter, &QDoubleSpinBox::setMaximum);
        latency->setKeyboardTracking(false);
        connect(drops_after, &QDoubleSpinBox::valueChanged, returns_in,
                [returns_in](double updates) { returns_in->setEnabled(updates >= 0); });
    }

    void show_links(std::string_view text) {
        const auto given = parse_links(text);
        for (const auto [index, row] : std::views::enumerate(rows_)) {
            const Link& link = given[index % given.size()];
            const std::array<double, 6> values{link.latency,
                                               link.jitter,
                                               link.bandwidth.value_or(0),
                                               link.loss,
                                               static_cast<double>(link.drops_after.value_or(-1)),
                                               link.returns_in.value_or(0)};
            for (const auto [box, value] : std::views::zip(row, values)) {
                box->setValue(value);
            }
        }
    }

    [[nodiscard]] std::vector<Link> links() const {
        const auto if_set = [](const QDoubleSpinBox* box) {
            return box->isEnabled() && box->value() > box->minimum() ? std::optional(box->value()) : std::nullopt;
        };
        std::vector<Link> chosen;
        for (const auto& [latency, jitter, bandwidth, loss, drops_after, returns_in] : rows_) {
            latency->interpretText();
            chosen.push_back({latency->value(), jitter->value(), if_set(bandwidth), loss->value(),
                              if_set(drops_after).transform([](double updates) { return static_cast<int>(updates); }),
                              if_set(returns_in)});
        }
        // The shortest list that gives the same links in turn, so that a preset keeps its name.
        std::size_t period = 1;
        while (
            !std::ranges::equal(chosen | std::views::drop(period), chosen | std::views::take(chosen.size() - period))) {
            ++period;
        }
        chosen.resize(period);
        return chosen;
    }

    std::vector<Row> rows_;
};

} // namespace

void open_links_dialog(Session& session, QWidget* parent) { (new LinksDialog(session, parent))->open(); }

} // namespace fcm::ui
