#include "ui/shared/theme.h"

#include "core/base/files.h"

#include <QStyleHints>

namespace fcm::ui {
namespace {

const Colors light{.window = 0xf3f5f9,
                   .card = 0xffffff,
                   .border = 0xe1e6ee,
                   .control = 0xc7cfdb,
                   .text = 0x1b2533,
                   .muted = 0x5c6878,
                   .faint = 0x98a2b1,
                   .accent = 0x0f766e,
                   .selection = 0xd7f0ec,
                   .sidebar = 0x16202e,
                   .warning = 0x7c4a03,
                   .warning_ground = 0xfdf3d8,
                   .danger = 0xb42318,
                   .danger_ground = 0xfdecea,
                   .series = {0x0f766e, 0x2563eb, 0xb45309, 0x9333ea, 0xbe185d, 0x64748b}};
const Colors dark{.window = 0x111823,
                  .card = 0x1b2533,
                  .border = 0x2c394b,
                  .control = 0x43536a,
                  .text = 0xe6ebf2,
                  .muted = 0xa0adbe,
                  .faint = 0x68768a,
                  .accent = 0x2dd4bf,
                  .selection = 0x17464a,
                  .sidebar = 0x0b111a,
                  .warning = 0xfcd34d,
                  .warning_ground = 0x3a3016,
                  .danger = 0xfca5a5,
                  .danger_ground = 0x42201f,
                  .series = {0x2dd4bf, 0x7cabff, 0xfbbf24, 0xc99bfd, 0xf9a8d4, 0x94a3b8}};

const Colors* current = &light;

QPalette palette_of(const Colors& c) {
    QPalette palette(c.text, c.card, c.card, c.control, c.border, c.text, c.text, c.card, c.window);
    palette.setColor(QPalette::Highlight, c.accent);
    palette.setColor(QPalette::Accent, c.accent);
    palette.setColor(QPalette::HighlightedText, c.card);
    palette.setColor(QPalette::PlaceholderText, c.muted);
    for (const auto role : {QPalette::Text, QPalette::WindowText, QPalette::ButtonText}) {
        palette.setColor(QPalette::Disabled, role, c.faint);
    }
    return palette;
}

} // namespace

const Colors& colors() { return *current; }

void apply_theme(Qt::ColorScheme scheme) {
    const auto wanted = scheme == Qt::ColorScheme::Unknown ? QGuiApplication::styleHints()->colorScheme() : scheme;
    current = wanted == Qt::ColorScheme::Dark ? &dark : &light;
    const Colors& c = *current;
    auto sheet = QString::fromStdString(read_file(":/theme/style.qss"));
    // A longer name comes before one that it starts with.
    for (const auto& [name, color] :
         std::initializer_list<std::pair<const char*, QColor>>{{"@window", c.window},
                                                               {"@card", c.card},
                                                               {"@border", c.border},
                                                               {"@control", c.control},
                                                               {"@text", c.text},
                                                               {"@muted", c.muted},
                                                               {"@faint", c.faint},
                                                               {"@accent", c.accent},
                                                               {"@selection", c.selection},
                                                               {"@sidebar", c.sidebar},
                                                               {"@warning_ground", c.warning_ground},
                                                               {"@warning", c.warning},
                                                               {"@danger_ground", c.danger_ground},
                                                               {"@danger", c.danger}}) {
        sheet.replace(name, color.name());
    }
    QFont font(QStringList{"IBM Plex Sans", "Noto Sans CJK JP"});
    font.setPixelSize(13);
    QApplication::setStyle("Fusion");
    QApplication::setFont(font);
    QApplication::setPalette(palette_of(c));
    qApp->setStyleSheet(sheet);
}

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [&](float a, float b) { return std::lerp(a, b, static_cast<float>(std::clamp(share, 0.0, 1.0))); };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

} // namespace fcm::ui
