#include "core/trials/criteria/pieces.h"
#include "core/trials/screening/observers.h"

#include <bit>

namespace fcm::trials {
namespace {

/// Or said of a relative.
bool is_denied(NoteView& note, const Token& word, const Span* span) {
    return (span != nullptr && (span->context & (context_negated | context_family)) != 0) ||
           note.follows(word.begin, "no|not|denies|denied|without|never|negative for", 4);
}

} // namespace

WordObserver::WordObserver(std::span<const Probe> probes) : probes_(probes), needed_(probes.size()) {
    // With most_tests, this keeps the map within the size that it can index.
    constexpr std::size_t most_words = 10;
    for (ProbeIndex probe = 0; probe < probes.size(); ++probe) {
        const bool is_loose = probes[probe].kind == RuleKind::person;
        std::set<std::string> words;
        for (const Token& token : tokenize_finely(probes[probe].kind >= RuleKind::wording ? probes[probe].words : "")) {
            const auto word = fold_word(token.in(probes[probe].words));
            if (!token.is_symbol() && words.size() < most_words &&
                !(is_loose && (!token.is_word() || is_empty_word(word)))) {
                words.insert(word);
            }
        }
        std::uint32_t bit = 1;
        for (const auto& word : words) {
            wanted_[word_hash(word)].push_back({probe, bit});
            wanted_[word_hash(word.ends_with('s') ? word.substr(0, word.size() - 1) : word + 's')].push_back(
                {probe, bit});
            bit <<= 1U;
        }
        needed_[probe] = static_cast<int>(words.size() - (is_loose ? words.size() / 4 : 0));
        is_idle_ &= words.empty();
    }
}

std::vector<Token> WordObserver::find(NoteView& note) const {
    if (is_idle_) {
        return {};
    }
    std::vector<Token> hits;
    std::vector<std::uint32_t> in_note(probes_.size());
    for (const Token& token : note.tokens()) {
        if (const auto* wanted = wanted_.find(token.hash)) {
            hits.push_back(token);
            for (const auto& [probe, bit] : *wanted) {
                in_note[probe] |= bit;
            }
        }
    }
    const auto has_enough = [&](const auto& word) {
        const auto& [probe, bit] = word;
        return std::popcount(in_note[probe]) >= needed_[probe];
    };
    std::erase_if(hits,
                  [&](const Token& token) { return std::ranges::none_of(*wanted_.find(token.hash), has_enough); });
    return hits;
}

void WordObserver::observe(NoteView& note, std::span<const Token> words) const {
    std::map<std::pair<std::uint32_t, ProbeIndex>, std::uint32_t> found; // By sentence and probe
    for (const Token& token : words) {
        const Span* span = note.span_at(token.begin, token.end);
        // A rule is no way to ask for a name or a number.
        if ((span != nullptr && span->kind == SpanKind::identifier) || note.hides(token.begin, token.end)) {
            continue;
        }
        if (is_denied(note, token, span)) {
            continue;
        }
        for (const auto& [probe, bit] : *wanted_.find(token.hash)) {
            auto& bits = found[{note.sentence_at(token.begin).begin, probe}];
            if ((bits & bit) != 0) {
                continue;
            }
            bits |= bit;
            if (std::popcount(bits) == needed_[probe]) {
                note.observe({probe, probes_[probe].kind == RuleKind::person ? Signal::doubtful : Signal::affirmed},
                             token.begin);
            }
        }
    }
}

} // namespace fcm::trials
