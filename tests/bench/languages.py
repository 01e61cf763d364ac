"""Scores German and Japanese masking on text that others wrote and marked, and on our own model-written sentences.

packaging/dev build fedclimask
FEDCLIMASK_TEST_DATA=DIR python tests/bench/languages.py [--misses]

Exits with 1 when a figure is under its floor.
"""

import argparse
import json
import re
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from concept_corpora import PROGRAM, ROOT, annotate, concepts, read_gzip, write_notes
from speed import best_of_turns

OWN_TEXT = ROOT / "tests/annotation/languages"
FLOORS = {
    "grascco: identifiers removed": 0.97,
    "grascco: name removed": 0.99,
    "japanese-reports: identifiers removed": 0.98,
    "medtxt: hidden at level 3, touched": 0.92,
    "medtxt: linked, touched": 0.75,
    "grascco: unmarked words kept": 0.98,
    "japanese-reports: unmarked words kept": 0.98,
    "medtxt: unmarked words kept": 0.98,
    "parallel de: same concept and negation": 0.92,
    "parallel ja: same concept and negation": 0.92,
    "speed: de against en": 1 / 3,
    "speed: ja against en": 1 / 3,
}
WORD = re.compile(r"[一-鿿々]+|[ァ-ヺー]+|[ぁ-ゖ]+|[^\W\d_一-鿿々ァ-ヺーぁ-ゖ]+")
TIMED_BYTES = 20_000_000


class Outcome(NamedTuple):
    measure: str
    is_right: bool
    example: str


def places_of(ranges) -> set[int]:
    return {at for start, end in ranges for at in range(start, end)}


def covered(spans) -> set[int]:
    return places_of((span["start"], span["end"]) for span in spans)


def read_own(name: str) -> Iterator[dict]:
    """Documents whose identifiers are marked as {TYPE text}, in the form of the outside corpora."""
    for marked in (OWN_TEXT / name).read_text().split("=====\n"):
        text, values = "", []
        for plain, kind, value in re.findall(r"([^{]*)(?:\{(\w+) ([^}]*)\})?", marked):
            text += plain
            words = [(len(text) + word.start(), len(text) + word.end()) for word in re.finditer(r"\w+", value)]
            values += [{"type": kind.lower(), "words": words}] if kind else []
            text += value
        yield {"text": text, "values": values}


def score_marked(name: str, documents: list[dict]) -> Iterator[Outcome]:
    """An identifier counts only if every one of its words is covered. MedTxt's values run over particles and lists."""
    for document, found in zip(documents, annotate(each["text"] for each in documents), strict=True):
        text, is_read = document["text"], found["language"] in ("de", "ja")
        removed = covered(span for span in found["spans"] if span["kind"] == "identifier")
        hidden = covered(found["spans"] + found["traits"] + found["flagged"])
        yield Outcome(f"{name}: notes read", is_read, found["language"] + " " + text[:40])
        for value in document["values"]:
            places = places_of(value["words"])
            start, end = min(places), max(places) + 1
            example = f"{text[max(0, start - 20) : start]}«{text[start:end]}»{text[end : end + 12]}"
            if name == "medtxt":
                for measure, cover in (("hidden at level 3", hidden), ("linked", covered(concepts(found)))):
                    yield Outcome(f"{name}: {measure}, touched", bool(places & cover), example)
                    yield Outcome(f"{name}: {measure}, every letter", places <= cover, example)
            else:
                left = "".join(text[at] for at in sorted(places - removed))
                yield Outcome(f"{name}: identifiers removed", not left, f"{example} left: {left}")
                yield Outcome(f"{name}: {value['type']} removed", places <= removed, "")
        # Some corpora mark only a value's first occurrence.
        marked = {text[start:end] for value in document["values"] for start, end in value["words"] if name != "medtxt"}
        spared = places_of(
            match.span() for word in marked for match in re.finditer(re.escape(word), text) if len(word) > 1
        )
        spared |= places_of(word for value in document["values"] for word in value["words"] if name != "medtxt")
        for word in WORD.finditer(text):
            places = places_of([word.span()])
            if not places & spared:
                example = (
                    f"{text[max(0, word.start() - 12) : word.start()]}«{word[0]}»{text[word.end() : word.end() + 8]}"
                )
                yield Outcome(f"{name}: unmarked words kept", is_read and not places & removed, example)


