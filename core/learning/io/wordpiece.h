#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <unordered_map>
#include <vector>

namespace fcm {

/// BERT's tokenizer, as Hugging Face has it, except that "[SEP]" in a note is just text. Any thread may use it.
class WordPiece {
public:
    /// A run of letters and digits, or one mark of punctuation. Offsets are bytes of the text.
    struct Word {
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
        std::uint32_t first_piece = 0;
    };
    struct Encoding {
        std::vector<std::int64_t> pieces; ///< Without [CLS] and [SEP]
        std::vector<Word> words;
    };

    /// Reads vocab.txt or tokenizer.json, and tokenizer_config.json if it is there. Throws Error.
    explicit WordPiece(const std::filesystem::path& folder);

    /// `text` is valid UTF-8.
    [[nodiscard]] Encoding encode(std::string_view text) const;

    [[nodiscard]] std::int64_t start_id() const { return start_; }
    [[nodiscard]] std::int64_t end_id() const { return end_; }
    /// One more than the highest id.
    [[nodiscard]] std::int64_t size() const { return size_; }
    /// Of the pieces and the settings.
    [[nodiscard]] std::uint64_t hash() const { return hash_; }

private:
    void add(std::string_view piece, std::int64_t id);
    [[nodiscard]] std::u32string normalised(char32_t c) const;
    void add_pieces(std::u32string_view word, std::vector<std::int64_t>& pieces) const;

    std::unordered_map<std::u32string, std::int64_t> ids_;
    std::int64_t size_ = 0;
    std::int64_t start_ = 0;
    std::int64_t end_ = 0;
    std::int64_t unknown_ = 0;
    std::uint64_t hash_ = 0;
    bool lowers_case_ = true;
    bool strips_accents_ = true;
    bool splits_ideographs_ = true;
};

} // namespace fcm
