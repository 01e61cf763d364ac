#pragma once

#include <QString>

#include <array>

namespace fcm::ui {

struct WindowLanguage {
    const char* code;
    const char* own_name;
};
inline constexpr auto languages =
    std::to_array<WindowLanguage>({{"en", "English"}, {"de", "Deutsch"}, {"ja", "日本語"}});

/// Sets the translations, and the formats of numbers and dates, for the widgets that are made from now on. An unknown
/// code follows the desktop. Returns the code in use.
QString apply_language(const QString& code);

/// With the locale's decimal mark. Without `places`, it has as many digits as it needs, up to six.
QString decimal(double value, int places = -1);
/// The same for a number that core has already rounded and printed.
QString decimal(std::string_view printed);

/// As core shows an ε.
QString shown_epsilon(double epsilon);

/// A stored YYYY-MM-DD. English keeps it so, since its countries disagree on the order.
QString local_date(std::string_view date);

/// Core writes English, since its words are also stored and sent to other computers. This translates them sentence by
/// sentence, keeps any that it does not know, and leaves out advice for the terminal.
QString from_core(std::string_view text);

} // namespace fcm::ui
