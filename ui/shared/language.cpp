#include "ui/shared/language.h"

#include "core/privacy/display.h"

#include <QLibraryInfo>
#include <QRegularExpression>
#include <QTranslator>

namespace fcm::ui {
namespace {

QLocale locale_for(const QString& code) {
    const auto is_offered = [](const QString& wanted) {
        return std::ranges::any_of(languages, [&](const WindowLanguage& language) { return wanted == language.code; });
    };
    const QLocale desktop = QLocale::system();
    const QString spoken = QLocale::languageToCode(desktop.language());
    const QString fallback = is_offered(spoken) ? spoken : "en";
    const QString chosen = is_offered(code) ? code : fallback;
    // The desktop knows the country, and so whether English dates start with the day.
    if (chosen == spoken) {
        return desktop;
    }
    return QLocale(chosen == "en" ? "en_GB" : chosen);
}

} // namespace

QString apply_language(const QString& code) {
    const QLocale locale = locale_for(code);
    QString chosen = QLocale::languageToCode(locale.language());
    QLocale::setDefault(locale);
    qDeleteAll(qApp->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    for (const QString& catalogue :
         {QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_", QString(":/translations/fedclimask_")}) {
        if (auto* translator = new QTranslator(qApp); translator->load(catalogue + chosen + ".qm")) {
            QCoreApplication::installTranslator(translator);
        }
    }
    return chosen;
}

QString decimal(double value, int places) {
    return decimal((places < 0 ? QString::number(value) : QString::number(value, 'f', places)).toStdString());
}

QString decimal(std::string_view printed) { return QString::fromUtf8(printed).replace('.', QLocale().decimalPoint()); }

QString shown_epsilon(double epsilon) { return decimal(show_epsilon(epsilon)); }

QString local_date(std::string_view date) {
    const QLocale locale;
    const auto format = locale.dateFormat(QLocale::ShortFormat).replace(QRegularExpression("y+"), "yyyy");
    const auto stored = QString::fromUtf8(date);
    return locale.language() == QLocale::English ? stored
                                                 : locale.toString(QDate::fromString(stored, Qt::ISODate), format);
}

} // namespace fcm::ui
