"""Compares the tagger's pieces, logits and CPU time with those of transformers, on one thread.

packaging/dev build tagger_driver
python -m venv peers && peers/bin/pip install torch transformers
peers/bin/python tests/bench/tagger.py build/release/tests/tagger_driver MODEL_FOLDER...

Notes come from FEDCLIMASK_TEST_DATA. With no folder, it prints the logits that tests/tagger expects of its tiny models.
"""

import argparse
import csv
import gzip
import importlib
import json
import math
import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

# The peers are not in the development environment, where this file is type-checked.
torch = importlib.import_module("torch")
transformers = importlib.import_module("transformers")

WINDOW, OVERLAP = 512, 128
SCRIPTS = [(0, 0x52F), (0x590, 0x5F4), (0x900, 0x97F), (0x1E00, 0x2064), (0x20A0, 0x20BF), (0x3000, 0x30FF)]
SCRIPTS += [
    (0x4E00, 0x4FFF),
    (0xAC00, 0xACFF),
    (0xE000, 0xE010),
    (0xF900, 0xF9FF),
    (0xFF00, 0xFFFD),
    (0x1F600, 0x1F64F),
]


def ours(driver: Path, model: Path, what: str, texts: list[str]) -> list[dict[str, Any]]:
    lines = "".join(json.dumps(text) + "\n" for text in texts)
    output = subprocess.run([driver, model, what], input=lines, stdout=subprocess.PIPE, text=True, check=True).stdout
    return [json.loads(line) for line in output.splitlines()]


def odd_texts(count: int) -> list[str]:
    dice = random.Random(1)

    def part() -> str:
        return dice.choice(
            [chr(dice.randint(*dice.choice(SCRIPTS))), dice.choice([" ", "Pain", "é", "[SEP]", "x" * 60])]
        )

    return ["".join(part() for _ in range(20)) for _ in range(count)]


def compare_pieces(driver: Path, model: Path, texts: list[str], label: str) -> bool:
    tokenizer = transformers.AutoTokenizer.from_pretrained(model, split_special_tokens=True)
    theirs = tokenizer(texts, add_special_tokens=False, verbose=False)["input_ids"]
    results = ours(driver, model, "pieces", texts)
    different = [text for text, mine, ids in zip(texts, results, theirs, strict=True) if mine["pieces"] != ids]
    print(f"  Pieces, {label}: {len(texts) - len(different):,} of {len(texts):,} texts the same")
    for text in different[:3]:
        print(f"    {text[:200]!a}")
    return not different


def compare_logits(driver: Path, model: Path, texts: list[str]) -> bool:
    tokenizer = transformers.AutoTokenizer.from_pretrained(model)
    network = transformers.AutoModelForTokenClassification.from_pretrained(model, dtype=torch.float32).eval()
    worst, pieces, seconds, peer_seconds = 0.0, 0, 0.0, 0.0
    for text, mine in zip(texts, ours(driver, model, "logits", texts), strict=True):
        start = time.process_time()
        windows = tokenizer(text, max_length=WINDOW, stride=OVERLAP, truncation=True, return_overflowing_tokens=True)
        with torch.inference_mode():
            rows = [network(torch.tensor([ids])).logits[0, 1:-1] for ids in windows["input_ids"]]
        peer_seconds += time.process_time() - start
        half, last = OVERLAP // 2, len(rows) - 1
        theirs = torch.cat([row[half if i else 0 : -half if i < last else None] for i, row in enumerate(rows)])
        worst = max(worst, (theirs.flatten() - torch.tensor(mine["logits"])).abs().nan_to_num(math.inf).max().item())
        pieces += len(mine["pieces"])
        seconds += mine["seconds"]
    print(f"  Logits of {len(texts)} notes, {pieces:,} pieces: the largest difference is {worst:.1e}")
    print(f"  {pieces / seconds:.0f} pieces a CPU second, {peer_seconds / seconds:.2f} times the speed of transformers")
    return worst < 1e-3


def print_tiny_logits() -> None:
    """The weights follow the formula in tests/tagger/tiny_model.cpp."""
    sizes = {"vocab_size": 20, "max_position_embeddings": 16, "num_labels": 5}
    for config in (
        transformers.BertConfig(
            hidden_size=8, intermediate_size=12, num_hidden_layers=2, num_attention_heads=2, **sizes
        ),
        transformers.DistilBertConfig(dim=8, hidden_dim=12, n_layers=2, n_heads=2, **sizes),
    ):
        network = transformers.AutoModelForTokenClassification.from_config(config).eval()
        for name, tensor in network.state_dict().items():
            values = [math.sin(sum(name.encode()) + 0.7 * i * i) for i in range(tensor.numel())]
            tensor.copy_(torch.tensor(values).view(tensor.shape))
        logits = network(torch.tensor([[2, 4, 5, 9, 3]])).logits[0, 1:-1]
        print(config.model_type, ", ".join(f"{value:.5f}" for value in logits.flatten().tolist()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("driver", type=Path)
    parser.add_argument("models", type=Path, nargs="*")
    parser.add_argument("--notes", type=int, default=6, help="How many to compare logits on")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    if not arguments.models:
        return print_tiny_logits()
    with gzip.open(Path(os.environ["FEDCLIMASK_TEST_DATA"]) / "corpora/mtsamples/labelled.csv.gz", "rt") as file:
        notes = [row["text"] for row in csv.DictReader(file)]
    passed = []
    for model in arguments.models:
        print(model)
        passed.append(compare_pieces(arguments.driver, model, notes, "MTSamples"))
        passed.append(compare_pieces(arguments.driver, model, odd_texts(2000), "random Unicode"))
        with tempfile.TemporaryDirectory() as name:
            uncased = Path(name)
            for file_name in ("config.json", "vocab.txt"):
                shutil.copy(model / file_name, uncased)
            (uncased / "model.safetensors").symlink_to((model / "model.safetensors").resolve())
            (uncased / "tokenizer_config.json").write_text('{"do_lower_case": true}')
            passed.append(compare_pieces(arguments.driver, uncased, odd_texts(2000), "random Unicode, uncased"))
        passed.append(compare_logits(arguments.driver, model, random.Random(1).sample(notes, arguments.notes)))
    if not all(passed):
        sys.exit("The tagger differs from transformers.")


if __name__ == "__main__":
    main()
