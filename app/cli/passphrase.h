#pragma once

#include "app/cli/command.h"

namespace fcm::cli {

enum class Ask : bool { once, twice };

/// Whether there is a terminal to ask on.
bool can_ask();
std::string ask_passphrase(const std::string& prompt, Ask ask = Ask::once);
/// Lets the workflows ask for the passphrase of an encrypted workspace, or of its officer.
void ask_when_needed();

/// A passphrase from a file, an environment variable or the terminal. Never from an argument, which others can see.
class PassphraseSource {
public:
    /// `name` is "passphrase" for --passphrase-file and FEDCLIMASK_PASSPHRASE.
    explicit PassphraseSource(std::string name = "passphrase") : name_(std::move(name)) {}

    void add_to(Command command);

    [[nodiscard]] std::string read(const std::string& prompt, Ask ask = Ask::once) const;
    /// By a file or the environment.
    [[nodiscard]] bool is_given() const;

private:
    [[nodiscard]] std::string variable() const;

    std::string name_;
    std::filesystem::path file_;
};

} // namespace fcm::cli
