"""Kills the programs at random moments, on encrypted workspaces, and checks that nothing is lost, refunded or bare.

packaging/dev build fedclimask review_driver
python tests/bench/kills.py build/release [--kills 1000] [--jobs import review ...]

The kills are shared evenly among the jobs. Only one that met a running program counts. Half of them wait until the
workspace's journal exists, and so meet a transaction. The tests run a few.
"""

import argparse
import csv
import json
import os
import random
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from hub_processes import LABELS, SITES, Federation, kill_during_runs

VARIABLE = "FEDCLIMASK_WORKSPACE_PASSPHRASE"
PASSPHRASE = "for a benchmark"
NAME = "Quillfeather"
NOTES, NOTES_A_PATIENT = 900, 3


def write_notes(path, batch):
    chance = random.Random(batch)
    findings = ["heart failure", "osteoarthritis", "gastritis", "migraine", "kidney stones"]
    with path.open("w", newline="") as file:
        table = csv.writer(file)
        table.writerow(["note_id", "patient_id", "text", "labels"])
        for number in range(NOTES):
            kind = chance.randrange(len(findings))
            text = f"Mr. {NAME} was seen with {findings[kind]} for {number} days. " + "No fever or cough. " * 40
            table.writerow([f"{batch}-{number}", f"{batch}-P{number // NOTES_A_PATIENT}", text, LABELS[kind]])
    return path


class Bench:
    """Each trial starts from the same files, with the same anchor, in one folder."""

    def __init__(self, build, folder):
        self.build, self.folder, self.chance = build, folder, random.Random(1)
        self.here, self.kept = folder / "here", folder / "kept"
        self.workspace = self.here / "w.fcm"
        self.environment = os.environ | {VARIABLE: PASSPHRASE, "XDG_STATE_HOME": str(self.here / "state")}
        self.first, self.second = (write_notes(folder / f"{batch}.csv", batch) for batch in "ab")

    def command(self, *arguments):
        return [self.build / "bin/fedclimask", *arguments, "--json"]

    def run(self, *arguments, environment=None):
        command = self.command(*arguments)
        done = subprocess.run(command, env=environment or self.environment, capture_output=True, check=False)
        assert done.returncode == 0, (arguments, done.stderr)
        return json.loads(done.stdout)

    def prepare(self, is_encrypted):
        shutil.rmtree(self.here, ignore_errors=True)
        shutil.rmtree(self.kept, ignore_errors=True)
        self.here.mkdir()
        environment = {key: value for key, value in self.environment.items() if is_encrypted or key != VARIABLE}
        self.run("import", self.workspace, self.first, "--hospital=North", environment=environment)
        shutil.copytree(self.here, self.kept)

    def start(self, command):
        shutil.rmtree(self.here)
        shutil.copytree(self.kept, self.here)
        return subprocess.Popen(command, env=self.environment, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)

    def kill_once(self, command, seconds):
        """What it had printed, or None if it had ended by itself."""
        with self.start(command) as process:
            time.sleep(self.chance.uniform(0, seconds))
            if self.chance.random() < 0.5:
                while process.poll() is None and not Path(f"{self.workspace}-journal").exists():
                    time.sleep(0.0002)
                time.sleep(self.chance.expovariate(200))
            process.kill()
            printed = process.communicate()[0]
        assert process.returncode <= 0
        return printed if process.returncode < 0 else None

    def shows_names(self):
        return any(NAME.encode() in file.read_bytes() for file in self.here.rglob("*") if file.is_file())

    def whole_status(self):
        """A backup reads every page."""
        log = self.run("log", "verify", self.workspace)
        assert log["intact"] and log["standing"] == "current", log
        self.run("backup", self.workspace, self.here / "copy.fcm")
        return self.run("status", self.workspace)

    def after_import(self, _):
        notes = self.whole_status()["notes"]
        assert notes in (NOTES, 2 * NOTES), notes
        return "done" if notes > NOTES else "undone"

    def after_review(self, printed):
        approved = self.whole_status()["review"]["approved"]
        assert approved - len(printed.splitlines()) in (0, 1), (approved, printed)
        return "some approved" if approved else "none approved"

    def after_encryption(self, _):
        status = self.whole_status()
        assert status["notes"] == NOTES and status["encrypted"] != self.shows_names(), status
        if not status["encrypted"]:
            self.run("encrypt", self.workspace)
        return "done" if status["encrypted"] else "undone"

    def after_erasure(self, _):
        notes = self.whole_status()["notes"]
        assert notes in (NOTES, NOTES - NOTES_A_PATIENT), notes
        return "done" if notes < NOTES else "undone"

    def after_real_run(self, _):
        self.whole_status()
        charges = [charge["epsilon"] for charge in self.run("budget", "show", self.workspace)["charges"]]
        logged = self.run("log", "show", self.workspace, "--event=release")["events"]
        runs = self.run("runs", self.workspace)["runs"]
        # Whatever was released was charged first, in full.
        assert len(runs) <= len(charges) == len(logged) <= 1 and all(charge > 0.99 for charge in charges)
        return ("not begun", "charged", "charged and saved")[len(charges) + len(runs)]

    def kill(self, job, kills):
        training = ["--real", "--epsilon=1", "--steps=200", "--model=mlp", "--labels", ",".join(LABELS)]
        command, check = {
            "import": (self.command("import", self.workspace, self.second, "--hospital=North"), self.after_import),
            "review": ([self.build / "tests/review_driver", self.workspace], self.after_review),
            "encryption": (self.command("encrypt", self.workspace), self.after_encryption),
            "erasure": (self.command("erase-patient", self.workspace, "a-P7"), self.after_erasure),
            "real-run": (self.command("train", self.workspace, *training), self.after_real_run),
        }[job]
        self.prepare(is_encrypted=job != "encryption")
        with self.start(command) as uncut:
            started = time.monotonic()
            uncut.communicate()
        assert uncut.returncode == 0, command
        seconds, outcomes = time.monotonic() - started, []
        while len(outcomes) < kills:
            if (printed := self.kill_once(command, seconds)) is not None:
                assert job == "encryption" or not self.shows_names()
                outcomes.append(check(printed))
        return {outcome: outcomes.count(outcome) for outcome in sorted(set(outcomes))}

    def kill_federation(self, kills):
        os.environ[VARIABLE] = PASSPHRASE
        folder = self.folder / "federation"
        folder.mkdir()
        notes = dict(zip(SITES, (self.first, self.second), strict=True))
        with Federation(self.build / "bin/fedclimask", folder, notes, dict.fromkeys(SITES, (0.02, 0.04))) as federation:
            return kill_during_runs(federation, kills)


def main():
    jobs = ["import", "review", "encryption", "erasure", "real-run", "federation"]
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("build", type=Path)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--jobs", nargs="+", choices=jobs, default=jobs)
    options = parser.parse_args()
    kills = -(-options.kills // len(options.jobs))
    with tempfile.TemporaryDirectory() as scratch:
        bench = Bench(options.build.resolve(), Path(scratch))
        for job in options.jobs:
            outcomes = bench.kill_federation(kills) if job == "federation" else bench.kill(job, kills)
            print(f"{job}: {kills} kills. {outcomes}", flush=True)


if __name__ == "__main__":
    main()
