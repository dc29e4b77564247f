"""Follows cards through an arrangement, which has only its outcome.

Its move is played in several trials, with other unseen cards and shuffles. A card came from the
place that held the same card in every trial. If there is none, it was shuffled.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from ..model.board import Place
from ..model.effects import ArrangePiles
from ..model.moves import Move
from ..model.position import Position
from ..rules.setup import setup_of

PROBES = 24  # a shuffle of two cards passes for none once in 2**24
History = tuple[str, ...]  # the names of the cards that one place has, in each trial
Source = TypeVar("Source")


def trace(
    position: Position, effect: ArrangePiles, probes: Iterable[Position], move: Move, number: int
) -> dict[Place, Place]:
    """For each place that the arrangement fills without chance, where its card came from.

    The arrangement is the `move`'s effect of that `number`, and the trials start from the `probes`.
    Without the game's rules, no card can be followed.
    """
    if not setup_of(position).checked:
        return {}
    trials = [(position, effect)]
    for probe in probes:
        effects = probe.step(move)[1] if move in probe.legal_moves() else ()
        again = effects[number] if number < len(effects) else None
        if not isinstance(again, ArrangePiles):
            return {}
        trials.append((probe.apply(effects[:number]), again))
    zones = list(effect.zones)
    sources = histories([start for start, _ in trials], zones)
    return matched(histories([start.apply(again) for start, again in trials], zones), sources)


def histories(positions: list[Position], zones: list[str]) -> dict[History, list[Place]]:
    """Sort the first position's places in these zones by the card that each position has there."""
    found: dict[History, list[Place]] = {}
    for zone in zones:
        piles = [position[zone] for position in positions]
        for below in range(len(piles[0])):
            history = tuple([pile[below].name if below < len(pile) else "" for pile in piles])
            found.setdefault(history, []).append((zone, below))
    return found


def matched(
    places: Mapping[History, Sequence[Place]], sources: Mapping[History, Sequence[Source]]
) -> dict[Place, Source]:
    """Give each place a source with the same history, the last first, as far as those go."""
    return {
        place: source
        for history, alike in places.items()
        for place, source in zip(alike, reversed(sources.get(history, ())), strict=False)
    }
