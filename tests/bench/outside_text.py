"""Scores masking on text that others wrote and marked, and on planted identifiers, beside Presidio in the same run.

packaging/dev build fedclimask
micromamba create -p build/peers -c conda-forge python=3.12 pip spacy-model-en_core_web_lg
build/peers/bin/pip install presidio-analyzer faker==40.83.0
FEDCLIMASK_TEST_DATA=DIR build/peers/bin/python tests/bench/outside_text.py build/release/bin/fedclimask
"""

import argparse
import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from concept_corpora import read_gzip
from identifiers import Spans, presidio_spans, run_on_texts
from planted import Marked, Value, planted_sets, read_word_lists

type Shares = dict[str, list[bool]]

FEWEST_JUDGMENTS = 3


class Found(NamedTuple):
    identifiers: Spans
    hidden: Spans  # Whatever level 3 hides


def read_marked(name: str) -> list[Marked]:
    documents = map(json.loads, read_gzip(f"corpora/marked/{name}.jsonl.gz").splitlines())
    return [Marked(d["text"], [Value(v["type"], list(map(tuple, v["words"]))) for v in d["values"]]) for d in documents]


def ours(command: list[str], texts: list[str]) -> Iterator[Found]:
    for note in run_on_texts(command, texts):
        spans = note["spans"] + note["traits"] + note["flagged"]
        yield Found(
            [(s["start"], s["end"]) for s in spans if s["kind"] == "identifier"],
            [(s["start"], s["end"]) for s in spans],
        )


def presidio(texts: list[str]) -> Iterator[Found]:
    return (Found(spans, spans) for spans in presidio_spans(texts)["Presidio"][0])


def everyday_words(judgments: list[Marked]) -> set[str]:
    """The words that three or more of the court's judgments use in lower case: a list that owes nothing to medicine."""
    uses = Counter(word for judgment in judgments for word in set(re.findall(r"\b[a-z]+\b", judgment.text)))
    return {word for word, count in uses.items() if count >= FEWEST_JUDGMENTS}


def places_of(spans: Spans) -> set[int]:
    return {at for start, end in spans for at in range(start, end)}


def score(name: str, documents: list[Marked], found: list[Found], everyday: set[str]) -> Shares:
    shares: Shares = defaultdict(list)
    for document, spans in zip(documents, found, strict=True):
        removed, hidden = places_of(spans.identifiers), places_of(spans.hidden)
        for value in document.values:
            places = places_of(value.words)
            if name == "maccrobat":
                shares[f"{value.type} touched"].append(bool(places & hidden))
                shares["terms not taken for identifiers"].append(not places & removed)
            else:
                shares[f"{value.type} removed"].append(places <= removed)
        marked = places_of([word for value in document.values for word in value.words])
        for word in re.finditer(r"[^\W\d_]+", document.text):
            if not name.startswith("planted") and word[0].lower() in everyday and word.start() not in marked:
                shares["everyday words kept"].append(word.start() not in hidden)
    return shares


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", type=Path, help="the fedclimask program")
    parser.add_argument("--tagger", metavar="MODEL", help="also score the rules together with this tagger")
    parser.add_argument("--without-presidio", action="store_true")
    parser.add_argument("--seed", type=int, default=2, help="of the planted values")
    arguments = parser.parse_args()
    annotate = [str(arguments.program.resolve()), "annotate"]
    lists = read_word_lists(arguments.program.resolve())

    tools: dict[str, Callable[[list[str]], Iterator[Found]]] = {"FedCliMask": lambda texts: ours(annotate, texts)}
    if arguments.tagger:
        tools["with the tagger"] = lambda texts: ours([*annotate, "--tagger", arguments.tagger], texts)
    if not arguments.without_presidio:
        tools["Presidio"] = presidio
    sets = {name: read_marked(name) for name in ("tab", "aci-bench", "maccrobat")} | planted_sets(lists, arguments.seed)
    everyday = everyday_words(sets["tab"])
    print(f"{'':<46}{'count':>7}" + "".join(f"{tool:>17}" for tool in tools))
    for name, documents in sets.items():
        texts = [document.text for document in documents]
        scores = [score(name, documents, list(tool(texts)), everyday) for tool in tools.values()]
        for measure, values in sorted(scores[0].items()):
            cells = "".join(f"{sum(shares[measure]) / len(values):>17.3f}" for shares in scores)
            print(f"{f'{name}: {measure}':<46}{len(values):>7}{cells}")


if __name__ == "__main__":
    main()
