#include "core/base/files.h"
#include "core/base/text.h"
#include "tests/support/archives.h"
#include "tests/vocabulary/small_sources.h"

namespace fcm {
namespace {

using test::chain;

struct Release {
    std::string names;
    std::string types;
    std::string relations;

    void name(std::string_view cui, std::string_view text, std::string_view origin = "SNOMEDCT_US|PT",
              std::string_view mesh_id = "", char suppress = 'N', std::string_view language = "ENG") {
        names +=
            fmt::format("{}|{}|S|L1|PF|S1|Y|A1|||{}|{}|1|{}|0|{}||\n", cui, language, mesh_id, origin, text, suppress);
    }
    void add(std::string_view cui, std::string_view text, std::string_view type = "T047") {
        name(cui, text);
        types += fmt::format("{0}|{1}|B2|Type {1}|AT1||\n", cui, type);
    }
    void link(std::string_view first, std::string_view second, std::string_view source = "SNOMEDCT_US",
              std::string_view kind = "PAR", std::string_view attribute = "inverse_isa", char suppress = 'N') {
        relations += fmt::format("{0}|A1|SCUI|{1}|{2}|A2|SCUI|{3}|R1||{4}|{4}|||{5}||\n", first, kind, second,
                                 attribute, source, suppress);
    }
};

Release example() {
    Release umls;
    umls.add("C1", "Disorder of zeta");
    umls.name("C1", "Zeta Diseases", "MSH|MH", "D900001");
    umls.add("C2", "Thetopathy");
    umls.name("C2", "Thetic degeneration (disorder)", "SNOMEDCT_US|FN");
    umls.name("C2", "THETA WASTING, NOS", "CST|GT");
    umls.name("C2", "retired thetosis", "SNOMEDCT_US|OAP", "", 'O');
    umls.name("C2", "thétopathie sévère", "MSHFRE|MH", "", 'N', "FRE");
    umls.link("C2", "C1");
    umls.add("C3", "Juvenile thetopathy");
    umls.link("C3", "C2");
    umls.add("C4", "Iotopathy");
    return umls;
}

} // namespace

class UmlsTest : public QObject {
    Q_OBJECT

    std::filesystem::path save(const Release& umls) {
        std::filesystem::remove_all(sources_.path("2025AA"));
        sources_.write("2025AA/META/MRCONSO.RRF", umls.names);
        sources_.write("2025AA/META/MRSTY.RRF", umls.types);
        sources_.write("2025AA/META/MRREL.RRF", umls.relations);
        return sources_.path("2025AA");
    }

    test::SmallSources sources_;

private Q_SLOTS:
    void concepts_join_the_standard_ones() {
        const auto v = sources_.compile({save(example())});
        QCOMPARE(v->name(), "Standard + UMLS 2025AA");
        QCOMPARE(chain(*v, "juvenile thetopathy"),
                 "juvenile thetopathy < thetopathy < zeta disease < CARDIOVASCULAR_DISORDER");
        QCOMPARE(chain(*v, "iotopathy"), "iotopathy < OTHER_DISORDER");
        const auto known = v->find_term("disorder of zeta");
        QCOMPARE(v->id(known), "C1");
        QCOMPARE(v->find_id("D900001"), known);
        QCOMPARE(v->semantic_type(known), "Type T047");
        QCOMPARE(v->find_term("thetic degeneration"), v->find_id("C2"));
        QCOMPARE(v->find_term("theta wasting"), v->find_id("C2"));
        QCOMPARE(v->find_term("retired thetosis"), no_concept);
        QCOMPARE(v->find_term("thétopathie sévère"), no_concept);
        FCM_CONTAINS(join(sources_.report.notes, "\n"), "3 new concepts, and 1 that were known");
    }

    void only_is_a_links_of_the_best_source_count() {
        auto umls = example();
        umls.link("C4", "C1", "ICD10CM", "PAR", "");
        umls.link("C4", "C1", "SNOMEDCT_US", "RB", "");
        umls.link("C4", "C1", "SNOMEDCT_US", "PAR", "has_part");
        umls.link("C4", "C1", "SNOMEDCT_US", "CHD", "isa");
        umls.link("C4", "C1", "SNOMEDCT_US", "PAR", "inverse_isa", 'O');
        umls.link("C3", "C4", "NCI");
        umls.add("C5", "Etapathy");
        umls.link("C5", "C2", "AAA");
        umls.link("C5", "C4", "NCI");
        const auto v = sources_.compile({save(umls)});
        QCOMPARE(chain(*v, "etapathy"), "etapathy < iotopathy < OTHER_DISORDER");
        QCOMPARE(v->parents(v->find_id("C5")).size(), 1U);
        QCOMPARE(v->parents(v->find_id("C3")).size(), 1U);
    }

