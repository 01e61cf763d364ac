"""Checks the ledger against Google's dp-accounting, through the command line.

python -m venv build/peers && build/peers/bin/pip install dp-accounting
build/peers/bin/python tests/bench/ledger.py build/release/bin/fedclimask

The peer composes each release's own privacy loss distribution, from the noise that each run reports. That holds for
studies that were fixed beforehand, so it is the least that a sound ledger can show.
"""

import importlib
import json
import os
import sqlite3
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

dp = importlib.import_module("dp_accounting")
distributions = importlib.import_module("dp_accounting.pld.privacy_loss_distribution")

GOLDEN = Path(__file__).resolve().parents[1] / "golden/0.1.0/workspace.zip"
GRID = 2e-5
TRAIN = ["--labels", "Heart,Lung", "--level", "2", "--real"]
SAMPLED = ["--epsilon", "2", "--sampling-rate", "0.1", "--steps", "200"]
RARELY_SAMPLED = ["--epsilon", "1", "--sampling-rate", "0.02", "--steps", "500"]
WHOLE = ["--epsilon", "2", "--steps", "4"]


class Ledger:
    """A copy of the golden workspace. Without `keeps_old_charges`, its ledger starts empty."""

    def __init__(self, program, folder, keeps_old_charges):
        self.program, self.workspace = program, folder / "study.fcm"
        zipfile.ZipFile(GOLDEN).extract("study.fcm", folder)
        os.environ |= {"XDG_STATE_HOME": str(folder), "FEDCLIMASK_PASSPHRASE": "golden officer"}
        if not keeps_old_charges:
            with sqlite3.connect(self.workspace) as database:
                database.executescript("DELETE FROM charges; DELETE FROM charged_hospitals; DELETE FROM budgets")
        self.run("budget", "reconcile", self.workspace)
        self.run("budget", "set", self.workspace, "--delta", "1e-4", "--epsilon", "20" if keeps_old_charges else "10")
        self.old = [
            (charge["epsilon"], charge["delta"]) for charge in self.run("budget", "show", self.workspace)["charges"]
        ]
        # A patient is trained on or held out, in each study alike.
        self.groups = {"trained_on": [], "held_out": []}

    def run(self, *arguments):
        done = subprocess.run([self.program, *arguments, "--json"], capture_output=True, text=True, check=False)
        return json.loads(done.stdout) if done.returncode == 0 else None

    def train(self, flags):
        run = self.run("train", self.workspace, *TRAIN, *flags)
        for release in run["privacy"]["releases"] if run else []:
            self.groups[release["from"]].append((release["noise"], release["rate"], release["count"]))
        return run

    def count(self, epsilon):
        assert self.run("trials", "count", self.workspace, "lungs", "--real", "--epsilon", str(epsilon))
        for releases in self.groups.values():
            releases.append((dp.get_sigma_gaussian(epsilon, 1e-5), 1, 1))

    def peer_epsilon(self, delta):
        def composed(releases):
            total = distributions.identity(GRID)
            for epsilon, old_delta in self.old:
                parameters = dp.pld.common.DifferentialPrivacyParameters(epsilon, old_delta)
                total = total.compose(distributions.from_privacy_parameters(parameters, GRID))
            # Unsampled releases are one Gaussian.
            precision = sum(count / noise**2 for noise, rate, count in releases if rate == 1)
            for noise, rate, count in [(precision**-0.5, 1, 1), *(one for one in releases if one[1] < 1)]:
                one = distributions.from_gaussian_mechanism(
                    noise, sampling_prob=rate, value_discretization_interval=GRID
                )
                total = total.compose(one.self_compose(count))
            return total.get_epsilon_for_delta(delta)

        return max(composed(releases) for releases in self.groups.values())

    def compare(self, name):
        account = self.run("budget", "show", self.workspace)["hospitals"][0]
        ours, theirs = account["spent_epsilon"], self.peer_epsilon(account["spent_delta"])
        print(f"| {name} | {ours:.3f} | {theirs:.3f} |", flush=True)
        return ours >= theirs - 1e-3


def until_refused(ledger, flags):
    studies = 0
    while ledger.train(flags):
        studies += 1
    return studies


def mix(ledger):
    for flags in (WHOLE, SAMPLED, RARELY_SAMPLED):
        assert ledger.train(flags)
    for epsilon in (0.5, 0.5, 1):
        ledger.count(epsilon)
    return "A run, two sampled runs and three counts"


def main(program):
    cases = [
        (False, lambda ledger: f"{until_refused(ledger, WHOLE)} runs at ε = 2, until refused"),
        (
            False,
            lambda ledger: f"{until_refused(ledger, ['--epsilon', '1', '--steps', '4'])} runs at ε = 1, until refused",
        ),
        (False, lambda ledger: f"{until_refused(ledger, SAMPLED)} runs at ε = 2 that sample a tenth, until refused"),
        (False, mix),
        (True, lambda ledger: f"{mix(ledger)}, after {len(ledger.old)} charges by 0.1.0"),
    ]
    print("| Charges | Ledger | dp-accounting |\n|---|---|---|")
    is_sound = True
    for keeps_old_charges, spend in cases:
        with tempfile.TemporaryDirectory() as folder:
            ledger = Ledger(program, Path(folder), keeps_old_charges)
            is_sound &= ledger.compare(spend(ledger))
    return is_sound


if __name__ == "__main__":
    sys.exit(0 if main(Path(sys.argv[1]).resolve()) else "The ledger shows less than the peer.")
