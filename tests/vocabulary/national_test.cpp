#include "core/vocabulary/languages/lexicon.h"
#include "tests/support/archives.h"
#include "tests/vocabulary/small_sources.h"

namespace fcm {

class NationalTest : public QObject {
    Q_OBJECT

    test::Scratch scratch_;
    VocabularyReport report_;
    const Vocabulary standard_{Vocabulary::standard_path()};

    std::unique_ptr<Vocabulary> compile(std::vector<std::filesystem::path> files) {
        report_ = compile_vocabulary({standard_vocabulary_sources(), std::move(files)}, scratch_.path("national.fcmv"));
        return std::make_unique<Vocabulary>(scratch_.path("national.fcmv"));
    }

    static std::string_view meaning(const Vocabulary& vocabulary, std::string_view wording) {
        const ConceptIndex c = find_term_in_any_language(wording, vocabulary);
        return c == no_concept ? "" : vocabulary.name(c);
    }

private Q_SLOTS:
    void each_maker_s_format_adds_synonyms_and_no_concept() {
        const auto v = compile(
            {scratch_.write("icd10gm2030_alphaidse_edvtxt.txt", "\xEF\xBB\xBF"
                                                                "1|I10001|J45.99|||||Zetatische Atemenge\r\n"
                                                                "0|I10002|J45.9|||||Veraltete Atemenge\r\n"
                                                                "1|I10003|J45.9|||||Wagner\r\n"
                                                                "1|I10004|J45.9|||||Atemenge ohne Anfall\r\n\r\n"),
             scratch_.write("icd10gm2030alpha_edvtxt.txt", "1|777|1|J45.9||||Atemenge, omikrone\n"),
             scratch_.write("icd10gm2030syst_kodes.txt",
                            "4;T;X;10;J40;J45.9;J45.9;J459;Ypsilonatem, nicht näher bezeichnet;;;;P;P\n"),
             scratch_.write("claml.xml",
                            R"(<?xml version="1.0"?><ClaML><Title name="ICD-10-GM"/><Class code="J45" kind="category">
                 <Rubric kind="preferred"><Label>Sigmaatem</Label></Rubric>
                 <Rubric kind="exclusion"><Label>Tauatem <Reference>J44</Reference></Label></Rubric></Class></ClaML>)"),
             scratch_.write("mesh.xml",
                            R"(<?xml version="1.0"?><DescriptorRecordSet LanguageCode="ger"><DescriptorRecord>
                 <DescriptorUI>D006073</DescriptorUI><DescriptorName><String>Zehenglut[Gout]</String></DescriptorName>
                 <ConceptList><Concept><TermList><Term><TermUI>T1</TermUI><String>Gouts</String></Term>
                 <Term><TermUI>ger0000001</TermUI><String>Zehenglühen</String></Term></TermList></Concept></ConceptList>
                 </DescriptorRecord></DescriptorRecordSet>)"),
             scratch_.write("mondo.tab.gz",
                            test::gzip_of("MONDO:0004979\tasthma\t息詰症, ゼータ性\thttp://example.org\n")),
             scratch_.write("local.csv", "term,synonyms\ngout,Großzehenleid|趾熱病\n")});
        for (const char* wording :
             {"Zetatische Atemenge", "omikrone Atemenge", "Ypsilonatem", "Sigmaatem", "ゼータ性息詰症"}) {
            QVERIFY2(meaning(*v, wording) == "asthma" && meaning(standard_, wording).empty(), wording);
        }
        for (const char* wording : {"Zehenglut", "Zehengluehen", "Grosszehenleid", "趾熱病"}) {
            QVERIFY2(meaning(*v, wording) == "gout", wording);
        }
        for (const char* wording : {"Veraltete Atemenge", "Wagner", "Atemenge ohne Anfall", "Tauatem"}) {
            QVERIFY2(meaning(*v, wording) == meaning(standard_, wording), wording);
        }
        QVERIFY(v->fingerprint() != standard_.fingerprint());
        QCOMPARE(v->concept_space(), standard_.concept_space());
    }

    void a_new_concept_is_another_concept_space() {
        test::SmallSources sources;
        const auto space_with = [&](const char* term) {
            return sources.compile({sources.write("t.csv", fmt::format("term,parent\n{},SYMPTOM\n", term))})
                ->concept_space();
        };
        QVERIFY(space_with("zetalgia") != space_with("betalgia"));
    }

    void umls_gives_its_german_and_japanese_rows() {
        test::SmallSources sources;
        const auto row = [](const char* language, const char* text, const char* suppress) {
            return fmt::format("C9000001|{}|P|L1|PF|S1|Y|A1||||NCI|PT|1|{}|0|{}||\n", language, text, suppress);
        };
        std::ignore = sources.write("META/MRSTY.RRF", "C9000001|T047|B2|Disease or Syndrome|AT1||\n");
        std::ignore =
            sources.write("META/MRCONSO.RRF", row("ENG", "kappatosis", "N") + row("GER", "Kappenleiden", "N") +
                                                  row("GER", "Altkappenleiden", "O") + row("JPN", "ｶｯﾊﾟ性疾病", "N"));
        const auto v = sources.compile({sources.path("META")});
        QCOMPARE(meaning(*v, "Kappenleiden"), "kappatosis");
        QCOMPARE(meaning(*v, "カッパ性疾病"), "kappatosis");
        QCOMPARE(meaning(*v, "Altkappenleiden"), "");
    }

    void a_line_that_is_cut_short_is_refused() {
        test::SmallSources sources;
        FCM_CONTAINS(sources.refusal({sources.write("alpha.txt", "1|I1|J45.9|||||Atemenge\n1|I2|J4\n")}),
                     "alpha.txt, line 2: it has 3 fields");
    }

    void japanese_mondo_imports_as_it_is_shipped() {
        const auto file = test::outside_data("vocabularies/mondo-japanese/mondo-japanese.tab.gz");
        if (file.empty()) {
            QSKIP("FEDCLIMASK_TEST_DATA is not set.");
        }
        const auto v = compile({file});
        QCOMPARE_GT(v->term_count(), standard_.term_count() + 15'000);
        QCOMPARE(v->concept_space(), standard_.concept_space());
    }
};

const bool registered_national = test::register_test<NationalTest>();

} // namespace fcm

#include "national_test.moc"
