"""`pipe --fair --secret`."""

import json
import subprocess
import sys

import pytest

from support.processes import ROOT, Pipe, run
from support.recording import Client


def test_a_secret_gives_these_cards_in_every_release(tmp_path):
    (tmp_path / "secret").write_bytes(b"a secret\n")
    with Pipe("--fair", "--secret", tmp_path / "secret") as pipe:
        first = pipe.call("new", variant="freecell")
        pipe.call("new", variant="la-belle-lucie")
        shuffled = pipe.call("move", move="deal")
    assert first["deal"] is None
    assert " ".join(first["piles"]["t1"]) == "4H 5D 4C JH 9S 9D 2H"
    assert " ".join(shuffled["piles"]["t1"]) == "9S 4D JH"


def test_another_secret_gives_other_cards():
    one, other = (Client(fair=True, secret=secret).call("new") for secret in (b"1", b"1\n"))
    assert one["piles"] != other["piles"]


def test_a_game_that_cannot_be_recorded_uses_up_no_shuffle(tmp_path):
    (tmp_path / "games").touch()
    with Client(tmp_path / "games", fair=True, secret=b"1") as client:
        assert "error" in client.ask("new")
        (tmp_path / "games").unlink()
        assert client.call("new") == Client(fair=True, secret=b"1").call("new")


def test_the_view_shows_no_hidden_card():
    client = Client(fair=True, secret=b"1")
    reply = json.dumps(client.call("new", variant="klondike", view=True))
    with client.games.use(None) as (_, game):
        cards = [card for zone in game.position.zones for card in game.position[zone]]
    assert [card.name in reply for card in cards] == [card.face_up for card in cards]


@pytest.mark.parametrize(
    ("flags", "size", "why"),
    [
        ([], 1, "--secret needs --fair"),
        (["--fair"], 0, "is empty"),
        (["--fair"], None, "No such file"),
        (["--fair"], 2**20 + 1, "longer than 1 MiB"),
    ],
)
def test_a_wrong_secret_is_refused(tmp_path, flags, size, why):
    if size is not None:
        (tmp_path / "secret").write_bytes(b"x" * size)
    done = run("pipe", *flags, "--secret", tmp_path / "secret")
    assert (done.returncode, done.stdout, why in done.stderr) == (2, "", True)


def test_the_example_compares_two_bots():
    printed = subprocess.check_output([sys.executable, ROOT / "examples/duel.py", "10"], text=True)
    assert [line.split()[0] for line in printed.splitlines()[:2]] == ["thrifty:", "careless:"]
    assert "thrifty did better in" in printed
