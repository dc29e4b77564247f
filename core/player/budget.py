"""How hard the player thinks. These are counts and not times, so a hint is the same every time."""

from math import ceil
from typing import Self

from attrs import evolve, frozen

from ..rules.setup import setup_of
from ..rules.shortcuts import shortcut_of
from ..solver.prepare import has_waiting_cards
from ..solver.space.pruning import Pruning
from .horizon import Horizon

# What each of these adds to the price of a step, which is 1 in a game that tables can judge.
CONDITION = 1 / 16  # that is asked of each move, where no table stands for it
TABLE = 1 / 100  # of a condition, which is looked up anew in each position
ARGUMENT = 1 / 16  # that an action tries
SECOND_DECK, ONE_DECK = 0.5, 60  # in a game with more cards than that
PLAYED = 0.9  # if moves must be played before they can be weighed
SHUFFLE = 4
EACH_STOP = 1.5  # for a condition that judges each card of the stock
TALON = 3  # times as much, for a step up to the horizon that deals through a whole stock


@frozen(kw_only=True)
class Budget:
    """For one plan. A step is a position that a search goes to; a state is one that it notes."""

    near: int = 1500  # steps up to the horizon, where a way across it is soon found
    far: int = 2500  # and where none is, or where only a shuffle lies beyond
    states: int = 80_000  # for the solver, when all cards are known
    samples: int = 200
    sample_states: int = 1000  # for solving one sample after one line
    hindsight_states: int = 250_000  # for all of those together
    rollout_states: int = 40_000  # for all rollouts together
    fillings: int = 6000  # of a square, that are scored

    def for_game(self, horizon: Horizon, pruning: Pruning) -> Self:
        """Fewer steps and states where each takes longer, so that a plan takes much the same."""
        price = _price(horizon, pruning)
        far = ceil(self.far / price)
        return evolve(
            self,
            near=min(ceil(self.near / TALON) if pruning.talon else self.near, far),
            far=far,
            states=ceil(self.states / price),
            hindsight_states=int(self.hindsight_states / price),
            rollout_states=int(self.rollout_states / price),
        )


def _price(horizon: Horizon, pruning: Pruning) -> float:
    position, uses = horizon.guess, horizon.seed.uses
    rules = setup_of(position).rules
    conditions = [each for z in rules.zones for each in z.leave_if + z.run_if + z.enter_if]
    asked = sum(shortcut_of(condition) is None for condition in conditions)
    price = 1 + CONDITION * asked + TABLE * (len(conditions) - asked)
    price += SECOND_DECK * (len(setup_of(position).deck) > ONE_DECK)
    price += ARGUMENT * sum(len(action.tries(position)) for action in rules.actions if action.args)
    if pruning.talon and not pruning.from_waste:
        price += EACH_STOP * min(asked, 3) + PLAYED
    if has_waiting_cards(position) or any(zone.arrival for zone in rules.zones):
        price += PLAYED
    for move in position.legal_moves():
        if move.action:
            position.after(move)
    return price + SHUFFLE * (horizon.seed.uses != uses)


USUAL = Budget()
SLIGHT = Budget(  # for `check`
    near=12, far=30, states=100, samples=2, sample_states=20, rollout_states=1, fillings=1
)
