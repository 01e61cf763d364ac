#include "core/workspace/access/recovery_code.h"

#include "core/base/digest.h"

#include <QRegularExpression>

namespace fcm {
namespace {

/// Crockford's Base32
constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t code_length = 28;

std::string in_groups(std::string_view signs) {
    return signs | std::views::chunk(4) | std::views::join_with('-') | std::ranges::to<std::string>();
}

} // namespace

std::string make_recovery_code() {
    std::string signs = random_bytes(code_length);
    std::ranges::transform(signs, signs.begin(), [](unsigned char byte) { return alphabet[byte % alphabet.size()]; });
    return in_groups(signs);
}

std::optional<std::string> as_recovery_code(std::string_view typed) {
    static const QRegularExpression separators(R"([\s\p{Pd}])");
    const std::string signs = QString::fromUtf8(typed)
                                  .normalized(QString::NormalizationForm_KC)
                                  .toUpper()
                                  .remove(separators)
                                  .replace('O', '0')
                                  .replace('I', '1')
                                  .replace('L', '1')
                                  .toStdString();
    if (signs.size() != code_length || signs.find_first_not_of(alphabet) != std::string::npos) {
        return std::nullopt;
    }
    return in_groups(signs);
}

} // namespace fcm
