"""The real command with outputs that are closed, full or narrow, odd names, and Ctrl+C."""

import errno
import os
import resource
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from sysconfig import get_path
from threading import Thread

import pytest

import pasyans
from pasyans.adapters.cli import streams
from support.browsing import Server
from support.processes import COMMAND, ROOT, run

SCRIPT = str(Path(get_path("scripts"), "pasyans"))


def unread(*args, streams=("stdout",)):
    """Runs the command into a pipe that nobody reads."""
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        where = {"stderr": subprocess.PIPE} | dict.fromkeys(streams, pipe)
        done = subprocess.run([*COMMAND, *map(str, args)], timeout=170, **where)
    assert not done.stderr
    return done.returncode


def hear_ctrl_c():
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # a background job starts deaf to it


def test_a_closed_output_does_not_change_the_answer(tmp_path):
    good, illegal = tmp_path / "good", tmp_path / "illegal"
    good.write_text("#1\nt1-c1\n")
    illegal.write_text("#1\nt1-c1 t2-c1\n")
    assert unread("solve", "small-ruby", "--deal", 85) == 1
    assert unread("replay", good, good, illegal) == 1
    assert unread("replay", illegal, "--step", streams=("stdout", "stderr")) == 1
    assert unread("--help") == 0


def test_a_closed_output_stops_a_survey():
    assert unread("survey", "small-ruby", "--deals", "1-9999999", "--jobs", 1, "--out", "-") == 0


def test_windows_calls_a_closed_pipe_an_invalid_argument(monkeypatch):
    error = OSError(errno.EINVAL, "Invalid argument")
    assert not streams.reader_gone(error)
    monkeypatch.setattr("sys.platform", "win32")
    assert streams.reader_gone(error)


@pytest.mark.parametrize("args", [["--help"], ["--version"], ["solve", "--help"], ["variants"]])
def test_a_full_output_is_an_error_of_one_line(args):
    with Path("/dev/full").open("wb") as full:
        done = subprocess.run([*COMMAND, *args], stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 2
    assert done.stderr == "pasyans: input or output failed: No space left on device\n"


def test_a_file_gets_every_letter_whatever_the_locale(tmp_path):
    game = pasyans.new_game("small-ruby", puzzle="1986")
    game.play("ЧК-РК", "ruby")
    game.save(tmp_path / "game")
    narrow = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert "ЧК-РК" in run("export", tmp_path / "game", "--notation", "ruby", env=narrow).stdout


@pytest.mark.parametrize("args", [["replay"], ["export"], ["solve", "--from"]])
def test_a_record_past_the_limit_is_refused_before_a_line_is_replayed(tmp_path, args):
    def little_memory():
        resource.setrlimit(resource.RLIMIT_AS, (200 << 20, 200 << 20))

    pasyans.new_game("freecell", 1).save(path := tmp_path / "huge")
    os.truncate(path, (256 << 20) + 1)
    done = run(*args, path, preexec_fn=little_memory)
    assert (done.returncode, "larger than 256 MiB" in done.stderr) == (2, True)


def test_so_is_one_that_comes_down_a_pipe():
    header, dealt = pasyans.new_game("freecell", 1).lines()
    with subprocess.Popen([*COMMAND, "replay", "-"], stdin=-1, stderr=-1, bufsize=0) as replay:
        with suppress(BrokenPipeError):
            replay.stdin.write(f"{header}{dealt}damage\n".encode())
            for _ in range(257):
                replay.stdin.write(b"\n" * (1 << 20))
        assert b"larger than 256 MiB" in replay.communicate()[1]


def test_importing_it_does_nothing_to_the_process():
    script = """
import gc, signal, sys
sys.argv[0] = "pasyans"
def process():
    streams = sys.stdin, sys.stdout, sys.stderr
    return signal.getsignal(signal.SIGINT), gc.isenabled(), gc.get_freeze_count(), streams
before = process()
import pasyans.adapters.cli
assert process() == before
"""
    assert subprocess.call([sys.executable, "-c", script], preexec_fn=hear_ctrl_c) == 0


def test_ctrl_c_while_the_command_is_imported_prints_nothing(tmp_path, on_path):
    (tmp_path / "attrs.py").write_text("import signal; signal.raise_signal(signal.SIGINT)")
    done = subprocess.run(
        ["pasyans", "--version"],
        env={**os.environ, "PYTHONPATH": str(tmp_path)},
        capture_output=True,
        preexec_fn=hear_ctrl_c,
    )
    assert (done.returncode, done.stdout, done.stderr) == (130, b"", b"")


@pytest.mark.parametrize(("command", "status"), [("pipe", 130), ("mcp", 130), ("play", 0)])
def test_ctrl_c_is_heard_if_it_comes_just_before_a_wait_for_input(tmp_path, command, status):
    # Like such a signal, `interrupt_main` leaves a note for Python, and ends no system call.
    (plugin := tmp_path / "interrupter.py").write_text(
        "import _thread, threading, pasyans\n"
        "@pasyans.hookimpl\n"
        "def pasyans_variants():\n"
        "    return []\n"
        "def interrupt():\n"
        "    open(__file__ + '.fifo').read()\n"
        "    _thread.interrupt_main()\n"
        "threading.Thread(target=interrupt, daemon=True).start()\n"
    )
    os.mkfifo(cue := tmp_path / "interrupter.py.fifo")
    line = b"help\n" if command == "play" else b'{"jsonrpc": "2.0", "id": 1, "method": "ping"}\n'
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "bufsize": 0}
    with subprocess.Popen([*COMMAND, "--plugin", plugin, command], **pipes) as process:
        process.stdin.write(line)
        assert process.stdout.readline()
        time.sleep(0.3)  # for it to begin the wait
        cue.write_text("")
        assert process.wait(30) == status


