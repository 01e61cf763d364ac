#include "core/base/byte_stream.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <QFile>

#include <fmt/format.h>
#include <zlib.h>

namespace fcm {
namespace {

constexpr std::size_t block_size = 1U << 16U;

class FunctionStream final : public ByteStream {
public:
    explicit FunctionStream(std::move_only_function<std::size_t(std::span<char>)> read) : read_(std::move(read)) {}
    std::size_t read(std::span<char> buffer) override { return read_(buffer); }

private:
    std::move_only_function<std::size_t(std::span<char>)> read_;
};

class GzipStream final : public ByteStream {
public:
    GzipStream(ByteStreamPtr compressed, std::string name)
        : compressed_(std::move(compressed)), name_(std::move(name)) {
        constexpr int gzip_header = 16;
        if (inflateInit2(&state_, MAX_WBITS + gzip_header) != Z_OK) {
            throw std::bad_alloc();
        }
    }
    ~GzipStream() override { inflateEnd(&state_); }

    std::size_t read(std::span<char> buffer) override {
        const auto wanted = static_cast<uInt>(std::min<std::size_t>(buffer.size(), 1U << 30U));
        state_.next_out = reinterpret_cast<Bytef*>(buffer.data());
        state_.avail_out = wanted;
        while (state_.avail_out == wanted) {
            if (state_.avail_in == 0) {
                state_.next_in = reinterpret_cast<Bytef*>(input_.data());
                state_.avail_in = compressed_->read(input_);
            }
            if (between_members_ && state_.avail_in == 0) {
                return 0;
            }
            if (between_members_ && *state_.next_in == 0) { // Tape archivers pad with zeros.
                ++state_.next_in;
                --state_.avail_in;
                continue;
            }
            const int status = inflate(&state_, Z_NO_FLUSH);
            if (status != Z_OK && status != Z_STREAM_END) {
                throw Error(
                    fmt::format("{}: the gzip data is {}.", name_, status == Z_BUF_ERROR ? "cut short" : "damaged"));
            }
            between_members_ = status == Z_STREAM_END;
            if (between_members_) {
                inflateReset(&state_);
            }
        }
        return wanted - state_.avail_out;
    }

private:
    ByteStreamPtr compressed_;
    std::string name_;
    std::string input_ = std::string(block_size, '\0');
    z_stream state_{};
    bool between_members_ = false;
};

/// `head`, then `rest` if there is any.
ByteStreamPtr joined_stream(std::shared_ptr<const std::string> head, ByteStreamPtr rest) {
    return function_stream(
        [head = std::move(head), rest = std::move(rest), at = std::size_t{0}](std::span<char> buffer) mutable {
            const auto count = head->copy(buffer.data(), buffer.size(), at);
            at += count;
            return count == 0 && rest ? rest->read(buffer) : count;
        });
}

} // namespace

std::string ByteStream::read_up_to(std::size_t count) {
    std::string bytes;
    std::array<char, block_size> block; // NOLINT(*-member-init)
    while (bytes.size() < count) {
        const auto got = read(std::span(block).first(std::min(block.size(), count - bytes.size())));
        if (got == 0) {
            break;
        }
        bytes.append(block.data(), got);
    }
    return bytes;
}

bool ByteStream::skip(std::uint64_t count) {
    std::array<char, block_size> block; // NOLINT(*-member-init)
    while (count > 0) {
        const auto got = read(std::span(block).first(std::min<std::uint64_t>(block.size(), count)));
        if (got == 0) {
            return false;
        }
        count -= got;
    }
    return true;
}

ByteStreamPtr function_stream(std::move_only_function<std::size_t(std::span<char>)> read) {
    return std::make_unique<FunctionStream>(std::move(read));
}

ByteStreamPtr file_stream(const std::filesystem::path& path) {
    const auto failure = [path](const QFile& file) {
        return Error(path.string() + ": cannot be read: " + file.errorString().toStdString());
    };
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
        throw failure(*file);
    }
    return function_stream([file = std::move(file), failure](std::span<char> buffer) {
        const auto count = file->read(buffer.data(), std::ssize(buffer));
        if (count < 0) {
            throw failure(*file);
        }
        return static_cast<std::size_t>(count);
    });
}

ByteStreamPtr memory_stream(std::string bytes) {
    return joined_stream(std::make_shared<const std::string>(std::move(bytes)), nullptr);
}

ByteStreamPtr gzip_stream(ByteStreamPtr compressed, std::string name) {
    return std::make_unique<GzipStream>(std::move(compressed), std::move(name));
}

ByteSource::ByteSource(std::string name, ByteStreamPtr stream, Opener reopen, std::size_t head_size)
    : name_(std::move(name)), head_(std::make_shared<const std::string>(stream->read_up_to(head_size))) {
    if (head_->size() == head_size) {
        after_head_ = std::move(stream);
        reopen_ = std::move(reopen);
    }
}

ByteSource::ByteSource(std::string name, std::string bytes)
    : name_(std::move(name)), head_(std::make_shared<const std::string>(std::move(bytes))) {}

std::string ByteSource::extension() const {
    std::filesystem::path path = lower_case(name_);
    if (std::ranges::contains(std::array{".gz", ".bz2", ".xz", ".zst"}, path.extension().string())) {
        path.replace_extension();
    }
    return path.has_extension() ? path.extension().string().substr(1) : std::string();
}

ByteStreamPtr ByteSource::open() const {
    return after_head_ || !reopen_ ? joined_stream(head_, std::move(after_head_)) : reopen_();
}

} // namespace fcm
