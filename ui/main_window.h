#pragma once

#include "ui/shared/page.h"
#include "ui/stage/stage.h"

#include <QMainWindow>

class QLabel;
class QListWidget;
class QStackedWidget;

namespace fcm::ui {

class WindowLock;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Presenting opens a new demo at once, with the guided tour in place of the menus.
    enum class Mode : std::uint8_t { working, presenting };

    explicit MainWindow(Mode mode = Mode::working);
    ~MainWindow() override;

    /// A reset of the demo brings a new one.
    [[nodiscard]] Session& session() const { return *session_; }
    [[nodiscard]] QStringList page_names() const;
    /// Without a workspace, the page shows once one opens.
    void show_page(const QString& name);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    enum class DemoFate : std::uint8_t { kept, renewed };

    void build();
    void tear_down();
    void rebuild(DemoFate demo);
    QWidget* make_sidebar();
    QWidget* make_tour();
    void make_menus();
    void add_access_actions(QMenu* file);
    void add_appearance_actions(QMenu* view);
    void change_language(const QString& code);
    QAction* add_action(QMenu* menu, const QString& name, const QString& text, const QKeySequence& keys,
                        const std::function<void()>& action);
    void show_current_page();
    void show_workspace();
    void show_shortcuts();

    bool is_presenting_;
    std::unique_ptr<StageDemo> demo_;
    QString language_;
    Session* session_;
    QList<Page*> pages_;
    QStackedWidget* stack_ = nullptr;
    QListWidget* page_list_ = nullptr;
    QLabel* workspace_name_ = nullptr;
    QLabel* synthetic_badge_ = nullptr;
    QLabel* user_name_ = nullptr;
    WindowLock* lock_ = nullptr; ///< Null while presenting
    QMenu* page_menu_ = nullptr;
    QList<QAction*> workspace_actions_;
    bool may_interrupt_ = false;
};

} // namespace fcm::ui
