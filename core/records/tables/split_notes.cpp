#include "core/records/tables/split_notes.h"

#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/records/documents/rtf.h"
#include "core/records/tables/cells.h"

namespace fcm {
namespace {

std::size_t characters_in(std::string_view text) {
    return std::ranges::count_if(text, [](unsigned char c) { return (c & 0xc0U) != 0x80U; });
}

/// Many exports give a note's details on one of its rows only.
void merge_details(Note& note, Note& row) {
    for (const auto field :
         {&Note::note_id, &Note::patient_id, &Note::hospital, &Note::date, &Note::sex, &Note::origin}) {
        if ((note.*field).empty()) {
            note.*field = row.*field;
        }
    }
    if (!row.patient_id.empty() && patient_key(row.patient_id) != patient_key(note.patient_id)) {
        throw BadInput("the rows of one note id belong to different patients.");
    }
    std::ranges::for_each(row.subject.ids, std::bind_front(&Subject::add, &note.subject));
    note.is_restricted |= row.is_restricted;
    note.age = note.age ? note.age : row.age;
    std::ranges::move(row.labels, std::back_inserter(note.labels));
    std::ranges::move(row.identifiers, std::back_inserter(note.identifiers));
}

} // namespace

SplitNotes::SplitNotes(Table& table, const ColumnIndex& index) {
    const auto id_column = index.at(Field::note_id);
    std::size_t width = 0;
    std::size_t full_rows = 0;
    for (Cells cells; table.next(cells);) {
        try {
            ++row_counts_[id_from(cells[id_column], table.columns()[id_column])];
        } catch (const Error&) {
            locate(table.name(), table.row());
        }
        const auto length = characters_in(cells[index.at(Field::text)]);
        if (length > width) {
            width = length;
            full_rows = 1;
        } else if (length == width) {
            ++full_rows;
        }
    }
    // A database cuts text wherever its column is full, even in a name. Then nearly every row that has
    // a successor is of the same, greatest length. One such row shows this only by its round length.
    const auto continued_rows = table.row() - row_counts_.size();
    const bool is_round = width % 50 == 0 || (width + 1) % 256 <= 1;
    cut_at_fixed_width_ = width >= 40 && full_rows * 10 >= continued_rows * 9 && (full_rows > 1 || is_round);
}

std::string SplitNotes::joined(const std::map<std::uint64_t, std::string>& lines) const {
    if (looks_like_rtf(lines.begin()->second) && !cut_at_fixed_width_) {
        return joined_lines(lines | std::views::values | std::ranges::to<std::vector>());
    }
    std::string text;
    for (const auto& [number, line] : lines) {
        const bool has_own_gap =
            text.ends_with(' ') || (!line.empty() && (text.ends_with('\n') || text.ends_with('\r')));
        if (number != lines.begin()->first && !cut_at_fixed_width_ && !has_own_gap) {
            text += '\n';
        }
        text += line;
    }
    return text;
}

std::optional<Note> SplitNotes::add(Note&& row, std::string_view line_number) {
    const auto id = row.note_id;
    const auto rows = row_counts_[id];
    if (id.empty() || rows <= 1) {
        return std::move(row);
    }
    const auto number = whole_number_from(line_number);
    if (!number) {
        throw BadInput("the line number is not a whole number. If rows are whole notes, add --column line_number=");
    }
    auto& parts = unfinished_[id];
    check_size(parts.bytes += row.text.size(), limits::note_bytes, "the note");
    if (parts.lines.emplace(*number, row.text).first->second != row.text) {
        throw BadInput("an earlier row has the same note id and line number, but other text.");
    }
    merge_details(parts.note, row);
    if (++parts.rows < rows) {
        return std::nullopt;
    }
    auto note = std::move(parts.note);
    note.text = joined(parts.lines);
    drop_repeats(note.labels);
    unfinished_.erase(id);
    return note;
}

} // namespace fcm
