// fedclimask-parquet answers core/records/tables/parquet.cpp. A request is a path, or else an empty one and then the
// file. Each answer starts with a letter: 'c' for the columns' names, 'r' for some rows, 'e' at the end, or '!' and a
// refusal. Names and cells follow, each as a 32-bit length and its bytes.

#include "app/readers/helper_side.h"
#include "core/records/bad_input.h"

#include <arrow/api.h>
#include <arrow/io/api.h>
#include <parquet/arrow/reader.h>

#include <cmath>

namespace {

using namespace fcm;
using namespace fcm::readers;

void require(const arrow::Status& status) {
    if (status.IsOutOfMemory()) {
        throw std::bad_alloc();
    }
    if (!status.ok()) {
        throw BadInput("the Parquet file is damaged, cut short or encrypted.");
    }
}

template <typename Value>
Value value_of(arrow::Result<Value> result) {
    require(result.status());
    return std::move(result).ValueUnsafe();
}

/// Past `exact`, an id has lost digits. In exponent notation it is refused.
std::string shown_number(auto number, double exact) {
    if (std::abs(number) >= exact) {
        return fmt::format("{:E}", number);
    }
    return fmt::format("{}", number);
}

std::string shown(const arrow::Array& column, std::int64_t row);

template <typename List>
std::string shown_list(const List& lists, std::int64_t row) {
    const auto items = lists.value_slice(row);
    std::string text;
    for (std::int64_t item = 0; item < items->length(); ++item) {
        text.append(item == 0 ? "" : "|").append(shown(*items, item));
        check_size(text.size(), limits::note_bytes, "a cell");
    }
    return text;
}

std::string shown(const arrow::Array& column, std::int64_t row) {
    if (column.IsNull(row)) {
        return {};
    }
    switch (column.type_id()) {
    case arrow::Type::STRING:
    case arrow::Type::BINARY:
        return static_cast<const arrow::BinaryArray&>(column).GetString(row);
    case arrow::Type::INT64:
        return std::to_string(static_cast<const arrow::Int64Array&>(column).Value(row));
    case arrow::Type::FLOAT:
        return shown_number(static_cast<const arrow::FloatArray&>(column).Value(row), 0x1p24);
    case arrow::Type::DOUBLE:
        return shown_number(static_cast<const arrow::DoubleArray&>(column).Value(row), 0x1p53);
    case arrow::Type::DICTIONARY: {
        const auto& codes = static_cast<const arrow::DictionaryArray&>(column);
        return shown(*codes.dictionary(), codes.GetValueIndex(row));
    }
    case arrow::Type::EXTENSION:
        return shown(*static_cast<const arrow::ExtensionArray&>(column).storage(), row);
    case arrow::Type::FIXED_SIZE_BINARY: { // Such as a UUID
        const auto bytes = static_cast<const arrow::FixedSizeBinaryArray&>(column).GetView(row);
        return QByteArray(bytes).toHex().toStdString();
    }
    case arrow::Type::LIST:
        return shown_list(static_cast<const arrow::ListArray&>(column), row);
    case arrow::Type::LARGE_LIST:
        return shown_list(static_cast<const arrow::LargeListArray&>(column), row);
    default:
        return value_of(column.GetScalar(row))->ToString();
    }
}

void append(std::string& message, std::string_view cell) {
    check_size(cell.size(), limits::note_bytes, "a cell");
    const auto size = static_cast<std::uint32_t>(cell.size());
    message.append(reinterpret_cast<const char*>(&size), sizeof size).append(cell);
}

/// A struct's fields become columns such as "patient.id", as in JSON.
std::shared_ptr<arrow::Table> flattened(std::shared_ptr<arrow::Table> table) {
    const auto is_struct = [](const auto& field) { return field->type()->id() == arrow::Type::STRUCT; };
    for (std::size_t depth = 1; std::ranges::any_of(table->schema()->fields(), is_struct); ++depth) {
        check_nesting(depth);
        table = value_of(table->Flatten());
    }
    return table;
}

void send_rows(const arrow::RecordBatch& batch) {
    constexpr std::size_t message_bytes = 1U << 18U;
    require(batch.Validate());
    std::string message = "r";
    for (std::int64_t row = 0; row < batch.num_rows(); ++row) {
        const auto start = message.size();
        for (const auto& column : batch.columns()) {
            append(message, shown(*column, row));
            check_size(message.size() - start, limits::record_bytes, "the row");
        }
        if (message.size() >= message_bytes) {
            send(std::exchange(message, "r"));
        }
    }
    send(message);
}

void serve(const std::shared_ptr<arrow::io::RandomAccessFile>& file) {
    constexpr std::int64_t rows_a_batch = 256;
    parquet::ReaderProperties reading;
    reading.enable_buffered_stream(); // A row group may be larger than the cap on memory.
    reading.set_page_checksum_verification(true);
    parquet::ArrowReaderProperties converting;
    converting.set_batch_size(rows_a_batch);
    converting.set_pre_buffer(false);
    parquet::arrow::FileReaderBuilder builder;
    require(builder.Open(file, reading));
    const auto reader = value_of(builder.properties(converting)->Build());
    const auto batches = value_of(reader->GetRecordBatchReader());
    std::string names = "c";
    for (const auto& name : flattened(value_of(arrow::Table::MakeEmpty(batches->schema())))->ColumnNames()) {
        append(names, name);
    }
    send(names);
    while (const auto batch = value_of(batches->Next())) {
        send_rows(*value_of(flattened(value_of(arrow::Table::FromRecordBatches({batch})))->CombineChunksToBatch()));
    }
    send("e");
}

} // namespace

int main() try {
    confine();
    try {
        if (const auto path = receive().value_or(""); path.empty()) {
            serve(std::make_shared<arrow::io::BufferReader>(arrow::Buffer::FromString(receive().value_or(""))));
        } else {
            serve(value_of(arrow::io::ReadableFile::Open(path)));
        }
    } catch (const BadInput& cause) {
        send(std::string("!") + cause.what());
    }
    return 0;
} catch (const std::exception&) { // Out of memory or damaged, which the parent tells by the silence
    return 1;
}
