#include "core/base/text.h"
#include "core/base/text_reader.h"
#include "tests/support/test_main.h"

namespace fcm {
namespace {

using namespace std::string_literals;

std::string streamed(std::string bytes, const std::string& encoding = "UTF-8") {
    return TextReader(memory_stream(std::move(bytes)), Encoding{encoding}).read_all(SIZE_MAX);
}

} // namespace

class TextReaderTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void a_mark_overrides_the_encoding() {
        QCOMPARE(streamed("\xef\xbb\xbf\xc3\xa9", "windows-1252"), "é");
        QCOMPARE(streamed("\xff\xfe\xe9\0"s), "é");
        QCOMPARE(streamed("\xe9\x92", "windows-1252"), "é’");
        FCM_CONTAINS(test::error_of([] { streamed("a", "klingon"); }), "\"klingon\" is not a known encoding");
    }

    void characters_survive_every_block_boundary() {
        for (std::size_t shift = 0; shift < 10; ++shift) {
            std::string text(shift, ' ');
            while (text.size() < 200'000) {
                text += "aé€😀";
            }
            QVERIFY(streamed(text) == text);
        }
    }

    void text_before_invalid_bytes_is_read_first() {
        TextReader reader(memory_stream("good\nbad \xe9 line\n"));
        std::string line;
        QVERIFY(reader.read_line(line, 100));
        QCOMPARE(line, "good");
        QVERIFY_THROWS_EXCEPTION(InvalidText, reader.read_line(line, 100));
        QVERIFY_THROWS_EXCEPTION(InvalidText, streamed("cut \xc3"));
    }

    void lines_end_in_any_way() {
        TextReader reader(memory_stream("a\r\nb\rc\n\nd"));
        std::vector<std::string> lines;
        for (std::string line; reader.read_line(line, 100);) {
            lines.push_back(line);
        }
        QCOMPARE(join(lines, "|"), "a|b|c||d");
    }
};

const bool registered = test::register_test<TextReaderTest>();

} // namespace fcm

#include "text_reader_test.moc"
