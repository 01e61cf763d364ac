"""Five registered trials on Synthea's patients: screening against a script that reads the FHIR codes by itself.

Usage: python tests/bench/synthea_trials.py
Needs FEDCLIMASK_TEST_DATA. There are few patients, so each is screened on the first day of several years.

The script is model-written from the registry's words, and shares nothing with the product. It calls a patient eligible
if the codes show every inclusion that codes can show, and no exclusion. Like the product, it leaves out consent,
ancestry, diets and the investigator's opinion.
"""

import json
import math
import subprocess
import tarfile
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from concept_corpora import PROGRAM, outside_data

Json = dict[str, Any]

DAYS = [f"{year}-01-01" for year in range(1985, 2027, 2)]

# LOINC
BMI, WEIGHT, HBA1C, TRIGLYCERIDES, LDL = {"39156-5"}, {"29463-7"}, {"4548-4"}, {"2571-8"}, {"18262-6"}
EGFR, UACR, POTASSIUM, SYSTOLIC, DIASTOLIC = {"33914-3"}, {"14959-1"}, {"6298-4", "2823-3"}, {"8480-6"}, {"8462-4"}
# SNOMED CT, as far as Synthea writes it
DIABETES = {"44054006", "127013003", "90781000119102", "157141000119108"}
KIDNEY_DISEASE = {"431855005", "431856006", "433144002", "431857002", "46177005"}
HYPERTENSION, DYSLIPIDAEMIA, APNOEA = {"59621000"}, {"55822004", "302870006"}, {"78275009"}
HEART_DISEASE = {"414545008", "22298006", "88805009", "48724000"}
BMI_30_OR_MORE, BMI_40_OR_MORE = {"162864005"}, {"408512008"}
CANCER, PREGNANCY = {"254637007", "424132000", "254837009"}, {"72892002"}


@dataclass
class Chart:
    """One patient's resources, as they stood on a day."""

    resources: list[Json]
    day: str

    def of_type(self, name: str) -> Iterator[Json]:
        return (each for each in self.resources if each["resourceType"] == name)

    @property
    def patient(self) -> Json:
        return next(self.of_type("Patient"))

    @property
    def age(self) -> int:
        born = str(self.patient["birthDate"])
        return int(self.day[:4]) - int(born[:4]) - (self.day[4:] < born[4:])

    def is_in_care(self) -> bool:
        has_visited = any(each["period"]["start"][:10] <= self.day for each in self.of_type("Encounter"))
        return has_visited and self.patient.get("deceasedDateTime", "9999")[:10] > self.day

    def has(self, codes: set[str], or_had: bool = False) -> bool:
        return any(
            each["code"]["coding"][0]["code"] in codes
            and each["onsetDateTime"][:10] <= self.day
            and (or_had or each.get("abatementDateTime", "9999")[:10] > self.day)
            for each in self.of_type("Condition")
        )

    def latest(self, codes: set[str]) -> float:
        """NaN, which meets no limit, if there is none."""
        values = [
            (each["effectiveDateTime"], part["valueQuantity"]["value"])
            for each in self.of_type("Observation")
            for part in [each, *each.get("component", [])]
            if part["code"]["coding"][0]["code"] in codes and each["effectiveDateTime"][:10] <= self.day
        ]
        return float(max(values)[1]) if values else math.nan

    @property
    def least_bmi(self) -> float:
        """Synthea drops old values, and keeps the diagnoses that state them."""
        stated = 40 if self.has(BMI_40_OR_MORE) else 30 if self.has(BMI_30_OR_MORE) else math.nan
        return stated if math.isnan(self.latest(BMI)) else self.latest(BMI)


def finerenone(chart: Chart) -> bool:
    has_disease = chart.age >= 20 and chart.has(DIABETES) and chart.has(KIDNEY_DISEASE)
    is_in_range = 25 < chart.latest(EGFR) < 90 and 30 < chart.latest(UACR) < 3500
    is_unsafe = chart.latest(HBA1C) > 10 or chart.latest(POTASSIUM) >= 4.9 or chart.has(PREGNANCY)
    is_hypertensive = chart.latest(SYSTOLIC) > 170 or chart.latest(DIASTOLIC) > 110
    return has_disease and is_in_range and not is_unsafe and not is_hypertensive


def orforglipron(chart: Chart) -> bool:
    has_comorbidity = chart.has(HYPERTENSION | DYSLIPIDAEMIA | APNOEA | HEART_DISEASE)
    is_heavy = chart.least_bmi >= (27 if has_comorbidity else 30)
    return chart.age >= 18 and is_heavy and not chart.has(DIABETES)


