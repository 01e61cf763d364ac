#include "core/records/note_writer.h"
#include "core/records/workbooks/sheets.h"
#include "tests/records/reading.h"
#include "tests/support/archives.h"

namespace fcm {

using namespace test;

class TablesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void every_kind_of_table_gives_the_same_notes() {
        for (const auto* name : {"notes.csv", "notes.jsonl", "notes.xlsx", "notes.xls"}) {
            const auto result = read({sample(name)});
            QCOMPARE(result.all(),
                     "Cough for 3 days, no fever.\nSaid \"it hurts\".|Café-au-lait spots; 37.5 °C.|Follow-up: better.");
            QCOMPARE(details(result.notes[0]), "n1;p1;Northfield;2024-03-05;;");
            QCOMPARE(join(result.notes[0].labels, "+"), "asthma+copd");
            QCOMPARE(result.notes[2].origin, sample(name).string() + ":3");
            QCOMPARE(result.skipped, "");
        }
    }

    void tables_as_people_save_them() {
        for (const auto* csv :
             {"note_id;text\r\n1;a, b\r\n2;c\r\n", "Note ID\tNote Text\r1\ta, b\r2\tc", "sep=|\nid|text\n1|a, b\n2|c\n",
              "\xef\xbb\xbfID,TEXT,,\n\n1,\"a, b\",,\n,,,\n2,c,,\n", "id, text\n1, \"a, b\"\n2, c\n",
              "Clinic export\nPrinted 5 March, by ward\n\nid,text\n1.0,\"a, b\"\nid,text\n2,c\n"}) {
            for (const auto* name : {"notes.csv", "NOTES.CSV"}) {
                const auto result = read_as(name, csv);
                QCOMPARE(result.all(), "a, b|c");
                QCOMPARE(result.all(&Note::note_id), "1|2");
            }
        }
        QCOMPARE(read_as("a.csv", "text\na, b\n\"Fine\" he said\n").all(), "a, b|\"Fine\" he said");
        QCOMPARE(read_as("a.txt", "id\ttext\n1\ta\n").all(), "a");
        QCOMPARE(read_as("a.csv", "text\n\xe9\n", {.encoding = "windows-1252"}).all(), "é");
        QCOMPARE(read_as("a.json", R"({"notes": [{"Text": "a", "patient": {"id": 7}}]})").all(&Note::patient_id), "7");
    }

    void bad_rows_are_named_without_their_text() {
        FCM_CONTAINS(refusal("a.csv", "id,text\n1,a\n2,\"Secret\n3,c\n"), "a.csv, row 2: a double quote");
        FCM_CONTAINS(refusal("a.csv", "id,text\n1,a\n2,b\n3,Secret, c\n"), "row 3: it has 3 cells");
        FCM_CONTAINS(refusal("a.csv", "id,text\n1,a\n2,\xe9\n"), "row 2: the bytes are not valid UTF-8");
        FCM_CONTAINS(refusal("a.csv", "id,text\n1.2E+11,a\n"), "exponent");
        FCM_CONTAINS(refusal("a.csv", "id,words\n1,a\n"), "The columns are: id, words. Choose one with --column text");
        FCM_CONTAINS(refusal("a.jsonl", "{\"text\": \"a\"}\n{\"text\": Secret}\n"), "row 2: the JSON is not valid");
        QVERIFY(!refusal("a.jsonl", "{\"text\": Secret}\n").contains("Secret"));
        QVERIFY(!refusal("a.csv", "1,Mr Secret coughs\n2,b\n").contains("Secret"));
    }

    void columns_can_be_chosen() {
        const auto* csv = "id,text,words\n1,a,b\n";
        const auto result = read_as("a.csv", csv, {.columns = {{Field::text, "Words"}, {Field::note_id, ""}}});
        QCOMPARE(result.all(), "b");
        QCOMPARE(result.all(&Note::note_id), "");
        FCM_CONTAINS(refusal("a.csv", csv, {.columns = {{Field::date, "when"}}}), "no column is called \"when\"");
        const auto preview = preview_table({sample("formatted.xlsx")}, {}, 2);
        QCOMPARE(preview->recognised.at(Field::text), "Note Text");
        QCOMPARE(preview->rows.size(), 2U);
    }

