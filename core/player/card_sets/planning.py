"""Chooses how to turn up a card by hindsight, with the many samples that sets of cards afford."""

from random import Random

from ...cancelling import stop_if_cancelled
from ...model.position import Position
from ...play.knowing.knowledge import Knowledge
from ...solver.traits.reading import traits_of
from ...solver.traits.trait import T
from ..budget import Budget
from ..judges.hindsight import most_wins
from ..lookahead import Line
from ..plans import Plan, plan_across
from .layouts import Layout
from .reading import SetRules, set_rules
from .searches import Sample, drawback, steps_to, ways_to_turn_up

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
    ways = [] if unseen & ~start.buried else ways_to_turn_up(game, start, unseen, budget.near)
    if not ways:
        return None
    weights = _best_ways({way: drawback(game, way, unseen) for way in ways})
    lines = {way: tuple(rules.moves(guess, steps_to(way))) for way in weights}

    def choose() -> Line:
        handicaps = {way: PRIOR * weight for way, weight in weights.items()}
        best = most_wins(handicaps, _Trials(known, rules, start, budget.layouts).winners)
        return lines[best or next(iter(lines))]

    return plan_across(list(lines.values()), choose)


class _Trials:
    """Searches one new sample after another, until so many `layouts` are spent."""

    def __init__(self, known: Knowledge, rules: SetRules, start: Layout, layouts: int) -> None:
        self._known = known
        self._rules = rules
        self._start = start
        self._layouts = layouts
        self._rng = Random(1)

    def winners(self, ways: list[Layout], _: int) -> list[Layout] | None:
        stop_if_cancelled()
        if self._layouts <= 0:
            return None
        sample = Sample(self._rules.game(self._known.sample(self._rng)), self._start)
        won = [way for way in ways if sample.is_won(way, SAMPLE_LAYOUTS)]
        self._layouts -= DRAWING + sample.layouts
        return won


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
