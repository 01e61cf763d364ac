#pragma once

#include "core/base/byte_stream.h"

#include <map>
#include <vector>

namespace fcm {

/// The zip around a Word, Excel or OpenDocument file. Throws BadInput, also if it would unpack past the limit.
class OfficePackage {
public:
    struct Relationship {
        std::string id;
        std::string type; ///< The last word of its URI, such as "header"
        std::string part;
    };

    explicit OfficePackage(std::string bytes);

    [[nodiscard]] std::size_t size() const { return bytes_->size(); }
    /// In lower case, in the order of their names.
    [[nodiscard]] std::vector<std::string> parts() const;
    [[nodiscard]] bool has(const std::string& part) const;
    [[nodiscard]] ByteStreamPtr open(const std::string& part) const;
    [[nodiscard]] std::string bytes_of(const std::string& part) const;
    /// A part that is XML, as UTF-8.
    [[nodiscard]] std::string xml_of(const std::string& part) const;

    /// Those that lead from a part, or with "" from the package, to another inside it.
    [[nodiscard]] std::vector<Relationship> relationships(const std::string& part) const;
    /// The document or workbook of an Office Open XML package. Empty for another package.
    [[nodiscard]] std::string main_part() const;

private:
    std::shared_ptr<const std::string> bytes_;
    std::map<std::string, std::size_t> positions_;
};

/// Throws BadInput if a file of `file_size` bytes may not yield so many.
void check_unpacked(std::uint64_t bytes, std::size_t file_size);

} // namespace fcm
