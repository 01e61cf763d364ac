#include "core/base/error.h"
#include "core/federation/study/study.h"
#include "tests/support/test_main.h"

namespace fcm {
namespace {

Study read(std::string_view text) { return study_from_toml(text, "study.toml"); }

/// Every setting away from its default. It need not be valid.
Study unusual_study() {
    return {.name = "Ünal's \"first\"\nstudy",
            .labels = {"Heart, lung", "all"},
            .sites = 3,
            .skew = 0.7,
            .strategy = Strategy::async,
            .context_alpha = 0.1,
            .mixing_alpha = 0.2,
            .staleness_limit = 0,
            .links = "latency=30.5ms loss=1%; drops-after=3 returns-in=2s",
            .privacy = Mechanism::update,
            .epsilon = 1.0 / 3,
            .delta = 1e-9,
            .secure_sum = true,
            .honest_sites = 2,
            .level = 0,
            .features = FeatureKind::words,
            .model = ModelKind::mlp,
            .steps = 12,
            .local_steps = 3,
            .sampling_rate = 0.25,
            .clip_norm = 2,
            .learning_rate = 7,
            .fold = 4,
            .device = "cuda:1",
            .seed = 9'007'199'254'740'993,
            .real = true};
}

} // namespace

class StudyTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void a_study_survives_its_file_and_its_settings() {
        for (const Study& study : {Study(), unusual_study(), Study{.labels = {"all"}}, Study{.labels = {"a, b"}}}) {
            QVERIFY(read(study_to_toml(study)) == study);
            Study copy = unusual_study();
            for (const Setting& setting : study_settings()) {
                setting.set(copy, setting.get(study));
            }
            QVERIFY(copy == study);
        }
    }

    void files_as_people_type_them_data() {
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* name, const char* text) { QTest::newRow(name) << QByteArray(text); };
        row("clean", "labels = ['A', 'B c']\nepsilon = 0.5\nsecure-sum = true\nstrategy = 'fedavg'");
        row("windows",
            "\xEF\xBB\xBFlabels = \"A, B c\"\r\nepsilon = 5e-1\r\nsecure_sum = true\r\nstrategy = fedavg\r\n");
        row("headings", "[study]\nlabels = [\n'A',\n'B c',\n]\nstrategy = 'FedAvg'\n[privacy]\nepsilon = '0.5'\n"
                        "secure-sum = 1");
        row("pasted", "labels =\u00A0'A, B c'\nepsilon\u00A0= 0.5\nsecure-sum = true\nstrategy =\u00A0'fedavg'");
        row("loose", "Labels: A, B c # two\n\n  Epsilon = 0,5\nSecure sum: Yes\nSTRATEGY = “fedavg”");
    }
    void files_as_people_type_them() {
        QFETCH(QByteArray, text);
        const Study expected{.labels = {"A", "B c"}, .strategy = Strategy::fedavg, .epsilon = 0.5, .secure_sum = true};
        QCOMPARE(equivalent_flags(read(text.toStdString())), equivalent_flags(expected));
    }

    void a_bad_file_names_the_line_and_the_cause() {
        const auto fault = [](std::string_view text) { return test::error_of([&] { read(text); }); };
        FCM_CONTAINS(fault("fold = 1\nepsilom = 3"), "study.toml, line 2: \"epsilom\" is not a setting");
        FCM_CONTAINS(fault("\n\nsteps = 2.5"), "line 3: steps must be a whole number");
        FCM_CONTAINS(fault("epsilon = 1,000"), "epsilon must be a number");
        FCM_CONTAINS(fault("epsilon = nan"), "epsilon must be a number");
        FCM_CONTAINS(fault("seed = -1"), "seed must be a whole number that is not negative");
        FCM_CONTAINS(fault("model = 'tree'"), "model must be one of linear, mlp");
        FCM_CONTAINS(fault("clip-norm = 1\nclip_norm = 2"), "clip-norm is set twice");
        FCM_CONTAINS(fault("steps = [1]"), "steps cannot take");
        FCM_CONTAINS(fault("fold = 1\nlabels = ['A'"), "line 2");
        FCM_CONTAINS(fault(std::string("\xFF\xFEs\0", 4)), "UTF-8");
        FCM_CONTAINS(fault(std::string(2 << 20, ' ')), "at most 64 KiB");
    }

    void nesting_without_end_is_refused() {
        std::string dotted;
        for (int part = 0; part < 30'000; ++part) {
            dotted += "a.";
        }
        QVERIFY_THROWS_EXCEPTION(SettingError, read(dotted + "a = 1"));
        QVERIFY_THROWS_EXCEPTION(SettingError, read("labels = " + std::string(50'000, '[')));
    }

    void validation_names_the_setting_at_fault() {
        validate(Study());
        validate(read("secure-sum = true"));
        for (const std::string text : {"epsilon = 0",
                                       "delta = 1",
                                       "sites = 0",
                                       "skew = 1.5\nsites = 2",
                                       "skew = 0.5",
                                       "context-alpha = 2",
                                       "mixing-alpha = 0",
                                       "level = 4",
                                       "fold = 5",
                                       "steps = 0",
                                       "local-steps = 7",
                                       "sampling-rate = 0",
                                       "clip-norm = 0",
                                       "learning-rate = -1",
                                       "device = 'gpu'",
                                       "device = 'cuda:'",
                                       "labels = 'a,A'",
                                       "staleness-limit = -1",
                                       "seed = 1\nreal = true",
                                       "honest-sites = 2",
                                       "honest-sites = 3\nsites = 2\nsecure-sum = true",
                                       "secure-sum = true\nstrategy = 'ca-fedavg'",
                                       "secure-sum = true\nprivacy = 'none'",
                                       "secure-sum = true\nlocal-steps = 2"}) {
            const Study study = read(text);
            QVERIFY_THROWS_EXCEPTION(SettingError, validate(study));
            const std::string message = test::error_of([&] { validate(study); });
            QCOMPARE(message.substr(0, message.find(' ')), text.substr(0, text.find(' ')));
        }
    }

    void the_equivalent_flags_are_safe_in_a_shell() {
        QCOMPARE(equivalent_flags(Study()), "");
        QCOMPARE(equivalent_flags({.name = "-it's $HOME", .labels = {"A / B", "C"}, .epsilon = 1, .real = true}),
                 "--name='-it'\\''s $HOME' --labels 'A / B,C' --epsilon 1 --real");
    }
};

const bool study_test_is_registered = test::register_test<StudyTest>();

} // namespace fcm

#include "study_test.moc"
