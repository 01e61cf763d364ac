"""Downloads the pinned sentence encoder, checks it, and copies it to where the programs look for it."""

import argparse
import hashlib
import os
import shutil
import sys
import urllib.request
from pathlib import Path

MODEL = "sentence-transformers/all-MiniLM-L6-v2"
REVISION = "1110a243fdf4706b3f48f1d95db1a4f5529b4d41"
SHA256 = {
    "config.json": "953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41",
    "vocab.txt": "07eced375cec144d27c900241f3e339478dec958f92fddbc551f295c992038a3",
    "model.safetensors": "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
}
TIMEOUT_SECONDS = 300


def is_whole(file: Path) -> bool:
    return file.exists() and hashlib.sha256(file.read_bytes()).hexdigest() == SHA256[file.name]


def download(file: Path) -> None:
    hub = os.environ.get("HF_ENDPOINT", "https://huggingface.co").rstrip("/")
    url = f"{hub}/{MODEL}/resolve/{REVISION}/{file.name}"
    try:
        with urllib.request.urlopen(url, timeout=TIMEOUT_SECONDS) as response:
            file.write_bytes(response.read())
    except OSError as error:
        sys.exit(f"{url} cannot be fetched: {error}. Set HF_ENDPOINT to a mirror, or put the file in {file.parent}.")
    if not is_whole(file):
        sys.exit(f"{url} does not match its checksum.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cache", type=Path, required=True)
    parser.add_argument("--output", type=Path, required=True)
    arguments = parser.parse_args()
    kept = arguments.cache / f"encoder-{REVISION[:12]}"
    for folder in (kept, arguments.output):
        folder.mkdir(parents=True, exist_ok=True)
    for name in SHA256:
        if not is_whole(kept / name):
            download(kept / name)
        shutil.copyfile(kept / name, arguments.output / name)


if __name__ == "__main__":
    main()
