"""The pinned packages whose data files are read."""

import hashlib
import pickle
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

REQUIREMENTS = Path(__file__).with_name("requirements.txt")


def download(cache: Path) -> Path:
    folder = cache / f"downloads-{hashlib.sha256(REQUIREMENTS.read_bytes()).hexdigest()[:12]}"
    if not (folder / ".complete").exists():
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", "--require-hashes"]
        subprocess.run([*pip, "--dest", folder, "--requirement", REQUIREMENTS], check=True)
        (folder / ".complete").touch()
    return folder


class DataOnlyUnpickler(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> NoReturn:
        raise pickle.UnpicklingError(f"expected plain data, found {module}.{name}")
