"""Times one trial and one table over 130,000 notes and a million coded facts.

Usage: python tests/bench/chart_scale.py [FOLDER]
Needs FEDCLIMASK_TEST_DATA. The notes are MTSamples' in a seeded order, and the facts are invented. The peer is `wc -w`
over the imported files. A folder, if named, keeps the workspace for the next run.
"""

import csv
import datetime
import gzip
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from concept_corpora import PROGRAM, outside_data

NOTES, FACTS, PATIENTS, HOSPITALS = 130_000, 1_000_000, 26_000, 6
DIAGNOSES = ["E11.9", "I10", "N18.3", "I50.9", "J45.909", "E78.5", "F32.9", "M17.9", "K21.9", "I48.91", "E66.9"]
DRUGS = ["Metformin 500 mg", "Lisinopril 10 mg", "Atorvastatin 20 mg", "Apixaban 5 mg", "Sertraline 50 mg"]
VALUES = [("Potassium", 4.3, "mmol/L"), ("HbA1c", 6.5, "%"), ("eGFR", 70, "mL/min"), ("BMI", 28, "kg/m2")]
ROWS = ["is female", "age >= 65", 'has "diabetes mellitus"', 'has "heart failure"', 'has now "statin"', "eGFR < 60"]
TABLE = [
    *("--cohort", 'has "hypertension"', "--by", "age", *(word for row in ROWS for word in ("--row", row))),
    *("--index", "had discharge", "--outcome", "had admission", "--horizon", "30 days"),
]


def some_day(generator: random.Random) -> datetime.date:
    return datetime.date(2015, 1, 1) + datetime.timedelta(generator.randrange(3650))


def some_fact(generator: random.Random) -> list[object]:
    day = some_day(generator)
    name, usual, unit = generator.choice(VALUES)
    facts: list[list[object]] = [
        ["diagnosis", day, "", generator.choice(DIAGNOSES), "", "", ""],
        ["medication", day, "", "", generator.choice(DRUGS), "", ""],
        ["lab", day, "", "", name, round(usual * generator.uniform(0.7, 1.3), 1), unit],
        ["encounter", day, day + datetime.timedelta(3), "", generator.choice(["Inpatient", "Outpatient"]), "", ""],
    ]
    return generator.choices(facts, [2, 2, 5, 1])[0]


def write_records(notes: Path, facts: Path) -> None:
    generator = random.Random(1)
    with gzip.open(outside_data("corpora/mtsamples/labelled.csv.gz"), "rt") as source:
        texts = [row["text"] for row in csv.DictReader(source)]
    people = [[f"P{number}", f"Hospital {number % HOSPITALS}"] for number in range(PATIENTS)]
    with notes.open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["patient_id", "hospital", "date", "text"])
        table.writerows(
            [*people[n % PATIENTS], some_day(generator), f"{generator.choice(texts)} Dictation {n}."]
            for n in range(NOTES)
        )
    with facts.open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["patient_id", "hospital", "kind", "date", "end", "code", "description", "value", "unit"])
        table.writerows([*generator.choice(people), *some_fact(generator)] for _ in range(FACTS))


def measured(*command: str | Path) -> dict[str, float]:
    start = time.monotonic()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        raise SystemExit(f"{command[1]} failed")
    return {
        "seconds": round(time.monotonic() - start, 2),
        "CPU seconds": round(usage.ru_utime + usage.ru_stime, 2),
        "peak MB": usage.ru_maxrss // 1000,
    }


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(sys.argv[1] if len(sys.argv) > 1 else scratch)
        notes, facts, workspace = folder / "notes.csv", folder / "facts.csv", folder / "scale.fcm"
        if not workspace.exists():
            write_records(notes, facts)
            print("import of notes", json.dumps(measured(PROGRAM, "import", workspace, notes)))
            print("import of facts", json.dumps(measured(PROGRAM, "import", workspace, facts)))
            measured(PROGRAM, "trials", "add", workspace, outside_data("corpora/ctgov/studies.json.gz"))
        jobs: dict[str, list[str | Path]] = {
            "wc -w": ["wc", "-w", notes, facts],
            "NCT05887817": [PROGRAM, "trials", "screen", workspace, "NCT05887817"],
            "NCT05869903": [PROGRAM, "trials", "screen", workspace, "NCT05869903"],
            "exact table": [PROGRAM, "describe", workspace, *TABLE],
            "noised table": [PROGRAM, "describe", workspace, *TABLE, "--epsilon", "1"],
        }
        for name, command in jobs.items():
            runs = sorted((measured(*command) for _ in range(3)), key=lambda run: run["seconds"])
            print(name, json.dumps(runs[1]))


if __name__ == "__main__":
    main()
