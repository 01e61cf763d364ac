#include "tests/records/reading.h"

namespace fcm {

using namespace test;

class CdaHl7Test : public QObject {
    Q_OBJECT
    static Read read_message(const std::string& segments, const std::string& type = "ORU^R01") {
        return read_as("a.hl7", "MSH|^~\\&|||||||" + type + "|m1\r" + segments);
    }

private Q_SLOTS:
    void a_cda_document_is_one_note() {
        const auto xml = read_file(sample("progress.xml"));
        const auto prefixed = replaced(replaced(replaced(xml, "<", "<v3:"), "<v3:/", "</v3:"), "<v3:?", "<?");
        const auto latin = replaced(replaced(xml, "UTF-8", "windows-1252"), "é", "\xe9");
        for (const auto& bytes : {xml, prefixed, latin}) {
            const auto result = read_as("a.xml", bytes);
            QCOMPARE(result.all(),
                     "Progress note\n\nHistory\n\nRenée has no fever.\n\nCough\nBP <120\n\nDrugs\nAspirin\t81 mg");
            QCOMPARE(details(result.notes[0]), "note-1;MR-55012;Northfield;2024-03-05;female;63");
            QCOMPARE(identifiers(result.notes[0]),
                     "Renée Quillfeather;Tobias Okonkwo;900-00-1111;4 Larch Row;Eastwick;555-0142");
        }
        FCM_CONTAINS(refusal("a.xml", xml.substr(0, xml.find("<recordTarget>"))),
                     "a.xml: the XML is not valid at line");
        FCM_CONTAINS(read_as("a.xml", "<other/>").skipped, "not a CDA document");
    }

    void a_cda_body_may_be_an_attachment() {
        const auto with = [](const std::string& type, std::string_view bytes) {
            return read_as("a.xml", "<ClinicalDocument><component><nonXMLBody><text representation='B64' mediaType='" +
                                        type + "'>\n" + base64(bytes) +
                                        "\n</text></nonXMLBody></component></ClinicalDocument>");
        };
        QCOMPARE(with("text/rtf", "{\\rtf1 No fever.}").all(), "No fever.");
        FCM_CONTAINS(with("application/pdf", "%PDF-").skipped, "a.xml:1: Its attachment cannot be read: the PDF");
    }

    void messages_are_read_however_they_are_framed() {
        const auto lines = read_file(sample("messages.hl7"));
        const auto wire = "\x0b" + replaced(replaced(lines, "\nMSH", "\n\x1c\n\x0bMSH"), "\n", "\r") + "\x1c\r";
        const auto batch = "FHS|^~\\&\nBHS|^~\\&\n" + lines + "BTS|2\nFTS|1\n";
        const auto latin = replaced(replaced(lines, "2.5.1", "2.5.1||||||8859/1"), "é", "\xe9");
        for (const auto& bytes : {lines, wire, batch, latin, replaced(replaced(lines, "|", "#"), "\n", "\r\n")}) {
            const auto result = read_as("messages.dat", bytes);
            QCOMPARE(result.all(), "Renée has no fever.\nEars & nose clear.\n\nPlan:\nRest.|"
                                   "Findings: Lungs are clear.\nImpression: Normal.|"
                                   "Hemoglobin: 13.1 g/dL\nRepeat in a month.");
            QCOMPARE(details(result.notes[0]), "note-1;MR-55012;Northfield;2024-03-05;female;63");
            QCOMPARE(identifiers(result.notes[0]),
                     "Renée Odile Quillfeather;Tobias Okonkwo;7731;02999;4 Larch Row;Eastwick;4015550142");
            QCOMPARE(result.all(&Note::note_id), "note-1|acc-77|acc-77-2");
            QVERIFY(identifiers(result.notes[1]).contains("Imogen Vance"));
            QVERIFY(result.skipped.contains("messages.dat:2: Its attachment cannot be read: the PDF"));
        }
    }

    void text_survives_careless_senders() {
        QCOMPARE(read_message("OBX|1|TX|||10^9 & C:\\dir\n\nnext \\XC3A9\\||||||F\r").all(),
                 "10^9 & C:\\dir\n\nnext é");
        QCOMPARE(read_message("OBX|1|FT|||{\\E\\rtf1 a\\E\\par\rOBX|2|FT|||b}\r").all(), "a\nb");
        QCOMPARE(read_message("OBX|1|FT|||{\\rtf1 a\\~b}\r").all(), "a b");
        QCOMPARE(read_message("OBX|1|ED|||^text^plain^Base64^UXVp\rOBX|2|ED|||^text^plain^Base64^bGw=\r").all(),
                 "Quill");
        QCOMPARE(read_message("OBX|1|TX|||Qu\rADD|ill\r").all(), "Quill");
    }

    void each_patient_of_a_message_keeps_their_own_results() {
        const auto result = read_message("PID|||p1\rORC|\rOBR|1\rOBX||TX|||a\rPID|||p2\rOBR|1\rOBX||TX|||b\r");
        QCOMPARE(result.all(), "a|b");
        QCOMPARE(result.all(&Note::patient_id), "p1|p2");
    }

    void other_messages_are_listed() {
        FCM_CONTAINS(read_message("PID|1\r", "ADT^A01").skipped, "Only MDM and ORU");
        FCM_CONTAINS(read_message("OBX||TX|||a\r", "MDM^T11").skipped, "cancels");
        FCM_CONTAINS(read_message("OBX||TX|||a||||||W\r").skipped, "marked as wrong");
        FCM_CONTAINS(refusal("a.hl7", "PID|1\r"), "a.hl7, message 1: an HL7 message must start with an MSH");
    }

    void published_examples_are_read() {
        for (const auto& [name, count] : {std::pair("hl7-examples/ccda", 3U),
                                          {"synthea/ccda.tar.gz", 4U},
                                          {"hl7-examples/v2", 6U},
                                          {"hl7-examples/us-core", 4U}}) {
            const auto path = outside_data(std::string("corpora/") + name);
            if (path.empty()) {
                QSKIP("Set FEDCLIMASK_TEST_DATA to read the published examples.");
            }
            const auto notes = read({path}).notes;
            QCOMPARE(notes.size(), count);
            QVERIFY(std::ranges::none_of(notes, &std::string::empty, &Note::patient_id));
        }
    }
};

const bool registered = test::register_test<CdaHl7Test>();

} // namespace fcm

#include "cda_hl7_test.moc"
