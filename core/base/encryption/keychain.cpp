#include "core/base/encryption/keychain.h"

#include "core/base/error.h"

#include <QDBusArgument>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusMetaType>

namespace fcm::keychain {

/// As the Secret Service sends one.
struct Secret {
    QDBusObjectPath session;
    QByteArray parameters;
    QByteArray value;
    QString type = "text/plain; charset=utf8";

    friend QDBusArgument& operator<<(QDBusArgument& out, const Secret& secret) {
        out.beginStructure();
        out << secret.session << secret.parameters << secret.value << secret.type;
        out.endStructure();
        return out;
    }

    friend const QDBusArgument& operator>>(const QDBusArgument& in, Secret& secret) {
        in.beginStructure();
        in >> secret.session >> secret.parameters >> secret.value >> secret.type;
        in.endStructure();
        return in; // NOLINT(bugprone-return-const-ref-from-parameter): Qt asks for this form
    }
};

namespace {

using Attributes = QMap<QString, QString>;
constexpr auto* service_path = "/org/freedesktop/secrets";

/// Empty if it fails.
QVariantList call(const QString& path, const QString& interface, const QString& method, const QVariantList& arguments) {
    constexpr int patience_ms = 5000;
    // Otherwise D-Bus would try to start a session of its own.
    if (qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS")) {
        return {};
    }
    qDBusRegisterMetaType<Secret>();
    qDBusRegisterMetaType<Attributes>();
    auto message =
        QDBusMessage::createMethodCall("org.freedesktop.secrets", path, "org.freedesktop.Secret." + interface, method);
    message.setArguments(arguments);
    const auto reply = QDBusConnection::sessionBus().call(message, QDBus::Block, patience_ms);
    return reply.type() == QDBusMessage::ReplyMessage ? reply.arguments() : QVariantList();
}

QVariant attributes_of(const std::string& id) {
    return QVariant::fromValue(Attributes{{"application", "fedclimask"}, {"workspace", QString::fromStdString(id)}});
}

QList<QDBusObjectPath> unlocked_items(const std::string& id) {
    return qdbus_cast<QList<QDBusObjectPath>>(
        call(service_path, "Service", "SearchItems", {attributes_of(id)}).value(0));
}

QDBusObjectPath open_session() {
    const auto opened =
        call(service_path, "Service", "OpenSession", {"plain", QVariant::fromValue(QDBusVariant(QString()))});
    return opened.isEmpty() ? QDBusObjectPath("/") : qdbus_cast<QDBusObjectPath>(opened.value(1));
}

} // namespace

std::optional<std::string> find(const std::string& id) {
    for (const QDBusObjectPath& item : unlocked_items(id)) {
        if (const auto reply = call(item.path(), "Item", "GetSecret", {QVariant::fromValue(open_session())});
            !reply.isEmpty()) {
            return qdbus_cast<Secret>(reply.front()).value.toStdString();
        }
    }
    return std::nullopt;
}

void store(const std::string& id, const std::string& label, const std::string& secret) {
    const QVariantMap properties{{"org.freedesktop.Secret.Item.Label", QString::fromStdString(label)},
                                 {"org.freedesktop.Secret.Item.Attributes", attributes_of(id)}};
    const Secret sent{.session = open_session(), .value = QByteArray::fromStdString(secret)};
    call(QString(service_path) + "/aliases/default", "Collection", "CreateItem",
         {properties, QVariant::fromValue(sent), /*replace=*/true});
    if (find(id) != secret) {
        throw Error("This desktop has no keychain, or it is locked, so the passphrase is not remembered.");
    }
}

bool remove(const std::string& id) {
    const auto items = unlocked_items(id);
    for (const QDBusObjectPath& item : items) {
        call(item.path(), "Item", "Delete", {});
    }
    return !items.isEmpty();
}

} // namespace fcm::keychain
