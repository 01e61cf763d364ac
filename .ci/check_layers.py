"""Fails if a folder includes one above it, or a library that belongs elsewhere."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CORE = (
    "base records vocabulary annotation masking trials context privacy learning federation network workspace workflows"
)
LAYERS = [f"core/{name}/" for name in CORE.split()] + ["ui/", "app/"]
INCLUDE = re.compile(r'^#include [<"](.+)[>"]', re.MULTILINE)
HOMES = {
    re.compile(r"torch/|ATen/|c10/"): ("core/learning/",),
    re.compile(r"sqlite3"): ("core/base/",),
    re.compile(r"grpc"): ("core/network/",),
    re.compile(r"QWidget|QApplication|QChart"): ("ui/", "app/workbench"),
}


def faults() -> Iterator[str]:
    for rank, layer in enumerate(LAYERS):
        for path in (*(ROOT / layer).rglob("*.cpp"), *(ROOT / layer).rglob("*.h")):
            name = path.relative_to(ROOT).as_posix()
            for header in INCLUDE.findall(path.read_text(encoding="utf-8")):
                if header.startswith(tuple(LAYERS[rank + 1 :])):
                    yield f"{name} includes {header}, from a higher layer."
                for library, homes in HOMES.items():
                    if library.match(header) and not name.startswith(homes):
                        yield f"{name} includes {header}, which belongs in {homes[0]}."


if __name__ == "__main__":
    sys.exit("\n".join(faults()) or 0)
