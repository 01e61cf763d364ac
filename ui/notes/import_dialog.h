#pragma once

#include "core/workflows/importing/import_notes.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/session.h"

class QCheckBox;
class QComboBox;
class QFormLayout;
class QGridLayout;
class QLabel;
class QTableWidget;

namespace fcm::ui {

class EncodingPanel;

/// Previews the first table among some files, lets the user map its columns and choose encodings, says how many people
/// that makes, and imports them.
class ImportDialog : public Dialog {
    Q_OBJECT

public:
    ImportDialog(Session& session, QWidget* parent, const Paths& paths);

private:
    struct Preview {
        std::optional<TablePreview> table;
        std::optional<QString> images; ///< What the table lists, if it is of images
        bool has_uncertain = false;
    };

    static Preview preview_of(const ImportRequest& request, const Progress& progress);
    QWidget* make_mapping();
    void arrange_mapping();
    void update_problem();
    QLayout* make_destination();
    void load_preview();
    void show_preview(const Preview& found);
    void load_survey();
    void show_survey(const ImportSurvey& survey);
    void fit();
    void start_import();

    Session* session_;
    ImportRequest request_;
    std::filesystem::path workspace_;
    Job* job_;
    Job* survey_job_;
    QString failure_;
    EncodingPanel* encodings_;
    QCheckBox* has_no_ids_;
    QWidget* table_part_ = nullptr;
    QTableWidget* table_;
    QLabel* problem_;
    QComboBox* hospital_ = nullptr;
    std::map<Field, QComboBox*> columns_;
    bool lists_images_ = false;
    QGridLayout* mapping_ = nullptr;
    QLabel* listed_;
    QFormLayout* form_ = nullptr;
    QComboBox* uncertain_ = nullptr;
    QList<QWidget*> for_notes_only_;
};

void ask_to_import(Session& session, QWidget* parent, Pick pick);

} // namespace fcm::ui
