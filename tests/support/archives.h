#pragma once

#include "core/base/files.h"
#include "core/base/zip.h"
#include "tests/support/scratch.h"

#include <QByteArray>

#include <fmt/format.h>
#include <zlib.h>

namespace fcm::test {

/// Names and contents.
using Files = std::vector<std::pair<std::string, std::string>>;

inline std::string zip_of(const Files& files) {
    const Scratch scratch;
    ZipWriter zip(scratch.path("made.zip"));
    for (const auto& [name, bytes] : files) {
        zip.begin(name);
        zip.write(bytes);
    }
    zip.commit();
    return read_file(scratch.path("made.zip"));
}

inline std::string gzip_of(std::string bytes) {
    z_stream state{};
    deflateInit2(&state, Z_DEFAULT_COMPRESSION, Z_DEFLATED, MAX_WBITS + 16, 8, Z_DEFAULT_STRATEGY);
    std::string packed(deflateBound(&state, bytes.size()), '\0');
    state.next_in = reinterpret_cast<Bytef*>(bytes.data());
    state.avail_in = bytes.size();
    state.next_out = reinterpret_cast<Bytef*>(packed.data());
    state.avail_out = packed.size();
    deflate(&state, Z_FINISH);
    packed.resize(state.total_out);
    deflateEnd(&state);
    return packed;
}

/// A name of more than 100 bytes gets a pax header.
inline std::string tar_of(const Files& files) {
    std::string tar;
    const auto add = [&](const std::string& name, const std::string& bytes, char type) {
        std::string header(512, '\0');
        name.copy(header.data(), 100);
        header.replace(124, 11, fmt::format("{:011o}", bytes.size())).replace(257, 5, "ustar")[156] = type;
        header.replace(148, 8, 8, ' ').replace(263, 2, "00");
        const auto sum = std::ranges::fold_left(header, 0U, [](unsigned all, unsigned char c) { return all + c; });
        header.replace(148, 7, fmt::format("{:06o}", sum) + '\0');
        tar.append(header).append(bytes).append((512 - bytes.size() % 512) % 512, '\0');
    };
    for (const auto& [name, bytes] : files) {
        if (name.size() > 100) {
            add("header", fmt::format("{} path={}\n", name.size() + 10, name), 'x');
        }
        add(name, bytes, '0');
    }
    return tar.append(1024, '\0');
}

} // namespace fcm::test
