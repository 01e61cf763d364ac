#include "core/records/bad_input.h"
#include "core/records/documents/body.h"
#include "tests/records/reading.h"
#include "tests/support/archives.h"

namespace fcm {

using namespace test;

namespace {

std::string mutated(std::string bytes, std::mt19937& random) {
    static const auto tokens =
        split("\" , \n \r \\ | ^ ~ & { } [ ] < > </ <!-- &#xD800; &#0; \\ud800 \\u-1 \\bin9 \\'ff \\X00\\ \\Xff\\ null "
              "99999999999999999999 -1 1e999 \xff \xc3 \xef\xbb\xbf <pre> <td> {\\rtf1 MSH|^~\\& OBR| PID| _xD800_ :",
              ' ');
    for (auto edits = 1 + random() % 4; edits > 0 && !bytes.empty(); --edits) {
        const auto at = random() % bytes.size();
        const auto size = 1 + random() % (random() % 4 == 0 ? 200 : 8);
        switch (random() % 16) {
        case 0:
            bytes.resize(at);
            break;
        case 1 ... 4:
            bytes.erase(at, size);
            break;
        case 5 ... 7:
            bytes.insert(at, bytes.substr(random() % bytes.size(), size));
            break;
        case 8 ... 11:
            bytes[at] = static_cast<char>(random() % (random() % 4 == 0 ? 256 : 128));
            break;
        default:
            bytes.insert(at, tokens[random() % tokens.size()]);
        }
    }
    return bytes;
}

Files parts_of(const std::filesystem::path& workbook) {
    Files parts;
    for (ZipReader zip(workbook); const auto entry = zip.next();) {
        if (entry->name.starts_with("xl/") && !entry->name.contains("theme")) {
            parts.emplace_back(entry->name, zip.open()->read_up_to(SIZE_MAX));
        }
    }
    return parts;
}

/// Changes the type of one value, which edits to the bytes rarely do without breaking the syntax.
std::string retyped(const std::string& json, std::mt19937& random) {
    auto root = nlohmann::json::parse(json);
    auto* value = &root;
    while (value->is_structured() && !value->empty() && (value == &root || random() % 6 != 0)) {
        value = &*std::next(value->begin(), random() % value->size());
    }
    *value = nlohmann::json::parse(R"([null, 1, "", "/", "#", [], {}, [[]], [null], true])")[random() % 10];
    return root.dump();
}

} // namespace

class HostileTest : public QObject {
    Q_OBJECT
    /// Each input must give notes of valid UTF-8, or an Error that names the file.
    static void fuzz(const std::string& name, const std::function<std::string(std::mt19937&)>& make) {
        const int rounds = qEnvironmentVariableIntegerValue("FEDCLIMASK_FUZZ_ROUNDS").value_or(150);
        const Scratch scratch;
        std::mt19937 random(stable_hash(name));
        for (int round = 0; round < rounds; ++round) {
            QFile file(scratch.path(name));
            QVERIFY(file.open(QIODevice::WriteOnly) && file.write(QByteArray::fromStdString(make(random))) >= 0);
            file.close();
            const auto where = fmt::format("{}, round {}", name, round);
            std::string output;
            try {
                for (const auto& note : read({scratch.path(name)}).notes) {
                    output += note.text + details(note) + identifiers(note) + join(note.labels, " ") + note.origin;
                }
            } catch (const Error& error) {
                output = error.what();
                QVERIFY2(output.starts_with(scratch.path(name).string()), fmt::format("{}: {}", where, output).c_str());
            }
            QVERIFY2(QByteArrayView(output).isValidUtf8(), where.c_str());
        }
    }

private Q_SLOTS:
    void mutated_files_are_read_or_refused() {
        for (const auto* name : {"notes.csv", "notes.jsonl", "split.csv", "mimic3_noteevents.csv", "note.rtf",
                                 "note.html", "bundle.json", "bulk.ndjson", "progress.xml", "messages.hl7"}) {
            fuzz(name, [bytes = read_file(sample(name))](auto& random) { return mutated(bytes, random); });
        }
        fuzz("typed.json", [json = read_file(sample("bundle.json"))](auto& random) { return retyped(json, random); });
    }

