#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "tests/app/program.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

using namespace fcm;
using namespace fcm::test;

class CasesTest : public QObject {
    Q_OBJECT

    static std::string printed_by(const std::string& commands) {
        const Scratch scratch;
        std::filesystem::copy(source_file("tests/app/cases"), scratch.path(), std::filesystem::copy_options::recursive);
        std::string printed;
        for (auto command : split_list(commands, ';')) {
            command.replace(0, command.starts_with("M ") ? 1 : 0,
                            command.starts_with("M ") ? "mask --level 0 --keep-ids --format jsonl" : "");
            const auto [status, out, err] = Program(scratch.path(), QString::fromStdString(command)).finish();
            printed += status < 0 ? "CRASHED" : out + err;
        }
        return QString::fromStdString(printed).simplified().replace('\x1b', "ESC").toStdString();
    }

private Q_SLOTS:
    void each_gives_the_right_result_data() {
        QTest::addColumn<QStringList>("cells");
        for_each_line(read_file(source_file("tests/app/cases.tsv")), TableHeader::present, [](const TableLine& line) {
            QTest::newRow(std::string(line[0]).c_str())
                << QStringList{QString::fromUtf8(line[0]), QString::fromUtf8(line[1]), QString::fromUtf8(line[2])};
        });
    }

    void each_gives_the_right_result() {
        QFETCH(const QStringList, cells);
        const auto printed = printed_by(cells[0].toStdString());
        for (const auto& part : split_list(cells[1].toStdString(), '|')) {
            FCM_CONTAINS(printed, part);
        }
        for (const auto& part : split_list(cells[2].toStdString() + "|CRASHED", '|')) {
            QVERIFY2(!printed.contains(part), printed.c_str());
        }
    }

    void terms_have_their_context() {
        const auto affirmed = [](const std::string& file) {
            std::string terms;
            for (const auto line = nlohmann::json::parse(printed_by("annotate " + file));
                 const auto& span : line["spans"]) {
                terms +=
                    span["kind"] == "concept" && span["negated"] == false ? span["text"].get<std::string>() + ";" : "";
            }
            return terms;
        };
        QCOMPARE(affirmed("postgres-copy.tsv"), "cough;Diabetes;");
        QCOMPARE(affirmed("rtf-charset0.rtf"), "Ménière disease;levothyroxine;");
        QCOMPARE(affirmed("rtf-checkbox.rtf"), "Asthma;");
    }
};

const bool registered = register_test<CasesTest>();

#include "cases_test.moc"
