"""The shortcut for plain rules plays just as the engine does."""

from itertools import product
from random import Random

import pytest

import pasyans as p
from pasyans.core.dealing.first_position import from_deal, from_piles
from pasyans.core.dealing.new_game import find_setup
from pasyans.core.learning.encoding import Actions
from pasyans.core.learning.episodes import STATUSES, Episode
from pasyans.core.learning.plain_rules import _is_plain, plain_rules
from support.built_in import GAMES
from support.wins import WINS


def follow(position, choose):
    """Play in both ways for as long as `choose` gives a move."""
    actions = Actions(position.engine.setup, False)
    assert plain_rules(position, actions)
    episode = Episode(position, actions, None, False)
    while True:
        assert episode.position == position
        assert episode.legal_moves == position.legal_moves()
        assert STATUSES[episode.status] == position.status
        if not position.legal_moves() or not (move := choose(position, len(episode.taken))):
            return position
        episode.step(actions.choices[move].action)
        position = position.after(move)


def at_random(steps):
    random = Random(1)
    return lambda position, step: step < steps and random.choice(position.legal_moves())


@pytest.mark.slow
def test_it_agrees_with_the_engine_in_every_game_that_it_takes():
    plain = [name for name in GAMES if _is_plain(find_setup(name))]
    assert {"klondike", "vegas", "yukon", "golf"} <= set(plain)
    for name in plain:
        follow(from_deal(find_setup(name), 1), at_random(200))
    for win in WINS:
        if win["variant"] in plain and "deal" in win and not win.get("options"):
            start, moves = from_deal(find_setup(win["variant"]), win["deal"]), win["moves"].split()
            assert follow(start, lambda _, step, moves=moves: moves[step]).status == "won"


@pytest.mark.parametrize(("draw", "passes"), list(product((1, 3), (0, 1, 2))))
def test_it_agrees_on_every_kind_of_draw(draw, passes):
    follow(from_deal(find_setup("klondike", {"draw": draw, "passes": passes}), 2), at_random(400))


@pytest.mark.parametrize(
    "change",
    [
        lambda rules: rules.with_zones("t", enter_if=lambda position, move: True),
        lambda rules: rules.with_zones("t", holds=p.at_most(19)),
        lambda rules: rules.with_zones("f", takes_runs=True),
        lambda rules: rules.but(actions=p.draw(only_if=p.cleared("waste"))),
        lambda rules: rules.but(actions=p.draw(to="f1")),
        lambda rules: rules.but(actions=p.deal_to("t")),
        lambda rules: rules.but(then=p.refill("waste")),
        lambda rules: rules.but(vars={"score": lambda position: 1}),
        lambda rules: rules.but(vars={"score": p.Var(points=p.per_move())}),
        lambda rules: rules.but(won=lambda position: False),
        lambda rules: rules.but(deck=[p.card(f"N{rank}", rank, "x") for rank in range(1, 62)]),
        lambda rules: rules.but(lost=p.cleared("stock")),
    ],
)
def test_any_other_rule_is_left_to_the_engine(change):
    assert not _is_plain(find_setup(p.variant("other")(lambda: change(p.rules_of("klondike")))))


def test_a_foundation_that_starts_ill_built_is_left_to_the_engine():
    setup = find_setup("klondike")
    start = from_piles(setup, {"f1": setup.deck[8:9], "t1": setup.deck[:8] + setup.deck[9:]}, 1)
    assert plain_rules(start, Actions(setup, False)) is None
