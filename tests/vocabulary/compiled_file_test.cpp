#include "core/base/files.h"
#include "core/vocabulary/term_key.h"
#include "tests/vocabulary/small_sources.h"

namespace fcm {
namespace {

using test::chain;

/// Makes the checksums agree again, as they do for the sections that are too large to sum.
void sign(std::string& bytes) {
    auto& header = *reinterpret_cast<format::Header*>(bytes.data());
    for (auto& section : header.sections) {
        section.checksum = format::checksum(std::as_bytes(std::span(bytes)).subspan(section.offset, section.bytes));
    }
    header.checksum = header.expected_checksum();
}

/// Follows every offset and link that a caller could.
std::size_t use_all_of(const Vocabulary& v) {
    std::size_t sum = 0;
    for (ConceptIndex c = 0; c < v.size(); ++c) {
        sum += v.specialty(c).size() + v.semantic_type(c).size() + v.with_ancestors(c).size() + v.find_id(v.id(c));
        sum += group_names.at(std::to_underlying(v.group(c))).size();
        for (auto up = v.find_term(v.name(c)); up != no_concept && !v.is_category(up); up = v.generalisation(up)) {
            sum += v.name(up).size();
        }
    }
    return sum + v.corrections("omicronsis").size();
}

} // namespace

class CompiledFileTest : public QObject {
    Q_OBJECT

    std::string opening(std::string_view bytes) {
        const auto path = sources_.write("damaged.fcmv", bytes);
        return test::error_of([&] { use_all_of(Vocabulary(path)); });
    }

    test::SmallSources sources_;
    std::unique_ptr<Vocabulary> v_ = sources_.compile();
    const std::string intact_ = read_file(sources_.output());
    const format::Header header_ = *reinterpret_cast<const format::Header*>(intact_.data());

private Q_SLOTS:
    void the_standard_sources_become_one_graph() {
        QCOMPARE(v_->name(), "Standard");
        QCOMPARE(chain(*v_, "Acute Zeta Inflammation"), "acute zetitis < zeta disease < CARDIOVASCULAR_DISORDER");
        QCOMPARE(v_->name(v_->generalisation(v_->find_id("D900003"))), "zeta disease");
        QCOMPARE(v_->find_term("omicron sickness"), v_->find_id("MONDO:1"));
        QCOMPARE(chain(*v_, "sigmoplasia"), "sigmoplasia < CARDIOVASCULAR_DISORDER");
        QCOMPARE(chain(*v_, "lambdamine"), "lambdamine < CHEMICAL_SUBSTANCE");
        QVERIFY(chain(*v_, "zorbapril").starts_with("zorbapril < ACE inhibitor"));
        QCOMPARE(chain(*v_, "today"), "");
        QCOMPARE(chain(*v_, "veterinary zetosis"), "");
    }

    void words_places_and_names_are_looked_up() {
        QVERIFY((v_->word(word_hash("mary"))->flags & word_first_name) != 0);
        QCOMPARE(v_->word(word_hash("absentword")), nullptr);
        QCOMPARE(v_->place(phrase_step(phrase_step(0, word_hash("new")), word_hash("haven"))), PlaceKind::city);
        QCOMPARE(v_->corrections("omicronsis").at(0), "omicronosis");
        QCOMPARE(v_->search("ZETI acu", 5), std::vector{v_->find_id("D900002")});
    }

    void the_same_sources_give_the_same_bytes() {
        sources_.compile();
        QVERIFY(read_file(sources_.output()) == intact_);
    }

    void a_stopped_or_hopeless_job_leaves_the_output_alone() {
        const auto terms = sources_.write("terms.csv", "term,parent\naosis,SYMPTOM\n");
        std::stop_source stop;
        const auto listener = [&](std::string_view stage, double) {
            return stage == "Indexing terms" && stop.request_stop();
        };
        QVERIFY_THROWS_EXCEPTION(Cancelled, sources_.compile({terms}, Progress(listener, stop.get_token())));
        FCM_CONTAINS(sources_.refusal({sources_.path("absent.obo")}), "no such file");
        FCM_CONTAINS(sources_.refusal({sources_.write("paper.pdf", "%PDF-1.7")}), "no vocabulary was found");
        FCM_CONTAINS(sources_.refusal({sources_.output()}), "would replace one of the inputs");
        QVERIFY(read_file(sources_.output()) == intact_);
    }

    void other_files_are_named_for_what_they_are() {
        FCM_CONTAINS(test::error_of([&] { Vocabulary(sources_.path("absent")); }), "cannot be opened");
        FCM_CONTAINS(opening(""), "not a compiled vocabulary");
        FCM_CONTAINS(opening(std::string(1000, 'x')), "not a compiled vocabulary");
        auto later = intact_;
        ++reinterpret_cast<format::Header*>(later.data())->version;
        FCM_CONTAINS(opening(later), "another version");
        QCOMPARE(opening(intact_), "");
    }

    void any_changed_bit_or_lost_end_is_noticed() {
        std::mt19937 random(1);
        std::vector<format::Extent> parts{{12, sizeof(format::Header) - 12}};
        parts.append_range(header_.sections);
        for (const auto& part : parts) {
            for (int trial = 0; trial < 4; ++trial) {
                auto bytes = intact_;
                bytes[part.offset + (random() % part.bytes)] ^= static_cast<char>(1U << (random() % 8));
                FCM_CONTAINS(opening(bytes), "is damaged");
            }
            FCM_CONTAINS(opening(intact_.substr(0, std::max(part.offset + 1, sizeof(format::Header)))), "is damaged");
        }
    }

    void damage_that_no_checksum_shows_never_crashes() {
        std::mt19937 random(2);
        int refused = 0;
        for (const auto& section : header_.sections) {
            for (const std::uint64_t changes : {1UL, 1UL, 30UL, section.bytes * 4}) {
                auto bytes = intact_;
                for (std::uint64_t i = 0; i < changes; ++i) {
                    bytes[section.offset + (random() % section.bytes)] = static_cast<char>(random());
                }
                sign(bytes);
                const auto message = opening(bytes);
                QVERIFY2(message.empty() || message.contains("is damaged"), message.c_str());
                refused += message.empty() ? 0 : 1;
            }
        }
        QVERIFY(refused >= 4);
    }

    void a_circle_of_parents_is_damage() {
        auto bytes = intact_;
        const auto c = v_->find_id("D900001");
        const auto* concepts = reinterpret_cast<format::Concept*>(&bytes[header_.sections[format::concepts].offset]);
        reinterpret_cast<ConceptIndex*>(&bytes[header_.sections[format::parents].offset])[concepts[c].first_parent] =
            v_->find_id("D900002");
        sign(bytes);
        FCM_CONTAINS(opening(bytes), "is damaged");
    }
};

const bool registered = test::register_test<CompiledFileTest>();

} // namespace fcm

#include "compiled_file_test.moc"
