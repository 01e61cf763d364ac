#include "core/base/system.h"

#include <fmt/format.h>

#include <csignal>
#include <pwd.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

namespace fcm {

void forbid_core_dumps() {
    constexpr rlimit none{0, 0};
    setrlimit(RLIMIT_CORE, &none);
    // A crash reporter that takes dumps through a pipe is not bound by the limit.
    prctl(PR_SET_DUMPABLE, 0);
}

void limit_memory(std::uint64_t bytes) {
    const rlimit most{bytes, bytes};
    setrlimit(RLIMIT_DATA, &most);
}

void survive_large_files() { std::signal(SIGXFSZ, SIG_IGN); }

void survive_closed_pipes() { std::signal(SIGPIPE, SIG_IGN); }

bool is_terminal(std::FILE* stream) { return isatty(fileno(stream)) != 0; }

std::string read_hidden_line(const std::string& prompt) {
    const char* typed = getpass(prompt.c_str());
    return typed != nullptr ? typed : "";
}

std::string login_name() {
    static const std::string name = [] {
        const passwd* account = getpwuid(geteuid());
        return account != nullptr ? std::string(account->pw_name) : fmt::format("uid {}", geteuid());
    }();
    return name;
}

std::string file_identity(const std::filesystem::path& path) {
    struct stat status{};
    return stat(path.c_str(), &status) == 0 ? fmt::format("{}:{}", status.st_dev, status.st_ino) : "";
}

} // namespace fcm
