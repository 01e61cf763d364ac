"""Runs packaging/flower under the real Flower. Usage: flower_test.py PROGRAM, with Flower's programs on the PATH."""

import csv
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from deployment import APP, MARKER, SERVER, ask, flower, isolate, make_hospital, run_app, site_config

SKIPPED = 77


def exact_auroc(program: Path, desk: Path, notes: Path) -> float:
    """Of the label Heart. The run's own score has secret noise in it."""
    model = desk.with_suffix(".safetensors")
    ask(program, "export-model", desk, model)
    scored = subprocess.run([program, "predict", model, notes, "--format=csv"], check=True, stdout=subprocess.PIPE)
    scores = [float(row["Heart"]) for row in csv.DictReader(scored.stdout.decode().splitlines())]
    labels = [row["labels"] for row in csv.DictReader(notes.read_text(encoding="utf-8").splitlines())]
    heart = [score for score, label in zip(scores, labels, strict=True) if label == "Heart"]
    others = [score for score, label in zip(scores, labels, strict=True) if label != "Heart"]
    return sum(one > other for one in heart for other in others) / (len(heart) * len(others))


def check(program: Path, folder: Path) -> None:
    isolate(folder)
    sites = [make_hospital(program, folder, name, size) for name, size in [("München Nord", 400), ("Tokyo", 1600)]]
    desk = folder / "desk.fcm"
    # This node names itself, but has no workspace.
    broken = folder / "Lost.fcm"
    config = {"program": str(program), "workspace": str(desk), "nodes": 3, "wait": 0, **SERVER}
    config["study"] = "--labels Heart,Lung --steps 2 --context-alpha 1"
    with flower(folder, [site_config(program, workspace) for workspace in [*sites, broken]]):
        log = run_app(APP, folder, config)
    print(log)
    assert "Run 1: real, with noised scores" in log

    run = ask(program, "runs", desk, "--run", 1)
    assert run["finished"] and exact_auroc(program, desk, folder / "Tokyo.csv") > 0.9, run
    by_name = {site["name"]: site for site in run["sites"]}
    for workspace in sites:
        [charge] = ask(program, "budget", "show", workspace)["charges"]
        assert by_name[workspace.stem]["steps"] == 2 and abs(charge["epsilon"] - run["epsilon"]) < 1e-3
    # FedAvg would give it a fifth.
    assert by_name["München Nord"]["weight"] > 0.27, by_name
    assert by_name["Lost"]["epsilon"] == 0

    assert str(broken) in (folder / "node2.log").read_text(encoding="utf-8"), "The cause is in the node's own log"
    at_the_server = log.encode() + b"".join(file.read_bytes() for file in folder.glob("superlink.*"))
    assert MARKER.encode() not in at_the_server and str(broken).encode() not in at_the_server


if __name__ == "__main__":
    if shutil.which("flower-superlink") is None:
        print("Skipped: Flower is not on the PATH. Install packaging/flower/requirements.txt.")
        sys.exit(SKIPPED)
    with tempfile.TemporaryDirectory() as scratch:
        check(Path(sys.argv[1]).resolve(), Path(scratch))
