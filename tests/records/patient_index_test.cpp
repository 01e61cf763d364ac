#include "core/records/patients/patient_index.h"
#include "tests/records/reading.h"

namespace fcm {

using namespace test;
using enum PatientId::Reach;

class PatientIndexTest : public QObject {
    Q_OBJECT

    /// Each record's person, as the number of their first record.
    static std::string people(const std::vector<std::pair<std::string, Subject>>& records) {
        PatientIndex index;
        for (const auto& [place, subject] : records) {
            index.add(place, subject);
        }
        std::string numbers;
        for (std::size_t record = 0; record < records.size(); ++record) {
            numbers += std::to_string(index.first_of(record));
        }
        return numbers;
    }

    static std::int64_t count_in(std::string_view name, std::string_view bytes) {
        const Scratch scratch;
        return survey_notes({scratch.write(name, bytes)}, {}, {}).people;
    }

private Q_SLOTS:
    void part_of_a_national_number_joins_nobody() {
        QCOMPARE(count_in("a.csv", "mrn,ssn,text\n1,XXX-XX-1234,a\n2,XXX-XX-1234,b\n3,1234,c\n4,1234,d\n"), 4);
    }

    void a_decimal_id_is_its_whole_number() {
        QCOMPARE(count_in("a.csv", "mrn,text\n7731904,a\n7731904.0000000000,b\n7731904.00,c\n1,d\n1.000,e\n"), 3);
    }

    void spelling_makes_no_difference() {
        for (const auto* id : {"00943-476-5919", "943 476 5919", "９４３\u00a0476\u2011591 9", "000-9434765919"}) {
            QCOMPARE(patient_key(id), "9434765919");
        }
        QCOMPARE(patient_key("Ü-4471"), patient_key("ü4471"));
        QCOMPARE(patient_key("000"), "0");
        QCOMPARE(patient_key("-1"), "");
        for (const auto* word : {"Unknown", "not known", "N/A", "-", "\"\""}) {
            QCOMPARE(patient_key(word), "");
        }
    }

    void an_authority_says_how_far_an_id_reaches() {
        const Subject own{{{"17"}}};
        const Subject nf{{{"17", "nf", world}}};
        const Subject clinic{{{"17", "clinic", world}}};
        QCOMPARE(people({{"A", own}, {"B", own}, {"A", own}}), "010");
        QCOMPARE(people({{"A", nf}, {"B", nf}, {"A", clinic}}), "002");
        QCOMPARE(people({{"A", own}, {"A", nf}, {"A", clinic}, {"A", own}}), "0020");
        QCOMPARE(people({{"A", nf}, {"A", clinic}, {"A", own}, {"A", own}}), "0100");
    }

    void a_later_record_joins_two_ids() {
        QCOMPARE(people({{"A", {{{"1"}}}}, {"B", {{{"55", "nhs", world}}}}, {"A", {{{"1"}, {"55", "nhs", world}}}}}),
                 "000");
    }

    void names_and_births_settle_what_ids_leave_open() {
        const auto with = [](const char* authority, const char* name, const char* birth) {
            return Subject{{{"17", authority, world}}, name, birth};
        };
        QCOMPARE(people({{"A", with("epic", "Moss", "1961")}, {"B", with("epic", "Lund", "1980")}}), "01");
        QCOMPARE(people({{"A", with("epic", "Moss", "1961")}, {"B", with("epic", "Lund", "1961")}}), "00");
        QCOMPARE(people({{"A", with("epic", "Moss", "1961")}, {"B", with("epic", "Moss", "1916")}}), "00");
        QCOMPARE(people({{"A", with("nf", "Moss", "1961")}, {"B", with("1.2.4", "MOSS", "1961")}}), "00");
    }

    void columns_of_small_numbers_form_no_chain() {
        QCOMPARE(count_in("a.csv", "patient_id,mrn,text\n1,2,a\n2,3,b\n3,1,c\n01,2,d\n"), 3);
        QCOMPARE(
            count_in("a.csv", "patient_id,ssn,text\n1,999-99-9999,a\n2,999-99-9999,b\n3,declined,c\n4,declined,d\n"),
            4);
        QCOMPARE(count_in("a.csv", "mrn,hospital,NHS no,text\n1,A,9434765919,a\n7,B,943 476 5919,b\n"), 1);
    }

    void a_merge_message_joins_two_record_numbers() {
        const auto note = [](const char* id) {
            return fmt::format("MSH|^~\\&|||||||MDM^T02\rPID|||{}^^^NF\rOBX||TX|||Gout\r", id);
        };
        const auto event = [](const char* name) {
            return fmt::format("MSH|^~\\&|||||||ADT^{}\rPID|||22^^^NF\rMRG|11^^^NF\r", name);
        };
        QCOMPARE(count_in("a.hl7", note("11") + note("22") + event("A40")), 1);
        QCOMPARE(count_in("a.hl7", note("11") + note("22") + event("A44")), 2);
    }

    // People have a record number at each hospital and a national one, and a record shows some of them.
    void the_order_of_records_makes_no_difference() {
        std::mt19937 random(12);
        for (int round = 0; round < 50; ++round) {
            std::vector<std::tuple<int, std::string, Subject>> records;
            for (int person = 0; person < 20; ++person) {
                for (const auto* place : {"A", "B"}) {
                    const PatientId own{std::string(random() % 3, '0') + std::to_string((person + place[0]) % 20)};
                    const PatientId national{std::to_string(5000 + person), "nhs", world};
                    for (const Subject& subject : {Subject{{own}}, Subject{{national}}, Subject{{national, own}}}) {
                        records.emplace_back(person, place, subject);
                    }
                }
            }
            std::ranges::shuffle(records, random);
            PatientIndex index;
            for (const auto& [person, place, subject] : records) {
                index.add(place, subject);
            }
            for (const auto [number, record] : std::views::enumerate(records)) {
                const auto first =
                    std::ranges::find(records, std::get<0>(record), [](const auto& any) { return std::get<0>(any); });
                QCOMPARE(index.first_of(number), static_cast<std::size_t>(first - records.begin()));
            }
        }
    }
};

const bool registered = test::register_test<PatientIndexTest>();

} // namespace fcm

#include "patient_index_test.moc"
