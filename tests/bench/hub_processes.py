"""A hub and its sites as real processes on loopback, set up through the command line alone."""

import asyncio
import csv
import gzip
import json
import os
import random
import socket
import subprocess
import threading
import time
from pathlib import Path

LABELS = ["Cardiovascular / Pulmonary", "Orthopedic", "Gastroenterology", "Neurology", "Urology"]
SITES = {"Munich": "DE", "Tokyo": "JP"}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def mtsamples():
    return Path(os.environ["FEDCLIMASK_TEST_DATA"]) / "corpora/mtsamples/labelled.csv.gz"


def split_mtsamples(folder):
    """Deals the patients to the two sites as `--sites 2 --skew 0.7` does, and returns each site's file."""
    chance = random.Random(0)
    with gzip.open(mtsamples(), "rt", newline="") as source:
        header, *rows = csv.reader(source)
    dealt = [[header], [header]]
    for row in rows:
        labels = row[header.index("labels")].split("|")
        to_first = 0.7 if LABELS[0] in labels else 0.3 if LABELS[1] in labels else 0.5
        dealt[chance.random() >= to_first].append(row)
    for name, own in zip(SITES, dealt, strict=True):
        with (folder / f"{name}.csv").open("w", newline="") as file:
            csv.writer(file).writerows(own)
    return {name: folder / f"{name}.csv" for name in SITES}


class DelayedLink:
    """A relay to a port of loopback that holds each packet for half of a round trip of `least` to `most` seconds."""

    def __init__(self, target, least, most):
        self.target, self.least, self.most = target, least, most
        self.port = free_port()
        loop = asyncio.new_event_loop()
        loop.run_until_complete(asyncio.start_server(self.relay, "127.0.0.1", self.port))
        threading.Thread(target=loop.run_forever, daemon=True).start()

    async def relay(self, near_reader, near_writer):
        try:
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.target)
            await asyncio.gather(self.carry(near_reader, far_writer), self.carry(far_reader, near_writer))
        except OSError:
            near_writer.close()

    async def carry(self, reader, writer):
        loop = asyncio.get_running_loop()
        due, delay = 0.0, 0.0
        while data := await reader.read(1 << 20):
            # One draw for each burst, as a message meets one delay and not the worst of its packets'.
            if loop.time() > due:
                delay = random.uniform(self.least, self.most) / 2
            due = max(due + 1e-6, loop.time() + delay)
            loop.call_at(due, writer.write, data)
        loop.call_at(due + 1e-6, writer.close)


class Federation:
    """`round_trips` gives a site's link as (least, most) seconds."""

    def __init__(self, program, folder, notes, round_trips=None):
        self.program, self.folder, self.processes = program, folder, {}
        os.environ["XDG_STATE_HOME"] = str(folder)
        hub, port = folder / "hub", free_port()
        self.desk = folder / "desk.fcm"
        self.commands = {"hub": ["hub", "run", hub]}
        self.run(
            "hub",
            "create",
            hub,
            "--name=Benchmark",
            "--organisation=Example",
            "--country=DE",
            f"--address=127.0.0.1:{port}",
        )
        self.start("hub")
        self.processes["hub"].stdout.readline()
        self.run("hub", "invite", hub, "--operator=Office", "--country=DE", "--output", folder / "invitation")
        self.run("operator", "join", self.desk, folder / "invitation")
        (folder / "passphrase").write_text("for a benchmark")
        officer = ["--passphrase-file", folder / "passphrase"]
        for name, file in notes.items():
            workspace = self.workspace(name)
            way = DelayedLink(port, *round_trips[name]).port if round_trips else port
            self.run("import", workspace, file, "--hospital", name)
            self.run("confirm", workspace, "--each-note-a-patient")
            self.run("budget", "passphrase", workspace, *officer)
            self.run("budget", "set", workspace, "--epsilon=1000", "--delta=0.01", *officer)
            self.run(
                "site",
                "policy",
                workspace,
                "--largest-epsilon=5",
                "--countries=DE,JP",
                "--labels",
                ",".join(LABELS),
                *officer,
            )
            country = SITES.get(name, "DE")
            self.run("hub", "invite", hub, "--site", name, "--country", country, "--output", folder / "invitation")
            self.run("site", "join", workspace, folder / "invitation", f"--address=127.0.0.1:{way}")
            self.commands[name] = ["site", "run", workspace]
            self.start(name)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        for name in self.processes:
            self.kill(name)

    def workspace(self, name):
        return self.folder / f"{name}.fcm"

    def run(self, *arguments):
        done = subprocess.run([self.program, *arguments, "--json"], capture_output=True, text=True, check=False)
        if done.returncode != 0:
            raise RuntimeError(done.stderr)
        return json.loads(done.stdout)

    def launch(self, *flags):
        return self.run("operator", "launch", self.desk, "--labels", ",".join(LABELS), "--detach", *flags)["hub_run"]

    def start(self, name):
        with (self.folder / f"{name}.log").open("a") as log:
            self.processes[name] = subprocess.Popen(
                [self.program, *self.commands[name]], stdout=subprocess.PIPE, stderr=log
            )

    def kill(self, name):
        self.processes[name].kill()
        self.processes[name].communicate()


def kill_during_runs(federation, wanted):
    """SIGKILL for a random process at a random moment of an open run."""
    chance = random.Random(1)
    kills = dict.fromkeys(["hub", *SITES], 0)
    results = []

    def spent():
        budgets = (federation.run("budget", "show", federation.workspace(name)) for name in SITES)
        return [sum(charge["epsilon"] for charge in budget["charges"]) for budget in budgets]

    def progress(run):
        """None once the run has ended, and 0 while the hub is down."""
        try:
            runs = federation.run("operator", "status", federation.desk)["runs"]
        except RuntimeError:
            return 0
        status = next(one for one in runs if one["id"] == run)
        return status["progress"] if status["state"] in ("gathering", "running") else None

    last = spent()
    while sum(kills.values()) < wanted:
        run = federation.launch("--strategy", chance.choice(["ca-fedavg", "async"]), "--steps=80", "--epsilon=1")
        while sum(kills.values()) < wanted:
            # Half the kills wait until training has resumed. The rest also meet processes that are starting.
            reached = progress(run) if chance.random() < 0.5 else -1
            while (seen := progress(run)) is not None and seen <= reached:
                time.sleep(0.1)
            if seen is None:
                break
            time.sleep(chance.uniform(0, 0.5))
            victim = chance.choice(list(kills))
            federation.kill(victim)
            kills[victim] += 1
            now = spent()
            assert all(after >= before for after, before in zip(now, last, strict=True)), "Budget came back"
            last = now
            federation.start(victim)
        results.append(federation.run("operator", "follow", federation.desk, str(run)))
    assert all(site["steps"] == 80 for result in results for site in result["sites"]), "Steps were lost"
    cost = sum(result["epsilon"] for result in results)
    assert all(abs(charged - cost) < 1e-6 for charged in spent()), "A run was not charged exactly once"
    return kills | {"whole runs": len(results)}
