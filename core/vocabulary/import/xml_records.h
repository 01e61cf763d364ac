#pragma once

#include "core/base/byte_stream.h"

class QStringView;
class QXmlStreamReader;

namespace fcm {

inline constexpr std::size_t longest_xml_value = 1U << 20U;

/// What is told of a large XML file as it streams by.
class XmlCollector {
public:
    virtual ~XmlCollector() = default;

    /// False if the root shows that the document is of another kind.
    virtual bool open(const QXmlStreamReader& xml) = 0;
    virtual void add_text(QStringView text) = 0;
    virtual void close() = 0;
};

/// False if the collector declines it. Throws Error, naming the file and the line.
bool read_xml_records(const ByteSource& file, XmlCollector& collector);

} // namespace fcm
