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

} // namespace fcm
