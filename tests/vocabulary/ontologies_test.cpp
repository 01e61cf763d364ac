#include "core/base/text.h"
#include "tests/support/archives.h"
#include "tests/vocabulary/small_sources.h"

namespace fcm {
namespace {

using test::chain;

std::string descriptor(std::string_view id, std::string_view name, std::string_view tree, std::string_view term) {
    return fmt::format(R"(<DescriptorRecord DescriptorClass="1"><DescriptorUI>{}</DescriptorUI>
 <DescriptorName><String>{}</String></DescriptorName>
 <SeeRelatedList><SeeRelatedDescriptor><DescriptorReferredTo><DescriptorUI>D900004</DescriptorUI>
  <DescriptorName><String>Mentioned only</String></DescriptorName>
 </DescriptorReferredTo></SeeRelatedDescriptor></SeeRelatedList>
 <TreeNumberList><TreeNumber>{}</TreeNumber></TreeNumberList>
 <ConceptList><Concept><TermList><Term><TermUI>T1</TermUI><String>{}</String></Term></TermList></Concept></ConceptList>
</DescriptorRecord>
)",
                       id, name, tree, term);
}

std::string record_set(std::string_view kind, std::string_view records) {
    return fmt::format("<?xml version=\"1.0\"?>\n<!DOCTYPE {0}RecordSet SYSTEM \"absent.dtd\">\n"
                       "<{0}RecordSet LanguageCode=\"eng\">\n{1}</{0}RecordSet>\n",
                       kind, records);
}

std::string supplementary(int kind, std::string_view id, std::string_view name, std::string_view heading) {
    return fmt::format("<SupplementalRecord SCRClass=\"{}\"><SupplementalRecordUI>{}</SupplementalRecordUI>"
                       "<SupplementalRecordName><String>{}</String></SupplementalRecordName><HeadingMappedToList>"
                       "<HeadingMappedTo><DescriptorReferredTo><DescriptorUI>*{}</DescriptorUI></DescriptorReferredTo>"
                       "</HeadingMappedTo></HeadingMappedToList></SupplementalRecord>\n",
                       kind, id, name, heading);
}

} // namespace

class OntologiesTest : public QObject {
    Q_OBJECT
    test::SmallSources sources_;

private Q_SLOTS:
    void mesh_xml_adds_and_replaces_headings() {
        const auto descriptors = sources_.write(
            "desc2030.gz",
            test::gzip_of(
                record_set("Descriptor", descriptor("D900010", "Zetitis, Chronic", "C14.900.300", "Z &amp; Y Disease") +
                                             descriptor("D900003", "Omicronosis", "C08.900", "Omicronitis"))));
        const auto records = sources_.write(
            "supp2030.xml", record_set("Supplemental", supplementary(3, "C900010", "Upsilonism", "D900010") +
                                                           supplementary(2, "C900011", "Upsilon protocol", "D900004")));
        const auto v = sources_.compile({records, descriptors});
        QCOMPARE(v->name(), "Standard + supp2030.xml + desc2030.gz");
        QCOMPARE(chain(*v, "Z & Y disease"), "chronic zetitis < zeta disease < CARDIOVASCULAR_DISORDER");
        QCOMPARE(chain(*v, "omicronitis"), "omicronosis < RESPIRATORY_DISORDER");
        QCOMPARE(chain(*v, "upsilonism"), "upsilonism < CARDIOVASCULAR_DISORDER");
        QCOMPARE(chain(*v, "upsilon protocol"), "");
        QCOMPARE(chain(*v, "mentioned only"), "");
        QCOMPARE(v->id(v->find_term("acute zetitis")), "D900002");
    }

    void mesh_xml_is_read_across_blocks() {
        std::string records;
        for (int i = 0; i < 3000; ++i) {
            records += descriptor(fmt::format("D8{:05}", i), fmt::format("Ééééééééééééééééééééééééééééosis {}", i),
                                  fmt::format("C14.900.{}", 1000 + i), "");
        }
        const auto v = sources_.compile({sources_.write("desc.xml", record_set("Descriptor", records))});
        for (int i = 0; i < 3000; ++i) {
            QCOMPARE(v->id(v->find_term(fmt::format("ééééééééééééééééééééééééééééosis {}", i))),
                     fmt::format("D8{:05}", i));
        }
    }

