"""Judges where to put a card, in a game that fills places one by one for a score.

The score so far says little, since most points come with a hand's last card. So the other places
are filled at random, and each place is scored as if the card had gone there.
"""

from collections.abc import Callable, Sequence
from random import Random

from ...model.cards import Card
from ...model.position import Position
from ...play.knowing.knowledge import Knowledge
from ..lookahead import Line

COLLECTING = 4  # how many times as readily a card of the collected suit is drawn


class Fillings:
    """A scorer for a race of single moves, which may work out the `score` so many `times`."""

    def __init__(
        self, known: Knowledge, start: Position, score: Callable[[Position], object], times: int
    ) -> None:
        self._start = start
        self._score = score
        self._times = times
        self._rng = Random(1)
        moves = start.legal_moves()
        self._source, self._places = moves[0].source, [move.target for move in moves]
        self._unseen = [card.turned(up=True) for doubt in known.doubts for card in doubt.cards]

    def __call__(self, lines: Sequence[Line]) -> list[float] | None:
        if self._times <= 0:
            return None
        self._times -= len(lines)
        filled = self._start.replaced(
            {place: [card] for place, card in zip(self._places, self._drawn(), strict=False)}
        )
        card = self._start[self._source][-1:]
        scores = [self._score(filled.replaced({line[0].target: card})) for line in lines]
        return [score if isinstance(score, int) else 0 for score in scores]

    def _drawn(self) -> list[Card]:
        """Draw cards for the places. One suit comes more often, as a player would collect one."""
        rng = self._rng
        suit = rng.choice(self._unseen).suit
        cards = sorted(
            self._unseen, key=lambda card: rng.random() * (1 if card.suit == suit else COLLECTING)
        )
        cards = cards[: len(self._places)]
        rng.shuffle(cards)
        return cards
