"""Cohort tables on invented patients: exact curves against lifelines, and how often noised intervals hold the truth.

Usage: python tests/bench/cohort_tables.py [REHEARSALS]
Needs lifelines. The truth comes from the generator here, and not from the product's exact table.
"""

import datetime
import json
import random
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import Any

from concept_corpora import PROGRAM
from lifelines import KaplanMeierFitter

Json = dict[str, Any]

PATIENTS, HOSPITALS, HORIZON = 3000, 3, 730
ROWS = ['has "asthma"', 'has "cystic fibrosis"', "potassium >= 5 mmol/L"]
QUESTION = [
    *(word for row in ROWS for word in ("--row", row)),
    *("--by", "sex", "--index", "had discharge", "--outcome", "died", "--horizon", f"{HORIZON} days"),
]


@dataclass
class Patient:
    sex: str
    discharged: datetime.date
    days: int
    has_died: bool
    answers: list[bool | None]


def invented(generator: random.Random) -> Patient:
    sex = generator.choice(["female", "male"])
    death, loss = (1 + int(generator.expovariate(1 / days)) for days in (1500 if sex == "female" else 900, 2000))
    potassium = generator.choices([True, False, None], [1, 5, 3])[0]
    answers = [generator.random() < 0.2, generator.random() < 0.002, potassium]
    discharged = datetime.date(2000, 1, 1) + datetime.timedelta(generator.randrange(1000))
    return Patient(sex, discharged, min(death, loss, 5000), death <= min(loss, 5000), answers)


def write_tables(patients: list[Patient], folder: Path) -> None:
    people, facts = ["patient_id,hospital,sex,dob"], ["patient_id,hospital,kind,date,end,description,value,unit"]
    for number, patient in enumerate(patients):
        who, left = f"p{number},Hospital {number % HOSPITALS}", patient.discharged
        came, last = left - datetime.timedelta(4), left + datetime.timedelta(patient.days)
        asthma, cystic_fibrosis, potassium = patient.answers
        people.append(f"{who},{patient.sex},1950-02-03")
        facts.append(f"{who},encounter,{came},{left},Inpatient,,")
        facts.append(f"{who},death,{last},,,," if patient.has_died else f"{who},encounter,{last},{last},Outpatient,,")
        facts += [f"{who},diagnosis,{came},,Asthma,,"] if asthma else []
        facts += [f"{who},diagnosis,{came},,Cystic fibrosis,,"] if cystic_fibrosis else []
        facts += [] if potassium is None else [f"{who},lab,{came},,Potassium,{5.4 if potassium else 4.1},mmol/L"]
    (folder / "patients.csv").write_text("\n".join(people))
    (folder / "facts.csv").write_text("\n".join(facts))


def describe(workspace: Path, *options: str) -> dict[str, Json]:
    """The columns by name."""
    command = [PROGRAM, "describe", workspace, *QUESTION, *options, "--json"]
    table = json.loads(subprocess.check_output(command, stderr=subprocess.DEVNULL))
    return {"all": table} | {group["name"]: group for group in table["groups"]}


def fitted(patients: list[Patient]) -> Any:
    days = [min(each.days, HORIZON) for each in patients]
    return KaplanMeierFitter().fit(days, [each.has_died and each.days <= HORIZON for each in patients])


def against_lifelines(curve: list[Json], peer: Any) -> Json:
    assert [point["day"] for point in curve] == [day for day in peer.timeline if day > 0]
    bounds = peer.confidence_interval_
    return {
        "points": len(curve),
        "survival differs by": max(abs(each["survival"] - peer.predict(each["day"])) for each in curve),
        "interval differs by": max(max(abs(bounds.loc[each["day"]] - each["interval"])) for each in curve),
    }


def checks(column: Json, patients: list[Patient], survival: Any) -> Iterator[tuple[str, list[float], float]]:
    """Each figure's name, its interval and the truth."""
    yield "patients", column["patients_interval"], len(patients)
    for at, row in enumerate(column["rows"]):
        answers = [each.answers[at] for each in patients]
        yield f"{row['rule']}, met", row["interval"], answers.count(True)
        yield f"{row['rule']}, unknown", row["unknown_interval"], answers.count(None)
    for point in column["curve"]:
        yield f"curve, day {point['day']}", point["interval"], survival.asof(point["day"])


def coverage(tables: list[dict[str, Json]], groups: dict[str, list[Patient]]) -> Json:
    held, widths = defaultdict(list), defaultdict(list)
    for group, patients in groups.items():
        survival = fitted(patients).survival_function_["KM_estimate"]
        for table in tables:
            for name, (low, high), truth in checks(table[group], patients, survival):
                kind = "curves" if name.startswith("curve") else "counts"
                held[kind, group, name].append(bool(low <= truth <= high))
                widths[kind].append(high - low)
    return {
        kind: {
            "held": round(mean(mean(each) for key, each in held.items() if key[0] == kind), 3),
            "held by the worst figure": round(min(mean(each) for key, each in held.items() if key[0] == kind), 3),
            "mean width": round(mean(widths[kind]), 3),
        }
        for kind in widths
    }


def main() -> None:
    rehearsals = int(sys.argv[1]) if len(sys.argv) > 1 else 1000
    generator = random.Random(1)
    patients = [invented(generator) for _ in range(PATIENTS)]
    groups = {"all": patients} | {sex: [each for each in patients if each.sex == sex] for sex in ("female", "male")}
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(2) as pool:
        workspace = Path(folder, "cohort.fcm")
        write_tables(patients, Path(folder))
        subprocess.run([PROGRAM, "import", workspace, *Path(folder).glob("*.csv")], check=True, stdout=sys.stderr)
        exact = describe(workspace)
        result = {name: against_lifelines(exact[name]["curve"], fitted(group)) for name, group in groups.items()}
        for epsilon in ("0.5", "2"):
            options = [("--epsilon", epsilon, "--seed", str(seed)) for seed in range(1, rehearsals + 1)]
            tables = list(pool.map(lambda each: describe(workspace, *each), options))
            result[f"epsilon {epsilon}"] = coverage(tables, groups)
    print(json.dumps(result, indent=2))


if __name__ == "__main__":
    main()
