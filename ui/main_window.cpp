#include "ui/main_window.h"

#include "core/workspace/access/sign_in.h"
#include "ui/access/passphrase_dialogs.h"
#include "ui/access/people_dialog.h"
#include "ui/access/window_lock.h"
#include "ui/cohorts/cohorts_page.h"
#include "ui/federation/enrolment_dialogs.h"
#include "ui/federation/federation_page.h"
#include "ui/hospitals/hospitals_page.h"
#include "ui/masking/masking_page.h"
#include "ui/notes/import_dialog.h"
#include "ui/notes/notes_page.h"
#include "ui/privacy/privacy_page.h"
#include "ui/shared/dialogs.h"
#include "ui/shared/language.h"
#include "ui/shared/theme.h"
#include "ui/shared/widgets.h"
#include "ui/shell/activity.h"
#include "ui/shell/sharing.h"
#include "ui/shell/vocabulary_dialog.h"
#include "ui/shell/welcome.h"
#include "ui/shell/workspaces.h"
#include "ui/stage/audience_page.h"
#include "ui/stage/borders_table_page.h"
#include "ui/stage/flight_page.h"
#include "ui/stage/joining_page.h"
#include "ui/stage/one_fact_page.h"
#include "ui/stage/question_page.h"
#include "ui/stage/tour.h"
#include "ui/training/training_page.h"
#include "ui/trials/trials_page.h"

#include <QActionGroup>
#include <QListWidget>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>
#include <QStatusBar>

