"""Scores identifier finding on ASQ-PHI, beside Presidio in the same run, and counts the names left in Synthea's notes.

packaging/dev build fedclimask
micromamba create -p build/peers -c conda-forge python=3.12 pip spacy-model-en_core_web_lg
build/peers/bin/pip install presidio-analyzer
FEDCLIMASK_TEST_DATA=DIR build/peers/bin/python tests/bench/identifiers.py build/release/bin/fedclimask
"""

import argparse
import base64
import importlib
import json
import os
import re
import resource
import subprocess
import tarfile
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

type Spans = list[tuple[int, int]]

WORD = re.compile(r"[^\W_]+(?:['’]s)?")
# Words of a tagged value that identify nobody: titles, field labels, generic facility words and relative times.
HARMLESS = re.compile(
    r"dr|mr|mrs|ms|mrn|id|ssn|patient|number|hospital|clinic|medical|center|centre|health|healthcare|care|office"
    r"|facility|branch|downtown|our|the|of|in|at|and|last|next|week|month|year|(19|20)\d\d",
    re.IGNORECASE,
)


class Query(NamedTuple):
    text: str
    values: list[str]


def read_queries(path: Path) -> list[Query]:
    blocks = (block.split("===PHI_TAGS===") for block in path.read_text(encoding="utf-8").split("===QUERY===")[1:])
    return [
        Query(text.strip(), [json.loads(tag)["value"] for tag in tags.strip().splitlines()]) for text, tags in blocks
    ]


def state_pattern(program: Path) -> re.Pattern[str]:
    """The names and codes of states, from the sources of the standard vocabulary."""
    lines = (program.parents[1] / "share/fedclimask/sources/words.tsv").read_text(encoding="utf-8").splitlines()
    return re.compile(r"\b(" + "|".join(line.split("\t")[1] for line in lines if line.startswith("state")) + r")\b")


