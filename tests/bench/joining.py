"""Measures what a hospital gains by joining, and how far the evidence can be trusted, through the command line.

Usage: FEDCLIMASK_TEST_DATA=FOLDER python tests/bench/joining.py build/release/bin/fedclimask [PART...]

The parts are names, sites, outlook, context, calibration, pooled and radiographs. `pooled` needs scikit-learn, and
`radiographs` needs both its backbones, from `fedclimask backbone download`.
"""

import csv
import gzip
import importlib
import itertools
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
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

    def table(self, name: str, notes: list[Note]) -> Path:
        table = self.folder / f"{name}.csv"
        with table.open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list(notes[0]))
            writer.writeheader()
            writer.writerows(notes)
        return table

    def workspace(self, name: str, notes: list[Note]) -> Path:
        workspace = self.folder / f"{name}.fcm"
        self.run("import", workspace, self.table(name, notes))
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
        print_row(
            name, *figures, auroc(bench.train(bench.samples, labels, *TWO, "--epsilon", 1, "--knowledge", "none"))
        )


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


def outlook(bench: Bench) -> None:
    """What each of six sites is told before it spends, beside rehearsals on all their notes."""
    print("| Six sites | ε | Sites told likely | Forecast | Federation | Alone | Adapted |")
    folder = bench.folder / "federation"
    folder.mkdir()
    notes = [note | {"hospital": f"Site {i % 6}"} for i, note in enumerate(bench.notes)]
    tables = {f"Site {site}": bench.table(f"site-{site}", bench.notes[site::6]) for site in range(6)}
    together = bench.workspace("six", notes)
    with importlib.import_module("hub_processes").Federation(bench.program, folder, tables) as federation:
        homes = [federation.workspace(site) for site in tables]
        for home in homes:
            bench.run("site", "policy", home, "--largest-epsilon=0", "--passphrase-file", folder / "passphrase")
        for (name, labels), epsilon in itertools.product(SETS.items(), (0.3, 2)):
            flags = ["--labels", ",".join(labels), "--epsilon", epsilon]
            offer = bench.run("operator", "launch", federation.desk, *flags, "--detach")["hash"]
            told = []
            for home in homes:
                while offer not in json.dumps(bench.run("site", "requests", home)):
                    time.sleep(0.1)
                told.append(bench.run("site", "requests", home, "--hash", offer)["internal"]["outlook"])
            forecast = mean(float(re.findall(r"should reach about (\d\.\d+)", words)[0]) for words in told)
            runs = bench.train(together, labels, "--epsilon", epsilon, "--baselines", seeds=1)
            row = f"{name} | {epsilon} | {sum(words.startswith('Likely') for words in told)}"
            print_row(row, forecast, auroc(runs), baseline(runs, "site_alone"), baseline(runs, "adapted"))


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
    print("| Real runs | ε | Median slope | Mean score over prevalence | Least slope | Greatest |")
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
            slopes = sorted(filter(None, (result["calibration_slope"] for result in results)))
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
    parts = {part.__name__: part for part in (names, sites, outlook, context, calibration, pooled, radiographs)}
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_STATE_HOME"] = folder  # Where a real run keeps the copy of its ledger
        bench = Bench(program, Path(os.environ["FEDCLIMASK_TEST_DATA"]) / "corpora", Path(folder))
        for name in chosen or parts:
            parts[name](bench)


if __name__ == "__main__":
    main(*sys.argv[1:])
