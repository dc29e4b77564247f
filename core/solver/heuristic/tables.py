"""The usual weights, worked out from tables of card codes."""

from collections.abc import Mapping

from ...engine.tables import PairTable, Row
from ...model.deck import FACE_DOWN, Pile
from ...model.position import Position

ONE_MOVE = 64  # what a weight of 1 comes to, since a search adds whole numbers


class Work:
    """The word `work`, with these `ranks` and `suits` of the cards."""

    def __init__(
        self, costs: Mapping[str, float], ranks: bytes, suits: bytes, run: PairTable | None
    ) -> None:
        self._pile = round(ONE_MOVE * costs["pile"])
        self._card = round(ONE_MOVE * costs["card"])
        self._hidden = round(ONE_MOVE * costs["hidden"])
        self._burying = round(ONE_MOVE * costs["burying"])
        self._burying_suit = round(ONE_MOVE * costs["burying_suit"])
        self._gap = round(ONE_MOVE * costs["gap"])
        self._delay = round(ONE_MOVE * costs["delay"])
        self._ranks = ranks
        self._suits = suits
        self._run = run

    def weight(self, pile: Pile) -> int:
        total, lowest = self._pile if pile else 0, 255
        for place in range(len(pile)):
            card = pile[place]
            rank = self._ranks[card]
            total += self._card
            if card >= FACE_DOWN:
                total += self._hidden
            if rank <= lowest:
                lowest = rank
            else:
                total += self._burying
                if self._burying_suit and self._buries_its_suit(pile, place):
                    total += self._burying_suit
            if place and self._run is not None:
                follows = self._run.row(pile[place - 1])[card % FACE_DOWN]
                total += 0 if follows else self._gap
        return total + self._delay * self._ranks_waited(pile) if self._delay else total

    def _buries_its_suit(self, pile: Pile, place: int) -> bool:
        rank, suit = self._ranks[pile[place]], self._suits[pile[place]]
        for below in range(place):
            if self._suits[pile[below]] == suit and self._ranks[pile[below]] < rank:
                return True
        return False

    def _ranks_waited(self, pile: Pile) -> int:
        total, highest = 0, 0
        for place in range(len(pile) - 1, -1, -1):
            rank = self._ranks[pile[place]]
            highest = max(highest, rank)
            total += highest - rank
        return total


class LinedUp:
    """For the word `lined_up`: rewards each card that follows the one in the place before.

    Where there are rows of a `width`, a card counts again if its row is right up to it.
    """

    def __init__(
        self, places: tuple[int, ...], follows: PairTable, first: Row, width: int, worth: int
    ) -> None:
        self._places = places
        self._follows = follows
        self._first = first
        self._width = width
        self._worth = worth

    def estimate(self, position: Position) -> int:
        total, before, is_right = 0, FACE_DOWN, False
        for number in range(len(self._places)):
            pile = position.packed[self._places[number]]
            card = pile[len(pile) - 1] if pile else FACE_DOWN
            if self._width and number % self._width == 0:
                is_right = self._first[card] != 0
            elif self._follows.row(before)[card]:
                total += 1
            else:
                is_right = False
            total += 2 * is_right
            if pile or self._width:
                before = card
        return -self._worth * total


class Matches:
    """For a row of piles that are gathered towards its start, as in Accordion.

    A pile weighs the more, the fewer of those after it could ever be put on it.
    """

    def __init__(self, places: tuple[int, ...], builds: PairTable, worth: int) -> None:
        self._places = places
        self._builds = builds
        self._worth = worth

    def estimate(self, position: Position) -> float:
        total, later = 0.0, bytearray()
        for place in reversed(self._places):
            if pile := position.packed[place]:
                row, matches = self._builds.row(pile[len(pile) - 1]), 0
                for card in later:
                    matches += row[card]
                total += 1.0 / (1 + matches)
                later.append(pile[len(pile) - 1])
        return self._worth * total
