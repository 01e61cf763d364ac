"""Fails if a folder includes one above it or a library that belongs elsewhere, or if two types have one name."""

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
    re.compile(r"unistd|sys/|pwd|fcntl|termios|dlfcn|pthread"): ("core/base/system.cpp",),
    re.compile(r"grpc"): ("core/network/",),
    re.compile(r"PDFDoc|tesseract/|leptonica/|arrow/|parquet/"): ("app/readers/",),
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


def stray_queries() -> Iterator[str]:
    for folder in ("core/workflows", "ui", "app"):
        for path in (ROOT / folder).rglob("*.cpp"):
            if re.search(r'"(SELECT|INSERT|UPDATE|DELETE|VACUUM) ', path.read_text(encoding="utf-8")):
                yield f"{path.relative_to(ROOT)} holds SQL, which belongs in core/workspace."


def namesakes() -> Iterator[str]:
    """The linker would silently give both types the inline members of one, such as its destructor."""
    homes: dict[tuple[str, ...], str] = {}
    for path in sorted(path for layer in LAYERS for path in (ROOT / layer).rglob("*.[ch]*")):
        name = path.relative_to(ROOT).as_posix()
        scope: list[str] = []
        for line in path.read_text(encoding="utf-8").splitlines() if path.suffix in {".cpp", ".h"} else []:
            if opened := re.fullmatch(r"namespace ?([\w:]*) \{", line):
                scope.append(opened[1] or name)
            elif line.startswith("} // namespace"):
                scope.pop()
            elif defined := re.match(r"(?:class|struct) (\w+)(?: final)?(?: : .*)? \{", line):
                first = homes.setdefault((*"::".join(scope).split("::"), defined[1]), name)
                if first != name:
                    yield f"{name} defines {defined[1]}, as {first} does."


if __name__ == "__main__":
    sys.exit("\n".join([*faults(), *stray_queries(), *namesakes()]) or 0)
