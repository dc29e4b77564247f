"""Random play in every game, written in every form: it reads back the same, or is refused."""

import json
from contextlib import suppress
from random import Random

import pytest

import pasyans
from pasyans import NotAllowed, UnreadableInput, UnreadableMove
from pasyans.adapters.notations.replaying import replay_text
from pasyans.adapters.notations.writing import write_board
from pasyans.core.model.shuffles import numbered
from pasyans.core.plugins.registry import installed
from support import forms
from support.built_in import GAMES
from support.processes import DATA

ALWAYS_READ = (
    *("by zone", "JSON", "as listed", "with spaces", "KPatience", "coolo's Spider", "patsolve"),
    *("lonelybot's arrows", "fc-solve", "Solvitaire's solution"),
)
READ_FROM_BARE_LINES = "klondike spider yukon golf pyramid tripeaks forty-thieves eight-off".split()  # noqa: SIM905


def random_game(name, seed, moves):
    """Moves home and actions are favoured, so that a short game gets far."""
    random, game = Random(f"{name} {seed}"), pasyans.new_game(name, seed)
    while len(game.history) < moves and (legal := game.legal_moves()):
        onward = [move for move in legal if move.action or game.position.goes_home(move)]
        game.play(random.choice(onward if onward and random.random() < 0.6 else legal))
    return game


def essence(position):
    """Other programs don't say which of equal foundations is which, or the order under a top."""
    homes = forms.of_kind(position, "foundation")
    piles = {zone: position[zone] for zone in position.zones if zone not in homes}
    tops = sorted((position[zone][-1:], sorted(position[zone])) for zone in homes)
    return piles, tops, position.vars


def has_the_deals_shape(name, position):
    """Rows of that shape are read as a deal, so nothing shows that gaps were left out of them."""
    dealt = pasyans.new_game(name, 1).position
    columns = forms.of_kind(position, "column")
    return position != dealt and all(position.count(z) == dealt.count(z) for z in columns)


def read_boards(name, position):
    """The forms in which a position was read back. It is never read as another."""
    texts = {form: write(position) for form, write in forms.BOARDS.items()}
    for notation in None, "solvitaire":
        with suppress(NotAllowed):
            texts[f"written as {notation}"] = write_board(position, notation)
    read = set()
    for form, text in texts.items():
        try:
            again = text and pasyans.new_game(name, board=text).position
        except UnreadableInput:
            if form in ALWAYS_READ or form.startswith("written"):
                raise
            continue
        if again and not (form == "rows with no gaps" and has_the_deals_shape(name, again)):
            assert essence(again) == essence(position), f"{form}:\n{text}"
            read.add(form)
    return read


def read_lists(name, game):
    """The forms in which a game's moves were read back. They are never read as others."""
    read, steps = set(), forms.steps_of(game)
    for form, write in forms.LISTS.items():
        try:
            text = steps and write(steps)
            again = text and replay_text(text, name, game.header.deal)
        except UnreadableMove:
            if form in ALWAYS_READ:
                raise
            continue
        if again and not (form == "rows with no gaps" and has_the_deals_shape(name, again)):
            assert essence(again.position) == essence(game.position), f"{form}:\n{text}"
            assert len(again.history) == len(game.history)
            read.add(form)
    return read


@pytest.mark.parametrize("name", GAMES)
def test_every_game_in_every_form(name):
    game = random_game(name, 1, 120)
    for at in {len(game.history) // 10, len(game.history)}:
        assert read_boards(name, game.moment(at).position) >= {"by zone", "JSON"}
    assert read_lists(name, game.fork(min(20, len(game.history)))) or not game.history


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_deck_is_handed_to_the_games_own_deal(name):
    game = pasyans.new_game(name, 5)
    text = forms.spelt(numbered(game.setup.deck, 5))
    assert pasyans.new_game(name, board=text).position.spelt() == game.position.spelt()


@pytest.mark.parametrize("name", GAMES)
def test_a_deal_in_bare_lines_is_read_by_its_shape_or_refused(name):
    position = pasyans.new_game(name, 3).position
    for stock_first in False, True:
        text = forms.as_dealt(position, stock_first=stock_first)
        assert text or name not in READ_FROM_BARE_LINES
        try:
            again = pasyans.new_game(name, board=text).position if text else position
        except UnreadableInput:
            assert name not in READ_FROM_BARE_LINES
        else:
            assert essence(again) == essence(position), text


@pytest.mark.parametrize("name", ["freecell", "eight-off", "golf"])
def test_rows_and_columns_are_never_taken_for_each_other(name):
    read = []
    for seed in range(1, 21):
        read += read_boards(name, random_game(name, seed, 3 * seed - 3).position)
    for form in "columns with colons", "rows with dashes", "a spreadsheet", "Solvitaire":
        assert read.count(form) >= 18, form
    assert read.count("PySolFC") >= 16
    assert read.count("aligned rows") >= 16


@pytest.mark.slow
def test_klondike_in_each_solvers_words():
    read = []
    for seed in range(1, 9):
        read += read_lists("klondike", random_game("klondike", seed, 12 * seed))
    assert read.count("Klondike-Solver") == 8
    assert read.count("MinimalKlondike") >= 5
    assert read.count("lonelybot's letters") >= 7


def test_klondike_in_each_programs_board():
    for seed in range(1, 5):
        assert read_boards("klondike", random_game("klondike", seed, 25 * seed).position) >= {
            *("Klondike-Solver's diagram", "Klondike-Solver's arrows", "KPatience", "by kind")
        }


@pytest.mark.slow
def test_the_positions_on_the_way_to_a_win_are_good_boards():
    """Random play seldom gets as far as a finished pile or the last redeal."""
    lines = [line for file in DATA.glob("wins/*.jsonl") for line in file.read_text().splitlines()]
    assert lines
    for win in map(json.loads, lines):
        variant = installed().built_in(win["variant"])  # ours, whatever plugin has its name
        options, moves = win.get("options"), win["moves"].split()
        start = pasyans.Board(win["board"], win.get("vars", {})) if "board" in win else None
        position = pasyans.new_game(variant, win.get("deal"), board=start, options=options).position
        for left, move in zip(range(len(moves), 0, -1), moves, strict=True):
            position = position.after(move)
            if left % 25 == 2:
                board = pasyans.Board(position.spelt(), position.vars)
                again = pasyans.new_game(variant, board=board, options=options).position
                assert again.spelt() == position.spelt()