    void mutated_archives_are_read_or_refused() {
        const Files files{{"a.txt", "One note."}, {std::string(120, 'b') + ".csv", "text\na\n"}};
        fuzz("a.tar", [tar = tar_of(files)](auto& random) { return mutated(tar, random); });
        fuzz("a.zip", [zip = zip_of(files)](auto& random) { return mutated(zip, random); });
        fuzz("a.gz", [gzip = gzip_of("text\na\n")](auto& random) { return mutated(gzip, random); });
        fuzz("a.xls", [whole = read_file(sample("formatted.xls"))](auto& random) {
            auto bytes = whole; // Bytes are changed in place, since any shift is refused at once.
            for (int edit = 0; edit < 8; ++edit) {
                bytes[random() % bytes.size()] = static_cast<char>(random() % 2 == 0 ? random() : random() % 8);
            }
            return bytes;
        });
        fuzz("a.xlsx", [whole = parts_of(sample("formatted.xlsx"))](auto& random) {
            auto parts = whole;
            auto& part = parts[random() % parts.size()].second;
            part = mutated(part, random);
            return zip_of(parts);
        });
    }

    void nesting_has_a_limit() {
        const auto* limit = "nested more than 100 deep";
        FCM_CONTAINS(refusal("a.json", repeated("{\"a\":", 100'000)), limit);
        FCM_CONTAINS(refusal("a.rtf", repeated("{\\rtf1", 100'000)), limit);
        FCM_CONTAINS(refusal("a.xml", "<ClinicalDocument><section><text>" + repeated("<a>", 100'000) +
                                          repeated("</a>", 100'000) + "</text></section></ClinicalDocument>"),
                     limit);
    }

    void size_has_a_limit() {
        const std::string largest(limits::note_bytes, 'a');
        QCOMPARE(read_as("a.txt", largest).notes.size(), 1U);
        FCM_CONTAINS(refusal("a.txt", largest + "a"), "larger than 16 MB");
        FCM_CONTAINS(refusal("a.csv", "id,text\n1,a\n2,\"a" + largest), "row 2: a cell");
        FCM_CONTAINS(refusal("a.csv", "id,text\n" + repeated("a,", 20'000)), "more than 16384 cells");
        std::string names = "MSH|^~\\&|||||||ORU\rPID|||||";
        for (std::size_t i = 0; i <= limits::identifiers; ++i) {
            names += fmt::format("N{}~", i);
        }
        FCM_CONTAINS(refusal("a.hl7", names), "more than 5000 names");
    }

    void a_workbook_cannot_repeat_a_string_without_end() {
        auto parts = parts_of(sample("notes.xlsx"));
        for (auto& [name, xml] : parts) {
            if (name.contains("sharedStrings")) {
                xml = "<sst><si><t>text</t></si><si><t>" + std::string(1U << 20U, ' ') + "</t></si></sst>";
            } else if (name.contains("sheet1")) {
                xml =
                    "<w><row><c t='s'><v>0</v></c></row>" + repeated("<row><c t='s'><v>1</v></c></row>", 999) + "</w>";
            }
        }
        FCM_CONTAINS(refusal("a.xlsx", zip_of(parts)), "more than 500 times its size");
    }

    // With a scan to the end from each repeat, any of these would outlast the suite's time limit.
    void repeated_openings_take_one_pass() {
        for (const auto* opening : {"<", "&", "<a ", "<a \" x=\"", "&#1", "<a x='"}) {
            const auto text = "<p>" + repeated(opening, 500'000);
            QVERIFY(shown(text).size() >= 500'000);
        }
        QCOMPARE(read_as("a.hl7", "MSH|^~\\&|||||||ORU\r" + repeated("OBX||TX|||a\r", 100'000)).all().size(), 199'999U);
        const auto wide = "MSH|^~\\&|||||||ORU\rOBX||NM|||" + repeated("1~", 500'000) + "|mg";
        QVERIFY(read_as("a.hl7", wide).all().ends_with("1, 1 mg"));
    }
};

const bool registered = test::register_test<HostileTest>();

} // namespace fcm

#include "hostile_test.moc"
