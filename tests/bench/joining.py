"""Measures what a hospital gains by joining, and how far the evidence can be trusted, through the command line.

Usage: FEDCLIMASK_TEST_DATA=FOLDER python tests/bench/joining.py build/release/bin/fedclimask [PART...]

The parts are names, sites, context, calibration, pooled and radiographs. `pooled` needs scikit-learn, and `radiographs`
needs `fedclimask backbone download facebook/dinov2-small`.
"""

import csv
import gzip
import importlib
import json
import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from statistics import mean
from typing import Any

COMMON = ["Cardiovascular / Pulmonary", "Orthopedic", "Gastroenterology", "Neurology", "Urology"]
RARER = ["Obstetrics / Gynecology", "ENT - Otolaryngology", "Hematology - Oncology", "Ophthalmology", "Nephrology"]
KINDS = ["Discharge Summary", "Consult - History and Phy.", "SOAP / Chart / Progress Notes", "Emergency Room Reports"]
SETS = {"Common": COMMON, "Rarer": RARER, "Kinds of note": KINDS}
FINDINGS = ["Atelectasis", "Cardiomegaly", "Consolidation", "Edema", "Pneumothorax"]
TWO = ["--sites", "2", "--skew", "0.7"]
SIX = ["--sites", "6", "--skew", "0.7"]
FOLDS = 5

Note = dict[str, str]


class Bench:
    def __init__(self, program: str, corpora: Path, folder: Path) -> None:
        self.program, self.corpora, self.folder = program, corpora, folder
        with gzip.open(corpora / "mtsamples/labelled.csv.gz", "rt", encoding="utf-8", newline="") as file:
            self.notes = list(csv.DictReader(file))
        self.samples = self.workspace("mtsamples", self.notes)

    def run(self, *arguments: object) -> Any:
        command = [self.program, *map(str, arguments), "--json"]
        return json.loads(subprocess.run(command, check=True, capture_output=True, text=True).stdout)

    def workspace(self, name: str, notes: list[Note]) -> Path:
        table, workspace = self.folder / f"{name}.csv", self.folder / f"{name}.fcm"
        with table.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(notes[0]))
            writer.writeheader()
            writer.writerows(notes)
        self.run("import", workspace, table)
        return workspace

    def train(self, workspace: Path, labels: list[str], *flags: object, seeds: int = 3) -> list[Any]:
        return [
            self.run("train", workspace, "--labels", ",".join(labels), *flags, "--fold", fold, "--seed", seed)
            for fold in range(FOLDS)
            for seed in range(seeds)
        ]


def auroc(runs: list[Any]) -> float:
    return float(mean(run["macro_auroc"] for run in runs))


def baseline(runs: list[Any], kind: str) -> float:
    return auroc([own for run in runs for own in run["baselines"] if own["kind"] == kind])


def print_row(name: str, *figures: float) -> None:
    print(f"| {name} | " + " | ".join(f"{figure:.4f}" for figure in figures) + " |", flush=True)


def labels_of(note: Note) -> list[str]:
    return note["labels"].split("|")


def names(bench: Bench) -> None:
    print("| At ε = 1 | Own names | Named L1, L2… | Each other's names | No knowledge |")
    for name, labels in SETS.items():
        figures = [auroc(bench.train(bench.samples, labels, *TWO, "--epsilon", 1))]
        for way, others in enumerate([[f"L{i + 1}" for i in range(len(labels))], labels[1:] + labels[:1]]):
            new = dict(zip(labels, others, strict=True))
            notes = [n | {"labels": "|".join(new.get(own, own) for own in labels_of(n))} for n in bench.notes]
            figures.append(auroc(bench.train(bench.workspace(f"{name}-{way}", notes), others, *TWO, "--epsilon", 1)))
        print_row(name, *figures, auroc(bench.train(bench.samples, labels, *TWO, "--epsilon", 1, "--knowledge", "none")))


def sites(bench: Bench) -> None:
    print("| Six sites, ε = 2 | Alone, no knowledge | Alone | Federation | Adapted | Secure sum | Adapted |")
    for name, labels in (SETS | {"Common and rarer": COMMON + RARER}).items():
        flags = [*SIX, "--epsilon", 2, "--baselines"]
        plain = bench.train(bench.samples, labels, *flags, "--knowledge", "none", seeds=1)
        runs = bench.train(bench.samples, labels, *flags)
        secure = bench.train(bench.samples, labels, *flags, "--secure-sum", seeds=1)
        print_row(
            name,
            *(baseline(plain, "site_alone"), baseline(runs, "site_alone"), auroc(runs), baseline(runs, "adapted")),
            *(auroc(secure), baseline(secure, "adapted")),
        )


