"""Times `fedclimask` on MTSamples against QuickUMLS with the same terms, and against `wc -w`, by CPU time in one run.

packaging/dev build
python -m venv PEERS && PEERS/bin/pip install medspacy-quickumls, and add spaCy's en_core_web_sm
FEDCLIMASK_TEST_DATA=... PEERS/bin/python tests/bench/speed.py --index FOLDER

Without --index, only `wc -w` is compared. Exits with 1 when a ratio misses its limit.
"""

import argparse
import csv
import os
import re
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from concept_corpora import PROGRAM, ROOT, annotate, concepts, read_gzip, write_notes

REPEATS = 5
LEAST_SPEEDUP = 100
MOST_TIMES_WC = 15
# QuickUMLS keeps only concepts of certain semantic types, of which this is one.
DISEASE_OR_SYNDROME = "T047"


def cpu_seconds(command):
    def used():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    start = used()
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
    return used() - start


def best_of_turns(*commands):
    """Taking turns spreads the machine's changing load evenly."""
    turns = [[cpu_seconds(command) for command in commands] for _ in range(REPEATS)]
    return [min(times) for times in zip(*turns, strict=True)]


def standard_terms():
    """A compiled vocabulary holds only hashes, so its terms are those of its sources that it finds whole."""
    sources = PROGRAM.parents[1] / "share/fedclimask/sources"
    tables = [*sources.glob("mesh*.tsv"), *(ROOT / "resources/vocabulary").glob("*.tsv")]
    texts = {cell for table in tables for cell in re.split(r"[\t|\n]", table.read_text())}
    texts |= set(re.findall(r'^(?:name: |synonym: ")([^"\n]+)', (sources / "mondo.obo").read_text(), re.MULTILINE))
    texts = sorted(text for text in texts if len(text.strip()) > 1 and not re.fullmatch(r"[A-Z][\d.,D]+", text))
    for text, annotation in zip(texts, annotate(texts), strict=True):
        for span in concepts(annotation):
            if span["text"] == text and span["reason"] in ("Exact match", "Clinical abbreviation"):
                yield text, span["id"]


def build_index(index):
    with tempfile.TemporaryDirectory() as folder:
        terms = list(standard_terms())
        rows = (f"{key}|ENG|P||PF||Y|||||FCM|PT||{text}|0|N||\n" for text, key in terms)
        (Path(folder) / "MRCONSO.RRF").write_text("".join(rows))
        (Path(folder) / "MRSTY.RRF").write_text("".join({f"{key}|{DISEASE_OR_SYNDROME}|||||\n" for _, key in terms}))
        index.mkdir(parents=True)
        install = [sys.executable, "-m", "quickumls.install", "--lowercase", "-d", "unqlite", folder, index]
        subprocess.run(install, stdout=subprocess.DEVNULL, check=True)
        print(f"Indexed {len(terms)} terms for QuickUMLS.")


def quickumls_seconds(index, texts, folder):
    """Matching alone, with QuickUMLS's defaults. spaCy's stop words stand in for NLTK's, which need a download."""
    os.environ.update(NLTK_DATA=str(folder), OMP_NUM_THREADS="1", OPENBLAS_NUM_THREADS="1")
    from quickumls import QuickUMLS
    from spacy.lang.en.stop_words import STOP_WORDS

    (folder / "corpora/stopwords").mkdir(parents=True)
    (folder / "corpora/stopwords/english").write_text("\n".join(STOP_WORDS))
    matcher = QuickUMLS(str(index))
    start = time.process_time()
    matches = sum(len(matcher.match(text)) for text in texts)
    return time.process_time() - start, matches


def bare_match_seconds(table):
    """The least that finding terms can cost: Rust's Aho-Corasick on the text in lower case, with no rule at all."""
    import ahocorasick_rs as peer

    terms = sorted({text.lower().encode() for text, _ in standard_terms()})
    text = table.read_bytes().lower()
    times = []
    for kind in (peer.Implementation.ContiguousNFA, peer.Implementation.DFA):
        matcher = peer.BytesAhoCorasick(terms, peer.MatchKind.LeftmostLongest, implementation=kind)
        for _ in range(REPEATS):
            start = time.process_time()
            matcher.find_matches_as_indexes(text)
            times.append(time.process_time() - start)
    return min(times), len(terms)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--index", type=Path, help="QuickUMLS's index; built if absent")
    parser.add_argument("--every", type=int, default=20, help="QuickUMLS reads every n-th note")
    parser.add_argument("--bare", action="store_true", help="also time a bare match; needs ahocorasick-rs")
    arguments = parser.parse_args()
    csv.field_size_limit(sys.maxsize)
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        table = folder / "mtsamples.csv"
        table.write_text(read_gzip("corpora/mtsamples/mtsamples.csv.gz"))
        mask = [PROGRAM, "mask", table, "--level", "1"]
        wc, one, every = best_of_turns(["wc", "-w", table], [*mask, "--threads", "1"], mask)
        print(f"wc -w: {wc:.3f} s")
        print(f"mask, one thread: {one:.3f} s, {one / wc:.1f} times wc (at most {MOST_TIMES_WC})")
        print(f"mask, all threads together: {every:.3f} s, {every / wc:.1f} times wc")
        has_missed = one / wc > MOST_TIMES_WC
        if arguments.bare:
            bare, terms = bare_match_seconds(table)
            print(
                f"Aho-Corasick over {terms} terms: {bare:.3f} s; mask on one thread takes {one / bare:.1f} times that"
            )
        if arguments.index:
            if not arguments.index.exists():
                build_index(arguments.index)
            rows = csv.DictReader(read_gzip("corpora/mtsamples/labelled.csv.gz").splitlines())
            texts = [row["text"] for row in rows]
            sample = texts[:: arguments.every]
            write_notes(folder / "notes.jsonl", texts)
            (ours,) = best_of_turns([PROGRAM, "annotate", folder / "notes.jsonl", "--threads", "1"])
            theirs, matches = quickumls_seconds(arguments.index, sample, folder)
            our_rate, their_rate = sum(map(len, texts)) / ours, sum(map(len, sample)) / theirs
            print(f"annotate, whole process: {our_rate / 1e6:.1f} MB/s on {len(texts)} notes")
            print(f"QuickUMLS: {their_rate / 1e6:.4f} MB/s on {len(sample)} notes, {matches} matches")
            print(f"{our_rate / their_rate:.0f} times as fast (at least {LEAST_SPEEDUP})")
            has_missed |= our_rate / their_rate < LEAST_SPEEDUP
    raise SystemExit(has_missed)


if __name__ == "__main__":
    main()
