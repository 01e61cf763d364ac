"""Times a synchronous round of the hub beside Flower's, on loopback, with two sites and a model of the same size.

python -m venv build/flower && build/flower/bin/pip install -r packaging/flower/requirements.txt
PATH=$PWD/build/flower/bin:$PATH python tests/bench/flower_round.py build/release/bin/fedclimask

Our sites take a real private step on MTSamples, and they and the hub commit it to disk, over TLS. Flower's clients do
no training, without TLS. The contestants take turns, and each figure is the median of the turns.
"""

import argparse
import contextlib
import importlib.metadata
import os
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from hub_processes import LABELS, SITES, Federation, split_mtsamples

sys.path.append(str(Path(__file__).parents[1] / "flower"))
import deployment  # noqa: E402

PEER = Path(__file__).with_name("flower_peer")
QUICK_ROUNDS, SLOW_ROUNDS = 300, 4


class Bench:
    def __init__(self, federation, model):
        self.federation, self.folder, self.model, self.weights = federation, federation.folder, model, 0

    def our_hub(self):
        number = self.federation.launch("--model", self.model, "--steps", str(QUICK_ROUNDS))
        run = self.federation.run("operator", "follow", self.federation.desk, str(number))
        assert run["finished"] and all(site["steps"] == QUICK_ROUNDS for site in run["sites"])
        model = self.folder / f"model-{number}.safetensors"
        self.federation.run("export-model", self.federation.desk, model)
        self.weights = weights_in(model.read_bytes())
        # From one evaluation to another, which leaves out the reading of the notes.
        first, last = run["curve"][0], run["curve"][-1]
        return (last["seconds"] - first["seconds"]) / (last["step"] - first["step"])

    def flower(self):
        with deployment.flower(self.folder, [{"name": name} for name in SITES]):
            config = {"weights": self.weights, "sites": len(SITES), "rounds": SLOW_ROUNDS}
            return seconds_in(deployment.run_app(PEER, self.folder, config))

    def flower_streaming(self):
        port, log = deployment.free_port(), self.folder / "streaming.log"
        log.unlink(missing_ok=True)

        def start(role, output):
            command = [sys.executable, PEER / "peer.py", role, port, self.weights, len(SITES), QUICK_ROUNDS]
            return stack.enter_context(deployment.running(command, output))

        with contextlib.ExitStack() as stack:
            server = start("server", log)
            deployment.wait_for(port)
            for name in SITES:
                start("client", self.folder / f"streaming {name}.log")
            server.wait(600)
        return seconds_in(log.read_text(encoding="utf-8"))


def time_many_sites(program, folder, sites, turns):
    """Neither side's sites train. Ours are threads beside the hub, with TLS, and Flower's are processes, without."""
    driver, ours, theirs = program.parents[1] / "tests/hub_driver", [], []
    for turn in range(turns):
        (own := folder / str(turn)).mkdir()
        said = subprocess.run([driver, "many", own, str(sites), *LABELS], check=True, capture_output=True, text=True)
        weights, seconds = re.search(r"(\d+) weights.* (\S+) s a round", said.stdout).groups()
        ours.append(float(seconds))
        port = deployment.free_port()
        command = [sys.executable, PEER / "peer.py", "server", port, weights, sites, 20]
        with deployment.running(command, own / "server.log") as server:
            deployment.wait_for(port)
            with deployment.running([*command[:2], "clients", *command[3:]], own / "clients.log"):
                server.wait(600)
        theirs.append(seconds_in((own / "server.log").read_text(encoding="utf-8")))
    ours, theirs = statistics.median(ours), statistics.median(theirs)
    print(f"{sites} sites: the hub {ours * 1e3:.0f} ms a round, Flower's start_server {theirs * 1e3:.0f} ms")
    print(f"{theirs / ours:.1f} times as fast")


def weights_in(safetensors):
    """The float32 values that follow the header."""
    return (len(safetensors) - 8 - int.from_bytes(safetensors[:8], "little")) // 4


def seconds_in(log):
    found = re.search(r"Seconds a round: (\S+)", log)
    assert found, log
    return float(found[1])


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("program", type=Path)
    parser.add_argument("--model", choices=["linear", "mlp"], default="linear")
    parser.add_argument("--turns", type=int, default=3)
    parser.add_argument("--sites", type=int, help="only time so many idle sites, which needs hub_driver")
    options = parser.parse_args()
    if "FEDCLIMASK_TEST_DATA" not in os.environ and not options.sites:
        print("Skipped: set FEDCLIMASK_TEST_DATA to the folder that holds corpora/mtsamples.")
        return
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        deployment.isolate(folder)
        if options.sites:
            time_many_sites(options.program.resolve(), folder, options.sites, options.turns)
            return
        with Federation(options.program.resolve(), folder, split_mtsamples(folder)) as federation:
            bench = Bench(federation, options.model)
            contestants = {
                "FedCliMask's hub": bench.our_hub,
                "Flower's SuperLink and SuperNodes": bench.flower,
                "Flower's deprecated start_server": bench.flower_streaming,
            }
            turns = [[time_round() for time_round in contestants.values()] for _ in range(options.turns)]
    print(f"{bench.weights} weights, Flower {importlib.metadata.version('flwr')}")
    ours = statistics.median(turn[0] for turn in turns)
    for name, times in zip(contestants, zip(*turns, strict=True), strict=True):
        middle, spread = statistics.median(times), f"{min(times) * 1e3:.1f} to {max(times) * 1e3:.1f}"
        print(f"{name:36} {middle * 1e3:9.1f} ms a round ({spread}), {middle / ours:.2f} times ours")


if __name__ == "__main__":
    main()
