// The C++ half of tagger.py. For each JSON string on standard input, prints its pieces, logits and CPU time.

#include "core/learning/tagger/bert_tagger.h"

#include <QCoreApplication>
#include <QFile>

#include <ctime>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    QFile input;
    if (argc != 3 || !input.open(stdin, QIODevice::ReadOnly)) {
        fmt::println(stderr, "Usage: tagger_driver MODEL_FOLDER pieces|logits < TEXTS");
        return 2;
    }
    const fcm::BertTagger tagger(argv[1], fcm::Precision::full);
    for (auto line = input.readLine(); !line.isEmpty(); line = input.readLine()) {
        const auto text = nlohmann::json::parse(line.toStdString()).get<std::string>();
        const auto start = std::clock();
        const auto pieces = tagger.tokenizer().encode(text).pieces;
        const auto logits = std::string_view(argv[2]) == "logits" ? tagger.logits({&pieces, 1}) : std::vector<float>();
        const double seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
        fmt::println("{}", nlohmann::json{{"pieces", pieces}, {"logits", logits}, {"seconds", seconds}}.dump());
    }
} catch (const std::exception& error) {
    fmt::println(stderr, "{}", error.what());
    return 1;
}
