#include "core/learning/encoder/public_knowledge.h"

#include "core/base/digest.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/spelling.h"
#include "core/base/text.h"
#include "core/learning/encoder/sentence_encoder.h"
#include "core/learning/io/safetensors.h"

#include <Eigen/Eigenvalues>
#include <QStandardPaths>

#include <cstring>
#include <future>

// All of it is in doubles, which are rounded to bytes at the end. So the order of a sum cannot show.

namespace fcm {
namespace {

/// A column for each text or concept.
using Meanings = Eigen::MatrixXd;

/// A concept means what its name does, and what its children's and its specialty's do.
constexpr double children_weight = 1;
constexpr double specialty_weight = 0.3;
/// Two medical names that have nothing in common still reach about this cosine.
constexpr double chance_cosine = 0.15;
/// Halfway to giving every direction the same variance.
constexpr double whitening = 0.25;

/// Rows of `meaning_size` numbers.
TensorView rows_of(const std::vector<float>& values) {
    return {.shape = {std::ssize(values) / meaning_size, meaning_size}, .bytes = std::as_bytes(std::span(values))};
}

/// Encoded texts. The standard file also has the centre and the directions.
class MeaningsFile {
public:
    explicit MeaningsFile(const std::filesystem::path& path) : path_(path), file_(path) {
        for (const auto text :
             split(file_.metadata().contains("texts") ? file_.metadata().at("texts") : no_texts_, '\n')) {
            positions_.emplace(text, positions_.size());
        }
    }

    [[nodiscard]] bool has(std::string_view text) const { return positions_.contains(text); }

    [[nodiscard]] Eigen::VectorXd meaning(std::string_view text) const {
        return read("meanings", positions_.at(text), 1);
    }

    [[nodiscard]] Meanings read(const std::string& name, std::size_t first, std::int64_t count) const {
        constexpr std::size_t row = meaning_size * sizeof(float);
        const TensorView* tensor = file_.find(name);
        if (tensor == nullptr || tensor->bytes.size() < (first + count) * row) {
            throw Error(path_.string() + ": the file is damaged.");
        }
        Eigen::MatrixXf values(meaning_size, count);
        std::memcpy(values.data(), &tensor->bytes[first * row], count * row);
        return values.cast<double>();
    }

private:
    std::filesystem::path path_;
    Safetensors file_;
    std::string no_texts_;
    std::unordered_map<std::string_view, std::size_t> positions_;
};

std::string as_text(std::string_view name) {
    std::string words(name);
    std::ranges::replace(words, '_', ' ');
    return folded(words);
}

std::vector<std::string> texts_of(const Vocabulary& vocabulary, std::span<const ConceptIndex> concepts) {
    std::set<std::string> texts;
    for (const ConceptIndex c : concepts) {
        if (c != no_concept) {
            texts.insert({as_text(vocabulary.name(c)), as_text(vocabulary.specialty(c))});
        }
    }
    return {texts.begin(), texts.end()};
}

/// Of unit length, or zero for a concept that the vocabulary lacks.
Meanings concept_meanings(const Vocabulary& vocabulary, std::span<const ConceptIndex> concepts,
                          const std::function<Eigen::VectorXd(const std::string&)>& meaning) {
    Meanings own = Meanings::Zero(meaning_size, std::ssize(concepts));
    Meanings children = own;
    std::unordered_map<ConceptIndex, std::int64_t> positions;
    for (const auto [position, c] : std::views::enumerate(concepts)) {
        positions.emplace(c, position);
    }
    positions.erase(no_concept);
    for (const auto [position, c] : std::views::enumerate(concepts)) {
        if (c == no_concept) {
            continue;
        }
        own.col(position) = meaning(as_text(vocabulary.name(c)));
        for (const ConceptIndex parent : vocabulary.parents(c)) {
            if (const auto found = positions.find(parent); found != positions.end()) {
                children.col(found->second) += own.col(position);
            }
        }
        if (const auto specialty = vocabulary.specialty(c); !specialty.empty()) {
            own.col(position) += specialty_weight * meaning(as_text(specialty));
        }
    }
    for (const auto position : positions | std::views::values) {
        own.col(position) = (own.col(position) + (children_weight * children.col(position).normalized())).normalized();
    }
    return own;
}

/// A cache that cannot be read is made again.
std::unique_ptr<MeaningsFile> cached_meanings(const std::vector<std::string>& texts, const Progress& progress) {
    const std::string listed = join(texts, "\n");
    const auto folder =
        std::filesystem::path(QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation).toStdString()) /
        "fedclimask/meanings";
    const auto file = folder / (to_hex(short_digest({listed})) + ".safetensors");
    try {
        return std::make_unique<MeaningsFile>(file);
    } catch (const Error&) {
        std::error_code ignored; // If this fails, so does the writing, which says why.
        std::filesystem::create_directories(folder, ignored);
        write_file(file,
                   safetensors_bytes({{"meanings", rows_of(encode_meanings(texts, progress))}}, {{"texts", listed}}));
        return std::make_unique<MeaningsFile>(file);
    }
}

void centre_and_normalise(Meanings& meanings, const Eigen::VectorXd& centre) {
    for (auto meaning : meanings.colwise()) {
        if (!meaning.isZero()) {
            meaning = (meaning - centre).normalized();
        }
    }
}

Meanings phrase_meanings(const LabelPhrases& labels, const Progress& progress) {
    const auto texts = labels | std::views::join | std::views::transform(as_text) | std::ranges::to<std::vector>();
    const auto encoded = encode_meanings(texts, progress.quiet());
    return Eigen::Map<const Eigen::MatrixXf>(encoded.data(), meaning_size, std::ssize(texts)).cast<double>();
}

std::vector<float> rounded(const Meanings& values) {
    constexpr double steps_in_a_unit = 16384;
    const Eigen::MatrixXf coarse = ((values * steps_in_a_unit).array().round() / steps_in_a_unit).cast<float>();
    return {coarse.data(), coarse.data() + coarse.size()};
}

} // namespace

