#include "core/records/documents/office_package.h"

#include "core/base/file_walk.h"
#include "core/base/text.h"
#include "core/base/zip.h"
#include "core/records/bad_input.h"
#include "core/records/documents/body.h"
#include "core/records/documents/xml_tree.h"

namespace fcm {
namespace {

/// The zip reader's messages name a file, which the caller does here.
auto unless_damaged(const auto& read) {
    try {
        return read();
    } catch (const BadInput&) {
        throw;
    } catch (const Error&) {
        throw BadInput("it is damaged or cut short, or has a password.");
    }
}

} // namespace

void check_unpacked(std::uint64_t bytes, std::size_t file_size) {
    constexpr ExpansionLimits expansion;
    if (bytes > std::max(expansion.free_bytes, expansion.ratio * file_size)) {
        throw BadInput(fmt::format("it unpacks to more than {} times its size, which is the limit.", expansion.ratio));
    }
}

OfficePackage::OfficePackage(std::string bytes) : bytes_(std::make_shared<const std::string>(std::move(bytes))) {
    unless_damaged([&] {
        std::uint64_t unpacked = 0;
        std::size_t position = 0;
        for (ZipReader zip({}, bytes_); const auto entry = zip.next();) {
            check_unpacked(entry->size, size());
            check_unpacked(unpacked += entry->size, size());
            if (position == limits::package_parts) {
                throw BadInput(fmt::format("it has more than {} parts, which is the limit.", limits::package_parts));
            }
            positions_.emplace(lower_case(entry->name), position++);
        }
    });
}

std::vector<std::string> OfficePackage::parts() const {
    return positions_ | std::views::keys | std::ranges::to<std::vector>();
}

bool OfficePackage::has(const std::string& part) const { return positions_.contains(lower_case(part)); }

ByteStreamPtr OfficePackage::open(const std::string& part) const {
    if (!has(part)) {
        throw BadInput("a part of it is missing. Open it and save it again.");
    }
    auto stream = unless_damaged([&] {
        ZipReader zip({}, bytes_);
        for (std::size_t i = 0; i <= positions_.at(lower_case(part)); ++i) {
            zip.next();
        }
        return zip.open();
    });
    return function_stream([stream = std::move(stream)](std::span<char> buffer) {
        return unless_damaged([&] { return stream->read(buffer); });
    });
}

std::string OfficePackage::bytes_of(const std::string& part) const {
    auto bytes = open(part)->read_up_to(limits::record_bytes + 1);
    check_size(bytes.size(), limits::record_bytes, "a part of it");
    return bytes;
}

std::string OfficePackage::xml_of(const std::string& part) const try {
    return xml_text(bytes_of(part), {});
} catch (const InvalidText&) {
    throw BadInput("it is damaged: its XML is not valid.");
}

std::vector<OfficePackage::Relationship> OfficePackage::relationships(const std::string& part) const {
    const std::filesystem::path source(part);
    const auto list = (source.parent_path() / "_rels" / source.filename()).string() + ".rels";
    std::vector<Relationship> found;
    for (const auto tree = xml::parse(has(list) ? xml_of(list) : "<none/>");
         const auto node : tree.document_element()) {
        const auto type = xml::attribute(node, "Type");
        const auto target = (source.parent_path() / xml::attribute(node, "Target")).lexically_normal().relative_path();
        if (!type.empty() && xml::attribute(node, "TargetMode") != "External") {
            found.push_back({xml::attribute(node, "Id"), type.substr(type.rfind('/') + 1), target.string()});
        }
    }
    return found;
}

std::string OfficePackage::main_part() const {
    const auto all = relationships("");
    const auto main = std::ranges::find(all, "officeDocument", &Relationship::type);
    return main == all.end() ? "" : main->part;
}

} // namespace fcm
