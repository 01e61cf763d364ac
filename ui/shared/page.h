#pragma once

#include "ui/shared/session.h"

#include <QBoxLayout>
#include <QWidget>

namespace fcm::ui {

/// One entry of the sidebar. Its actions make its menu and its list of shortcuts.
class Page : public QWidget {
    Q_OBJECT

public:
    /// `name` is for --page.
    Page(Session& session, const QString& name, const QString& title);

    [[nodiscard]] const QString& title() const { return title_; }

    /// Whether someone in that role has any use for it.
    [[nodiscard]] bool is_for(const StaffMember& person) const { return !duty_ || has_duty(person, *duty_); }

Q_SIGNALS:
    /// How many things on it wait for someone, which the sidebar shows.
    void waiting_changed(int count);

protected:
    void keep_for(Duty duty) { duty_ = duty; }
    /// Loads what the page shows. Called when it is visible, and stale since a workspace opened or since mark_stale.
    virtual void refresh() = 0;
    void mark_stale();

    /// `name` is the action's objectName. A failure shows in the banner.
    QAction* add_action(const QString& name, const QString& text, const QList<QKeySequence>& keys,
                        const std::function<void()>& action);

    [[nodiscard]] Session& session() const { return *session_; }
    /// To the right of the title.
    [[nodiscard]] QHBoxLayout* header() const { return header_; }
    [[nodiscard]] QVBoxLayout* body() const { return body_; }

    void showEvent(QShowEvent* event) override;

private:
    void refresh_if_due();

    Session* session_;
    QString title_;
    QVBoxLayout* body_;
    QHBoxLayout* header_;
    bool is_stale_ = true;
    std::optional<Duty> duty_;
};

} // namespace fcm::ui
