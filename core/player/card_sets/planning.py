"""Chooses how to turn up a card by hindsight, with the many samples that sets of cards afford."""

from random import Random

from ...cancelling import stop_if_cancelled
from ...model.position import Position
from ...play.knowing.knowledge import Knowledge
from ...solver.traits.reading import traits_of
from ...solver.traits.trait import T
from ..budget import Budget
from ..judges.hindsight import most_wins
from ..plans import Aim, Plan, plain_plan
from .layouts import Layout
from .reading import SetRules, set_rules
from .searches import Sample, drawback, steps_to, ways_to_turn_up

NEAR = 500  # layouts from which it looks for ways to turn up a card
MOST_WAYS = 12
PRIOR = 0.8  # how many wins it counts for to look one move better
SAMPLE_LAYOUTS = 400  # for searching one sample after one way
DRAWING = 300  # what it costs to draw a sample, in layouts


def plan_by_sets(known: Knowledge, guess: Position, budget: Budget) -> Plan | None:
    """Plan to turn up a card, if the game suits and all its unseen cards are buried."""
    rules = set_rules(traits_of(guess))
    if rules is None or not _all_turn_up(rules, guess):
        return None
    game, start = rules.game(guess), rules.layout(guess)
    unseen = rules.set_of({card for doubt in known.doubts for card in doubt.cards})
    if unseen & ~start.buried or not (ways := ways_to_turn_up(game, start, unseen, NEAR)):
        return None
    weights = _best_ways({way: drawback(game, way, unseen) for way in ways})
    best, rng, spent = next(iter(weights)), Random(1), 0

    def winners(rivals: list[Layout], _: int) -> list[Layout] | None:
        nonlocal spent
        stop_if_cancelled()
        if spent >= budget.layouts:
            return None
        sample = Sample(rules.game(known.sample(rng)), start)
        won = [way for way in rivals if sample.is_won(way, SAMPLE_LAYOUTS)]
        spent += DRAWING + sample.layouts
        return won

    best = most_wins({way: PRIOR * weight for way, weight in weights.items()}, winners) or best
    return plain_plan(Aim.TURN_UP, tuple(rules.moves(guess, steps_to(best))))


def _all_turn_up(rules: SetRules, position: Position) -> bool:
    """Tell whether each face-down card that is buried will turn up once it is bare."""
    traits = traits_of(position)
    return all(
        position[zone][-1].face_up and T.TURNS_UP in traits.zones[position.zones.index(zone)]
        for zone in rules.columns + rules.reserves
        if not all(card.face_up for card in position[zone])
    )


def _best_ways(weights: dict[Layout, float]) -> dict[Layout, float]:
    """Keep the best way to each card that can be turned up, and then the best of the others."""
    ways = sorted(weights, key=weights.__getitem__)
    firsts = {way.card: way for way in reversed(ways)}.values()
    kept = list(dict.fromkeys([*sorted(firsts, key=weights.__getitem__), *ways]))
    return {way: weights[way] for way in kept[:MOST_WAYS]}
