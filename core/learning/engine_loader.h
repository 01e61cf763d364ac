#pragma once

#include "core/learning/engine/engine.h"

#include <string_view>

// LibTorch takes about a second to load, so it is loaded on first use. Any thread may call these.

namespace fcm {

/// Throws Error if the engine's library cannot be loaded.
const Engine& engine();

/// Loads the engine ahead of its use: call it on a background thread. A failure is left for engine() to report.
void preload_engine() noexcept;

/// "cpu", and then "cuda:N" for each GPU. Loads the engine.
std::vector<std::string> available_devices();

/// The entry of available_devices() that "auto", "cpu", "cuda" or "cuda:N" means. Throws Error if there is none.
std::string resolve_device(std::string_view wanted);

/// The same for one of several sites on this computer. With "auto" and "cuda", the GPUs among `devices` are dealt to
/// the sites in turn. All share a device that is named.
std::string site_device(std::string_view wanted, std::size_t site,
                        const std::vector<std::string>& devices = available_devices());

} // namespace fcm
