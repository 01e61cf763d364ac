#pragma once

#include "ui/shared/session.h"

#include <QFrame>

class QLabel;

namespace fcm::ui {

/// The bar that leads through the demo. It works the real pages, and its captions state no result.
class Tour : public QFrame {
    Q_OBJECT

public:
    /// It offers the window's actions too, since a presentation has no menu bar.
    Tour(Session& session, const QList<QAction*>& view, QAction* reset, QAction* leave);

    [[nodiscard]] int stop() const { return current_; }
    /// Where it goes once the demo is open.
    void start_at(int stop) { current_ = stop; }

private:
    struct Stop {
        QString page;
        int seconds = 0; ///< When the tour plays by itself
        QString title;
        QString caption;
        /// Runs once the page has loaded.
        std::function<void()> act;
    };

    [[nodiscard]] std::vector<Stop> make_stops();
    QAction* add_action(const QString& name, const QString& text, const QKeySequence& keys,
                        const std::function<void()>& action);
    void trigger(const QString& action) const;
    void go_to(int stop);
    void act_if_due();
    void play_on();

    Session* session_;
    std::vector<Stop> stops_;
    int current_ = 0;
    bool has_acted_ = true;
    QLabel* title_;
    QLabel* caption_;
    QTimer* timer_;
    QAction* back_;
    QAction* next_;
    QAction* play_;
};

} // namespace fcm::ui
