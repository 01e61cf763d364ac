"""Times each command and each page of the window, with its peak memory.

packaging/dev build
python tests/bench/everything.py [--notes 13000 130000 1300000] [--hospitals 6 500] [--only mask train ...]
FEDCLIMASK_TEST_DATA=... python tests/bench/everything.py --mtsamples

The notes are the demo's, repeated under new ids, with its trials. Each size runs at the first number of hospitals, and
the first size at each of the others. With --encrypted, an encrypted workspace takes turns with the plain one, and with
--against FOLDER the programs in that other `bin` folder do. --mtsamples sets three commands beside `wc -w`. A million
notes need 25 GB of disk. hub.py and flower_round.py time the hub and the sites.
"""

import argparse
import csv
import gzip
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

from hub_processes import LABELS

BIN = Path(__file__).resolve().parents[2] / "build/release/bin"
DEMO_NOTES = 13_000
TRIAL = "HARBOR-HF"
PAGES = ["notes", "masking", "hospitals", "trials", "cohorts", "privacy", "training", "federation"]
# In order, since later ones use what earlier ones made. W is the workspace.
COMMANDS = f"""
annotate: annotate notes.csv
mask: mask notes.csv --level 1
screen: screen --criteria trial.json notes.csv
criteria: criteria trial.json
epsilon: epsilon --target 3 --rate 0.01 --steps 1000 --delta 1e-5
*import: import W notes.csv
*confirm: confirm W --hospital-names
status: status W
label: label W labels.csv
opt-out: opt-out W opted-out.txt
codes: codes W
timeline: timeline W P0c0
profile: profile W
export: export W masked.csv --level 1 --unapproved
*trials add: trials add W trial.json
trials screen: trials screen W {TRIAL}
trials funnel: trials funnel W {TRIAL}
trials explain: trials explain W {TRIAL} P0c0
trials export: trials export W {TRIAL} candidates.csv
trials cost: trials cost W {TRIAL}
trials count: trials count W {TRIAL}
trials train: trials train W {TRIAL}
trials rank: trials rank W {TRIAL}
describe: describe W --row age>=65years --by sex
plan: plan W
risk: risk W
sweep: sweep W
audit: audit W
report: report W report.pdf
train: train W
train --real: train W --real --epsilon 1
runs: runs W
compare: compare W 1 2
export-model: export-model W model.safetensors
predict: predict model.safetensors notes.csv
evaluate: evaluate model.safetensors W
explain: explain model.safetensors
adapt: adapt model.safetensors W adapted.safetensors
share: share W shared.zip
budget: budget show W
log: log verify W
policy: policy W --k 5
"""
LAST_COMMANDS = """
backup: backup W copy.fcm
erase-patient: erase-patient W P1c0
encrypt: encrypt W --workspace-passphrase-file passphrase
erase: erase W --import 1 --workspace-passphrase-file passphrase
"""


def measure(command, folder, environment=None):
    """Seconds on the clock, and the peak in MB. None if it fails."""
    started = time.monotonic()
    with (folder / "errors").open("w") as errors:
        process = subprocess.Popen(
            command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, stderr=errors
        )
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = status
    if status != 0:
        print(f"Failed: {command[1:]}: {(folder / 'errors').read_text()[-300:]}", file=sys.stderr)
        return None
    return time.monotonic() - started, usage.ru_maxrss // 1000


def read_demo(folder):
    subprocess.run([BIN / "fedclimask", "demo", folder / "demo.fcm"], check=True, capture_output=True)
    show = [BIN / "fedclimask", "trials", "show", folder / "demo.fcm", TRIAL, "--json"]
    notes = sqlite3.connect(f"file:{folder}/demo.fcm?mode=ro", uri=True).execute(
        "SELECT patient_id, hospital, date, sex, age, text, (SELECT group_concat(name, '|') FROM note_labels"
        " JOIN labels l ON l.id = label WHERE note = n.id) FROM notes n JOIN texts USING (id)"
    )
    return notes.fetchall(), subprocess.run(show, check=True, capture_output=True).stdout


def write_inputs(folder, demo, copies, hospitals):
    notes, trial = demo
    numbers = {patient: number for number, patient in enumerate(dict.fromkeys(note[0] for note in notes))}
    with (folder / "notes.csv").open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["note_id", "patient_id", "hospital", "date", "sex", "age", "text", "labels"])
        for copy in range(copies):
            for number, (patient, own, *rest) in enumerate(notes):
                hospital = own if hospitals == 6 else zlib.crc32(patient.encode()) % hospitals
                table.writerow([f"N{number}-{copy}", f"P{numbers[patient]}c{copy}", f"Hospital {hospital}", *rest])
    (folder / "trial.json").write_bytes(trial)
    (folder / "labels.csv").write_text("patient_id,labels\n" + "".join(f"P{n}c0,Seen again\n" for n in range(500)))
    (folder / "opted-out.txt").write_text("P2c0\n")
    (folder / "passphrase").write_text("for a benchmark")


