"""Finds out by trying what a goal that can't be read cares about."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from random import Random
from statistics import fmean

from ...errors import PluginError
from ...model.cards import Card
from ...model.effects import SetVar
from ...model.position import Position
from ...vocabulary.goals.outcomes import SCORE
from ..traits.reading import MOST_GAMES, Traits
from ..traits.trait import T

STAKE = 2  # the weight of one point of a number that can end the game, such as health
GAMES, MOVES = 60, 15  # of random play, to see what each card does to those numbers


@lru_cache(MOST_GAMES)
def stakes_of(traits: Traits) -> dict[str, float]:
    """Weigh the numbers that a goal reads, by trying whether much or little of each ends a game."""
    if traits.game.isdisjoint({T.ANY_WIN, T.ANY_LOSS}):
        return {}
    start = _unshuffled(traits)
    stakes = {SCORE: -1.0} if T.ANY_WIN in traits.game else {}
    for name, value in start.variables:
        if type(value) is int:
            much, none, debt = (_outlook(start.apply(SetVar(name, n))) for n in (999, 0, -999))
            if rise := much - (debt or none):
                stakes[name] = -STAKE if rise > 0 else STAKE
    return {name: worth for name, worth in stakes.items() if name in start.vars}


def is_resting_place(traits: Traits, zone: str) -> bool:
    """Tell whether the game is won with all its cards in this zone."""
    if T.ANY_WIN not in traits.game:
        return False
    referee = traits.referee
    piles = {name: referee.deck.cards if name == zone else () for name in referee.zones}
    return _outlook(_unshuffled(traits).replaced(piles)) > 0


@lru_cache(MOST_GAMES)
def card_prices(traits: Traits) -> dict[Card, float]:
    """Give what it does to the stakes, on average, to play each card.

    A card that has yet to be played weighs that much. Otherwise it would look good to put off a
    dear one, which must be paid for all the same.
    """
    paid: defaultdict[Card, list[float]] = defaultdict(list)
    if stakes := stakes_of(traits):
        with suppress(PluginError):  # a search that meets the fault will report it
            for card, price in _random_plays(traits, stakes):
                paid[card].append(price)
    return {card: fmean(prices) for card, prices in paid.items() if any(prices)}


def _random_plays(traits: Traits, stakes: Mapping[str, float]) -> Iterator[tuple[Card, float]]:
    rng, cards = Random(1), traits.referee.deck.cards
    for _ in range(GAMES):
        position = traits.referee.deal(rng.sample(cards, len(cards)), 0)
        for _ in range(MOVES):
            if not position.legal_moves():
                break
            move = rng.choice(position.legal_moves())
            before, position = position, position.after(move)
            if move.source:
                gains = {name: position.number(name) - before.number(name) for name in stakes}
                yield before.lifted(move)[0], sum(stakes[name] * gains[name] for name in stakes)


def _unshuffled(traits: Traits) -> Position:
    return traits.referee.deal(traits.referee.deck.cards, 0)


def _outlook(position: Position) -> int:
    try:
        return {"won": 1, "lost": -1}.get(position.status, 0)
    except PluginError:  # the rules needn't cope with a position that play never gives
        return 0
