#include "core/base/files.h"
#include "core/base/text.h"
#include "tests/ui/desktop.h"
#include "ui/shared/dialogs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>
#include <QTableWidget>

namespace fcm::test {

class ImportTest : public QObject {
    Q_OBJECT

    static std::string cell(Desktop& desktop, int row, int column) {
        return desktop.find<QTableWidget>("undecoded")->item(row, column)->text().toStdString();
    }

    static void choose_encoding(Desktop& desktop, int row, const QString& name) {
        desktop.find<QTableWidget>("undecoded")->selectRow(row);
        auto* choice = desktop.find<QComboBox>("encoding");
        choice->setCurrentIndex(choice->findData(name));
    }

    static bool may_import(Desktop& desktop) {
        return desktop.find<ui::Dialog>("import")->accept_button()->isEnabled();
    }

private Q_SLOTS:
    void a_folder_of_letters_goes_from_a_drop_to_a_masked_export() {
        Desktop desktop;
        for (const auto* name : {"letter.docx", "letter.odt", "letter.pdf", "scan.pdf"}) {
            desktop.scratch.write(std::string("in/") + name,
                                  read_file(source_file(std::string("tests/records/letters/") + name)));
        }
        desktop.scratch.write("in/a.csv", read_file(source_file("tests/app/cases/excel-1252.csv")));
        desktop.scratch.write("in/b.txt", "Mrs Dvo\xf8\xe1kov\xe1 has a cough.");
        desktop.scratch.write("in/c.txt", "Seen with Ménière disease.");
        desktop.drop(desktop.scratch.path("in"));
        QTRY_COMPARE(desktop.text("found"), "Notes: 3. People: 1. Notes without a patient id: 2. Letters and scans, "
                                            "which are read during the import: 4.");
        FCM_CONTAINS(cell(desktop, 0, 2), "38.5°C. Patient’s cough");
        QCOMPARE(cell(desktop, 1, 2), "Mrs Dvoøáková has a cough.");
        choose_encoding(desktop, 1, "EUC-JP");
        QTRY_VERIFY(cell(desktop, 1, 2).starts_with("Not valid"));
        QVERIFY(!may_import(desktop));
        choose_encoding(desktop, 1, "windows-1250");
        QCOMPARE(cell(desktop, 1, 2), "Mrs Dvořáková has a cough.");
        QTRY_VERIFY(may_import(desktop));
        QCOMPARE(desktop.find<QTableWidget>("undecoded")->selectionModel()->selectedRows().size(), 1);
        QCOMPARE(desktop.find<QComboBox>("encoding")->currentData(), "windows-1250");
        desktop.photograph("import-encodings");
        desktop.find<QDialog>("import")->accept();
        desktop.settle();
        QCOMPARE(desktop.text("message"), "Added 6 notes. 1 was there already. Read by OCR, and first in review: 1.");

        desktop.window->show_page("masking");
        desktop.settle();
        FCM_CONTAINS(desktop.text("standing"), "Read by OCR");
        desktop.photograph("review-ocr");
        desktop.press({"Ctrl+E"});
        desktop.find<QCheckBox>("unapproved")->setChecked(true);
        desktop.find<QDialog>("export")->accept();
        desktop.pick(desktop.scratch.path("out.csv"));
        const auto exported = read_file(desktop.scratch.path("out.csv"));
        QCOMPARE(QString::fromStdString(exported).count("\nN-"), 6);
        FCM_CONTAINS(exported, "38.5°C");
        for (const auto* gone : {"thrale", "larkrise", "7731904", "555-0142", "dvo", "schizophrenia"}) {
            QVERIFY2(!lower_case(exported).contains(gone), gone);
        }
    }

    void a_table_without_ids_is_asked_about() {
        Desktop desktop;
        desktop.drop(desktop.scratch.write("a.csv", "Key,text\n07,Has gout.\n7,Has acne.\n8,Has asthma.\n"));
        QTRY_VERIFY(desktop.text("found").starts_with("Notes: 3. People: 0."));
        FCM_CONTAINS(desktop.text("problem"), "Which column holds the patient id?");
        desktop.photograph("import-no-ids");
        QVERIFY(!may_import(desktop));
        desktop.find<QCheckBox>("no_ids")->setChecked(true);
        QVERIFY(may_import(desktop));
        desktop.find<QComboBox>("column_patient")->setCurrentText("Key");
        QTRY_COMPARE(desktop.text("found"), "Notes: 3. People: 2.");
    }

    void an_opt_out_list_in_another_encoding_is_asked_about() {
        Desktop desktop;
        desktop.open_with("patient_id,text\nÜ-1,Has gout.\nB,Has acne.\n", "notes");
        desktop.trigger("add_opt_outs");
        desktop.pick(desktop.scratch.write("list.txt", "\xdc 1\n99\n"));
        QCOMPARE(cell(desktop, 0, 2), "Ü 1 99");
        desktop.photograph("choose-encoding");
        desktop.find<QDialog>("choose_encoding")->accept();
        desktop.settle();
        QCOMPARE(desktop.text("message"),
                 "Patients on the opt-out list: 2. Notes left out: 1. Rows that matched nobody: 1 of 2.");
    }
};

const bool registered = register_test<ImportTest, QApplication>();

} // namespace fcm::test

#include "import_test.moc"
