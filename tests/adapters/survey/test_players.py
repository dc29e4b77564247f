"""`survey --player` and `--moves`."""

import json
import sys
import tracemalloc
from pathlib import Path
from random import Random
from statistics import median
from textwrap import dedent

import pytest

import pasyans
from pasyans.adapters.survey.played import Played
from pasyans.adapters.survey.players import find_player
from pasyans.core.dealing.new_game import begin
from support.processes import run
from support.recording import Client
from support.replaying import command

BOTS = """

import pasyans

def first(knowledge):
    assert type(knowledge) is pasyans.Knowledge
    print("thinking")
    return knowledge.legal_moves()[0]

def quitter(knowledge):
    return None

def wild(knowledge):
    return "t1-t1"

def counter(knowledge):
    return 0

def broken(knowledge):
    return 1 / 0

def leaver(knowledge):
    raise SystemExit(0)

def dealer(knowledge):
    return "deal"
"""


@pytest.fixture(autouse=True)
def bots(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", list(sys.path))
    (tmp_path / "bots.py").write_text(BOTS)
    return tmp_path / "bots.py"


def played(name, variant="klondike", max_moves=30, max_seconds=60, **more):
    return Played(variant, {}, find_player(name), max_moves, max_seconds, **more)


def replayed(row):
    game = pasyans.new_game(row["variant"], row["deal"], options=row["options"])
    for move in row["moves"]:
        game.play(move)
    return game


def test_a_survey_plays_keeps_the_moves_and_goes_on(tmp_path):
    survey = ("survey", "golf", "--player", "bots.py:first", "--jobs", 1, "--moves")
    first = run(*survey, "--deals", "1-2", "--out", "-")
    (tmp_path / "out.jsonl").write_text(first.stdout + first.stdout[:50])
    done = run(*survey, "--deals", "1-3", "--out", "out.jsonl")
    assert done.stdout.startswith("3 deals: 0 won, ")
    assert "won: 0.00% (99% interval: 0.00% to 68.87%)" in done.stdout
    rows = [json.loads(line) for line in (tmp_path / "out.jsonl").read_text().splitlines()]
    assert [row["deal"] for row in rows] == [1, 2, 3]
    for row in rows:
        game = replayed(row)
        assert (row["won"], row["length"], row["end"]) == (False, len(game.history), game.status)


def test_the_hint_is_a_player():
    row = played("hint", "small-ruby", max_moves=2000, keeps_moves=True).row(1)
    assert (row["won"], row["player"], replayed(row).status) == (True, "hint", "won")


@pytest.mark.parametrize(
    ("name", "end", "length"), [("first", "out of moves", 30), ("quitter", "gave up", 0)]
)
def test_every_game_ends(name, end, length):
    row = played(f"bots.py:{name}").row(1)
    assert (row["won"], row["end"], row["length"]) == (False, end, length)


def test_a_late_move_is_no_more_work_than_an_early_one():
    """Work is counted in calls, and in bytes taken, which show a copy that one call makes."""
    early, late, calls, taken = range(100, 150), range(1100, 1150), [], []

    def count(*_):
        calls[-1] += 1

    def on_move(number):
        if tracemalloc.is_tracing():
            taken.append(tracemalloc.get_traced_memory()[1])
        sys.setprofile(None)
        tracemalloc.stop()
        if number in early or number in late:
            calls.append(0)
            tracemalloc.start()
            sys.setprofile(count)

    assert played("bots.py:dealer", max_moves=1200).answer(1, on_move)["length"] == 1200
    assert 0 < sum(calls[50:]) <= 1.1 * sum(calls[:50])
    assert 0 < median(taken[50:]) <= 1.1 * median(taken[:50])


def survey_of(source, *args, **how):
    Path("mybot.py").write_text(dedent(source))
    return run("survey", "golf", "--player", "mybot.py:play", *args, **how)


def rows_of(done):
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize(
    ("does", "why"),
    [
        ("re.match('(a*)*b', 'a' * 99)", "took more than 1 s over move 2"),
        ("os._exit(3)", "ended its process at move 2: exit status 3"),
    ],
)
def test_a_player_that_hangs_or_dies_is_stopped_and_its_deal_named(does, why):
    source = f"""
    import os, re
    def play(knowledge):
        return {does} if knowledge.history else "deal"
    """
    done = survey_of(source, "--deals", "5-6", "--max-seconds", 1)
    assert done.returncode == 2
    assert f"in deal 5, the player mybot.py:play {why}" in done.stderr


def test_a_player_has_one_main_thread_its_own_processes_and_a_clean_exit():
    source = """
    import atexit, multiprocessing, signal, sqlite3
    from concurrent.futures import ProcessPoolExecutor

    if not multiprocessing.parent_process():
        database, log = sqlite3.connect(":memory:"), open("log", "w")
        pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
        atexit.register(print, "bye", file=log)

    def square(number):
        return number * number

    def play(knowledge):
        signal.signal(signal.SIGTERM, signal.SIG_DFL)  # only a main thread may
        [(number,)] = database.execute("select 3")
        print(pool.submit(square, number).result(), file=log)
    """
    done = survey_of(source, "--deals", "1-2", "--jobs", 1)
    assert (done.stderr, Path("log").read_text()) == ("", "9\n9\nbye\n")


def test_a_row_depends_on_its_deal_alone():
    source = """
    import random
    import numpy as np

    class Dice:
        own, numpys = random.Random(), np.random.default_rng()

    def play(knowledge, rng):
        rolls = rng, random, np.random, Dice.own, Dice.numpys
        moves = list(set(knowledge.legal_moves()))
        return moves[int(sum(each.random() for each in rolls) * 1000) % len(moves)]
    """
    same = ("--out", "-", "--moves")
    whole = rows_of(survey_of(source, "--deals", "1-4", "--jobs", 1, *same))
    assert whole[2:] == rows_of(survey_of(source, "--deals", "3-4", *same))
    assert all(0 < row["progress"] < 1 for row in whole)


def test_rng_is_the_same_for_games_that_look_the_same(bots):
    bots.write_text(
        "def roll(knowledge, rng): return rng.random()\ndef deep(k, depth=2): return depth"
    )
    game = pasyans.new_game("klondike", 1)
    twin, other = begin(game.sample(Random(1))), pasyans.new_game("klondike", 2)
    rolls = [find_player("bots.py:roll").chooser_for(each)() for each in (game, twin, other)]
    assert rolls[0] == rolls[1] != rolls[2]
    assert find_player("bots.py:deep").chooser_for(game)() == 2


def test_one_job_has_a_debugger_and_a_traceback():
    source = """
    def play(knowledge):
        secret = 6 * 7
        breakpoint()
        return helper()

    def helper():
        raise KeyError("oops")
    """
    done = survey_of(source, "--deals", 1, "--jobs", 1, input="p secret + 1000\ncontinue\n")
    assert "1042" in done.stderr
    assert 'in helper\n    raise KeyError("oops")' in done.stderr
    assert "only with --jobs 1" in survey_of(source, "--deals", 1).stderr


def test_secret_deals_are_those_of_the_fair_pipe():
    Path("secret").write_text("hush")
    survey = (
        "survey",
        "golf",
        "--player",
        "bots.py:first",
        "--moves",
        "--out",
        "out",
        "--deals",
        2,
    )
    assert run(*survey, "--secret", "secret").returncode == 0
    row = json.loads(Path("out").read_text())
    with Client(fair=True, secret=b"hush") as client:
        client.call("new")
        state = client.call("new", variant="golf")
        for move in row["moves"]:
            assert move == state["moves"][0]
            state = client.call("move", move=move)
    assert (state["status"], "hush" in json.dumps(row)) == (row["end"], False)
    assert "made with a --secret" in command(*survey).stderr


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("wild", "chose 't1-t1' for move 1, which is illegal: "),
        ("counter", "gave 0 for move 1; it must return one of legal_moves()"),
        ("broken", "failed at move 1: ZeroDivisionError: division by zero (bots.py, line 20)"),
        ("leaver", "failed at move 1: SystemExit"),
    ],
)
def test_a_players_fault_is_told_plainly(name, why):
    with pytest.raises(pasyans.PluginError) as raised:
        played(f"bots.py:{name}").row(7)
    assert str(raised.value).startswith(f"in deal 7, the player bots.py:{name} {why}")


