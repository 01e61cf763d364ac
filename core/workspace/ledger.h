#pragma once

#include "core/privacy/ledger.h"
#include "core/workspace/amount.h"
#include "core/workspace/anchor.h"

namespace fcm {

inline constexpr double default_budget_epsilon = 10;
inline constexpr double default_budget_delta = 1e-4;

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
    Amount budget_epsilon;
    Amount budget_delta;
    Amount spent_epsilon; ///< Infinite after a run without privacy
    Amount spent_delta;
    bool is_conditional = false; ///< Some of what it spent holds only if other sites added their noise
    /// Some of that was charged to another hospital, which had the same notes or patient ids.
    bool has_carried_over = false;
    std::array<Approval, exception_names.size()> approvals{};

    [[nodiscard]] Amount epsilon_left() const { return budget_epsilon.less(spent_epsilon); }
};

/// Every hospital that there has ever been, in the order of their first import.
std::vector<Account> list_accounts(Workspace& workspace);

/// Why the hospital would refuse the charge, or an empty string.
std::string refusal(const Account& account, const Charge& charge);

struct ChargeRecord {
    Charge charge; ///< With the hospitals' names at the time
    std::string time;
    std::string user;
    bool was_approved = false; ///< By the officer
};

/// The newest first.
std::vector<ChargeRecord> list_charges(Workspace& workspace);

/// Throws Error unless the workspace's standing is current.
void require_reconciled(Workspace& workspace);

/// Writes a charge, unchecked, inside the caller's transaction.
void book_charge(Workspace& workspace, ChargeId id, const Charge& charge, std::span<const Account> accounts,
                 bool was_approved);
/// Random, so that the charges of two copies can be merged.
ChargeId new_charge_id();
bool is_charged(Workspace& workspace, ChargeId id);

class WorkspaceLedger final : public Ledger {
public:
    /// Make it before the notes are read, so that it knows their patients even if they are erased meanwhile.
    explicit WorkspaceLedger(Workspace& workspace);

    ChargeId charge(const Charge& charge) override;
    /// Does nothing if `id` has been charged, so that work which is taken up again pays once. `is_approved` stands for
    /// the officer's approval of this very charge.
    void charge_once(ChargeId id, const Charge& charge, bool is_approved);
    void commit(ChargeId charge, std::string_view site, std::int64_t steps, std::string_view outgoing) override;
    /// Once a run has ended, nobody will ask for its last messages again. Their counts of steps stay.
    void drop_messages();

private:
    Workspace* workspace_;
    std::vector<ChargeId> charges_;
};

/// For display: what is spent rounds up, and what is left rounds down. Infinity is "∞".
std::string show_spent(double epsilon);
std::string show_left(double epsilon);

} // namespace fcm
