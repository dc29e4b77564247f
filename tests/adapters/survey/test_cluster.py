"""Surveys on a Dask cluster on loopback, whose machines differ from ours, or die."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack

import pytest

import pasyans
from pasyans.adapters.survey import cluster as clusters
from pasyans.adapters.survey import fingerprints
from pasyans.adapters.survey.players import find_player
from support.processes import COMMAND, run
from support.replaying import command

PLUGIN = """
import pasyans as p
from beside import won

@p.variant("mine")
def mine():
    "A game that is won at once, or never."
    return p.Rules(zones=[p.Zone("t1", "reserve")], deal=p.in_turn(rest="t"), won=won)

@p.hookimpl
def pasyans_variants():
    return [mine]
"""
SHARING_BOT = """
import random, time
from habits import PATIENCE

def play(knowledge):
    global made
    made = made + 1 if knowledge.history else 0
    time.sleep(0.001)
    return random.choice(knowledge.legal_moves()) if made < PATIENCE else None
"""
SCHEDULER = """
import sys
from distributed import LocalCluster

cluster = LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None, protocol="tcp")
print(cluster.scheduler_address, flush=True)
sys.stdin.read()
"""
WORKER = """
import asyncio, sys
from distributed import Worker

async def work():
    async with Worker(sys.argv[1], host="127.0.0.1", dashboard_address="127.0.0.1:0") as worker:
        print(worker.address, flush=True)
        await worker.finished()

asyncio.run(work())
"""


@pytest.fixture
def start(tmp_path):
    """Starts a scheduler or a worker, and gives its process and its address."""
    (tmp_path / "bare").mkdir()
    (tmp_path / "bare" / "pasyans.py").write_text("raise ModuleNotFoundError('pasyans')")
    with ExitStack() as stack:

        def start(script, *args, bare=False):
            process = subprocess.Popen(
                [sys.executable, "-c", script, *args],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL,
                text=True,
                cwd=tmp_path,
                env=os.environ | ({"PYTHONPATH": str(tmp_path / "bare")} if bare else {}),
            )
            stack.enter_context(process)
            stack.callback(process.kill)
            return process, process.stdout.readline().strip()

        yield start


def refusal(address, *args):
    done = command("survey", "small-ruby", "--deals", "1-100000", "--scheduler", address, *args)
    assert done.exit_code == 2
    return done.stderr


def test_workers_never_answer_with_a_plugins_old_code(start, tmp_path):
    _, address = start(SCHEDULER)
    start(WORKER, address)
    plugin, beside = tmp_path / "mine.py", tmp_path / "beside.py"
    plugin.write_text(PLUGIN)
    beside.write_text("def won(position): return True")
    survey = ("--plugin", plugin, "survey", "mine", "--deals", 1, "--scheduler", address)
    assert run(*survey).stdout.startswith("1 deal: 1 solved")

    plugin.write_text(PLUGIN.replace("won=won", "won=lambda position: False"))
    beside.write_text("def won(position): return False")
    assert run(*survey).stdout.startswith("1 deal: 0 solved")


def test_a_player_gives_the_rows_that_it_gives_here_or_is_refused(start, tmp_path):
    _, address = start(SCHEDULER)
    start(WORKER, address)
    (tmp_path / "bot.py").write_text(SHARING_BOT)
    survey = ("survey", "golf", "--deals", "1-6", "--out", "-")
    survey += ("--player", f"{tmp_path}/bot.py:play")
    for patience in 3, 30:
        (tmp_path / "habits.py").write_text(f"PATIENCE = {patience}")
        there = run(*survey, "--scheduler", address)
        assert (there.returncode, there.stdout) == (0, run(*survey, "--jobs", 1).stdout)
    player = find_player(f"{tmp_path}/bot.py:play")
    (tmp_path / "habits.py").write_text("PATIENCE = 0")
    with pytest.raises(pasyans.NotAllowed, match="lacks habits, which bot"):
        player.prepare()


def test_workers_are_sent_a_players_file_as_it_is_now(start, tmp_path):
    _, address = start(SCHEDULER)
    start(WORKER, address)
    bot = tmp_path / "bot.py"
    survey = ("survey", "golf", "--deals", "1-2", "--scheduler", address, "--player", f"{bot}:play")
    for answer, ends in ("None", "2 gave up"), ("knowledge.legal_moves()[0]", "2 stuck"):
        bot.write_text(f"def play(knowledge): return {answer}")
        assert ends in run(*survey).stdout


def test_a_first_worker_that_comes_late_without_pasyans_is_named(start):
    _, address = start(SCHEDULER)
    arguments = [*COMMAND, "survey", "small-ruby", "--deals", "1", "--scheduler", address]
    with subprocess.Popen(arguments, stderr=subprocess.PIPE, text=True) as survey:
        try:
            assert "no worker yet" in survey.stderr.readline()
            _, name = start(WORKER, address, bare=True)
            assert f"the worker {name} lacks pasyans" in survey.communicate(timeout=100)[1]
        finally:
            survey.kill()


def test_a_scheduler_without_pasyans_is_named(start):
    _, address = start(SCHEDULER, bare=True)
    assert "the scheduler lacks pasyans" in refusal(address)


def test_other_software_and_lost_machines_are_named(start, tmp_path, monkeypatch):
    scheduler, address = start(SCHEDULER)
    for where, name in (
        ("distributed.__version__", "Dask"),
        (f"{fingerprints.__name__}.PASYANS", "pasyans"),
    ):
        with monkeypatch.context() as other:
            other.setattr(where, "0")
            assert f"lacks {name}, or has another version" in refusal(address)

    monkeypatch.setattr(clusters, "NO_WORKER_SECONDS", 0)
    monkeypatch.setattr("pasyans.adapters.survey.workers.AHEAD", 10)
    worker, _ = start(WORKER, address)
    monkeypatch.setattr("pasyans.adapters.survey.tally.Tally.add", lambda *_: worker.kill())
    assert "lost all its workers" in refusal(address, "--out", tmp_path / "out")
    assert json.loads((tmp_path / "out").read_text().splitlines()[0])["deal"] == 1

    start(WORKER, address)
    arguments = ["survey", "small-ruby", "--deals", "1-99999", "--out", "-", "--scheduler", address]
    with subprocess.Popen([*COMMAND, *arguments], stdout=-1, stderr=-1, text=True) as survey:
        survey.stdout.readline()
        scheduler.kill()
        _, complaints = survey.communicate(timeout=100)
    assert (survey.returncode, complaints) == (2, "pasyans: the cluster's scheduler was lost\n")
