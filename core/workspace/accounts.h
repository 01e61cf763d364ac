#pragma once

#include "core/privacy/ledger.h"
#include "core/privacy/spending.h"
#include "core/workspace/workspace.h"

// What each hospital may spend, and has spent.

namespace fcm {

inline constexpr EpsilonDelta default_budget{10, 1e-4};

/// What a hospital accepts only with its officer's approval. Stored as numbers: never reorder.
enum class Exception : std::uint8_t { no_privacy, secure_sum };
inline constexpr auto exception_names = std::to_array<std::string_view>({"no-privacy", "secure-sum"});

enum class Approval : std::uint8_t { none, once, always };
inline constexpr auto approval_names = std::to_array<std::string_view>({"none", "once", "always"});

struct Account {
    std::int64_t key = 0;
    std::string uid;
    std::string name;
    bool has_notes = false;
    EpsilonDelta budget = default_budget;
    Spending spending;
    bool is_conditional = false; ///< Some of what it spent holds only if other sites added their noise
    /// Some of that, or its budget, is another hospital's, which had the same notes or patient ids.
    bool has_carried_over = false;
    std::array<Approval, exception_names.size()> approvals{};

    /// By all its studies together. ε is infinite after a run without privacy.
    [[nodiscard]] EpsilonDelta spent() const { return spending.total(budget.delta); }
    /// That of the largest study which still fits.
    [[nodiscard]] double epsilon_left() const { return spending.largest_study(budget); }
};

/// What hospitals carry over from one another follows from their patients, without noise.
enum class CarryOver : bool { counted, left_out };

/// Every hospital that there has ever been, in the order of their first import.
std::vector<Account> list_accounts(Workspace& workspace, CarryOver carry_over = CarryOver::counted);

std::optional<Exception> exception_for(const Charge& charge);

/// Why the hospital would refuse the charge, or an empty string.
std::string refusal(const Account& account, const Charge& charge);

struct ChargeRecord {
    ChargeId id = 0;
    Charge charge;                   ///< As settled, with the hospitals' names at the time
    std::vector<std::string> payers; ///< Their permanent ids, in the same order
    std::string time;
    std::string user;
    bool was_approved = false; ///< By the officer
};

/// As settled. None unless it has been charged.
std::optional<Price> charged_price(Workspace& workspace, ChargeId id);

/// The newest first.
std::vector<ChargeRecord> list_charges(Workspace& workspace);

} // namespace fcm
