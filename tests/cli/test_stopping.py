"""Ctrl-C while the search compiles."""

import signal
import subprocess
import sys

from harness.programs import environment

NEVER_COMPILES = """
import threading, tutor.search, tg_bot.cli.terminal
tutor.search.warm_up = lambda: (print("begun", flush=True), threading.Event().wait())
tg_bot.cli.terminal.compile_search()
"""


def test_ctrl_c_does_not_wait_for_the_compiler(tmp_path):
    command, pipe = [sys.executable, "-c", NEVER_COMPILES], subprocess.PIPE
    with subprocess.Popen(command, env=environment(tmp_path), stdout=pipe, stderr=pipe) as program:
        try:
            assert program.stdout.readline() == b"begun\n"
            program.send_signal(signal.SIGINT)
            assert (program.communicate(timeout=60)[1], program.returncode) == (b"Stopped.\n", 0)
        finally:
            program.kill()
