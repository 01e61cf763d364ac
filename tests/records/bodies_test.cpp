#include "core/records/documents/body.h"
#include "tests/records/reading.h"

namespace fcm {

using namespace test;

class BodiesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void files_give_what_they_show() {
        QCOMPARE(read({sample("note.rtf")}).all(), "Renée Quillfeather has no fever.\nLevothyroxine 50 μg, pulse ≥60.");
        QCOMPARE(read({sample("note.html")}).all(),
                 "Progress note\n\nRenée Quillfeather has no fever.\nBP <120.\n\nDrug\tDose\nAspirin\t81 mg");
        QCOMPARE(read_as("a.doc", "{\\rtf1 Ren\xe9"
                                  "e}")
                     .all(),
                 "Renée");
        QCOMPARE(read_as("a.htm", "<meta charset=iso-8859-1>O\x92Neil").all(), "O’Neil");
    }

    void cells_are_converted_once() {
        QCOMPARE(read_as("a.csv", "id,text\n1,{\\rtf1 Renée\\par ok}\n2,<p>a&lt;br&gt;b</p>\n").all(),
                 "Renée\nok|a<br>b");
    }

    void plain_text_is_left_alone() {
        for (const auto* text : {"BP <120 and >80 &amp;", "  <b>as typed</b>\r\n", "{braces} \\par", "<p 0.05"}) {
            QCOMPARE(plain_text(text), text);
        }
    }

    void html_loses_no_words() {
        QCOMPARE(plain_text("a <5 <ann@example.org> <see below><br>b\nc"), "a <5 <ann@example.org> <see below>\nb\nc");
        QCOMPARE(plain_text("<p>pain <a week, >3 &c; R&D</p>"), "pain <a week, >3 &c; R&D");
        QCOMPARE(plain_text("<P title='a>b'>x<!-- y --><o:p></o:p><SCRIPT>if (a<b) z</SCRIPT></P>w"), "x\n\nw");
        QCOMPARE(plain_text("<p>O&#146;Neil Qu&shy;ill &#x1F600;&#xD800;</p>"), "O’Neil Quill 😀&#xD800;");
        QCOMPARE(plain_text("<pre>a  b\n c</pre>"), "a  b\n c");
    }

    void rtf_follows_its_fonts_and_marks() {
        const auto text = [](const std::string& rtf) { return plain_text("{\\rtf1" + rtf + "}"); };
        QCOMPARE(text("{\\fonttbl{\\f1\\fcharset204 A;}{\\f2\\fcharset128 B;}}\\f1\\'c8\\f2\\'93\\'63"), "И田");
        QCOMPARE(text("\\ansicpg1250 \\'a3"), "Ł");
        QCOMPARE(text("\\uc2\\u233\\'65x.\\uc0\\u-10179\\u-8704 !"), "é.😀!");
        QCOMPARE(text(" a{\\v b}{\\deleted c}{\\pict\\bin2 }}}\\{d\\}\\~e\\-f"), "a{d} ef");
        QCOMPARE(text("{\\field{\\*\\fldinst LINK}{\\fldrslt a}}\\cell b\\row"), "a\tb");
        FCM_CONTAINS(refusal("a.csv", "id,text\n1,{\\rtf1 cut"), "row 1: the RTF text is cut short");
    }

    void attachments_are_read_or_explained() {
        const auto outcome = [](const std::string& type, std::string_view bytes) {
            Draft draft;
            return draft.add_attachment({type, base64(bytes)}) ? draft.note.text : draft.unread.at(0);
        };
        QCOMPARE(outcome("text/plain; charset=ISO-8859-1", "\xe9"), "é");
        QCOMPARE(outcome("application/msword", "{\\rtf1 a}"), "a");
        QCOMPARE(outcome("application/xhtml+xml", "<b>a</b>"), "a");
        FCM_CONTAINS(outcome("text/xml", read_file(sample("progress.xml"))), "Renée has no fever.");
        FCM_CONTAINS(outcome("text/plain", "%PDF-1.7"), "PDF");
        FCM_CONTAINS(outcome("image/png", "x"), "picture");
        FCM_CONTAINS(outcome("text/plain", "\xe9"), "not UTF-8");
        Draft draft;
        QVERIFY(!draft.add_attachment({"text/plain", "not base64!"}));
    }
};

const bool registered = test::register_test<BodiesTest>();

} // namespace fcm

#include "bodies_test.moc"
