"""Runs the real command and the real pipe."""

import json
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
COMMAND = [sys.executable, "-m", "pasyans"]


def run(*args, input="", **popen):
    return subprocess.run(
        [*COMMAND, *map(str, args)],
        input=input,
        capture_output=True,
        encoding="utf-8",
        timeout=170,
        **popen,
    )


class Pipe:
    """A client of `pasyans [BEFORE] pipe [ARGS]`."""

    def __init__(self, *args, before=(), **popen):
        command = [*COMMAND, *map(str, before), "pipe", *map(str, args)]
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, **popen
        )

    def send(self, line):
        """The reply to these bytes."""
        self.process.stdin.write(line + b"\n")
        self.process.stdin.flush()
        return json.loads(self.process.stdout.readline())

    def ask(self, method, **params):
        """The whole reply."""
        request = {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}
        return self.send(json.dumps(request).encode())

    def call(self, method, **params):
        """The result of a request that must succeed."""
        reply = self.ask(method, **params)
        assert "result" in reply, reply
        return reply["result"]

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.__exit__(*error)
