#include "core/base/files.h"
#include "tests/app/program.h"
#include "tests/support/clinic.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

using namespace fcm;
using namespace fcm::test;

/// What people type and set without a second thought.
class EverydayTest : public QObject {
    Q_OBJECT

    Scratch scratch_;

    [[nodiscard]] Outcome run(const QString& arguments, const std::map<QString, QString>& variables = {}) const {
        return Program(scratch_.path(), arguments, "fedclimask", RLIM_INFINITY, variables).finish();
    }

private Q_SLOTS:
    void uk_is_a_country_and_the_hub_tells_its_fingerprint_again() {
        const auto made = run("hub create hub --name F --organisation O --country UK --address localhost:7443 --json");
        QCOMPARE(run("hub invite hub --site Leeds --country uk --output leeds.invitation").status, 0);
        const auto members = nlohmann::json::parse(run("hub members hub --json").out);
        QCOMPARE(members["members"][0]["country"].get<std::string>(), "GB");
        QVERIFY(members["hub_fingerprint"] == nlohmann::json::parse(made.out)["fingerprint"]);
    }

    void the_model_cache_expands_a_tilde_and_offline_means_offline() {
        scratch_.write("x/hub/models--a--b/refs/main", "1");
        scratch_.write("x/hub/models--a--b/snapshots/1/model.safetensors", "");
        scratch_.write("note.txt", "Asthma.");
        FCM_CONTAINS(run("mask note.txt --level 1 --tagger a/b", {{"HF_HOME", "~/x"}}).err,
                     scratch_.path("x/hub/models--a--b").string());
        const auto offline =
            run("tagger download c/d",
                {{"HF_HOME", "~/x"}, {"HF_HUB_OFFLINE", "true"}, {"HF_ENDPOINT", "http://127.0.0.1:1"}});
        FCM_CONTAINS(offline.err, "HF_HUB_OFFLINE");
        QVERIFY(!std::filesystem::exists(scratch_.path("~")));
    }

    void no_terminal_escape_reaches_a_card_or_a_table() {
        const auto csv = QString::fromStdString(clinic_csv(300))
                             .replace("Heart", "He\x1b[2Jart")
                             .replace("North", "No\x1b]0;x\x07rth")
                             .replace("days", "days\x1b[31m");
        scratch_.write("escapes.csv", csv.toStdString());
        for (const auto* command :
             {"import w.fcm escapes.csv", "train w.fcm --steps 2", "export-model w.fcm m.safetensors",
              "predict m.safetensors escapes.csv", "mask escapes.csv --level 0 --format csv",
              "export w.fcm out.csv --level 0 --unapproved", "status w.fcm"}) {
            const auto outcome = run(command);
            QVERIFY2(outcome.status == 0 && !(outcome.out + outcome.err).contains('\x1b'), command);
        }
        QVERIFY(!(read_file(scratch_.path("m.card.md")) + read_file(scratch_.path("out.csv"))).contains('\x1b'));
    }
};

static const bool registered = register_test<EverydayTest>();

#include "everyday_test.moc"