def score_parallel(name: str) -> Iterator[Outcome]:
    """The concept is the one that the English sentence gets at its key term. A row where it gets none is left out."""
    rows = [line.split("\t") for line in (OWN_TEXT / name).read_text().splitlines()[2:]]
    found = [list(annotate(row[column] for row in rows)) for column in range(3)]
    for row, english, *others in zip(rows, *found, strict=True):
        start = row[0].lower().index(row[3].lower())
        key = places_of([(start, start + len(row[3]))])
        wanted = max(concepts(english), key=lambda span: len(covered([span]) & key), default=None)
        if wanted is None or not covered([wanted]) & key:
            continue
        for code, sentence, other in zip(("de", "ja"), row[1:3], others, strict=True):
            same = [span for span in concepts(other) if span["id"] == wanted["id"]]
            example = f"{sentence} = {row[0]} [{wanted['name']}] {[(s['name'], s['negated']) for s in concepts(other)]}"
            yield Outcome(f"parallel {code}: same concept", bool(same), "")
            is_same = any(span["negated"] == wanted["negated"] for span in same)
            yield Outcome(f"parallel {code}: same concept and negation", is_same, example)
            flags = {"negated": "negated", "historical": "historical", "family": "family", "hypothetical": "suspected"}
            if same:
                is_right = same[0]["negated"] == (row[4] == "negated") and all(
                    same[0][f] for f, said in flags.items() if said == row[4]
                )
                yield Outcome(f"parallel {code}: context as written", is_right, f"{row[4]}: {sentence}")


def speeds(texts: dict[str, list[str]]) -> dict[str, float]:
    """Bytes in a second of CPU time. A small corpus is repeated, which flatters whatever remembers words."""
    with tempfile.TemporaryDirectory() as folder:
        commands, sizes = [], []
        for code, notes in texts.items():
            size = sum(len(note.encode()) for note in notes)
            repeats = max(1, TIMED_BYTES // size)
            path = Path(folder) / f"{code}.jsonl"
            write_notes(path, notes * repeats)
            sizes.append(size * repeats)
            commands.append([PROGRAM, "mask", path, "--level", "1", "--key-file", Path(folder) / "key"])
        return {code: size / time for code, size, time in zip(texts, sizes, best_of_turns(*commands), strict=True)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument(
        "--misses", metavar="MEASURE", help="list what the measures that hold these words count as wrong"
    )
    parser.add_argument("--without-speed", action="store_true")
    parser.add_argument(
        "--own", default="d", choices="abcd", help="which of our sets: no rule was written with d in view"
    )
    arguments = parser.parse_args()
    corpora = {
        name: list(map(json.loads, read_gzip(f"corpora/marked/{name}.jsonl.gz").splitlines()))
        for name in ("grascco", "japanese-reports", "medtxt", "maccrobat")
    }
    texts = {name: [document["text"] for document in documents] for name, documents in corpora.items()}
    del corpora["maccrobat"]
    corpora |= {f"own {name}": list(read_own(f"{name}_{arguments.own}.txt")) for name in ("german", "japanese")}
    outcomes = [outcome for name, documents in corpora.items() for outcome in score_marked(name, documents)]
    shares = defaultdict(list)
    for measure, is_right, example in [*outcomes, *score_parallel(f"parallel_{arguments.own}.tsv")]:
        shares[measure].append(is_right)
        if arguments.misses and re.search(arguments.misses, measure) and example and not is_right:
            print(" ".join(example.split()))
    figures = {
        measure: (sum(values) / len(values), f"{sum(values)}/{len(values)}") for measure, values in shares.items()
    }
    if not arguments.without_speed:
        rates = speeds(
            {"en": texts["maccrobat"], "de": texts["grascco"], "ja": texts["japanese-reports"] + texts["medtxt"]}
        )
        for code in ("de", "ja"):
            figures[f"speed: {code} against en"] = (
                rates[code] / rates["en"],
                f"{rates[code] / 1e6:.1f}/{rates['en'] / 1e6:.1f} MB/s",
            )
    short = {measure for measure, (figure, _) in figures.items() if figure < FLOORS.get(measure, 0)}
    for measure, (figure, counts) in sorted(figures.items()):
        if not arguments.misses or re.search(arguments.misses, measure):
            print(f"{measure:<48}{figure:>7.3f}  {counts}{'  SHORT' if measure in short else ''}")
    raise SystemExit(bool(short))


if __name__ == "__main__":
    main()
