#pragma once

#include "ui/shared/page.h"

#include <QMainWindow>

class QLabel;
class QListWidget;
class QStackedWidget;

namespace fcm::ui {

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    [[nodiscard]] Session& session() const { return *session_; }
    [[nodiscard]] QStringList page_names() const;
    /// Without a workspace, the page shows once one opens.
    void show_page(const QString& name);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    QWidget* make_sidebar();
    void make_menus();
    QAction* add_action(QMenu* menu, const QString& name, const QString& text, const QKeySequence& keys,
                        const std::function<void()>& action);
    void show_current_page();
    void show_workspace();
    void show_shortcuts();

    Session* session_;
    QList<Page*> pages_;
    QStackedWidget* stack_;
    QListWidget* page_list_ = nullptr;
    QLabel* workspace_name_ = nullptr;
    QLabel* synthetic_badge_ = nullptr;
    QMenu* page_menu_ = nullptr;
    QList<QAction*> workspace_actions_;
    bool may_interrupt_ = false;
};

} // namespace fcm::ui
