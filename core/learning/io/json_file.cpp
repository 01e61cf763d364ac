#include "core/learning/io/json_file.h"

#include "core/base/error.h"
#include "core/base/files.h"

namespace fcm {

nlohmann::json read_json_object(const std::filesystem::path& path) {
    auto json = nlohmann::json::parse(read_file(path), nullptr, /*allow_exceptions=*/false);
    if (!json.is_object()) {
        throw Error(path.string() + ": it is not a JSON object. The file may be cut short.");
    }
    return json;
}

} // namespace fcm
