#include "core/workspace/span_packing.h"
#include "tests/support/test_main.h"

using namespace fcm;
using namespace fcm::test;

class SpanPackingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void packed_spans_come_back_whole_or_are_refused() {
        std::mt19937 random(3);
        for (int trial = 0; trial < 500; ++trial) {
            Annotation annotation{.language = static_cast<Language>(trial % language_codes.size())};
            for (std::uint32_t at = random() % 3; annotation.spans.size() < trial % 9U;
                 at = annotation.spans.back().end + (random() % 400)) {
                const auto kind = static_cast<SpanKind>(random() % 4);
                annotation.spans.push_back(
                    {at, at + 1 + static_cast<std::uint32_t>(random() % 200),
                     kind == SpanKind::term ? static_cast<ConceptIndex>(random() % 4'000'000) : no_concept, kind,
                     static_cast<std::uint8_t>(kind == SpanKind::term ? 0 : random() % 6),
                     static_cast<Reason>(random() % 31), static_cast<std::uint8_t>(random() % 32), 0, 0,
                     static_cast<Language>(random() % 4)});
            }
            QVERIFY(unpack(pack(annotation), 9000, 4'000'000) == annotation);
            QCOMPARE(error_of([&] { unpack(pack(annotation), 0, 4'000'000); }).empty(), annotation.spans.empty());
        }
    }
};

const bool registered_span_packing = register_test<SpanPackingTest>();
#include "span_packing_test.moc"
