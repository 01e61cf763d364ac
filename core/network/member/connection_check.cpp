#include "core/network/member/connection_check.h"

#include "core/base/phrase.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QNetworkProxy>
#include <QSslConfiguration>
#include <QSslSocket>
#include <QTimer>
#include <QUrl>

namespace fcm {
namespace {

constexpr int patience_ms = 10'000;

QString qt(const std::string& text) { return QString::fromStdString(text); }

CheckStep check_certificate(const Membership& membership) {
    const CertificateFacts own = read_certificate(membership.credentials.certificate);
    const auto date = QDateTime::fromSecsSinceEpoch(own.expires).date().toString(Qt::ISODate).toStdString();
    if (own.expires <= QDateTime::currentSecsSinceEpoch()) {
        return {"Certificate", false,
                fmt::format(phrase("This member's certificate expired on {}. Ask for a new invitation."), date)};
    }
    return {"Certificate", true, fmt::format(phrase("Valid until {}."), date)};
}

QNetworkProxy proxy_of(const Route& route) {
    const QUrl url(qt(route.proxy));
    return route.proxy.empty()
               ? QNetworkProxy(QNetworkProxy::NoProxy)
               : QNetworkProxy(QNetworkProxy::HttpProxy, url.host(), url.port(), url.userName(), url.password());
}

std::string network_fault(QAbstractSocket::SocketError error, const Route& route) {
    const std::string hub = route.address.text();
    const std::string proxy = QUrl(qt(route.proxy)).adjusted(QUrl::RemoveUserInfo).authority().toStdString();
    switch (error) {
    case QAbstractSocket::ProxyAuthenticationRequiredError:
        return fmt::format(phrase("The proxy {} wants a user name and password, or refuses these."), proxy);
    case QAbstractSocket::ProxyConnectionRefusedError:
    case QAbstractSocket::ProxyConnectionClosedError:
    case QAbstractSocket::ProxyConnectionTimeoutError:
    case QAbstractSocket::ProxyNotFoundError:
        return fmt::format(phrase("The proxy {} cannot be reached."), proxy);
    default:
        break;
    }
    if (!route.proxy.empty()) {
        return fmt::format(
            phrase("The proxy {} does not connect to {}. It may not allow that port, or the hub may be down."), proxy,
            hub);
    }
    if (error == QAbstractSocket::HostNotFoundError) {
        return fmt::format(phrase("The name {} is not known here. Check the address, or whether you need a proxy."),
                           route.address.host);
    }
    if (error == QAbstractSocket::ConnectionRefusedError) {
        return fmt::format(
            phrase("Nothing listens at {}. The hub is not running, or listens only on its own computer."), hub);
    }
    return fmt::format(phrase("{} does not answer. A firewall may be in the way, or you may need a proxy."), hub);
}

std::string tls_fault(const QList<QSslError>& errors, const Route& route) {
    if (errors.isEmpty()) {
        return fmt::format(phrase("What answers at {} does not speak TLS 1.3, so it is not the hub."),
                           route.address.text());
    }
    const QSslCertificate shown = errors.front().certificate();
    const auto is = [&](QSslError::SslError kind) {
        return std::ranges::all_of(errors, [=](auto& error) { return error.error() == kind; });
    };
    if (is(QSslError::HostNameMismatch)) {
        return fmt::format(
            phrase("The hub's certificate is for {}, not for {}. Its address has changed: ask for a new invitation."),
            printable(shown.subjectAlternativeNames().values().join(", ").toStdString()), route.name.host);
    }
    if (is(QSslError::CertificateNotYetValid) || is(QSslError::CertificateExpired)) {
        return phrase("The hub's certificate is not valid at this time. Check the clocks of both computers.");
    }
    return fmt::format(
        phrase("The certificate at {} is from \"{}\", not from this federation. That is another server, or a "
               "proxy that inspects TLS and must let the hub through."),
        route.address.text(), printable(shown.issuerDisplayName().toStdString()));
}

/// The steps up to the end of the handshake. It runs on a worker's thread, which has no event loop to nest in.
std::vector<CheckStep> check_way(const Membership& membership, const std::stop_token& stop) {
    const Route& route = membership.route;
    QSslConfiguration configuration;
    configuration.setProtocol(QSsl::TlsV1_3OrLater);
    configuration.setCaCertificates({QSslCertificate(membership.authority.c_str())});
    configuration.setAllowedNextProtocols({"h2"});
    QSslSocket socket;
    socket.setSslConfiguration(configuration);
    socket.setProxy(proxy_of(route));

    QEventLoop loop;
    bool was_connected = false;
    bool was_encrypted = false;
    QObject::connect(&socket, &QSslSocket::connected, &loop, [&] { was_connected = true; });
    QObject::connect(&socket, &QSslSocket::encrypted, &loop, [&] {
        was_encrypted = true;
        loop.quit();
    });
    QObject::connect(&socket, &QSslSocket::errorOccurred, &loop, &QEventLoop::quit, Qt::QueuedConnection);
    QTimer::singleShot(patience_ms, &loop, &QEventLoop::quit);
    const std::stop_callback cancel(stop,
                                    [&] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); });
    socket.connectToHostEncrypted(qt(route.address.host), route.address.port, qt(route.name.host));
    loop.exec();
    if (stop.stop_requested()) {
        throw Cancelled();
    }
    if (!was_connected) {
        return {{"Network", false, network_fault(socket.error(), route)}};
    }
    return {{"Network", true,
             fmt::format(phrase("Connected to {}{}."), route.address.text(),
                         route.proxy.empty() ? "" : " through the proxy")},
            {"TLS", was_encrypted,
             was_encrypted ? fmt::format(phrase("TLS 1.3, with the hub of {}."), membership.federation())
                           : tls_fault(socket.sslHandshakeErrors(), route)}};
}

CheckStep check_hub(const Membership& membership, const std::stop_token& stop) {
    if (!read_certificate(membership.credentials.certificate).subject.invitation.empty()) {
        return {"Hub", false,
                phrase("The hub does not accept this invitation: it has been used, withdrawn or replaced.")};
    }
    try {
        const auto connection = membership.dial();
        connection->call("hello", {}, stop);
        QElapsedTimer timer;
        timer.start();
        connection->call("hello", {}, stop);
        return {"Hub", true,
                fmt::format(phrase("It knows {}, and answers in {} ms."), membership.self().name, timer.elapsed())};
    } catch (const Unreachable&) {
        return {"Hub", false, phrase("The hub does not accept this certificate: it has been revoked or replaced.")};
    }
}

} // namespace

std::vector<CheckStep> check_connection(const Membership& membership, const std::stop_token& stop) {
    std::vector steps{check_certificate(membership)};
    if (steps.back().is_passed) {
        steps.append_range(check_way(membership, stop));
    }
    if (steps.back().is_passed) {
        steps.push_back(check_hub(membership, stop));
    }
    return steps;
}

Message DiagnosedConnection::call(std::string_view method, const Message& request, const std::stop_token& stop) {
    try {
        return connection_->call(method, request, stop);
    } catch (const Unreachable&) {
        const CheckStep last = check_connection(membership_, stop).back();
        throw Unreachable(last.is_passed ? "The connection to the hub was interrupted." : last.text);
    }
}

} // namespace fcm