def context(bench: Bench) -> None:
    """Three of six hospitals write poorly. The model is scored at the other three."""
    print("| Poor hospitals | ε | fedavg | ca-fedavg | With α = 1 | With α = 1 and a profile at hand |")
    dice = random.Random(1)
    spoilers: dict[str, Callable[[Note], Note]] = {
        "Clipped notes": lambda note: {"text": " ".join(note["text"].split()[:25])},
        "Clipped, half mislabelled": lambda note: {
            "text": " ".join(note["text"].split()[:25]),
            "labels": (dice.choice(bench.notes) if dice.random() < 0.5 else note)["labels"],
        },
    }
    for name, spoil in spoilers.items():
        notes = [
            note | {"hospital": f"Poor {i % 6}"} | spoil(note) if i % 6 < 3 else note | {"hospital": f"Good {i % 6}"}
            for i, note in enumerate(bench.notes)
        ]
        workspace = bench.workspace(name, notes)
        aware = ["--strategy", "ca-fedavg"]
        exact = bench.train(workspace, COMMON, *aware, "--privacy", "none", seeds=1)[0]
        qualities = ["--qualities", "|".join(f"{site['name']}={site['quality']}" for site in exact["sites"])]
        wholly = [*aware, "--context-alpha", "1"]
        for epsilon in 2, 5:
            figures = []
            for flags in ["--strategy", "fedavg"], aware, wholly, wholly + qualities:
                runs = bench.train(workspace, COMMON, "--epsilon", epsilon, *flags)
                groups = [group for run in runs for group in run["groups"] if group["group"].startswith("Good")]
                figures.append(mean(group["auroc"]["value"] for group in groups))
            print_row(f"{name} | {epsilon}", *figures)


def calibration(bench: Bench) -> None:
    """Of real runs, on a third of the notes that neither trained the model nor set its calibration."""
    print("| Real runs | ε | Median slope | Mean score over prevalence |")
    for epsilon in 1, 5:
        for name, labels in (("Common", COMMON), ("Rarer", RARER)):
            results = []
            for part in range(3):
                stem = f"{name}-{epsilon}-{part}"
                home = bench.workspace(stem, [note for i, note in enumerate(bench.notes) if i % 3 != part])
                away = bench.workspace(f"{stem}-away", bench.notes[part::3])
                bench.run("confirm", home, "--each-note-a-patient")
                bench.run("train", home, "--labels", ",".join(labels), *TWO, "--epsilon", epsilon, "--real")
                model = bench.folder / f"{stem}.safetensors"
                bench.run("export-model", home, model)
                results += bench.run("evaluate", model, away)["labels"].values()
            slopes = sorted(result["calibration_slope"] for result in results)
            excess = sum(result["mean_score"] for result in results) / sum(result["prevalence"] for result in results)
            print_row(f"{name} | {epsilon}", slopes[len(slopes) // 2], excess, slopes[0], slopes[-1])


def pooled(bench: Bench) -> None:
    """All the unmasked notes in one place, without privacy, in five folds of its own."""
    text = importlib.import_module("sklearn.feature_extraction.text")
    classifier = importlib.import_module("sklearn.linear_model").LogisticRegression(C=10, max_iter=1000)
    score = importlib.import_module("sklearn.metrics").roc_auc_score
    print("| scikit-learn's TF-IDF | AUROC |")
    figures: dict[str, list[float]] = {name: [] for name in SETS}
    for fold in range(FOLDS):
        known, held = [note for i, note in enumerate(bench.notes) if i % FOLDS != fold], bench.notes[fold::FOLDS]
        words = text.TfidfVectorizer(sublinear_tf=True, min_df=2)
        inputs = words.fit_transform(note["text"] for note in known)
        tests = words.transform(note["text"] for note in held)
        for name, labels in SETS.items():
            for label in labels:
                classifier.fit(inputs, [label in labels_of(note) for note in known])
                figures[name].append(score([label in labels_of(n) for n in held], classifier.decision_function(tests)))
    for name, own in figures.items():
        print_row(name, mean(own))


def radiographs(bench: Bench) -> None:
    workspace = bench.folder / "chest.fcm"
    bench.run("import", workspace, bench.corpora / "nih-cxr14/labels.csv")
    print("| Backbone | No privacy | ε = 5 | ε = 1 |")
    for backbone in "facebook/dinov2-small", "timm/densenet121.tv_in1k":
        flags = [*TWO, "--backbone", backbone]
        print_row(
            backbone,
            auroc(bench.train(workspace, FINDINGS, *flags, "--privacy", "none", seeds=1)),
            *(auroc(bench.train(workspace, FINDINGS, *flags, "--epsilon", epsilon)) for epsilon in (5, 1)),
        )


def main(program: str, *chosen: str) -> None:
    if "FEDCLIMASK_TEST_DATA" not in os.environ:
        print("Skipped: set FEDCLIMASK_TEST_DATA to the folder that holds corpora/mtsamples.")
        return
    parts = {part.__name__: part for part in (names, sites, context, calibration, pooled, radiographs)}
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_STATE_HOME"] = folder  # Where a real run keeps the copy of its ledger
        bench = Bench(program, Path(os.environ["FEDCLIMASK_TEST_DATA"]) / "corpora", Path(folder))
        for name in chosen or parts:
            parts[name](bench)


if __name__ == "__main__":
    main(*sys.argv[1:])
