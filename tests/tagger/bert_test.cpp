#include "core/learning/tagger/bert_tagger.h"
#include "core/learning/tagger/tagger_models.h"
#include "tests/support/test_main.h"
#include "tests/tagger/tiny_model.h"

#include <future>

namespace fcm {
namespace {

using test::TinyModel;
using Ids = std::vector<std::int64_t>;

std::string tags(const Tagger& tagger, std::string_view text) {
    std::string found;
    for (const auto spans = tagger.tag({&text, 1}); const TaggedSpan& span : spans.at(0)) {
        found += fmt::format("[{} {}]", span.label, text.substr(span.begin, span.end - span.begin));
    }
    return found;
}

float largest_difference(const std::vector<float>& actual, const std::vector<float>& expected) {
    float largest = actual.size() == expected.size() ? 0 : INFINITY;
    for (const auto [a, b] : std::views::zip(actual, expected)) {
        largest = std::isnan(a) ? INFINITY : std::max(largest, std::abs(a - b));
    }
    return largest;
}

std::string refusal(const TinyModel& model, std::string_view file = {}, std::string_view bytes = {}) {
    const test::Scratch scratch;
    const auto folder = model.save(scratch);
    if (!file.empty()) {
        scratch.write(file, bytes);
    }
    return test::error_of([&] { tags(*load_tagger(folder.string()), "ann"); });
}

} // namespace

class BertTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    // From transformers 5.27, by tests/bench/tagger.py.
    void logits_are_those_of_transformers() {
        const std::vector<float> bert{1.43061,  3.15719, -1.13287, -0.17002, 1.70091,  1.44080,  3.14322, -1.13633,
                                      -0.18039, 1.69965, 1.47399,  3.14195,  -1.15561, -0.21295, 1.65953};
        const std::vector<float> distilled{4.97959, 4.53107, -0.72146, 0.36413, 0.88413,  5.11047,  4.66420, -0.88262,
                                           0.06006, 1.37510, 5.12169,  4.69699, -0.93779, -0.11012, 1.48364};
        for (const bool is_distilled : {false, true}) {
            const TinyModel model(TinyModel::Weights::arbitrary, is_distilled);
            const auto error = [&](std::size_t padding, bool as_halves, Precision precision = Precision::full) {
                const test::Scratch scratch;
                return largest_difference(
                    BertTagger(model.save(scratch, padding, as_halves), precision).logits(std::array{Ids{4, 5, 9}}),
                    is_distilled ? distilled : bert);
            };
            QCOMPARE_LT(error(0, false), 5e-5F);
            QCOMPARE_LT(error(1, false), 5e-5F);
            QCOMPARE_LT(error(0, true), 3e-2F);
            QCOMPARE_LT(error(0, false, Precision::reduced), 1e-1F);
        }
    }

