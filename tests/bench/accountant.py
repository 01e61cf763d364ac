"""Compares the accountant with Google's dp-accounting, and the noise with NumPy's, by CPU time in one run.

packaging/dev build accountant_driver
python -m venv build/peers && build/peers/bin/pip install dp-accounting
build/peers/bin/python tests/bench/accountant.py build/release/tests/accountant_driver
"""

import argparse
import csv
import importlib
import logging
import statistics
import subprocess
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

# The peers are not in the development environment, where this file is type-checked.
dp = importlib.import_module("dp_accounting")
numpy = importlib.import_module("numpy")

CASES = Path(__file__).resolve().parents[1] / "privacy" / "epsilon.csv"
NOISE_VALUES = 200_000_000


class Case(NamedTuple):
    noise: float
    rate: float
    steps: int
    delta: float
    epsilon: float


class Timed(NamedTuple):
    value: float
    seconds: float


def read_cases() -> list[Case]:
    rows = list(csv.reader(CASES.read_text().splitlines()))[1:]
    return [Case(float(row[0]), float(row[1]), int(row[2]), float(row[3]), float(row[4])) for row in rows]


def ours(driver: Path, requests: list[str]) -> list[Timed]:
    output = subprocess.run([driver], input="\n".join(requests), capture_output=True, text=True, check=True).stdout
    return [Timed(*map(float, line.split())) for line in output.splitlines()]


def timed(work: Callable[[], float]) -> Timed:
    start = time.process_time()
    return Timed(work(), time.process_time() - start)


def event(case: Case, noise: float) -> Any:
    release = dp.GaussianDpEvent(noise)
    return dp.SelfComposedDpEvent(
        dp.PoissonSampledDpEvent(case.rate, release) if case.rate < 1 else release, case.steps
    )


def peer_epsilon(accountant: Any, case: Case) -> float:
    return float(accountant().compose(event(case, case.noise)).get_epsilon(case.delta))


def peer_noise(case: Case) -> float:
    # A close bracket spares the peer its slow search at small noise.
    bracket = dp.ExplicitBracketInterval(case.noise * 0.7, case.noise * 1.5)
    return float(
        dp.calibrate_dp_mechanism(
            dp.pld.PLDAccountant, partial(event, case), case.epsilon, case.delta, bracket, tol=2e-4 * case.noise
        )
    )


def peer_draws() -> float:
    generator = numpy.random.default_rng()
    values = numpy.empty(100_000, numpy.float32)
    for _ in range(NOISE_VALUES // len(values)):
        generator.standard_normal(dtype=numpy.float32, out=values)
    return float(values[-1])


def report(name: str, our_results: list[Timed], peer_results: list[Timed]) -> None:
    ratios = [our.value / peer.value for our, peer in zip(our_results, peer_results, strict=True)]
    times = [result.seconds for result in our_results]
    peer_total = sum(result.seconds for result in peer_results)
    print(
        f"{name}: {len(times)} cases in {sum(times):.3f} s against {peer_total:.2f} s ({peer_total / sum(times):.0f}x);"
        f" median {statistics.median(times) * 1e3:.2f} ms, slowest {max(times) * 1e3:.1f} ms;"
        f" our figure is {min(ratios):.4f} to {max(ratios):.4f} of the peer's"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("driver", type=Path)
    driver = parser.parse_args().driver.resolve()
    logging.disable(logging.WARNING)  # The peer warns of each order at which its series does not converge.
    cases = read_cases()
    for name, accountant in [("pld", dp.pld.PLDAccountant), ("rdp", dp.rdp.RdpAccountant)]:
        results = ours(driver, [f"{name} {case.noise} {case.rate} {case.steps} {case.delta}" for case in cases])
        report(name, results, [timed(partial(peer_epsilon, accountant, case)) for case in cases])
        if name == "pld":  # The table is tighter than the peer's default grid.
            ratios = [result.value / case.epsilon for result, case in zip(results, cases, strict=True)]
            print(f"pld: our figure is {min(ratios):.4f} to {max(ratios):.4f} of the table's")
    some = [case for case in cases if case.rate < 1][::5]
    report(
        "calibrate",
        ours(driver, [f"calibrate {case.epsilon} {case.rate} {case.steps} {case.delta}" for case in some]),
        [timed(partial(peer_noise, case)) for case in some],
    )
    seconds = ours(driver, [f"noise 0 0 {NOISE_VALUES} 0"])[0].seconds
    peer_seconds = timed(peer_draws).seconds
    print(f"noise: {NOISE_VALUES / seconds / 1e6:.0f} million values a second ({peer_seconds / seconds:.1f}x NumPy)")


if __name__ == "__main__":
    main()
