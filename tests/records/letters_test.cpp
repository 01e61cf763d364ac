#include "core/records/bad_input.h"
#include "tests/records/reading.h"
#include "tests/support/archives.h"

namespace fcm {

using namespace test;

class LettersTest : public QObject {
    Q_OBJECT

    static std::filesystem::path made(const std::string& name) { return source_file("tests/records/letters/" + name); }

    static std::string docx(const std::string& body, Files more = {}) {
        more.insert(more.begin(), {"_rels/.rels", R"(<r><r Type="x/officeDocument" Target="/word/main.xml"/></r>)"});
        more.emplace_back("word/main.xml", "<w:document><w:body>" + body + "</w:body></w:document>");
        return zip_of(more);
    }

    static std::string run(const std::string& text, const std::string& properties = {}) {
        return "<w:r><w:rPr>" + properties + "</w:rPr><w:t>" + text + "</w:t></w:r>";
    }

    static std::string pdf_of(int pages, const std::string& content) {
        std::string pdf = fmt::format(
            "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Count {}/Kids[", pages);
        for (int page = 0; page < pages; ++page) {
            pdf += fmt::format("{} 0 R ", page + 4);
        }
        pdf += fmt::format("]>>endobj\n3 0 obj<</Length {}>>stream\n{}\nendstream endobj\n", content.size(), content);
        for (int page = 0; page < pages; ++page) {
            pdf += fmt::format(
                "{} 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 3 0 R/Resources<</Font<</F"
                "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj\n",
                page + 4);
        }
        return pdf + "trailer<</Root 1 0 R>>\n";
    }

private Q_SLOTS:
    void a_forms_values_stand_beside_their_labels() {
        QCOMPARE(QString::fromStdString(read({made("form.pdf")}).all()).simplified(),
                 "Surname: Brook Hospital number: 48213 ☐ Gout ☒ Asthma Please see her.");
    }

    void a_scan_under_a_heading_is_read() {
        const auto letter =
            docx("<w:p>" + run("Referral") + "</w:p>", {{"word/media/image1.png", read_file(made("sideways.png"))}});
        FCM_CONTAINS(read_as("a.docx", letter).all(), "Referral\nPatient: Imogen");
    }

    void word_and_opendocument_read_as_they_show() {
        for (const auto* name : {"letter.docx", "letter.odt"}) {
            const auto note = read({made(name)}).notes.at(0);
            QCOMPARE(
                note.text,
                "Patient: Imogen Thrale\tMRN: 7731904\nDear colleague,\n\nMrs Thrale has a fracture of the right "
                "femur.\n"
                "She was seen again today and walks well with a frame, and on a full review of the systems she has "
                "no Parkinson disease and no fever.\nPlatelets\t85 x10^9/L\nAspirin\t75 mg\nReviewed with larkrise.\n"
                "Measured on the ward.\nTelephone: 617-555-0142");
            QCOMPARE(identifiers(note), "Barnaby Quill;Maud Pellow;Odile Larkrise");
            QVERIFY(!note.is_from_ocr);
        }
    }

    void a_printed_letter_has_the_same_facts() {
        for (const auto* name : {"letter.pdf", "letter.rtf"}) {
            const auto note = read({made(name)}).notes.at(0);
            for (const auto* part : {"Imogen Thrale\tMRN: 7731904", "Mrs Thrale has", "has no Parkinson disease",
                                     "Platelets\t85 x10^9/L", "Measured on the ward.", "617-555-0142"}) {
                FCM_CONTAINS(note.text, part);
            }
            for (const auto* gone : {"left", "warfarin", "schizophrenia", "epilepsy"}) {
                QVERIFY2(!note.text.contains(gone), gone);
            }
            FCM_CONTAINS(identifiers(note), "Odile Larkrise");
            QVERIFY(!note.is_from_ocr);
        }
        QCOMPARE(read({made("concealed.pdf")}).all(), "Cough for three days.\n\nMedication\nAspirin");
    }

    void scans_are_recognised_whichever_way_up() {
        const auto notes = read({made("scan.pdf"), made("sideways.png"), made("fax.tif")}).notes;
        QCOMPARE(notes.size(), 3UZ);
        for (const Note& note : notes) {
            QVERIFY(note.is_from_ocr);
            FCM_CONTAINS(note.text, "Mrs Thrale has a fracture");
            FCM_CONTAINS(note.text, "7731904");
        }
        QCOMPARE(QString::fromStdString(notes[2].text).count("Dear colleague"), 2);
        QCOMPARE(identifiers(notes[0]), "Odile Larkrise");
        FCM_CONTAINS(read({source_file("tests/records/pictures/grey.jpg")}).skipped, "It has no text.");
        QVERIFY(read_as("a.docx", docx("<w:p/>", {{"word/media/image1.png", read_file(made("sideways.png"))}}))
                    .notes.at(0)
                    .is_from_ocr);
    }

    void letters_are_read_as_attachments() {
        const auto data = [](const char* name) { return base64(read_file(made(name))); };
        const auto fhir = read_as("a.json", R"({"resourceType":"DocumentReference","content":[{"attachment":{"data":)" +
                                                ('"' + data("letter.docx") + '"') + "}}]}");
        const auto hl7 = read_as("a.hl7", "MSH|^~\\&|||||||MDM\rOBX||ED|||^AP^PDF^Base64^" + data("letter.pdf"));
        const auto cda = read_as("a.xml", "<ClinicalDocument><nonXMLBody><text representation='B64'>" +
                                              data("scan.pdf") + "</text></nonXMLBody></ClinicalDocument>");
        for (const auto& found : {fhir, hl7, cda}) {
            FCM_CONTAINS(found.all(), "Mrs Thrale has a fracture");
            FCM_CONTAINS(identifiers(found.notes.at(0)), "Odile Larkrise");
        }
        QVERIFY(cda.notes[0].is_from_ocr && !hl7.notes[0].is_from_ocr);
    }

