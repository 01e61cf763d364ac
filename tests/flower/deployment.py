"""Invented hospitals, and a real SuperLink with its SuperNodes on loopback, for the test and the benchmark."""

import contextlib
import json
import os
import random
import shlex
import signal
import socket
import subprocess
import time
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

APP = Path(__file__).parents[2] / "packaging/flower"
SERVER = {"server": "Example Institute", "server-country": "DE"}
LABELS = {"Heart": "heart failure", "Lung": "asthma", "Joint": "gout", "Skin": "eczema", "Nerve": "migraine"}
MARKER = "Zqxjvmarker"


def isolate(folder: Path) -> None:
    """Keeps all state in `folder`, and Flower off the network."""
    os.environ.update(XDG_STATE_HOME=str(folder / "state"), FLWR_HOME=str(folder / "flower"), NO_PROXY="127.0.0.1")
    os.environ.update(FLWR_TELEMETRY_ENABLED="0", FLWR_DISABLE_UPDATE_CHECK="1")


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return int(listener.getsockname()[1])


def wait_for(port: int) -> None:
    for _ in range(1200):
        with contextlib.suppress(ConnectionRefusedError), socket.create_connection(("127.0.0.1", port)):
            return
        time.sleep(0.1)
    raise TimeoutError(f"Nothing listens on port {port}.")


@contextlib.contextmanager
def running(command: Sequence[object], log: Path) -> Iterator[subprocess.Popen[bytes]]:
    """Until the block ends, together with all that it starts."""
    with log.open("ab") as output:
        process = subprocess.Popen(list(map(str, command)), stdout=output, stderr=output, start_new_session=True)
    try:
        yield process
    finally:
        with contextlib.suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def ask(*command: object) -> Any:
    return json.loads(subprocess.run([*map(str, command), "--json"], check=True, stdout=subprocess.PIPE).stdout)


def make_hospital(program: Path, folder: Path, name: str, patients: int) -> Path:
    """Its policy allows ε up to 5."""
    lots = random.Random(name)
    notes, workspace, secret = folder / f"{name}.csv", folder / f"{name}.fcm", folder / "passphrase"
    rows = [
        f"{MARKER}{name}{patient},{name},{MARKER} seen with {LABELS[label]} in week {patient}.,{label}\n"
        for patient, label in enumerate(lots.choices(list(LABELS), k=patients))
    ]
    notes.write_text("patient_id,hospital,text,labels\n" + "".join(rows), encoding="utf-8")
    secret.write_text("correct horse", encoding="utf-8")
    ask(program, "import", workspace, notes)
    officer = [workspace, "--passphrase-file", secret]
    ask(program, "budget", "passphrase", *officer)
    ask(program, "budget", "set", *officer, "--epsilon=100")
    ask(program, "site", "policy", *officer, "--largest-epsilon=5", "--countries=DE,JP", "--labels", ",".join(LABELS))
    return workspace


def site_config(program: Path, workspace: Path) -> dict[str, str]:
    command = [str(program), "relay", "site", str(workspace), f"--name={workspace.stem}", "--country=JP"]
    return {"site-command": shlex.join(command + [f"--{key}={value}" for key, value in SERVER.items()])}


def write_toml(path: Path, values: Mapping[str, object]) -> Path:
    lines = [f"{key} = {json.dumps(value, ensure_ascii=False)}\n" for key, value in values.items()]
    path.write_text("".join(lines), encoding="utf-8")
    return path


@contextlib.contextmanager
def flower(folder: Path, node_configs: Sequence[Mapping[str, object]]) -> Iterator[None]:
    port = free_port()
    local = ["--insecure", "--host=127.0.0.1"]
    (folder / "flower").mkdir(exist_ok=True)
    connection = f'[superlink]\ndefault = "here"\n[superlink.here]\naddress = "127.0.0.1:{port}"\ninsecure = true\n'
    (folder / "flower/config.toml").write_text(connection, encoding="utf-8")
    with contextlib.ExitStack() as stack:
        link = ["flower-superlink", *local, f"--port={port}", "--disable-runtime-dependency-installation"]
        stack.enter_context(running([*link, "--database", folder / "superlink.db"], folder / "superlink.log"))
        wait_for(port)
        for number, config in enumerate(node_configs):
            node = ["flower-supernode", *local, f"--port={free_port()}", f"--superlink=127.0.0.1:{port}"]
            node += ["--node-config", str(write_toml(folder / f"node{number}.toml", config))]
            stack.enter_context(running(node, folder / f"node{number}.log"))
        yield


def run_app(app: Path, folder: Path, config: Mapping[str, object]) -> str:
    """Returns the run's log when it has ended."""
    command = ["flwr", "run", str(app), "here", "--stream", "-c", str(write_toml(folder / "run.toml", config))]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8", timeout=900).stdout
