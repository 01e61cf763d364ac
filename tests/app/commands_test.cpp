#include "core/base/files.h"
#include "core/base/text.h"
#include "tests/app/program.h"
#include "tests/support/clinic.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

using namespace fcm;
using namespace fcm::test;
using nlohmann::json;

class CommandsTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    [[nodiscard]] Outcome run(const QString& arguments, const char* program = "fedclimask") const {
        return Program(scratch_.path(), arguments, program).finish();
    }

private Q_SLOTS:
    void initTestCase() {
        scratch_.write("clinic.csv", clinic_csv(1200));
        scratch_.write("two.csv", "note_id,text\nN-77,\"🙂 Mr. Marlett\r\nhas no asthma\"\n,Takes lisinopril.\n");
        QCOMPARE(json::parse(run("import w.fcm clinic.csv --json").out)["added"].get<int>(), 1200);
    }

    void a_model_is_exported_compared_and_applied() {
        QCOMPARE(run("import model.fcm clinic.csv").status, 0);
        QCOMPARE(run("train model.fcm --links munich-tokyo").status, 0);
        QCOMPARE(run("train model.fcm --links \"munich; tokyo loss=1%\" --strategy async").status, 0);
        const auto runs = json::parse(run("compare model.fcm 1 2 --json").out)["runs"];
        QVERIFY(runs[1]["settings"]["strategy"] == "async" &&
                runs[0]["seconds_to_goal"] < runs[0]["simulated_seconds"]);
        FCM_CONTAINS(run("export-model model.fcm m.safetensors --run 1").err, "NOT COVERED BY ε");
        scratch_.write("new.txt", "Seen with angina.");
        const auto scores = json::parse(run("predict m.safetensors new.txt").out)["scores"];
        QVERIFY(scores["Heart"] > scores["Lung"]);
        QCOMPARE(std::ranges::count(run("predict m.safetensors model.fcm --format csv").out, '\n'), 1201);
        QCOMPARE(run("predict m.safetensors absent.csv --format csv").out, "");
        QCOMPARE(run("predict m.safetensors model.fcm new.txt").status, 2);
    }

    void patients_are_screened_from_files_and_in_a_workspace() {
        scratch_.write(
            "trial.txt",
            "\xEF\xBB\xBFInclusion Criteria:\r\n- Asthma\r\n- Age over 18\r\nExclusion Criteria:\r\n- Gout\r\n");
        scratch_.write("one.csv",
                       "patient_id,text\nA,Feels well. Mr. Marlett has asthma.\nB,No asthma.\nA,No fever.\n");
        const auto lines = split_list(run("screen --criteria trial.txt one.csv --json").out, '\n');
        QCOMPARE(lines.size(), 2U);
        const auto first = json::parse(lines[0]);
        QVERIFY(first["patient_id"] == "A" && first["criteria"][0]["verdict"] == "met" &&
                first["criteria"][1]["verdict"] == "unknown");
        QVERIFY(first["criteria"][0]["evidence"] == "Mr. [NAME] has asthma." &&
                first["criteria"][0]["text"] == "Asthma");
        QVERIFY(first["criteria"][2]["type"] == "exclusion" && first["criteria"][2]["verdict"] == "not_met" &&
                first["criteria"][2]["assumed"] == true);
        QCOMPARE(run("screen one.csv").status, 2);
        QCOMPARE(run("screen --criteria one.csv one.csv").status, 1);

        for (const char* step : {"import t.fcm clinic.csv", "trials add t.fcm trial.txt",
                                 "trials edit t.fcm trial 2 consents", "trials decide t.fcm TRIAL pt00001 confirmed",
                                 "trials export t.fcm trial list.csv --confirmed --keep-ids", "trials cost t.fcm trial",
                                 "trials count t.fcm trial --real", "trials train t.fcm trial --level 0"}) {
            const auto outcome = run(step);
            QVERIFY2(outcome.status == 0, outcome.err.c_str());
        }
        FCM_CONTAINS(read_file(scratch_.path("list.csv")), "1,PT00001,South,confirmed");
        FCM_CONTAINS(run("trials explain t.fcm trial PT00001").out, "confirmed");
        QCOMPARE(run("trials edit t.fcm trial 2 nonsense").status, 2);
        const auto best = json::parse(run("trials rank t.fcm trial --top 3 --json").out)["patients"];
        QVERIFY(best.size() == 6 && best[0]["prospect"] == "likely");
    }

    void the_officer_governs_real_runs() {
        const auto parsed = [&](const QString& arguments) { return json::parse(run(arguments + " --json").out); };
        const auto refusal = [&](const QString& arguments, int status) {
            const auto outcome = run(arguments);
            return outcome.status == status ? outcome.err : "another status";
        };
        scratch_.write("secret", "correct horse\r\n");
        QCOMPARE(run("import desk.fcm clinic.csv").status, 0);
        QCOMPARE(run("budget passphrase desk.fcm --passphrase-file secret").status, 0);
        FCM_CONTAINS(refusal("budget set desk.fcm --epsilon 4", 1), "--passphrase-file");
        FCM_CONTAINS(refusal("budget set desk.fcm --epsilon 4 --passphrase-file two.csv", 1),
                     "not the privacy officer's");
        FCM_CONTAINS(refusal("budget set desk.fcm --epsilon -4 --passphrase-file secret", 2), "epsilon must be");
        QCOMPARE(run("budget set desk.fcm --epsilon 4 --passphrase-file secret").status, 0);
        FCM_CONTAINS(refusal("train desk.fcm --real", 1), "room for a study of ε = 4 ");
        QVERIFY(parsed("plan desk.fcm")["hospitals"][0]["refusal"].is_string());

        const auto charged = parsed("train desk.fcm --real --epsilon 3 --steps 4")["epsilon"];
        QVERIFY(charged > 2.9 && parsed("budget show desk.fcm")["charges"][0]["epsilon"] == charged);
        QVERIFY(parsed("plan desk.fcm --epsilon 1")["hospitals"][0]["studies_that_fit"] == 7);
        std::filesystem::copy_file(scratch_.path("desk.fcm"), scratch_.path("copy.fcm"));
        FCM_CONTAINS(refusal("train copy.fcm --real --epsilon 1", 1), "is a copy");
        QVERIFY(parsed("budget reconcile copy.fcm --passphrase-file secret")["standing"] == "current");
        QVERIFY(parsed("log verify copy.fcm")["intact"] == true);
        FCM_CONTAINS(refusal("log verify desk.fcm", 1), "had reached");

        QVERIFY(parsed("policy copy.fcm --k 3 --mental-health 2")["lowest_levels"]["mental_health"] == 2);
        QCOMPARE(parsed("risk copy.fcm")["levels"].size(), 4UZ);
        QVERIFY(
            parsed("sweep copy.fcm --levels 1 --epsilons 8,none --steps 4 --target 0.5")["recommended"]["epsilon"] ==
            8);
        FCM_CONTAINS(refusal("sweep copy.fcm --levels 1.5", 2), "levels");
        FCM_CONTAINS(refusal("audit copy.fcm --canaries 3", 2), "canaries");
        FCM_CONTAINS(refusal("risk copy.fcm --known-facts 0", 2), "known-facts");
        QCOMPARE(run("report copy.fcm board.pdf --edition shareable").status, 0);
        QVERIFY(read_file(scratch_.path("board.pdf")).starts_with("%PDF"));
    }

    void one_epsilon_reads_the_same_everywhere_and_a_person_answers_for_missing_ids() {
        scratch_.write("no-ids.csv", clinic_csv(60, "note_id,pid,hospital,text,labels"));
        QCOMPARE(run("import tiny.fcm no-ids.csv").status, 0);
        const QString train = "train tiny.fcm --real --labels Heart --steps 1 --epsilon 0.001";
        FCM_CONTAINS(run(train).err, "--each-note-a-patient");
        FCM_CONTAINS(run("confirm tiny.fcm").out, "no-ids.csv");
        QVERIFY(json::parse(run("confirm tiny.fcm --each-note-a-patient --json").out)["notes_without_ids"].empty());
        FCM_CONTAINS(run("plan tiny.fcm --epsilon 0.001").out, "ε = 0.001 ");
        FCM_CONTAINS(run(train).out, "ε = 0.001,");
        FCM_CONTAINS(run("budget show tiny.fcm").out, " 0.001 ");
        FCM_CONTAINS(run("export-model tiny.fcm tiny.safetensors").err, "ε = 0.001 ");
    }

    void every_command_has_help_with_an_example() {
        const auto help = run("--help").out;
        int commands = 0;
        for (const auto line : split(std::string_view(help).substr(help.find("SUBCOMMANDS")), '\n')) {
            if (line.size() > 2 && line.starts_with("  ") && is_lower(line[2]) && !line.contains("fedclimask")) {
                const auto name = std::string(line.substr(2, line.find(' ', 2) - 2));
                FCM_CONTAINS(run(QString::fromStdString(name + " --help")).out, "Example:\n  fedclimask " + name);
                ++commands;
            }
        }
        QVERIFY(commands >= 7);
    }

    void annotate_counts_code_points() {
        const auto out = run("annotate two.csv").out;
        const auto lines = split(out, '\n');
        const auto spans = json::parse(lines[0])["spans"];
        QCOMPARE(spans.front()["kind"].get<std::string>(), "identifier");
        QCOMPARE(spans.front()["type"].get<std::string>(), "NAME");
        QCOMPARE(spans.back()["start"].get<int>(), 22);
        QCOMPARE(spans.back()["end"].get<int>(), 28);
        QVERIFY(spans.back()["negated"] == true && spans.back()["group"] == "condition" &&
                spans.back()["name"] == "asthma");
        QCOMPARE(json::parse(lines[1])["id"].get<std::string>(), "two.csv:2");
    }

    void mask_prints_pseudonyms_unless_asked() {
        const auto out = run("mask two.csv --level 0 --format jsonl").out;
        QVERIFY(!out.contains("N-77") && !out.contains("two.csv") && !out.contains("Marlett") &&
                out.contains("lisinopril"));
        QCOMPARE(run("mask two.csv --level 0 --format jsonl").out, out);
        QVERIFY(run("mask two.csv --level 0 --format jsonl --key-file other.key").out != out);
        FCM_CONTAINS(run("mask two.csv --level 2 --format csv --keep-ids").out,
                     "two.csv:2,,,,Takes [CARDIOVASCULAR_DRUG].,\n");
        QCOMPARE(run("mask clinic.csv --level 1 --threads 1").out, run("mask clinic.csv --level 1 --threads 4").out);
    }

    void profile_weights_add_up() {
        const auto profile = json::parse(run("profile w.fcm --context-alpha 0 --json").out);
        const auto& north = profile["hospitals"][0];
        QVERIFY(north["name"] == "North" && north["notes"] == 400 && north["features"].size() > 15 &&
                north["quality"] > 0);
        QCOMPARE(north["weight"].get<double>(), 1.0 / 3);
        QCOMPARE(profile["correlation"]["matrix"].size(), profile["correlation"]["features"].size());
    }

    void epsilon_goes_both_ways() {
        const auto needed = json::parse(run("epsilon --target 2 --rate 0.05 --steps 300 --delta 1e-5 --json").out);
        QVERIFY(needed["epsilon"] <= 2 && needed["epsilon"] > 1.98);
        const auto noise = QString::fromStdString(needed["noise"].dump());
        QVERIFY(json::parse(run("epsilon --noise " + noise + " --rate 0.05 --steps 300 --delta 1e-5 --json").out) ==
                needed);
    }

    void train_takes_a_study_file_and_flags_over_it() {
        scratch_.write("s.toml", "epsilon = 1\nlabels = [\"heart\"]\nsites = 3\n");
        const auto result = json::parse(run("train w.fcm --study s.toml --epsilon 3 --json").out);
        QVERIFY(result["rehearsal"] == true && result["epsilon"] <= 3 && result["epsilon"] > 2.9 &&
                result["delta"] == 1e-5);
        QVERIFY(result["macro_auroc"] > 0.9 && result["auroc"].size() == 1 && result["bytes"] > 0 &&
                result["seconds"] > 0);
        QCOMPARE(result["sites"].size(), 3);
        QVERIFY(json::parse(run("runs w.fcm --run 1 --json").out) == result);
    }

    void failures_and_wrong_calls_name_their_cause() {
        for (const auto& [arguments, status, cause] : std::initializer_list<std::tuple<const char*, int, const char*>>{
                 {"mask missing.csv --level 1", 1, "missing.csv"},
                 {"mask two.csv --level 4", 2, "--level"},
                 {"mask two.csv", 2, "--level"},
                 {"mask two.csv --level 1 --column body", 2, "FIELD=NAME"},
                 {"msak", 2, "msak"},
                 {"profile none.fcm", 1, "none.fcm"},
                 {"profile two.csv", 1, "not a FedCliMask workspace"},
                 {"epsilon --rate 1 --steps 1 --delta 1e-5", 2, "--target"},
                 {"train w.fcm --labels Kidney", 1, "Kidney"},
                 {"train w.fcm --device cuda:99", 1, "CUDA"},
                 {"train w.fcm --epsilon -1", 2, "epsilon"},
                 {"train w.fcm --secure-sum --strategy async", 2, "secure-sum"},
                 {"export w.fcm out.csv --level 1", 1, "not yet approved"}}) {
            const Outcome outcome = run(arguments);
            QVERIFY2(outcome.status == status && outcome.out.empty(), arguments);
            FCM_CONTAINS(outcome.err, cause);
        }
    }

    void the_window_saves_a_screenshot_without_a_display() {
        QCOMPARE(run("w.fcm --page masking --screenshot page.png", "fedclimask-workbench").status, 0);
        QVERIFY(read_file(scratch_.path("page.png")).size() > 20'000);
        QCOMPARE(run("none.fcm --screenshot page.png", "fedclimask-workbench").status, 1);
        QCOMPARE(run("w.fcm --page nowhere --screenshot page.png", "fedclimask-workbench").status, 2);
    }
};

const bool registered_commands = register_test<CommandsTest>();
#include "commands_test.moc"