def jobs(is_encrypted):
    """Each one's name, program and arguments. Those with a star always run, since the others need them."""

    def listed(text):
        return [(line.split(": ")[0], "fedclimask", line.split(": ")[1].split()) for line in text.strip().split("\n")]

    def page(name):
        return "fedclimask-workbench", ["W", "--page", name, "--screenshot", "page.png"]

    pages = [("first opening", *page("federation")), *((f"{name} page", *page(name)) for name in PAGES)]
    last = [job for job in listed(LAST_COMMANDS) if job[0] != "encrypt" or not is_encrypted]
    return listed(COMMANDS) + pages + last


def time_all(folder, options):
    ways = {"now": (BIN, {})}
    if options.encrypted:
        ways["encrypted"] = (BIN, {"FEDCLIMASK_WORKSPACE_PASSPHRASE": "for a benchmark"})
    if options.against:
        ways["other"] = (options.against.resolve(), {})
    for way in ways:
        (folder / way).mkdir()
        for file in filter(Path.is_file, folder.iterdir()):
            (folder / way / file.name).symlink_to(file)
    print(f"{'':18}" + "".join(f"{way:>26}" for way in ways))
    for name, program, arguments in jobs(options.encrypted):
        if options.only and name not in options.only and not name.startswith("*"):
            continue
        line, first = f"{name.lstrip('*'):18}", None
        for way, (programs, variables) in ways.items():
            command = [programs / program, *("w.fcm" if word == "W" else word for word in arguments)]
            homes = {f"XDG_{kind}_HOME": str(folder / way) for kind in ("STATE", "CONFIG", "DATA")}
            result = measure(command, folder / way, os.environ | homes | variables)
            first = first or result
            line += f"{result[0]:9.2f} s{result[1]:6} MB{result[0] / first[0]:5.2f}×" if result else f"{'failed':>26}"
        print(line, flush=True)


def beside_word_count(folder):
    """The least of three turns each."""
    corpus = Path(os.environ["FEDCLIMASK_TEST_DATA"]) / "corpora/mtsamples"
    (folder / "once.csv").write_bytes(gzip.decompress((corpus / "mtsamples.csv.gz").read_bytes()))
    with gzip.open(corpus / "labelled.csv.gz", "rt", newline="") as source:
        rows = list(csv.DictReader(source))
    with (folder / "ten.csv").open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["patient_id", "hospital", "text", "labels"])
        for copy in range(10):
            table.writerows(
                [f"{n}-{copy}", f"Hospital {n % 6}", row["text"], row["labels"]] for n, row in enumerate(rows)
            )
    for name, file, arguments in [
        ("mask", "once.csv", ["mask", "once.csv", "--level=1"]),
        ("import", "ten.csv", ["import", "w.fcm", "ten.csv"]),
        ("train, five labels", "ten.csv", ["train", "w.fcm", "--labels", ",".join(LABELS)]),
        ("train, every label", "ten.csv", ["train", "w.fcm"]),
    ]:
        turns = []
        for _ in range(3):
            if name == "import":
                (folder / "w.fcm").unlink(missing_ok=True)
            turns.append(
                [measure(command, folder) for command in (["wc", "-w", file], [BIN / "fedclimask", *arguments])]
            )
        (theirs, _), (ours, peak) = map(min, zip(*turns, strict=True))
        print(f"{name:20}{ours:6.2f} s{peak:5} MB, {ours / theirs:4.1f} times wc -w ({theirs:.2f} s)", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--notes", type=int, nargs="+", default=[13_000, 130_000, 1_300_000])
    parser.add_argument("--hospitals", type=int, nargs="+", default=[6, 500])
    parser.add_argument("--only", nargs="+", help='such as sweep, "trials cost" or "hospitals page"')
    parser.add_argument("--encrypted", action="store_true")
    parser.add_argument("--against", type=Path)
    parser.add_argument("--mtsamples", action="store_true")
    options = parser.parse_args()
    os.environ.pop("FEDCLIMASK_WORKSPACE_PASSPHRASE", None)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_STATE_HOME"] = scratch
        if options.mtsamples:
            beside_word_count(Path(scratch))
            return
        demo = read_demo(Path(scratch))
        settings = [(notes, options.hospitals[0]) for notes in options.notes]
        for notes, hospitals in settings + [(options.notes[0], hospitals) for hospitals in options.hospitals[1:]]:
            print(f"\n{notes:,} notes at {hospitals} hospitals")
            with tempfile.TemporaryDirectory() as folder:
                write_inputs(Path(folder), demo, max(1, round(notes / DEMO_NOTES)), hospitals)
                time_all(Path(folder), options)


if __name__ == "__main__":
    main()
