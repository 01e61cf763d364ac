#include "core/learning/tagger/tagger_models.h"
#include "tests/support/test_main.h"
#include "tests/tagger/tiny_model.h"

#include <QCryptographicHash>
#include <QNetworkProxy>
#include <QTcpServer>
#include <QTcpSocket>

namespace fcm {
namespace {

constexpr auto model_name = "clinic/tiny";

/// Serves one model on this computer as the hub does: its weights lie behind a redirect that states their checksum.
class Hub : public QTcpServer {
public:
    Hub() {
        QNetworkProxy::setApplicationProxy(QNetworkProxy::NoProxy);
        listen(QHostAddress::LocalHost);
        qputenv("HF_ENDPOINT", fmt::format("http://127.0.0.1:{}/", serverPort()));
        qputenv("HF_HUB_CACHE", cache_.path().string());
        connect(this, &QTcpServer::newConnection, this, [this] {
            auto* const socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] {
                if (socket->canReadLine()) {
                    const auto words = socket->readAll().split(' ');
                    const auto response = answer(words.at(0) == "HEAD", words.at(1).toStdString());
                    socket->write(response.data(), std::ssize(response));
                    socket->disconnectFromHost();
                }
            });
        });
    }

    std::map<std::string, std::string> files = test::TinyModel().files();
    std::string revision = std::string(40, 'a');
    std::function<void(std::string&)> spoil = [](std::string&) {};
    std::vector<std::string> requests;

private:
    std::string answer(bool is_head, const std::string& path) {
        requests.push_back((is_head ? "HEAD " : "GET ") + path);
        const auto respond = [&](int status, const std::string& headers, const std::string& body) {
            return fmt::format("HTTP/1.1 {} X\r\nConnection: close\r\nContent-Length: {}\r\n{}\r\n{}", status,
                               body.size(), headers, is_head ? "" : body);
        };
        if (path == "/blob") {
            auto response = respond(200, "", files.at("model.safetensors"));
            if (!is_head) {
                spoil(response);
            }
            return response;
        }
        const auto file = files.find(path.substr(path.rfind('/') + 1));
        if (!path.starts_with("/clinic/tiny/resolve/main/") || file == files.end()) {
            return respond(path.starts_with("/private/") ? 401 : 404, "", "Not here");
        }
        const auto headers = is_head ? "X-Repo-Commit: " + revision + "\r\n" : "";
        const auto sum = QCryptographicHash::hash(file->second, QCryptographicHash::Sha256).toHex().toStdString();
        return file->first == "model.safetensors"
                   ? respond(302, headers + "Location: /blob\r\nX-Linked-Etag: \"" + sum + "\"\r\n", "")
                   : respond(200, headers, file->second);
    }

    test::Scratch cache_;
};

std::string downloading(std::string_view name = model_name) {
    return test::error_of([&] { download_tagger(name); });
}

} // namespace

class DownloadTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void only_a_download_uses_the_network() {
        Hub hub;
        FCM_CONTAINS(test::error_of([] { load_tagger(model_name); }), "fedclimask tagger download clinic/tiny");
        QTest::qWait(20);
        QVERIFY(hub.requests.empty());
        const auto folder = download_tagger(model_name);
        QVERIFY(folder.string().ends_with("models--clinic--tiny/snapshots/" + hub.revision));
        QCOMPARE(load_tagger(model_name)->tag(std::to_array<std::string_view>({"Ann Lee"})).at(0).at(0).end, 7U);
        QCOMPARE(download_tagger(model_name), folder);
        QCOMPARE(std::ranges::count(hub.requests, "GET /blob"), 1);
    }

    void a_failed_update_leaves_the_old_model_in_use() {
        Hub hub;
        const auto folder = download_tagger(model_name);
        hub.revision[0] = 'b';
        hub.spoil = [](std::string& response) { ++response.back(); };
        FCM_CONTAINS(downloading(), "does not match its checksum");
        hub.spoil = [](std::string& response) { response.resize(response.size() - 100); };
        FCM_CONTAINS(downloading(), "cannot be downloaded");
        std::stop_source stop;
        hub.spoil = [&](std::string&) { stop.request_stop(); };
        QVERIFY_THROWS_EXCEPTION(Cancelled, download_tagger(model_name, Progress({}, stop.get_token())));
        QCOMPARE(tagger_folder(model_name), folder);
        hub.spoil = [](std::string&) {};
        QVERIFY(download_tagger(model_name) != folder);
        QVERIFY(tagger_folder(model_name) != folder);
    }

    void what_cannot_be_had_is_named() {
        Hub hub;
        FCM_CONTAINS(downloading("clinic/absent"), "no such model");
        FCM_CONTAINS(downloading("private/model"), "access to it is restricted");
        FCM_CONTAINS(downloading("../../elsewhere"), "not a model's name");
        hub.files.erase("model.safetensors");
        FCM_CONTAINS(downloading(), "no model.safetensors");
        hub.revision = "../../../elsewhere";
        FCM_CONTAINS(downloading(), "names no revision");
        hub.revision = std::string(40, 'c');
        hub.files["config.json"] = R"({"model_type": "gpt2"})";
        FCM_CONTAINS(downloading(), "runs BERT and DistilBERT");
        FCM_CONTAINS(test::error_of([] { load_tagger("./no/such/folder"); }), "must be a model's folder");
    }
};

const bool registered = test::register_test<DownloadTest>();

} // namespace fcm

#include "download_test.moc"
