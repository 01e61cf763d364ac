#include "ui/shared/language.h"

#include "core/privacy/display.h"
#include "ui/shared/core_phrases.h"

#include <QLibraryInfo>
#include <QRegularExpression>
#include <QTranslator>

namespace fcm::ui {
namespace {

struct Template {
    const char* phrase;
    QRegularExpression pattern;
};

std::vector<Template> make_templates() {
    std::vector<Template> templates;
    const QRegularExpression placeholder("%\\d");
    for (const char* phrase : core_phrases()) {
        if (QStringList pieces = QString::fromUtf8(phrase).split(placeholder); pieces.size() > 1) {
            for (QString& piece : pieces) {
                piece = QRegularExpression::escape(piece);
            }
            templates.emplace_back(phrase,
                                   QRegularExpression(QRegularExpression::anchoredPattern(pieces.join("(.+?)"))));
        }
    }
    return templates;
}

/// In one pass, so that a "%2" in a hospital's name stays text.
QString filled(const QString& translation, const QRegularExpressionMatch& match) {
    static const QRegularExpression number(QRegularExpression::anchoredPattern("[0-9.e+%-]+"));
    QString text;
    for (qsizetype at = 0; at < translation.size(); ++at) {
        if (translation[at] == u'%' && at + 1 < translation.size() && translation[at + 1].isDigit()) {
            const QString value = match.captured(translation[++at].digitValue());
            text += number.match(value).hasMatch() ? decimal(value.toStdString()) : from_core(value.toStdString());
        } else {
            text += translation[at];
        }
    }
    return text;
}

QLocale locale_for(const QString& code) {
    const auto is_offered = [](const QString& wanted) {
        return std::ranges::any_of(languages, [&](const WindowLanguage& language) { return wanted == language.code; });
    };
    const QLocale desktop = QLocale::system();
    const QString spoken = QLocale::languageToCode(desktop.language());
    const QString chosen = is_offered(code) ? code : is_offered(spoken) ? spoken : "en";
    // The desktop knows the country, and so whether English dates start with the day.
    return chosen == spoken ? desktop : QLocale(chosen == "en" ? "en_GB" : chosen);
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

QString from_core(std::string_view text) {
    constexpr std::size_t longest_phrase = 1000;
    const std::string source(text);
    QString english = QString::fromStdString(source);
    if (QLocale().language() == QLocale::English || text.size() > longest_phrase) {
        return english;
    }
    if (QString whole = QCoreApplication::translate("Core", source.c_str()); whole != english) {
        return whole;
    }
    static const auto templates = make_templates();
    for (const auto& [phrase, pattern] : templates) {
        if (const auto match = pattern.match(english); match.hasMatch()) {
            return filled(QCoreApplication::translate("Core", phrase), match);
        }
    }
    return english;
}

} // namespace fcm::ui
