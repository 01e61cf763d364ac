#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace CLI {
class App;
}

namespace fcm::cli {

/// One command of the program. It keeps CLI11, which is slow to compile, in a single source file.
/// A name without dashes is a positional argument, and is required. Values must outlive the call to `run`.
class Command {
public:
    /// Builds the commands with `define`, runs the one that was called, and returns the exit status.
    static int run(int argc, char** argv, const std::string& version, const std::function<void(Command)>& define);

    /// Adds a command below this one. `example` is a whole command line. One with no action needs a command below it.
    [[nodiscard]] Command add(const std::string& name, const std::string& summary, const std::string& example) const;

    void flag(const std::string& name, bool& value, const std::string& help) const;
    /// For std::string, std::filesystem::path, int, std::int64_t, double, an optional of one, or a vector of strings
    /// or paths.
    template <typename Value>
    void option(const std::string& name, Value& value, const std::string& help) const;
    /// `set` throws SettingError for a bad value.
    void option(const std::string& name, const std::string& value_name,
                const std::function<void(const std::string&)>& set, const std::string& help) const;
    /// The value's position in `names` becomes the enumerator.
    template <typename Enum>
    void choice(const std::string& name, Enum& value, const std::vector<std::string>& names,
                const std::string& help) const {
        choose(name, names, [&value](std::size_t index) { value = static_cast<Enum>(index); }, help);
    }
    template <typename Enum>
    void choice(const std::string& name, std::optional<Enum>& value, const std::vector<std::string>& names,
                const std::string& help) const {
        choose(name, names, [&value](std::size_t index) { value = static_cast<Enum>(index); }, help);
    }
    void require(const std::string& name) const;

    void action(std::function<void()> action) const;

private:
    explicit Command(CLI::App* app) : app_(app) {}
    void choose(const std::string& name, const std::vector<std::string>& names,
                const std::function<void(std::size_t)>& set, const std::string& help) const;

    CLI::App* app_;
};

} // namespace fcm::cli
