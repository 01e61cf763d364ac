#include "tests/records/reading.h"

namespace fcm {

using namespace test;

class FhirTest : public QObject {
    Q_OBJECT
    static void check_sample(const Read& result) {
        QCOMPARE(result.notes.size(), 2U);
        const auto note = std::ranges::find(result.notes, "note-1", &Note::note_id);
        QVERIFY(note != result.notes.end());
        QCOMPARE(note->text, "Renée has no fever.\n");
        QCOMPARE(details(*note), "note-1;pat-1;Northfield;2024-03-05;female;63");
        QCOMPARE(replaced(identifiers(*note), "0000-4;", ""),
                 "Bram Quillfeather;Renée Odile Quillfeather;Tobias Okonkwo;1230009999;MR-55012;02999;4 Larch Row;"
                 "Eastwick;555-0142;tobias@example.org");
        FCM_CONTAINS(result.all(), "Lungs are clear.");
        FCM_CONTAINS(result.skipped, "Its attachment cannot be read: the PDF is damaged");
    }

    /// Takes single quotes, for legibility.
    static Read read_json(const std::string& json) { return read_as("a.json", replaced(json, "'", "\"")); }

    static std::string bundle(const std::vector<std::string>& resources) {
        return "{'resourceType':'Bundle','entry':[{'resource':" + join(resources, "},{'resource':") + "}]}";
    }

    static std::string document(const std::string& members, const std::string& attachment = "'data':'YQ=='") {
        return "{'content':[{'attachment':{" + attachment + "}}]," + members + ",'resourceType':'DocumentReference'}";
    }

private Q_SLOTS:
    void bundles_and_bulk_files_agree() {
        check_sample(read({sample("bundle.json")}));
        check_sample(read({sample("bulk.ndjson")}));
    }

    void the_order_of_files_does_not_matter() {
        const Scratch scratch;
        std::vector<std::filesystem::path> paths;
        for (const auto& line : split_list(read_file(sample("bulk.ndjson")), '\n')) {
            paths.push_back(scratch.write(std::to_string(paths.size()) + ".ndjson", line));
        }
        std::mt19937 random(1);
        for (int round = 0; round < 20; ++round) {
            std::ranges::shuffle(paths, random);
            check_sample(read(paths));
        }
    }

    void the_same_words_on_another_day_are_another_note() {
        const auto count = [](const std::string& members) {
            return read_json(document("'subject':{'reference':'Patient/1'},'date':'2024-01-01'") +
                             "{'resourceType':'DiagnosticReport','presentedForm':[{'data':'YQ=='}]," + members + "}")
                .notes.size();
        };
        QCOMPARE(count("'subject':{'reference':'Patient/1'},'issued':'2024-01-01'"), 1U);
        QCOMPARE(count("'subject':{'reference':'Patient/1'}"), 1U);
        QCOMPARE(count("'subject':{'reference':'Patient/1'},'issued':'2025-01-01'"), 2U);
        QCOMPARE(count("'subject':{'reference':'Patient/2'},'issued':'2024-01-01'"), 2U);
    }

    void people_are_followed_through_references() {
        const auto result = read_json(bundle(
            {document("'subject':{'reference':'https://example.org/r4/Patient/1/_history/2','display':'Ann Lee'},"
                      "'author':[{'reference':'#a'},{'reference':'Organization/9','display':'Heart Clinic'}],"
                      "'context':{'encounter':[{'reference':'Encounter/1'}]},"
                      "'contained':[{'resourceType':'Practitioner','id':'a','name':[{'family':'Oke'}]}]"),
             "{'resourceType':'Encounter','id':'1','participant':[{'individual':{'reference':'PractitionerRole/1'}}]}",
             "{'resourceType':'PractitionerRole','id':'1','practitioner':{'reference':'Practitioner/1'}}",
             "{'resourceType':'Practitioner','id':'1','name':[{'family':'Vance'}]}",
             "{'resourceType':'RelatedPerson','patient':{'reference':'Patient/1'},'name':[{'given':['Bram']}]}"}));
        QCOMPARE(identifiers(result.notes.at(0)), "Ann Lee;Bram;Oke;Vance");
        QCOMPARE(result.all(&Note::patient_id), "1");
    }

    void a_patient_is_found_by_any_spelling() {
        const std::string people =
            "{'resourceType':'Patient','id':'p','identifier':[{'system':'a:b','value':'7'}],'birthDate':'1960/3/6'}"
            "{'resourceType':'Practitioner','id':'d','identifier':[{'system':'staff','value':'7'}]}";
        for (const std::string subject : {"'reference':'urn:uuid:p'", "'reference':'Patient?identifier=a%3Ab%7C7'",
                                          "'identifier':{'system':'a:b','value':'7'}"}) {
            const auto result =
                read_json(document(fmt::format("'date':'2020-04-01','subject':{{{}}}", subject)).append(people));
            QCOMPARE(details(result.notes.at(0)), ";p;;2020-04-01;;60");
        }
    }

    void one_patients_bundle_names_everyone_in_it() {
        const auto result = read_json(bundle({document("'id':'1'"), "{'resourceType':'Patient'}",
                                              "{'resourceType':'Practitioner','name':[{'family':'Vance'}]}"}));
        QCOMPARE(identifiers(result.notes.at(0)), "Vance");
    }

    void a_bundles_own_patient_comes_first() {
        const auto with = [](const std::string& sex) {
            return bundle({document("'subject':{'reference':'Patient/1'}"),
                           "{'resourceType':'Patient','id':'1','gender':'" + sex + "'}"});
        };
        QCOMPARE(read_json(with("male") + with("female")).all(&Note::sex), "male|female");
    }

    void text_stands_in_many_places() {
        QCOMPARE(
            read_json(bundle({document("'id':'1'", "'url':'Binary/b'"),
                              "{'resourceType':'Binary','id':'b','contentType':'text/plain','data':'YQ=='}",
                              "{'resourceType':'DiagnosticReport','conclusion':'b'}",
                              "{'resourceType':'Composition','section':[{'title':'c','text':{'div':'<b>d</b>'}}]}"}))
                .all(),
            "a|b|c\nd");
        const std::string long_text(30'000, 'a');
        QVERIFY(read_json(document("'id':'1'", "'data':'" + base64(long_text) + "'")).all() == long_text);
    }

    void what_is_left_out_is_listed() {
        FCM_CONTAINS(read_json(document("'status':'entered-in-error'")).skipped, "entered in error");
        FCM_CONTAINS(read_json(document("'id':'1'", "'url':'Binary/absent'")).skipped, "only refers");
        FCM_CONTAINS(read_json("{'resourceType':'Condition'}").skipped, "no note");
    }

    void synthea_notes_count_once_and_know_their_patient() {
        for (const auto& [name, count] : {std::pair("bulk-10-patients", 1215U), {"fhir-r4-bundles", 243U}}) {
            const auto path = outside_data(std::string("corpora/synthea/") + name + ".tar.gz");
            if (path.empty()) {
                QSKIP("Set FEDCLIMASK_TEST_DATA to read Synthea's files.");
            }
            const auto notes = read({path}).notes;
            QCOMPARE(notes.size(), count);
            for (const auto& note : notes) {
                constexpr std::string_view heading = "# History of Present Illness\n";
                const auto history = trim(std::string_view(note.text).substr(note.text.find(heading) + heading.size()));
                QVERIFY(identifiers(note).contains(history.substr(0, history.find_first_of(" \n"))));
                QVERIFY(note.age && !note.sex.empty());
            }
        }
    }
};

const bool registered = test::register_test<FhirTest>();

} // namespace fcm

#include "fhir_test.moc"