def run(command: list[str], paths: list[Path]) -> list[Any]:
    output = subprocess.run([*command, *map(str, paths)], capture_output=True, text=True, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def run_on_texts(command: list[str], texts: list[str]) -> list[Any]:
    with tempfile.TemporaryDirectory() as folder:
        notes = Path(folder) / "notes.jsonl"
        notes.write_text("".join(json.dumps({"text": text}) + "\n" for text in texts), encoding="utf-8")
        return run(command, [notes])


def our_spans(command: list[str], texts: list[str]) -> tuple[list[Spans], float]:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    notes = run_on_texts(command, texts)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    spans = [[(s["start"], s["end"]) for s in note["spans"] if s["kind"] == "identifier"] for note in notes]
    return spans, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def presidio_spans(texts: list[str]) -> dict[str, tuple[list[Spans], float]]:
    """With its defaults, and without the two kinds that take in every age, year and nationality."""
    # Presidio's email check would otherwise fetch a list of domain endings.
    domains: Any = importlib.import_module("tldextract")
    domains.extract = domains.TLDExtract(suffix_list_urls=(), cache_dir=None)
    engine = importlib.import_module("presidio_analyzer").AnalyzerEngine()
    start = time.process_time()
    results = [engine.analyze(text, language="en") for text in texts]
    seconds = time.process_time() - start

    def is_harmless(text: str, result: Any) -> bool:
        found = text[result.start : result.end]
        is_calendar_date = re.search(r"\d[/-]\d|^[A-Z][a-z]+\.? \d|\d\w* (of )?[A-Z]", found)
        return bool(result.entity_type == "NRP" or (result.entity_type == "DATE_TIME" and not is_calendar_date))

    plain = [[(r.start, r.end) for r in found] for found in results]
    narrowed = [
        [(r.start, r.end) for r in found if not is_harmless(text, r)]
        for text, found in zip(texts, results, strict=True)
    ]
    return {"Presidio": (plain, seconds), "Presidio, narrowed": (narrowed, seconds)}


def is_removed(text: str, value: str, spans: Spans, states: re.Pattern[str]) -> bool:
    text, value = text.replace("’", "'"), value.replace("’", "'")
    places = [match.start() for match in re.finditer(re.escape(value), text)]
    words = [word for word in WORD.finditer(states.sub(lambda state: " " * len(state[0]), value))]
    left = (
        (place + word.start(), place + word.start() + len(word[0].removesuffix("'s")))
        for place in places
        for word in words
        if not HARMLESS.fullmatch(word[0])
    )
    # A value that is not in its query as tagged counts as left.
    return bool(places) and all(any(a <= start and end <= b for a, b in spans) for start, end in left)


def score(queries: list[Query], spans: list[Spans], states: re.Pattern[str]) -> str:
    pairs = list(zip(queries, spans, strict=True))
    removed = [is_removed(query.text, value, found, states) for query, found in pairs for value in query.values]
    untouched = [not found for query, found in pairs if not query.values]
    return "".join(f"{sum(r) / len(r):>9.3f} {f'({sum(r)}/{len(r)})':<12}" for r in (removed, untouched))


def synthea_resources(archive: Path) -> Iterator[Any]:
    with tarfile.open(archive) as files:
        for member in files:
            if member.name.endswith(".ndjson"):
                yield from map(json.loads, files.extractfile(member) or ())
            elif member.name.endswith(".json") and (file := files.extractfile(member)):
                yield from (entry["resource"] for entry in json.load(file).get("entry", ()))


def report_synthea(mask: list[str], archive: Path) -> None:
    resources = list(synthea_resources(archive))
    names = (name for item in resources if item["resourceType"] == "Patient" for name in item["name"])
    parts = {part for name in names for whole in (*name["given"], name["family"]) for part in whole.split()}
    texts = [
        base64.b64decode(content["attachment"]["data"]).decode()
        for item in resources
        if item["resourceType"] == "DocumentReference"
        for content in item["content"]
    ]
    # A name without its digits is left too, unless it is a word that opens a sentence.
    stems = {stem for part in parts if len(stem := part.rstrip("0123456789")) > 2}
    pattern = re.compile(r"\b(" + "|".join(map(re.escape, parts | stems)) + r")\b")
    rows = {
        "unmasked": texts,
        "text alone": [note["text"] for note in run_on_texts(mask, texts)] if texts else [],
        "with the record": [note["text"] for note in run(mask, [archive])] if texts else [],
    }
    for label, notes in rows.items():
        names_left = sum(len(pattern.findall(text)) for text in notes)
        print(f"{archive.name}, {label}: {names_left} name parts in {len(notes)} notes")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", type=Path, help="the fedclimask program")
    parser.add_argument("--tagger", metavar="MODEL", help="also score the rules together with this tagger")
    parser.add_argument("--without-presidio", action="store_true")
    arguments = parser.parse_args()
    corpora = Path(os.environ["FEDCLIMASK_TEST_DATA"]) / "corpora"
    program = arguments.program.resolve()

    queries = read_queries(corpora / "asq-phi/queries.txt")
    texts = [query.text for query in queries]
    tools = {"FedCliMask": our_spans([str(program), "annotate"], texts)}
    if arguments.tagger:
        tools["FedCliMask, tagger"] = our_spans([str(program), "annotate", "--tagger", arguments.tagger], texts)
    if not arguments.without_presidio:
        tools |= presidio_spans(texts)
    states = state_pattern(program)
    half = len(queries) // 2
    print(f"{'ASQ-PHI':<34}{'values removed':<22}{'clean untouched':<22}CPU seconds")
    for tool, (spans, seconds) in tools.items():
        for part, rows in (("first half", slice(half)), ("second half", slice(half, None)), ("all", slice(None))):
            timing = f"{seconds:.2f}" if part == "all" else ""
            print(f"{f'{tool}, {part}':<32}{score(queries[rows], spans[rows], states)}  {timing}")

    for archive in ("bulk-10-patients.tar.gz", "fhir-r4-bundles.tar.gz"):
        report_synthea([str(program), "mask", "--level", "0", "--format", "jsonl"], corpora / "synthea" / archive)


if __name__ == "__main__":
    main()
