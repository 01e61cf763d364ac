#pragma once

#include "core/base/progress.h"

#include <chrono>
#include <memory>
#include <string>

class QProcess;

namespace fcm {

/// The helper crashed, ran out of its memory, or took too long. It has ended.
class HelperFailed : public Error {
public:
    using Error::Error;
};

/// One of our programs that reads a format with a large library. In a process of its own, that library costs nothing
/// until it is needed, and a hostile file can take only so much memory and time. The two exchange messages through
/// pipes, each a 64-bit length and its bytes. One thread may use it at a time.
class Helper {
public:
    static constexpr std::uint64_t memory_bytes = 2ULL << 30U;

    Helper(const std::string& program, Progress progress);
    Helper(const Helper&) = delete;
    Helper& operator=(const Helper&) = delete;
    ~Helper();

    void send(std::string_view message);
    /// Throws HelperFailed or Cancelled.
    std::string receive(std::chrono::seconds patience);

private:
    std::unique_ptr<QProcess> process_;
    Progress progress_;
};

} // namespace fcm
