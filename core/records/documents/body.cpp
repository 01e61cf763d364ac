#include "core/records/documents/body.h"

#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/documents/cda.h"
#include "core/records/documents/html.h"
#include "core/records/documents/mime.h"
#include "core/records/documents/rtf.h"
#include "core/records/letters/letters.h"

#include <QStringConverter>

namespace fcm {
namespace {

/// The encoding that `key`, such as "charset", names in a media type or at the top of a document. Empty for none.
std::string declared_encoding(std::string_view text, std::string_view key) {
    const auto name = lower_case(parameter_of(text, key));
    if (name == "iso-8859-1" || name == "us-ascii") { // As the WHATWG Encoding Standard reads these labels
        return "windows-1252";
    }
    return is_known_encoding(name) ? name : std::string();
}

std::string encoding_in_xml(std::string_view bytes) {
    const auto declaration = bytes.substr(0, std::min<std::size_t>(bytes.find("?>"), 256));
    return trim(bytes).starts_with("<?xml") ? declared_encoding(declaration, "encoding") : std::string();
}

/// A declaration that could be read as ASCII is not in UTF-16, whatever it says. The HTML standard takes it for UTF-8.
std::string own_encoding(std::string_view bytes, bool is_html) {
    auto name = encoding_in_xml(bytes);
    if (name.empty() && is_html) {
        name = declared_encoding(bytes.substr(0, 4096), "charset");
    }
    return name.starts_with("utf-16") || name == "unicode" ? "UTF-8" : name;
}

std::optional<std::string> unpacked(const Attachment& attachment) {
    if (attachment.coding <= Attachment::Coding::bytes) {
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

/// The type is not quoted, since a misplaced field could put a name there.
bool is_named_as_binary(const std::string& type) {
    return std::ranges::any_of(
        split("pdf word officedocument opendocument image audio video dicom jpeg jpg png tif gif", ' '),
        [&](std::string_view kind) { return type.contains(kind); });
}

bool refuse(NoteDraft& draft, std::string reason) {
    draft.unread.push_back(std::move(reason));
    return false;
}

bool add_part(NoteDraft& draft, const NoteDraft& part) {
    draft.add_text(part.note.text);
    draft.add_details(part);
    return !part.note.text.empty();
}

bool add_mime(NoteDraft& draft, const MimeMessage& message, Attachment::Coding outer, const BodyContext& context) {
    using enum Attachment::Coding;
    bool has_text = false;
    for (const MimePart& part : message.parts) {
        if (!has_text || !message.are_alternatives) {
            const auto coding = part.coding == text && outer != text ? bytes : part.coding;
            has_text |= draft.add_attachment({part.media_type, part.data, coding}, context);
        }
    }
    return message.parts.empty() ? refuse(draft, "Its attachment is MIME, but has no part.") : has_text;
}

bool add_decoded(NoteDraft& draft, const std::string& type, std::string text, const BodyContext& context) {
    if (looks_like_cda(text)) {
        return add_part(draft, read_cda(text, context).draft);
    }
    if (!type.contains("html") && (type.contains("xml") || type.contains("json")) && !looks_like_html(text)) {
        return refuse(draft, "Its attachment is XML or JSON, but not a CDA document.");
    }
    auto& identifiers = draft.note.identifiers;
    draft.add_text(type.contains("html") ? html_to_text(text, identifiers) : plain_text(std::move(text), identifiers));
    return true;
}

} // namespace

std::string plain_text(std::string text, Identifiers& identifiers) {
    if (looks_like_rtf(text)) {
        return rtf_to_text(text, RtfSource::text, identifiers);
    }
    return looks_like_html(text) ? html_to_text(text, identifiers) : std::move(text);
}

std::string document_bytes(const ByteSource& file) {
    auto bytes = file.open()->read_up_to(limits::record_bytes + 1);
    check_size(bytes.size(), limits::record_bytes, "the document");
    return bytes;
}

Note note_of_file(const ByteSource& file, bool is_html, const EncodingChoice& encoding) {
    const auto head = file.head().substr(0, 4096);
    Note note{.origin = origin_of(file.name(), 1)};
    if (looks_like_rtf(head) && !encoding.overrules) {
        note.text = rtf_to_text(document_bytes(file), RtfSource::bytes, note.identifiers);
    } else if (is_html || (trim(head).starts_with('<') && looks_like_html(head))) {
        note.text =
            html_to_text(decoded(document_bytes(file), encoding.given(own_encoding(head, true))), note.identifiers);
    } else {
        auto text = TextReader(file.open(), encoding.given()).read_all(limits::note_bytes);
        check_size(text.size(), limits::note_bytes, "the note");
        note.text = plain_text(std::move(text), note.identifiers);
    }
    return note;
}

std::string xml_text(std::string_view bytes, const EncodingChoice& encoding) {
    return decoded(bytes, encoding.given(own_encoding(bytes, false)));
}

void NoteDraft::add_text(std::string_view text) {
    if (!trim(text).empty()) {
        note.text += note.text.empty() || note.text.ends_with('\n') ? "" : "\n";
        note.text += text;
        check_size(note.text.size(), limits::note_bytes, "the note");
    }
}

void NoteDraft::add_details(const NoteDraft& part) {
    note.identifiers.append_range(part.note.identifiers);
    for (const PatientId& id : part.note.subject.ids) {
        add_identifier(note.identifiers, KnownIdentifier::Kind::id, id.value);
    }
    note.is_restricted |= part.note.is_restricted;
    note.is_from_ocr |= part.note.is_from_ocr;
    unread.append_range(part.unread);
}

bool NoteDraft::add_attachment(const Attachment& attachment, BodyContext context) {
    if (++context.depth > limits::body_nesting) {
        throw BadInput(
            fmt::format("attachments are nested more than {} deep, which is the limit.", limits::body_nesting));
    }
    const auto type = lower_case(attachment.media_type);
    auto bytes = unpacked(attachment);
    if (!bytes || bytes->empty()) {
        return refuse(*this, bytes ? "Its attachment is empty." : "Its attachment is not valid Base64.");
    }
    const bool is_text = attachment.coding == Attachment::Coding::text;
    if (looks_like_rtf(*bytes)) { // Also where it is called a Word document
        const bool is_chosen = !is_text && context.encoding.overrules;
        add_text(rtf_to_text(is_chosen ? decoded(*bytes, context.encoding.given()) : *bytes,
                             is_text || is_chosen ? RtfSource::text : RtfSource::bytes, note.identifiers));
        return true;
    }
    if (starts_as_letter(*bytes)) {
        try {
            return add_part(*this, read_letter(std::move(*bytes), context));
        } catch (const BadInput& cause) {
            return refuse(*this, std::string("Its attachment cannot be read: ") + cause.what());
        }
    }
    if (type.contains("multipart") || looks_like_mime(*bytes)) {
        return add_mime(*this, read_mime(attachment.media_type, *bytes), attachment.coding, context);
    }
    auto declared = declared_encoding(type, "charset");
    const bool has_zeros = bytes->substr(0, 512).contains('\0') && !QStringConverter::encodingForData(*bytes);
    if (is_named_as_binary(type) || (has_zeros && !type.contains("text"))) {
        return refuse(*this, "Its attachment is neither text, nor a letter or a scan in a format that is read.");
    }
    declared = declared.empty() ? own_encoding(*bytes, type.contains("html")) : declared;
    return add_decoded(*this, type, is_text ? std::move(*bytes) : decoded(*bytes, context.encoding.given(declared)),
                       context);
}

void deliver_draft(NoteDraft&& draft, const NoteSink& sink) {
    for (auto& reason : draft.unread) {
        report_skipped(sink, draft.note.origin, std::move(reason));
    }
    if (draft.unread.empty() || !draft.note.text.empty()) {
        deliver(std::move(draft.note), sink);
    }
}

} // namespace fcm
