#include "core/vocabulary/import/overlay.h"

#include "core/base/files.h"
#include "core/base/resource_table.h"
#include "core/base/text.h"
#include "core/vocabulary/import/term_table.h"
#include "core/vocabulary/term_key.h"

#include <fmt/format.h>

#include <set>

namespace fcm {
namespace {

class Overlay {
public:
    explicit Overlay(Draft& draft) : draft_(draft) {}

    std::vector<std::string> apply() {
        add_terms();
        relate("kinds.tsv", &Draft::add_further_parent);
        relate("false_kinds.tsv", &Draft::remove_ancestor);
        classify_by_stem();
        add_abbreviations();
        add_plain_words();
        add_organ_findings();
        add_adjectives();
        mark_groupings_and_sensitive_roots();
        merge_twins();
        return std::move(faults_);
    }

private:
    void read(std::string_view file, const std::function<void(const TableLine&)>& visit) {
        const auto header = file.ends_with(".tsv") ? TableHeader::present : TableHeader::absent;
        for_each_line(read_file(fmt::format(":/vocabulary/{}", file)), header, [&](const TableLine& line) {
            origin_ = fmt::format("{}, line {}", file, line.number);
            visit(line);
        });
    }

    ConceptIndex resolve(std::string_view reference) {
        const auto c = draft_.find(reference);
        if (c == no_concept) {
            faults_.push_back(fmt::format("{}: \"{}\" is unknown.", origin_, reference));
        }
        return c;
    }

    void add_terms() {
        std::vector<TermRow> rows;
        for (const auto* file : {"parents.tsv", "conditions.tsv", "findings.tsv", "procedures.tsv", "devices.tsv",
                                 "anatomy.tsv", "pathogens.tsv", "drug_classes.tsv", "drugs.tsv", "labs.tsv"}) {
            read(file, [&](const TableLine& line) {
                rows.push_back({std::string(line[0]), std::string(line[1]), split_list(line[2], '|'),
                                std::string(line[3]), origin_});
            });
        }
        // A taxon such as "Betaherpesvirinae" tells a clinician nothing, so only those that we list are shown.
        const ConceptIndex pathogen = draft_.find_id("PATHOGEN");
        for (ConceptIndex c = draft_.categories.size(); c < draft_.concepts.size(); ++c) {
            draft_.concepts[c].is_grouping |= draft_.category_of(c) == pathogen;
        }
        faults_ = add_term_rows(draft_, rows);
        for (const TermRow& row : rows) {
            if (row.origin.starts_with("pathogens")) {
                draft_.concepts[draft_.find_name(row.name)].is_grouping = false;
            }
            for (const auto& synonym : row.synonyms) {
                mark_if_brand_is_word(synonym);
            }
        }
    }

    /// "Versed", "Night Nurse".
    void mark_if_brand_is_word(std::string_view text) {
        const auto c = draft_.find_term(text);
        const auto category = c == no_concept ? no_concept : draft_.category_of(c);
        const bool is_english = std::ranges::all_of(split(text, ' '), [&](std::string_view word) {
            return word.size() > 1 && is_upper(word.front()) && (draft_.words.flags(word) & word_english) != 0;
        });
        if (is_english && !is_in_capitals(text) && category != no_concept &&
            draft_.categories[category].group == Group::drug) {
            draft_.terms.at(term_key(text)).flags |= term_ambiguous;
        }
    }

    void relate(std::string_view file, void (Draft::*change)(ConceptIndex, ConceptIndex)) {
        read(file, [&](const TableLine& line) {
            const auto wider = resolve(line[0]);
            for (const auto& name : split_list(line[1], '|')) {
                if (const auto kind = resolve(name); kind != no_concept && wider != no_concept) {
                    (draft_.*change)(kind, wider);
                }
            }
        });
    }

    void classify_by_stem() {
        std::vector<std::pair<std::string, ConceptIndex>> stems;
        read("drug_stems.tsv", [&](const TableLine& line) {
            stems.emplace_back(line[0], line[1].empty() ? no_concept : resolve(line[1]));
        });
        std::ranges::stable_sort(stems, std::greater(), [](const auto& stem) { return stem.first.size(); });
        const std::vector unclassified{draft_.find_id("CHEMICAL_SUBSTANCE")};
        for (DraftConcept& substance : draft_.concepts) {
            if (substance.parents != unclassified || !std::ranges::all_of(substance.name, is_lower)) {
                continue;
            }
            const auto match = std::ranges::find_if(stems, [&](const auto& entry) {
                const std::string_view stem = entry.first;
                return stem.starts_with('-') ? substance.name.ends_with(stem.substr(1))
                                             : substance.name.starts_with(stem.substr(0, stem.size() - 1));
            });
            if (match != stems.end() && match->second != no_concept) {
                substance.parents = {match->second};
            }
        }
    }

    void claim_abbreviation(std::string_view text, std::string_view use, ConceptIndex c) {
        const auto claim = [&](std::uint16_t spelling) {
            const auto flags = static_cast<std::uint16_t>(term_abbreviation | (use == "word" ? term_ambiguous : 0));
            draft_.claim_term({std::string(text), c, spelling, flags});
        };
        if (use != "any") {
            claim(spelling_hash(text));
        } else if (text.ends_with('S')) {
            // Its key is that of a plural, and "CRPS" must not be taken for "CRP".
            claim(spelling_hash(text));
            claim(spelling_hash(lower_case(text)));
        } else {
            claim(0);
        }
    }

