#include "core/base/signals.h"
#include "core/base/system.h"
#include "ui/federation/hub_link.h"
#include "ui/main_window.h"
#include <fmt/format.h>

#include <QApplication>
#include <QCommandLineParser>
#include <QScreen>
#include <QTimer>

namespace {

constexpr int failure = 1;
constexpr int wrong_call = 2;

int fail(const QString& message, int status) {
    fmt::println(stderr, "fedclimask-workbench: {}", message.toStdString());
    return status;
}

/// Saves the window once it has been idle for a moment, and then ends the program.
void save_when_loaded(fcm::ui::MainWindow& window, const QString& file) {
    QObject::connect(&window.session(), &fcm::ui::Session::failed,
                     [](const QString& message) { QApplication::exit(fail(message, failure)); });
    QObject::connect(&window.session(), &fcm::ui::Session::passphrase_needed, [] {
        QApplication::exit(fail("The workspace is encrypted. Set FEDCLIMASK_WORKSPACE_PASSPHRASE.", failure));
    });
    auto* timer = new QTimer(&window);
    QObject::connect(timer, &QTimer::timeout, [&window, file, idle_ticks = 0]() mutable {
        idle_ticks = window.session().is_busy() ? 0 : idle_ticks + 1;
        if (idle_ticks == 4) {
            QApplication::exit(window.grab().save(file) ? 0
                                                        : fail(file + ": the screenshot cannot be written.", failure));
        }
    });
    timer->start(100);
}

QScreen* screen_called(const QString& name) {
    const auto screens = QGuiApplication::screens();
    const auto found = std::ranges::find(screens, name, &QScreen::name);
    return found == screens.end() ? QGuiApplication::primaryScreen() : *found;
}

/// Qt reads its scale once, as an application starts, so a first one measures the screen.
void scale_for_the_stage(char* program, const QString& screen) {
    int count = 1;
    const QGuiApplication measuring(count, &program);
    qputenv("QT_SCALE_FACTOR", QByteArray::number(fcm::ui::stage_scale(screen_called(screen)->size())));
}

/// Empty if the options go together.
QString fault_in(const QCommandLineParser& parser, const QStringList& pages) {
    const bool is_presenting = parser.isSet("present");
    if (!pages.contains(parser.value("page").toLower())) {
        return "--page must be one of: " + pages.join(", ") + '.';
    }
    if (is_presenting && (!parser.positionalArguments().isEmpty() || parser.isSet("page"))) {
        return "--present opens only the demo, at the tour's first stop.";
    }
    if (parser.isSet("screen") &&
        (!is_presenting || screen_called(parser.value("screen"))->name() != parser.value("screen"))) {
        const auto names =
            QApplication::screens() | std::views::transform(&QScreen::name) | std::ranges::to<QStringList>();
        return "--screen goes with --present, and must be one of: " + names.join(", ") + '.';
    }
    return {};
}

} // namespace

int main(int argc, char** argv) {
    fcm::forbid_core_dumps();
    const auto needs_no_display = [](std::string_view argument) {
        return argument.starts_with("--screenshot") || argument.starts_with("--help") || argument == "-h" ||
               argument == "--version";
    };
    if (std::any_of(argv, argv + argc, needs_no_display) && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const std::stop_token interrupted = fcm::stop_on_signal();
    const QStringList arguments(argv, argv + argc);
    const bool is_presenting = arguments.contains("--present");
    if (is_presenting && !qEnvironmentVariableIsSet("QT_SCALE_FACTOR")) {
        scale_for_the_stage(argv[0], arguments.value(arguments.indexOf("--screen") + 1));
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("fedclimask");
    QApplication::setApplicationName("fedclimask-workbench");
    QApplication::setApplicationVersion(FCM_VERSION);
    QApplication::setDesktopFileName("fedclimask-workbench");

    using Mode = fcm::ui::MainWindow::Mode;
    fcm::ui::MainWindow window(is_presenting ? Mode::presenting : Mode::working);
    const auto pages = window.page_names();
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "The FedCliMask window.\nExample: fedclimask-workbench demo.fcm --page hospitals --screenshot hospitals.png");
    parser.addPositionalArgument("WORKSPACE", "The workspace to open.", "[WORKSPACE]");
    parser.addOptions({{"page", "Start on one of: " + pages.join(", ") + '.', "NAME", pages.front()},
                       {"present", "Present a new demo, full screen, with the guided tour."},
                       {"screen", "The screen to present on.", "NAME"},
                       {"screenshot", "Save the loaded page as a picture, and exit.", "FILE"}});
    parser.addHelpOption();
    parser.addVersionOption();
    if (!parser.parse(QApplication::arguments()) || parser.positionalArguments().size() > 1) {
        return fail(parser.errorText() + " Run with --help for the options.", wrong_call);
    }
    parser.process(application);
    if (const QString fault = fault_in(parser, pages); !fault.isEmpty()) {
        return fail(fault, wrong_call);
    }

    if (parser.isSet("screenshot")) {
        window.resize(1360, 840);
        save_when_loaded(window, parser.value("screenshot"));
    } else if (is_presenting) {
        window.setGeometry(screen_called(parser.value("screen"))->geometry());
        window.setWindowState(Qt::WindowFullScreen);
    }
    if (parser.isSet("page") || parser.isSet("screenshot")) {
        window.show_page(parser.value("page").toLower());
    }
    window.show();
    if (!parser.positionalArguments().isEmpty()) {
        window.session().open(parser.positionalArguments().front().toStdString());
    } else if (const auto serving = fcm::ui::HubLink::workspace_to_resume();
               !serving.empty() && !is_presenting && !parser.isSet("screenshot")) {
        window.session().open(serving);
    }
    // An import that is under way then undoes itself, as the window is taken down.
    const std::stop_callback leave(interrupted, [] {
        QMetaObject::invokeMethod(qApp, [] { QApplication::exit(failure); }, Qt::QueuedConnection);
    });
    return QApplication::exec();
}
