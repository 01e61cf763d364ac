#pragma once

#include "core/base/byte_stream.h"
#include "core/base/progress.h"

#include <map>
#include <vector>

namespace fcm {

/// One of UMLS's pipe-separated tables. It may come in parts (MRREL.RRF.aa, .ab), which break in the middle of
/// a line and can be read in any order.
class RrfTable {
public:
    using Row = std::span<const std::string_view>;

    /// `visit` may throw BadInput, to which the file and line are added.
    RrfTable(std::string name, std::size_t columns, std::function<void(Row)> visit)
        : name_(std::move(name)), fields_(columns), visit_(std::move(visit)) {}

    /// True for the table or a part of it, gzipped or not, in any folder and letter case.
    [[nodiscard]] bool is_stored_in(std::string_view file) const;
    [[nodiscard]] bool was_read() const { return !parts_.empty(); }

    /// `bytes` are already unpacked.
    void read(const std::string& file, ByteStream& bytes);
    /// Visits the lines that span two parts. Throws Error if a part is missing.
    void finish();

private:
    struct Part {
        std::string file;
        std::string first_line; ///< Whole or not, with its line end if it has one
        std::string rest;       ///< After the last line end
    };

    /// "aa", or empty for a whole table.
    [[nodiscard]] std::optional<std::string> part_of(std::string_view file) const;
    void visit_line(std::string_view line);

    std::string name_;
    std::vector<std::string_view> fields_;
    std::function<void(Row)> visit_;
    std::map<std::string, Part> parts_;
};

/// Reads whichever of `tables` lie in a file, folder or zip, also inside NLM's .nlm archives, and returns the
/// names of those files. An .nlm inside a zip is copied to a temporary file in `scratch_folder`.
std::vector<std::string> read_rrf_tables(const std::filesystem::path& path, std::span<RrfTable> tables,
                                         const std::filesystem::path& scratch_folder, const Progress& progress);

} // namespace fcm
