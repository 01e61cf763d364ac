#include "core/base/spelling.h"

#include <QString>

#include <algorithm>

namespace fcm {

std::string folded(std::string_view name) {
    return QString::fromUtf8(name).simplified().normalized(QString::NormalizationForm_KC).toCaseFolded().toStdString();
}

std::string patient_key(std::string_view id) {
    auto key = folded(id);
    key.erase(0, std::min(key.find_first_not_of('0'), key.empty() ? 0 : key.size() - 1));
    return key;
}

std::string patient_identity(std::string_view id) {
    constexpr auto no_id =
        std::to_array<std::string_view>({"unknown", "unk", "none", "null", "na", "n/a", "missing", "anonymous",
                                         "anonymized", "anonymised", "redacted", "[redacted]"});
    auto key = patient_key(id);
    return std::ranges::contains(no_id, key) ? std::string() : key;
}

} // namespace fcm