def pemafibrate(chart: Chart) -> bool:
    has_lipids = chart.has(DYSLIPIDAEMIA) and chart.latest(TRIGLYCERIDES) <= 150 and chart.latest(LDL) >= 120
    is_uncontrolled = chart.latest(HBA1C) >= 10 or chart.latest(SYSTOLIC) >= 160 or chart.latest(DIASTOLIC) >= 100
    return chart.age >= 18 and has_lipids and not is_uncontrolled and not chart.has(CANCER | PREGNANCY)


def healthy_men(chart: Chart) -> bool:
    fits = 18 <= chart.age <= 55 and 23 <= chart.latest(BMI) <= 39.9 and chart.latest(WEIGHT) >= 50
    was_ill = chart.has(DIABETES | KIDNEY_DISEASE | HEART_DISEASE, or_had=True) or chart.latest(HBA1C) >= 6.5
    return chart.patient["gender"] == "male" and fits and not was_ill


def cagrisema(chart: Chart) -> bool:
    needed = sum(chart.has(codes) for codes in (HYPERTENSION, DYSLIPIDAEMIA, DIABETES))
    complications = needed + chart.has(APNOEA) + chart.has(HEART_DISEASE)
    is_heavy = needed >= 1 and chart.least_bmi >= (27 if complications >= 2 else 35)
    has_glucose = 7 <= chart.latest(HBA1C) <= 10 if chart.has(DIABETES) else not chart.latest(HBA1C) >= 6.5
    return chart.age >= 18 and is_heavy and has_glucose


TRIALS: dict[str, Callable[[Chart], bool]] = {
    "NCT05887817": finerenone,
    "NCT05869903": orforglipron,
    "NCT05923281": pemafibrate,
    "NCT05870670": healthy_men,
    "NCT05813925": cagrisema,
}


def resources_by_patient(archive_path: Path) -> dict[str, list[Json]]:
    resources: list[Json] = []
    with tarfile.open(archive_path) as archive:
        for member in archive:
            if (file := archive.extractfile(member)) and member.name.endswith(".ndjson"):
                resources += map(json.loads, file)
            elif file and member.name.endswith(".json"):
                resources += [entry["resource"] for entry in json.load(file).get("entry", [])]
    by_patient = defaultdict(list)
    for each in resources:
        subject = each["id"] if each["resourceType"] == "Patient" else each.get("subject", {}).get("reference", "")
        by_patient[subject.replace("urn:uuid:", "").replace("Patient/", "")].append(each)
    del by_patient[""]
    return by_patient


def run(*arguments: str | Path) -> Json:
    return dict(json.loads(subprocess.check_output([PROGRAM, *arguments, "--json"], stderr=subprocess.DEVNULL)))


def compared(source: Path) -> Iterator[tuple[str, Chart, bool, str]]:
    """For each trial, patient and day: whether they are eligible, and their prospect."""
    patients = resources_by_patient(source)
    with tempfile.TemporaryDirectory() as folder:
        workspace = Path(folder, "synthea.fcm")
        run("import", workspace, source)
        studies = outside_data("corpora/ctgov/studies.json.gz")
        subprocess.run([PROGRAM, "trials", "add", workspace, studies], check=True, capture_output=True)
        for trial, is_eligible in TRIALS.items():
            for day in DAYS:
                listed = run("trials", "screen", workspace, trial, "--all", "--as-of", day)["patients"]
                prospects = {each["patient_id"]: each["prospect"] for each in listed}
                for patient, resources in patients.items():
                    chart = Chart(resources, day)
                    yield trial, chart, chart.is_in_care() and is_eligible(chart), prospects.get(patient, "absent")


def main() -> None:
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for name in ("fhir-r4-bundles", "bulk-10-patients"):
        for trial, _, is_eligible, prospect in compared(outside_data(f"corpora/synthea/{name}.tar.gz")):
            is_likely, is_candidate = prospect == "likely", prospect in ("likely", "possible")
            for key in (trial, "all"):
                counts[key].update(
                    screened=1,
                    eligible=is_eligible,
                    candidates=is_candidate,
                    found=is_eligible and is_candidate,
                    likely=is_likely,
                    likely_and_eligible=is_likely and is_eligible,
                )
    total = counts["all"]
    shares = {
        "recall": round(total["found"] / total["eligible"], 3),
        "precision of likely": round(total["likely_and_eligible"] / total["likely"], 3),
    }
    for trial, count in sorted(counts.items()):
        print(trial, json.dumps({key: int(value) for key, value in count.items()}))
    print(json.dumps(shares))


if __name__ == "__main__":
    main()
