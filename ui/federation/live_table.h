#pragma once

#include "ui/shared/widgets.h"

#include <QHeaderView>
#include <QScrollBar>

// Tables that are filled again every few seconds, without disturbing whoever is reading them.

namespace fcm::ui {

/// Where the selected element of `before` is in `after`, by its `key`, or else `otherwise`.
int same_row(const QTableWidget* table, const auto& before, const auto& after, auto key, int otherwise) {
    const int row = table->currentRow();
    const auto found = row < 0 || row >= std::ssize(before)
                           ? after.end()
                           : std::ranges::find(after, std::invoke(key, before[row]), key);
    return found == after.end() ? otherwise : static_cast<int>(found - after.begin());
}

inline void update_table(QTableWidget* table, const QList<QStringList>& rows, int first_number, int selected) {
    if (table->property("rows").value<QList<QStringList>>() != rows) {
        const int scrolled = table->verticalScrollBar()->value();
        table->setProperty("rows", QVariant::fromValue(rows));
        fill_table(table, rows, first_number);
        for (int column = 1; column < first_number; ++column) {
            table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
        }
        table->setCurrentCell(selected, 0);
        table->verticalScrollBar()->setValue(scrolled);
    }
}

} // namespace fcm::ui
