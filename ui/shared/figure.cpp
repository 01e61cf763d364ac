#include "ui/shared/figure.h"

#include "core/base/files.h"
#include "core/base/output_file.h"
#include "core/base/text.h"
#include "core/records/note_writer.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/theme.h"

#include <QBuffer>
#include <QSvgGenerator>

namespace fcm::ui {
namespace {

void draw(QWidget* figure, QPaintDevice* device) {
    QPainter painter(device);
    painter.fillRect(figure->rect(), colors().card);
    figure->render(&painter, {}, {}, QWidget::DrawChildren);
}

} // namespace

void save_figure(QWidget* figure, const QList<QStringList>& data, const std::filesystem::path& file) {
    const auto ending = lower_case(file.extension().string());
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    if (ending == ".png") {
        constexpr int sharpness = 3;
        QImage image(figure->size() * sharpness, QImage::Format_RGB32);
        image.setDevicePixelRatio(sharpness);
        draw(figure, &image);
        image.save(&buffer, "PNG");
    } else if (ending == ".svg") {
        QSvgGenerator svg;
        svg.setOutputDevice(&buffer);
        svg.setSize(figure->size());
        svg.setViewBox(figure->rect());
        svg.setTitle(figure->accessibleName());
        draw(figure, &svg);
    } else if (ending == ".csv") {
        for (const QStringList& row : data) {
            const auto cells = row | std::views::transform(&QString::toStdString) | std::ranges::to<std::vector>();
            buffer.write(QByteArray::fromStdString(csv_row(std::vector<std::string_view>(cells.begin(), cells.end()))));
        }
    } else {
        throw Error("A figure's name must end in .png, .svg or .csv.");
    }
    // An earlier one has the same signature or, as a table, the same first heading.
    const auto bytes = buffer.data().toStdString();
    write_file(
        file, bytes,
        {"such a figure", std::string_view(bytes).substr(0, ending == ".csv" ? bytes.find_first_of(",\n") + 1 : 4)});
}

void ask_to_save_figure(Session& session, QWidget* figure, const QList<QStringList>& data,
                        const QString& suggested_name) {
    pick_new_file(figure, Dialog::tr("Save figure"), suggested_name,
                  Dialog::tr("Picture (*.png);;Drawing (*.svg);;Values (*.csv)"),
                  [=, &session](const std::filesystem::path& file) {
                      session.attempt([&] { save_figure(figure, data, file); });
                  });
}

} // namespace fcm::ui
