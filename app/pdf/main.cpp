// Turns the report's HTML, on standard input, into a PDF on standard output. It is a program of its own because
// loading Qt Gui would slow the start of every `fedclimask` command.

#include "core/base/system.h"

#include <QAbstractTextDocumentLayout>
#include <QFile>
#include <QGuiApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QTextDocument>
#include <QTextTable>

namespace {

constexpr int dots_per_inch = 96;
constexpr double footer_height = 30;

/// Starts a new page rather than strand a heading, or part a table of modest size from the words that introduce it.
void keep_together(QTextDocument& document) {
    constexpr double room_for_a_heading = 130;
    const double height = document.pageSize().height();
    const auto room_below = [&](const QRectF& box) { return height - std::fmod(box.top(), height); };
    QTextBlockFormat new_page;
    new_page.setPageBreakPolicy(QTextFormat::PageBreak_AlwaysBefore);
    QTextBlock introduction;
    bool follows_heading = false;
    for (auto item = document.rootFrame()->begin(); !item.atEnd(); ++item) {
        if (QTextFrame* table = item.currentFrame()) {
            const QRectF box = document.documentLayout()->frameBoundingRect(table);
            const bool moves = box.height() > room_below(box) && box.height() < 0.6 * height;
            if (moves && introduction.isValid()) {
                QTextCursor(introduction).mergeBlockFormat(new_page);
            } else if (moves) {
                QTextFrameFormat format = table->frameFormat();
                format.setPageBreakPolicy(new_page.pageBreakPolicy());
                table->setFrameFormat(format);
            }
            introduction = {};
        } else if (const QTextBlock block = item.currentBlock(); !block.text().trimmed().isEmpty()) {
            introduction = follows_heading ? introduction : block;
            follows_heading = block.blockFormat().headingLevel() > 0;
            if (follows_heading &&
                room_below(document.documentLayout()->blockBoundingRect(block)) < room_for_a_heading) {
                QTextCursor(block).mergeBlockFormat(new_page);
            }
        }
    }
}

bool write_pages(QTextDocument& document, QIODevice& output) {
    const auto title = document.metaInformation(QTextDocument::DocumentTitle);
    QPdfWriter writer(&output);
    writer.setTitle(title);
    writer.setCreator("FedCliMask");
    writer.setResolution(dots_per_inch);
    writer.setPageLayout({QPageSize(QPageSize::A4), QPageLayout::Portrait, {20, 18, 20, 12}, QPageLayout::Millimeter});
    const QSizeF body(writer.width(), writer.height() - footer_height);
    document.documentLayout()->setPaintDevice(&writer);
    document.setPageSize(body);
    keep_together(document);
    QPainter painter(&writer);
    for (int page = 0; page < document.pageCount(); ++page) {
        if (page > 0) {
            writer.newPage();
        }
        painter.save();
        painter.translate(0, -page * body.height());
        document.drawContents(&painter, {{0, page * body.height()}, body});
        painter.restore();
        const QRectF footer(0, body.height(), body.width(), footer_height);
        painter.setFont(QFont(document.defaultFont().family(), 8));
        painter.setPen(Qt::darkGray);
        painter.drawText(footer, Qt::AlignLeft | Qt::AlignBottom, title);
        painter.drawText(footer, Qt::AlignRight | Qt::AlignBottom,
                         QString("Page %1 of %2").arg(page + 1).arg(document.pageCount()));
    }
    return painter.end();
}

} // namespace

int main(int argc, char** argv) {
    fcm::forbid_core_dumps();
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    QFile input;
    QFile output;
    if (!input.open(stdin, QIODevice::ReadOnly) || !output.open(stdout, QIODevice::WriteOnly)) {
        return 1;
    }
    QFont font("IBM Plex Sans", 9);
    font.setHintingPreference(QFont::PreferNoHinting);
    QTextDocument document;
    document.setDefaultFont(font);
    document.setUseDesignMetrics(true);
    document.setDocumentMargin(0);
    document.setHtml(QString::fromUtf8(input.readAll()));
    return write_pages(document, output) && output.flush() ? 0 : 1;
}
