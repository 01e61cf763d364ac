#include "core/base/text.h"
#include "tests/support/test_main.h"

namespace fcm {

class TextTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void lists_lose_blanks_and_padding() {
        QCOMPARE(join(split_list(" a | |b c|", '|'), "+"), "a+b c");
        QCOMPARE(split("a||", '|').size(), 3U);
    }

    // Folds and simulated sites follow from this hash, so stored studies depend on its values.
    void stable_hash_never_changes() { QCOMPARE(stable_hash("p1"), 4323672072232761906ULL); }
};

const bool registered = test::register_test<TextTest>();

} // namespace fcm

#include "text_test.moc"