    void dates_are_read_or_refused() {
        for (const auto* date : {"2024-03-05T23:10:00-05:00", "2024/3/5", "20240305", "5 March 2024", "\"Mar 5, 2024\"",
                                 "05-Mar-24", "45356", "1709640000"}) {
            QCOMPARE(read_as("a.csv", std::string("text,date\na,") + date).all(&Note::date), "2024-03-05");
        }
        const std::string unclear = "text,date\na,05/03/2024\n";
        QCOMPARE(read_as("a.csv", unclear + "b,25/03/2024\n").all(&Note::date), "2024-03-05|2024-03-25");
        QCOMPARE(read_as("a.csv", unclear, {.date_order = DateOrder::month_first}).all(&Note::date), "2024-05-03");
        QCOMPARE(read_as("a.csv", unclear, {.read_dates = false}).all(), "a");
        FCM_CONTAINS(refusal("a.csv", unclear), "--date-order");
        FCM_CONTAINS(refusal("a.csv", "text,date\na,25/03/2024\nb,03/25/2024\n"), "row 2");
        FCM_CONTAINS(refusal("a.csv", "text,date\na,2024-02-30\n"), "does not hold a date");
    }

    void other_columns_supply_identifiers() {
        const auto note = read_as("a.csv", "MRN,First Name,Surname,Phone,Author,Drug Name,Sex,DOB,Date,Text\n"
                                           "5501,Ann,Quill,555-0142,Tobias Oke,Aspirin,F,1960-03-06,2024-03-05,a\n")
                              .notes.at(0);
        QCOMPARE(details(note), ";5501;;2024-03-05;female;63");
        QCOMPARE(identifiers(note), "Ann;Quill;Tobias Oke;555-0142");
    }

    void omop_and_mimic_need_no_mapping() {
        const auto omop = read({sample("omop_note.csv")}).notes.at(0);
        QCOMPARE(details(omop), "7001;5001;;2021-02-03;;");
        QCOMPARE(identifiers(omop), "88123;990017");
        QCOMPARE(omop.text, "Seen by provider 88123.");
        const auto third = read({sample("mimic3_noteevents.csv")});
        QCOMPARE(third.all(), "Admitted [**2151-7-16**].\n\nNo rash.");
        QCOMPARE(details(third.notes[0]) + identifiers(third.notes[0]), "11;901;;2151-08-04;;150001");
        FCM_CONTAINS(third.skipped, ":2: It is marked as entered in error");
        QCOMPARE(details(read({sample("mimic4_discharge.csv")}).notes.at(1)), "19000001-DS-5;19000001;;2180-06-27;;");
    }

    void numbered_rows_are_joined() {
        QCOMPARE(read({sample("split.csv")}).all(), "Whole note.|First line.\nSecond line.\nLast line.");
        const auto full = repeated("word ", 9) + "Quill";
        QCOMPARE(read_as("a.csv", "id,line,text\n1,1," + full + "\n1,2,feather\n").all(), full + "feather");
        QCOMPARE(read_as("a.csv", "id,line,text\n1,1,{\\rtf1 No \n1,2,fever}\n").all(), "No fever");
        FCM_CONTAINS(refusal("a.csv", "id,line,text\n1,1,a\n1,1,b\n"), "same note id and line number");
        FCM_CONTAINS(refusal("a.csv", "id,mrn,line,text\n1,p,1,a\n1,q,2,b\n"), "different patients");
    }

