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
            QCOMPARE(shown(text), text);
        }
    }

    void html_loses_no_words() {
        QCOMPARE(shown("a <5 <ann@example.org> <see below><br>b\nc"), "a <5 <ann@example.org> <see below>\nb\nc");
        QCOMPARE(shown("<p>pain <a week, >3 &c; R&D</p>"), "pain <a week, >3 &c; R&D");
        QCOMPARE(shown("<P title='a>b'>x<!-- y --><o:p></o:p><SCRIPT>if (a<b) z</SCRIPT></P>w"), "x\n\nw");
        QCOMPARE(shown("<p>O&#146;Neil Qu&shy;ill &#x1F600;&#xD800;</p>"), "O’Neil Quill 😀\uFFFD");
        QCOMPARE(shown("<pre>a  b\n c</pre>"), "a  b\n c");
    }

    void html_shows_only_what_a_reader_sees() {
        QCOMPARE(shown("<style>.c1, p.x{text-decoration: line-through} @media print{.c2{display:none}}</style>"
                       "<p>a<span class='c2 c1'>b</span><span class=c2>c</span><p class=x>d<p style='DISPLAY: "
                       "none'>e<b>f<p>g"),
                 "ac\n\ng");
        QCOMPARE(shown("<p><input type=checkbox checked>Gout <input type=checkbox>Acne <select><option>No<option "
                       "selected>Yes</select></p>"),
                 "☒ Gout ☐ Acne Yes");
        QCOMPARE(shown("<p>10<sup>-3</sup> m<sup>2</sup> 5<sup>th</sup></p></body></html>after"),
                 "10^-3 m2 5th\n\nafter");
        QCOMPARE(identifiers(read_as("a.html", "<meta name=Author content='Ida Moss'>a").notes.at(0)), "Ida Moss");
        QCOMPARE(identifiers(read_as("a.html", "<meta name=author content='Microsoft Office User'>a").notes.at(0)), "");
    }

    void a_declared_encoding_holds_unless_the_file_is_named() {
        const std::string page = "<meta charset=utf-8>Ren\xc3\xa9"
                                 "e";
        QCOMPARE(read_as("a.html", page, {.encoding = "windows-1252"}).all(), "Renée");
        const std::string wrong = "<meta charset=utf-8>Ren\xe9"
                                  "e";
        FCM_CONTAINS(refusal("a.html", wrong, {.encoding = "windows-1252"}), "--encoding a.html=windows-1252");
        QCOMPARE(read_as("a.html", wrong, {.file_encodings = {{"a.html", {"windows-1252", true}}}}).all(), "Renée");
    }

    void rtf_follows_its_fonts_and_marks() {
        const auto text = [](const std::string& rtf) { return shown("{\\rtf1" + rtf + "}"); };
        QCOMPARE(text("{\\fonttbl{\\f1\\fcharset204 A;}{\\f2\\fcharset128 B;}}\\f1\\'c8\\f2\\'93\\'63"), "И田");
        QCOMPARE(text("\\ansicpg1250 \\'a3"), "Ł");
        QCOMPARE(text("\\uc2\\u233\\'65x.\\uc0\\u-10179\\u-8704 !"), "é.😀!");
        QCOMPARE(text(" a{\\v b}{\\deleted c}{\\pict\\bin2 }}}\\{d\\}\\~e\\-f"), "a{d} ef");
        QCOMPARE(text("{\\field{\\*\\fldinst LINK}{\\fldrslt a}}\\cell b\\row"), "a\tb");
        QCOMPARE(
            text("{\\field{\\*\\fldinst FORMCHECKBOX{\\*\\formfield{\\fftype1\\ffres25\\ffdefres1}}}{\\fldrslt}}Gout"),
            "☒Gout");
        FCM_CONTAINS(refusal("a.csv", "id,text\n1,{\\rtf1 cut"), "row 1: the RTF text is cut short");
    }

    void attachments_are_read_or_explained() {
        const auto outcome = [](const std::string& type, std::string_view bytes) {
            NoteDraft draft;
            return draft.add_attachment({type, base64(bytes)}, {}) ? draft.note.text : draft.unread.at(0);
        };
        QCOMPARE(outcome("text/plain; charset=ISO-8859-1", "\xe9"), "é");
        QCOMPARE(outcome("application/msword", "{\\rtf1 a}"), "a");
        QCOMPARE(outcome("application/xhtml+xml", "<b>a</b>"), "a");
        FCM_CONTAINS(outcome("text/xml", read_file(sample("progress.xml"))), "Renée has no fever.");
        FCM_CONTAINS(outcome("audio/wav", "x"), "neither text");
        FCM_CONTAINS(error_of([&] { outcome("text/plain", "\xe9"); }), "not valid UTF-8");
        QCOMPARE(
            outcome(
                "multipart/alternative; boundary=b",
                "--b\nContent-Type: text/plain;\n charset=iso-8859-1\nContent-Transfer-Encoding: quoted-printable\n\n"
                "Ren=E9e has=\n gout\n--b\nContent-Type: text/html\n\n<p>Again</p>\n--b--"),
            "Renée has gout\n");
        std::string nested = "Gout";
        for (int depth = 0; depth < 5; ++depth) {
            QCOMPARE(outcome("", nested), "Gout");
            nested = "MIME-Version: 1.0\nContent-Transfer-Encoding: base64\n\n" + base64(nested);
        }
        FCM_CONTAINS(error_of([&] { outcome("", nested); }), "nested more than 5 deep");
        NoteDraft draft;
        QVERIFY(!draft.add_attachment({"text/plain", "not base64!"}, {}));
    }
};

const bool registered = test::register_test<BodiesTest>();

} // namespace fcm

#include "bodies_test.moc"
