"""A game's difficulty: its words, whose it is, and the script that measures it."""

import importlib
from argparse import Namespace
from math import inf

import pytest
from attrs import evolve

import pasyans
from pasyans.core.review.difficulty import Difficulty, difficulty_of, read_rows
from support.built_in import GAMES
from support.processes import ROOT


def counts(deals, solved, unsolvable, hinted, hints_won):
    found = {"solved": solved, "unsolvable": unsolvable, "hints_won": hints_won}
    return Difficulty(variant="golf", revision=1, deals=deals, hinted=hinted, **found)


def test_every_row_is_of_todays_rules_and_adds_up():
    for row in read_rows():
        assert difficulty_of(GAMES[row.variant], row.options) == row, "run benchmarks/difficulty.py"
        assert row.unknown >= 0
        assert row.hints_won <= row.hinted
        assert row.deals or row.hinted


@pytest.mark.parametrize(
    ("measured", "label"),
    [
        ((40, 40, 0, 10, 10), "easy"),
        ((40, 40, 0, 2, 2), "probably easy"),
        ((40, 36, 4, 20, 9), "medium"),
        ((40, 36, 4, 0, 0), "probably medium"),
        ((40, 18, 21, 10, 1), "hard"),
        ((900, 190, 710, 10, 4), "hard"),
        ((40, 40, 0, 40, 1), "very hard"),
        ((40, 2, 38, 0, 0), "probably very hard"),
    ],
)
def test_hints_decide_the_level_and_few_deals_make_it_only_probable(measured, label):
    assert str(counts(*measured).label) == label


def test_the_sentences_give_what_was_counted_and_nothing_else():
    assert str(counts(40, 18, 21, 10, 1).sentences) == (
        "Difficulty: hard. Deals won by following hints: 1 of 10. Deals won by the solver, which "
        "sees every card: 18 of 40. It gave up on 1, which may be winnable."
    )
    assert "hints" not in str(counts(40, 18, 22, 0, 0).sentences)
    assert "gave up" not in str(counts(40, 18, 22, 0, 0).sentences)
    assert "solver" not in str(counts(0, 0, 0, 10, 1).sentences)


def test_other_rules_have_no_difficulty():
    freecell = GAMES["freecell"]
    assert difficulty_of(freecell, {"cells": 4}) == difficulty_of(freecell)
    assert difficulty_of(freecell, {"cells": 1}).chance < difficulty_of(freecell).chance
    assert difficulty_of(freecell, {"cells": 1, "columns": 6}) is None
    assert difficulty_of(evolve(freecell, revision=freecell.revision + 1)) is None
    assert difficulty_of(pasyans.variant("freecell")(lambda: pasyans.rules_of("golf"))) is None


def test_a_run_of_the_script_that_goes_on_counts_what_one_long_run_does(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "benchmarks")
    script = importlib.import_module("difficulty")

    def asked(deals, hinted):
        return Namespace(deals=deals, hinted=hinted, states=1000, seconds=inf, afresh=True)

    nothing = script.row_to_go_on_from("clock", asked(1, 1))
    whole, _ = script.measure(nothing, asked(30, 2))
    in_parts = nothing
    for part in asked(10, 0), asked(0, 2), asked(30, 0):
        in_parts, _ = script.measure(in_parts, part)
    verdicts = [pasyans.solve(pasyans.new_game("clock", n).position).verdict for n in range(1, 31)]
    assert in_parts == whole
    assert (whole.deals, whole.solved, whole.hinted) == (30, verdicts.count("solved"), 2)
