#include "core/base/files.h"
#include "core/network/hub/hub_server.h"
#include "core/network/member/connection_check.h"
#include "core/network/member/operator.h"
#include "tests/support/members.h"
#include "tests/support/scratch.h"
#include "tests/support/test_main.h"

#include <QTcpSocket>
#include <QThread>

using namespace fcm;
using namespace fcm::test;

namespace {

/// An HTTP proxy that wants a password, and leads to one port of loopback whatever it is asked for.
class Proxy : public QThread {
public:
    explicit Proxy(int target) : server_(new QTcpServer) {
        server_->listen(QHostAddress::LocalHost);
        port_ = server_->serverPort();
        connect(server_, &QTcpServer::newConnection, server_,
                [=, this] { take(server_->nextPendingConnection(), target); });
        connect(this, &QThread::finished, server_, &QObject::deleteLater);
        server_->moveToThread(this);
        start();
    }
    ~Proxy() override {
        quit();
        wait();
    }

    [[nodiscard]] std::string url(std::string_view password) const {
        return fmt::format("http://ward:{}@127.0.0.1:{}", password, port_);
    }
    [[nodiscard]] int tunnels() const { return tunnels_; }

private:
    void take(QTcpSocket* near, int target) {
        auto* far = new QTcpSocket(near);
        connect(far, &QTcpSocket::readyRead, near, [=] { near->write(far->readAll()); });
        connect(far, &QTcpSocket::disconnected, near, &QTcpSocket::disconnectFromHost);
        connect(near, &QTcpSocket::readyRead, far, [=, this] {
            if (far->isOpen()) {
                far->write(near->readAll());
            } else if (near->peek(4096).endsWith("\r\n\r\n")) {
                if (!near->readAll().contains(QByteArray("ward:secret").toBase64())) {
                    near->write(
                        "HTTP/1.1 407 No\r\nProxy-Authenticate: Basic realm=\"x\"\r\nContent-Length: 0\r\n\r\n");
                    return;
                }
                ++tunnels_;
                far->connectToHost(QHostAddress::LocalHost, target);
                near->write("HTTP/1.1 200 OK\r\n\r\n");
            }
        });
    }

    QTcpServer* server_;
    int port_ = 0;
    std::atomic<int> tunnels_ = 0;
};

std::string fault_of(const Membership& member) {
    const CheckStep last = check_connection(member).back();
    return last.is_passed ? "" : last.text;
}

bool is_refused(const Membership& member) {
    return !error_of([&] { member.dial()->call("hello", {}); }).empty();
}

} // namespace

class EnrolmentTest : public QObject {
    Q_OBJECT

    Scratch scratch_;
    std::filesystem::path folder_ = make_federation(scratch_.path("hub"));
    Membership office_ = admit(folder_, {"Study office", "DE"}, Role::run_operator);
    std::optional<HubServer> server_;

    Membership join(const std::string& name) {
        return join_federation(scratch_.path(name), Operator(office_).invite({name, "JP"}, Role::site, 1));
    }

private Q_SLOTS:
    void initTestCase() { QCOMPARE(server_.emplace(folder_).address().host, "127.0.0.1"); }

    void an_invitation_works_once_and_no_key_travels() {
        const auto file = scratch_.write("tokyo.invitation",
                                         write_invitation(Operator(office_).invite({"Tokyo", "Japan"}, Role::site, 1)));
        QVERIFY(!read_file(file).contains("PRIVATE KEY"));
        const Membership tokyo = join_federation(scratch_.path("tokyo"), read_invitation(file));
        QVERIFY(tokyo.self() == Party("Tokyo", "JP") && tokyo.hub() == Party("Example Institute", "DE"));
        QCOMPARE(fault_of(*load_membership(scratch_.path("tokyo"))), "");
        QCOMPARE(QFile::permissions(scratch_.path("tokyo/membership.json")) & (QFile::ReadGroup | QFile::ReadOther), 0);
        for (const auto& stored : std::filesystem::directory_iterator(folder_)) {
            QVERIFY(!read_file(stored).contains(tokyo.credentials.key.substr(64, 40)));
        }
        FCM_CONTAINS(error_of([&] { join_federation(scratch_.path("thief"), read_invitation(file)); }),
                     "it has been used");
        FCM_CONTAINS(error_of([&] { Operator(office_).invite({"TOKYO", "JP"}, Role::site, 1); }),
                     "is a member already");
        FCM_CONTAINS(error_of([&] { read_invitation(scratch_.write("letter.txt", "Dear colleague")); }),
                     "letter.txt: not an invitation");
    }

