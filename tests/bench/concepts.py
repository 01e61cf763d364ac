"""Scores `fedclimask annotate` on BC5CDR, the NCBI disease corpus and NegEx's sentences, and checks drug classes.

packaging/dev build
FEDCLIMASK_TEST_DATA=... python tests/bench/concepts.py [--tagger MODEL]

Exits with 1 when a figure is under its floor.
"""

import argparse
import csv
import re
from collections import defaultdict

from concept_corpora import annotate, concepts, outside_data, read_gzip

# Our categories, and words of the MeSH actions and FDA classes that DrugCentral gives to drugs of each.
CATEGORY_WORDS = {
    "ANTI_INFECTIVE_DRUG": "anti-infective|anti-?bacterial|antiviral|antifungal|antiparasitic|antimalarial",
    "CARDIOVASCULAR_DRUG": "cardiovascular|antihypertensive|hypolipidemic|diuretic|vasodilator|anti-arrhythmia",
    "ONCOLOGY_DRUG": "antineoplastic|kinase inhibitor",
    "PSYCHIATRIC_DRUG": "psychotropic|antidepress|antipsychotic|anti-anxiety|hypnotic|central nervous system stimulant",
    "NEUROLOGIC_DRUG": "anticonvulsant|antiparkinson|anti-dyskinesia|cholinesterase|serotonin.*agonist|nootropic",
    "ANALGESIC_DRUG": "analgesic|opioid",
    "ANESTHETIC_DRUG": "anesthe|neuromuscular",
    "HEMATOLOGIC_DRUG": "hematologic|anticoagulant|platelet|fibrinolytic|hematinic",
    "DIGESTIVE_DRUG": "gastrointestinal|antiemetic|anti-ulcer|laxative",
    "RESPIRATORY_DRUG": "respiratory|bronchodilator|anti-asthmatic|antitussive|decongestant",
    "ENDOCRINE_DRUG": "hypoglycemic|hormone|glucocorticoid|corticosteroid|antithyroid|androgen",
}


def read_pubtator(relative):
    """Each abstract's text, and its mentions as (start, end, our group)."""
    for block in read_gzip(relative).strip().split("\n\n"):
        title, abstract, *rows = block.strip().split("\n")
        cells = [row.split("\t") for row in rows]
        mentions = {(int(c[1]), int(c[2]), "drug" if c[4] == "Chemical" else "condition") for c in cells if len(c) > 4}
        yield f"{title.split('|', 2)[2]} {abstract.split('|', 2)[2]}", mentions


def f1(found, gold):
    right = len(found & gold)
    return 2 * right / (len(found) + len(gold)), f"precision {right / len(found):.3f}, recall {right / len(gold):.3f}"


def score_mentions(relative, options, every):
    """Exact-span F1 by group, and the share of gold mentions that a concept or identifier span overlaps."""
    texts, gold = zip(*list(read_pubtator(relative))[::every], strict=True)
    found, wanted, touched = defaultdict(set), defaultdict(set), []
    for n, (annotation, mentions) in enumerate(zip(annotate(texts, options), gold, strict=True)):
        for span in concepts(annotation):
            found[span["group"]].add((n, span["start"], span["end"]))
        for start, end, group in mentions:
            wanted[group].add((n, start, end))
            touched.append(any(span["start"] < end and start < span["end"] for span in annotation["spans"]))
    scores = {group: f1(found[group], wanted[group]) for group in wanted}
    return scores, (sum(touched) / len(touched), f"of {len(touched)}")


def read_negex():
    """Each sentence with its phrase back in its own case, the phrase's place, and the labels."""
    for line in outside_data("corpora/negex/annotations.txt").read_text().splitlines():
        _, _, phrase, sentence, negation, time, _ = line.split("\t")
        words = phrase.split()
        place = re.search(r"\s+".join(re.escape(word.upper()) for word in words), sentence)
        start, end = place.span() if place else (0, 0)
        restored = " ".join(words) if place else ""
        yield sentence[:start] + restored + sentence[end:], start, start + len(restored), negation, time


def score_context(options, every):
    """A row counts as negated, or historical, when any concept that overlaps its phrase is."""
    rows = list(read_negex())[::every]
    found, gold, covered = defaultdict(set), defaultdict(set), 0
    for n, (row, annotation) in enumerate(zip(rows, annotate((row[0] for row in rows), options), strict=True)):
        _, start, end, negation, time = row
        spans = [span for span in concepts(annotation) if span["start"] < end and start < span["end"]]
        covered += bool(spans)
        for flag, is_so in (("negated", negation == "Negated"), ("historical", time == "Historical")):
            found[flag] |= {n} if any(span[flag] for span in spans) else set()
            gold[flag] |= {n} if spans and is_so else set()
    return {flag: f1(found[flag], gold[flag]) for flag in gold}, (covered / len(rows), f"of {len(rows)}")


def score_drug_classes(options, every):
    def table(name):
        return csv.DictReader(read_gzip(f"vocabularies/drug-class/{name}.tsv.gz").splitlines(), delimiter="\t")

    classes = defaultdict(str)
    for row in table("drugcentral-drug-to-class"):
        classes[row["drugbank_name"]] += row["class_name"].lower() + "|"
    names = list(classes)[::every]
    spans = [concepts(annotation) for annotation in annotate((f"Takes {name}." for name in names), options)]
    categories = {name: found[0]["category"] for name, found in zip(names, spans, strict=True) if found}
    classed = [name for name, category in categories.items() if category.endswith(("_DRUG", "_PRODUCT", "_AGENT"))]
    checked = [name for name in classed if categories[name] in CATEGORY_WORDS]
    agreed = [name for name in checked if re.search(CATEGORY_WORDS[categories[name]], classes[name])]
    return [(len(a) / len(b), f"of {len(b)}") for a, b in ((categories, names), (classed, names), (agreed, checked))]


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--tagger", help="passed to `fedclimask annotate`")
    parser.add_argument("--every", type=int, default=1, metavar="N", help="score every Nth text, as a tagger is slow")
    arguments = parser.parse_args()
    tagger, every = arguments.tagger, arguments.every
    options = ["--tagger", tagger] if tagger else []

    cdr, touched = score_mentions("corpora/bc5cdr/CDR_DevelopmentSet.PubTator.txt.gz", options, every)
    ncbi, _ = score_mentions("corpora/ncbi-disease/NCBIdevelopset_corpus.txt.gz", options, every)
    context, covered = score_context(options, every)
    drugs_found, drugs_classed, classes_agreed = score_drug_classes(options, every)
    figures = [
        ("BC5CDR diseases, F1", cdr["condition"], 0.76),
        ("BC5CDR chemicals, F1", cdr["drug"], 0.85),
        ("BC5CDR mentions touched", touched, 0.85),
        ("NCBI diseases, F1", ncbi["condition"], 0.65),
        ("NegEx rows covered", covered, 0.65),
        ("NegEx negation, F1", context["negated"], 0.93),
        ("NegEx historical, F1", context["historical"], 0),
        ("DrugCentral drugs found", drugs_found, 0),
        ("DrugCentral drugs classed", drugs_classed, 0),
        ("DrugCentral category agrees", classes_agreed, 0),
    ]
    for name, (value, detail), floor in figures:
        print(f"{name:28} {value:.3f}  {f'floor {floor:.2f}' if floor else '':10}  {detail}")
    raise SystemExit(any(value < floor for _, (value, _), floor in figures))


if __name__ == "__main__":
    main()