    void bad_xml_is_refused_with_its_line() {
        const auto refusal = [&](std::string_view xml) { return sources_.refusal({sources_.write("desc.xml", xml)}); };
        const auto whole = record_set("Descriptor", descriptor("D1", "Aosis", "C14.1", "Bosis"));
        FCM_CONTAINS(refusal(whole.substr(0, whole.size() - 30)), "desc.xml, line 11: the XML is cut short");
        FCM_CONTAINS(refusal(record_set("Descriptor", "<a></b>")), "line 4: the XML is malformed");
        FCM_CONTAINS(refusal(record_set("Descriptor", descriptor("", "Aosis", "C14.1", ""))), "lacks its id");
        FCM_CONTAINS(refusal(record_set("Descriptor", join(std::vector<std::string>(200, "<a>"), ""))),
                     "nested more than");
        FCM_CONTAINS(refusal(record_set("Descriptor", "<a>" + std::string(3U << 20U, 'x'))), "larger than 1 MB");
        FCM_CONTAINS(refusal(record_set("Qualifier", "")), "no vocabulary was found");
    }

    void obo_terms_hang_under_known_concepts() {
        const auto v = sources_.compile({sources_.write("local.obo", "format-version: 1.2\r\n"
                                                                     R"(
[Term]
id: X:1
name: zeta disease
synonym: "zetal ailment" EXACT []
synonym: "vaguely zetal" RELATED []

[Term]
id: X:2
name: thetopathy {source="x"} ! a comment
is_a: X:3 ! closes a cycle
is_a: X:1 ! zeta disease

[Term]
id: X:3
name: juvenile thetopathy
is_a: X:2

[Term]
id: X:4
name: retired thetosis
is_obsolete: true

[Term]
id: X:5
name: iotopathy
is_a: ELSEWHERE:1

[Typedef]
id: part_of
name: partness
)")});
        QCOMPARE(v->id(v->find_term("zetal ailment")), "D900001");
        QCOMPARE(v->find_id("X:1"), v->find_id("D900001"));
        QCOMPARE(chain(*v, "thetopathy"), "thetopathy < zeta disease < CARDIOVASCULAR_DISORDER");
        QCOMPARE(chain(*v, "juvenile thetopathy"), "juvenile thetopathy < " + chain(*v, "thetopathy"));
        QCOMPARE(chain(*v, "iotopathy"), "iotopathy < OTHER_DISORDER");
        for (const auto* absent : {"vaguely zetal", "retired thetosis", "partness"}) {
            QCOMPARE(chain(*v, absent), "");
        }
        FCM_CONTAINS(sources_.report.notes.at(0), "4 terms, of which 3 are new");
    }

    void an_ontology_of_drugs_is_not_taken_for_diseases() {
        const auto v = sources_.compile(
            {sources_.write("drugs.obo", "[Term]\nid: X:1\nname: lisinopril\n[Term]\nid: X:2\nname: oddamide\n")});
        QCOMPARE(chain(*v, "oddamide"), "oddamide < CHEMICAL_SUBSTANCE");
    }

    void bad_obo_is_refused_with_its_line() {
        FCM_CONTAINS(sources_.refusal({sources_.write("a.obo", "[Term]\nid: X:1\nno colon\n")}), "a.obo, line 3");
        FCM_CONTAINS(sources_.refusal({sources_.write("a.obo", "")}), "no [Term]");
        FCM_CONTAINS(sources_.refusal({sources_.write("a.obo", "[Term]\nname: caf\xE9\n")}), "not valid UTF-8");
    }

    void the_symptom_ontology_gives_symptoms() {
        const auto symptoms = test::outside_data("vocabularies/obo/symp.obo.gz");
        if (symptoms.empty()) {
            QSKIP("FEDCLIMASK_TEST_DATA is not set.");
        }
        const auto diseases = test::outside_data("vocabularies/obo/doid-NCIthesaurus-subset.obo.gz");
        const auto report =
            compile_vocabulary({standard_vocabulary_sources(), {symptoms, diseases}}, sources_.output());
        FCM_CONTAINS(report.notes.at(0), "are SYMPTOM");
        FCM_CONTAINS(report.notes.at(1), "are OTHER_DISORDER");
        const Vocabulary v(sources_.output());
        QCOMPARE(v.find_id("SYMP:0000005"), v.find_term("ataxia"));
        QCOMPARE(v.name(v.category(v.find_id("DOID:0001816"))), "NEOPLASTIC_DISORDER");
    }
};

const bool registered = test::register_test<OntologiesTest>();

} // namespace fcm

#include "ontologies_test.moc"
