#include "core/base/text_reader.h"

#include "core/base/phrase.h"

#include <QStringConverter>

namespace fcm {
namespace {

constexpr std::size_t block_size = 1U << 15U;
constexpr auto invalid_as_nul = QStringConverter::Flag::ConvertInvalidToNull;

QStringDecoder decoder_for(std::string_view start, const Encoding& encoding) {
    const auto marked = QStringConverter::encodingForData(start);
    auto decoder = marked ? QStringDecoder(*marked, invalid_as_nul) : QStringDecoder(encoding.name, invalid_as_nul);
    if (!decoder.isValid()) {
        throw SettingError('"' + encoding.name +
                           "\" is not a known encoding. Examples: UTF-8, windows-1252, UTF-16LE.");
    }
    return decoder;
}

bool is_beyond_ascii(char c) { return static_cast<unsigned char>(c) > 0x7F; }

} // namespace

bool is_known_encoding(const std::string& name) { return !name.empty() && QStringDecoder(name).isValid(); }

bool reads_as_utf8(std::string_view bytes) {
    return std::ranges::any_of(bytes, is_beyond_ascii) && QByteArrayView(bytes).isValidUtf8();
}

InvalidText::InvalidText(const Encoding& encoding, std::string_view bytes)
    : Error(encoding.is_declared ? fmt::format("the bytes are not valid {}, which is declared for them.", encoding.name)
                                 : fmt::format("the bytes are not valid {}.", encoding.name)),
      was_declared(encoding.is_declared), sample(bytes.substr(0, block_size)) {}

InvalidText InvalidText::misdeclared(const std::string& declared, std::string_view utf8) {
    constexpr std::ptrdiff_t before = 64;
    constexpr qsizetype length = 1000;
    const auto first = std::ranges::find_if(utf8, is_beyond_ascii) - utf8.begin();
    const auto stretch = QString::fromUtf8(utf8.substr(std::max(first, before) - before, block_size)).left(length);
    return {{declared, true}, stretch.toStdString()};
}

std::string decoded(std::string_view bytes, const Encoding& encoding) {
    auto decoder = decoder_for(bytes, encoding);
    const QString text = decoder.decode(bytes);
    if (decoder.hasError() || decoder.finalize().invalidChars > 0 || !text.isValidUtf16()) {
        throw InvalidText(encoding, bytes);
    }
    // A one-byte encoding takes any bytes, so a wrong declaration would break names into pieces that are not removed.
    if (encoding.is_declared && text.size() == std::ssize(bytes) && reads_as_utf8(bytes)) {
        throw InvalidText::misdeclared(encoding.name, bytes);
    }
    return text.toStdString();
}

struct TextReader::Decoding {
    ByteStreamPtr bytes;
    std::optional<Encoding> encoding;
    std::string block;
    std::u16string utf16;
    QStringDecoder decoder;
    QStringEncoder encoder{QStringConverter::Utf8, invalid_as_nul};
    bool invalid = false;

    /// Up to the first invalid bytes.
    void append_block(std::string& text) {
        utf16.resize(decoder.requiredSpace(std::ssize(block)) + 8);
        const QStringView wide(utf16.data(), decoder.appendToBuffer(utf16.data(), block));
        const auto start = text.size();
        text.resize_and_overwrite(start + encoder.requiredSpace(wide.size() + 1), [&](char* data, std::size_t) {
            return encoder.appendToBuffer(data + start, wide) - data;
        });
        invalid = decoder.hasError() || encoder.hasError();
        if (invalid) {
            text.resize(std::min(text.size(), text.find('\0', start)));
        }
    }
};

TextReader::TextReader(ByteStreamPtr bytes, const std::optional<Encoding>& encoding)
    : decoding_(std::make_unique<Decoding>(std::move(bytes), encoding)) {
    auto& d = *decoding_;
    d.block = d.bytes->read_up_to(block_size);
    if (encoding) {
        d.decoder = decoder_for(d.block, *encoding);
    }
}

TextReader::~TextReader() = default;

void TextReader::fill(std::size_t at_least) {
    auto& d = *decoding_;
    text_.erase(0, std::exchange(at_, 0));
    while (text_.size() < at_least && !d.invalid && !d.block.empty()) {
        if (d.encoding) {
            d.append_block(text_);
        } else {
            text_ += d.block;
        }
        if (d.invalid) {
            break;
        }
        auto next = d.bytes->read_up_to(block_size);
        // The file may end in the middle of a character.
        d.invalid = next.empty() && d.encoding &&
                    (d.decoder.finalize().invalidChars > 0 || d.encoder.finalize().invalidChars > 0);
        if (!d.invalid) {
            d.block = std::move(next);
        }
    }
    if (text_.empty() && d.invalid) {
        throw InvalidText({d.decoder.name(), d.encoding && d.encoding->is_declared}, d.block);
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
