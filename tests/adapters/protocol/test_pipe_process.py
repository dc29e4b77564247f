"""`pasyans pipe` as a process: its streams, whatever comes down them or prints beside them."""

import json
import os
import re
import signal
import subprocess
from pathlib import Path

import pytest

from pasyans.adapters.protocol.dispatcher import Dispatcher
from pasyans.adapters.protocol.games import Games
from pasyans.adapters.protocol.stream import replies
from support.processes import COMMAND, Pipe, run
from support.recording import SAVED, code

SCRIPT = """\
{"id":"Њ\u200aഊ","method":"new","params":{"variant":"small-ruby","puzzle":"1986"}}
{"id":2,"method":"move","params":{"move":"ЧК-РК","notation":"ruby"}}
{"id":3,"method":"undo"}
"""

NOISY = """
import atexit, os, subprocess, sys
import pasyans

def meddle():
    print("print")
    sys.__stdout__.write("sys.__stdout__\\n")
    os.write(1, b"descriptor 1\\n")
    subprocess.run(["echo", "child"])
    sys.stdin.read()

meddle()
atexit.register(print, "at exit")

@pasyans.hookimpl
def pasyans_event():
    meddle()
    os.read(0, 1 << 20)
    input("prompt")
"""


def answers(chunks):
    return list(map(json.loads, replies(Dispatcher(Games()), chunks)))


@pytest.mark.parametrize("save", SAVED.values(), ids=SAVED)
@pytest.mark.parametrize("size", [1, 7, 1000])
def test_a_script_works_however_it_is_saved_and_arrives(save, size):
    data, expected = save(SCRIPT), answers([SCRIPT.encode()])
    assert [reply["result"]["seq"] for reply in expected] == [1, 2, 3]
    assert answers(data[at : at + size] for at in range(0, len(data), size)) == expected


@pytest.mark.parametrize(
    "bad",
    [b"\xff\xfe", b"\xff\xfe\xfd not text", b"\xfe\xff\x01", b"\0\0\0", "{}".encode("utf-16")],
)
def test_a_first_line_that_starts_like_utf_16_spoils_no_other(bad):
    error, *rest = answers([bad + b"\n", SCRIPT.encode()])
    assert (code(error), rest) == (-32700, answers([SCRIPT.encode()]))


def test_a_script_from_powershell_works_whatever_the_locale():
    environment = os.environ | {"LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
    output = subprocess.check_output(
        [*COMMAND, "pipe"], input=SAVED["UTF-16"](SCRIPT), env=environment
    )
    assert list(map(json.loads, output.splitlines())) == answers([SCRIPT.encode()])


def test_the_next_request_is_answered_after_any_bad_line(pipe):
    state = pipe.call("new", deal=1)
    for line in b"what?", b"\xff\xfe\x00", b'{"method":5}', b"[" * 100_000:
        assert "error" in pipe.send(line)
    for _ in range(200):
        pipe.process.stdin.write(b"x" * 1_000_000)
    assert code(pipe.send(b"")) == 8
    assert pipe.call("state") == state
    status = Path(f"/proc/{pipe.process.pid}/status")
    if status.exists():
        assert int(re.search(r"VmHWM:\s*(\d+) kB", status.read_text())[1]) < 130_000


def test_a_closed_output_ends_it_quietly():
    with Pipe(stderr=subprocess.PIPE) as pipe:
        pipe.process.stdout.close()
        pipe.process.stdin.write(b'{"method":"new"}\n')
        pipe.process.stdin.flush()
        assert (pipe.process.wait(60), pipe.process.stderr.read()) == (0, b"")


def test_ctrl_c_ends_it_quietly():
    with Pipe(stderr=subprocess.PIPE) as pipe:
        pipe.call("new")
        pipe.process.send_signal(signal.SIGINT)
        assert (pipe.process.wait(60), pipe.process.stderr.read()) == (130, b"")


def test_with_no_input_at_all_it_ends_quietly():
    done = run("pipe", preexec_fn=lambda: os.close(0))
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


def test_a_plugin_neither_joins_the_replies_nor_eats_requests(tmp_path):
    (tmp_path / "noisy.py").write_text(NOISY)
    padded = SCRIPT.replace("\n", " " * 70_000 + "\n")  # so that some is unread at each event
    done = run("--plugin", tmp_path / "noisy.py", "pipe", input=padded)
    assert list(map(json.loads, done.stdout.splitlines())) == answers([SCRIPT.encode()])
    for words in "print", "sys.__stdout__", "descriptor 1", "child", "at exit", "EOFError":
        assert words in done.stderr