    void add_abbreviations() {
        std::set<std::string> plain;
        std::set<std::string> meaningful;
        read("abbreviations.tsv", [&](const TableLine& line) {
            const auto text = line[0];
            const auto use = line[2];
            for (const Token& token : tokenize(text)) {
                if (token.is_word()) {
                    draft_.words.add(fold_word(token.in(text)), word_abbreviation);
                    if (use != "plain" || token.size() == text.size()) {
                        (use == "plain" ? plain : meaningful).insert(fold_word(token.in(text)));
                    }
                }
            }
            const auto c = use == "plain" ? no_concept : resolve(line[1]);
            if (c != no_concept) {
                claim_abbreviation(text, use, c);
            }
        });
        for (const auto& word : meaningful) {
            draft_.words.add(word, plain.contains(word) ? 0 : word_stands_for_concept);
        }
    }

    void add_plain_words() {
        read("plain_words.txt", [&](const TableLine& line) {
            for (const auto& word : split_list(line[0], ' ')) {
                draft_.words.add(word, word_english);
            }
        });
    }

    /// "Hepatic necrosis" and "renal damage" are diseases of their organ, whether or not a source lists them.
    void add_organ_findings() {
        std::vector<std::pair<std::string, bool>> findings;
        read("organ_findings.tsv", [&](const TableLine& line) {
            for (auto& word : split_list(line[1], '|')) {
                findings.emplace_back(std::move(word), line[0] == "tumor");
            }
        });
        read("organs.tsv", [&](const TableLine& line) {
            const auto disease = resolve(line[1]);
            const auto tumor = line[2].empty() ? no_concept : resolve(line[2]);
            for (const auto& organ : split_list(line[0], '|')) {
                for (const auto& [finding, is_tumor] : findings) {
                    if (const auto c = is_tumor ? tumor : disease; c != no_concept) {
                        draft_.offer_term(fmt::format("{} {}", organ, finding), c);
                    }
                }
            }
        });
    }

    /// "Neutropenic" says as much as "neutropenia".
    void add_adjectives() {
        static constexpr auto endings = std::to_array<std::pair<std::string_view, std::string_view>>(
            {{"emia", "emic"},       {"penia", "penic"},        {"uria", "uric"},       {"plegia", "plegic"},
             {"pathy", "pathic"},    {"toxicity", "toxic"},     {"cardia", "cardic"},   {"phasia", "phasic"},
             {"pnea", "pneic"},      {"osis", "otic"},          {"thermia", "thermic"}, {"lepsy", "leptic"},
             {"kinesia", "kinetic"}, {"algesia", "algesic"},    {"mania", "manic"},     {"phobia", "phobic"},
             {"oxia", "oxic"},       {"axia", "axic"},          {"tonia", "tonic"},     {"paresis", "paretic"},
             {"itis", "itic"},       {"thyroidism", "thyroid"}, {"mnesia", "mnesic"}});
        std::map<std::string, ConceptIndex> adjectives;
        for (const auto& [slot, term] : draft_.terms) {
            for (const auto& [noun, adjective] : endings) {
                if (!term.text.ends_with(noun) || !std::ranges::all_of(term.text, is_letter)) {
                    continue;
                }
                const auto category = draft_.category_of(term.concept_index);
                if (category != no_concept && draft_.categories[category].group == Group::condition) {
                    const auto root = lower_case(term.text).substr(0, term.text.size() - noun.size());
                    adjectives.emplace(root + std::string(adjective), term.concept_index);
                }
            }
        }
        for (const auto& [adjective, c] : adjectives) {
            draft_.offer_term(adjective, c);
        }
    }

    void mark_groupings_and_sensitive_roots() {
        read("groupings.txt", [&](const TableLine& line) {
            if (const auto c = resolve(line[0]); c != no_concept) {
                draft_.concepts[c].is_grouping = true;
            }
        });
        read("sensitive.tsv", [&](const TableLine& line) {
            if (const auto c = resolve(line[1]); c != no_concept) {
                const auto bit = std::ranges::find(sensitive_class_names, line[0]) - sensitive_class_names.begin();
                draft_.concepts[c].sensitive |= 1U << bit;
            }
        });
    }

    /// A twin keeps its id and its kinds, so that stored decisions and models still find it.
    void merge_twins() {
        std::unordered_map<ConceptIndex, ConceptIndex> meant;
        read("twins.tsv", [&](const TableLine& line) {
            const ConceptIndex kept = resolve_term(line[0]);
            for (const auto& name : split_list(line[1], '|')) {
                const ConceptIndex twin = resolve_term(name);
                if (kept != no_concept && twin != no_concept && twin != kept) {
                    meant.emplace(twin, kept);
                    draft_.remove_ancestor(kept, twin);
                    draft_.add_further_parent(twin, kept);
                    draft_.concepts[kept].sensitive |= draft_.concepts[twin].sensitive;
                }
            }
        });
        for (DraftTerm& term : draft_.terms | std::views::values) {
            const auto kept = meant.find(term.concept_index);
            term.concept_index = kept == meant.end() ? term.concept_index : kept->second;
        }
        for (DraftWording& wording : draft_.wordings | std::views::values) {
            const auto kept = meant.find(wording.concept_index);
            wording.concept_index = kept == meant.end() ? wording.concept_index : kept->second;
        }
    }

    ConceptIndex resolve_term(std::string_view text) {
        const ConceptIndex c = draft_.find_term(text);
        return c != no_concept ? c : resolve(text);
    }

    Draft& draft_;
    std::string origin_;
    std::vector<std::string> faults_;
};

} // namespace

std::vector<std::string> add_overlay(Draft& draft) { return Overlay(draft).apply(); }

} // namespace fcm
