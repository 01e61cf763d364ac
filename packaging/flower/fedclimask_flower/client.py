"""Hands each letter to the site's own command, which applies the policy, adds the noise and charges the ledger."""

import shlex
import subprocess

from flwr.app import Context, Error, Message
from flwr.clientapp import ClientApp

from .letters import unwrap, wrap

SITE_FAILED = 2  # Flower's code for an exception in a ClientApp


def answer(message: Message, context: Context) -> Message:
    # From the node's settings and never the run's, so the server chooses neither the workspace nor the flags.
    command = shlex.split(str(context.node_config.get("site-command", "")))
    if not command:
        return Message(Error(SITE_FAILED, "Its node-config has no site-command."), reply_to=message)
    # Standard error goes to this node's log alone, since a cause may owe something to the notes.
    site = subprocess.run(command, input=unwrap(message) + "\n", stdout=subprocess.PIPE, encoding="utf-8", check=False)
    if site.returncode != 0:
        return Message(Error(SITE_FAILED, "It met an error, which its own log names."), reply_to=message)
    return Message(wrap(site.stdout), reply_to=message)


app = ClientApp()
app.train()(answer)
