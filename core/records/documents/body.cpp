#include "core/records/documents/body.h"

#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/documents/cda.h"
#include "core/records/documents/html.h"
#include "core/records/documents/rtf.h"

#include <QStringDecoder>

namespace fcm {
namespace {

/// The value after "charset=" or "encoding=", if that names an encoding.
std::optional<std::string> declared_encoding(std::string_view text, std::string_view key) {
    const auto lower = lower_case(text);
    const auto at = lower.find(key);
    const auto start = at == std::string::npos ? at : lower.find_first_not_of("=\"' ", at + key.size());
    if (start == std::string::npos) {
        return std::nullopt;
    }
    const auto name = lower.substr(start, lower.find_first_of("\"'; />", start) - start);
    if (name == "iso-8859-1" || name == "us-ascii") { // Windows programs say so, and write curly quotes.
        return "windows-1252";
    }
    // Had the text been UTF-16, its declaration could not have been read as ASCII.
    const bool usable = !name.empty() && !name.starts_with("utf-16") && name != "unicode";
    return usable && QStringDecoder(name.c_str()).isValid() ? std::optional(name) : std::nullopt;
}

/// Editors save a document again as UTF-8 without touching its declaration, and other encodings are
/// almost never valid UTF-8 by chance.
std::string decoded(std::string bytes, const std::string& chosen, const std::optional<std::string>& declared) {
    check_size(bytes.size(), limits::record_bytes, "the document");
    const bool use_declared = declared && chosen == "UTF-8" && !QByteArrayView(bytes).isValidUtf8();
    return TextReader(memory_stream(std::move(bytes)), use_declared ? *declared : chosen).read_all(SIZE_MAX);
}

std::string all_bytes(const ByteSource& file) {
    auto bytes = file.open()->read_up_to(limits::record_bytes + 1);
    check_size(bytes.size(), limits::record_bytes, "the document");
    return bytes;
}

std::optional<std::string> unpacked(const Attachment& attachment) {
    if (attachment.coding == Attachment::Coding::none) {
        return std::string(attachment.data);
    }
    QByteArray data(attachment.data);
    data.removeIf(is_space);
    if (attachment.coding == Attachment::Coding::hex) {
        return QByteArray::fromHex(data).toStdString();
    }
    const auto alphabet =
        data.contains('-') || data.contains('_') ? QByteArray::Base64UrlEncoding : QByteArray::Base64Encoding;
    const auto result = QByteArray::fromBase64Encoding(data, alphabet | QByteArray::AbortOnBase64DecodingErrors);
    return result ? std::optional(result.decoded.toStdString()) : std::nullopt;
}

/// Why an attachment cannot hold text, if its type or first bytes show that. The type is not quoted,
/// since a misplaced field could put a name there.
std::optional<std::string> binary_reason(const std::string& type, std::string_view bytes) {
    if (bytes.starts_with("%PDF-") || type.contains("pdf")) {
        return "Its attachment is a PDF, whose text cannot be read.";
    }
    if (type.contains("word") || type.contains("officedocument") || type.contains("opendocument")) {
        return "Its attachment is an office document, whose text cannot be read.";
    }
    for (const auto* kind : {"image", "audio", "video", "dicom", "jpeg", "jpg", "png", "tiff", "gif"}) {
        if (type.contains(kind)) {
            return "Its attachment is a picture or a recording.";
        }
    }
    if (bytes.substr(0, 512).contains('\0') && !QStringConverter::encodingForData(bytes) && !type.contains("utf-16")) {
        return "Its attachment is not text.";
    }
    return std::nullopt;
}

} // namespace

std::string plain_text(std::string text) {
    if (looks_like_rtf(text)) {
        return rtf_to_text(text);
    }
    return looks_like_html(text) ? html_to_text(text) : std::move(text);
}

std::string text_of_file(const ByteSource& file, bool is_html, const std::string& encoding) {
    const auto head = file.head().substr(0, 4096);
    if (looks_like_rtf(head)) {
        return rtf_to_text(all_bytes(file));
    }
    if (is_html || (trim(head).starts_with('<') && looks_like_html(head))) {
        return html_to_text(decoded(all_bytes(file), encoding, declared_encoding(head, "charset=")));
    }
    auto text = TextReader(file.open(), encoding).read_all(limits::note_bytes);
    check_size(text.size(), limits::note_bytes, "the note");
    return plain_text(std::move(text));
}

std::string xml_text(const ByteSource& file, const std::string& encoding) {
    return decoded(all_bytes(file), encoding, declared_encoding(file.head().substr(0, 128), "encoding"));
}

void Draft::add_text(std::string_view text) {
    if (!trim(text).empty()) {
        note.text += note.text.empty() || note.text.ends_with('\n') ? "" : "\n";
        note.text += text;
    }
}

bool Draft::add_attachment(const Attachment& attachment) {
    const auto refuse = [this](std::string reason) {
        unread.push_back(std::move(reason));
        return false;
    };
    const auto type = lower_case(attachment.media_type);
    const auto bytes = unpacked(attachment);
    if (bytes && looks_like_rtf(*bytes)) { // Also where it is called a Word document
        add_text(rtf_to_text(*bytes));
        return true;
    }
    if (auto reason = binary_reason(type, bytes ? std::string_view(*bytes) : "")) {
        return refuse(std::move(*reason));
    }
    if (!bytes || bytes->empty()) {
        return refuse(bytes ? "Its attachment is empty." : "Its attachment is not valid Base64.");
    }
    std::string text;
    try {
        const auto head = std::string_view(*bytes).substr(0, 1024);
        const auto declared = declared_encoding(type, "charset=").or_else([&] {
            return declared_encoding(head, type.contains("html") ? "charset=" : "encoding=");
        });
        const auto* wide = type.contains("utf-16be") ? "UTF-16BE" : "UTF-16LE";
        text = decoded(*bytes, type.contains("utf-16") && head.contains('\0') ? wide : "UTF-8", declared);
    } catch (const InvalidText&) {
        return refuse("Its attachment is not UTF-8, nor in a character set that it names.");
    }
    if (looks_like_cda(text)) {
        auto inner = read_cda(text);
        add_text(inner.note.text);
        std::ranges::move(inner.note.identifiers, std::back_inserter(note.identifiers));
        add_identifier(note.identifiers, KnownIdentifier::Kind::id, inner.note.patient_id);
        std::ranges::move(inner.unread, std::back_inserter(unread));
        return !inner.note.text.empty();
    }
    if (!type.contains("html") && (type.contains("xml") || type.contains("json")) && !looks_like_html(text)) {
        return refuse("Its attachment is XML or JSON, but not a CDA document.");
    }
    add_text(type.contains("html") ? html_to_text(text) : plain_text(std::move(text)));
    return true;
}

void deliver_draft(Draft&& draft, const NoteSink& sink) {
    for (auto& reason : draft.unread) {
        report_skipped(sink, draft.note.origin, std::move(reason));
    }
    if (draft.unread.empty() || !draft.note.text.empty()) {
        deliver(std::move(draft.note), sink);
    }
}

} // namespace fcm