@pytest.mark.parametrize(
    ("args", "why"),
    [
        ("--player hints", "a player is hint, or a function"),
        ("--player bots.py", "as FILE.py:NAME"),
        ("--player gone.py:first", "gone.py: No such file"),
        ("--player bots.py:frist", "did you mean first?"),
        ("--player hint --shortest", "for the solver"),
        ("--max-moves 5", "for a --player"),
        ("--moves", "--moves needs --out"),
    ],
)
def test_a_wrong_command_is_refused(args, why):
    done = command("survey", "golf", "--deals", "1", *args.split())
    assert (done.exit_code, why in done.stderr) == (2, True), done.stderr


@pytest.mark.parametrize(
    ("args", "edit", "why"),
    [
        ("--player bots.py:first", "", "another player, 'bots.py:quitter'"),
        ("--player hint", "", "another player"),
        ("--player bots.py:quitter", "# better\n", "another version of the player"),
        ("--player bots.py:quitter --max-moves 9", "", "made with --max-moves 2000"),
        ("--player bots.py:quitter --moves", "", "made without --moves"),
        ("", "", "no line of a survey of verdicts"),
    ],
)
def test_a_file_never_mixes_players(bots, args, edit, why):
    row = played("bots.py:quitter", "golf", max_moves=2000).row(1)
    options = dict(pasyans.new_game("golf", 1).setup.stated_options)
    text = json.dumps({**row, "options": options}) + "\n"
    out = bots.with_name("out.jsonl")
    out.write_text(text)
    bots.write_text(BOTS + edit)
    done = command("survey", "golf", "--deals", "1-2", "--out", out, *args.split())
    assert (done.exit_code, why in done.stderr, out.read_text()) == (2, True, text), done.stderr


def test_a_player_is_the_same_however_its_file_was_saved(bots):
    before = find_player("bots.py:first").version
    bots.write_bytes(BOTS.replace("\n", "\r\n").encode())
    assert find_player("bots.py:first").version == before


def test_the_solvers_moves_can_be_kept():
    done = run("survey", "small-ruby", "--deals", 1, "--moves", "--out", "-")
    assert replayed(json.loads(done.stdout)).status == "won"