def test_ctrl_c_stops_the_web_server_in_a_search(home, tmp_path, capfd):
    (plugin := tmp_path / "endless.py").write_text(
        "import sys, time, pasyans as p\n"
        "def estimate(position):\n"
        "    open(__file__ + '.fifo', 'w').close()\n"
        "    time.sleep(1000)\n"
        "@p.variant('endless')\n"
        "def endless():\n"
        "    'A search in it never ends.'\n"
        "    zones = [p.columns(8, p.down(p.alternating)), p.cells(4), p.foundations()]\n"
        "    strategy = p.Strategy(estimate=estimate)\n"
        "    return p.Rules(zones=zones, deal=p.in_turn(rest='t'), strategy=strategy)\n"
        "@p.hookimpl\n"
        "def pasyans_variants():\n"
        "    return [endless]\n"
    )
    os.mkfifo(searching := tmp_path / "endless.py.fifo")
    server = Server(home, [plugin])
    try:
        server.call("new", variant="endless", deal=1)
        Thread(target=server.request, args=["POST", "/rpc", '{"method":"solve"}']).start()
        searching.read_text()
        assert server.stop() == 0
    finally:
        server.process.kill()
    assert "Traceback" not in capfd.readouterr().err


def test_completion_after_a_mistyped_command_is_quiet():
    asked = {
        "_PASYANS_COMPLETE": "bash_complete",
        "COMP_WORDS": "pasyans slove ",
        "COMP_CWORD": "2",
    }
    done = subprocess.run([SCRIPT], capture_output=True, env=os.environ | asked)
    assert (done.returncode, done.stderr) == (0, b"")


def test_an_extra_argument_cannot_steer_the_terminal():
    done = run("variants", "one", "\x1b]0;title\a\nforged")
    assert done.returncode == 2
    assert "\\x1b]0;title\\x07\\nforged" in done.stderr


def test_a_files_name_cannot_forge_a_result(tmp_path):
    forged = "a: won after 1 move\nb\u2028c\u202ed\u2066"
    (tmp_path / forged).write_text("#1\nt1-c1\n")
    lines = run("replay", forged, f"{forged} gone", cwd=tmp_path).stdout.splitlines()
    assert [line.startswith(ascii(forged).strip("'")) for line in lines] == [True, True]


def test_a_deal_above_32000_is_still_microsofts_and_the_manual_calls_it_as_pysol_does():
    deck, state, row = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"], 32_001, []
    for _ in range(8):
        state = (state * 214013 + 2531011) % 2**31
        row.append(deck[pick := (state >> 16) % len(deck)])
        deck[pick] = deck[-1]
        deck.pop()
    columns = run("deal", "freecell", "--deal", 32_001).stdout.splitlines()[-8:]
    assert [column.split()[-7 if n < 4 else -6] for n, column in enumerate(columns)] == row
    assert "`msN`" in (ROOT / "docs" / "games.md").read_text()


def test_a_tilde_is_the_users_folder_in_every_path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("HOME", str(user := tmp_path / "user"))
    monkeypatch.setenv("PASYANS_HOME", "~/data")
    user.mkdir()
    (user / "mine.toml").write_text('like = "golf"')
    (user / "board").write_text(run("deal", "golf", "--deal", 1).stdout)
    for command in (
        "play ~/mine.toml --board=~/board --record=~/a.jsonl",
        "replay ~/a.jsonl --record=~/b.jsonl",
        "--plugin=~/mine.toml pipe --record-dir=~/games",
        "survey golf --deals 1 --max-states 1 --jobs 1 --out=~/rows",
    ):
        assert run(*command.split()).returncode == 0
    assert {"data", "a.jsonl", "b.jsonl", "rows"} <= {file.name for file in user.iterdir()}
    assert not (tmp_path / "~").exists()