    void cycles_and_endless_chains_are_cut() {
        auto umls = example();
        umls.link("C2", "C2");
        umls.link("C2", "C3");
        umls.link("C1", "C3");
        for (int tier = 0; tier < 2000; ++tier) {
            umls.add(fmt::format("C1{:04}", tier), fmt::format("chainosis type {}", tier));
            umls.link(fmt::format("C1{:04}", tier), fmt::format("C1{:04}", (tier + 1) % 2000));
        }
        const auto v = sources_.compile({save(umls)});
        QCOMPARE(chain(*v, "thetopathy"), "thetopathy < zeta disease < CARDIOVASCULAR_DISORDER");
        QVERIFY(!std::ranges::contains(v->with_ancestors(v->find_id("C1")), v->find_id("C3")));
        QVERIFY(chain(*v, "chainosis type 0").ends_with("OTHER_DISORDER"));
    }

    void drugs_go_to_their_class() {
        auto umls = example();
        umls.add("C10", "Aminoid", "T121");
        umls.add("C11", "Lisinopril", "T121");
        umls.add("C12", "Newapril", "T121");
        umls.add("C13", "Oddamide", "T121");
        umls.add("C14", "Brandex", "T121");
        umls.add("C15", "Beta blocker", "T121");
        umls.add("C16", "Blockamide", "T121");
        umls.add("C17", "Oddamide 10 MG Oral Tablet", "T200");
        for (const auto* drug : {"C11", "C12", "C13", "C15", "C16"}) {
            umls.link(drug, "C10");
        }
        umls.link("C16", "C15");
        umls.link("C14", "C12", "RXNORM", "RB", "has_tradename");
        const auto v = sources_.compile({save(umls)});
        QVERIFY(chain(*v, "lisinopril").starts_with("lisinopril < ACE inhibitor"));
        QCOMPARE(v->id(v->find_term("Zestril")), "C11");
        QVERIFY(chain(*v, "Brandex").starts_with("newapril < ACE inhibitor"));
        QCOMPARE(chain(*v, "blockamide"), "blockamide < beta blocker < CARDIOVASCULAR_DRUG");
        QCOMPARE(chain(*v, "oddamide"), "oddamide < CHEMICAL_SUBSTANCE");
        QCOMPARE(v->find_id("C17"), no_concept);
    }

    void any_sensitive_parent_makes_a_concept_sensitive() {
        auto umls = example();
        umls.name("C20", "HIV Infections", "MSH|MH", "D015658");
        umls.add("C21", "Retroviral zetoma", "T191");
        umls.link("C21", "C20");
        umls.add("C22", "Brooding zetophobia", "T048");
        umls.link("C22", "C1");
        const auto v = sources_.compile({save(umls)});
        QCOMPARE(v->name(v->category(v->find_id("C21"))), "NEOPLASTIC_DISORDER");
        QCOMPARE(v->sensitive(v->find_id("C21")), 1);
        QCOMPARE(v->sensitive(v->find_id("C22")), 2);
        QCOMPARE(v->sensitive(v->find_id("C2")), 0);
    }

    void phrases_that_mean_something_else_in_a_note_are_no_terms() {
        auto umls = example();
        const std::array misleading{"Today", "Mary Jane", "No thetopathy", "Left thetopathy", "Feels fine"};
        for (const auto [at, text] : std::views::enumerate(misleading)) {
            umls.add(fmt::format("C3{}", at), text, at < 4 ? "T047" : "T033");
        }
        umls.add("C40", "Quiet thetoscopy", "T033");
        umls.add("C41", "Thetologist", "T097");
        const auto v = sources_.compile({save(umls)});
        for (const auto* text : misleading) {
            QCOMPARE(chain(*v, text), "");
        }
        QCOMPARE(chain(*v, "quiet thetoscopy"), "quiet thetoscopy < SYMPTOM");
        QCOMPARE(chain(*v, "thetologist"), "");
    }

