#pragma once

#include "core/federation/remote/shallow_json.h"

#include <QByteArray>

// A letter is a JSON object. "ask" is "name", "stance", "answer" or "end"; all but the first come with "offer".

namespace fcm {

inline std::string to_base64(std::string_view bytes) { return QByteArray(bytes).toBase64().toStdString(); }

inline std::string from_base64(const nlohmann::json& text) {
    return QByteArray::fromBase64(QByteArray::fromStdString(text.get<std::string>())).toStdString();
}

} // namespace fcm
