"""Judges where to put a card, in a game that fills places one by one for a score.

The score so far says little, since most points come with a hand's last card. So the other places
are filled at random, and each place is scored as if the card had gone there.
"""

from collections.abc import Callable, Sequence
from random import Random

from ...model.cards import Card
from ...model.position import Position
from ...play.knowing.knowledge import Knowledge
from ...rules.setup import setup_of
from ...rules.words import made_by
from ...vocabulary.goals.outcomes import SCORE, reaches
from ..lookahead import Line

COLLECTING = 4  # how many times as readily a card of the collected suit is drawn


def score_to_fill_for(position: Position) -> Callable[[Position], object] | None:
    """Give the game's score, if every move puts the same card in an empty place for good."""
    setup, moves = setup_of(position), position.legal_moves()
    variable = setup.rules.variables.get(SCORE)
    if not (made_by(setup.rules.won, reaches) and variable and callable(variable.start)):
        return None
    is_placing = len({move.source for move in moves}) == 1 and all(
        move.length == 1
        and not move.action
        and not position.count(move.target)
        and not setup.zones[move.target].lift
        and not setup.zones[move.target].build
        for move in moves
    )
    return variable.start if is_placing else None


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
