"""The corpora and the command that the concept benchmarks share."""

import gzip
import json
import os
import subprocess
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = ROOT / "build/release/bin/fedclimask"


def outside_data(relative):
    if "FEDCLIMASK_TEST_DATA" not in os.environ:
        print("Skipped: FEDCLIMASK_TEST_DATA is not set.")
        raise SystemExit(0)
    return Path(os.environ["FEDCLIMASK_TEST_DATA"]) / relative


def read_gzip(relative):
    return gzip.decompress(outside_data(relative).read_bytes()).decode()


def write_notes(path: Path, texts: Iterable[str]):
    path.write_text("".join(json.dumps({"note_id": str(n), "text": text}) + "\n" for n, text in enumerate(texts)))


def annotate(texts: Iterable[str], options: Iterable[str] = ()) -> Iterator[dict]:
    """What `fedclimask annotate` prints for each text."""
    with tempfile.TemporaryDirectory() as folder:
        notes = Path(folder) / "notes.jsonl"
        write_notes(notes, texts)
        with subprocess.Popen([PROGRAM, "annotate", notes, *options], stdout=subprocess.PIPE) as process:
            yield from map(json.loads, process.stdout)
        if process.returncode != 0:
            raise SystemExit(process.returncode)


def concepts(annotation):
    return [span for span in annotation["spans"] if span["kind"] == "concept"]
