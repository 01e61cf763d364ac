#pragma once

#include "core/base/byte_stream.h"
#include "core/records/note_parts.h"

namespace fcm {

/// The text as it is, or what it shows if it is RTF or HTML. Throws BadInput.
std::string plain_text(std::string text);

/// The note that a text, RTF or HTML file holds.
std::string text_of_file(const ByteSource& file, bool is_html, const std::string& encoding);

/// A whole XML document as UTF-8. The encoding that it declares applies, unless the user chose one.
std::string xml_text(const ByteSource& file, const std::string& encoding);

/// A document that travels inside another.
struct Attachment {
    enum class Coding : std::uint8_t { none, base64, hex };

    std::string media_type; ///< "text/plain; charset=utf-8", or only "pdf", or empty
    std::string_view data;
    Coding coding = Coding::base64;
};

/// A note in the making, and the reasons why parts of it could not be read.
struct Draft {
    Note note;
    std::vector<std::string> unread;

    /// Starts on a new line.
    void add_text(std::string_view text);
    /// Adds its text, and the people of a CDA document. False, and a reason in `unread`, if it has none.
    bool add_attachment(const Attachment& attachment);
};

/// Lists each unread part as skipped, and delivers the rest.
void deliver_draft(Draft&& draft, const NoteSink& sink);

} // namespace fcm
