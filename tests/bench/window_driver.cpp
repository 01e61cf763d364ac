// Drives the real window over the demo. Build it with `packaging/dev build window_driver`.
//
//   window_driver stalls           The longest that the window's thread works without a break, in each kind of job
//   window_driver pictures FOLDER  Every page and every stop of the tour, in each language and theme

#include "ui/main_window.h"
#include "ui/shared/language.h"

#include <QAction>
#include <QApplication>
#include <QDir>
#include <QLabel>
#include <QTimer>

#include <fmt/format.h>

#include <ctime>
#include <ranges>

namespace {

using fcm::ui::MainWindow;

void settle(MainWindow& window) {
    QEventLoop loop;
    QTimer timer;
    QObject::connect(&timer, &QTimer::timeout, [&, idle = 0]() mutable {
        idle = window.session().is_busy() ? 0 : idle + 1;
        if (idle > 4) {
            loop.quit();
        }
    });
    timer.start(30);
    loop.exec();
}

void trigger(MainWindow& window, const QString& action) {
    QTimer::singleShot(0, window.findChild<QAction*>(action), &QAction::trigger);
    settle(window);
}

/// CPU time does not count the waits that other programs cause, and neither does it count those for the disk.
std::array<double, 2> milliseconds_now() {
    std::array<double, 2> now{};
    for (auto [value, clock] : std::views::zip(now, std::array{CLOCK_THREAD_CPUTIME_ID, CLOCK_MONOTONIC})) {
        timespec time{};
        clock_gettime(clock, &time);
        value = (1e3 * static_cast<double>(time.tv_sec)) + (static_cast<double>(time.tv_nsec) / 1e6);
    }
    return now;
}

void measure_stalls(MainWindow& window) {
    std::array<double, 2> longest{};
    auto woke = milliseconds_now();
    QTimer pulse;
    QObject::connect(&pulse, &QTimer::timeout, [&] {
        const auto now = milliseconds_now();
        for (auto [most, from, to] : std::views::zip(longest, woke, now)) {
            most = std::max(most, to - std::exchange(from, to));
        }
    });
    pulse.start(2);
    const auto measure = [&](const QString& action, int times = 1) {
        longest = {};
        woke = milliseconds_now();
        for (int time = 0; time < times; ++time) {
            trigger(window, action);
        }
        fmt::println("{:<18}{:>6.0f} ms of CPU{:>6.0f} ms on the clock", action.toStdString(), longest[0], longest[1]);
    };
    measure("demo");
    for (const QString& page : window.page_names()) {
        measure("show_" + page);
        if (page == "masking") {
            measure("approve", 5);
        } else if (page == "training") {
            measure("rehearse");
        }
    }
}

void save_looks(MainWindow& window, const QString& stem) {
    for (const auto& [theme, name] : {std::pair("theme_2", "dark"), std::pair("theme_1", "light")}) {
        trigger(window, theme);
        window.grab().save(QString("%1-%2.png").arg(stem, name));
    }
}

void save_pictures(MainWindow& window, const QString& folder) {
    for (const auto& language : fcm::ui::languages) {
        trigger(window, QString("language_%1").arg(language.code));
        save_looks(window, QString("%1/welcome-%2").arg(folder, language.code));
    }
    trigger(window, "demo");
    trigger(window, "show_training");
    trigger(window, "rehearse");
    for (const auto& language : fcm::ui::languages) {
        trigger(window, QString("language_%1").arg(language.code));
        for (const QString& page : window.page_names()) {
            trigger(window, "show_" + page);
            if (page == "masking") {
                const auto* path = window.findChild<QLabel*>("term_hierarchy");
                for (int step = 0; step < 20 && !path->text().contains(u'›'); ++step) {
                    trigger(window, "next_span");
                }
            } else if (page == "privacy") {
                trigger(window, "sweep");
            }
            save_looks(window, QString("%1/%2-%3").arg(folder, page, language.code));
        }
    }
    trigger(window, "language_en");
    MainWindow stage(MainWindow::Mode::presenting);
    stage.resize(window.size());
    stage.show();
    settle(stage);
    for (int stop = 1;; ++stop) {
        stage.grab().save(QString("%1/tour-%2.png").arg(folder).arg(stop));
        if (!stage.findChild<QAction*>("tour_next")->isEnabled()) {
            return;
        }
        trigger(stage, "tour_next");
    }
}

} // namespace

int main(int argc, char** argv) {
    const QTemporaryDir home;
    for (const auto* folder : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"}) {
        qputenv(folder, home.path().toUtf8());
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("fedclimask");
    const QStringList arguments = QApplication::arguments().mid(1);
    MainWindow window;
    window.resize(1280, 720);
    window.show();
    settle(window);
    if (arguments == QStringList{"stalls"}) {
        measure_stalls(window);
    } else if (arguments.size() == 2 && arguments[0] == "pictures" && QDir().mkpath(arguments[1])) {
        save_pictures(window, arguments[1]);
    } else {
        fmt::println(stderr, "Usage: window_driver stalls | pictures FOLDER");
        return 2;
    }
}
