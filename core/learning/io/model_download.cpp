#include "core/base/files.h"
#include "core/learning/io/model_hub.h"

#include <QCryptographicHash>
#include <QEventLoop>
#include <QNetworkAccessManager>
#include <QNetworkReply>
#include <QSaveFile>
#include <QTimer>

#include <fmt/format.h>

namespace fcm {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr int most_redirects = 10;
constexpr qint64 largest_file = 8LL << 30U;

bool is_hex(const QByteArray& text, qsizetype digits) {
    return text.size() == digits && QByteArray::fromHex(text).toHex() == text;
}

class Download final : public ModelDownload {
public:
    Download(std::string_view name, const Progress& progress)
        : name_(name), model_(cached_model_folder(name)), progress_(progress) {
        endpoint_ = qEnvironmentVariable("HF_ENDPOINT");
        endpoint_ = endpoint_.isEmpty() ? "https://huggingface.co" : endpoint_;
        endpoint_.chop(endpoint_.endsWith(u'/') ? 1 : 0);
        // The hub states the revision and the checksum on the response that redirects.
        network_.setRedirectPolicy(QNetworkRequest::ManualRedirectPolicy);
        network_.setTransferTimeout(5min);
    }

    fs::path run(const std::function<void(ModelDownload&)>& complete) {
        const QStringList yes{"1", "ON", "YES", "TRUE"};
        require(!yes.contains(qEnvironmentVariable("HF_HUB_OFFLINE").toUpper()),
                "HF_HUB_OFFLINE is set, which forbids it.");
        require(fetch("config.json"), "there is no such model.");
        complete(*this);
        fs::create_directories(model_ / "refs");
        write_file(model_ / "refs/main", revision_);
        return folder();
    }

private:
    [[nodiscard]] fs::path folder() const override { return model_ / "snapshots" / revision_; }

    void require(bool holds, std::string_view cause) const override {
        if (!holds) {
            throw Error(fmt::format("{} cannot be downloaded from {}: {}", name_,
                                    QUrl(endpoint_).toString(QUrl::RemoveUserInfo).toStdString(), cause));
        }
    }

    /// Returns at the latest after a tenth of a second, so that the user can stop.
    void wait_for(const QNetworkReply& reply) const {
        QEventLoop loop;
        QObject::connect(&reply, &QNetworkReply::readyRead, &loop, &QEventLoop::quit);
        QObject::connect(&reply, &QNetworkReply::finished, &loop, &QEventLoop::quit);
        QTimer::singleShot(100ms, &loop, &QEventLoop::quit);
        if (!reply.isFinished()) {
            loop.exec();
        }
        progress_.check();
    }

    static int status_of(const QNetworkReply& reply) {
        return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
    }

    void note_headers(const QNetworkReply& reply) {
        if (const auto revision = reply.rawHeader("X-Repo-Commit"); is_hex(revision, 40)) {
            require(revision_.empty() || revision.toStdString() == revision_,
                    "the model changed meanwhile. Try again.");
            revision_ = revision.toStdString();
        }
        for (const auto* header : {"X-Linked-Etag", "ETag"}) {
            const auto tag = reply.rawHeader(header).replace('"', "");
            if (checksum_.isEmpty() && reply.hasRawHeader("X-Repo-Commit") && is_hex(tag, 64)) {
                checksum_ = QByteArray::fromHex(tag);
            }
        }
    }

    bool fetch(const std::string& file) override {
        if (!revision_.empty() && fs::exists(folder() / file)) {
            return true;
        }
        progress_.report("Downloading " + file);
        checksum_.clear();
        // Some mirrors state the revision and the checksum only in answer to HEAD.
        if (!request("HEAD", file)) {
            return false;
        }
        require(!revision_.empty(), "the server is no model hub, as it names no revision.");
        const auto reply = request("GET", file);
        require(reply != nullptr, file + " is listed, but missing.");
        save(*reply, file);
        return true;
    }

    /// Follows redirects, up to the start of the content. Null if there is no such file.
    std::unique_ptr<QNetworkReply> request(const QByteArray& method, const std::string& file) {
        QUrl url(endpoint_ + QString::fromStdString(fmt::format("/{}/resolve/main/{}", name_, file)));
        for (int redirects = 0;; ++redirects) {
            require(url.scheme() == "https" || url.scheme() == "http", "the address must start with https://.");
            const QNetworkRequest wanted(url);
            std::unique_ptr<QNetworkReply> reply(method == "HEAD" ? network_.head(wanted) : network_.get(wanted));
            while (status_of(*reply) == 0 && !reply->isFinished()) {
                wait_for(*reply);
            }
            note_headers(*reply);
            const int status = status_of(*reply);
            if (status == 404) {
                return nullptr;
            }
            if (status / 100 != 3) {
                require(status != 401 && status != 403, "it does not exist there, or access to it is restricted.");
                require(status == 200, status == 0 ? reply->errorString().toStdString()
                                                   : fmt::format("the server answered with status {}.", status));
                return reply;
            }
            const QUrl next = url.resolved(QUrl::fromEncoded(reply->rawHeader("Location")));
            require(redirects < most_redirects, "the server redirects without end.");
            require(next.scheme() == "https" || url.scheme() == "http", "the server redirects to an insecure address.");
            url = next;
        }
    }

    void save(QNetworkReply& reply, const std::string& file) const {
        fs::create_directories(folder());
        QSaveFile output(folder() / file);
        const auto check_output = [&](bool succeeded) {
            if (!succeeded) {
                throw Error((folder() / file).string() + ": cannot be written: " + output.errorString().toStdString());
            }
        };
        check_output(output.open(QIODevice::WriteOnly));
        QCryptographicHash digest(QCryptographicHash::Sha256);
        const double size = reply.header(QNetworkRequest::ContentLengthHeader).toDouble();
        for (int percent = -1; !reply.isFinished() || reply.bytesAvailable() > 0;) {
            wait_for(reply);
            const auto bytes = reply.readAll();
            digest.addData(bytes);
            check_output(output.write(bytes) == bytes.size());
            require(output.pos() <= largest_file, file + " is larger than 8 GB, which is the limit.");
            if (const double done = size > 0 ? output.pos() / size : -1; done * 100 >= percent + 1) {
                percent = static_cast<int>(done * 100);
                progress_.report("Downloading " + file, std::min(done, 1.0));
            }
        }
        require(reply.error() == QNetworkReply::NoError, reply.errorString().toStdString());
        require(checksum_.isEmpty() || digest.result() == checksum_, file + " does not match its checksum.");
        check_output(output.commit());
    }

    std::string name_;
    fs::path model_;
    const Progress& progress_;
    QString endpoint_;
    QNetworkAccessManager network_;
    std::string revision_;
    QByteArray checksum_; ///< SHA-256 of the current file, which the hub states for large ones
};

} // namespace

fs::path download_model(std::string_view name, const Progress& progress,
                        const std::function<void(ModelDownload&)>& complete) try {
    return Download(name, progress).run(complete);
} catch (const fs::filesystem_error& error) {
    throw Error(error.path1().string() + ": cannot be written: " + error.code().message());
}

} // namespace fcm
