#include "core/records/side_tables.h"
#include "tests/records/reading.h"

namespace fcm {

using namespace test;

class SideTablesTest : public QObject {
    Q_OBJECT
    static std::string labels_in(std::string_view csv) {
        const Scratch scratch;
        const auto table = read_label_table(scratch.write("labels.csv", csv), {});
        std::string shown = table.key == Field::note_id ? "note" : "patient";
        for (const auto& [id, labels] : table.labels) {
            shown += " " + id + "=" + join(labels, "+");
        }
        return shown;
    }

    static std::string patients_in(std::string_view name, std::string_view bytes) {
        const Scratch scratch;
        return join(read_patient_list(scratch.write(name, bytes), {}), " ");
    }

private Q_SLOTS:
    void labels_come_as_lists_or_flags() {
        QCOMPARE(labels_in("note_id,labels\nn1,a|b\nn1,c\nn2,\n"), "note n1=a+b+c n2=");
        QCOMPARE(labels_in("MRN;Asthma;COPD;Ward\n1;1;0;East\n2;no;yes;West\n"), "patient 1=Asthma 2=COPD");
        QCOMPARE(labels_in("mrn,asthma\n1,1E+00\n2,0.00\n"), "patient 1=asthma 2=");
        FCM_CONTAINS(error_of([] { labels_in("mrn,asthma\n1,1\n2,0\n3,maybe\n"); }), "row 3: column \"asthma\"");
        FCM_CONTAINS(error_of([] { labels_in("who,labels\n1,a\n"); }), "need a patient_id or note_id");
    }

    void no_listed_patient_is_missed() {
        QCOMPARE(patients_in("a.txt", "p1\r\n\r\n p2 \r\np1"), "p1 p2");
        QCOMPARE(patients_in("a.txt", "p1"), "p1");
        QCOMPARE(patients_in("a.csv", "Reason,Patient ID\nasked,007\n,12.0\n"), "007 12");
        QCOMPARE(patients_in("a.csv", "patient_id,\np1,\n1002,\n"), "p1 1002");
        FCM_CONTAINS(error_of([] { patients_in("a.csv", "patient_id\np1,p2\n"); }), "row 1");
        QCOMPARE(patients_in("a.txt", ""), "");
        FCM_CONTAINS(error_of([] { patients_in("a.txt", "p1,p2,p3\n"); }), "one id on each line");
    }
};

const bool registered = test::register_test<SideTablesTest>();

} // namespace fcm

#include "side_tables_test.moc"
