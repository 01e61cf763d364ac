#include "app/cli/command.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <CLI/CLI.hpp>

namespace fcm::cli {
namespace {

constexpr int failure = 1;
constexpr int wrong_call = 2;

int fail(const char* message, int status) {
    std::fflush(stdout);
    std::fprintf(stderr, "fedclimask: %s\n", without_controls(message).c_str());
    return status;
}

} // namespace

int Command::run(int argc, char** argv, const std::string& version, const std::function<void(Command)>& define) {
    CLI::App app("Masks clinical notes, and learns from them across hospitals under differential privacy.",
                 "fedclimask");
    app.set_version_flag("--version", "fedclimask " + version);
    app.footer("Example:\n  fedclimask mask notes.csv --level 2\nEach command has its own --help.");
    app.get_formatter()->enable_footer_formatting(false);
    app.require_subcommand(1);
    app.failure_message([](const CLI::App* failed, const CLI::Error& error) {
        const auto unknown = failed->remaining(true);
        const auto cause = unknown.empty() ? error.what() : "Unknown command or argument: " + unknown.front();
        return "fedclimask: " + cause + "\nRun with --help for the commands and options.\n";
    });
    define(Command(&app));
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : wrong_call;
    } catch (const SettingError& error) {
        return fail(error.what(), wrong_call);
    } catch (const std::exception& error) {
        return fail(error.what(), failure);
    }
    return std::fflush(stdout) == 0
               ? 0
               : fail(("The output could not be written: " + std::generic_category().message(errno)).c_str(), failure);
}

Command Command::add(const std::string& name, const std::string& summary, const std::string& example) const {
    return Command(app_->add_subcommand(name, summary)->footer("Example:\n  " + example)->require_subcommand(1));
}

void Command::flag(const std::string& name, bool& value, const std::string& help) const {
    app_->add_flag(name, value, help);
}

template <typename Value>
void Command::option(const std::string& name, Value& value, const std::string& help) const {
    CLI::Option* added = app_->add_option(name, value, help);
    if (name.starts_with('-')) {
        added->allow_extra_args(false);
    } else {
        added->required()->type_name("");
    }
}

template void Command::option(const std::string&, std::string&, const std::string&) const;
template void Command::option(const std::string&, std::filesystem::path&, const std::string&) const;
template void Command::option(const std::string&, int&, const std::string&) const;
template void Command::option(const std::string&, std::int64_t&, const std::string&) const;
template void Command::option(const std::string&, double&, const std::string&) const;
template void Command::option(const std::string&, std::optional<std::string>&, const std::string&) const;
template void Command::option(const std::string&, std::optional<int>&, const std::string&) const;
template void Command::option(const std::string&, std::optional<std::int64_t>&, const std::string&) const;
template void Command::option(const std::string&, std::optional<double>&, const std::string&) const;
template void Command::option(const std::string&, std::vector<std::string>&, const std::string&) const;
template void Command::option(const std::string&, std::vector<std::filesystem::path>&, const std::string&) const;

void Command::option(const std::string& name, const std::string& value_name,
                     const std::function<void(const std::string&)>& set, const std::string& help) const {
    app_->add_option_function<std::string>(name, set, help)->type_name(value_name)->trigger_on_parse();
}

void Command::choose(const std::string& name, const std::vector<std::string>& names,
                     const std::function<void(std::size_t)>& set, const std::string& help) const {
    const auto set_by_name = [=](const std::string& value) { set(std::ranges::find(names, value) - names.begin()); };
    app_->add_option_function<std::string>(name, set_by_name, help)
        ->transform(CLI::IsMember(names, CLI::ignore_case).description(""))
        ->type_name(CLI::detail::join(names, "|"));
}

void Command::require(const std::string& name) const { app_->get_option(name)->required(); }

void Command::action(std::function<void()> action) const { app_->require_subcommand(0)->callback(std::move(action)); }

} // namespace fcm::cli