    void what_only_word_writes() {
        const auto text = [](const std::string& body, const Files& more = {}) {
            return read_as("a.docx", docx(body, more)).all();
        };
        QCOMPARE(text("<w:p><w:pPr><w:rPr><w:del/></w:rPr></w:pPr>" + run("No ") + "</w:p><w:p><w:moveFrom>" +
                      run("x") + "</w:moveFrom>" + run("gout", "<w:vanish w:val='0'/>") +
                      "<w:r><w:instrText>PAGE</w:instrText></w:r></w:p>"),
                 "No gout");
        QCOMPARE(text("<w:tbl><w:tr><w:trPr><w:del/></w:trPr><w:tc><w:p>" + run("x") +
                      "</w:p></w:tc></w:tr><w:tr><w:tc><w:p>" + run("a") + "</w:p></w:tc></w:tr></w:tbl>"),
                 "a");
        const auto box = "<w:txbxContent><w:p>" + run("Boxed") + "</w:p></w:txbxContent>";
        QCOMPARE(text("<w:p>" + run("a") + "<w:r><mc:AlternateContent><mc:Choice>" + box + "</mc:Choice><mc:Fallback>" +
                      box + "</mc:Fallback></mc:AlternateContent></w:r></w:p>"),
                 "a\nBoxed");
        QCOMPARE(text("<w:p><w:r><w:fldChar><w:ffData><w:checkBox><w:default "
                      "w:val='0'/><w:checked/></w:checkBox></w:ffData></w:fldChar>"
                      "<w:sym w:font='Wingdings' w:char='F0A8'/></w:r>" +
                      run("m", "<w:rFonts w:ascii='Symbol'/>") +
                      "<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>" + run("Click here") +
                      "</w:sdtContent></w:sdt></w:p>"),
                 "☒☐μ");
        QCOMPARE(text("<w:altChunk r:id='c'/>",
                      {{"word/_rels/main.xml.rels", "<r><r Id='c' Type='x/aFChunk' Target='c.rtf'/></r>"},
                       {"word/c.rtf", "{\\rtf1 Gout}"}}),
                 "Gout");
    }

    void sheets_read_as_they_show() {
        for (const auto* name : {"sheet.xlsx", "sheet.xls", "sheet.ods"}) {
            const auto found = read({made(name)});
            QCOMPARE(found.all(), "Cough.\nNo fever.|Better.");
            QCOMPARE(found.all(&Note::patient_id), "NF004321|NF004321");
            QCOMPARE(found.all(&Note::date), "2024-03-05|");
            for (const auto* reason : {"The row is hidden", "struck out", "the sheet is hidden"}) {
                FCM_CONTAINS(found.skipped, reason);
            }
        }
    }

    void parquet_is_a_table() {
        const auto bytes = read_file(made("note.parquet"));
        for (const auto& found : {read({made("note.parquet")}), read_as("a.zip", zip_of({{"part-0", bytes}}))}) {
            QCOMPARE(found.all(), "Ménière disease.\nNo fever.|Gout.");
            QCOMPARE(details(found.notes.at(0)), "1;9007199254740993;North;2024-03-05;;");
            QCOMPARE(join(found.notes[0].labels, "+") + identifiers(found.notes[0]), "ear+balanceOdile Larkrise");
        }
        FCM_CONTAINS(refusal("a.parquet", bytes.substr(0, bytes.size() - 9)), "damaged, cut short");
        FCM_CONTAINS(refusal("a.parquet", replaced(bytes, "Gout.", "Bout.")), "damaged");
    }

    void one_that_cannot_be_read_stops_only_itself_in_a_folder() {
        const Scratch scratch;
        const auto locked = scratch.write("in/a.pdf", read_file(made("locked.pdf")));
        scratch.write("in/b.docx", read_file(made("letter.docx")).substr(0, 3000));
        scratch.write("in/c.pdf", read_file(made("letter.pdf")));
        const auto found = read({scratch.path("in")});
        QCOMPARE(found.notes.size(), 1UZ);
        FCM_CONTAINS(found.skipped, "has a password");
        FCM_CONTAINS(found.skipped, "damaged or cut short");
        FCM_CONTAINS(error_of([&] { read({locked}); }), "a.pdf: the PDF has a password");
    }

    void limits_are_stated() {
        QCOMPARE(read_as("a.pdf", pdf_of(2, "BT /F 9 Tf 9 9 Td (Gout) Tj ET")).all(), "Gout\nGout");
        FCM_CONTAINS(refusal("a.pdf", pdf_of(limits::pages + 1, "")), "more than 2000 pages");
        FCM_CONTAINS(refusal("a.docx", docx(repeated("<w:p>", 200) + repeated("</w:p>", 200))), "nested more than 100");
        FCM_CONTAINS(refusal("a.docx", docx(std::string(70U << 20U, ' '))), "more than 500 times its size");
        FCM_CONTAINS(refusal("a.html", repeated("<div>", 5000)), "nested more than 1000");
        auto fax = read_file(made("fax.tif"));
        for (const auto* size : {"\x00\x01\x03\x00\x01\x00\x00\x00",
                                 "\x01\x01\x03\x00\x01\x00\x00\x00"}) { // The tags of its width and height
            fax.replace(fax.find(std::string_view(size, 8)) + 8, 2, "\xff\x7f");
        }
        FCM_CONTAINS(refusal("a.tif", fax), "more than 100 million pixels");
    }
};

const bool registered = test::register_test<LettersTest>();

} // namespace fcm

#include "letters_test.moc"
