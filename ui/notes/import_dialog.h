#pragma once

#include "core/workflows/import_notes.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/session.h"

class QComboBox;
class QLabel;
class QTableWidget;

namespace fcm::ui {

/// Previews the first table among some files, lets the user map its columns, and imports them.
class ImportDialog : public Dialog {
    Q_OBJECT

public:
    ImportDialog(Session& session, QWidget* parent, const Paths& paths);

private:
    QWidget* make_mapping();
    QLayout* make_destination();
    void load_preview();
    void show_preview(const std::optional<TablePreview>& preview);
    void show_problem(const QString& problem);
    void start_import();

    Session* session_;
    ImportRequest request_;
    std::filesystem::path workspace_;
    Job* job_;
    QWidget* table_part_ = nullptr;
    QTableWidget* table_;
    QLabel* problem_;
    QComboBox* hospital_ = nullptr;
    std::map<Field, QComboBox*> columns_;
};

void ask_to_import(Session& session, QWidget* parent, Pick pick);

} // namespace fcm::ui
