#pragma once

#include "core/records/documents/body.h"

// MIME (RFC 2045 and 2046), in which HL7 v2 carries a CDA document.

namespace fcm {

struct MimePart {
    std::string media_type;
    std::string data;
    Attachment::Coding coding = Attachment::Coding::text; ///< `text` if it stands as it is in the message
};

struct MimeMessage {
    std::vector<MimePart> parts;
    bool are_alternatives = false;
};

bool looks_like_mime(std::string_view bytes);

/// The message has its own headers, or else `media_type` names its boundary. Throws BadInput.
MimeMessage read_mime(const std::string& media_type, std::string_view bytes);

/// The value of `key=value` or `key="value"`, in any letter case of the key. Empty if there is none.
std::string parameter_of(std::string_view text, std::string_view key);

} // namespace fcm
