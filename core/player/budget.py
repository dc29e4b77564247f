"""How hard the player thinks. These are counts and not times, so a hint is the same every time."""

from math import ceil
from typing import Self

from attrs import evolve, frozen

from ..model.effects import ArrangePiles
from ..play.knowing.possible_deals import hides_anywhere
from ..rules.setup import setup_of
from ..rules.shortcuts import shortcut_of
from ..rules.words import Word
from ..solver.prepare import has_waiting_cards
from ..solver.space.space import Space
from .horizon import Horizon
from .lookahead import is_deal

# What each of these adds to the price of a step, which is 1 in a game that tables can judge.
CONDITION = 1 / 16  # that is asked of each move, where no table stands for it
TABLE = 1 / 100  # of a condition, which is looked up anew in each position
ARGUMENT = 1 / 16  # that an action tries, for each of its conditions
SECOND_DECK, ONE_DECK = 0.5, 60  # in a game with more cards than that
ESTIMATE, ESTIMATE_ZONE = 0.6, 0.025  # if a step must be played to be weighed; and for each zone
ARRIVAL = 1.8  # since a move must be played before it is known to be new
OWN_RULE = 1.2  # a goal, an arrival or an action that is no word
EFFECT = 1 / 10  # of a deal, beyond those of a draw
ARRANGING = 1  # by a deal
SHUFFLE = 3
STOP_ZONE = 0.06  # for each zone, if all moves are listed for each card of the stock
STOP_CONDITION = 1.5  # and for a condition that judges each of those
FEW_SAMPLES = 8  # where each takes a search for a deal that fits
TALON = 3  # times as much, for a step up to the horizon that deals through a whole stock


@frozen(kw_only=True)
class Budget:
    """For one plan. A step is a position that a search goes to; a state is one that it notes."""

    near: int = 1500  # steps up to the horizon, where a way across it is soon found
    far: int = 2500  # and where none is, or where only a shuffle lies beyond
    states: int = 70_000  # for the solver, when all cards are known
    samples: int = 200
    sample_states: int = 1000  # for solving one sample after one line
    hindsight_states: int = 250_000  # for all of those together
    rollout_states: int = 45_000  # for all rollouts together
    layouts: int = 400_000  # for all samples together, where cards are played as sets
    fillings: int = 6000  # of a square, that are scored

    def for_game(self, horizon: Horizon, space: Space) -> Self:
        """Fewer steps and states where each takes longer, so that a plan takes much the same."""
        price = _price(horizon, space)
        far = ceil(self.far / price)
        most_samples = self.samples if _is_quick_to_sample(horizon) else FEW_SAMPLES
        return evolve(
            self,
            near=min(ceil(self.near / TALON) if space.pruning.talon else self.near, far),
            far=far,
            samples=min(self.samples, most_samples),
            states=ceil(self.states / price),
            hindsight_states=int(self.hindsight_states / price),
            rollout_states=int(self.rollout_states / price),
        )


def _price(horizon: Horizon, space: Space) -> float:
    position = horizon.guess
    setup = setup_of(position)
    zones = setup.rules.zones
    conditions = [each for zone in zones for each in zone.leave_if + zone.run_if + zone.enter_if]
    asked = sum(shortcut_of(condition) is None for condition in conditions)
    price = 1 + CONDITION * asked + TABLE * (len(conditions) - asked) + _of_actions(horizon)
    price += SECOND_DECK * (len(setup.deck) > ONE_DECK)
    if space.pruning.talon and not space.pruning.from_waste:
        price += STOP_ZONE * len(zones) + STOP_CONDITION * min(asked, 3)
        price += 3 * TABLE * len(conditions)
    if space.heuristic.estimate or has_waiting_cards(position):
        price += ESTIMATE + ESTIMATE_ZONE * len(zones)
    price += ARRIVAL * any(zone.arrival for zone in zones)
    of_each_move = [setup.rules.won, *[zone.arrival for zone in zones]]
    of_each_move += [action.effects for action in setup.rules.actions]
    return price + OWN_RULE * any(rule and not isinstance(rule, Word) for rule in of_each_move)


def _is_quick_to_sample(horizon: Horizon) -> bool:
    return not any(map(horizon.has_unseen, horizon.guess.zones)) or hides_anywhere(horizon.guess)


def _of_actions(horizon: Horizon) -> float:
    """Price the actions, which a search plays in each position where they are legal."""
    position, uses = horizon.guess, horizon.seed.uses
    actions = setup_of(position).rules.actions
    tries = [len(each.tries(position)) * max(len(each.only_if), 1) for each in actions if each.args]
    price = ARGUMENT * sum(tries)
    for move in filter(is_deal, position.legal_moves()):
        effects = position.step(move)[1]
        price += EFFECT * max(len(effects) - 2, 0)
        price += ARRANGING * any(isinstance(effect, ArrangePiles) for effect in effects)
    return price + SHUFFLE * (horizon.seed.uses != uses)


USUAL = Budget()
SLIGHT = Budget(  # for `check`
    near=12,
    far=30,
    states=100,
    samples=2,
    sample_states=20,
    rollout_states=1,
    layouts=100,
    fillings=1,
)