namespace fcm::ui {
namespace {

/// Marks the first letter that no other menu answers to.
QString with_free_mnemonic(QString title, const QMenuBar& menus, const QMenu* own) {
    const auto is_free = [&](QChar letter) {
        return std::ranges::none_of(menus.actions(), [&](const QAction* menu) {
            return menu != own->menuAction() && menu->text().contains(QString('&') + letter, Qt::CaseInsensitive);
        });
    };
    const auto free =
        std::ranges::find_if(std::as_const(title), [&](QChar c) { return c.unicode() < 0x80 && is_free(c); });
    return free == title.cend() ? title + "(&P)" : title.insert(free - title.cbegin(), '&');
}

} // namespace

MainWindow::MainWindow(Mode mode) : is_presenting_(mode == Mode::presenting), session_(new Session(this)) {
    apply_theme(static_cast<Qt::ColorScheme>(QSettings().value("theme").toInt()));
    setWindowIcon(QIcon(":/theme/icon.svg"));
    setWindowTitle("FedCliMask");
    setAcceptDrops(!is_presenting_);
    setProperty(refuses_files, is_presenting_);
    resize(QSize(1360, 840).boundedTo(screen()->availableSize()));
    build();
    if (is_presenting_) {
        demo_ = std::make_unique<StageDemo>();
        demo_->open_in(*session_);
    } else {
        restoreGeometry(QSettings().value("geometry").toByteArray());
        show_page(QSettings().value("page").toString());
    }
}

MainWindow::~MainWindow() {
    tear_down();
    delete session_;
}

void MainWindow::build() {
    language_ = apply_language(QSettings().value("language").toString());
    setLocale(QLocale());
    stack_ = new QStackedWidget;
    pages_ = {new NotesPage(*session_),   new MaskingPage(*session_), new HospitalsPage(*session_),
              new TrialsPage(*session_),  new CohortsPage(*session_), new PrivacyPage(*session_),
              new TrainingPage(*session_)};
    if (is_presenting_) {
        pages_ =
            QList<Page*>{new QuestionPage(*session_),     new OneFactPage(*session_), new FlightPage(*session_),
                         new BordersTablePage(*session_), new JoiningPage(*session_), new AudiencePage(*session_)} +
            pages_;
        stack_->addWidget(new QWidget);
    } else {
        pages_ << new FederationPage(*session_);
        make_menus();
        stack_->addWidget(new Welcome(*session_, *menuBar()));
    }
    for (Page* page : std::as_const(pages_)) {
        stack_->addWidget(page);
    }
    auto* content = new QVBoxLayout;
    content->setSpacing(0);
    content->addWidget(make_banner(*session_));
    content->addWidget(stack_, 1);
    setCentralWidget(new QWidget);
    auto* grid = new QGridLayout(centralWidget());
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(make_sidebar(), 0, 0);
    grid->addLayout(content, 0, 1);
    grid->setColumnStretch(1, 1);
    if (is_presenting_) {
        grid->addWidget(make_tour(), 1, 0, 1, 2);
    } else {
        setStatusBar(make_status_bar(*session_));
        lock_ = new WindowLock(*session_, this);
    }
    new WritingOverlay(*session_, centralWidget());

    connect(session_, &Session::opened, this, &MainWindow::show_workspace);
    connect(session_, &Session::passphrase_needed, this,
            [this](const std::filesystem::path& path) { ask_to_sign_in(*session_, this, path); });
    connect(session_, &Session::page_requested, this, &MainWindow::show_page);
    connect(page_list_, &QListWidget::currentRowChanged, this, &MainWindow::show_current_page);
}

// The pages, and so their jobs, end before the session that they use.
void MainWindow::tear_down() {
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete std::exchange(lock_, nullptr);
    delete takeCentralWidget();
    delete menuWidget();
    delete findChild<QStatusBar*>();
    session_->disconnect(this);
    workspace_actions_.clear();
    page_menu_ = nullptr;
}

// Every text is set as its widget is made, so another language takes new widgets. The session, and with it a running
// site or hub, stays.
void MainWindow::rebuild(DemoFate demo) {
    session_->save_study_in_workspace();
    const auto path = session_->is_open() && demo == DemoFate::kept ? session_->path() : "";
    const int page = page_list_->currentRow();
    const int stop = is_presenting_ && demo == DemoFate::kept ? findChild<Tour*>()->stop() : 0;
    tear_down();
    if (demo == DemoFate::renewed) {
        delete std::exchange(session_, new Session(this));
    }
    build();
    page_list_->setCurrentRow(page);
    if (is_presenting_) {
        findChild<Tour*>()->start_at(stop);
    }
    if (!path.empty()) {
        session_->open(path);
    } else if (is_presenting_) {
        demo_ = std::make_unique<StageDemo>();
        demo_->open_in(*session_);
    }
}

QWidget* MainWindow::make_tour() {
    auto* menu = new QMenu(centralWidget());
    add_appearance_actions(menu);
    const auto view = menu->actions();
    // These two work even while the demo is being made, or a run is under way.
    QAction* reset = menu->addAction(tr("Reset"), Qt::CTRL | Qt::Key_0);
    reset->setObjectName("reset_demo");
    reset->setToolTip(tr("Start again with a clean demo"));
    connect(reset, &QAction::triggered, this, [this] { rebuild(DemoFate::renewed); }, Qt::QueuedConnection);
    QAction* leave = menu->addAction(tr("Leave"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);
    leave->setObjectName("leave");
    centralWidget()->addActions({reset, leave});
    return new Tour(*session_, view, reset, leave);
}

QWidget* MainWindow::make_sidebar() {
    auto* sidebar = new QFrame;
    // Not by its name: Qt's file dialog has a "sidebar" too.
    sidebar->setProperty("role", "sidebar");
    sidebar->setFixedWidth(160);
    QLabel* brand = make_label("FedCliMask");
    brand->setObjectName("brand");
    page_list_ = new QListWidget;
    page_list_->setObjectName("pages");
    page_list_->setAccessibleName(tr("Pages"));
    page_list_->setFocusPolicy(Qt::TabFocus);
    page_list_->setEnabled(false);
    for (const Page* page : std::as_const(pages_)) {
        auto* item = new QListWidgetItem(page->title(), page_list_);
        connect(page, &Page::waiting_changed, page_list_, [page, item](int count) {
            item->setText(count > 0 ? QString("%1 ● %2").arg(page->title(), number(count)) : page->title());
            item->setToolTip(count > 0 ? tr("Studies that wait for the privacy officer: %1").arg(count) : QString());
        });
    }
    user_name_ = make_paragraph();
    user_name_->setObjectName("user_name");
    workspace_name_ = make_label();
    workspace_name_->setObjectName("workspace_name");
    synthetic_badge_ = make_paragraph(tr("Synthetic data: every patient is invented."));
    synthetic_badge_->setObjectName("synthetic_badge");
    synthetic_badge_->hide();
    auto* column = new QVBoxLayout(sidebar);
    column->setContentsMargins(8, 0, 8, 8);
    for (QWidget* part :
         std::initializer_list<QWidget*>{brand, page_list_, synthetic_badge_, workspace_name_, user_name_}) {
        column->addWidget(part);
    }
    return sidebar;
}

QAction* MainWindow::add_action(QMenu* menu, const QString& name, const QString& text, const QKeySequence& keys,
                                const std::function<void()>& action) {
    QAction* added = menu->addAction(text, keys, this, [this, action] { session_->attempt(action); });
    added->setObjectName(name);
    return added;
}

void MainWindow::make_menus() {
    QMenu* file = menuBar()->addMenu(tr("&File"));
    add_action(file, "new", tr("New workspace…"), QKeySequence::New,
               [this] { ask_for_new_workspace(*session_, this); });
    add_action(file, "open", tr("Open workspace…"), QKeySequence::Open,
               [this] { ask_to_open_workspace(*session_, this); });
    QMenu* recent = file->addMenu(tr("Open recent"));
    connect(file, &QMenu::aboutToShow, this, [this, recent] {
        recent->clear();
        for (const QString& path : recent_workspaces()) {
            recent->addAction(QString(path).replace('&', "&&"), this,
                              [this, path] { session_->open(path.toStdString()); });
        }
        recent->setEnabled(!recent->isEmpty());
    });
    add_action(file, "demo", tr("Open the demo"), {}, [this] { open_demo(*session_, Demo::six_hospitals); });
    add_action(file, "borders_demo", tr("Open the demo in three languages"), {},
               [this] { open_demo(*session_, Demo::across_borders); });
    file->addSeparator();
    add_action(file, "import_files", tr("Import notes…"), Qt::CTRL | Qt::Key_I,
               [this] { ask_to_import(*session_, this, Pick::files); });
    add_action(file, "import_folder", tr("Import a folder…"), Qt::CTRL | Qt::SHIFT | Qt::Key_I,
               [this] { ask_to_import(*session_, this, Pick::folder); });
    workspace_actions_ << add_action(file, "vocabulary", tr("Vocabulary and tagger…"), {},
                                     [this] { open_vocabulary_dialog(*session_, this); });
    file->addSeparator();
    workspace_actions_ << add_action(file, "share_study", tr("Share the study…"), {},
                                     [this] { ask_to_share_study(*session_, this); });
    add_action(file, "open_shared", tr("Open a shared study…"), {},
               [this] { ask_to_open_shared_study(*session_, this); });
    workspace_actions_ << add_action(file, "back_up", tr("Back up the workspace…"), {},
                                     [this] { ask_to_back_up(*session_, this); });
    file->addSeparator();
    add_access_actions(file);
    file->addSeparator();
    add_action(file, "join_federation", tr("Join a federation…"), {}, [this] { ask_to_join(*session_, this); });
    file->addSeparator();
    file->addAction(tr("Quit"), Qt::CTRL | Qt::Key_Q, this, &QWidget::close);

    page_menu_ = menuBar()->addMenu(QString());
    page_menu_->menuAction()->setVisible(false);

    QMenu* view = menuBar()->addMenu(tr("&View"));
    for (const auto [index, page] : std::views::enumerate(pages_)) {
        workspace_actions_ << add_action(view, "show_" + page->objectName(), page->title(),
                                         QString("Ctrl+%1").arg(index + 1),
                                         [this, name = page->objectName()] { show_page(name); });
    }
    view->addSeparator();
    add_appearance_actions(view);
    add_action(view, "present", tr("Present the demo"), Qt::Key_F5, [this] { start_presenting(this); });

    QMenu* help = menuBar()->addMenu(tr("&Help"));
    add_action(help, "shortcuts", tr("Keyboard shortcuts"), Qt::Key_F1, [this] { show_shortcuts(); });
    add_action(help, "about", tr("About FedCliMask"), {}, [this] { show_about(this); });
    for (QAction* action : std::as_const(workspace_actions_)) {
        action->setEnabled(false);
    }
}

void MainWindow::add_access_actions(QMenu* file) {
    QAction* encrypt =
        add_action(file, "encrypt", tr("Encrypt the workspace…"), {}, [this] { ask_to_encrypt(*session_, this); });
    QAction* lock = file->addAction(tr("Lock"), Qt::CTRL | Qt::SHIFT | Qt::Key_L, this, [this] { lock_->lock(); });
    lock->setObjectName("lock");
    const QList<QAction*> of_encrypted{
        lock, add_action(file, "people", tr("People…"), {}, [this] { (new PeopleDialog(*session_, this))->open(); }),
        add_action(file, "own_passphrase", tr("Change your passphrase…"), {},
                   [this] { ask_to_change_own_passphrase(*session_, this); }),
        add_action(file, "forget_passphrase", tr("Forget the remembered passphrase"), {}, [this] {
            Q_EMIT session_->told(forget_passphrase(session_->path()) ? tr("The keychain has forgotten it.")
                                                                      : tr("No open keychain has it."));
        })};
    const auto follow = [=, this] {
        const bool is_encrypted = session_->is_open() && session_->project().workspace().is_encrypted();
        encrypt->setEnabled(session_->is_open() && !is_encrypted);
        for (QAction* action : of_encrypted) {
            action->setEnabled(is_encrypted);
        }
    };
    follow();
    connect(session_, &Session::opened, file, follow);
}

void MainWindow::add_appearance_actions(QMenu* view) {
    auto* themes = new QActionGroup(view);
    for (const auto [scheme, text] :
         std::views::enumerate(QStringList{tr("Theme of the desktop"), tr("Light"), tr("Dark")})) {
        QAction* theme = add_action(view, QString("theme_%1").arg(scheme), text, {}, [scheme] {
            QSettings().setValue("theme", static_cast<int>(scheme));
            apply_theme(static_cast<Qt::ColorScheme>(scheme));
        });
        theme->setActionGroup(themes);
        theme->setCheckable(true);
        theme->setChecked(QSettings().value("theme").toInt() == scheme);
    }
    view->addSeparator();
    auto* spoken = new QActionGroup(view);
    for (const WindowLanguage& language : languages) {
        QAction* choice = add_action(view, QString("language_%1").arg(language.code), language.own_name, {},
                                     [this, language] { change_language(language.code); });
        choice->setActionGroup(spoken);
        choice->setCheckable(true);
        choice->setChecked(language_ == language.code);
    }
    view->addAction(tr("Translations are model-written"))->setEnabled(false);
    view->addSeparator();
    add_action(view, "full_screen", tr("Full screen"), Qt::Key_F11,
               [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

void MainWindow::change_language(const QString& code) {
    if (session_->is_training()) {
        findChild<QAction*>("language_" + language_)->setChecked(true);
        throw Error(tr("A run is under way. Let it finish, or stop it, and then try again.").toStdString());
    }
    QSettings().setValue("language", code);
    // Not from inside the menu that is about to go.
    QTimer::singleShot(0, this, [this] { rebuild(DemoFate::kept); });
}

QStringList MainWindow::page_names() const {
    return pages_ | std::views::transform(&Page::objectName) | std::ranges::to<QStringList>();
}

void MainWindow::show_page(const QString& name) {
    page_list_->setCurrentRow(static_cast<int>(page_names().indexOf(name)));
}

void MainWindow::show_current_page() {
    if (session_->is_open()) {
        if (!pages_.at(page_list_->currentRow())->is_for(session_->user())) {
            const auto first =
                std::ranges::find_if(pages_, [this](const Page* any) { return any->is_for(session_->user()); });
            page_list_->setCurrentRow(static_cast<int>(first - pages_.begin()));
            return;
        }
        Page* page = pages_.at(page_list_->currentRow());
        stack_->setCurrentWidget(page);
        // Only the page in view has a menu, so single keys mean nothing elsewhere.
        if (page_menu_ != nullptr) {
            page_menu_->clear();
            page_menu_->addActions(page->actions());
            page_menu_->setTitle(with_free_mnemonic(page->title(), *menuBar(), page_menu_));
            page_menu_->menuAction()->setVisible(true);
        }
        if (!page_list_->hasFocus()) {
            page->setFocus();
        }
    }
}

void MainWindow::show_workspace() {
    const QFileInfo file(session_->path());
    if (!is_presenting_) {
        remember_workspace(file.absoluteFilePath());
    }
    setWindowTitle(tr("%1 – FedCliMask").arg(file.fileName()));
    workspace_name_->setText(fontMetrics().elidedText(file.fileName(), Qt::ElideMiddle, 122));
    workspace_name_->setToolTip(plain_tooltip(file.absoluteFilePath()));
    synthetic_badge_->setVisible(session_->is_synthetic());
    for (QAction* action : std::as_const(workspace_actions_)) {
        action->setEnabled(true);
    }
    const StaffMember& user = session_->user();
    if (session_->project().workspace().is_encrypted()) {
        user_name_->setText(qt(user.name) + '\n' + role_name(user.role));
    } else {
        user_name_->setText(session_->is_synthetic() ? QString() : tr("Not encrypted"));
    }
    user_name_->setVisible(!user_name_->text().isEmpty());
    for (const auto [row, page] : std::views::enumerate(pages_)) {
        page_list_->item(static_cast<int>(row))->setHidden(!page->is_for(user));
        if (auto* action = findChild<QAction*>("show_" + page->objectName())) {
            action->setVisible(page->is_for(user));
        }
    }
    page_list_->setEnabled(true);
    page_list_->setCurrentRow(std::max(page_list_->currentRow(), 0));
    show_current_page();
}

void MainWindow::show_shortcuts() {
    QList<QStringList> rows{{tr("Action"), tr("Where"), tr("Keys")}};
    const auto list = [&](const QString& where, const QList<QAction*>& actions) {
        for (const QAction* action : actions) {
            if (!action->shortcut().isEmpty()) {
                rows << QStringList{action->text(), where, action->shortcut().toString(QKeySequence::NativeText)};
            }
        }
    };
    for (const Page* page : std::as_const(pages_)) {
        list(page->title(), page->actions());
    }
    list(tr("Everywhere"), menuBar()->findChildren<QAction*>());
    auto* dialog = new Dialog(this, "shortcuts", tr("Keyboard shortcuts"));
    auto* table = new QTableWidget;
    style_table(table, "shortcut_table", dialog->windowTitle());
    fill_table(table, rows, 2);
    dialog->body()->addWidget(table);
    dialog->resize(620, 600);
    dialog->open();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const auto urls = event->mimeData()->urls();
    if (!urls.isEmpty() && std::ranges::all_of(urls, &QUrl::isLocalFile) && !session_->is_writing()) {
        // Never a move, which would let the file manager delete the original.
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    Paths paths;
    for (const QUrl& url : event->mimeData()->urls()) {
        paths.emplace_back(url.toLocalFile().toStdString());
    }
    event->setDropAction(Qt::CopyAction);
    event->accept();
    open_or_import(*session_, this, paths);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (is_presenting_) {
        return;
    }
    if (session_->is_training() && !may_interrupt_) {
        event->ignore();
        confirm(lock_->isHidden() ? static_cast<QWidget*>(this) : lock_, tr("Quit during the run?"),
                tr("A rehearsal will be lost. A real run keeps its model so far, and pays for what it has released."),
                tr("Quit"), [this] {
                    may_interrupt_ = true;
                    close();
                });
        return;
    }
    QSettings().setValue("geometry", saveGeometry());
    QSettings().setValue("page", page_names().value(page_list_->currentRow()));
    session_->save_study_in_workspace();
}

} // namespace fcm::ui
