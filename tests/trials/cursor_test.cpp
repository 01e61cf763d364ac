#include "core/trials/cursor.h"
#include "tests/support/test_main.h"

namespace fcm {
namespace {

using trials::Cursor;
using trials::Phrases;

class CursorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void a_literal_takes_just_what_the_same_words_take_at_run_time() {
        constexpr std::array<Phrases, 4> lists{"a|an|at least|x", "≥|>=|> =|<", "- old|-old|up to", "(|[|10"};
        constexpr std::array pieces{"a", "A", "n",  "t", "T", " ",  "-",   "least", "x",  "≥", ">",     "=",
                                    "<", "(", "up", "U", "p", "to", "old", "10",    "\n", "|", "\u00A0"};
        std::mt19937 random(5);
        int taken = 0;
        for (int trial = 0; trial < 20'000; ++trial) {
            std::string text;
            for (auto count = random() % 6; count > 0; --count) {
                text += pieces.at(random() % pieces.size());
            }
            const Phrases literal = lists.at(trial % lists.size());
            Cursor quick{text};
            Cursor plain{text};
            QCOMPARE(quick.take(literal), plain.take(literal.list()));
            QCOMPARE(quick.at, plain.at);
            taken += quick.at > 0 ? 1 : 0;
        }
        QVERIFY(taken > 1000);
    }

    void a_number_in_words_is_read_whole() {
        QCOMPARE(Cursor{" Six"}.take_number(), 6);
        QCOMPARE(Cursor{"sixteen days"}.take_number(), 16);
        QCOMPARE(Cursor{"sixth"}.take_number(), std::nullopt);
        QCOMPARE(Cursor{"III"}.take_number(trials::Numerals::grades), 3);
        QCOMPARE(Cursor{"IV"}.take_number(), std::nullopt);
    }
};

const bool cursor_test_is_registered = test::register_test<CursorTest>();

} // namespace
} // namespace fcm

#include "cursor_test.moc"
