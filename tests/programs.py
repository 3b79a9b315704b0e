"""Real programs that tests start: redis-server, Caddy, Chromium and chinese-ten itself."""

import os
import shutil
import socket
import subprocess
import sys
import time

import pytest
import redis

CHINESE_TEN = [sys.executable, "-m", "tg_bot"]


def find(*names):
    """The program's path. Without it a test is skipped, except in CI."""
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    if os.environ.get("CI"):
        pytest.fail(f"CI must have {names[0]}")
    pytest.skip(f"{names[0]} is not installed")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def environment(folder, **settings):
    """Ours, less the developer's own bot settings, and never aimed at Telegram."""
    own = ("TELEGRAM_", "REDIS_", "CHINESE_TEN_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(own)}
    safe = {"CHINESE_TEN_DATA": str(folder / "data"), "TELEGRAM_API_URL": "http://127.0.0.1:1"}
    return kept | safe | settings


def chinese_ten(folder, *arguments, stdin=b"", **settings):
    done = subprocess.run(
        [*CHINESE_TEN, *map(str, arguments)],
        input=stdin,
        cwd=folder,
        env=environment(folder, **settings),
        capture_output=True,
        timeout=120,
    )
    return subprocess.CompletedProcess(
        done.args, done.returncode, done.stdout.decode(), done.stderr.decode()
    )


class RedisServer:
    """A redis-server on loopback that writes every change to its folder."""

    def __init__(self, folder, *options):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.client = redis.Redis(port=self.port, host="127.0.0.1", retry=None)
        self._command = [find("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port)]
        self._command += ["--dir", str(folder), "--save", "", "--appendonly", "yes", *options]

    def start(self):
        self._process = subprocess.Popen(self._command, stdout=subprocess.DEVNULL)
        for _ in range(1000):
            try:
                self.client.dbsize()
                return self
            except redis.ConnectionError:
                time.sleep(0.01)
        raise RuntimeError("redis-server did not start")

    def kill(self):
        self._process.kill()
        self._process.wait()

    __enter__ = start

    def __exit__(self, *error):
        self.kill()