    void every_packaging_gives_the_same_file() {
        const auto umls = example();
        const auto expected = sources_.compile({save(umls)})->fingerprint();
        const auto zip = sources_.path("umls-2025AA.zip");
        write_file(zip, test::zip_of({{"META/MRSTY.RRF", umls.types},
                                      {"META/MRREL.RRF", umls.relations},
                                      {"META/mrconso.rrf", umls.names}}));
        QCOMPARE(sources_.compile({zip})->fingerprint(), expected);

        // Cuts in a line, at its end and twice in one line, with the parts out of order and in two archives.
        const auto line = umls.names.find('\n') + 1;
        for (const auto& [first, second] : {std::pair(line + 9, line + 20), std::pair(line, 3 * line)}) {
            const auto part = [&](auto from, auto to) { return test::gzip_of(umls.names.substr(from, to - from)); };
            const auto one = test::zip_of({{"2025AA/META/MRCONSO.RRF.ac.gz", part(second, umls.names.size())},
                                           {"2025AA/META/MRSTY.RRF.gz", test::gzip_of(umls.types)},
                                           {"2025AA/META/MRCONSO.RRF.aa.gz", part(0UZ, first)}});
            const auto two = test::zip_of({{"2025AA/META/MRCONSO.RRF.ab.gz", part(first, second)},
                                           {"2025AA/META/MRREL.RRF.aa.gz", test::gzip_of(umls.relations)}});
            write_file(zip, test::zip_of({{"full/2025aa-1-meta.nlm", one},
                                          {"full/mmsys.zip", "not read"},
                                          {"full/2025aa-2-meta.nlm", two}}));
            QCOMPARE(sources_.compile({zip})->fingerprint(), expected);
        }

        auto lines = split_list(umls.names, '\n');
        std::ranges::reverse(lines);
        auto windows = umls;
        windows.names = "\xEF\xBB\xBF" + join(lines, "\r\n");
        QCOMPARE(sources_.compile({save(windows)})->fingerprint(), expected);
    }

    void a_broken_release_is_refused_by_name() {
        auto umls = example();
        const auto meta = save(umls) / "META";
        const auto before = sources_.compile({meta})->fingerprint();
        FCM_CONTAINS(sources_.refusal({meta / "MRCONSO.RRF"}), "lacks MRSTY.RRF");
        FCM_CONTAINS(sources_.refusal({meta, meta}), "already read");
        std::filesystem::rename(meta / "MRREL.RRF", meta / "MRREL.RRF.ab");
        FCM_CONTAINS(sources_.refusal({meta}), "MRREL.RRF.aa, is missing");
        umls.names.resize(umls.names.size() - 12);
        FCM_CONTAINS(sources_.refusal({save(umls)}), "MRCONSO.RRF, last line: it has 14 of the 18 fields");
        umls = example();
        umls.name("C9", "caf\xE9 spot");
        FCM_CONTAINS(sources_.refusal({save(umls)}), "MRCONSO.RRF, line 10: the bytes are not valid UTF-8");
        umls.names = std::string(3U << 20U, 'x');
        FCM_CONTAINS(sources_.refusal({save(umls)}), "larger than 1 MB");
        QCOMPARE(Vocabulary(sources_.output()).fingerprint(), before);
    }

    void the_traps_of_the_sample_release_are_avoided() {
        const auto sample = test::outside_data("vocabularies/umls-format/synthetic-META");
        if (sample.empty()) {
            QSKIP("FEDCLIMASK_TEST_DATA is not set.");
        }
        const auto report = compile_vocabulary({standard_vocabulary_sources(), {sample}}, sources_.output());
        QCOMPARE(join(report.unused_overlay_rows, "\n"), "");
        const Vocabulary v(sources_.output());
        const auto infarction = v.find_term("MI");
        QCOMPARE(v.id(infarction), "C9900038");
        QCOMPARE(v.name(v.generalisation(infarction)), "heart disease");
        QCOMPARE(v.name(v.generalisation(v.find_id("C9900075"))), "ACE inhibitor");
        QVERIFY(!std::ranges::contains(v.with_ancestors(infarction), v.find_term("arginine")));
        QVERIFY(!std::ranges::contains(v.with_ancestors(v.find_id("C9900024")), infarction));
        QCOMPARE(v.find_term("obsolete infarct name"), no_concept);
        QCOMPARE(v.sensitive(v.find_id("C9900060")), 2);
    }
};

const bool registered = test::register_test<UmlsTest>();

} // namespace fcm

#include "umls_test.moc"
