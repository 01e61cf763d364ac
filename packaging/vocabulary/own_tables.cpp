#include "core/annotation/annotation.h"
#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "core/vocabulary/languages/word_cues.h"
#include "packaging/vocabulary/pack_sources.h"

#include <fmt/format.h>

namespace fcm {
namespace {

namespace fs = std::filesystem;
using Item = PackDraft::Item;

void add_gloss(Item& item, const std::string& gloss) {
    if (!std::ranges::contains(item.glosses, gloss)) {
        item.glosses.push_back(gloss);
    }
}

class TableReader {
public:
    TableReader(PackDraft& draft, Language language, const Vocabulary& vocabulary)
        : draft_(draft), language_(language), vocabulary_(vocabulary) {
        for (ConceptIndex c = 0; c < vocabulary.size(); ++c) {
            by_name_.try_emplace(lower_case(vocabulary.name(c)), c);
        }
    }

    void read(const fs::path& table, void (TableReader::*add_row)(const TableLine&)) {
        for_each_line(read_file(table), table.extension() == ".tsv" ? TableHeader::present : TableHeader::absent,
                      [&](const TableLine& line) {
                          place_ = fmt::format("{}, line {}", table.string(), line.number);
                          (this->*add_row)(line);
                      });
    }

    void add_term(const TableLine& line) {
        const ConceptIndex c = concept_named(line[0]);
        const auto wordings = split_list(line[1], '|');
        if (c == no_concept || wordings.empty()) {
            return;
        }
        // A row that has the concept's own name knows best what it is called.
        draft_.items[pack::key_in(pack::Space::concept_name, lower_case(line[0]))].text = wordings.front();
        auto& name = draft_.items[pack::key_in(pack::Space::concept_name, lower_case(vocabulary_.name(c)))].text;
        name = name.empty() ? wordings.front() : name;
        for (const auto& wording : wordings) {
            const bool is_name = &wording == &wordings.front();
            draft_.amend(term_keys(language_, wording), [&](Item& item) {
                if ((item.flags & pack::term) == 0 || (is_name && !item.is_name_of_concept)) {
                    const bool is_noun = tokenize(wording).front().is_capitalised();
                    item.flags = (item.flags & pack::continues) | pack::term | (is_noun ? pack::capitalised : 0U);
                    item.id = vocabulary_.id(c);
                    item.is_name_of_concept = is_name;
                    item.glosses = {std::string(line[0])};
                    add_gloss(item, std::string(vocabulary_.name(c)));
                }
            });
        }
    }

    void add_part(const TableLine& line) {
        const std::uint32_t kind = 1U << position_in(pack::flag_names, line[0]);
        const auto glosses = split_list(line[2], '|');
        const bool ends_term = (kind & (pack::head | pack::change)) != 0;
        const ConceptIndex general = ends_term ? concept_named(glosses.back()) : no_concept;
        for (const auto& wording : split_list(line[1], '|')) {
            draft_.amend(term_keys(language_, wording), [&](Item& item) {
                item.flags |= kind;
                if (item.id.empty() && general != no_concept) {
                    item.id = vocabulary_.id(general);
                }
                for (const auto& gloss : glosses) {
                    add_gloss(item, gloss);
                }
            });
        }
    }

    void add_plain(const TableLine& line) {
        for (const auto& word : split_list(line[0], ' ')) {
            if (language_ != Language::japanese || !hides_cue(draft_, word)) {
                draft_.flag(word_keys(language_, word), pack::plain);
            }
        }
    }

    void add_trait(const TableLine& line) {
        const auto type = line[0] == "general"
                              ? std::to_underlying(TraitType::general_word)
                              : position_in(trait_type_names | std::views::transform(lower_case), line[0]);
        amend_words(line[1], pack::trait, [&](Item& item) { item.sense.trait = type; });
    }

    void add_cue(const TableLine& line) {
        if (line[0] == "region") {
            amend_words(line[1], pack::region, [](Item&) {});
            return;
        }
        const std::uint64_t cue = 1ULL << position_in(word_cue::names, line[0]);
        amend_words(line[1], pack::cue, [&](Item& item) { item.sense.cues |= cue; });
    }

    void add_context(const TableLine& line) {
        using Cue = pack::ContextCue;
        constexpr auto actions =
            std::to_array<std::string_view>({"forward", "near", "backward", "last", "stop", "section", "pseudo"});
        constexpr std::array members{&Cue::forward, &Cue::near,    &Cue::backward, &Cue::last,
                                     &Cue::stop,    &Cue::section, &Cue::stop};
        const auto member = members.at(position_in(actions, line[0]));
        unsigned flags = 0;
        for (const auto& name : split_list(line[1], ' ')) {
            flags |= 1U << position_in(context_names, name);
        }
        amend_words(line[2], pack::cue, [&](Item& item) {
            Cue& cue = item.sense.context;
            cue.*member |= flags;
            cue.is_heading = cue.is_heading || line[0] == "section";
            cue.is_set = true;
        });
    }

    void add_english(const TableLine& line) {
        amend_words(line[1], pack::cue, [&](Item& item) { item.english = line[0]; });
    }

    std::vector<std::string> faults;

private:
    void amend_words(std::string_view wordings, std::uint32_t flag, const auto& change) {
        for (const auto& wording : split_list(wordings, '|')) {
            draft_.amend(word_keys(language_, wording), [&](Item& item) {
                item.flags |= flag;
                change(item);
            });
        }
    }

    std::size_t position_in(const auto& names, std::string_view name) {
        const auto found = std::ranges::find(names, name);
        if (found == names.end()) {
            faults.push_back(fmt::format("{}: there is no class {}.", place_, name));
            return 0;
        }
        return found - names.begin();
    }

    /// As an English note would be read, so that both give the same concept.
    ConceptIndex concept_named(std::string_view english) {
        ConceptIndex c = vocabulary_.find_id(english);
        c = c != no_concept ? c : vocabulary_.find_term(english);
        if (const auto named = by_name_.find(lower_case(english)); c == no_concept && named != by_name_.end()) {
            c = named->second;
        }
        if (c == no_concept) {
            faults.push_back(fmt::format("{}: \"{}\" is no known concept.", place_, english));
        }
        return c;
    }

    PackDraft& draft_;
    Language language_;
    const Vocabulary& vocabulary_;
    std::unordered_map<std::string, ConceptIndex> by_name_;
    std::string place_;
};

} // namespace

std::vector<std::string> add_own_tables(PackDraft& draft, Language language, const fs::path& folder,
                                        const Vocabulary& vocabulary) {
    TableReader reader(draft, language, vocabulary);
    auto tables = std::vector<fs::path>(fs::directory_iterator(folder / "terms"), fs::directory_iterator());
    std::ranges::sort(tables);
    for (const auto& table : tables) {
        reader.read(table, &TableReader::add_term);
    }
    reader.read(folder / "parts.tsv", &TableReader::add_part);

    reader.read(folder / "traits.tsv", &TableReader::add_trait);
    reader.read(folder / "cues.tsv", &TableReader::add_cue);
    reader.read(folder / "context.tsv", &TableReader::add_context);
    reader.read(folder / "screening.tsv", &TableReader::add_english);
    reader.read(folder / "plain.txt", &TableReader::add_plain);
    return std::move(reader.faults);
}

} // namespace fcm
