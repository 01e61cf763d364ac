#include "core/annotation/cues/cue_table.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"

#include <bit>

namespace fcm {
namespace {

bool joins_words(const std::vector<Token>& tokens, std::size_t at) {
    const char symbol = tokens[at].symbol;
    return (symbol == '-' || symbol == '/' || symbol == '.') && tokens[at].gap == Gap::none && at + 1 < tokens.size() &&
           tokens[at + 1].gap == Gap::none;
}

} // namespace

CueTable::CueTable(std::initializer_list<std::filesystem::path> files, std::span<const std::string_view> classes) {
    std::unordered_map<std::uint64_t, std::uint64_t> entries;
    std::vector<Token> tokens;
    const auto add_line = [&](const std::filesystem::path& file, const TableLine& line) {
        const auto named = std::ranges::find(classes, line[0]);
        if (named == classes.end()) {
            throw Error(fmt::format("{}, line {}: there is no class {}.", file.string(), line.number, line[0]));
        }
        for (const auto phrase : split(line[1], '|')) {
            tokenize(phrase, tokens);
            std::uint64_t key = 0;
            for (std::size_t i = 0; i < tokens.size(); ++i) {
                if (i == 0) {
                    key = tokens[i].hash;
                } else if (!joins_words(tokens, i)) {
                    entries[key] |= continues;
                    key = longer_key(key, tokens[i].hash);
                }
            }
            entries[key] |= 1ULL << static_cast<unsigned>(named - classes.begin());
        }
    };
    for (const auto& file : files) {
        for_each_line(read_file(file), TableHeader::present, std::bind_front(add_line, file));
    }
    slots_.resize(std::bit_ceil(entries.size() * 4));
    for (const auto& [key, bits] : entries) {
        auto at = format::home_slot(key, slots_.size());
        while (slots_[at].key != 0) {
            at = (at + 1) & (slots_.size() - 1);
        }
        slots_[at] = {key, bits};
        filter_[format::home_slot(key, filter_size)] = true;
    }
}

std::uint64_t CueTable::find(std::uint64_t key) const {
    if (!filter_[format::home_slot(key, filter_size)]) {
        return 0;
    }
    auto at = format::home_slot(key, slots_.size());
    while (slots_[at].key != key && slots_[at].key != 0) {
        at = (at + 1) & (slots_.size() - 1);
    }
    return slots_[at].bits;
}

const CueTable& identifier_cues() {
    static const CueTable table({":/rules/identifier_cues.tsv"}, cue::names);
    return table;
}

void CueTable::look_up(const Reading& reading, std::vector<std::uint64_t>& bits) const {
    const auto& tokens = reading.tokens;
    bits.assign(tokens.size(), 0);
    const auto may_hold = [&](std::uint64_t key) { return bit(filter_[format::home_slot(key, filter_size)]); };
    thread_local std::vector<std::uint32_t> phrases;
    phrases.resize(std::max(phrases.size(), tokens.size()));
    std::size_t count = 0;
    // Frequent words start some phrase, but seldom go on with it. That is settled without a branch.
    for (const std::uint32_t first : reading.where([&](std::size_t at) { return may_hold(tokens[at].hash); })) {
        const std::uint64_t found = find(tokens[first].hash);
        bits[first] = found & ~continues;
        const Token& next = tokens[std::min<std::size_t>(first + 1, tokens.size() - 1)];
        const unsigned may_go_on = may_hold(longer_key(tokens[first].hash, next.hash)) | bit(next.gap == Gap::none);
        phrases[count] = first;
        count += bit((found & continues) != 0) & may_go_on;
    }
    for (const std::size_t first : std::span(phrases).first(count)) {
        std::uint64_t key = tokens[first].hash;
        std::uint64_t found = continues;
        for (std::size_t last = first + 1; (found & continues) != 0 && last < tokens.size(); ++last) {
            last += joins_words(tokens, last) ? 1 : 0;
            key = longer_key(key, tokens[last].hash);
            found = tokens[last].gap == Gap::paragraph ? 0 : find(key);
            for (std::size_t i = first; found != 0 && i <= last; ++i) {
                bits[i] |= found & ~continues;
            }
        }
    }
}

} // namespace fcm
