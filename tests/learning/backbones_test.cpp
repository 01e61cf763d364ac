#include "core/base/files.h"
#include "core/learning/backbones.h"
#include "core/learning/engine/image_problem.h"
#include "core/learning/engine_loader.h"
#include "core/learning/io/safetensors.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QFloat16>

namespace fcm {

class BackbonesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void the_networks_have_their_published_sizes() {
        const auto size = [](const BackboneShape& shape) {
            return ImageModel{std::make_shared<const Backbone>(shape), Tuning::whole, 1000}.size();
        };
        QCOMPARE(size({}), 7'978'856);
        QCOMPARE(size(resnet_shape(64, {2, 2, 2, 2})), 11'689'512);
    }

    void a_saved_backbone_loads_as_it_was() {
        const test::Scratch scratch;
        for (const auto& [shape, name] :
             {std::pair(tiny_densenet, "model"), {tiny_resnet, "model/model.safetensors"}}) {
            const auto problem = random_image_problem(shape, Tuning::whole, tiny_side, 1, 1, 1);
            Backbone saved = trained_network(problem.model, problem.weights);
            saved.mean = {0.5F, 0.25F, 0.1F};
            save_backbone(saved, scratch.path("model"), std::vector<std::string>{"a", "b", "c"});
            QVERIFY(has_backbone(scratch.path(name).string()));
            const auto loaded = load_backbone(scratch.path(name).string());
            QVERIFY(loaded->shape == shape);
            QVERIFY(loaded->tensors == saved.tensors);
            QCOMPARE(loaded->mean, saved.mean);
        }
    }

    void the_digest_follows_the_weights_and_the_pixel_scale() {
        const test::Scratch scratch;
        Backbone backbone = random_backbone(tiny_densenet, 1);
        const auto digest = [&] {
            save_backbone(backbone, scratch.path());
            return load_backbone(scratch.path().string())->digest;
        };
        std::set digests{digest(), digest()};
        QCOMPARE(digests.size(), 1U);
        backbone.tensors.at("features.conv0.weight").values.back() += 1;
        digests.insert(digest());
        backbone.deviation[0] = 1;
        digests.insert(digest());
        QCOMPARE(digests.size(), 3U);
    }

    void half_precision_weights_load_without_a_config() {
        const test::Scratch scratch;
        const Backbone backbone = random_backbone(tiny_densenet, 2);
        std::map<std::string, std::vector<qfloat16>> halves;
        std::map<std::string, TensorView> views;
        for (const auto& [name, tensor] : backbone.tensors) {
            const auto& values = halves[name] = {tensor.values.begin(), tensor.values.end()};
            views[name] = {NumberType::float16, tensor.shape, std::as_bytes(std::span(values))};
        }
        const auto loaded = load_backbone(scratch.write("half.safetensors", safetensors_bytes(views, {})).string());
        for (const auto& [name, values] : halves) {
            QCOMPARE(loaded->tensors.at(name).values, std::vector<float>(values.begin(), values.end()));
        }
    }

    void what_is_wrong_is_named() {
        const test::Scratch scratch;
        const auto loading = [&] { return test::error_of([&] { load_backbone(scratch.path().string()); }); };
        const auto after = [&](const std::function<void(std::map<std::string, DenseTensor>&)>& spoil) {
            Backbone backbone = random_backbone(tiny_densenet, 1);
            spoil(backbone.tensors);
            save_backbone(backbone, scratch.path());
            return loading();
        };
        QVERIFY(!has_backbone(scratch.path().string()));
        FCM_CONTAINS(loading(), "model.safetensors: cannot be read");
        FCM_CONTAINS(after([](auto& all) { all.erase("features.norm5.bias"); }), "lack features.norm5.bias");
        FCM_CONTAINS(after([](auto& all) { all["features.norm0.bias"] = {{1}, {0}}; }), "has the shape [1]");
        FCM_CONTAINS(after([](auto& all) { all["features.conv0.weight"] = {{}, {0}}; }), "not a convolution");
        FCM_CONTAINS(after([](auto& all) { all["features.norm0.running_var"].values[0] = -1; }), "cannot be right");
        FCM_CONTAINS(after([](auto& all) { all["features.norm0.bias"].values[0] = NAN; }), "cannot be right");
        scratch.write("model.safetensors", read_file(scratch.path("model.safetensors")).substr(0, 9000));
        FCM_CONTAINS(loading(), "cut short");
        save_backbone(random_backbone(tiny_densenet, 1), scratch.path());
        scratch.write("config.json", R"({"architecture": "resnet50"})");
        FCM_CONTAINS(loading(), "the model is a resnet50");
        scratch.write("config.json", R"({"pretrained_cfg": {"mean": [0.5]}})");
        FCM_CONTAINS(loading(), "not as expected");
        FCM_CONTAINS(test::error_of([] { load_backbone("clinic/absent"); }),
                     "fedclimask backbone download clinic/absent");
        FCM_CONTAINS(test::error_of([] { load_backbone("./no/such/folder"); }), "must be a model's folder");
    }

    void a_transformer_is_read_back_and_only_used_frozen() {
        const test::Scratch folder;
        const Backbone saved = random_backbone(transformer_shape(head_width, 2, 4, 3), 1);
        const auto read = load_backbone(folder.write("one.safetensors", encode_backbone(saved, {})).string());
        QVERIFY(read->shape == saved.shape && read->tensors == saved.tensors);
        QVERIFY_THROWS_EXCEPTION(std::invalid_argument, tuned_tensors({.backbone = read, .tuning = Tuning::whole}));
        QCOMPARE(usual_backbone(Tuning::whole), tunable_backbone);
    }

    void sites_divide_the_gpus_unless_one_is_named() {
        const std::vector<std::string> devices{"cpu", "cuda:0", "cuda:1"};
        const auto works = [](const std::string&) { return true; };
        for (const std::size_t site : {0, 1, 2}) {
            QCOMPARE(site_device("auto", site, devices, works), site == 1 ? "cuda:1" : "cuda:0");
            QCOMPARE(site_device("cuda", site, devices), site_device("auto", site, devices, works));
            QCOMPARE(site_device("auto", site, devices, [](auto& device) { return device == "cuda:1"; }), "cuda:1");
            QCOMPARE(site_device("auto", site, devices, std::not_fn(works)), "cpu");
            QCOMPARE(site_device("cuda:1", site, devices), "cuda:1");
            QCOMPARE(site_device("cpu", site, devices), "cpu");
            QCOMPARE(site_device("auto", site, {"cpu"}), "cpu");
        }
        FCM_CONTAINS(test::error_of([&] { site_device("cuda:2", 0, devices); }), "has cpu, cuda:0, cuda:1");
    }
};

const bool backbones_test_is_registered = test::register_test<BackbonesTest>();

} // namespace fcm

#include "backbones_test.moc"
