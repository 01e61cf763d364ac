#include "core/base/spelling.h"

#include <QString>

namespace fcm {

std::string folded(std::string_view name) {
    return QString::fromUtf8(name).simplified().normalized(QString::NormalizationForm_KC).toCaseFolded().toStdString();
}

} // namespace fcm
