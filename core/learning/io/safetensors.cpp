#include "core/learning/io/safetensors.h"

#include "core/base/digest.h"
#include "core/base/error.h"

#include <QFile>
#include <QtEndian>

#include <nlohmann/json.hpp>

namespace fcm {
namespace {

constexpr std::uint64_t largest_header = 100'000'000; // The format's own limit
constexpr const char* checksum_key = "fedclimask_checksum";

/// Of the whole file but for the checksum itself.
std::string checksum_of(nlohmann::json header, std::string_view data) {
    header["__metadata__"].erase(checksum_key);
    return to_hex(short_digest({header.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace), data}));
}

} // namespace

Safetensors::Safetensors(const std::filesystem::path& path) : file_(std::make_unique<QFile>(path)) {
    if (!file_->open(QIODevice::ReadOnly)) {
        throw Error(path.string() + ": cannot be read: " + file_->errorString().toStdString());
    }
    const auto* const mapped = reinterpret_cast<const std::byte*>(file_->map(0, file_->size()));
    bytes_ = std::span(mapped, mapped == nullptr ? 0 : file_->size());
    if (!read_header()) {
        throw Error(path.string() + ": the weights are damaged or cut short, or only a Git LFS pointer to them.");
    }
}

Safetensors::~Safetensors() = default;

bool Safetensors::read_header() try {
    static const std::map<std::string, std::pair<NumberType, std::int64_t>> types{{"F32", {NumberType::float32, 4}},
                                                                                  {"F16", {NumberType::float16, 2}},
                                                                                  {"BF16", {NumberType::bfloat16, 2}},
                                                                                  {"F64", {NumberType::float64, 8}}};
    constexpr auto prefix = sizeof(std::uint64_t);
    const auto size = bytes_.size() < prefix ? 0 : qFromLittleEndian<quint64>(bytes_.data());
    if (size == 0 || size > std::min(largest_header, bytes_.size() - prefix)) {
        return false;
    }
    const auto data = bytes_.subspan(prefix + size);
    const auto header = nlohmann::json::parse(std::string_view(reinterpret_cast<const char*>(&bytes_[prefix]), size));
    if (const auto found = header.find("__metadata__"); found != header.end() && !found->is_null()) {
        found->get_to(metadata_);
    }
    if (const auto stated = metadata_.extract(checksum_key);
        stated && stated.mapped() != checksum_of(header, {reinterpret_cast<const char*>(data.data()), data.size()})) {
        return false;
    }
    for (const auto& [name, entry] : header.items()) {
        const auto type = name == "__metadata__" ? types.end() : types.find(entry.at("dtype").get<std::string>());
        if (type == types.end()) {
            continue;
        }
        const auto [begin, end] = entry.at("data_offsets").get<std::array<std::uint64_t, 2>>();
        TensorView tensor{type->second.first, entry.at("shape").get<std::vector<std::int64_t>>()};
        std::int64_t needed = type->second.second;
        for (const auto extent : tensor.shape) {
            if (extent < 0 || __builtin_mul_overflow(needed, extent, &needed)) {
                return false;
            }
        }
        if (begin > end || end > data.size() || std::cmp_not_equal(end - begin, needed)) {
            return false;
        }
        tensor.bytes = data.subspan(begin, needed);
        tensors_.emplace(name, std::move(tensor));
    }
    return true;
} catch (const nlohmann::json::exception&) {
    return false;
}

const TensorView* Safetensors::find(const std::string& name) const {
    const auto found = tensors_.find(name);
    return found == tensors_.end() ? nullptr : &found->second;
}

std::string safetensors_bytes(const std::map<std::string, TensorView>& tensors, const TensorMetadata& metadata) {
    constexpr std::array type_names{"F32", "F16", "BF16", "F64"};
    nlohmann::json header{{"__metadata__", metadata}};
    std::string data;
    for (const auto& [name, tensor] : tensors) {
        header[name] = {{"dtype", type_names.at(std::to_underlying(tensor.type))},
                        {"shape", tensor.shape},
                        {"data_offsets", {data.size(), data.size() + tensor.bytes.size()}}};
        data.append(reinterpret_cast<const char*>(tensor.bytes.data()), tensor.bytes.size());
    }
    header["__metadata__"][checksum_key] = checksum_of(header, data);
    std::string text = header.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    // Readers that map the file expect aligned numbers.
    text.resize((text.size() + 7) / 8 * 8, ' ');
    std::string size(sizeof(quint64), '\0');
    qToLittleEndian<quint64>(text.size(), size.data());
    return size + text + data;
}

} // namespace fcm
