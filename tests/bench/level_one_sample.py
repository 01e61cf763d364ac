"""Draws level 1 replacements at random, half from PriMock57 and half from MTSamples, to be labelled true or false.

FEDCLIMASK_TEST_DATA=DIR python tests/bench/level_one_sample.py build/release/bin/fedclimask --seed 1 > sample.txt

Neutral tags cannot be false, so they are not drawn.
"""

import argparse
import csv
import io
import json
import random
from collections.abc import Iterator
from pathlib import Path

from concept_corpora import read_gzip
from identifiers import run_on_texts

REACH = 70


def replacements(program: str, texts: list[str]) -> Iterator[str]:
    found = run_on_texts([program, "annotate"], texts)
    masked = run_on_texts([program, "mask", "--level", "1", "--format", "jsonl", "--keep-ids"], texts)
    for text, note, record in zip(texts, found, masked, strict=True):
        spans = sorted(
            (s for s in note["spans"] + note["flagged"] if s["kind"] != "identifier"), key=lambda s: s["start"]
        )
        places = [place for place in record["replacements"] if place["kind"] == "concept"]
        for span, place in zip(spans if note["english"] else [], places, strict=True):
            if span["kind"] == "concept":
                before, after = text[max(0, span["start"] - REACH) : span["start"]], text[span["end"] :][: REACH // 2]
                shown = record["text"][place["start"] : place["end"]]
                yield " ".join(f"{before}«{span['text']} → {shown}»{after}".split())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", type=Path, help="the fedclimask program")
    parser.add_argument("--seed", type=int, required=True)
    parser.add_argument("--count", type=int, default=300)
    arguments = parser.parse_args()
    primock = [json.loads(line)["text"] for line in read_gzip("corpora/marked/primock.jsonl.gz").splitlines()]
    rows = csv.DictReader(io.StringIO(read_gzip("corpora/mtsamples/mtsamples.csv.gz")))
    mtsamples = sorted({row["transcription"] for row in rows if row["transcription"].strip()})
    draw = random.Random(arguments.seed)
    for texts in (primock, mtsamples):
        print("\n".join(draw.sample(list(replacements(str(arguments.program.resolve()), texts)), arguments.count // 2)))


if __name__ == "__main__":
    main()
