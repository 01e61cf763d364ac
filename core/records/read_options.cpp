#include "core/records/note_reader.h"

namespace fcm {

EncodingChoice ReadOptions::encoding_of(std::string_view file) const {
    for (std::size_t slash = 0; slash != std::string_view::npos && !file_encodings.empty();
         file.remove_prefix(slash + 1)) {
        if (const auto found = file_encodings.find(file); found != file_encodings.end()) {
            return found->second;
        }
        slash = file.find('/');
    }
    return {encoding};
}

} // namespace fcm
