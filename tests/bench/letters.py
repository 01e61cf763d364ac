"""Pages a second for each letter format, and rows for Parquet, beside a peer in the same run.

packaging/dev build
apt install libreoffice-writer
python -m venv PEERS && PEERS/bin/pip install python-docx odfpy pymupdf pyarrow pillow
FEDCLIMASK_TEST_DATA=... packaging/dev exec PEERS/bin/python tests/bench/letters.py FOLDER

The letters are MTSamples notes that LibreOffice converts, and they stay in FOLDER. We read and mask them; a peer only
reads them. "Words" is the share of the words, masked from plain text, that are also in the masked letters.
"""

import csv
import io
import json
import re
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq
import pymupdf
from concept_corpora import PROGRAM, read_gzip
from PIL import Image

LETTERS = 400
SCANNED = 12
PEERS = {
    "docx": (
        "python-docx",
        "import docx\nfor f in files: print('\\n'.join(p.text for p in docx.Document(f).paragraphs))",
    ),
    "odt": (
        "odfpy",
        "from odf import opendocument as o, teletype as t\nfor f in files: print(t.extractText(o.load(f).text))",
    ),
    "pdf": ("PyMuPDF", "import pymupdf\nfor f in files: print('\\n'.join(p.get_text() for p in pymupdf.open(f)))"),
    "parquet": ("pyarrow", "import pyarrow.parquet as p\nprint(*p.ParquetFile(files[0]).read()['text'].to_pylist())"),
}


def run(command):
    return subprocess.run(command, capture_output=True, check=True).stdout


def seconds(command, repeats):
    def once():
        start = time.perf_counter()
        subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
        return time.perf_counter() - start

    return min(once() for _ in range(repeats))


def mask(files):
    return [PROGRAM, "mask", *files, "--level", "0", "--format", "jsonl"]


def masked_words(files):
    notes = map(json.loads, run(mask(files)).splitlines())
    return Counter(word for note in notes for word in re.findall(r"\w+", note["text"].lower()))


def scan(pdf):
    pictures = [page.get_pixmap(dpi=300, colorspace="gray") for page in pymupdf.open(pdf)]
    first, *others = (
        Image.frombytes("L", (one.width, one.height), one.samples).convert("1", dither=0) for one in pictures
    )
    first.save(pdf.with_suffix(".tif"), compression="group4", dpi=(300, 300), save_all=True, append_images=others)
    first.save(pdf.with_suffix(".scan.pdf"), resolution=300, save_all=True, append_images=others)


def make(folder):
    rows = csv.DictReader(io.StringIO(read_gzip("corpora/mtsamples/mtsamples.csv.gz")))
    notes = [re.sub(r"(?<=[.:]) ?,", "\n", row["transcription"]) for row in rows if len(row["transcription"]) > 500]
    chosen = notes[:: len(notes) // LETTERS][:LETTERS]
    texts = {f"{number:03}": text for number, text in enumerate(chosen)}
    texts |= {"one": next(text for text in notes if len(text) < 2000), "long": "\n\n".join(chosen)}
    folder.mkdir(parents=True)
    for name, text in texts.items():
        (folder / f"{name}.txt").write_text(text, encoding="utf-8-sig")
    for ending in ("docx", "odt", "pdf"):
        # LibreOffice passes over what follows a few hundred files.
        for half in ("[01]*", "[!01]*"):
            run(["soffice", "--headless", "--convert-to", ending, "--outdir", folder, *folder.glob(f"{half}.txt")])
    for name in ("one", *list(texts)[:SCANNED]):
        scan(folder / f"{name}.pdf")
    for name, column in (("one", notes[:1]), ("long", notes * 10)):
        pq.write_table(pa.table({"note_id": range(len(column)), "text": column}), folder / f"{name}.parquet")
        (folder / f"{name}.jsonl").write_text("".join(json.dumps({"text": text}) + "\n" for text in column))


def peer_for(ending, files):
    if ending in PEERS:
        name, script = PEERS[ending]
        return name, [sys.executable, "-c", f"import sys\nfiles = sys.argv[1:]\n{script}", *files]
    pictures = [str(file).replace(".scan.pdf", ".tif") for file in files]
    # One thread each is Tesseract's fastest way.
    script = 'printf "%s\\n" "$@" | OMP_THREAD_LIMIT=1 xargs -P "$(nproc)" -I{} tesseract {} - --psm 3'
    return "tesseract", ["sh", "-c", script, "sh", *pictures]


def measure(folder, ending, pattern):
    files = sorted(folder.glob(f"{pattern}.{ending}"))
    stems = [folder / file.name.partition(".")[0] for file in files]
    if ending == "parquet":
        count, plain = pq.ParquetFile(files[0]).metadata.num_rows, [stems[0].with_suffix(".jsonl")]
    else:
        count = sum(len(pymupdf.open(stem.with_suffix(".pdf"))) for stem in stems)
        plain = [stem.with_suffix(".txt") for stem in stems]
    repeats = 5 if ending in PEERS else 2
    peer, command = peer_for(ending, files)
    ours, theirs = seconds(mask(files), repeats), seconds(command, repeats)
    expected = masked_words(plain)
    words = (masked_words(files) & expected).total() / expected.total()
    figures = f"{ours:.2f} | {count / ours:,.1f} | {peer} | {theirs / ours:.2f} | {words:.1%}"
    print(f"| {ending} | {len(files)} | {count} | {figures} |", flush=True)


def main():
    folder = Path(sys.argv[1])
    if not folder.exists():
        make(folder)
    print("| Format | Files | Pages or rows | Seconds | A second | Peer | Times the peer | Words |")
    many = "[0-9][0-9][0-9]"
    for ending in ("docx", "odt", "pdf"):
        for pattern in ("one", many, "long"):
            measure(folder, ending, pattern)
    for ending, large in (("scan.pdf", many), ("tif", many), ("parquet", "long")):
        for pattern in ("one", large):
            measure(folder, ending, pattern)


if __name__ == "__main__":
    main()
