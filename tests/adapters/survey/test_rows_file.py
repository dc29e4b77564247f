"""A survey's file: whose it is, how it was saved, and who is writing it."""

import json
import subprocess

import pytest

from pasyans.adapters.survey import workers
from support.processes import COMMAND, DATA, run
from support.recording import SAVED
from support.replaying import command

RUBY = ("survey", "small-ruby", "--jobs", 1)


def row(deal, **fields):
    asked = {"variant": "small-ruby", "options": {}, "deal": deal}
    return json.dumps(asked | {"verdict": "solved", "length": 52, "states": 9} | fields)


@pytest.fixture
def out(tmp_path):
    return tmp_path / "survey.jsonl"


@pytest.mark.parametrize(
    "text",
    [
        f"{row(1, variant='golf')}\r{row(2, variant='golf')}\r",
        f"{row(1, variant='golf')}\r{row(2, variant='golf')}",
        row(1, variant="golf"),
        row(1, variant="golf")[:-9],
        row(1, options={"refill": "at-once"})[:-9],
        row(1) + row(2),
        row(1) + " my note",
        row(1).replace("52", "oops"),
        f"{row(1)}\n{row(2, variant='golf')[:-9]}",
        f"{row(1)[:-9]}\n{row(2)}\n",
        '{"variant": ["my", "notes"',
        row(1, revision=2) + "\n",
    ],
)
def test_what_is_not_this_surveys_is_left_alone(out, text):
    out.write_bytes(text.encode())
    done = command(*RUBY, "--deals", "1-3", "--out", out)
    assert (done.exit_code, "left alone" in done.stderr) == (2, True)
    assert out.read_bytes() == text.encode()


@pytest.mark.parametrize("way", SAVED)
def test_its_own_file_is_read_however_it_was_saved(out, way):
    out.write_bytes(data := SAVED[way](f"{row(1)}\n{row(2, revision=1)}\n"))
    done = command(*RUBY, "--deals", "1-2", "--out", out)
    assert done.stdout.startswith("2 deals: 2 solved")
    assert (done.stderr, out.read_bytes()) == ("", data)


@pytest.mark.parametrize(("way", "codec"), [("CR", "utf-8"), ("UTF-16", "utf-16")])
def test_it_goes_on_in_the_files_encoding_and_names_the_revision(out, way, codec):
    out.write_bytes(SAVED[way](f"{row(1)}\n{row(2)[:-9]}"))
    assert run(*RUBY, "--deals", "1-2", "--out", out).returncode == 0
    rows = map(json.loads, out.read_text(codec).splitlines())
    assert [(found["deal"], found.get("revision")) for found in rows] == [(1, None), (2, 1)]


def test_a_file_has_one_survey_at_a_time_even_if_that_is_killed(out):
    arguments = [*COMMAND, *map(str, RUBY), "--deals", "1-1000000", "--out", out]
    out.write_text(row(1)[:-9])
    with subprocess.Popen(arguments, stderr=subprocess.PIPE, text=True) as first:
        try:
            assert "half-written" in first.stderr.readline()  # so it has the file
            second = run(*RUBY, "--deals", 1, "--out", out)
        finally:
            first.kill()
    assert (second.returncode, "one writer" in second.stderr) == (2, True)
    # A deal that the first can't have reached, so that this one always has work to do.
    assert command(*RUBY, "--deals", 1000001, "--out", out).exit_code == 0
    assert json.loads(out.read_text().splitlines()[-1])["deal"] == 1000001
    assert list(out.parent.iterdir()) == [out]


def test_a_device_takes_the_rows():
    assert run(*RUBY, "--deals", 1, "--out", "/dev/null").stdout.startswith("1 deal: 1 solved")


def test_too_many_jobs_are_refused():
    done = run("survey", "small-ruby", "--deals", 1, "--jobs", 99999999999)
    assert (done.returncode, "--jobs" in done.stderr, "Traceback" in done.stderr) == (
        2,
        True,
        False,
    )


def test_no_more_processes_start_than_have_work():
    assert (workers.how_many(500, 3), workers.how_many(500, 1000)) == (3, 500)


@pytest.mark.parametrize("theirs", [{}, {"revision": 1, "origin": "plugin"}], ids=["old", "new"])
def test_a_plugins_survey_is_not_continued_by_a_later_game_of_ours(out, monkeypatch, theirs):
    monkeypatch.setattr("pasyans.core.plugins.registry.RESERVED", set())  # as if it had come later
    out.write_text(text := row(1, **theirs) + "\n")
    done = command(*RUBY, "--deals", "1-2", "--out", out)
    assert (done.exit_code, "another game called small-ruby" in done.stderr) == (2, True)
    assert out.read_text() == text


def test_a_plugin_goes_on_with_its_own_survey_and_not_with_ours(out):
    survey = ("--plugin", DATA / "release" / "my_games.py", "survey", "fortress", "--jobs", 1)
    survey += ("--deals", "1-2", "--max-states", 5, "--out", out)
    out.write_text(row(1, variant="fortress") + "\n")
    assert run(*survey).returncode == 0
    assert json.loads(out.read_text().splitlines()[1])["origin"] == "plugin"
    out.write_text(row(1, variant="fortress", revision=1, origin="pasyans") + "\n")
    assert "another game called fortress" in run(*survey).stderr


MINE = """
import os
import pasyans as p
from limits import rarely

@p.variant("mine")
def mine():
    "A small FreeCell."
    zones = [p.columns(3, p.down()), p.cells(int(os.environ["CELLS"])), p.foundations()]
    deal = p.in_turn(rest="t")
    return p.Rules(zones=zones, deck=p.decks(ranks="A23"), deal=deal, lost=rarely)
"""
LIMITS = "def rarely(position):\n    return position.count('f') == 99\n"


@pytest.mark.parametrize(
    ("mine", "limits", "cells", "goes_on"),
    [
        (MINE.replace("A small", "A tiny").replace("\n", "  # why\r\n"), LIMITS, "2", True),
        (MINE, LIMITS.replace("99", "100"), "2", False),
        (MINE, LIMITS, "3", False),
    ],
    ids=["comments", "an imported function", "a value from elsewhere"],
)
def test_a_survey_goes_on_only_under_the_same_rules(out, monkeypatch, mine, limits, cells, goes_on):
    def survey(mine, limits, cells, deals):
        out.with_name("mine.py").write_bytes(mine.encode())
        out.with_name("limits.py").write_text(limits)
        monkeypatch.setenv("CELLS", cells)
        return run("survey", out.with_name("mine.py"), "--deals", deals, "--out", out)

    assert survey(MINE, LIMITS, "2", "1").returncode == 0
    before, done = out.read_text(), survey(mine, limits, cells, "1")
    assert (done.returncode == 0, "other rules" not in done.stderr) == (goes_on, goes_on)
    assert out.read_text() == before


def test_rows_with_no_revision_get_a_warning_once_the_game_has_been_revised(out, tmp_path):
    (game := tmp_path / "mine.toml").write_text('like = "golf"\nrevision = 2\n')
    out.write_text(row(1, variant="mine") + "\n")
    done = run("survey", game, "--jobs", 1, "--deals", 1, "--out", out)
    assert (done.returncode, "taken to be of revision 2" in done.stderr) == (0, True)
