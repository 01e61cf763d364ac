#include "core/context/specialty.h"

#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"

#include <cmath>
#include <unordered_map>

namespace fcm {
namespace {

/// The tokens at each end of a note in which its heading and its signature stand.
constexpr std::size_t heading_reach = 40;
constexpr std::size_t signature_reach = 12;
/// Further into a line, a cue is likelier part of a sentence: "She was referred to cardiology".
constexpr int most_words_before_cue = 3;

Specialty find_specialty(std::string_view key) {
    const auto found = std::ranges::find(specialties, key, &SpecialtyName::key);
    return found == specialties.end() ? unspecified_specialty : found - specialties.begin();
}

/// By phrase key. The start of a longer phrase is unspecified.
std::unordered_map<std::uint64_t, Specialty> read_cues() {
    std::unordered_map<std::uint64_t, Specialty> cues;
    for_each_line(read_file(":/context/specialty_cues.tsv"), TableHeader::present, [&](const TableLine& line) {
        for (const auto phrase : split(line[1], '|')) {
            std::uint64_t key = 0;
            for (const Token& token : tokenize(phrase)) {
                key = phrase_step(key, token.hash);
                cues.emplace(key, unspecified_specialty);
            }
            cues[key] = find_specialty(line[0]);
        }
    });
    return cues;
}

Specialty cue_at(std::span<const Token> tokens) {
    static const auto cues = read_cues();
    Specialty longest = unspecified_specialty;
    std::uint64_t key = 0;
    for (const Token& token : tokens) {
        key = phrase_step(key, token.hash);
        const auto cue = cues.find(key);
        if (cue == cues.end()) {
            break;
        }
        longest = cue->second == unspecified_specialty ? longest : cue->second;
    }
    return longest;
}

/// Words after which a service is someone else's.
bool points_elsewhere(const Token& token) {
    static constexpr std::array words{word_hash("to"),   word_hash("by"),  word_hash("with"),      word_hash("from"),
                                      word_hash("see"),  word_hash("saw"), word_hash("referring"), word_hash("per"),
                                      word_hash("call"), word_hash("cc")};
    return std::ranges::contains(words, token.hash);
}

/// The first cue among tokens `begin` to `end` that stands near the start of its line or field.
Specialty named_service(std::span<const Token> tokens, std::size_t begin, std::size_t end) {
    int words_before = most_words_before_cue + 1;
    bool is_elsewhere = false;
    for (std::size_t i = begin; i < end; ++i) {
        if (tokens[i].gap >= Gap::line) {
            words_before = 0;
            is_elsewhere = false;
        }
        if (words_before <= most_words_before_cue && !is_elsewhere) {
            const Specialty named = cue_at(tokens.subspan(i));
            if (named != unspecified_specialty) {
                return named;
            }
        }
        is_elsewhere = is_elsewhere || points_elsewhere(tokens[i]);
        if (tokens[i].symbol == ':') {
            words_before = 0;
        } else if (tokens[i].is_word()) {
            ++words_before;
        }
    }
    return unspecified_specialty;
}

bool is_about_a_man(std::span<const Token> tokens) {
    static constexpr std::array male{word_hash("he"), word_hash("his"), word_hash("male"), word_hash("gentleman")};
    static constexpr std::array female{word_hash("she"), word_hash("her"), word_hash("female"), word_hash("woman")};
    const auto count = [&](const auto& words) {
        return std::ranges::count_if(tokens,
                                     [&](const Token& token) { return std::ranges::contains(words, token.hash); });
    };
    return count(male) > count(female);
}

Specialty most_discussed(std::span<const Token> tokens, std::span<const Span> spans, const Vocabulary& vocabulary) {
    std::array<double, specialties.size()> votes{};
    int mentions = 0;
    for (const Span& span : spans) {
        if (span.kind == SpanKind::term && (span.context & (context_negated | context_family | context_allergy)) == 0) {
            // A note opens with its subject. Drugs and anatomy also turn up in lists that every service writes.
            const Group group = vocabulary.group(span.concept_index);
            const double weight = group == Group::condition || group == Group::procedure ? 2 : 1;
            votes.at(find_specialty(vocabulary.specialty(span.concept_index))) += weight / std::sqrt(++mentions);
        }
    }
    votes[unspecified_specialty] = 0;
    // The vocabulary files the reproductive disorders of both sexes under obstetrics.
    if (double& reproductive = votes[find_specialty("obstetrics")]; reproductive > 0 && is_about_a_man(tokens)) {
        votes[find_specialty("urology")] += std::exchange(reproductive, 0);
    }
    const auto best = std::ranges::max_element(votes);
    return *best > 0 ? best - votes.begin() : unspecified_specialty;
}

} // namespace

Specialty detect_specialty(std::span<const Token> tokens, std::span<const Span> spans, const Vocabulary& vocabulary) {
    const std::size_t size = tokens.size();
    Specialty found = named_service(tokens, 0, std::min(size, heading_reach));
    // A note that closes with a full stop closes with its plan, not with a signature.
    if (found == unspecified_specialty && size > 0 && tokens.back().symbol != '.') {
        found = named_service(tokens, size - std::min(size, signature_reach), size);
    }
    return found == unspecified_specialty ? most_discussed(tokens, spans, vocabulary) : found;
}

} // namespace fcm
