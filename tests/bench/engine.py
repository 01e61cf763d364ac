"""Compares the private step with Opacus's: its result, its time and its peak memory. Also times the secure noise.

packaging/dev build engine_driver
python -m venv peers && peers/bin/pip install torch opacus timm safetensors
peers/bin/python tests/bench/engine.py build/release/tests/engine_driver linear mlp
peers/bin/python tests/bench/engine.py build/release/tests/engine_driver last-block whole [--backbone FOLDER]

`fedclimask backbone download NAME` prints a folder. Without one, it is timm's DenseNet-121 with random weights.
Each side runs in its own process, on the same weights and inputs, and they take turns. Each patient has one record,
since Opacus knows no other unit.
"""

import argparse
import importlib
import json
import os
import re
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

# The peers are not in the development environment.
torch = importlib.import_module("torch")
safetensors = importlib.import_module("safetensors.torch")

LABELS, CONCEPTS_IN_A_NOTE, HIDDEN_UNITS = 5, 128, 32
# Opacus gets the allocator's settings that the engine gives itself.
ALLOCATOR = {
    f"MALLOC_{key}_": str(mb << 20) for key, mb in [("MMAP_THRESHOLD", 32), ("TOP_PAD", 64), ("TRIM_THRESHOLD", 256)]
}


