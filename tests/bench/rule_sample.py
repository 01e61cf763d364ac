"""Draws criteria that got a whole or partial rule, to be labelled right or wrong.

Usage: python tests/bench/rule_sample.py SEED [--source ctgov|chia|chia-odd] [--count 200]
Needs FEDCLIMASK_TEST_DATA. A rule is wrong if it admits or rules out a plausible patient against the sentence. A
partial rule whose checked parts are right, and rightly joined to its `ask`, is not. The output quotes the data: do not
commit it. chia-odd has the trials with an odd NCT number, which are kept unread while the reader is changed.
"""

import argparse
import random
import re
import tarfile
from pathlib import Path

from concept_corpora import outside_data
from criteria import Json, read_chia, read_trials


def lines_of_even_trials() -> set[str]:
    with tarfile.open(outside_data("corpora/chia/chia_with_scope.tar.gz")) as archive:
        even = [each for each in archive if re.fullmatch(r"NCT\d*[02468]_\w+\.txt", Path(each.name).name)]
        texts = [file.read().decode() for file in map(archive.extractfile, even) if file]
    return {line.strip() for text in texts for line in text.splitlines()}


def criteria_of(source: str) -> list[Json]:
    if source == "chia-odd":
        # A line that an even trial has word for word is not unread.
        seen = lines_of_even_trials()
        return [line.criterion for line in read_chia() if line.text not in seen]
    if source == "chia":
        return [line.criterion for line in read_chia()]
    studies = read_trials(outside_data("corpora/ctgov/studies.json.gz"))  # type: ignore[no-untyped-call]
    return [each for study in studies for each in study["criteria"] if not each["text"].startswith("Registered ")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("seed", type=int)
    parser.add_argument("--source", choices=["ctgov", "chia", "chia-odd"], default="ctgov")
    parser.add_argument("--count", type=int, default=200)
    options = parser.parse_args()
    ruled = [each for each in criteria_of(options.source) if each["coverage"] != "none"]
    drawn = random.Random(options.seed).sample(ruled, min(options.count, len(ruled)))
    for number, criterion in enumerate(drawn, 1):
        print(f"{number}. {criterion['type']}: {criterion['text']}\n   => {criterion['rule']}")


if __name__ == "__main__":
    main()
