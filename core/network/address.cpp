#include "core/network/address.h"

#include "core/base/error.h"

#include <QUrl>

namespace fcm {
namespace {

QUrl url_of(std::string_view text, const char* scheme) {
    const QString trimmed = QString::fromUtf8(text).trimmed();
    return {trimmed.contains("://") ? trimmed : scheme + ("://" + trimmed), QUrl::StrictMode};
}

} // namespace

std::string Address::text() const {
    return host.contains(':') ? fmt::format("[{}]:{}", host, port) : fmt::format("{}:{}", host, port);
}

Address parse_address(std::string_view setting, std::string_view text, int usual_port) {
    const QUrl url = url_of(text, "https");
    if (!url.isValid() || url.host().isEmpty() || !url.userInfo().isEmpty() || url.path().size() > 1) {
        throw SettingError(fmt::format("{} must be a host and a port, such as hub.example.org:7443.", setting));
    }
    return {url.host(QUrl::EncodeUnicode).toStdString(), url.port(usual_port)};
}

std::string parse_proxy(std::string_view text) {
    if (text.empty()) {
        return {};
    }
    const QUrl url = url_of(text, "http");
    if (!url.isValid() || url.scheme() != "http" || url.host().isEmpty() || url.port() <= 0) {
        throw SettingError("proxy must be an HTTP proxy with its port, such as http://proxy.example.org:3128.");
    }
    return url.toEncoded(QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment).toStdString();
}

} // namespace fcm
