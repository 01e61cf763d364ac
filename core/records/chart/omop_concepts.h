#pragma once

#include "core/records/chart/coded_chart.h"
#include "core/records/file_kind.h"

// OMOP's tables have only the ids of concepts. Its table CONCEPT, of millions of rows, has their names and codes.
namespace fcm {

/// Stands in a text or a unit until the concept's name is known.
std::string omop_placeholder(std::string_view concept_id);

bool is_concept_table(const Table& table);

/// Gives codes the names of the concepts that they refer to.
class OmopConcepts {
public:
    explicit OmopConcepts(std::vector<FactCode>& codes);

    [[nodiscard]] bool are_wanted() const { return !concepts_.empty(); }
    /// A file that has a table for which is_concept_table holds.
    void read(const ByteSource& file, FileKind kind, const ReadOptions& options);
    void apply();

private:
    struct Named {
        std::string name;
        std::string system;
        std::string code;
    };

    void take_row(std::span<const std::string_view> cells, const std::array<std::size_t, 4>& positions);
    [[nodiscard]] std::string with_names(std::string text) const;

    std::vector<FactCode>& codes_;
    std::unordered_map<std::string, Named> concepts_;
};

} // namespace fcm
