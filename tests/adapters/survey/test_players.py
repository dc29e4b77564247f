"""`survey --player` and `--moves`."""

import json
import sys

import pytest

import pasyans
from pasyans.adapters.survey.played import Played
from pasyans.adapters.survey.players import find_player
from support.processes import run
from support.replaying import command

BOTS = """
import threading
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

wake = threading.Event()

def sleeper(knowledge):
    wake.wait()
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


def test_a_player_that_never_answers_stops_the_survey():
    question = played("bots.py:sleeper", max_seconds=0.05)
    with pytest.raises(pasyans.PluginError, match=r"took more than 0.05 s over move 1"):
        question.row(1)
    sys.modules["bots.py"].wake.set()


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
    options = dict(pasyans.new_game("golf", 1).setup.options)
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
