"""Files that were misread or refused. Each command agrees with the one on a clean twin."""

import json

import pytest

from support.replaying import SAMPLES, command, sample

CASES = [line.split("\t") for line in sample("foreign/cases.tsv").splitlines()]
# The table lets these be read or refused. We refuse them, for these causes.
REFUSED = {
    "neverturns.txt": "t1 has a face-down card, and this game never has one there",
    "topfirst.txt": "the top card of t2 is face down",
    "face-down-top.txt": "the top card of t1 is face down",
    "negative-redeals.txt": "redeals counts down from 2 to 0, so it can't be -1",
    "draw-dropped.txt": "line 2, move 1: 'draw' is no move",
    "first-move-dropped.txt": "line 2, move 2: 'frees' is no move",
    "spaced-number.txt": "line 1 has '982' after the deal's number",
    "two-games.txt": "line 3 starts another game",
    "option-overridden.txt": "the file is for the option cells=2, not 4",
}


def outcome(line):
    """For `solve`, the board that it starts from, which takes no search to compare."""
    name, *rest = line.split()
    result = command("deal", *rest) if name == "solve" else command(name, *rest, "--json")
    assert (result.exit_code, result.stderr) == (0, "")
    return result.stdout if name == "solve" else json.loads(result.stdout)


@pytest.mark.parametrize(("line", "twin", "refusal"), CASES, ids=[case[0] for case in CASES])
def test_a_case(line, twin, refusal, monkeypatch):
    monkeypatch.chdir(SAMPLES / "foreign")
    if causes := [REFUSED[word] for word in line.split() if word in REFUSED]:
        result = command(*line.split())
        assert "refused" in refusal
        assert (result.exit_code, result.stdout) == (2, "")
        assert causes[0] in result.stderr
    else:
        assert outcome(line) == outcome(twin)
