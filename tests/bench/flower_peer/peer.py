"""Flower's own FedAvg, with clients that do no training, so that a round is as short as Flower can make it.

It is a Flower app, and a script for the deprecated streaming interface:
peer.py server|client|clients PORT WEIGHTS SITES ROUNDS
"""

import multiprocessing
import statistics
import sys
import time

import flwr.client
import flwr.common
import flwr.server
import numpy as np
from flwr.app import ArrayRecord, Message, MetricRecord, RecordDict
from flwr.clientapp import ClientApp
from flwr.serverapp import ServerApp
from flwr.serverapp.strategy import FedAvg

client = ClientApp()
server = ServerApp()
round_ends = []


def note_time(*_):
    round_ends.append(time.perf_counter())


def report():
    # The first round includes the wait for the nodes.
    print("Seconds a round:", statistics.median(np.diff(round_ends[1:])), flush=True)


@client.train()
def train(message, _context):
    arrays = ArrayRecord([array + 1 for array in message.content["arrays"].to_numpy_ndarrays()])
    return Message(RecordDict({"arrays": arrays, "metrics": MetricRecord({"num-examples": 1})}), reply_to=message)


@server.main()
def lead(grid, context):
    weights, sites, rounds = (context.run_config[key] for key in ("weights", "sites", "rounds"))
    strategy = FedAvg(fraction_evaluate=0.0, min_available_nodes=sites, min_train_nodes=sites)
    result = strategy.start(grid, ArrayRecord([np.zeros(weights, np.float32)]), rounds, evaluate_fn=note_time)
    assert round(result.arrays.to_numpy_ndarrays()[0][0]) == rounds
    report()


class StreamingClient(flwr.client.NumPyClient):
    def fit(self, parameters, _config):
        return [array + 1 for array in parameters], 1, {}


def stream(role, port, weights, sites, rounds):
    address = f"127.0.0.1:{port}"
    if role == "clients":
        # Forked, so that they share the interpreter's memory.
        fork = multiprocessing.get_context("fork")
        for _ in range(sites):
            fork.Process(target=stream, args=("client", port, weights, sites, rounds)).start()
        return
    if role == "client":
        flwr.client.start_client(server_address=address, client=StreamingClient().to_client(), insecure=True)
        return
    strategy = flwr.server.strategy.FedAvg(
        fraction_evaluate=0.0,
        min_available_clients=sites,
        min_fit_clients=sites,
        initial_parameters=flwr.common.ndarrays_to_parameters([np.zeros(weights, np.float32)]),
        evaluate_fn=note_time,
    )
    flwr.server.start_server(server_address=address, config=flwr.server.ServerConfig(rounds), strategy=strategy)
    report()


if __name__ == "__main__":
    stream(sys.argv[1], *map(int, sys.argv[2:]))
