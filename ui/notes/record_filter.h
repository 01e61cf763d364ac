#pragma once

#include "ui/shared/widgets.h"

#include <optional>

// A combo box of hospitals or labels, whose first entry stands for all of them.

namespace fcm::ui {

inline std::optional<std::int64_t> chosen_key(const QComboBox* combo) {
    return combo->currentIndex() > 0 ? std::optional(combo->currentData().toLongLong()) : std::nullopt;
}

template <typename Records>
void fill_filter(QComboBox* combo, const QString& all, const Records& records) {
    const QSignalBlocker silence(combo);
    const auto chosen = combo->currentText();
    combo->clear();
    combo->addItem(all);
    for (const auto& record : records) {
        combo->addItem(qt(record.name), qlonglong{record.key});
    }
    combo->setCurrentIndex(std::max(0, combo->findText(chosen)));
}

} // namespace fcm::ui