    void words_become_their_longest_pieces() {
        const test::Scratch scratch;
        const auto folder = TinyModel().save(scratch);
        const WordPiece uncased(folder);
        QCOMPARE(uncased.encode("ANN has\u00a0Zetaitis.").pieces, (Ids{4, 11, 8, 9, 12}));
        QCOMPARE(uncased.encode("zetaitx l\u200bee$[SEP]病病").pieces, (Ids{1, 5, 18, 14, 16, 15, 17, 17}));
        const auto accented = uncased.encode(" Cafe\u0301 café");
        QCOMPARE(accented.pieces, (Ids{13, 13}));
        QCOMPARE(accented.words.at(0).end, 7U);
        QCOMPARE(accented.words.at(1).begin, 8U);
        QCOMPARE(uncased.encode(std::string(1'000'000, 'o')).pieces, Ids{1});

        scratch.write("tokenizer_config.json", R"({"do_lower_case": false, "strip_accents": null})");
        QCOMPARE(WordPiece(folder).encode("Ann ann café").pieces, (Ids{19, 4, 1}));
        scratch.write("tokenizer.json", R"({"normalizer": null, "model": {"max_input_chars_per_word": 100,
                                            "vocab": {"[UNK]": 0, "[CLS]": 1, "[SEP]": 2, "Ann": 3}}})");
        QCOMPARE(WordPiece(folder).encode("Ann ann").pieces, (Ids{3, 0}));
    }

    void labels_join_into_spans_of_whole_words() {
        const test::Scratch scratch;
        const auto tagger = load_tagger(TinyModel().save(scratch).string());
        QCOMPARE(tags(*tagger, "Café: Ann Lee has zetaitis. Ann Ann, O'Ann. Lee"),
                 "[PER Ann Lee][DISEASE zetaitis][PER Ann][PER Ann][PER O'Ann][PER Lee]");
        QCOMPARE(tags(*tagger, " \n"), "");
        QCOMPARE_GT(tagger->tag(std::to_array<std::string_view>({"Ann Lee"})).at(0).at(0).score, 0.8F);
    }

    void no_word_is_lost_between_windows() {
        const test::Scratch scratch;
        const auto tagger = load_tagger(TinyModel().save(scratch).string());
        std::string before;
        for (int words = 0; words < 45; ++words, before += "has ") {
            QCOMPARE(tags(*tagger, before + "Ann Lee zetaitis"), "[PER Ann Lee][DISEASE zetaitis]");
            QCOMPARE(tags(*tagger, fmt::format("{0}Ann Lee {0}", before)), "[PER Ann Lee]");
        }
    }

    void texts_in_one_batch_do_not_touch_each_other() {
        const test::Scratch scratch;
        const BertTagger tagger(TinyModel(TinyModel::Weights::arbitrary).save(scratch), Precision::full);
        const std::array texts{Ids{4, 5, 9}, Ids{}, Ids(700, 8), Ids{11}};
        std::vector<float> apart;
        for (const Ids& text : texts) {
            apart.append_range(tagger.logits({&text, 1}));
        }
        QCOMPARE_LT(largest_difference(tagger.logits(texts), apart), 1e-4F);
    }

    void threads_share_a_tagger() {
        const test::Scratch scratch;
        const BertTagger tagger(TinyModel(TinyModel::Weights::arbitrary).save(scratch));
        const auto run = [&] { return tagger.logits(std::array{Ids(500, 4)}); };
        auto other = std::async(std::launch::async, run);
        QCOMPARE(run(), other.get());
    }

    void the_fingerprint_follows_weights_and_settings() {
        const test::Scratch scratch;
        const auto fingerprint = [&](const TinyModel& model) { return BertTagger(model.save(scratch)).fingerprint(); };
        TinyModel model;
        std::set seen{fingerprint(model), fingerprint(model)};
        model.tensors["classifier.bias"].values[0] = 1;
        seen.insert(fingerprint(model));
        scratch.write("tokenizer_config.json", R"({"do_lower_case": false})");
        seen.insert(fingerprint(model));
        QCOMPARE(seen.size(), 3U);
    }

    void a_model_that_cannot_run_is_refused_with_the_cause() {
        const auto with = [](const char* key, const nlohmann::json& value) {
            TinyModel model;
            model.config[key] = value;
            return refusal(model);
        };
        FCM_CONTAINS(with("model_type", "roberta"), "runs BERT and DistilBERT");
        FCM_CONTAINS(with("num_attention_heads", 0), "num_attention_heads must be");
        FCM_CONTAINS(with("num_attention_heads", 3), "do not fit");
        FCM_CONTAINS(with("num_hidden_layers", 3), "lack bert.encoder.layer.2");
        FCM_CONTAINS(with("intermediate_size", 13), "has the shape [12, 8]");
        FCM_CONTAINS(with("vocab_size", 10), "the tokenizer has 20 pieces");
        FCM_CONTAINS(with("hidden_act", 5), "not as expected");
        FCM_CONTAINS(with("id2label", {{"0", "LABEL_0"}}), "none of its labels (LABEL_0)");
        TinyModel model;
        FCM_CONTAINS(refusal(model, "config.json", "{"), "not a JSON object");
        FCM_CONTAINS(refusal(model, "vocab.txt", "a\nb\n"), "lacks [CLS]");
        const auto weights = model.files().at("model.safetensors");
        for (const auto size : {0UZ, 5UZ, 100UZ, weights.size() - 1}) {
            FCM_CONTAINS(refusal(model, "model.safetensors", weights.substr(0, size)), "damaged or cut short");
        }
        model.tensors["classifier.bias"].values[0] = NAN;
        FCM_CONTAINS(refusal(model), "not numbers");
        model.tensors["classifier.bias"].shape = {6};
        FCM_CONTAINS(refusal(model), "damaged or cut short");
    }

    void a_real_model_finds_people_and_places() {
        constexpr auto name = "dslim/bert-base-NER";
        if (const auto absent = test::error_of([] { tagger_folder(name); }); !absent.empty()) {
            QSKIP(absent.c_str());
        }
        QCOMPARE(tags(*load_tagger(name), "Wolfgang Okonkwo was flown in from Berlin with chest pain."),
                 "[PER Wolfgang Okonkwo][LOC Berlin]");
    }
};

const bool registered = test::register_test<BertTest>();

} // namespace fcm

#include "bert_test.moc"
