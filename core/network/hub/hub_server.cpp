#include "core/network/hub/hub_server.h"

#include "core/network/pause.h"

namespace fcm {

HubServer::HubServer(const std::filesystem::path& folder, std::string_view listen,
                     const std::function<void(const std::string&)>& log)
    : hub_(folder, {.log = log}), lock_(QString::fromStdString(folder / "hub.lock")) {
    lock_.setStaleLockTime(0);
    if (!lock_.tryLock()) {
        throw Error(folder.string() + ": this hub is running already.");
    }
    Registry registry(folder);
    address_ = parse_address("listen", listen.empty() ? "127.0.0.1" : listen, registry.address().port);
    address_.port = listener_.emplace(address_, registry.server_credentials(), hub_).port();
    ticker_ = std::jthread([this, log](const std::stop_token& stop) {
        for (double seconds = 0; pause_for(seconds, stop);) {
            try {
                hub_.tick();
                seconds = 0.2;
            } catch (const std::exception& error) {
                seconds = 5;
                if (log) {
                    log(error.what());
                }
            }
        }
    });
}

HubServer::~HubServer() { hub_.close(); }

} // namespace fcm
