#include "core/network/transport/transport.h"
#include "tests/support/members.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QSslConfiguration>
#include <QSslKey>
#include <QSslSocket>

using namespace fcm;
using namespace fcm::test;
using namespace std::chrono_literals;

namespace {

struct Echo final : Service {
    std::size_t admit(const std::string& /*certificate*/) override { return limit; }
    Message serve(const std::string& /*certificate*/, std::string_view /*method*/, const Message& request) override {
        ++calls;
        std::this_thread::sleep_for(std::chrono::milliseconds(request.fields.value("sleep", 0)));
        return request;
    }

    std::atomic<std::size_t> limit = largest_data;
    std::atomic<int> calls = 0;
};

} // namespace

class TransportTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    Membership member_ = admit(make_federation(scratch_.path()), {"Tokyo", "JP"}, Role::site);
    Credentials server_ = Registry(scratch_.path()).server_credentials();
    Echo echo_;
    Listener listener_{member_.route.address, server_, echo_};

    [[nodiscard]] QSslConfiguration tls(QSsl::SslProtocol protocol, bool shows_certificate) const {
        QSslConfiguration configuration;
        configuration.setProtocol(protocol);
        configuration.setCaCertificates({QSslCertificate(member_.authority.c_str())});
        configuration.setAllowedNextProtocols({"h2"});
        if (shows_certificate) {
            configuration.setLocalCertificate(QSslCertificate(member_.credentials.certificate.c_str()));
            configuration.setPrivateKey(QSslKey(member_.credentials.key.c_str(), QSsl::Ec));
        }
        return configuration;
    }

    /// Whether the hub begins to speak HTTP/2. In TLS 1.3, a client's handshake ends before it has been judged.
    [[nodiscard]] bool is_greeted(QSsl::SslProtocol protocol, bool shows_certificate) const {
        QSslSocket socket;
        socket.setSslConfiguration(tls(protocol, shows_certificate));
        socket.connectToHostEncrypted("127.0.0.1", listener_.port());
        return socket.waitForEncrypted() && (socket.bytesAvailable() > 0 || socket.waitForReadyRead());
    }

private Q_SLOTS:
    void only_tls_1_3_with_a_certificate_is_answered() {
        QVERIFY(is_greeted(QSsl::TlsV1_3, true));
        QVERIFY(!is_greeted(QSsl::TlsV1_2, true));
        QVERIFY(!is_greeted(QSsl::TlsV1_3, false));
    }

    void a_member_of_release_0_1_is_told_to_upgrade() {
        QNetworkRequest request(QUrl(QString("https://127.0.0.1:%1/fedclimask.v1.Hub/Call").arg(listener_.port())));
        request.setSslConfiguration(tls(QSsl::TlsV1_3, true));
        request.setRawHeader("content-type", "application/grpc");
        request.setRawHeader("te", "trailers");
        QNetworkAccessManager member;
        member.setProxy(QNetworkProxy::NoProxy);
        // gRPC's length, and then a last frame of version 1 with the method "hello" and no fields.
        const QNetworkReply* reply =
            member.post(request, QByteArray::fromHex("000000000d 0a0568656c6c6f 12027b7d 2001"));
        QTRY_VERIFY(reply->isFinished());
        FCM_CONTAINS(QByteArray::fromPercentEncoding(reply->rawHeader("grpc-message")).toStdString(),
                     "speak versions 2 and 1 of the protocol");
        QCOMPARE(echo_.calls.load(), 0);
    }

    void a_model_far_above_the_message_limit_goes_there_and_back() {
        Message model{{{"text", std::string(3 << 20, 'x')}}, std::string(100 << 20, '\0')};
        std::minstd_rand random(1);
        for (std::size_t at = 0; at < model.data.size(); at += 101) {
            model.data[at] = static_cast<char>(random());
        }
        const Message back = member_.dial()->call("echo", model);
        QVERIFY(back.fields == model.fields && back.data == model.data);
    }

    void an_oversized_or_deep_message_is_refused_unread() {
        const auto connection = member_.dial();
        const int calls = echo_.calls;
        echo_.limit = 1 << 20;
        const auto refusal = error_of([&] { connection->call("echo", {.data = std::string(30 << 20, 'x')}); });
        echo_.limit = largest_data;
        FCM_CONTAINS(refusal, "larger than the 1048576 bytes allowed");
        const auto deep = nlohmann::json::parse(std::string(40, '[') + std::string(40, ']'));
        FCM_CONTAINS(error_of([&] { connection->call("echo", {{{"deep", deep}}}); }), "16 levels");
        QCOMPARE(echo_.calls, calls);
        QCOMPARE(connection->call("echo", {.data = "after"}).data, "after");
    }

    void a_long_silent_step_survives_many_pings() {
        const auto connection = dial(member_.route, member_.credentials, member_.authority, 100ms);
        QCOMPARE(connection->call("echo", {{{"sleep", 3000}}, "slow"}).data, "slow");
    }

    void a_call_can_be_stopped() {
        const std::stop_source stop;
        const std::jthread later([&] {
            std::this_thread::sleep_for(100ms);
            stop.request_stop();
        });
        QVERIFY_THROWS_EXCEPTION(Cancelled, member_.dial()->call("echo", {{{"sleep", 2000}}}, stop.get_token()));
    }

    void a_port_that_is_taken_is_named() {
        FCM_CONTAINS(error_of([&] { const Listener second(member_.route.address, server_, echo_); }),
                     "cannot listen on " + member_.route.address.text());
    }

    void addresses_are_read_as_people_type_them() {
        for (const auto* typed : {"hub.example.org:7443", " HUB.example.org ", "https://hub.example.org:7443/"}) {
            QCOMPARE(parse_address("address", typed).text(), "hub.example.org:7443");
        }
        QCOMPARE(parse_address("address", "[::1]:80").text(), "[::1]:80");
        for (const auto* typed : {"", "hub:port", "hub:70000", "two words"}) {
            FCM_CONTAINS(error_of([&] { parse_address("address", typed); }), "address");
        }
        QCOMPARE(country_code(" germany"), "DE");
        QCOMPARE(country_code("jp"), "JP");
        FCM_CONTAINS(error_of([] { country_code("Atlantis"); }), "Atlantis");
    }
};

static const bool registered = register_test<TransportTest>();
#include "transport_test.moc"
