#include "app/cli/passphrase.h"

#include "core/base/error.h"
#include "core/base/system.h"
#include "core/base/text.h"
#include "core/workspace/access/sign_in.h"

namespace fcm::cli {

bool can_ask() { return is_terminal(stdin); }

std::string ask_passphrase(const std::string& prompt, Ask ask) {
    auto typed = read_hidden_line(prompt + ": ");
    if (ask == Ask::twice && typed != read_hidden_line("Once more: ")) {
        throw Error("The two passphrases differ.");
    }
    return typed;
}

std::string PassphraseSource::variable() const {
    return "FEDCLIMASK_" + QString::fromStdString(name_).toUpper().replace('-', '_').toStdString();
}

void PassphraseSource::add_to(Command command) {
    command.option(fmt::format("--{}-file", name_), file_,
                   fmt::format("Its first line is the {}. Default: {}, or else the terminal", name_, variable()));
}

bool PassphraseSource::is_given() const { return !file_.empty() || qEnvironmentVariableIsSet(variable().c_str()); }

std::string PassphraseSource::read(const std::string& prompt, Ask ask) const {
    if (!file_.empty()) {
        return passphrase_in(file_);
    }
    if (is_given()) {
        return qgetenv(variable().c_str()).toStdString();
    }
    if (!can_ask()) {
        throw Error(
            fmt::format("This takes a passphrase, and there is no terminal to ask on. Give --{}-file, or set {}.",
                        name_, variable()));
    }
    return ask_passphrase(prompt, ask);
}

void ask_when_needed() {
    prompts().to_open = [](const std::filesystem::path& workspace) {
        const auto prompt = "Your passphrase for " + without_controls(workspace.filename().string());
        return can_ask() ? std::optional(ask_passphrase(prompt)) : std::nullopt;
    };
    prompts().of_officer = [] {
        const PassphraseSource officers;
        return officers.is_given() || can_ask() ? std::optional(officers.read("Privacy officer's passphrase"))
                                                : std::nullopt;
    };
}

} // namespace fcm::cli
