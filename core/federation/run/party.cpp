#include "core/federation/run/party.h"

#include "core/base/error.h"
#include "core/base/spelling.h"

#include <QLocale>

namespace fcm {

std::string checked_name(std::string_view setting, std::string_view name) {
    constexpr qsizetype longest = 64;
    const QString tidy = QString::fromUtf8(name).simplified();
    std::string checked = tidy.toStdString();
    if (tidy.isEmpty() || tidy.size() > longest || printable(checked) != checked) {
        throw SettingError(fmt::format("{} must be 1 to {} printable characters.", setting, longest));
    }
    return checked;
}

std::string country_code(std::string_view country) {
    static const auto codes = [] {
        // People write this one more often than its code or its name.
        std::map<std::string, std::string> by_spelling{{"uk", "GB"}};
        for (int number = QLocale::AnyTerritory + 1; number <= QLocale::LastTerritory; ++number) {
            const std::string code = QLocale::territoryToCode(static_cast<QLocale::Territory>(number)).toStdString();
            if (code.size() == 2) {
                by_spelling.insert({{folded(code), code}, {folded(country_name(code)), code}});
            }
        }
        return by_spelling;
    }();
    const auto found = codes.find(folded(country));
    if (found == codes.end()) {
        throw SettingError(
            fmt::format("country must be a name or an ISO code, such as Japan or DE, not \"{}\".", printable(country)));
    }
    return found->second;
}

std::string country_name(std::string_view code) {
    return QLocale::territoryToString(QLocale::codeToTerritory(QString::fromUtf8(code))).toStdString();
}

std::string with_country(const Party& party) { return fmt::format("{} ({})", party.name, country_name(party.country)); }

std::string printable(std::string_view text) {
    constexpr std::size_t longest = 2000;
    auto characters = QString::fromUtf8(text.substr(0, longest)).toStdU32String();
    std::ranges::replace_if(characters, [](char32_t character) { return !QChar::isPrint(character); }, U' ');
    return QString::fromStdU32String(characters).toStdString();
}

} // namespace fcm
