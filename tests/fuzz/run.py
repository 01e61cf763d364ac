"""Fuzzes the readers under the address and undefined-behaviour sanitizers, from the tests' sample files.

    FEDCLIMASK_PRESET=fuzz packaging/dev build readers_fuzzer
    packaging/dev exec python tests/fuzz/run.py --minutes 60

An input that crashes, leaks, takes ten seconds or needs 2.5 GB is left in build/fuzz, and the status is not 0.
"""

import argparse
import os
import subprocess
import sys
import zipfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build/fuzz"
FOLDERS = ("tests/records/samples", "tests/records/letters", "tests/records/pictures", "tests/app/cases")
BODIES = {".rtf", ".html", ".xml", ".docx", ".odt"}
LARGEST = 65_536


def name_for(path: Path) -> str:
    if path.suffix in {".png", ".jpg"}:
        return "image"
    uses = {"opt": "list", "labels": "labels", "criteria": "criteria", "heading": "criteria", "1252": "old"}
    return next((use for word, use in uses.items() if word in path.name), "a") + path.suffix


def content_of(path: Path) -> bytes:
    if not zipfile.is_zipfile(path):
        return path.read_bytes()
    with zipfile.ZipFile(path) as package:
        names = [name for name in package.namelist() if name.endswith((".xml", ".rels"))]
        wanted = [name for name in names if not any(word in name for word in ("theme", "settings", "fontTable"))]
        return b"".join(b"\f" + name.encode() + b"\n" + package.read(name) for name in wanted)


def seeds() -> Iterator[bytes]:
    for path in sorted(file for folder in FOLDERS for file in (ROOT / folder).rglob("*.*")):
        # Poppler, Tesseract, Arrow and DCMTK are other people's parsers.
        if path.suffix in {".pdf", ".tif", ".parquet", ".dcm", ".py", ".fodt", ".fods"}:
            continue
        for nesting in ("", " in fhir", " in cda in hl7", " in mime in cda in fhir")[
            : 4 if path.suffix in BODIES else 1
        ]:
            yield f"{name_for(path)}{nesting}\n".encode() + content_of(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=60)
    minutes = parser.parse_args().minutes
    corpus = BUILD / "corpus"
    corpus.mkdir(exist_ok=True)
    for number, seed in enumerate(seeds()):
        (corpus / f"seed-{number}").write_bytes(seed)
    options = {
        "max_total_time": int(minutes * 60),
        "max_len": LARGEST,
        "timeout": 10,
        "rss_limit_mb": 2560,
        "print_final_stats": 1,
        "entropic_scale_per_exec_time": 1,
        "dict": Path(__file__).with_name("tokens.dict"),
        "artifact_prefix": f"{BUILD}/",
    }
    command = [BUILD / "tests/readers_fuzzer", corpus, *(f"-{name}={value}" for name, value in options.items())]
    sys.exit(subprocess.run(command, env={"TMPDIR": "/dev/shm", **os.environ}, check=False).returncode)


if __name__ == "__main__":
    main()
