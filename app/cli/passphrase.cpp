#include "app/cli/passphrase.h"

#include "core/base/error.h"
#include "core/base/files.h"

#include <unistd.h>

namespace fcm::cli {
namespace {

std::string ask_terminal(const std::string& prompt) {
    const char* typed = getpass((prompt + ": ").c_str());
    return typed != nullptr ? typed : "";
}

} // namespace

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
        const auto text = QString::fromStdString(read_file(file_)).remove(QChar::ByteOrderMark).toStdString();
        return text.substr(0, text.find_first_of("\r\n"));
    }
    if (is_given()) {
        return qgetenv(variable().c_str()).toStdString();
    }
    if (isatty(STDIN_FILENO) == 0) {
        throw Error(fmt::format("This takes the privacy officer's passphrase, and there is no terminal to ask on. "
                                "Give --{}-file, or set {}.",
                                name_, variable()));
    }
    auto typed = ask_terminal(prompt);
    if (ask == Ask::twice && typed != ask_terminal("Once more")) {
        throw Error("The two passphrases differ.");
    }
    return typed;
}

} // namespace fcm::cli
