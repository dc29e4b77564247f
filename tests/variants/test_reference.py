"""The games play as PySolFC plays them."""

from itertools import groupby

import pytest

import pasyans
from support.reference import DIGITS, fingerprint_of, playthroughs

BY_GAME = {name: list(lines) for name, lines in groupby(playthroughs(), lambda p: p["variant"])}


@pytest.mark.parametrize("name", BY_GAME)
def test_every_position_has_the_piles_and_the_moves_of_the_reference(name):
    for played in BY_GAME[name]:
        game, moves, marks = pasyans.new_game(name, played["deal"]), played["moves"].split(), []
        for made, move in enumerate(moves):
            if made >= played["opening"]:
                marks.append(fingerprint_of(game.position))
            game.play(move)
        marks.append(fingerprint_of(game.position, listed=played["listed_last"]))
        expected = [played["marks"][n : n + DIGITS] for n in range(0, len(played["marks"]), DIGITS)]
        assert marks == expected, f"deal {played['deal']}"
        assert (game.status == "won") == played["won"]
