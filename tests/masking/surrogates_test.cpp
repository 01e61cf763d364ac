#include "core/annotation/annotator.h"
#include "core/base/text.h"
#include "core/masking/masking.h"
#include "core/masking/surrogates.h"
#include "core/vocabulary/recipe.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QRegularExpression>

#include <random>

namespace fcm {

class SurrogatesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void a_word_gets_one_stand_in_for_one_patient() {
        const auto whole = split_list(one_.of("Orla Vennick", IdentifierType::name), ' ');
        QCOMPARE(whole.size(), 2UZ);
        QCOMPARE(one_.of("Vennick", IdentifierType::name), whole[1]);
        QCOMPARE(one_.of("vennick", IdentifierType::name), lower_case(whole[1]));
        QCOMPARE_NE(
            Surrogates(lists_, annotator_.vocabulary(), std::string(16, 'b')).of("Orla Vennick", IdentifierType::name),
            join(whole, " "));
    }

    void a_number_keeps_its_form_and_is_the_same_however_it_is_spaced() {
        auto spaced = one_.of("(202) 555-0147", IdentifierType::phone);
        QVERIFY2(QRegularExpression(R"(^\(\d{3}\) \d{3}-\d{4}$)").match(QString::fromStdString(spaced)).hasMatch(),
                 spaced.c_str());
        std::erase_if(spaced, std::not_fn(is_digit));
        QCOMPARE(one_.of("2025550147", IdentifierType::phone), spaced);
    }

    void a_number_stays_readable() {
        for (const auto& word : split_list(one_.of("four four seven one", IdentifierType::mrn), ' ')) {
            FCM_CONTAINS(std::string("zero one two three four five six seven eight nine"), word);
        }
        FCM_CONTAINS(one_.of("555-0147 ext. 22", IdentifierType::phone), " ext. ");
    }

    void a_first_name_keeps_its_sex() {
        for (const auto* name : {"Maria", "Helen", "Ruth", "Joan"}) {
            QVERIFY(lists_.has("female_name", one_.of(name, IdentifierType::name)));
        }
        QVERIFY(lists_.has("male_name", one_.of("George", IdentifierType::name)));
    }

    void nothing_stands_in_for_itself() {
        std::mt19937 random(3);
        for (int round = 0; round < 2000; ++round) {
            const auto number = std::to_string(random() % 30);
            QCOMPARE_NE(one_.of(number, IdentifierType::id), number);
            const auto& name = lists_.draw("common_first_name", random());
            QCOMPARE_NE(one_.of(name, IdentifierType::name), name);
        }
    }

    void a_note_has_no_placeholder_left_and_none_of_its_own_values() {
        const Note note{.text = "Dr. Orla Vennick of St. Brendan's Hospital wrote from 14 Acacia Road, Tarnwick. "
                                "MRN 4471902, o.vennick@tarnwick.example, Jane Doe 王伟."};
        const auto masked = mask_text(note.text, annotator_.annotate(note).spans, annotator_.vocabulary(),
                                      {.level = 0, .surrogates = &one_});
        for (const auto* gone :
             {"[", "Orla", "Vennick", "vennick", "Brendan", "Acacia", "Tarnwick", "4471902", "Jane", "王"}) {
            QVERIFY2(!masked.contains(gone), masked.c_str());
        }
        for (const auto* kept : {"Dr. ", " Hospital wrote ", " Road, ", "MRN ", "@example.org"}) {
            FCM_CONTAINS(masked, kept);
        }
    }

private:
    Annotator annotator_{std::make_shared<Vocabulary>(Vocabulary::standard_path())};
    SurrogateLists lists_{standard_vocabulary_sources() / "words.tsv"};
    Surrogates one_{lists_, annotator_.vocabulary(), std::string(16, 'a')};
};

const bool registered = test::register_test<SurrogatesTest>();

} // namespace fcm

#include "surrogates_test.moc"
