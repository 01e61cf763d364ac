#include "core/records/letters/looks.h"

#include "core/records/documents/symbols.h"
#include "core/records/documents/text_layout.h"

namespace fcm {

void add_styled(TextLayout& layout, const std::string& text, const Look& look) {
    if (!look.is_shown()) {
        return;
    }
    layout.set_raised(look.is_raised == true);
    if (!look.font || !is_picture_font(*look.font)) {
        layout.add(text);
        return;
    }
    QString shown = QString::fromStdString(text);
    for (QChar& c : shown) {
        if (c.row() == 0 || c.row() == 0xF0) { // Such fonts are also mapped to the private use area.
            c = QChar(pictured_character(*look.font, c.cell()));
        }
    }
    layout.add(shown.toStdString());
}

Look Styles::look_of(const std::string& name) const {
    constexpr int longest_chain = 16; // It may be a circle.
    Look look;
    auto style = styles_.find(name);
    for (int step = 0; step < longest_chain && style != styles_.end(); ++step) {
        look = look.over(style->second.second);
        style = styles_.find(style->second.first);
    }
    return look;
}

} // namespace fcm
