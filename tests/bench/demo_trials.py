"""Screens the demo's trials: against the generator's hidden state, for speed, at each masking level, and by a model.

Usage: python tests/bench/demo_trials.py [SEED]
The peer for speed is `fedclimask profile`, which also reads each stored note once.
"""

import json
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path
from typing import Any

from concept_corpora import PROGRAM

Json = dict[str, Any]


def run(*arguments: str | Path) -> Json:
    return dict(json.loads(subprocess.check_output([PROGRAM, *arguments, "--json"], stderr=subprocess.DEVNULL)))


def seconds(*arguments: str | Path) -> tuple[float, float]:
    """Of the whole command, on the clock and on the processor."""
    before, start = resource.getrusage(resource.RUSAGE_CHILDREN), time.monotonic()
    run(*arguments)
    elapsed, after = time.monotonic() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
    return elapsed, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def against_truth(checks: list[Json]) -> Json:
    def share(part: str, whole: str) -> float:
        return round(sum(check[part] for check in checks) / sum(check[whole] for check in checks), 3)

    return {
        "truly eligible": sum(check["eligible"] for check in checks),
        "found": share("found", "eligible"),
        "wrongly ruled out": share("ruled_out", "eligible"),
        "precision of candidates": share("found", "candidates"),
        "precision of the likely": share("likely_eligible", "likely"),
        "found, by trial": {check["name"]: round(check["found"] / check["eligible"], 3) for check in checks},
    }


def speed(workspace: Path, names: list[str]) -> Json:
    pairs = [(seconds("trials", "screen", workspace, name), seconds("profile", workspace)) for name in names]
    return {
        "slowest trial, seconds": round(max(own[0] for own, _ in pairs), 2),
        "slowest trial, CPU seconds": round(max(own[1] for own, _ in pairs), 2),
        "median CPU time against profile": round(statistics.median(own[1] / peer[1] for own, peer in pairs), 2),
    }


def masking(workspace: Path, names: list[str]) -> Json:
    costs = [run("trials", "cost", workspace, name) for name in names]
    means = {
        f"level {level}": {
            key: round(statistics.mean(cost["levels"][level][key] for cost in costs), 3)
            for key in ("recall", "precision", "still_likely", "singled_out", "balance")
        }
        for level in range(4)
    }
    return means | {"trials by best level": Counter(cost["best_level"] for cost in costs)}


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        workspace = Path(folder, "demo.fcm")
        run("demo", workspace, *(["--seed", sys.argv[1]] if len(sys.argv) > 1 else []))
        checks = run("trials", "check-demo", workspace)["trials"]
        names = [check["name"] for check in checks]
        result = {
            "level 0 against the truth": against_truth(checks),
            "speed": speed(workspace, names),
            "masking, mean of the trials": masking(workspace, names),
            "AUROC of the default study": {
                name: round(run("trials", "train", workspace, name)["macro_auroc"], 3) for name in names
            },
        }
    print(json.dumps(result, indent=2, ensure_ascii=False))


if __name__ == "__main__":
    main()
