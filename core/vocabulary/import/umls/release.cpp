#include "core/vocabulary/import/umls/release.h"

#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "core/records/bad_input.h"
#include "core/vocabulary/languages/language.h"

#include <QRegularExpression>

namespace fcm {
namespace {

namespace conso {
enum Column : std::uint8_t {
    cui,
    lat,
    ts,
    stt = 4,
    ispref = 6,
    sdui = 10,
    sab,
    tty,
    str = 14,
    suppress = 16,
    count = 18
};
}
namespace sty {
enum Column : std::uint8_t { cui, tui, name = 3, count = 6 };
}
namespace rel {
enum Column : std::uint8_t { cui1, kind = 3, cui2, rela = 7, sab = 10, suppress = 14, count = 16 };
}

/// Sources and term types whose names read best, in order.
constexpr auto shown_names = std::to_array<std::pair<std::string_view, std::string_view>>(
    {{"RXNORM", "IN"}, {"SNOMEDCT_US", "PT"}, {"NCI", "PT"}, {"MSH", "MH"}, {"MSH", "NM"}});
constexpr auto preferred_hierarchies = std::to_array<std::string_view>({"SNOMEDCT_US", "NCI"});

/// After the preferred ones, sources follow in the alphabetical order of their first eight letters.
std::uint64_t source_order(std::string_view source) {
    if (const auto* found = std::ranges::find(preferred_hierarchies, source); found != preferred_hierarchies.end()) {
        return found - preferred_hierarchies.begin();
    }
    std::uint64_t order = 0;
    for (std::size_t at = 0; at < sizeof(order); ++at) {
        order = (order << 8U) | (at < source.size() ? static_cast<unsigned char>(source[at]) : ' ');
    }
    return order;
}

/// Without what sources add for their own use: "Gout (disorder)", "Anemia, NOS", "[D]Cough".
std::string_view bare_name(std::string_view name) {
    if (name.size() > 3 && name[0] == '[' && name[2] == ']') {
        name.remove_prefix(3);
    }
    if (const auto tag = name.rfind(" ("); name.ends_with(')') && tag != std::string_view::npos) {
        static const std::set<std::string_view> tags{
            "disorder",   "finding",  "procedure", "substance",       "product",         "organism",
            "diagnosis",  "symptom",  "treatment", "physical object", "body structure",  "morphologic abnormality",
            "medication", "lab test", "device",    "regime/therapy",  "physical finding"};
        if (tags.contains(name.substr(tag + 2, name.size() - tag - 3))) {
            name = name.substr(0, tag);
        }
    }
    for (const std::string_view filler : {", NOS", " NOS", ", unspecified"}) {
        name.remove_suffix(name.ends_with(filler) ? filler.size() : 0);
    }
    return trim(name);
}

std::string_view checked_text(std::string_view text) {
    if (!QByteArrayView(text).isValidUtf8()) {
        throw BadInput("the bytes are not valid UTF-8.");
    }
    return text;
}

} // namespace

UmlsRelease::UmlsRelease()
    : tables_{RrfTable("MRCONSO.RRF", conso::count, [this](auto row) { add_name(row); }),
              RrfTable("MRSTY.RRF", sty::count, [this](auto row) { add_type(row); }),
              RrfTable("MRREL.RRF", rel::count, [this](auto row) { add_relation(row); })} {
    for_each_line(read_file(":/vocabulary/semantic_types.tsv"), TableHeader::present, [&](const TableLine& line) {
        type_ranks_.emplace(line[0], types.size());
        types.push_back({.category = std::string(line[1]), .is_loose = line[2] == "loose"});
    });
}

bool UmlsRelease::read(const std::filesystem::path& path, const std::filesystem::path& scratch_folder,
                       const Progress& progress) {
    const auto files = read_rrf_tables(path, tables_, scratch_folder, progress);
    files_.append_range(files);
    return !files.empty();
}

void UmlsRelease::finish() {
    if (!tables_[0].was_read() || !tables_[1].was_read()) {
        throw Error(files_.front() + ": the release lacks " + (tables_[0].was_read() ? "MRSTY.RRF" : "MRCONSO.RRF") +
                    ". Give the whole folder or zip.");
    }
    for (RrfTable& table : tables_) {
        table.finish();
    }
    if (std::ranges::all_of(concepts, &std::string::empty, &Concept::name)) {
        throw Error(files_.front() + ": the release has no English name that is not suppressed.");
    }
    positions_ = decltype(positions_)();
    std::ranges::sort(parents);
    std::ranges::sort(ingredients);
    ingredients.erase(std::ranges::unique(ingredients).begin(), ingredients.end());
}

std::string UmlsRelease::name() const {
    const QRegularExpression edition(".*(20\\d\\dA[A-D])", QRegularExpression::CaseInsensitiveOption);
    const auto match = edition.match(QString::fromStdString(files_.front()));
    return match.hasMatch() ? "UMLS " + match.captured(1).toUpper().toStdString() : "UMLS";
}

std::uint32_t UmlsRelease::position_of(std::string_view cui) {
    if (!concepts.empty() && concepts[last_position_].cui == cui) { // Tables are sorted by it.
        return last_position_;
    }
    if (const auto found = positions_.find(cui); found != positions_.end()) {
        return last_position_ = found->second;
    }
    if (cui.empty()) {
        throw BadInput("the concept id is missing.");
    }
    last_position_ = concepts.size();
    positions_.emplace(concepts.emplace_back(std::string(checked_text(cui))).cui, last_position_);
    return last_position_;
}

void UmlsRelease::add_name(RrfTable::Row row) {
    if ((row[conso::lat] == "GER" || row[conso::lat] == "JPN") && row[conso::suppress] == "N") {
        auto& translations = concepts[position_of(row[conso::cui])].translations;
        translations += static_cast<char>(row[conso::lat] == "GER" ? Language::german : Language::japanese);
        translations.append(checked_text(row[conso::str])).push_back('\n');
    }
    if (row[conso::lat] != "ENG" || row[conso::suppress] != "N") {
        return;
    }
    const auto name = bare_name(checked_text(row[conso::str]));
    if (name.empty()) {
        return;
    }
    Concept& item = concepts[position_of(row[conso::cui])];
    const std::pair origin(row[conso::sab], row[conso::tty]);
    std::size_t rank = std::ranges::find(shown_names, origin) - shown_names.begin();
    if (rank < shown_names.size()) {
        item.is_clinical = true;
    } else if (row[conso::ts] != "P" || row[conso::stt] != "PF" || row[conso::ispref] != "Y") {
        ++rank;
    }
    if (rank < item.name_rank || (rank == item.name_rank && name < item.name)) {
        item.name = name;
        item.name_rank = rank;
    }
    item.is_in_rxnorm |= origin.first == "RXNORM";
    if (origin.first == "MSH" && (origin.second == "MH" || origin.second == "NM")) {
        item.mesh_id = std::max<std::string_view>(item.mesh_id, row[conso::sdui]); // A heading before a record
    }
    item.terms.append(name).push_back('\n');
}

void UmlsRelease::add_type(RrfTable::Row row) {
    if (const auto found = type_ranks_.find(row[sty::tui]); found != type_ranks_.end()) {
        auto& type = concepts[position_of(row[sty::cui])].type;
        type = std::min(type, found->second);
        types[found->second].name = checked_text(row[sty::name]);
    }
}

void UmlsRelease::add_relation(RrfTable::Row row) {
    // A row says what the second concept is to the first. PAR and RB alone also stand for part-of and the like.
    if (row[rel::suppress] != "N" || row[rel::cui1] == row[rel::cui2]) {
        return;
    }
    if (row[rel::kind] == "PAR" && row[rel::rela] == "inverse_isa") {
        parents.push_back({position_of(row[rel::cui1]), position_of(row[rel::cui2]), source_order(row[rel::sab])});
    } else if (row[rel::rela] == "has_tradename" && row[rel::sab] == "RXNORM") {
        ingredients.push_back({position_of(row[rel::cui1]), position_of(row[rel::cui2])});
    }
}

} // namespace fcm
