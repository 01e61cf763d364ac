#include "ui/trials/evidence_view.h"

#include "ui/shared/theme.h"
#include "ui/shared/widgets.h"

namespace fcm::ui {
namespace {

/// All that comes from a note or a protocol passes through here.
QString escaped(std::string_view text) { return qt(text).trimmed().toHtmlEscaped().replace('\n', "<br>"); }

QString coloured(const QColor& colour, const QString& html) {
    return QString("<span style='color:%1'>%2</span>").arg(colour.name(), html);
}

} // namespace

EvidenceView::EvidenceView() {
    setObjectName("evidence");
    setAccessibleName(tr("Findings and their evidence"));
    setFrameShape(QFrame::NoFrame);
    setOpenLinks(false);
    setStyleSheet("background: transparent");
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl& link) { Q_EMIT note_activated(link.path().toLongLong()); });
}

void EvidenceView::show_result(Trial trial, PatientResult result) {
    trial_ = std::move(trial);
    result_ = std::move(result);
    lay_out();
}

void EvidenceView::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange) {
        lay_out();
    }
}

QString EvidenceView::row_html(const Criterion& criterion, const CriterionResult& found) {
    const bool asks = needs_person(criterion, found);
    const bool is_open = asks || found.finding == Finding::unknown;
    const bool is_in_favour = (found.finding == Finding::met) == (criterion.type == CriterionType::inclusion);
    const QString finding =
        asks ? tr("Needs a person")
             : QStringList{tr("Met"), tr("Not met"), tr("Unknown")}.at(std::to_underlying(found.finding));
    const QString mark = is_open ? "?" : is_in_favour ? "✓" : "✗";
    QString details = escaped(criterion.text);
    for (const Evidence& evidence : found.evidence) {
        const QString link = evidence.date.empty() ? tr("Open the note").toHtmlEscaped() : escaped(evidence.date);
        details += QString("<br>%1 <a href='note:%2'>%3</a>")
                       .arg(coloured(colors().muted, "“" + escaped(evidence.sentence) + "”"),
                            QString::number(evidence.note), coloured(colors().accent, "<nobr>" + link + "</nobr>"));
    }
    if (found.evidence.empty()) {
        const QString remark = asks               ? tr("The rules cannot judge all of this.")
                               : found.is_assumed ? tr("Assumed, since the notes never mention it.")
                                                  : tr("The notes do not say.");
        details += "<br><i>" + coloured(colors().muted, remark.toHtmlEscaped()) + "</i>";
    }
    const QColor& colour = is_open ? colors().warning : is_in_favour ? colors().accent : colors().danger;
    return QString("<tr><td style='white-space:nowrap; padding-right:14px'><b>%1</b></td><td width='100%'>%2</td></tr>")
        .arg(coloured(colour, mark + ' ' + finding.toHtmlEscaped()), details);
}

void EvidenceView::lay_out() {
    QString rows;
    std::optional<CriterionType> heading;
    for (const auto& [criterion, found] : std::views::zip(trial_.criteria, result_.criteria)) {
        if (std::exchange(heading, criterion.type) != criterion.type) {
            const QString title =
                criterion.type == CriterionType::inclusion ? tr("Inclusion criteria") : tr("Exclusion criteria");
            rows += "<tr><td colspan='2'><b>" + coloured(colors().muted, title.toHtmlEscaped()) + "</b></td></tr>";
        }
        rows += row_html(criterion, found);
    }
    setHtml("<table cellpadding='4' cellspacing='0'>" + rows + "</table>");
}

} // namespace fcm::ui
