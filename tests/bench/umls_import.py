"""Imports an invented UMLS release, and fails past 8 GB of memory, 20 minutes, or a second to open the result.

packaging/dev build standard_vocabulary vocabulary_driver
python tests/bench/umls_import.py build/release/tests/vocabulary_driver --scale 1

Full size needs 11 GB of disk in TMPDIR. The yardstick is `cut`, which only splits the same lines.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from itertools import islice
from pathlib import Path
from typing import NamedTuple


class Cost(NamedTuple):
    wall: float
    cpu: float
    gigabytes: float

    def __str__(self) -> str:
        return f"{self.wall:.1f} s wall, {self.cpu:.1f} s CPU, {self.gigabytes:.2f} GB at the peak"


def measure(*command: str | Path) -> Cost:
    start = time.monotonic()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{command[0]} failed.")
    return Cost(time.monotonic() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss * 1024 / 1e9)


def sample_names(table: Path) -> list[str]:
    with table.open() as lines:
        rows = [line.split("|") for line in islice(lines, 0, 100_000, 20)]
    return [row[14] for row in rows if row[1] == "ENG" and row[16] == "N"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("driver", type=Path)
    parser.add_argument("--scale", type=float, default=0.02, help="1 is a full release")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        measure(arguments.driver, "generate", folder, str(arguments.scale))
        tables = sorted(folder.iterdir())
        for table in tables:
            rows = int(subprocess.check_output(["wc", "-l", table]).split()[0])
            print(f"{table.name}: {rows:,} rows, {table.stat().st_size / 1e9:.2f} GB", flush=True)
        yardstick = measure("cut", "-d|", "-f1,15", *tables)
        output = folder / "umls.fcmv"
        cost = measure(arguments.driver, "import", output, folder)
        print(f"cut: {yardstick}\nImport: {cost}; {cost.cpu / yardstick.cpu:.1f} times the CPU time of cut")

        names = sample_names(folder / "MRCONSO.RRF")
        opened = subprocess.run([arguments.driver, "open", output, *names], capture_output=True, text=True, check=True)
        size, *found = opened.stdout.splitlines()
        seconds = float(opened.stderr)
        print(f"Result: {size}, {output.stat().st_size / 1e9:.2f} GB, opened in {seconds:.3f} s")
        print(f"Found {len(found):,} of {len(names):,} sampled names")
    if cost.gigabytes >= 8 or cost.wall >= 20 * 60 or seconds >= 1 or len(found) < 0.99 * len(names):
        sys.exit("A target was missed.")


if __name__ == "__main__":
    main()