Knowledge public_knowledge(const Vocabulary& vocabulary, std::span<const ConceptIndex> listed, std::int64_t columns,
                           const LabelPhrases& labels, const Progress& progress) {
    auto encoding = std::async(std::launch::async, [&] { return phrase_meanings(labels, progress); });
    const MeaningsFile standard(install_prefix() / "share/fedclimask/meanings.safetensors");
    auto missing = texts_of(vocabulary, listed);
    std::erase_if(missing, [&](const std::string& text) { return standard.has(text); });
    const auto others = missing.empty() ? nullptr : cached_meanings(missing, progress);
    Meanings concepts = concept_meanings(vocabulary, listed, [&](const std::string& text) {
        return standard.has(text) ? standard.meaning(text) : others->meaning(text);
    });
    const Eigen::VectorXd centre = standard.read("centre", 0, 1);
    centre_and_normalise(concepts, centre);
    const Meanings places = standard.read("directions", 0, place_size).transpose() * concepts;
    Meanings phrases = encoding.get();
    centre_and_normalise(phrases, centre);
    const Eigen::MatrixXd cosines = phrases.transpose() * concepts;

    Knowledge knowledge{.columns = columns, .labels = std::ssize(labels)};
    knowledge.places.resize(first_listed_column * place_size);
    knowledge.closeness.resize(first_listed_column * knowledge.labels);
    for (std::int64_t position = 0; position < std::ssize(listed); ++position) {
        for (const double value : Eigen::VectorXd(places.col(position).normalized())) {
            knowledge.places.push_back(static_cast<std::int8_t>(std::lround(127 * value)));
        }
        for (std::int64_t first = 0; const auto& own : labels) {
            const double nearest = cosines.col(position).segment(first, std::ssize(own)).maxCoeff();
            knowledge.closeness.push_back(std::lround(255 * std::max(0.0, nearest - chance_cosine)));
            first += std::ssize(own);
        }
    }
    knowledge.places.resize(knowledge.columns * place_size);
    knowledge.closeness.resize(knowledge.columns * knowledge.labels);
    return knowledge;
}

void compile_standard_meanings(const Vocabulary& standard, const std::filesystem::path& file) {
    const auto listed = ConceptFeatures(standard, 1).listed();
    const auto texts = texts_of(standard, listed);
    const auto encoded = encode_meanings(texts);
    const Eigen::Map<const Eigen::MatrixXf> by_text(encoded.data(), meaning_size, std::ssize(texts));
    Meanings concepts = concept_meanings(standard, listed, [&](const std::string& text) -> Eigen::VectorXd {
        return by_text.col(std::ranges::lower_bound(texts, text) - texts.begin()).cast<double>();
    });
    const Eigen::VectorXd centre = concepts.rowwise().mean();
    concepts.colwise() -= centre;

    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(concepts * concepts.transpose());
    Meanings directions = solver.eigenvectors().rightCols(place_size);
    const Eigen::VectorXd variances = solver.eigenvalues().tail(place_size);
    for (std::int64_t index = 0; index < place_size; ++index) {
        // A solver may give either sign.
        directions.col(index) *= std::copysign(std::pow(variances[0] / variances[index], whitening),
                                               directions.col(index).array().cube().sum());
    }
    write_file(file, safetensors_bytes({{"meanings", rows_of(encoded)},
                                        {"centre", rows_of(rounded(centre))},
                                        {"directions", rows_of(rounded(directions))}},
                                       {{"texts", join(texts, "\n")}}));
}

} // namespace fcm
