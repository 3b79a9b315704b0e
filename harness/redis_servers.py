"""Real Redis servers on loopback, alone or as a cluster."""

import subprocess
import time
from contextlib import ExitStack, suppress
from functools import partial
from tempfile import TemporaryFile

import redis

from harness.programs import find, free_port
from tg_bot.storage.store import shard_of


class RedisServer:
    """A redis-server on loopback that writes every change to its folder."""

    def __init__(self, folder, *options):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.client = redis.Redis(port=self.port, host="127.0.0.1", retry=None)
        self._command = [find("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port)]
        self._command += ["--dir", str(folder), "--save", "", "--appendonly", "yes", *options]

    def start(self):
        with TemporaryFile("a+") as log:
            self._process = subprocess.Popen(self._command, stdout=log)
            for _ in range(1000):
                try:
                    self.client.dbsize()
                    return self
                except redis.ConnectionError:
                    time.sleep(0.01)
            self.kill()
            log.seek(0)
            raise RuntimeError(f"redis-server did not start:\n{log.read()}")

    def kill(self):
        self._process.kill()
        self._process.wait()

    __enter__ = start

    def __exit__(self, *error):
        self.kill()


class RedisNodes:
    """A Redis Cluster of three primaries, each with a replica if asked."""

    SLOTS = 16384

    def __init__(self, folder, *options, replicas=False):
        self.nodes, self._buses = [], [free_port() for _ in range(6 if replicas else 3)]
        for bus in self._buses:
            (own := folder / f"node-{bus}").mkdir()
            settings = f"--cluster-enabled yes --cluster-port {bus} --cluster-node-timeout 2000"
            settings += " --cluster-require-full-coverage no --repl-diskless-sync-delay 0"
            self.nodes.append(RedisServer(own, *settings.split(), *options))
        self.url = self.nodes[0].url

    def __enter__(self):
        with ExitStack() as stack:
            for node in self.nodes:
                stack.enter_context(node)
            self._join_up()
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *error):
        self._stack.close()

    def holding(self, name):
        """The primary that has this document, if it is answering."""
        key = f"ct:{{{shard_of(name)}}}"
        for node in self.nodes:
            with suppress(redis.RedisError):
                node.client.exists(key)
                return node
        return None

    def wait_for_holder(self, name):
        _wait_for(lambda: self.holding(name))

    def wait_until_whole(self):
        def ready(node):
            linked = node.client.info("replication").get("master_link_status", "up") == "up"
            known = node.client.cluster("nodes").values()
            return (
                linked
                and node.client.cluster("info")["cluster_state"] == "ok"
                and sum(bool(each["slots"]) for each in known) == 3
                and sum("slave" in each["flags"] for each in known) == len(self.nodes) - 3
                and not any("fail" in each["flags"] for each in known)
            )

        _wait_for(lambda: all(map(ready, self.nodes)))

    def _join_up(self):
        for index, node in enumerate(self.nodes):
            command = partial(node.client.execute_command, "CLUSTER")
            command("SET-CONFIG-EPOCH", index + 1)
            if index < 3:
                slots = self.SLOTS * index // 3, self.SLOTS * (index + 1) // 3 - 1
                command("ADDSLOTSRANGE", *slots)
        for node in self.nodes:
            for other, bus in zip(self.nodes, self._buses, strict=True):
                node.client.execute_command("CLUSTER", "MEET", "127.0.0.1", other.port, bus)
        for primary, replica in zip(self.nodes, self.nodes[3:], strict=False):
            known = primary.client.execute_command("CLUSTER", "MYID").decode()
            _wait_for(lambda: known in str(replica.client.cluster("nodes")))  # noqa: B023
            replica.client.execute_command("CLUSTER", "REPLICATE", known)
        self.wait_until_whole()


def _wait_for(condition, seconds=60):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the cluster did not settle")
        time.sleep(0.02)
