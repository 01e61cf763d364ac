#include "core/records/workbooks/compound_file.h"

#include "core/base/text.h"
#include "core/records/bad_input.h"

namespace fcm {
namespace {

using std::uint32_t;

constexpr uint32_t last_sector = 0xFFFFFFFA; ///< Greater numbers end a chain, or stand for none.
constexpr std::size_t entry_size = 128;

/// Blocks of one size, each of which has the number of its successor in a table.
struct Sectors {
    std::string_view bytes;
    std::size_t size;
    std::string table;

    [[nodiscard]] std::string_view at(uint32_t number) const {
        if (number * size >= bytes.size()) {
            refuse_damaged_workbook();
        }
        return bytes.substr(number * size, size);
    }

    void append(uint32_t number, std::string& stream) const {
        stream += at(number);
        if (stream.size() > bytes.size()) { // A loop
            refuse_damaged_workbook();
        }
    }

    [[nodiscard]] std::string chain(uint32_t number) const {
        std::string stream;
        for (; number <= last_sector; number = number_at<uint32_t>(table, number * sizeof(uint32_t))) {
            append(number, stream);
        }
        return stream;
    }
};

Sectors sectors_of(std::string_view file) {
    const auto shift = number_at<std::uint16_t>(file, 30);
    if ((shift != 9 && shift != 12) || file.size() <= 1U << shift) {
        refuse_damaged_workbook();
    }
    Sectors sectors{file.substr(1U << shift), 1U << shift};
    // The header lists the table's first sectors. Further lists end with the place of the next.
    auto list = file.substr(76, 436);
    auto next_list = number_at<uint32_t>(file, 68);
    for (auto left = number_at<uint32_t>(file, 44); left > 0; --left) {
        if (list.empty()) {
            list = sectors.at(next_list);
            next_list = number_at<uint32_t>(list, sectors.size - 4);
            list.remove_suffix(4);
        }
        sectors.append(number_at<uint32_t>(list, 0), sectors.table);
        list.remove_prefix(4);
    }
    return sectors;
}

/// Searches only the root's children: an embedded object may have a stream of the same name.
std::optional<std::string_view> find_entry(std::string_view directory, std::string_view wanted) {
    std::vector<uint32_t> pending{number_at<uint32_t>(directory, 76)};
    for (std::size_t visits = 0; !pending.empty();) {
        const auto number = pending.back();
        pending.pop_back();
        if (number > last_sector) {
            continue;
        }
        if (number >= directory.size() / entry_size || ++visits > directory.size() / entry_size) {
            refuse_damaged_workbook();
        }
        const auto entry = directory.substr(number * entry_size, entry_size);
        std::string name;
        for (std::size_t at = 0; at < 64 && entry[at] != '\0'; at += 2) {
            name += to_lower(entry[at]);
        }
        if (name == wanted) {
            return entry;
        }
        pending.insert(pending.end(), {number_at<uint32_t>(entry, 68), number_at<uint32_t>(entry, 72)});
    }
    return std::nullopt;
}

} // namespace

void refuse_damaged_workbook() { throw BadInput("the workbook is damaged or cut short."); }

std::optional<std::string> compound_file_stream(std::string_view file, std::string_view lower_case_name) {
    const auto sectors = sectors_of(file);
    const auto directory = sectors.chain(number_at<uint32_t>(file, 48));
    const auto entry = find_entry(directory, lower_case_name);
    if (!entry) {
        return std::nullopt;
    }
    const auto start = number_at<uint32_t>(*entry, 116);
    const auto size = number_at<uint32_t>(*entry, 120);
    std::string stream;
    if (size < number_at<uint32_t>(file, 56)) { // Short streams share the root's, in smaller sectors.
        const auto shared = sectors.chain(number_at<uint32_t>(directory, 116));
        stream = Sectors{shared, 64, sectors.chain(number_at<uint32_t>(file, 60))}.chain(start);
    } else {
        stream = sectors.chain(start);
    }
    if (stream.size() < size) {
        refuse_damaged_workbook();
    }
    stream.resize(size);
    return stream;
}

} // namespace fcm
