#pragma once

#include "core/records/note.h"
#include "core/records/tables/table.h"

#include <map>
#include <set>

namespace fcm {

/// The names in tables of patients, for notes that have only the patient's id.
class ListedNames {
public:
    /// Only a table with ids and names, and without notes, is read further than its header.
    void read(Table& table, const ReadOptions& options);
    [[nodiscard]] bool has_read(const std::string& table) const { return tables_.contains(table); }

    /// Ids are compared without their hospital or authority, since to hide a stranger's name does no harm.
    void add_to(Note& note) const;

private:
    std::set<std::string> tables_;
    std::map<std::string, std::set<std::string>> names_;
};

} // namespace fcm
