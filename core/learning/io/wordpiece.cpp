#include "core/learning/io/wordpiece.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/base/utf8.h"
#include "core/learning/io/json_file.h"

#include <QString>

namespace fcm {
namespace {

constexpr std::size_t longest_word = 100;

std::u32string code_points(std::string_view text) { return QString::fromUtf8(text).toStdU32String(); }

bool is_dropped(char32_t c) {
    const auto category = QChar::category(c);
    return c == U'\uFFFD' || category == QChar::Other_Format || category == QChar::Other_PrivateUse ||
           (category == QChar::Other_Control && c != U'\t' && c != U'\n' && c != U'\r');
}

/// BERT counts every ASCII symbol, such as "$", as punctuation.
bool is_punctuation(char32_t c) {
    return c < 0x80 ? !is_letter(static_cast<char>(c)) && !is_digit(static_cast<char>(c)) : QChar::isPunct(c);
}

bool is_ideograph(char32_t c) {
    static constexpr auto blocks = std::to_array<std::pair<char32_t, char32_t>>({{0x3400, 0x4DBF},
                                                                                 {0x4E00, 0x9FFF},
                                                                                 {0xF900, 0xFAFF},
                                                                                 {0x20000, 0x2A6DF},
                                                                                 {0x2A700, 0x2B81F},
                                                                                 {0x2B920, 0x2CEAF},
                                                                                 {0x2F800, 0x2FA1F}});
    return std::ranges::any_of(blocks, [&](auto block) { return c >= block.first && c <= block.second; });
}

} // namespace

WordPiece::WordPiece(const std::filesystem::path& folder) try {
    auto normalizer = nlohmann::json::object();
    if (std::filesystem::exists(folder / "tokenizer.json")) {
        auto tokenizer = read_json_object(folder / "tokenizer.json");
        if (const auto& vocab = tokenizer.at("model").at("vocab");
            tokenizer["model"].contains("max_input_chars_per_word")) {
            for (const auto& [piece, id] : vocab.items()) {
                add(piece, id.get<std::uint32_t>());
            }
        } else {
            throw Error((folder / "tokenizer.json").string() + ": the tokenizer is not WordPiece, which BERT uses.");
        }
        normalizer = std::move(tokenizer["normalizer"]);
    } else {
        const auto list = read_file(folder / "vocab.txt");
        for (const auto [id, piece] : std::views::enumerate(split(list, '\n'))) {
            add(trim(piece), id);
        }
    }
    const auto settings_file = folder / "tokenizer_config.json";
    const auto settings = std::filesystem::exists(settings_file) ? read_json_object(settings_file) : nlohmann::json();
    const auto setting = [&](const char* key, const char* normalizer_key, bool usual) {
        const auto& value = settings.contains(key) ? settings[key] : normalizer[normalizer_key];
        return value.is_null() ? usual : value.get<bool>();
    };
    lowers_case_ = setting("do_lower_case", "lowercase", true);
    strips_accents_ = setting("strip_accents", "strip_accents", lowers_case_);
    splits_ideographs_ = setting("tokenize_chinese_chars", "handle_chinese_chars", true);
    hash_ += (lowers_case_ ? 1 : 0) + (strips_accents_ ? 2 : 0) + (splits_ideographs_ ? 4 : 0);

    for (const auto& [piece, id] : {std::pair("[CLS]", &start_), {"[SEP]", &end_}, {"[UNK]", &unknown_}}) {
        const auto found = ids_.find(code_points(piece));
        if (found == ids_.end()) {
            throw Error(folder.string() + ": the tokenizer's vocabulary lacks " + piece + ".");
        }
        *id = found->second;
    }
} catch (const nlohmann::json::exception& error) {
    throw Error(folder.string() + ": the tokenizer's files are not as expected: " + error.what());
}

void WordPiece::add(std::string_view piece, std::int64_t id) {
    if (!piece.empty()) {
        ids_[code_points(piece)] = id;
        size_ = std::max(size_, id + 1);
        hash_ += stable_hash(piece, id);
    }
}

std::u32string WordPiece::normalised(char32_t c) const {
    if (c < 0x80) {
        return {lowers_case_ ? static_cast<char32_t>(to_lower(static_cast<char>(c))) : c};
    }
    std::u32string form{c};
    if (strips_accents_) {
        form = QString::fromStdU32String(form).normalized(QString::NormalizationForm_D).toStdU32String();
        std::erase_if(form, [](char32_t part) { return QChar::category(part) == QChar::Mark_NonSpacing; });
    }
    return lowers_case_ ? QString::fromStdU32String(form).toLower().toStdU32String() : form;
}

/// The longest piece first. A word that cannot be spelt with pieces is unknown as a whole.
void WordPiece::add_pieces(std::u32string_view word, std::vector<std::int64_t>& pieces) const {
    const auto first = pieces.size();
    for (std::size_t at = 0; at < word.size();) {
        const std::size_t marker = at == 0 ? 0 : 2;
        auto piece = std::u32string(marker, U'#').append(word.size() <= longest_word ? word.substr(at) : U"");
        while (piece.size() > marker && !ids_.contains(piece)) {
            piece.pop_back();
        }
        if (piece.size() == marker) {
            pieces.resize(first);
            pieces.push_back(unknown_);
            return;
        }
        pieces.push_back(ids_.at(piece));
        at += piece.size() - marker;
    }
}

WordPiece::Encoding WordPiece::encode(std::string_view text) const {
    Encoding encoding;
    std::u32string word;
    const auto end_word = [&] {
        add_pieces(word, encoding.pieces);
        word.clear();
    };
    for (std::size_t at = 0; at < text.size();) {
        const auto [c, size] = decode_utf8(text, at);
        const auto begin = std::exchange(at, at + size);
        if (is_dropped(c)) {
            continue;
        }
        if (QChar::isSpace(c)) {
            end_word();
            continue;
        }
        for (const char32_t part : normalised(c)) {
            const bool stands_alone = is_punctuation(part) || (splits_ideographs_ && is_ideograph(c));
            if (stands_alone) {
                end_word();
            }
            if (word.empty()) {
                encoding.words.emplace_back(begin, at, encoding.pieces.size());
            }
            word += part;
            if (stands_alone) {
                end_word();
            }
        }
        if (!word.empty()) { // Also takes in an accent that was stripped.
            encoding.words.back().end = at;
        }
    }
    end_word();
    return encoding;
}

} // namespace fcm
