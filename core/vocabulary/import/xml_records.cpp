#include "core/vocabulary/import/xml_records.h"

#include "core/records/bad_input.h"

#include <QXmlStreamReader>

namespace fcm {

bool read_xml_records(const ByteSource& file, XmlCollector& collector) {
    constexpr std::size_t block_size = 1U << 16U;
    const auto bytes = file.open();
    QXmlStreamReader xml;
    std::size_t token_bytes = 0;
    try {
        for (auto token = xml.readNext(); token != QXmlStreamReader::EndDocument; token = xml.readNext()) {
            if (xml.error() == QXmlStreamReader::PrematureEndOfDocumentError) {
                const auto block = bytes->read_up_to(block_size);
                if (block.empty()) {
                    throw BadInput("the XML is cut short.");
                }
                check_size(token_bytes += block.size(), longest_xml_value, "a value");
                xml.addData(QByteArray(block.data(), std::ssize(block)));
                continue;
            }
            token_bytes = 0;
            if (xml.hasError()) {
                throw BadInput("the XML is malformed: " + xml.errorString().toStdString());
            }
            if (token == QXmlStreamReader::StartElement && !collector.open(xml)) {
                return false;
            }
            if (token == QXmlStreamReader::Characters) {
                collector.add_text(xml.text());
            } else if (token == QXmlStreamReader::EndElement) {
                collector.close();
            }
        }
    } catch (const Error&) {
        locate(file.name(), xml.lineNumber(), "line");
    }
    return true;
}

} // namespace fcm
