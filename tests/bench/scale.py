"""Imports a million 3 KB notes, then times the table and its search.

Usage: packaging/dev build fedclimask table_driver && python tests/bench/scale.py [NOTES]
Needs FEDCLIMASK_TEST_DATA, and 10 GB in the temporary folder.
"""

import csv
import gzip
import json
import os
import random
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BUILD = Path(os.environ.get("FEDCLIMASK_BUILD", Path(__file__).resolve().parents[2] / "build/release"))


def write_notes(path, count):
    """MTSamples' transcriptions in a seeded order, each with its own ids and number."""
    with gzip.open(Path(os.environ["FEDCLIMASK_TEST_DATA"]) / "corpora/mtsamples/labelled.csv.gz", "rt") as file:
        rows = [(row["text"].replace('"', '""'), row["labels"]) for row in csv.DictReader(file)]
    with path.open("w") as file:
        file.write("note_id,patient_id,hospital,text,labels\n")
        for n, (text, labels) in enumerate(random.Random(1).choices(rows, k=count)):
            file.write(f'N{n},P{n // 4},Hospital {n * 6 // count},"{text} Dictation {n}.","{labels}"\n')


def main():
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000
    with tempfile.TemporaryDirectory() as folder:
        notes, workspace = Path(folder, "notes.csv"), Path(folder, "notes.fcm")
        write_notes(notes, count)
        start = time.monotonic()
        subprocess.run(["wc", "-w", notes], check=True, stdout=subprocess.DEVNULL)
        word_count_seconds = time.monotonic() - start
        start = time.monotonic()
        subprocess.run([BUILD / "bin/fedclimask", "import", workspace, notes], check=True, stdout=sys.stderr)
        seconds = time.monotonic() - start
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        result = {
            "bytes a note": notes.stat().st_size // count,
            "import seconds": round(seconds),
            "times wc -w": round(seconds / word_count_seconds, 1),
            "CPU seconds": round(usage.ru_utime + usage.ru_stime),
            "peak MB": usage.ru_maxrss // 1000,
            "workspace GB": round(workspace.stat().st_size / 1e9, 2),
            "milliseconds": json.loads(subprocess.check_output([BUILD / "tests/table_driver", workspace])),
        }
    print(json.dumps(result, indent=2))


if __name__ == "__main__":
    main()
