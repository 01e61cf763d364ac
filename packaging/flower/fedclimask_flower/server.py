"""Runs FedCliMask's coordinator, which weighs the sites by context-aware FedAvg, and carries its letters."""

import json
import shlex
import subprocess
import threading
import time
from collections.abc import Iterable

from flwr.app import Context, Message, MessageType, UserConfig
from flwr.serverapp import Grid, ServerApp

from .letters import unwrap, wrap

POLL_SECONDS = 0.25


def wait_for_nodes(grid: Grid, count: int, seconds: float) -> list[int]:
    deadline = time.monotonic() + seconds
    while len(nodes := list(grid.get_node_ids())) < count:
        if time.monotonic() > deadline:
            raise TimeoutError(f"The run needs {count} SuperNodes, and {len(nodes)} connected.")
        time.sleep(1)
    return nodes


def lead_command(config: UserConfig, nodes: list[int]) -> list[str]:
    if missing := [key for key in ("workspace", "server", "server-country") if not config[key]]:
        raise ValueError(f"The run's configuration needs {', '.join(missing)}.")
    return [
        *(str(config["program"]), "relay", "lead", str(config["workspace"])),
        *(f"--{key}={config[key]}" for key in ("server", "server-country", "strategy", "wait")),
        *(f"--node={node}" for node in nodes),
        *shlex.split(str(config["study"])),
    ]


def carry(grid: Grid, letters: dict[str, str], patience: float) -> dict[str, str]:
    """The answers that came in time. Grid.send_and_receive would add up to 3 s to each round."""
    messages = [Message(wrap(text), int(node), MessageType.TRAIN, ttl=patience) for node, text in letters.items()]
    awaited = set(grid.push_messages(messages))
    deadline = time.monotonic() + patience
    answers = {}
    while awaited and time.monotonic() < deadline:
        time.sleep(POLL_SECONDS)
        for reply in grid.pull_messages(awaited):
            awaited.discard(reply.metadata.reply_to_message_id)
            if reply.has_error():
                print(f"Node {reply.metadata.src_node_id}: {reply.error.reason!r}")
            else:
                answers[str(reply.metadata.src_node_id)] = unwrap(reply)
    return answers


def show(lines: Iterable[str]) -> None:
    """Flower streams what Python prints, and not what a child process does."""
    for line in lines:
        print(line, end="", flush=True)


def main(grid: Grid, context: Context) -> None:
    config = context.run_config
    nodes = wait_for_nodes(grid, int(config["nodes"]), float(config["patience"]))
    pipe = subprocess.PIPE
    with subprocess.Popen(lead_command(config, nodes), stdin=pipe, stdout=pipe, stderr=pipe, encoding="utf-8") as lead:
        assert lead.stdin and lead.stdout
        news = threading.Thread(target=show, args=[lead.stderr])
        news.start()
        try:
            while letters := json.loads(lead.stdout.readline() or "{}"):
                print(json.dumps(carry(grid, letters, float(config["patience"]))), file=lead.stdin, flush=True)
        finally:
            # If Flower failed, this has the coordinator save the model so far.
            lead.stdin.close()
            show(line for line in lead.stdout if not line.startswith(('{"', "{}")))
            news.join()
    if lead.returncode != 0:
        raise RuntimeError("FedCliMask's run failed, for the cause above.")


app = ServerApp()
app.main()(main)
