"""Agreement of `fedclimask screen` with the physicians who labelled TrialGPT's patient and criterion pairs.

Usage: python tests/bench/screening.py
Needs FEDCLIMASK_TEST_DATA. The baseline gives each type of criterion its commonest verdict.
"""

import json
import subprocess
import tempfile
from collections import Counter, defaultdict
from pathlib import Path
from typing import Any

from concept_corpora import PROGRAM, read_gzip

Json = dict[str, Any]

VERDICTS = {
    "included": "met",
    "excluded": "met",
    "not included": "not_met",
    "not excluded": "not_met",
    "not enough information": "unknown",
}


def screen(pairs: list[Json]) -> list[Json]:
    """The findings for one patient's pairs."""
    with tempfile.TemporaryDirectory() as folder:
        criteria, note = Path(folder, "criteria.txt"), Path(folder, "note.txt")
        note.write_text(pairs[0]["note"])
        criteria.write_text(
            "".join(
                f"{pair['criterion_type']} criteria:\n- {' '.join(pair['criterion_text'].split())}\n" for pair in pairs
            )
        )
        printed = subprocess.check_output([PROGRAM, "screen", "--criteria", criteria, note, "--json"])
    return list(json.loads(printed)["criteria"])


def scores(gold: list[str], given: list[str]) -> Json:
    right = Counter(truth for truth, verdict in zip(gold, given, strict=True) if truth == verdict)
    f1 = [2 * right[verdict] / (gold.count(verdict) + given.count(verdict)) for verdict in set(gold)]
    return {
        "agreement": round(right.total() / len(gold), 3),
        "macro-F1": round(sum(f1) / len(f1), 3),
        "recall of met": round(right["met"] / gold.count("met"), 3),
    }


def findings() -> list[tuple[Json, Json]]:
    by_patient = defaultdict(list)
    for pair in map(json.loads, read_gzip("corpora/trial-criteria/pairs.jsonl.gz").splitlines()):
        if pair["expert_eligibility"] in VERDICTS and pair["criterion_text"]:
            by_patient[pair["patient_id"]].append(pair)
    return [both for pairs in by_patient.values() for both in zip(pairs, screen(pairs), strict=True)]


def main() -> None:
    results = findings()
    gold = [VERDICTS[pair["expert_eligibility"]] for pair, _ in results]
    given = [finding["verdict"] for _, finding in results]
    constant = ["unknown" if pair["criterion_type"] == "inclusion" else "not_met" for pair, _ in results]
    confusion = Counter(f"{truth} as {verdict}" for truth, verdict in zip(gold, given, strict=True))
    summary = {"pairs": len(gold), "FedCliMask": scores(gold, given), "constant": scores(gold, constant)}
    print(json.dumps(summary | {"physicians' verdicts": dict(sorted(confusion.items()))}, indent=2))


if __name__ == "__main__":
    main()
