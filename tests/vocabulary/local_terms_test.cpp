#include "tests/vocabulary/small_sources.h"

namespace fcm {

using test::chain;

class LocalTermsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Vocabulary> compile(std::string_view table, std::string_view file = "terms.csv") {
        return sources_.compile({sources_.write(file, table)});
    }
    std::string refusal(std::string_view table) { return sources_.refusal({sources_.write("terms.csv", table)}); }

    test::SmallSources sources_;

private Q_SLOTS:
    void rows_add_concepts_and_synonyms() {
        const auto v = compile("term,parent,synonyms,id\n"
                               "juvenile thetopathy,thetopathy,JTP|young theta,L1\n"
                               "thetopathy,Zeta Diseases,,\n"
                               "omicron sickness,,big omi,\n"
                               "study drug 7,[ONCOLOGY_DRUG],,\n"
                               "retroviral iotitis,D015658,,\n");
        QCOMPARE(v->name(), "Standard + terms.csv");
        QCOMPARE(chain(*v, "young theta"), "juvenile thetopathy < thetopathy < zeta disease < CARDIOVASCULAR_DISORDER");
        QCOMPARE(v->id(v->find_term("JTP")), "L1");
        QCOMPARE(chain(*v, "jtp"), "");
        QCOMPARE(chain(*v, "big omi"), "omicronosis < zeta disease < CARDIOVASCULAR_DISORDER");
        QCOMPARE(chain(*v, "study drug 7"), "study drug 7 < ONCOLOGY_DRUG");
        QCOMPARE(v->sensitive(v->find_term("retroviral iotitis")), 1);
    }

    void ids_lose_the_point_that_a_spreadsheet_adds() {
        const auto v = compile("term,parent,id\naosis,SYMPTOM,12.0\nbosis,12.0,13.0\n");
        QCOMPARE(chain(*v, "bosis"), "bosis < aosis < SYMPTOM");
        QCOMPARE(v->name(v->find_id("12")), "aosis");
    }

    void a_local_meaning_replaces_ours() {
        QVERIFY(sources_.compile()->find_term("ABG") != no_concept);
        QVERIFY(chain(*compile("term,synonyms\nomicronosis,ABG\n"), "ABG").starts_with("omicronosis"));
    }

    void tables_as_people_save_them_data() {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<QString>("file");
        const auto add = [](const char* name, const QByteArray& table, const char* file = "terms.csv") {
            QTest::newRow(name) << table << file;
        };
        add("plain", "term,parent,synonyms\nthetopathy,SKIN_DISORDER,theta rash|TRX\niotitis,thetopathy,\n");
        add("excel", "\xEF\xBB\xBFTerm;Parent;Synonyms\r\nthetopathy;Skin disorder;\"theta rash; TRX\"\r\n;;\r\n"
                     "iotitis;thetopathy;\r\n");
        add("typed", "Our terms\n\nName, Category, Synonyms\nthetopathy , skin_disorder, \"theta  rash, TRX\"\n"
                     "iotitis, thetopathy");
        add("capitals",
            "TERM\tPARENT\tSYNONYM 1\tSYNONYM 2\nTHETOPATHY\tSKIN_DISORDER\tTHETA RASH\tTRX\n"
            "IOTITIS\tTHETOPATHY\tNULL\tN/A\n",
            "terms.txt");
        add("a row for each synonym", "synonym,term,parent\ntheta rash,thetopathy,SKIN_DISORDER\n"
                                      "TRX,thetopathy,SKIN_DISORDER\n,iotitis,thetopathy\n");
        add("json", R"([{"term": "thetopathy", "parent": "SKIN_DISORDER", "synonyms": ["theta rash", "TRX"]},
                        {"term": "iotitis", "parent": "thetopathy"}])",
            "terms.json");
    }
    void tables_as_people_save_them() {
        QFETCH(QByteArray, table);
        QFETCH(QString, file);
        const auto v = compile(table.toStdString(), file.toStdString());
        QCOMPARE(chain(*v, "iotitis"), "iotitis < thetopathy < SKIN_DISORDER");
        QCOMPARE(chain(*v, "theta rash"), "thetopathy < SKIN_DISORDER");
        QCOMPARE(chain(*v, "TRX"), "thetopathy < SKIN_DISORDER");
    }

    void another_encoding_is_asked_for() {
        const auto* table = "term,parent\ncaf\xE9 thetosis,SKIN_DISORDER\n";
        FCM_CONTAINS(refusal(table), "--encoding");
        sources_.encoding = "ISO-8859-1";
        const auto v = compile(table);
        sources_.encoding = "UTF-8";
        QCOMPARE(chain(*v, "cafe thetosis"), "café thetosis < SKIN_DISORDER");
    }

    void faults_name_their_row() {
        FCM_CONTAINS(refusal("term,parent\naosis,SYMPTOM\nbosis,nothingness\n"),
                     "terms.csv, row 2: the parent \"nothingness\"");
        FCM_CONTAINS(refusal("term\naosis\n"), "row 1: \"aosis\" needs a parent");
        FCM_CONTAINS(refusal("term,parent\naosis,bosis\nbosis,aosis\n"), "needs a parent that leads to a category");
        FCM_CONTAINS(refusal("term,parent\n,SYMPTOM\n"), "row 1: the term is missing");
        FCM_CONTAINS(refusal("term,parent,synonyms\naosis,SYMPTOM,AB\nbosis,SYMPTOM,AB\n"),
                     "row 2: \"AB\" already means");
        FCM_CONTAINS(refusal("term,parent\naosis,SYMPTOM\naosis,INJURY\n"), "row 2: \"aosis\" already has the parent");
        FCM_CONTAINS(refusal("term,parent,id\naosis,SYMPTOM,INJURY\n"), "is a category");
        FCM_CONTAINS(refusal("term,parent\n" + std::string(300, 'a') + ",SYMPTOM\n"), "longer than 200");
        FCM_CONTAINS(refusal("aosis,SYMPTOM\nbosis,SYMPTOM\n"), "no column is called \"term\"");
        FCM_CONTAINS(refusal("term,parent\n"), "no rows");
    }
};

const bool registered = test::register_test<LocalTermsTest>();

} // namespace fcm

#include "local_terms_test.moc"
