#include "tests/records/reading.h"

namespace fcm {

using namespace test;

class WithdrawnTest : public QObject {
    Q_OBJECT

    static std::string result(int minute, const std::string& results, const std::string& order_status = {}) {
        return fmt::format("MSH|^~\\&|||||2024030510{:02}||ORU^R01\rPID|||17\rOBR|||A1|PATH{}{}\r{}", minute,
                           std::string(21, '|'), order_status, results);
    }
    static std::string obx(const char* code, const char* text, const char* status) {
        return fmt::format("OBX||TX|{}||{}||||||{}\r", code, text, status);
    }
    static std::string document(const char* event, const char* id, const char* parent, const char* text) {
        return fmt::format("MSH|^~\\&|||||||MDM^{}\rPID|||17\rTXA||||||||||||{}|{}\r{}", event, id, parent,
                           obx("N", text, "F"));
    }

private Q_SLOTS:
    void hl7_results_give_way_to_later_ones() {
        const auto text = [](const std::string& messages) { return read_as("a.hl7", messages).all(); };
        QCOMPARE(text(result(1, obx("A", "Early", "P")) + result(2, obx("A", "Final", "F"))), "Final");
        QCOMPARE(text(result(2, obx("A", "Right", "C")) + result(1, obx("A", "Wrong", "F"))), "Right");
        QCOMPARE(text(result(1, obx("A", "Kept", "F") + obx("B", "Gone", "F") + "NTE|||Its comment\r") +
                      result(2, obx("B", "", "D"))),
                 "Kept");
        QCOMPARE(text(result(1, obx("A", "Gone", "F")) + result(2, "", "X")), "");
        QCOMPARE(text(result(1, obx("A", "Gone", "W")) + result(2, obx("A", "Again", "F"))), "Again");
    }

    void a_document_is_replaced_from_any_file() {
        const Scratch scratch;
        const auto cda = [](const char* id, const char* more) {
            return fmt::format("<ClinicalDocument><id root='1' "
                               "extension='{0}'/>{1}<section><text>{0}</text></section></ClinicalDocument>",
                               id, more);
        };
        const auto fhir = [](const char* id, const char* more) {
            return fmt::format(R"({{"resourceType":"DiagnosticReport","id":"{0}","conclusion":"{0}"{1}}})", id, more);
        };
        scratch.write("1.hl7", document("T02", "D1", "", "Old") + document("T06", "D3", "D2", "Addendum"));
        scratch.write("2.hl7", document("T10", "D2", "D1", "New"));
        scratch.write("3.xml", cda("first", ""));
        scratch.write("4.xml", cda("second", "<relatedDocument typeCode='RPLC'><parentDocument><id root='1' "
                                             "extension='first'/></parentDocument></relatedDocument>"));
        scratch.write("5.json", fhir("wrong", "") + fhir("kept", ""));
        scratch.write("6.json",
                      fhir("wrong", R"(,"status":"entered-in-error")") + fhir("unmade", R"(,"status":"cancelled")"));
        QCOMPARE(read({scratch.path()}).all(), "Addendum|New|second|kept");
    }

    void a_row_speaks_for_itself() {
        const auto found =
            read_as("a.csv", "text,Note status,DELETED_YN,deleted_at,is_confidential\n"
                             "a,Signed,N,NULL,0\nb,Entered in error,,,\nc,,Y,,\nd,,,2024-03-05,\ne,,,,1\n");
        QCOMPARE(found.all(), "a|e");
        QVERIFY(!found.notes[0].is_restricted && found.notes[1].is_restricted);
        QCOMPARE(read_as("a.csv", "note_id,line,text,iserror\n1,1,a,1\n1,2,b,\n2,1,c,\n").all(), "c");
    }

    void two_servers_patients_are_not_mixed_up() {
        const auto patient = [](const char* name, const char* birth) {
            return fmt::format(R"({{"resourceType":"Patient","id":"1","name":[{{"family":"{}"}}],"birthDate":"{}"}})",
                               name, birth);
        };
        const std::string note =
            R"({"resourceType":"DiagnosticReport","subject":{"reference":"Patient/1"},"conclusion":"Gout"})";
        FCM_CONTAINS(refusal("a.ndjson", patient("Moss", "1961-04-09") + patient("Lund", "1980-01-02") + note),
                     "different patients");
        QCOMPARE(read_as("a.ndjson", patient("Moss", "1961-04-09") + patient("Lund", "1961-04-09") + note).all(),
                 "Gout");
    }
};

const bool registered = test::register_test<WithdrawnTest>();

} // namespace fcm

#include "withdrawn_test.moc"
