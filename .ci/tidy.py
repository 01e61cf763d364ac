"""Runs clang-tidy on every C++ file that differs from a commit, headers included.

By default that is the commit in .ci/landed: one that has landed, and so passed. Move it forward to the commit that your
work starts from. If it is left behind, more files are read, never fewer. A file that has passed is not read again until
it, a header that it includes, its flags or the checks change.
"""

import hashlib
import json
import os
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from re import MULTILINE, findall

BUILD = Path("build/release")
PASSED = Path(os.environ["CCACHE_DIR"]).parent / "tidy"


def git(*arguments: str) -> list[Path]:
    listed = subprocess.run(["git", *arguments, "--", "*.cpp", "*.h"], check=True, capture_output=True, text=True)
    return [Path(line) for line in listed.stdout.splitlines()]


def changed_files(base: str) -> list[Path]:
    is_known = subprocess.run(["git", "cat-file", "-e", base], check=False, capture_output=True).returncode == 0
    return git("diff", "--name-only", "--diff-filter=d", base) if is_known else git("ls-files")


@cache
def with_includes(file: Path) -> frozenset[Path]:
    included = findall(r'^#include "(.+)"', file.read_text(encoding="utf-8"), MULTILINE)
    return frozenset([file]).union(*(with_includes(Path(name)) for name in included if Path(name).exists()))


def readers_of(changed: list[Path], sources: list[Path]) -> list[Path]:
    """clang-tidy checks a header through a source file that includes it, or else by itself."""
    readers = [file for file in changed if file.suffix == ".cpp"]
    for header in changed:
        if not any(header in with_includes(reader) for reader in readers):
            including = [source for source in sources if header in with_includes(source)]
            readers.append(min(including, key=lambda source: len(with_includes(source)), default=header))
    return readers


def fingerprint(file: Path, command: str) -> str:
    flags = [flag.replace(str(Path.cwd()), "") for flag in shlex.split(command)]
    digest = hashlib.sha256(json.dumps(flags).encode())
    for part in [Path(".clang-tidy"), *sorted(with_includes(file))]:
        digest.update(part.read_bytes())
    return digest.hexdigest()


def passes(file: Path, command: str) -> bool:
    mark = PASSED / fingerprint(file, command)
    if not mark.exists():
        done = subprocess.run(["clang-tidy", "-p", BUILD, "--quiet", file], check=False, capture_output=True, text=True)
        if done.returncode != 0:
            print(done.stdout or done.stderr, flush=True)
            return False
        mark.touch()
    return True


def main() -> bool:
    base = sys.argv[1] if len(sys.argv) > 1 else Path(".ci/landed").read_text(encoding="ascii").strip()
    entries = json.loads((BUILD / "compile_commands.json").read_bytes())
    commands = {Path(os.path.relpath(entry["file"])): entry["command"] for entry in entries}
    readers = readers_of(changed_files(base), [file for file in git("ls-files") if file in commands])
    PASSED.mkdir(exist_ok=True)
    with ThreadPoolExecutor(os.process_cpu_count()) as pool:
        results = list(pool.map(lambda file: passes(file, commands.get(file, "")), readers))
    print(f"clang-tidy: {sum(results)} of {len(results)} files are clean.")
    return all(results)


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
