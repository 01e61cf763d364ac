#include "ui/main_window.h"
#include <fmt/format.h>

#include <QApplication>
#include <QCommandLineParser>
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

} // namespace

int main(int argc, char** argv) {
    const auto needs_no_display = [](std::string_view argument) {
        return argument.starts_with("--screenshot") || argument.starts_with("--help") || argument == "-h" ||
               argument == "--version";
    };
    if (std::any_of(argv, argv + argc, needs_no_display) && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("fedclimask");
    QApplication::setApplicationName("fedclimask-workbench");
    QApplication::setApplicationVersion(FCM_VERSION);

    fcm::ui::MainWindow window;
    const auto pages = window.page_names();
    QCommandLineParser parser;
    parser.setApplicationDescription(
        "The FedCliMask window.\nExample: fedclimask-workbench demo.fcm --page hospitals --screenshot hospitals.png");
    parser.addPositionalArgument("WORKSPACE", "The workspace to open.", "[WORKSPACE]");
    parser.addOptions({{"page", "Start on one of: " + pages.join(", ") + '.', "NAME", pages.front()},
                       {"screenshot", "Save the loaded page as a picture, and exit.", "FILE"}});
    parser.addHelpOption();
    parser.addVersionOption();
    if (!parser.parse(QApplication::arguments()) || parser.positionalArguments().size() > 1) {
        return fail(parser.errorText() + " Run with --help for the options.", wrong_call);
    }
    parser.process(application);
    const auto page = parser.value("page").toLower();
    if (!pages.contains(page)) {
        return fail("--page must be one of: " + pages.join(", ") + '.', wrong_call);
    }

    if (parser.isSet("screenshot")) {
        window.resize(1360, 840);
        save_when_loaded(window, parser.value("screenshot"));
    }
    window.show_page(page);
    window.show();
    if (!parser.positionalArguments().isEmpty()) {
        window.session().open(parser.positionalArguments().front().toStdString());
    }
    return QApplication::exec();
}
