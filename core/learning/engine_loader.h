#pragma once

#include "core/learning/engine/engine.h"

#include <functional>
#include <string_view>

// LibTorch takes about a second to load, so it is loaded on first use. Any thread may call these.

namespace fcm {

/// Throws Error if the engine's library cannot be loaded.
const Engine& engine();

/// Loads the engine ahead of its use: call it on a background thread. A failure is left for engine() to report.
void preload_engine() noexcept;

/// "cpu", and then "cuda:N" for each GPU. Loads the engine.
std::vector<std::string> available_devices();

/// Whether a small private step on the device gives what it gives on the CPU. Each is tried once.
bool is_working(const std::string& device);

/// The entry of available_devices() that "auto", "cpu", "cuda" or "cuda:N" means. Throws Error if there is none. "auto"
/// takes only a GPU that is working, and else the CPU.
std::string resolve_device(std::string_view wanted);

/// The same for one of several sites on this computer. With "auto" and "cuda", the GPUs among `devices` are dealt to
/// the sites in turn. All share a device that is named.
std::string site_device(std::string_view wanted, std::size_t site,
                        std::vector<std::string> devices = available_devices(),
                        const std::function<bool(const std::string&)>& works = is_working);

/// The learner that `make` gives for the device. Once a GPU fails, the CPU does that step again, and all the later
/// ones, so that a run which is half paid for is not lost.
std::unique_ptr<Learner> with_way_back(const std::string& device,
                                       std::function<std::unique_ptr<Learner>(const std::string& device)> make);
/// The same for Engine::learner.
std::unique_ptr<Learner> learner_on(const ModelShape& shape, Examples examples, const std::string& device);

} // namespace fcm