    void workbooks_keep_what_their_cells_show() {
        for (const auto* name : {"formatted.xlsx", "inline.xlsx", "formatted.xls"}) {
            const auto result = read({sample(name)});
            QCOMPARE(result.all(), "No fever today.|Still well.|One\r\ntwo & <three> _x0041_");
            QCOMPARE(details(result.notes[0]), "123456789012;000042;;2024-03-05;;103");
            QVERIFY(result.skipped.contains("/About: In this table, no text column"));
        }
        const auto workbook = read_file(sample("notes.xlsx"));
        QCOMPARE(read_as("a.zip", zip_of({{"b.xlsx", workbook}})).notes.size(), 3U);
        FCM_CONTAINS(refusal("a.xlsx", workbook.substr(0, 3000)), "damaged");
        FCM_CONTAINS(refusal("a.xlsx", zip_of({{"a", "b"}})), "not an Excel workbook");
        QCOMPARE(read_as("renamed.csv", workbook).notes.size(), 3U);
        FCM_CONTAINS(refusal("a.xls", read_file(sample("notes.xls")).substr(0, 3000)), "damaged");
        FCM_CONTAINS(read_as("a.xls", "<table><tr><td>text</td></tr></table>").skipped, "not an Excel workbook");
    }

    void a_percentage_is_as_its_cell_shows_it() {
        NumberStyles styles;
        styles.define_format(164, "0.0%");
        styles.define_format(165, "0.0\"%\"");
        for (const int format : {164, 9, 165}) {
            styles.add_style(format, 0);
        }
        QCOMPARE(styles.shown(0.081, 0) + styles.shown(0.35, 1) + styles.shown(8.1, 2), "8.1%35%8.1");
    }

    void long_cells_of_an_old_workbook_stay_whole() {
        QVERIFY(read({sample("long.xls.gz")}).all() ==
                repeated("word ", 4000) + "|" + repeated("pulse ≥60 ", 2000) + "|Last.");
    }

    void numbers_and_padding_do_not_change_a_note() {
        using namespace std::string_literals;
        const auto result = read_as("a.csv", "id;mrn;line;text\n7,0;１２\0;2E+00;b\0\0\n7;12;１;a\0a\n"s);
        QCOMPARE(details(result.notes.at(0)) + result.all(), "7;12;;;;a a\nb");
        FCM_CONTAINS(refusal("a.txt", "A\0n\0n\0"s), "--encoding UTF-16LE");
        QCOMPARE(read_as("a.txt", "A\0n\0n\0"s, {.encoding = "UTF-16LE"}).all(), "Ann");
    }

    void a_folder_lists_what_it_skips() {
        const Scratch scratch;
        scratch.write("a.txt", "A note.\r\n");
        scratch.write("b.pdf", "%PDF-1.4");
        scratch.write("c.csv", "patient_id,asthma\n1,1\n");
        scratch.write("d.csv", "id,text\n1, \n");
        const auto result = read({scratch.path()});
        QCOMPARE(result.all(), "A note.\r\n");
        FCM_CONTAINS(result.skipped, "b.pdf:1: It cannot be read: the PDF is damaged");
        FCM_CONTAINS(result.skipped, "c.csv: In this table, no text column");
        FCM_CONTAINS(result.skipped, "d.csv:1: It has no text");
    }

    void written_text_reads_back() {
        std::mt19937 random(1);
        const std::array<std::string_view, 10> pieces{"a", ",", ";", "\"", "\n", "\r\n", "\t", " ", "é", "\\"};
        std::vector<std::string> texts(3000, "x");
        std::string csv = "id,text\n";
        std::string jsonl;
        for (auto& text : texts) {
            for (auto count = random() % 40; count > 0; --count) {
                text += pieces.at(random() % pieces.size());
            }
            csv += csv_row(std::array<std::string_view, 2>{"1", text});
            append_json_string(jsonl.append("{\"text\":"), text);
            jsonl += "}\n";
        }
        QVERIFY(read_as("a.csv", csv).all() == join(texts, "|"));
        QVERIFY(read_as("a.jsonl", jsonl).all() == join(texts, "|"));
        QCOMPARE(csv_row(std::array<std::string_view, 3>{"=1+1", "-2.5", "@x"}), "'=1+1,-2.5,'@x\n");
    }
};

const bool registered = test::register_test<TablesTest>();

} // namespace fcm

#include "tables_test.moc"
