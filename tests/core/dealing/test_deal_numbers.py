"""A deal's number gives the layout that other programs give for it."""

import json
import shutil
import subprocess

import pytest

import pasyans
from pasyans.core.model.deal_numbers import deal_number
from support.processes import DATA

SAMPLES = [json.loads(line) for line in (DATA / "deals.jsonl").read_text().splitlines()]
LAST = 2**33 - 1
# The first row of each deal, as Freecell Solver's make-microsoft-freecell-board prints it. The
# generator changes at 2^31 and again at 2^32.
FIRST_ROWS = {
    1: "JD 2D 9H JC 5D 7H 7C 5H",
    617: "7D AD 5C 3S 5S 8C 2D AH",
    11982: "AH AS 4H AC 2D 6S TS JS",
    1_000_000: "2D 6H 6S TH JC 3C 4D TD",
    2**31 - 1: "9S 2H 7C 5H 4C 6D 3D 4S",
    2**31: "QH QC 2H 6S 2S 3D KS 8C",
    3_000_000_000: "8D 4D 9H 9D 6H 9C 6C 8C",
    2**32 - 1: "JS 9C JH 2D QC 8H 7D 6S",
    2**32: "TS 5S 2S TD 3C AD JC 6D",
    6_000_000_000: "2D 3D 4D KH TD QH 5C 6D",
    LAST: "TC 2S JS 5S 4D 6H 3H 7C",
}


def dealt(game):
    return json.loads(list(game.lines())[1])["piles"]


def columns(deal):
    piles = dealt(pasyans.new_game("freecell", deal))
    return [piles[f"t{number}"] for number in range(1, 9)]


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda s: f"{s['variant']}-{s['deal']}")
def test_a_layout_is_that_of_pysol(sample):
    piles = dealt(pasyans.new_game(sample["variant"], sample["deal"]))
    assert {zone: pile for zone, pile in piles.items() if pile} == {
        zone: pile for zone, pile in sample["piles"].items() if pile
    }


@pytest.mark.parametrize("deal", FIRST_ROWS)
def test_each_range_of_numbers_deals_its_known_cards(deal):
    assert " ".join(column[0] for column in columns(deal)) == FIRST_ROWS[deal]


@pytest.mark.skipif(not shutil.which("make-microsoft-freecell-board"), reason="needs fc-solve")
def test_whole_boards_are_those_of_freecell_solver():
    for deal in [*FIRST_ROWS, *range(7, LAST, LAST // 40)]:
        command = ["make-microsoft-freecell-board", "-t", str(deal)]
        board = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        assert columns(deal) == [line.split() for line in board.splitlines()], deal


@pytest.mark.parametrize("deal", [0, -3, LAST + 1, 1.0, True, "1"])
def test_other_numbers_are_refused(deal):
    with pytest.raises(pasyans.BadArgument, match=f"from 1 to {LAST}"):
        pasyans.new_game("freecell", deal)


def test_a_game_without_a_number_gets_one_and_shows_it():
    games = [pasyans.new_game("freecell") for _ in range(20)]
    numbers = [game.state()["deal"] for game in games]
    assert len(set(numbers)) > 1
    assert all(1 <= number <= 1_000_000 for number in numbers)
    assert dealt(games[0]) == dealt(pasyans.new_game("freecell", numbers[0]))


def test_pysols_numbers_are_microsofts_from_1_to_31999():
    assert [deal_number(f"pysol:{n}") for n in (1, 31999, 32000)] == [1, 31999, "pysol:32000"]
    assert deal_number("ms-1") == -1
    with pytest.raises(pasyans.BadArgument):
        deal_number("pysol:-1")
