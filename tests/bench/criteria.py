"""How many eligibility criteria become rules, and how well the rules agree with Chia's annotations.

Usage: python tests/bench/criteria.py
Needs FEDCLIMASK_TEST_DATA. Chia marks spans and not concepts, so a term agrees if its words overlap a marked span.
"""

import json
import re
import subprocess
import tarfile
import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from concept_corpora import PROGRAM, annotate, concepts, outside_data

Json = dict[str, Any]

CLINICAL = {"Condition", "Drug", "Procedure"}
NUMBER = r"\d+(?:\.\d+)?"
LIMIT = re.compile(rf"from ({NUMBER}) to ({NUMBER})|([<>])?=? (-?{NUMBER})(?: and <=? ({NUMBER}))?")
MORE = re.compile(r">|≥|at least|greater|more|above|over|older|higher|exceed", re.IGNORECASE)
LESS = re.compile(r"<|≤|at most|less|below|under|younger|lower|up to", re.IGNORECASE)


@dataclass
class Entity:
    kind: str
    start: int
    end: int
    text: str


@dataclass
class Line:
    text: str
    entities: list[Entity]
    criterion: Json = field(default_factory=dict)


def read_trials(path: Path) -> list[Json]:
    printed = subprocess.check_output([PROGRAM, "criteria", path, "--json"])
    return [json.loads(line) for line in printed.splitlines()]


def shares(criteria: Iterable[Json]) -> Json:
    counts = Counter(criterion["coverage"] for criterion in criteria)
    return {"criteria": counts.total()} | {
        key: round(counts[key] / counts.total(), 3) for key in ("whole", "part", "none")
    }


def chia_lines(text: str, annotations: str) -> Iterator[Line]:
    entities = []
    for row in annotations.splitlines():
        if row.startswith("T"):
            _, place, words = row.split("\t")[:3]
            kind, *offsets = re.split("[ ;]", place)
            entities.append(Entity(kind, int(offsets[0]), int(offsets[-1]), words))
    for match in re.finditer(r"\S[^\r\n]*", text):
        inside = [each for each in entities if match.start() <= each.start < match.end()]
        moved = [Entity(each.kind, each.start - match.start(), each.end - match.start(), each.text) for each in inside]
        yield Line(match.group().strip(), moved)


def read_chia() -> list[Line]:
    """Each line is a criterion. One that the product reads as a heading counts as left for a person."""
    with tarfile.open(outside_data("corpora/chia/chia_with_scope.tar.gz")) as archive:
        files = {Path(each.name).name: archive.extractfile(each) for each in archive if each.isfile()}
        texts = {name: file.read().decode() for name, file in files.items() if file and name.endswith((".txt", ".ann"))}
    documents = {
        name[:-4]: list(chia_lines(text, texts[name[:-4] + ".ann"]))
        for name, text in texts.items()
        if name.endswith(".txt") and text.strip()
    }
    with tempfile.TemporaryDirectory() as folder:
        for name, lines in documents.items():
            heading = "Inclusion" if name.endswith("inc") else "Exclusion"
            Path(folder, name + ".txt").write_text(
                f"{heading} Criteria:\n" + "".join(f"- {each.text}\n" for each in lines)
            )
        for trial in read_trials(Path(folder)):
            by_text = {criterion["text"]: criterion for criterion in trial["criteria"]}
            for line in documents[trial["name"]]:
                line.criterion = by_text.get(line.text, {"coverage": "none", "rule": "", "concepts": {}})
    return [line for lines in documents.values() for line in lines]


def stems(text: str) -> set[str]:
    return {word[:6] for word in re.findall(r"[a-z]{4,}", text.lower())} - {"diseas", "disord"}


def agreement(right: int, given: int, found: int, marked: int) -> Json:
    return {"ours": given, "Chia's": marked, "precision": round(right / given, 3), "recall": round(found / marked, 3)}


def concept_agreement(lines: list[Line]) -> Json:
    right = given = found = marked = 0
    for line, annotation in zip(lines, annotate(line.text for line in lines), strict=True):
        clinical = [each for each in line.entities if each.kind in CLINICAL]
        matched: set[int] = set()
        for name, concept in line.criterion["concepts"].items():
            spans = [span for span in concepts(annotation) if span["id"] == concept]
            # A term that shares its words with a neighbour, as in "breast or ovarian cancer", has no span of its own.
            hits = {
                index
                for index, each in enumerate(clinical)
                if any(span["start"] < each.end and each.start < span["end"] for span in spans)
                or (not spans and stems(name) & stems(each.text))
            }
            given += 1
            right += bool(hits)
            matched |= hits
        found += len(matched)
        marked += len(clinical)
    return agreement(right, given, found, marked)


def limits(rule: str) -> Iterator[tuple[set[float], str | None]]:
    """The numbers of each limit on an age or a measure, with its direction if it has one."""
    bare = re.sub(rf'"[^"]*"|within {NUMBER}|at least \d+ of|10\^9/L', "", rule)
    for match in LIMIT.finditer(bare):
        if match.group().startswith(("from", "<", ">", "=")):
            numbers = {float(each) for each in match.group(1, 2, 4, 5) if each}
            yield numbers, match.group(3) if len(numbers) == 1 else None


def value_agreement(lines: list[Line]) -> Json:
    right = given = found = marked = 0
    directions: Counter[bool] = Counter()
    for line in lines:
        values = [each.text for each in line.entities if each.kind == "Value" and re.search(r"\d", each.text)]
        numbers = [{float(n) for n in re.findall(NUMBER, re.sub(r"(?<=\d),(?=\d{3})", "", text))} for text in values]
        matched: set[int] = set()
        for ours, direction in limits(line.criterion["rule"]):
            hits = {index for index, theirs in enumerate(numbers) if ours <= theirs}
            given += 1
            right += bool(hits)
            matched |= hits
            words = values[min(hits)] if len(hits) == 1 else ""
            if direction and bool(MORE.search(words)) != bool(LESS.search(words)) and not re.search(r"\bno", words):
                directions[bool(MORE.search(words)) == (direction == ">")] += 1
        found += len(matched)
        marked += len(values)
    return agreement(right, given, found, marked) | {"same direction": round(directions[True] / directions.total(), 3)}


def main() -> None:
    studies = read_trials(outside_data("corpora/ctgov/studies.json.gz"))
    written = [each for study in studies for each in study["criteria"] if not each["text"].startswith("Registered ")]
    lines = read_chia()
    result = {
        "ClinicalTrials.gov": {"studies": len(studies)} | shares(written),
        "Chia": shares(line.criterion for line in lines),
        "Chia's conditions, drugs and procedures": concept_agreement(lines),
        "Chia's values": value_agreement(lines),
    }
    print(json.dumps(result, indent=2))


if __name__ == "__main__":
    main()