    void foreign_expired_and_revoked_certificates_are_refused() {
        Membership foreign = office_;
        foreign.credentials =
            admit(make_federation(scratch_.path("other")), {"Study office", "DE"}, Role::run_operator).credentials;
        QVERIFY(is_refused(foreign));

        const Membership expired = admit(folder_, {"Expired", "JP"}, Role::site, -1);
        QVERIFY(is_refused(expired));
        FCM_CONTAINS(fault_of(expired), "expired on");

        const Membership revoked = join("Revoked");
        const auto open_line = revoked.dial();
        open_line->call("hello", {});
        Operator(office_).revoke("revoked");
        FCM_CONTAINS(error_of([&] { open_line->call("hello", {}); }), "revoked");
        QVERIFY(is_refused(revoked));
        FCM_CONTAINS(fault_of(revoked), "revoked");
        QVERIFY(!is_refused(office_));
    }

    void renewal_keeps_the_key() {
        const Membership old = admit(folder_, {"Renewing", "JP"}, Role::site, 30);
        QVERIFY(old.is_due_for_renewal());
        const Membership renewed = renew_membership(scratch_.path("renewing"), old);
        QVERIFY(!renewed.is_due_for_renewal() && !is_refused(renewed));
        QCOMPARE(renewed.credentials.key, old.credentials.key);
    }

    void nobody_acts_in_another_role_or_name() {
        const Membership site = join("Osaka");
        for (const auto* method : {"status", "launch", "watch", "start", "stop", "invite", "revoke"}) {
            FCM_CONTAINS(error_of([&] { site.dial()->call(method, {}); }), "That is for operators");
        }
        for (const auto* method : {"exchange", "stance"}) {
            FCM_CONTAINS(error_of([&] { office_.dial()->call(method, {}); }), "That is for sites");
        }
        Membership posing = site;
        posing.credentials.certificate =
            self_sign(site.credentials.key, {.name = "Study office", .role = "operator"}, Purpose::client, 1);
        QVERIFY(is_refused(posing));

        const Invitation invitation = Operator(office_).invite({"Newcomer", "JP"}, Role::run_operator, 1);
        posing.credentials.certificate =
            self_sign(site.credentials.key, {.name = "x", .invitation = invitation.secret}, Purpose::client, 1);
        FCM_CONTAINS(error_of([&] { posing.dial()->call("status", {}); }), "nothing but joining");
    }

    void a_site_dials_out_through_a_proxy() {
        qputenv("no_proxy", "127.0.0.1,localhost");
        const Proxy proxy(server_->address().port);
        Membership site = join("Behind a proxy");
        // Nothing listens there, so only the proxy can lead to the hub.
        reroute(site.route, {fmt::format("127.0.0.1:{}", free_port()), proxy.url("secret")});
        QVERIFY(!is_refused(site) && proxy.tunnels() > 0);
        QCOMPARE(fault_of(site), "");
        reroute(site.route, {.proxy = proxy.url("guess")});
        FCM_CONTAINS(fault_of(site), "wants a user name and password");
        QVERIFY(!fault_of(site).contains("guess"));
        reroute(site.route, {.proxy = fmt::format("127.0.0.1:{}", free_port())});
        FCM_CONTAINS(fault_of(site), "cannot be reached");
    }

    void the_check_names_what_is_wrong() {
        Membership lost = office_;
        lost.route.address.port = free_port();
        FCM_CONTAINS(fault_of(lost), "Nothing listens at " + lost.route.address.text());

        const HubServer other(make_federation(scratch_.path("stranger")));
        lost.route.address = other.address();
        QVERIFY(is_refused(lost));
        FCM_CONTAINS(fault_of(lost), "not from this federation");
        FCM_CONTAINS(error_of([&] { const HubServer twice(folder_); }), "running already");
    }

    void the_public_name_need_not_be_a_local_address() {
        const auto folder = scratch_.path("public");
        Registry::create(folder,
                         {"Lung study", "Example Institute", "DE", fmt::format("hub.example.org:{}", free_port())});
        const HubServer server(folder);
        Membership site = join_federation(
            scratch_.path("inside"), Registry(folder).invite({"Inside", "DE"}, Role::site), {.address = "127.0.0.1"});
        QCOMPARE(fault_of(site), "");
        site.route.name.host = "old.example.org";
        QVERIFY(is_refused(site));
        FCM_CONTAINS(fault_of(site), "is for hub.example.org, not for old.example.org");
    }
};

static const bool registered = register_test<EnrolmentTest>();
#include "enrolment_test.moc"
