#include "core/base/files.h"
#include "core/learning/io/model_hub.h"
#include "core/workflows/erasing/erasure.h"
#include "core/workflows/models/model_file.h"
#include "core/workflows/remote/offer_review.h"
#include "tests/support/radiographs.h"
#include "tests/support/test_main.h"
#include "tests/support/tiny_backbone.h"
#include "tests/workflows/hub_bench.h"

#include <QDir>

namespace fcm {

using test::error_of;

class HubImagesTest : public QObject {
    Q_OBJECT

    test::Consortium consortium_{2, 3};
    const Study study_{.labels = {"Mass", "Fibrosis"},
                       .features = FeatureKind::images,
                       .backbone = "test/tiny",
                       .image_size = 32,
                       .steps = 10};

    static void download(std::string_view name, unsigned seed) {
        const auto folder = cached_model_folder(name);
        test::write_tiny_backbone(folder / "snapshots" / std::to_string(seed), seed);
        std::filesystem::create_directories(folder / "refs");
        write_file(folder / "refs/main", std::to_string(seed));
    }

    Offer drafted() {
        Project desk(consortium_.desk);
        Offer offer = draft_offer(desk, OfferKind::train, study_);
        offer.hub = consortium_.launcher.hub();
        offer.launched_by = consortium_.launcher.self();
        offer.sites = {consortium_.members[0].self()};
        return offer;
    }

    OfferResponse response_on(const Offer& offer) {
        Project project(consortium_.sites[0]);
        return review_offer(project, read_offer(write_offer(offer)), "Munich").response();
    }

private Q_SLOTS:
    void initTestCase() {
        qputenv("HF_HUB_CACHE", consortium_.scratch.path("models").c_str());
        FCM_CONTAINS(error_of([&] { drafted(); }), "backbone download test/tiny");
        download("test/tiny", 1);
        QCOMPARE(response_on(drafted()).reason, "This site holds no images.");
        const auto list = test::write_radiographs(consortium_.scratch, 1200);
        for (int site = 0; site < 2; ++site) {
            import_notes(consortium_.sites[site],
                         {.paths = {list}, .hospital = std::string(test::Consortium::names.at(site))});
            Project project(consortium_.sites[site]);
            erase_import(project, 1);
            consortium_.as_officer(site, [&](Officer& officer) {
                save_site_policy(officer, {.largest_epsilon = 5, .countries = {"DE", "JP"}, .labels = study_.labels});
            });
        }
    }

    void sites_with_only_images_train_through_a_hub_that_restarts() {
        for (const Tuning tuning : {Tuning::head, Tuning::last_block}) {
            test::HubBench bench(consortium_);
            const double before = consortium_.spent(0);
            Study study = study_;
            study.tuning = tuning;
            const auto run = bench.launch(study);
            bench.turns(6);
            QVERIFY(bench.status(run).is_open() && bench.status(run).progress > 0);
            bench.restart();
            QVERIFY(!bench.finish(run).is_open());
            const RunResult result = bench.result(run);
            QVERIFY2(result.is_finished, bench.site_logs.c_str());
            QCOMPARE_GT(test::exact_auroc(consortium_.sites[0], result), 0.8);
            QCOMPARE_LT(std::abs(consortium_.spent(0) - before - 5), 0.01);
            Workspace desk(consortium_.desk);
            QVERIFY(model_of(desk, result).is_covered);
        }
    }

    void a_site_opens_no_folder_that_an_offer_names() {
        Offer offer = drafted();
        QCOMPARE(response_on(offer).verdict, OfferResponse::Verdict::accepted);
        offer.study.backbone = test::write_tiny_backbone(consortium_.scratch.path("own/copy"));
        FCM_CONTAINS(error_of([&] { response_on(offer); }), "backbone must be a model's name");

        // The same weights, under a relative path that is also a well-formed name.
        const auto previous = QDir::currentPath();
        QDir::setCurrent(consortium_.scratch.path().c_str());
        offer.study.backbone = "own/copy";
        const OfferResponse response = response_on(offer);
        QDir::setCurrent(previous);
        QCOMPARE(response.verdict, OfferResponse::Verdict::declined);
        FCM_CONTAINS(response.reason, "own/copy is not on this computer");
    }

    void other_weights_under_the_same_name_are_declined() {
        const Offer offer = drafted();
        download("test/tiny", 2);
        FCM_CONTAINS(response_on(offer).reason, "The study's backbone is " + offer.vocabulary);
        write_file(*find_cached_model("test/tiny") / "model.safetensors", "damaged");
        QCOMPARE(response_on(offer).reason, "This computer's copy of test/tiny cannot be read as a backbone.");
    }
};

const bool registered_hub_images = test::register_test<HubImagesTest>();

} // namespace fcm

#include "hub_images_test.moc"
