"""A game played as sets of cards is the real game: each step is legal, and no win is missed."""

from functools import reduce
from random import Random

import pytest

import pasyans as p
from pasyans.core.player.card_sets.reading import set_rules
from pasyans.core.player.card_sets.searches import Sample
from pasyans.core.solver.traits.reading import traits_of


def klondike(draw=3, **columns):
    rules = p.rules_of("klondike", draw=draw).with_zones("t", **columns)
    return p.variant("trial")(lambda: rules)


def built(rule):
    return {"build": rule, "lift": rule}


GAMES = {
    "drawing three": klondike(),
    "drawing one": klondike(draw=1),
    "any card fills a space": klondike(empty=p.any_card),
    "built in suit": klondike(draw=1, empty=p.any_card, **built(p.down(p.same_suit))),
    "built in any suit": klondike(**built(p.down())),
    "a reserve": "northwest-territory",
    "many reserves, and face-up cards under face-down ones": "stonewall",
}


def read(game, deal):
    position = p.new_game(game, deal).position
    rules = set_rules(traits_of(position))
    return position, rules, rules.game(position), rules.layout(position)


def whereabouts(layout):
    on_table = layout.runs | layout.spares | layout.buried
    return on_table, layout.spares, layout.talon, layout.drawn, layout.spaces


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_step_can_be_played_and_leaves_the_cards_where_it_says(game):
    random, played = Random(0), 0
    for deal in range(1, 9):
        position, rules, sets, layout = read(game, deal)
        for _ in range(80):
            if not (steps := sets.steps(layout)):
                break
            layout = max(random.choices(steps, k=3), key=lambda step: step.progress)
            position = reduce(p.Position.after, rules.moves(position, [layout]), position)
            assert whereabouts(rules.layout(position)) == whereabouts(layout)
            played += 1
    assert played > 40


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_all_cards_are_uncovered_in_a_deal_that_the_solver_wins(game):
    won = 0
    for deal in range(1, 31):
        position, _, sets, layout = read(game, deal)
        if won < 3 and p.solve(position, max_states=1000).verdict == "solved":
            assert Sample(sets, layout).is_won(layout, 50_000)
            won += 1
    assert won


@pytest.mark.parametrize("deal", [7, 10])
def test_no_win_is_found_in_a_lost_deal(deal):
    position, _, sets, layout = read(klondike(), deal)
    assert p.solve(position).verdict == "unsolvable"
    assert not Sample(sets, layout).is_won(layout, 50_000)


def only_red(position, move):
    """Only red cards may move."""
    return position.lifted(move)[0].red


@pytest.mark.parametrize(
    "game", ["vegas", "double-klondike", "yukon", "canfield", klondike(leave_if=[only_red])]
)
def test_other_games_are_not_played_as_sets(game):
    assert set_rules(traits_of(p.new_game(game, 1).position)) is None


@pytest.mark.parametrize("deal", [1, 2, 3])
def test_a_hint_is_the_same_wherever_the_buried_cards_lie(deal):
    piles = p.new_game(klondike(), deal).position.spelt()
    swapped = piles | {"t6": piles["t7"][1:6] + piles["t6"][5:]}
    swapped["t7"] = piles["t7"][:1] + piles["t6"][:5] + piles["t7"][6:]
    games = [p.new_game(klondike(), board=board) for board in (piles, swapped)]
    for game in games:
        for _ in range(9):
            game.play("deal")
    assert p.hint(games[0]) == p.hint(games[1])
