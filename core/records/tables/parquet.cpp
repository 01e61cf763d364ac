#include "core/base/helper.h"
#include "core/records/bad_input.h"
#include "core/records/documents/office_package.h"
#include "core/records/tables/table.h"

#include <QtEndian>

namespace fcm {
namespace {

/// Through `fedclimask-parquet`, whose source describes the messages.
class ParquetTable final : public Table {
public:
    ParquetTable(const ByteSource& file, const ReadOptions& options)
        : Table(file.name()), helper_("fedclimask-parquet", {}),
          encoding_(options.encoding_of(file.name()).given("UTF-8")) {
        helper_.send(file.place.string());
        if (file.place.empty()) {
            const auto bytes = file.open()->read_up_to(limits::workbook_bytes + 1);
            check_size(file_size_ = bytes.size(), limits::workbook_bytes, "a Parquet file inside an archive or pipe");
            helper_.send(bytes);
        } else {
            file_size_ = std::filesystem::file_size(file.place);
        }
        receive();
        while (!rest_.empty()) {
            columns_.push_back(take_cell());
        }
        if (columns_.size() > limits::columns) {
            throw BadInput(fmt::format("it has more than {} columns, which is the limit.", limits::columns));
        }
    }

private:
    void receive() {
        try {
            message_ = helper_.receive(std::chrono::seconds(limits::page_seconds));
        } catch (const HelperFailed& cause) {
            throw BadInput(fmt::format("a part of the Parquet file {}.", cause.what()));
        }
        rest_ = std::string_view(message_).substr(1);
        if (message_.starts_with('!')) {
            throw BadInput(std::string(rest_));
        }
        check_unpacked(unpacked_ += message_.size(), file_size_);
    }

    std::string take_cell() {
        const auto cell = rest_.substr(sizeof(quint32), qFromUnaligned<quint32>(rest_.data()));
        rest_.remove_prefix(sizeof(quint32) + cell.size());
        const bool is_ascii = std::ranges::all_of(cell, [](unsigned char c) { return c < 0x80; });
        return is_ascii ? std::string(cell) : decoded(cell, encoding_);
    }

    bool read_row(Cells& cells) override {
        cells.assign(columns_.size(), {});
        while (!cells.empty() && std::ranges::all_of(cells, &std::string::empty)) {
            while (rest_.empty() && !message_.starts_with('e')) {
                receive();
            }
            if (rest_.empty()) {
                return false;
            }
            std::ranges::generate(cells, [this] { return take_cell(); });
        }
        return !cells.empty();
    }

    Helper helper_;
    Encoding encoding_;
    std::uint64_t file_size_ = 0;
    std::uint64_t unpacked_ = 0;
    std::string message_;
    std::string_view rest_;
};

} // namespace

TablePtr open_parquet(const ByteSource& file, const ReadOptions& options) {
    return std::make_unique<ParquetTable>(file, options);
}

} // namespace fcm
