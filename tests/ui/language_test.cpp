#include "core/context/context_features.h"
#include "core/federation/study/study_words.h"
#include "core/workflows/importing/import_notes.h"
#include "core/workflows/privacy/privacy_desk.h"
#include "tests/support/clinic.h"
#include "tests/ui/desktop.h"
#include "ui/shared/language.h"
#include "ui/shared/widgets.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace fcm;
using namespace fcm::test;

namespace {

/// What a translation must keep: placeholders, and the patterns of a file dialog's filters.
QStringList fixed_parts(const QString& text) {
    static const QRegularExpression part(R"(%L?\d|%n|\*\.\w+|;;)");
    QStringList parts;
    for (const auto& match : part.globalMatch(text)) {
        parts << match.captured();
    }
    parts.sort();
    return parts;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void a_catalogue_is_finished_and_keeps_its_placeholders_data() {
        QTest::addColumn<QString>("code");
        for (const auto& language : ui::languages | std::views::drop(1)) {
            QTest::newRow(language.code) << language.code;
        }
    }

    void a_catalogue_is_finished_and_keeps_its_placeholders() {
        QFETCH(const QString, code);
        QFile file(source_file(fmt::format("translations/fedclimask_{}.ts", code.toStdString())));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(ui::apply_language(code), code);
        QXmlStreamReader xml(&file);
        QString context;
        QString source;
        QString comment;
        int messages = 0;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement) {
                continue;
            }
            if (xml.name() == u"name") {
                context = xml.readElementText();
            } else if (xml.name() == u"source") {
                source = xml.readElementText();
                comment.clear();
            } else if (xml.name() == u"comment") {
                comment = xml.readElementText();
            } else if (xml.name() == u"translation") {
                QVERIFY2(!xml.attributes().hasAttribute("type"), qPrintable("Unfinished: " + source));
                const QString translation = xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
                QVERIFY2(!translation.isEmpty(), qPrintable("Empty: " + source));
                if (!source.contains("%n")) {
                    QVERIFY2(fixed_parts(translation) == fixed_parts(source), qPrintable("Placeholders: " + source));
                    QCOMPARE(QCoreApplication::translate(context.toUtf8(), source.toUtf8(), comment.toUtf8()).trimmed(),
                             translation);
                }
                ++messages;
            }
        }
        QVERIFY(!xml.hasError() && messages > 0);
    }

    void the_language_changes_while_a_workspace_is_open() {
        Desktop desktop;
        desktop.open_with(clinic_csv(1200), "notes");
        desktop.window->session().set_study({.epsilon = 2.5});
        QCOMPARE(desktop.text("note_count"), "1,200");
        desktop.trigger("language_de");
        QCOMPARE(desktop.text("note_count"), "1.200");
        QCOMPARE(desktop.find<QPushButton>("go_to_masking_button")->text(), "Maskierung prüfen");
        QVERIFY(ui::local_time("2031-12-24T12:00:00").startsWith("24.12.2031"));
        desktop.window->show_page("privacy");
        desktop.settle();
        QCOMPARE(desktop.find("privacy_epsilon")->accessibleName(), "ε = 2,5");
        FCM_CONTAINS(desktop.text("meaning"), "Wer alle anderen");
        desktop.trigger("language_ja");
        QVERIFY(desktop.find("privacy")->isVisible());
        QCOMPARE(desktop.find("privacy")->accessibleName(), "プライバシー");
        QVERIFY(ui::local_time("2031-12-24T12:00:00").startsWith("2031/12/24"));
        desktop.trigger("language_en");
        FCM_CONTAINS(desktop.text("meaning"), "Someone who knows");
        QCOMPARE(desktop.failure(), "");
    }

    void errors_come_in_the_windows_language_and_name_no_flag() {
        Desktop desktop;
        const auto missing = desktop.scratch.path("missing.fcm");
        const auto fault_of = [&](const QString& language) {
            desktop.trigger("language_" + language);
            desktop.window->session().open(missing);
            desktop.settle();
            return desktop.failure();
        };
        for (const auto* language : {"de", "ja"}) {
            const std::string fault = fault_of(language);
            QVERIFY2(fault.starts_with(missing.string() + ": ") && !fault.contains("such workspace") &&
                         !fault.contains('`'),
                     fault.c_str());
        }
        QCOMPARE(fault_of("en"), missing.string() + ": there is no such workspace.");

        const auto table = desktop.scratch.write("dates.csv", "text,date\nAsthma.,03/04/2024\n");
        const std::string thrown = error_of([&] { import_notes(missing, {.paths = {table}}); });
        FCM_CONTAINS(thrown, "--date-order");
        QVERIFY(ui::from_core(thrown).endsWith("could have the day or the month first. Say which."));
        ui::apply_language("de");
        const QString german = ui::from_core(thrown);
        QVERIFY2(german.contains("dates.csv, Zeile ") && german.contains("Monat") && !german.contains("--"),
                 qPrintable(german));
    }

    void sentences_from_core_keep_their_figures_and_names() {
        ui::apply_language("de");
        const Account account{.name = "St. %2 1.5", .budget = {2.5, 0.1}};
        QCOMPARE(
            ui::from_core(refusal(account, {.price = {3.25}})),
            "St. %2 1.5 hat in seinem Budget von 2,5 noch Platz für eine Studie mit ε = 2,5, nötig sind aber 3,25.");
        QCOMPARE(ui::from_core("Nobody translated this 1.5."), "Nobody translated this 1.5.");
        ui::apply_language("ja");
        const Study risky{.sites = 3, .epsilon = 50, .delta = 0.1, .secure_sum = true, .level = 3};
        std::vector sentences{explain_guarantee(risky, 3).sentence, recommend({}, 0.9), describe(AuditResult())};
        for (const auto& warning :
             study_warnings(risky, {.patients = 500, .notes_without_patient_id = 1, .ids_at_several_hospitals = 1})) {
            sentences.push_back(warning.text);
        }
        sentences.push_back(describe(std::array{outlook_of(account, {})}));
        for (const Study& study : {Study{.labels = {"A"}}, risky,
                                   Study{.strategy = Strategy::async,
                                         .privacy = Mechanism::update,
                                         .features = FeatureKind::images,
                                         .sampling_rate = 0.5}}) {
            for (const auto& [heading, text] : study_design(study) | std::views::drop(1)) {
                sentences.insert(sentences.end(), {heading, text});
            }
        }
        std::ranges::copy(context_features() | std::views::transform(&ContextFeature::label),
                          std::back_inserter(sentences));
        for (const auto& sentence : sentences) {
            QVERIFY2(ui::from_core(sentence).toStdString() != sentence, sentence.c_str());
        }
    }
};

static const bool registered = register_test<LanguageTest, QApplication>();

#include "language_test.moc"
