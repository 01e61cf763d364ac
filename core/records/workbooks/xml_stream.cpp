#include "core/records/workbooks/xml_stream.h"

#include "core/records/bad_input.h"

namespace fcm {

QXmlStreamReader::TokenType XmlStream::advance() {
    auto token = reader_.readNext();
    for (std::size_t size = 0; reader_.error() == QXmlStreamReader::PrematureEndOfDocumentError;) {
        const auto block = bytes_->read_up_to(1U << 16U);
        if (block.empty()) {
            break;
        }
        check_size(size += block.size(), limits::note_bytes, "a cell");
        reader_.addData(QByteArray::fromStdString(block));
        token = reader_.readNext();
    }
    if (reader_.hasError() || token == QXmlStreamReader::DTD) {
        throw BadInput("the workbook is damaged: its XML is not valid.");
    }
    if (token == QXmlStreamReader::StartElement) {
        check_nesting(++depth_);
    } else if (token == QXmlStreamReader::EndElement && --depth_ == 0) {
        ended_ = true;
        bytes_->skip(UINT64_MAX); // The checksum is tested at the very end.
    }
    return token;
}

bool XmlStream::next_inside(std::size_t depth) {
    while (!ended_ && depth_ >= depth) {
        if (advance() == QXmlStreamReader::StartElement) {
            return true;
        }
    }
    return false;
}

QString XmlStream::attribute(QStringView name) const {
    for (const auto& attribute : reader_.attributes()) {
        if (attribute.name() == name) {
            return attribute.value().toString();
        }
    }
    return {};
}

QString XmlStream::text() {
    QString text;
    for (const auto depth = depth_; depth_ >= depth;) {
        if (advance() == QXmlStreamReader::Characters) {
            text += reader_.text();
            check_size(text.size(), limits::note_bytes, "a cell");
        }
    }
    return text;
}

} // namespace fcm
