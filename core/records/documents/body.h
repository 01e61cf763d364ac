#pragma once

#include "core/base/byte_stream.h"
#include "core/records/note_parts.h"

namespace fcm {

class PageReader;

/// What reading a body takes from the file around it.
struct BodyContext {
    EncodingChoice encoding;
    PageReader* pages = nullptr; ///< Without one, PDFs and scans are not opened, and read as "…"
    int depth = 0;               ///< In attachments
};

/// A document that travels inside another.
struct Attachment {
    /// `text` has been decoded with the document around it.
    enum class Coding : std::uint8_t { text, bytes, base64, hex };

    std::string media_type; ///< "text/plain; charset=utf-8", or only "pdf", or empty
    std::string_view data;
    Coding coding = Coding::base64;
};

/// A note in the making, and the reasons why parts of it could not be read.
struct NoteDraft {
    Note note;
    std::vector<std::string> unread;

    /// Starts on a new line.
    void add_text(std::string_view text);
    /// Takes on the people, marks and unread parts of a part, without its text.
    void add_details(const NoteDraft& part);
    /// False, and a reason in `unread`, if it has no text.
    bool add_attachment(const Attachment& attachment, BodyContext context);
};

/// The text as it is, or what it shows if it is RTF or HTML. Throws BadInput.
std::string plain_text(std::string text, Identifiers& identifiers);

/// The note that a text, RTF or HTML file holds.
Note note_of_file(const ByteSource& file, bool is_html, const EncodingChoice& encoding);

/// The whole file. Throws BadInput past the limit on a document.
std::string document_bytes(const ByteSource& file);
/// A whole XML document as UTF-8.
std::string xml_text(std::string_view bytes, const EncodingChoice& encoding);

/// Lists each unread part as skipped, and delivers the rest.
void deliver_draft(NoteDraft&& draft, const NoteSink& sink);

} // namespace fcm
