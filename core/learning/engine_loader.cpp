#include "core/learning/engine_loader.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <QLibrary>
#include <fmt/format.h>

namespace fcm {

const Engine& engine() {
    // A failed load is tried again by the next call.
    static const Engine* const loaded = [] {
        QLibrary library(QString::fromStdString((install_prefix() / "lib" / "libfedclimask_engine").string()));
        const auto entry = reinterpret_cast<decltype(&fcm_engine)>(library.resolve("fcm_engine"));
        if (entry == nullptr) {
            throw Error("The training engine cannot be loaded: " + library.errorString().toStdString());
        }
        return entry();
    }();
    return *loaded;
}

void preload_engine() noexcept {
    try {
        engine();
    } catch (const std::exception&) { // NOLINT(bugprone-empty-catch): the next engine() reports it
    }
}

std::vector<std::string> available_devices() { return engine().devices(); }

std::string resolve_device(std::string_view wanted) { return site_device(wanted, 0); }

std::string site_device(std::string_view wanted, std::size_t site, std::vector<std::string> devices,
                        const std::function<bool(const std::string&)>& works) {
    std::erase_if(devices,
                  [&](const std::string& device) { return wanted == "auto" && device != "cpu" && !works(device); });
    if (const auto gpus = devices.size() - 1; gpus > 0 && (wanted == "auto" || wanted == "cuda")) {
        return devices[1 + (site % gpus)];
    }
    std::string name(wanted == "auto" ? "cpu" : wanted);
    if (std::ranges::contains(devices, name)) {
        return name;
    }
    if (devices.size() == 1) {
        throw Error(fmt::format("device {} is not available: there is no CUDA GPU here, or this LibTorch was built "
                                "without CUDA. Use cpu or auto.",
                                wanted));
    }
    throw Error(fmt::format("device {} is not available. This computer has {}.", wanted, join(devices, ", ")));
}

} // namespace fcm
