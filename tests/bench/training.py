"""Measures private training on MTSamples and the demo, through the command line.

Usage: FEDCLIMASK_TEST_DATA=FOLDER python tests/bench/training.py build/release/bin/fedclimask
"""

import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import mean, median

FIVE = ["--labels", "Cardiovascular / Pulmonary,Orthopedic,Gastroenterology,Neurology,Urology"]
RARER = ["--labels", "Obstetrics / Gynecology,ENT - Otolaryngology,Hematology - Oncology,Ophthalmology,Nephrology"]
TWO = ["--sites", "2", "--skew", "0.7"]
SIX = ["--sites", "6", "--skew", "0.7"]
ROWS = {
    "Defaults": FIVE + TWO,
    "No public knowledge": FIVE + TWO + ["--knowledge", "none"],
    "Level 2": FIVE + TWO + ["--level", "2"],
    "Words": FIVE + TWO + ["--features", "words"],
    "Six sites": FIVE + SIX,
    "Six sites, secure sum": FIVE + SIX + ["--secure-sum"],
    "Rarer labels": RARER + TWO,
}


def train(program, workspace, flags):
    command = [program, "train", workspace, "--json", *flags]
    return json.loads(subprocess.run(command, check=True, capture_output=True, text=True).stdout)


def over_folds(program, workspace, flags, seeds):
    return [
        train(program, workspace, [*flags, "--fold", str(fold), "--seed", str(seed)])
        for fold in range(5)
        for seed in range(seeds)
    ]


def mean_auroc(runs):
    return mean(run["macro_auroc"] for run in runs)


def print_row(program, workspace, name, flags, seeds):
    def cell(privacy, seeds):
        return f"{mean_auroc(over_folds(program, workspace, flags + privacy, seeds)):.3f}"

    plain = "" if "--secure-sum" in flags else cell(["--privacy", "none"], 1)
    print(f"| {name} | {plain} | {cell(['--epsilon', '5'], seeds)} | {cell(['--epsilon', '1'], seeds)} |", flush=True)


def print_asynchrony(program, workspace):
    """Simulated seconds until each strategy first comes within 0.01 of the synchronous result."""
    runs = {
        strategy: over_folds(program, workspace, FIVE + TWO + ["--links", "munich-tokyo", "--strategy", strategy], 1)
        for strategy in ("fedavg", "async")
    }
    for strategy, own in runs.items():
        times = [
            next(
                (p["simulated_seconds"] for p in run["curve"] if p["auroc"] >= goal["macro_auroc"] - 0.01), float("inf")
            )
            for run, goal in zip(own, runs["fedavg"], strict=True)
        ]
        whole = mean(run["simulated_seconds"] for run in own)
        print(f"{strategy}: {mean_auroc(own):.3f}, within 0.01 after {mean(times):.1f} s of {whole:.1f} s")


def print_real_runs(program, folder, notes, name, flags):
    """Each in a workspace of its own, since a budget allows only three."""
    runs = []
    for fold in range(5):
        workspace = Path(folder) / f"real-{name}-{fold}.fcm"
        subprocess.run([program, "import", workspace, notes], check=True, capture_output=True)
        subprocess.run([program, "confirm", workspace, "--each-note-a-patient"], check=True, capture_output=True)
        runs.append(train(program, workspace, [*flags, "--real", "--fold", str(fold)]))
    runs = [run for run in runs if run["macro_auroc"] is not None]
    width = mean(high - low for low, high in (run["macro_auroc_interval"] for run in runs))
    scored = sum(value is not None for run in runs for value in run["auroc"].values())
    print(
        f"Real runs, {name}: {mean_auroc(runs):.3f}, with intervals {width:.3f} wide, and {scored} of 25 labels scored"
    )


def print_baselines(program, workspace):
    run = train(program, workspace, ["--baselines"])
    print(f"Demo: {run['macro_auroc']:.3f}, with {run['bytes'] / 1e6:.1f} MB sent")
    for kind in "no_privacy", "site_alone", "adapted":
        print(f"  {kind}: {mean_auroc(own for own in run['baselines'] if own['kind'] == kind):.3f}")


def print_time(program, workspace, name, flags):
    def cpu_seconds():
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    wall, cpu = [], []
    for _ in range(3):
        wall_before, cpu_before = time.perf_counter(), cpu_seconds()
        train(program, workspace, flags)
        wall.append(time.perf_counter() - wall_before)
        cpu.append(cpu_seconds() - cpu_before)
    print(f"{name}: {median(wall):.2f} s, and {median(cpu):.2f} s of CPU time")


def main(program):
    if "FEDCLIMASK_TEST_DATA" not in os.environ:
        print("Skipped: set FEDCLIMASK_TEST_DATA to the folder that holds corpora/mtsamples.")
        return
    notes = Path(os.environ["FEDCLIMASK_TEST_DATA"]) / "corpora/mtsamples/labelled.csv.gz"
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_STATE_HOME"] = folder  # Where a real run keeps the copy of its ledger
        samples, demo = Path(folder) / "mtsamples.fcm", Path(folder) / "demo.fcm"
        subprocess.run([program, "import", samples, notes], check=True, capture_output=True)
        subprocess.run([program, "demo", demo], check=True, capture_output=True)
        print_time(program, samples, "One command on MTSamples", FIVE + TWO)
        print_time(program, demo, "One command on the demo", [])
        print("| Study | No privacy | ε = 5 | ε = 1 |\n|---|---|---|---|")
        for name, flags in ROWS.items():
            print_row(program, samples, name, flags, 3 if name in ("Defaults", "Rarer labels") else 1)
        updates = over_folds(program, samples, [*FIVE, *TWO, "--privacy", "update"], 1)
        print(f"Update-level privacy: {mean_auroc(updates):.3f}")
        print_asynchrony(program, samples)
        for name in "Defaults", "Rarer labels", "Six sites":
            print_real_runs(program, folder, notes, name, ROWS[name])
        print_baselines(program, demo)


if __name__ == "__main__":
    main(sys.argv[1])
