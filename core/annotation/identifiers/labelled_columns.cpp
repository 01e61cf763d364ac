#include "core/annotation/identifiers/codes.h"
#include "core/annotation/identifiers/finders.h"

namespace fcm {
namespace {

/// The tokens of each cell of the line that starts at `first`, which is moved to the next line.
std::vector<std::pair<int, int>> read_cells(const Scan& scan, int& first) {
    std::vector<std::pair<int, int>> cells{{first, first + 1}};
    for (++first; scan.follows(first); ++first) {
        if (scan.is_one_of(first, "|")) {
            continue;
        }
        if (!scan.adjoins(first) || scan.is_one_of(first - 1, "|")) {
            cells.emplace_back(first, first);
        }
        cells.back().second = first + 1;
    }
    return cells;
}

/// Returns the start of the first line that is no row of the table.
int mark_columns(Scan& scan, int line) {
    const auto labels = read_cells(scan, line);
    const auto is_heading = [&](auto cell) {
        return cell.second - cell.first <= 4 &&
               std::ranges::none_of(std::views::iota(cell.first, cell.second),
                                    [&](int i) { return scan[i].is_number() || scan.is_unknown(i); });
    };
    for (int next = line; labels.size() > 1 && std::ranges::all_of(labels, is_heading) && scan[line].gap == Gap::line;
         line = next) {
        const auto cells = read_cells(scan, next);
        if (cells.size() != labels.size() || scan.is_one_of(cells[0].second - 1, ":")) {
            break;
        }
        for (const auto& [label, cell] : std::views::zip(labels, cells)) {
            const int word = scan.skip_back(scan.skip_back(label.second - 1, ":"), ".");
            const bool has_digits = std::ranges::any_of(std::views::iota(cell.first, cell.second),
                                                        [&](int i) { return scan[i].is_number(); });
            const bool is_person = scan.is(word, cue::name_label) &&
                                   (word == label.first || !scan.is(label.first, cue::generic | cue::eponym_noun));
            if (is_person && !has_digits && scan[cell.first].is_capitalised() &&
                !scan.is(cell.first, cue::title | cue::name_label) && scan.term_size(cell.first) == 0) {
                scan.mark(cell.first, cell.second, IdentifierType::name, Reason::field_label);
            } else if (has_digits && scan[cell.second - 1].end - scan[cell.first].begin > 2 &&
                       scan.is(label.first, cue::any_id_label) &&
                       (!scan.is(label.first, cue::weak_label) || scan.is(word, cue::number_label))) {
                scan.mark(cell.first, cell.second, labelled_type(scan, label.first), Reason::field_label);
            }
        }
    }
    return line;
}

} // namespace

void mark_labelled_columns(Scan& scan, std::string_view text) {
    if (!text.contains('\n') || (!text.contains('\t') && !text.contains('|') && !text.contains("   "))) {
        return;
    }
    int read = 0;
    for (const int at : scan.leads()) {
        if (at >= read && scan.is(at, cue::name_label | cue::any_id_label) && !scan.is_one_of(at + 1, ",") &&
            (!scan.adjoins(at + 1) || scan.is_one_of(at + 1, "|.:") || scan.is(at + 1, cue::number_label))) {
            int line = at;
            while (line > read && scan.follows(line)) {
                --line;
            }
            read = mark_columns(scan, line);
        }
    }
}

} // namespace fcm
