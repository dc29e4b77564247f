"""A game is called dead only if it is lost, and only by what its player has seen."""

from random import Random

import pytest

import pasyans
from pasyans.core.player.dead_ends import is_dead


@pytest.mark.parametrize("options", [{}, {"scoring": "microsoft"}, {"passes": 3}])
def test_a_stock_that_gives_nothing_is_dead_once_it_has_been_seen(options):
    game, verdicts = pasyans.new_game("klondike", 10, options={"draw": 3, **options}), []
    for _ in range(10):
        verdicts.append(is_dead(game))
        game.play("deal")
    assert verdicts == [False] * 8 + [True] * 2


def test_a_dead_game_has_no_win_wherever_its_hidden_cards_lie():
    random, dead = Random(1), 0
    for name in ["klondike", "canfield", "scorpion", "yukon", "eight-off", "cruel"] * 3:
        game = pasyans.new_game(name, random.randint(1, 999))
        for _ in range(120):
            if game.status != "playing":
                break
            if is_dead(game):
                dead += 1
                assert pasyans.solve(game.sample(random)).verdict == "unsolvable", game.header
                break
            game.play(random.choice(game.legal_moves()))
    assert dead >= 3


def test_a_game_that_cannot_be_won_is_not_dead_while_a_card_can_go_home():
    rules = pasyans.Rules(
        zones=[pasyans.cells(4), pasyans.foundations(1)],
        deck=pasyans.decks(suits="C", ranks="A23"),
        deal=pasyans.in_turn("c1 c2 c3"),
        won=lambda position: False,
    ).with_zones("f1", build=None)
    game = pasyans.new_game(
        pasyans.variant("hopeless")(lambda: rules),
        board={"c1": "AC", "c2": "2C", "c3": "3C"},
    )
    assert not is_dead(game)
    game.play("c1-f1")
    assert is_dead(game)
