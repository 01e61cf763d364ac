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
        for (const LabelRow& row : table.rows) {
            shown += " " + join(row.ids, "/") + "=" + join(row.labels, "+");
        }
        return shown;
    }

    static std::string patients_in(std::string_view name, std::string_view bytes) {
        const Scratch scratch;
        const auto list = read_patient_list(scratch.write(name, bytes), {});
        return join(list.patients | std::views::transform(&ListedPatient::ids) | std::views::join, " ");
    }

private Q_SLOTS:
    void labels_come_as_lists_or_flags() {
        QCOMPARE(labels_in("note_id,labels\nn1,a|b\nn1,c\nn2,\n"), "note n1=a+b n1=c n2=");
        QCOMPARE(labels_in("MRN;Asthma;COPD;Ward\n1;1;0;East\n2;no;yes;West\n"), "patient 1=Asthma 2=COPD");
        QCOMPARE(labels_in("mrn,asthma\n1,1E+00\n2,0.00\n"), "patient 1=asthma 2=");
        FCM_CONTAINS(error_of([] { labels_in("mrn,asthma\n1,1\n2,0\n3,maybe\n"); }), "row 3: column \"asthma\"");
        QCOMPARE(labels_in("mrn,labels\n1,\"Diabetes, type 2\"\n2,\"{a,b}\"\n3,['a' 'c']\n4,\"b, c\"\n"),
                 "patient 1=Diabetes, type 2 2=a+b 3=a+c 4=b+c");
        FCM_CONTAINS(error_of([] { labels_in("who,labels\n1,a\n"); }), "need a patient_id or note_id");
    }

    void no_listed_patient_is_missed() {
        QCOMPARE(patients_in("a.txt", "p1\r\n\r\n p2 \r\np1"), "p1 p2 p1");
        QCOMPARE(patients_in("a.txt", "p1"), "p1");
        QCOMPARE(patients_in("a.csv", "Reason,Patient ID\nasked,007\n,12.0\n"), "007 12");
        QCOMPARE(patients_in("a.csv", "patient_id,\np1,\n1002,\n"), "p1 1002");
        FCM_CONTAINS(error_of([] { patients_in("a.csv", "patient_id\np1,p2\n"); }), "row 1");
        QCOMPARE(patients_in("a.txt", ""), "");
        QCOMPARE(patients_in("a.csv", "MRN,NHS number\n17,943 476 5919\n,9434765870\n"), "17 943 476 5919 9434765870");
        QCOMPARE(patients_in("a.csv", "mrn,Opt-out\n1,x\n2,\n3,2024-03-05\n"), "1 3");
        QCOMPARE(patients_in("a.csv", "mrn,opted_out\n1,yes\n2,no\n3,\n"), "1 3");
        QCOMPARE(patients_in("a.csv", "mrn,consent\n1,yes\n2,no\n3,\n"), "2 3");
        FCM_CONTAINS(error_of([] { patients_in("a.txt", "p1,p2,p3\n"); }), "one id on each line");
    }
};

const bool registered = test::register_test<SideTablesTest>();

} // namespace fcm

#include "side_tables_test.moc"
