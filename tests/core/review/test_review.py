"""The review against Freecell Solver, and against a solver that decides only some positions."""

import shutil
import subprocess
from itertools import count, islice
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import pasyans
from pasyans.adapters.notations.writing import write_board
from pasyans.core.review import review as reviewing
from pasyans.core.review import winnable
from pasyans.core.review.review import Review, review, rewind


def at_random(deal, most=40, **options):
    game, random = pasyans.new_game("freecell", deal, options=options), Random(deal)
    while game.status == "playing" and game.now.move_count < most:
        game.play(random.choice(game.legal_moves()))
    return game


def fc_solve_wins(position):
    """With no limit on its iterations, it ends only with a win or a complete search."""
    command = ["fc-solve", "-l", "lg", "-"]
    said = subprocess.run(command, input=write_board(position), capture_output=True, text=True)
    wins, fails = "This game is solveable" in said.stdout, "could not solve" in said.stdout
    assert wins != fails, said
    return wins


@pytest.mark.skipif(not shutil.which("fc-solve"), reason="needs fc-solve")
def test_twenty_lost_games_are_lost_where_freecell_solver_says():
    games = (game for game in map(at_random, count(1)) if game.status == "stuck")
    for game in islice(games, 20):
        found = review(game)
        assert (found.verdict, found.proved) == ("lost", True), game.header.deal
        before, after = (game.moment(at).position for at in (found.lost_at - 1, found.lost_at))
        assert not fc_solve_wins(after), game.header.deal
        assert fc_solve_wins(before.after(found.better)), game.header.deal


LINE = pasyans.new_game("klondike", 1)
for _ in range(12):
    LINE.play("deal")
POSITIONS = [moment.position for moment in LINE.now.line()]


@given(st.integers(0, 13), st.sets(st.integers(0, 12)))
def test_it_claims_no_more_than_its_searches_proved(first_lost, too_hard):
    def solve(position, max_states):
        at = POSITIONS.index(position)
        verdict = "unknown" if at in too_hard else "solved" if at < first_lost else "unsolvable"
        return pasyans.Solution(verdict, ("other",) * (verdict == "solved"), 1)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(reviewing, "solve", solve)
        found = review(LINE)
    assert found.proved or too_hard
    assert found.winnable_until is None or found.winnable_until < first_lost
    assert found.lost_by is None or found.lost_by >= first_lost
    assert (found.lost_at is None) == (found.lost_by is None)
    if found.better:
        assert found.lost_at <= first_lost
    if found.proved:
        assert found.lost_at == (None if first_lost == 13 else max(first_lost, 1))


def test_a_deal_that_never_had_a_win_has_no_better_move():
    game = pasyans.new_game("freecell", 1, options={"cells": 1})
    assert review(game) == Review(None, None, True, "never", None, 0)
    game.play("t1-c1")
    assert rewind(game) == Review(1, None, True, "never", None, 0)
    assert game.history == ("t1-c1",)


def test_a_spent_budget_proves_nothing():
    assert review(at_random(1, 2), max_states=1) == Review(None, None, False, "unknown", None, None)


def test_only_the_moves_that_stand_are_reviewed():
    game = at_random(1)
    lost_at = rewind(game).lost_at
    assert review(game) == Review(None, None, True, "winnable", lost_at - 1, None)
    game.redo()
    assert review(game).lost_at == lost_at


def test_a_winnable_deal_is_one_that_can_be_won():
    deal = winnable.winnable_deal("clock")  # twelve in thirteen can't
    assert pasyans.solve(pasyans.new_game("clock", deal).position).verdict == "solved"


def test_the_search_for_a_winnable_deal_ends(monkeypatch):
    monkeypatch.setattr(winnable, "PATIENCE_SECONDS", 0)
    monkeypatch.setattr(winnable, "FIRST_STATES", 1)
    with pytest.raises(pasyans.NotAllowed, match="no winnable deal of FreeCell"):
        winnable.winnable_deal("freecell")
