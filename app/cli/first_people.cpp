#include "app/cli/first_people.h"

#include "app/cli/passphrase.h"
#include "app/cli/terminal.h"
#include "core/base/system.h"
#include "core/workspace/access/recovery_code.h"
#include "core/workspace/access/sign_in.h"

namespace fcm::cli {

std::optional<FirstPeople> given_people(const std::string& officer_name) {
    const auto given = given_passphrase();
    if (!given) {
        return std::nullopt;
    }
    const PassphraseSource officers;
    if (officers.is_given() && officers.read({}) != *given) {
        return FirstPeople{officer_name.empty() ? "Privacy officer" : officer_name, officers.read({}), login_name(),
                           *given};
    }
    return FirstPeople{officer_name.empty() ? login_name() : officer_name, *given};
}

std::optional<FirstPeople> given_or_asked_people(const std::string& officer_name, bool has_officer) {
    if (auto given = given_people(officer_name); given || !can_ask()) {
        return given;
    }
    FirstPeople people{.officer = officer_name.empty() ? login_name() : officer_name,
                       .recovery_code = make_recovery_code()};
    tell(fmt::format("The workspace will be encrypted. Its privacy officer, {}, can let other people in.",
                     people.officer));
    people.officer_passphrase = has_officer ? ask_passphrase("Privacy officer's passphrase")
                                            : ask_passphrase("Choose the officer's passphrase", Ask::twice);
    return people;
}

void tell_recovery_code(const std::optional<FirstPeople>& people) {
    if (people && !people->recovery_code.empty()) {
        tell("The recovery code is " + people->recovery_code);
        tell("Write it down, and keep it away from this computer. It opens the workspace as an officer. Without it or "
             "a passphrase, nobody can.");
    }
}

} // namespace fcm::cli
