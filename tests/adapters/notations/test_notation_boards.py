"""Boards, in each notation."""

import json

import pytest

import pasyans
from pasyans import UnreadableInput
from support.replaying import board_of, refusal, sample

COLUMNS, ROWS = sample("fc-solve/24.board"), sample("typed/24-by-rows.txt")
FIGURE = sample("ruby/1986.board")
DEAL = pasyans.new_game("freecell", 24).position.spelt()
ENDGAME = ": KS\n:\n: KH\n" + ":\n" * 5


def each_line(form, text):
    return "\n".join(form.format(n, line) for n, line in enumerate(text.splitlines(), 1))


@pytest.mark.parametrize(
    "form", [": {1}", "{0}: {1}", "{0}. {1}.", "{0}\t{1}", "t{0}: {1}", "> {1}"]
)
def test_columns_with_or_without_a_mark(form):
    assert board_of(each_line(form, COLUMNS)) == DEAL


@pytest.mark.parametrize("above", ["FreeCell: deal 24", "1 2 3 4 5 6 7 8", "Founds:\nFC: - - * *"])
@pytest.mark.parametrize("board", [COLUMNS, ROWS], ids=["columns", "rows"])
def test_lines_above_a_board(above, board):
    assert board_of(f"{above}\n{board}") == DEAL


def test_a_board_in_json():
    assert board_of(json.dumps(DEAL)) == board_of(json.dumps({"piles": DEAL})) == DEAL


@pytest.mark.parametrize(
    "top",
    [
        "Foundations: H-Q C-K D-J S-Q\nFreecells: KD - QD",
        "founds: qh kc jd qs\nfc: kd * qd *",
        "Freecells:  KD      QD    \nFoundations: S-Q H-Q D-J C-K",
    ],
)
def test_a_board_in_mid_game(top):
    piles = board_of(f"{top}\n{ENDGAME}")
    tops = {zone: pile[-1] for zone, pile in piles.items() if pile}
    assert " ".join(f"{zone}={card}" for zone, card in tops.items()) == (
        "t1=KS t3=KH c1=KD c3=QD f1=KC f2=JD f3=QH f4=QS"
    )


def test_a_ruby_board_is_nine_rows():
    assert board_of(FIGURE, "small-ruby") == (
        pasyans.new_game("small-ruby", puzzle="1986").position.spelt()
    )


@pytest.mark.parametrize(
    ("variant", "text", "words"),
    [
        ("freecell", " \n", "the board is empty"),
        ("freecell", "Game 24\n", "the board is empty"),
        ("freecell", COLUMNS.replace("9S", "9X"), "unknown cards: '9X' in line 3"),
        ("freecell", COLUMNS.replace(" 9S", ""), "missing: 9S"),
        ("freecell", ROWS.replace(" 9S", ""), "missing: 9S"),
        ("freecell", ROWS.replace("9S", "9S 9S"), "doubled: 9S"),
        ("freecell", COLUMNS.replace("\n", " ", 4), "neither the game's 8 columns nor rows"),
        ("freecell", f"Foundations: H-Q H-K\n{ENDGAME}", "write each foundation once"),
        ("freecell", f"FC: - - - - KD\n{ENDGAME}", "has 5 cells, and the game has 4"),
        ("freecell", "t1: AS\nt1: 2S", "line 2 of the board has t1 again"),
        ("freecell", f"Cells\n{COLUMNS[:2]}\nPiles\n{COLUMNS[3:]}", "'Piles' among its cards"),
        ("freecell", '{"t1": [1]}', "must be a list of cards"),
        ("small-ruby", FIGURE.replace("7D", ""), "line 1 of the board must have 4 cards, not 3"),
        ("large-ruby", FIGURE, "missing: AC"),
    ],
    ids=range(14),
)
def test_a_wrong_board_is_refused_with_the_cause(variant, text, words):
    assert words in refusal(UnreadableInput, board_of, text, variant)


def test_lines_that_could_be_rows_or_columns_are_not_guessed_at():
    cards = COLUMNS.split()
    square = "\n".join(" ".join(cards[n : n + 7]) for n in range(0, 52, 7))
    assert "start each with a colon" in refusal(UnreadableInput, board_of, square)
    assert board_of(each_line(": {1}", square))["t8"] == cards[49:]
    assert board_of(square, columns=7)["t1"] == cards[::7]


def test_a_base_rank_that_the_foundations_contradict_is_refused():
    position = pasyans.new_game("canfield", 1).position
    other = position.number("base") % 13 + 1
    with pytest.raises(UnreadableInput, match=f"base can't be {other}"):
        pasyans.new_game("canfield", board=pasyans.Board(position.spelt(), {"base": other}))
