"""Measures the hub between real processes on loopback.

Usage: packaging/dev build fedclimask hub_driver
       FEDCLIMASK_TEST_DATA=FOLDER python tests/bench/hub.py build/release links|many|study
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean

from hub_processes import LABELS, SITES, Federation, mtsamples, split_mtsamples

PAPER_ROUND_TRIPS = {"Munich": (0.020, 0.040), "Tokyo": (0.200, 0.350)}


def measure_links(build, folder):
    """The driver fetches the model as it changes, and scores it exactly on the held-out patients."""
    with Federation(build / "bin/fedclimask", folder, split_mtsamples(folder), PAPER_ROUND_TRIPS) as federation:
        federation.run("import", folder / "all.fcm", mtsamples())
        curves = {"fedavg": [], "async": []}
        for fold in range(5):
            for strategy, own in curves.items():
                run = federation.launch("--strategy", strategy, "--fold", str(fold))
                command = [build / "tests/hub_driver", "follow", federation.desk, str(run), folder / "all.fcm"]
                own.append(json.loads(subprocess.run(command, check=True, capture_output=True).stdout))
    for strategy, own in curves.items():
        times = [
            next((seconds for seconds, auroc in curve if auroc >= goal[-1][1] - 0.01), float("inf"))
            for curve, goal in zip(own, curves["fedavg"], strict=True)
        ]
        auroc, whole = mean(curve[-1][1] for curve in own), mean(curve[-1][0] for curve in own)
        print(f"{strategy}: {auroc:.3f}, within 0.01 after {mean(times):.1f} s of {whole:.1f} s; by fold {times}")


def measure_study(build, folder):
    """From offer to model, once for each fold. Each party's reports, before and after, are left in build/reports."""
    reports = build.parent / "reports"
    reports.mkdir(exist_ok=True)
    about = ["--name=Specialty of a note", "--purpose=To sort clinical notes by specialty without sharing them"]
    about += [
        "--protocol=Example protocol, version 1",
        "--ethics-reference=Example board, 001",
        "--contact=office@example.org",
    ]
    with Federation(build / "bin/fedclimask", folder, split_mtsamples(folder)) as federation:

        def report(name, when):
            workspace = federation.desk if name == "operator" else federation.workspace(name)
            for edition in ("internal", "shareable"):
                federation.run("report", workspace, reports / f"{name}-{when}-{edition}.pdf", "--edition", edition)

        federation.run("import", folder / "all.fcm", mtsamples())
        officer = ["--passphrase-file", folder / "passphrase"]
        federation.run("site", "policy", federation.workspace("Tokyo"), "--largest-epsilon=0", *officer)
        federation.run(
            "operator", "report", federation.desk, reports / "operator-plan.pdf", "--labels", ",".join(LABELS), *about
        )
        exact, noised = [], []
        for fold in range(5):
            run = federation.launch("--fold", str(fold), *about)
            tokyo = federation.workspace("Tokyo")
            while not (
                waiting := [
                    one
                    for one in federation.run("site", "requests", tokyo)["requests"]
                    if one["standing"] == "Needs approval"
                ]
            ):
                time.sleep(0.1)
            if fold == 0:
                report("Tokyo", "before")
            federation.run("site", "approve", tokyo, waiting[0]["hash"], "--reason=The board has agreed", *officer)
            command = [build / "tests/hub_driver", "follow", federation.desk, str(run), folder / "all.fcm"]
            exact.append(json.loads(subprocess.run(command, check=True, capture_output=True).stdout)[-1][1])
            noised.append(federation.run("operator", "follow", federation.desk, str(run))["macro_auroc"])
            for name in ["operator", *SITES] if fold == 0 else []:
                report(name, "after")
        federation.run("export-model", federation.desk, reports / "model.safetensors")
    print(f"Exact AUROC {mean(exact):.3f} ({min(exact):.3f} to {max(exact):.3f}); noised, {mean(noised):.3f}")


def measure_many(build, folder):
    subprocess.run([build / "tests/hub_driver", "many", folder, "200", *LABELS], check=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        measure = {"links": measure_links, "many": measure_many, "study": measure_study}[sys.argv[2]]
        measure(Path(sys.argv[1]).resolve(), Path(scratch))
