#pragma once

#include "core/base/byte_stream.h"

#include <QXmlStreamReader>

namespace fcm {

/// Steps through XML of any size. Throws BadInput for damage, and past the limits on nesting and cells.
class XmlStream {
public:
    explicit XmlStream(ByteStreamPtr bytes) : bytes_(std::move(bytes)) {}

    /// Moves to the next element inside the one that is open at `depth`; false once that has ended. The
    /// root is at depth 1, so 0 goes through the whole document.
    bool next_inside(std::size_t depth);

    [[nodiscard]] std::size_t depth() const { return depth_; }
    /// Names are without their prefix.
    [[nodiscard]] bool is(QStringView name) const { return reader_.name() == name; }
    [[nodiscard]] QString attribute(QStringView name) const;
    /// Reads to the end of the current element.
    QString text();

private:
    QXmlStreamReader::TokenType advance();

    ByteStreamPtr bytes_;
    QXmlStreamReader reader_;
    std::size_t depth_ = 0;
    bool ended_ = false;
};

} // namespace fcm