class Worker:
    def __init__(self, *command: str | Path, settings: dict[str, str] | None = None) -> None:
        pipe, settings = subprocess.PIPE, os.environ | (settings or {})
        self.process = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=settings)

    def do(self, job: str, times: int = 1) -> dict[str, float]:
        assert self.process.stdin and self.process.stdout
        print(job, times, file=self.process.stdin, flush=True)
        seconds: dict[str, float] = json.loads(self.process.stdout.readline())
        return seconds

    def peak_megabytes(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text(encoding="ascii")
        return int(re.findall(r"VmHWM:\s*(\d+)", status)[0]) / 1024

    def close(self) -> None:
        self.process.communicate()


def save_random_densenet(folder: Path, pixels: Any) -> Path:
    timm = importlib.import_module("timm")
    network = timm.create_model("densenet121")
    for norm in network.modules():
        if isinstance(norm, torch.nn.BatchNorm2d):
            norm.momentum = 1.0
            torch.nn.init.uniform_(norm.weight, 0.5, 1.5)
            torch.nn.init.uniform_(norm.bias, -0.3, 0.3)
    with torch.no_grad():
        network(pixels.unsqueeze(1).expand(-1, 3, -1, -1) / 64 - 2)  # Gives the norms their statistics
    importlib.import_module("timm.models._hub").save_for_hf(network, folder, safe_serialization=True)
    return folder


def invent(model: str, options: argparse.Namespace, folder: Path) -> tuple[dict[str, Any], dict[str, Any]]:
    torch.manual_seed(1)
    settings = {"model": model, "threads": options.threads, "clip": 0.5}
    if model in ("linear", "mlp"):
        hidden = HIDDEN_UNITS if model == "mlp" else 0
        settings |= {"batch": 256, "columns": options.columns, "hidden": hidden}
        patients = 4 * 256
        commonness = (1 / torch.arange(10.0, 10 + options.columns)).expand(patients, -1)
        size = (options.columns + 1) * (hidden or LABELS) + (hidden + 1) * LABELS * bool(hidden)
        data = {
            "columns": torch.multinomial(commonness, CONCEPTS_IN_A_NOTE).sort().values.float(),
            "inputs": torch.nn.functional.normalize(torch.rand(patients, CONCEPTS_IN_A_NOTE)),
            "weights": torch.randn(size) * 0.3,
        }
    else:
        patients = options.batch
        smooth = torch.nn.functional.interpolate(torch.rand(patients, 1, 12, 12), options.side, mode="bilinear")
        pixels = (smooth * 235 + torch.rand(smooth.shape) * 20).squeeze(1).floor()
        backbone = options.backbone or save_random_densenet(folder / "backbone", pixels[:4])
        features = json.loads((backbone / "config.json").read_bytes())["num_features"]
        settings |= {"batch": patients, "backbone": str(backbone), "cache": options.cache}
        settings |= {"micro_batch": options.micro_batch}
        data = {"inputs": pixels, "weights": torch.randn((features + 1) * LABELS) * 0.03}
    return settings, data | {"targets": (torch.rand(patients, LABELS) < 0.3).float()}


def difference(actual: Any, expected: Any) -> float:
    return float((actual.double() - expected).norm() / expected.double().norm())


def results_of(worker: Worker, folder: Path) -> dict[str, Any]:
    worker.do("results")
    results: dict[str, Any] = safetensors.load((folder / "results.safetensors").read_bytes())
    return results


def timm_logits(folder: Path, pixels: Any) -> Any:
    """Of the network that the engine has exported."""
    network = importlib.import_module("timm").create_model(f"local-dir:{folder}/exported", pretrained=True).eval()
    mean, deviation = (torch.tensor(network.pretrained_cfg[key]).view(3, 1, 1) for key in ("mean", "std"))
    with torch.no_grad():
        return network((pixels.unsqueeze(1) / 255 - mean) / deviation).flatten()


def compare(model: str, options: argparse.Namespace, folder: Path) -> bool:
    settings, data = invent(model, options, folder)
    problem = folder / "problem.safetensors"
    safetensors.save_file(data, problem, {"settings": json.dumps(settings)})
    is_sparse = "columns" in data
    # Expanded weights (ew) have no rule for batch normalisation. With channels last, Opacus's gradients are wrong.
    modes = options.modes or (["hooks", "ghost", "ew", "sparse"] if is_sparse else ["hooks", "ghost"])
    ours = Worker(options.driver, problem)
    peer = Path(__file__).with_name("engine_peer.py")
    peers = {mode: Worker(sys.executable, peer, problem, mode, settings=ALLOCATOR) for mode in modes}
    jobs = {name: (ours, name) for name in ("private", "plain", "noise")}
    jobs |= {f"Opacus {mode}": (worker, "private") for mode, worker in peers.items()}
    clock = "cpu" if options.threads == 1 else "wall"
    samples: dict[str, list[float]] = {name: [] for name in jobs}
    for _ in range(1 + options.rounds):
        for name, (worker, job) in jobs.items():
            steps = (100 if worker is ours else 4) if is_sparse else 1
            samples[name].append(worker.do(job, steps)[clock])
    seconds = {name: statistics.median(times[1:]) for name, times in samples.items()}

    peaks = {name: worker.peak_megabytes() for name, (worker, _) in jobs.items()}
    own = results_of(ours, folder)
    theirs = {f"Opacus {mode}": results_of(worker, folder) for mode, worker in peers.items() if "none" not in mode}
    errors = {name: difference(own["sum"], results["sum"]) for name, results in theirs.items()}

    print(f"{model}, batch {settings['batch']}, {options.threads} thread(s), median {clock} time of a step")
    for name in jobs:
        error = f"   clipped sum off by {errors[name]:.1e}" if name in errors else ""
        print(f"  {name:18} {seconds[name] * 1e3:10.3f} ms   peak {peaks[name]:6.0f} MB{error}")
    print(f"  {min(seconds[name] for name in theirs) / seconds['private']:.2f} times as fast as Opacus's fastest mode")
    print(f"  {seconds['private'] / (seconds['plain'] + seconds['noise']):.2f} times our plain step plus its noise")
    print(f"  Secure noise: {len(own['sum']) / seconds['noise'] / 1e6:.0f} million values a second")
    first = next(iter(theirs))
    logit_errors = {"the peer's": difference(own["logits"], theirs[first]["logits"])}
    if not is_sparse:
        logit_errors["timm's on our export"] = difference(own["logits"], timm_logits(folder, data["inputs"]))
    print("  Logits differ from " + ", ".join(f"{name} by {error:.1e}" for name, error in logit_errors.items()))
    # Rounding flips a few of a deep network's rectifiers, and each flip moves the gradient far more than the logits.
    agrees = max(logit_errors.values()) < 1e-4 and max(errors.values()) < (1e-3 if is_sparse else 5e-3)
    for worker in ours, *peers.values():
        worker.close()
    return agrees


def main() -> bool:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("driver", type=Path)
    parser.add_argument("models", nargs="+", choices=["linear", "mlp", "last-block", "whole"])
    parser.add_argument("--backbone", type=Path)
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--modes", nargs="+", help="Opacus's. `none` is PyTorch without privacy.")
    parser.add_argument("--columns", type=int, default=8192)
    parser.add_argument("--batch", type=int, default=8, help="of images")
    parser.add_argument("--side", type=int, default=224)
    parser.add_argument("--micro-batch", type=int, default=0)
    parser.add_argument("--cache", action="store_true", help="keep the frozen layers' output, as training does")
    options = parser.parse_args()
    all_agree = True
    for model in options.models:
        with tempfile.TemporaryDirectory() as folder:
            all_agree &= compare(model, options, Path(folder))
    return all_agree


if __name__ == "__main__":
    sys.exit(0 if main() else "The results differ.")
