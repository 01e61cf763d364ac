#pragma once

#include "tests/support/scratch.h"

#include <nlohmann/json.hpp>

#include <map>

namespace fcm::test {

/// A model of 2 layers, 20 pieces and 16 positions, with the labels O, B-PER, I-PER, B-DISEASE and I-DISEASE.
struct TinyModel {
    enum class Weights : bool {
        arbitrary, ///< By a formula that tests/bench/tagger.py shares
        by_piece,  ///< "ann" and "o" start a person, "lee" and "'" go on with one, and "zeta" starts a disease
    };

    explicit TinyModel(Weights weights = Weights::by_piece, bool is_distilled = false);

    /// By file name. `padding` lengthens the header, which shifts the weights' alignment.
    [[nodiscard]] std::map<std::string, std::string> files(std::size_t padding = 0, bool as_halves = false) const;
    /// Returns the folder.
    [[nodiscard]] std::filesystem::path save(const Scratch& scratch, std::size_t padding = 0,
                                             bool as_halves = false) const;

    struct Tensor {
        std::vector<int> shape;
        std::vector<float> values;
    };
    nlohmann::json config;
    std::map<std::string, Tensor> tensors;
};

} // namespace fcm::test
