#pragma once

#include "core/learning/io/tensor_view.h"

#include <filesystem>
#include <map>
#include <memory>
#include <string>

class QFile;

namespace fcm {

using TensorMetadata = std::map<std::string, std::string>;

/// A .safetensors file, mapped into memory. Unlike a pickle, it cannot run code.
class Safetensors {
public:
    /// Throws Error, naming the file, if it is missing or damaged.
    explicit Safetensors(const std::filesystem::path& path);
    ~Safetensors();
    Safetensors(const Safetensors&) = delete;
    Safetensors& operator=(const Safetensors&) = delete;

    /// Null if there is no floating-point tensor of that name. Its bytes live as long as this object.
    [[nodiscard]] const TensorView* find(const std::string& name) const;
    [[nodiscard]] std::span<const std::byte> bytes() const { return bytes_; }
    [[nodiscard]] const TensorMetadata& metadata() const { return metadata_; }

private:
    [[nodiscard]] bool read_header();

    std::unique_ptr<QFile> file_;
    std::span<const std::byte> bytes_;
    std::map<std::string, TensorView> tensors_;
    TensorMetadata metadata_;
};

/// The bytes of a .safetensors file, with a checksum in its metadata that is tested when it is opened.
std::string safetensors_bytes(const std::map<std::string, TensorView>& tensors, const TensorMetadata& metadata);

} // namespace fcm
