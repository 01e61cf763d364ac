#include "core/base/text_reader.h"

#include <QStringConverter>

namespace fcm {
namespace {

constexpr std::size_t block_size = 1U << 15U;
constexpr auto invalid_as_nul = QStringConverter::Flag::ConvertInvalidToNull;

} // namespace

struct TextReader::Decoding {
    ByteStreamPtr bytes;
    std::string block;
    std::u16string utf16;
    QStringDecoder decoder;
    QStringEncoder encoder{QStringConverter::Utf8, invalid_as_nul};
    bool invalid = false;
};

TextReader::TextReader(ByteStreamPtr bytes, const std::string& encoding) : decoding_(std::make_unique<Decoding>()) {
    auto& d = *decoding_;
    d.bytes = std::move(bytes);
    d.block = d.bytes->read_up_to(block_size);
    const auto marked = QStringConverter::encodingForData(d.block);
    d.decoder = marked ? QStringDecoder(*marked, invalid_as_nul) : QStringDecoder(encoding.c_str(), invalid_as_nul);
    if (!d.decoder.isValid()) {
        throw SettingError("\"" + encoding + "\" is not a known encoding. Examples: UTF-8, windows-1252, UTF-16LE.");
    }
}

TextReader::~TextReader() = default;

void TextReader::fill(std::size_t at_least) {
    auto& d = *decoding_;
    text_.erase(0, std::exchange(at_, 0));
    while (text_.size() < at_least && !d.invalid && !d.block.empty()) {
        d.utf16.resize(d.decoder.requiredSpace(std::ssize(d.block)) + 8);
        const QStringView utf16(d.utf16.data(), d.decoder.appendToBuffer(d.utf16.data(), d.block));
        const auto start = text_.size();
        text_.resize_and_overwrite(start + d.encoder.requiredSpace(utf16.size() + 1), [&](char* data, std::size_t) {
            return d.encoder.appendToBuffer(data + start, utf16) - data;
        });
        d.block.resize(block_size);
        d.block.resize(d.bytes->read(d.block));
        if (d.decoder.hasError() || d.encoder.hasError()) {
            d.invalid = true;
            text_.resize(std::min(text_.size(), text_.find('\0', start)));
        } else if (d.block.empty()) { // The file may end in the middle of a character.
            d.invalid = d.decoder.finalize().invalidChars > 0 || d.encoder.finalize().invalidChars > 0;
        }
    }
    if (text_.empty() && d.invalid) {
        throw InvalidText(std::string("the bytes are not valid ") + d.decoder.name() + ".");
    }
}

bool TextReader::read_line(std::string& line, std::size_t limit) {
    line.clear();
    if (std::exchange(after_cr_, false) && peek().starts_with('\n')) {
        skip(1);
    }
    while (line.size() <= limit) {
        const auto text = peek();
        if (text.empty()) {
            return !line.empty();
        }
        const auto end = std::ranges::find_if(text, [](char c) { return c == '\n' || c == '\r'; });
        line.append(text.begin(), end);
        skip(end - text.begin());
        if (end != text.end()) {
            after_cr_ = *end == '\r';
            skip(1);
            break;
        }
    }
    return true;
}

std::string TextReader::read_all(std::size_t limit) {
    std::string all;
    while (all.size() <= limit) {
        const auto text = peek();
        if (text.empty()) {
            break;
        }
        all += text;
        skip(text.size());
    }
    return all;
}

} // namespace fcm
