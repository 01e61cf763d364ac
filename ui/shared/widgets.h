#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QTableWidget>

// The parts that every page is made of. A `role` is one of those in resources/theme/style.qss.

namespace fcm::ui {

inline QString qt(std::string_view utf8) { return QString::fromUtf8(utf8); }
/// With the locale's separators.
QString number(std::int64_t value);
QString percent(double share, int decimals = 0);
/// A stored ISO time, on this computer's clock.
QString local_time(std::string_view time);
/// `one`, or `many` with the number in place of its %1.
QString counted(std::int64_t count, const QString& one, const QString& many);
/// Tooltips are rich text, so any that holds a user's words goes through this.
QString plain_tooltip(const QString& text);

/// Always plain text, so a user's words are never markup.
QLabel* make_label(const QString& text = {}, const char* role = "");
/// The same, wrapped.
QLabel* make_paragraph(const QString& text = {}, const char* role = "");

/// Follows the action's state, and names its shortcut in a tooltip. By default it has the action's text.
QPushButton* make_button(QAction* action, const char* role = "", const QString& text = {});
QPushButton* make_menu_button(const QString& text, const QList<QAction*>& actions);
QComboBox* make_combo(const QString& name, const QString& accessible_name, const QStringList& items = {});

/// Read-only, with whole rows selected and no grid.
void style_table(QTableView* table, const QString& name, const QString& accessible_name);
/// The first row is the header. The first column takes the spare width, and columns from `first_number` align right.
void fill_table(QTableWidget* table, const QList<QStringList>& rows, int first_number = 1);

/// Scrolls up and down when there is not room for `content`.
QWidget* scrolling(QLayout* content);

class Card : public QFrame {
    Q_OBJECT

public:
    explicit Card(const QString& heading = {});

    [[nodiscard]] QVBoxLayout* body() const { return body_; }
    void set_heading(const QString& heading);

private:
    QVBoxLayout* body_;
    QLabel* heading_;
};

/// A card with one large figure, in a label called `name`.
class Tile : public Card {
    Q_OBJECT

public:
    Tile(const QString& name, const QString& heading, const QString& tooltip);

    void set(const QString& figure) { figure_->setText(figure); }

private:
    QLabel* figure_;
};

/// A titled slider over a list of values. The slider itself is called `name`.
class ValueSlider : public QWidget {
    Q_OBJECT

public:
    /// `title` has %1 where the value goes.
    ValueSlider(const QString& name, QString title, QList<double> values, const QString& tooltip);

    /// 0 to 1 in hundredths.
    static QList<double> shares();
    /// The ε that people choose from: 0.1 to 20.
    static QList<double> epsilons();

    /// Shows any value exactly, with the handle at the nearest stop. It emits nothing.
    void set_value(double value);

Q_SIGNALS:
    void moved(double value);

private:
    QString title_;
    QList<double> values_;
    QLabel* label_;
    QSlider* slider_;
};

} // namespace fcm::ui
