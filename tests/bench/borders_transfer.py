"""Asks whether a model that has seen only English and German notes works on the Japanese ones of the second demo.

packaging/dev build fedclimask
python tests/bench/borders_transfer.py

Each half of Tokyo's patients is scored by a model of Boston and Munich, and by one that also had the other half. Exits
with 1 when the first is more than 0.02 behind.
"""

import json
import subprocess
import tempfile
from pathlib import Path
from statistics import mean

from concept_corpora import PROGRAM

HOSPITALS = ("Boston Harborside", "Munich Isarauen", "Tokyo Minamo")
PRIVACY = {"ε = 5": ("--epsilon", "5"), "no privacy": ("--privacy", "none")}
LARGEST_GAP = 0.02


def run(*arguments: str | Path) -> str:
    return subprocess.run([PROGRAM, *arguments], check=True, capture_output=True, text=True).stdout


def export_demo(folder: Path) -> list[list[dict]]:
    """Each hospital's notes. Level 0 keeps every medical word as it was written."""
    run("demo", folder / "demo.fcm", "--across-borders")
    for name in HOSPITALS:
        run("export", folder / "demo.fcm", folder / f"{name}.jsonl", "--level", "0", "--unapproved", "--hospital", name)
    return [list(map(json.loads, (folder / f"{name}.jsonl").read_text().splitlines())) for name in HOSPITALS]


def write(path: Path, notes: list[dict]) -> Path:
    path.write_text("".join(json.dumps(note) + "\n" for note in notes))
    return path


def train(stem: Path, notes: list[dict]) -> dict[str, Path]:
    workspace = stem.with_suffix(".fcm")
    run("import", workspace, write(stem.with_suffix(".jsonl"), notes))
    models = {}
    for number, (setting, options) in enumerate(PRIVACY.items(), start=1):
        run("train", workspace, *options)
        models[setting] = stem.with_suffix(f".{number}.safetensors")
        run("export-model", workspace, models[setting], "--run", str(number))
    return models


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        boston, munich, tokyo = export_demo(folder)
        # Pseudonyms differ from run to run, and texts do not.
        patients = list(dict.fromkeys(note["patient_id"] for note in sorted(tokyo, key=lambda note: note["text"])))
        halves = [[note for note in tokyo if note["patient_id"] in patients[side::2]] for side in (0, 1)]
        tests = [write(folder / f"test{side}.jsonl", half) for side, half in enumerate(halves)]
        without = [train(folder / "two", boston + munich)] * 2
        with_tokyo = [train(folder / f"three{side}", boston + munich + halves[1 - side]) for side in (0, 1)]
        gaps = []
        for setting in PRIVACY:
            two, three = (
                mean(
                    json.loads(run("evaluate", models[setting], test, "--json"))["macro_auroc"]
                    for models, test in zip(each, tests, strict=True)
                )
                for each in (without, with_tokyo)
            )
            print(f"{setting}: mean AUROC at Tokyo {two:.3f} without it, {three:.3f} with it")
            gaps.append(three - two)
    raise SystemExit(max(gaps) > LARGEST_GAP)


if __name__ == "__main__":
    main()
