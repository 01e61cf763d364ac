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

QString table_row(const QColor& colour, const QString& finding, const QString& details) {
    return QString("<tr><td style='white-space:nowrap; padding-right:14px'><b>%1</b></td><td width='100%'>%2</td></tr>")
        .arg(coloured(colour, finding.toHtmlEscaped()), details);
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

QString EvidenceView::sources_html(std::span<const Evidence> sources) {
    QString html;
    for (const Evidence& evidence : sources) {
        if (evidence.is_coded) {
            html += "<br>" + coloured(colors().muted,
                                      escaped(evidence.sentence) + " <nobr>" + escaped(evidence.date) + "</nobr>");
            continue;
        }
        const QString link = evidence.date.empty() ? tr("Open the note").toHtmlEscaped() : escaped(evidence.date);
        html += QString("<br>%1 <a href='note:%2'>%3</a>")
                    .arg(coloured(colors().muted, "“" + escaped(evidence.sentence) + "”"),
                         QString::number(evidence.note), coloured(colors().accent, "<nobr>" + link + "</nobr>"));
    }
    return html;
}

QString EvidenceView::row_html(const Criterion& criterion, const CriterionResult& found) {
    const bool is_in_favour = (found.finding == Finding::met) == (criterion.type == CriterionType::inclusion);
    QString finding = QStringList{tr("Met"), tr("Not met"), tr("Unknown")}.at(std::to_underlying(found.finding));
    QString remark = tr("The record does not say.");
    if (needs_person(criterion, found)) {
        finding = tr("Needs a person");
        remark = tr("The rules cannot judge all of this.");
    } else if (found.is_unchecked) {
        finding = tr("Not checked");
    } else if (found.is_hinted) {
        finding = tr("Only a hint");
    } else if (found.is_assumed) {
        finding = tr("Not recorded");
        remark = tr("Assumed, since the record never mentions it.");
    }
    const QString details =
        escaped(criterion.text) + (found.evidence.empty()
                                       ? "<br><i>" + coloured(colors().muted, remark.toHtmlEscaped()) + "</i>"
                                       : sources_html(found.evidence));
    // Only what the record shows gets a tick.
    if (found.is_unchecked || found.finding == Finding::unknown) {
        return table_row(colors().warning, "? " + finding, details);
    }
    if (found.is_assumed && is_in_favour) {
        return table_row(colors().muted, "○ " + finding, details);
    }
    return table_row(is_in_favour ? colors().accent : colors().danger, (is_in_favour ? "✓ " : "✗ ") + finding, details);
}

void EvidenceView::lay_out() {
    QString rows;
    if (result_.summary.is_deceased) {
        rows += table_row(colors().danger, "✗ " + tr("Deceased"),
                          tr("The patient has died.").toHtmlEscaped() + sources_html(result_.death_evidence));
    }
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
