"""Deals through a stock in one step, to each card that could be played from the waste."""

import cython

from ...engine.referee import Referee
from ...model.deck import TURN_DOWN, TURN_UP
from ...model.effects import SetVar
from ...model.moves import interned
from ...model.position import Position
from ...rules.actions import Action
from ...vocabulary.deals.stocks import REDEALS

UNLIMITED = -1
PLENTY = 100_000  # more redeals than any win needs, and few enough to count in C


@cython.no_gc
@cython.cclass
class Stop:
    """The `position` after so many `deals`, and the `card` then on the waste."""

    __slots__ = ("card", "deals", "position")
    card: int
    deals: int
    position: Position


class Talon:
    """A stock and its waste, where dealing serves only to play the waste's top card.

    If the waste `is_played_on`, as in Golf, it serves only to play a card on that one.
    """

    def __init__(self, referee: Referee, action: str, stock: str, waste: str) -> None:
        self.referee = referee
        self.deal = interned[action]
        self.stock = referee.index[stock]
        self.waste = referee.index[waste]
        self.timed = False
        self.is_played_on = False

    def add_stops(self, position: Position, wanted: list[bytes], stops: list[Stop]) -> bool:
        """Adds each way to deal to a card in one of the rows `wanted`.

        Returns whether dealing on comes back to this position, and so costs nothing.
        """
        action, dealt, met = self.referee.declared.actions[self.deal], position, {position}
        while _allows(action, dealt):
            dealt = dealt.apply(action.effects(dealt))
            if dealt in met:
                break
            waste = dealt.packed[self.waste]
            if waste and is_wanted(waste[-1], wanted):
                stops.append(_stop(len(met), dealt, waste[-1]))
            met.add(dealt)
        return dealt == position

    def lateness(self, position: Position) -> int:
        """Of positions with one key, the one where this is least can do all that the others can."""
        return 0


class DrawnTalon(Talon):
    """The talon of the word `draw`, whose deals can be counted instead of played.

    With `timed`, the keys leave out how far the dealing has come.
    """

    def __init__(
        self, referee: Referee, names: tuple[str, str, str], count: int, recycles: bool, timed: bool
    ) -> None:
        Talon.__init__(self, referee, names[0], names[1], names[2])
        self._count = count
        self._recycles = recycles
        self.timed = timed

    def add_stops(self, position: Position, wanted: list[bytes], stops: list[Stop]) -> bool:
        waste = position.packed[self.waste]
        cards = waste + position.packed[self.stock][::-1].translate(TURN_UP)
        size, first, redeals = len(cards), len(waste), self._redeals(position)
        deals = self._add_pass(position, cards, first, size + 1, 0, wanted, stops)
        if redeals == 0:
            return False
        if redeals > 0:
            position = position.apply(SetVar(REDEALS, redeals - 1))
        # No more passes than two: they would show the same cards, at a higher price.
        in_step = first % self._count == 0 or first == size
        end = first if in_step else size
        self._add_pass(position, cards, 0, end, deals + 1, wanted, stops)
        return in_step and redeals < 0

    def lateness(self, position: Position) -> int:
        if not self.timed:
            return 0
        return len(position.packed[self.waste]) - 1000 * self._redeals(position)

    def _add_pass(
        self,
        position: Position,
        cards: bytes,
        drawn: int,
        end: int,
        deals: int,
        wanted: list[bytes],
        stops: list[Stop],
    ) -> int:
        """Deals on, with stops where fewer than `end` cards are drawn. Returns all the deals."""
        codes = cards  # in C a pointer, which is quicker to slice
        while drawn < len(cards):
            drawn, deals = min(drawn + self._count, len(cards)), deals + 1
            if drawn < end and is_wanted(cards[drawn - 1], wanted):
                piles = list(position.packed)
                piles[self.waste] = codes[:drawn]
                piles[self.stock] = codes[drawn : len(cards)][::-1].translate(TURN_DOWN)
                stops.append(_stop(deals, position.with_packed(tuple(piles)), cards[drawn - 1]))
        return deals

    def _redeals(self, position: Position) -> int:
        if not self._recycles:
            return 0
        for name, value in position.variables:
            if name == REDEALS:
                return max(UNLIMITED, min(int(value), PLENTY))
        return UNLIMITED


class ChainTalon(DrawnTalon):
    """The talon of a `draw` onto a foundation, where each card starts a new chain."""

    def __init__(self, referee: Referee, names: tuple[str, str, str], unders: list[bytes]) -> None:
        DrawnTalon.__init__(self, referee, names, 1, False, True)
        self.is_played_on = True
        self._unders = unders  # for each card, the row of those that it may be played on

    def add_stops(self, position: Position, wanted: list[bytes], stops: list[Stop]) -> bool:
        rows = [self._unders[pile[len(pile) - 1]] for pile in position.packed if pile]
        return DrawnTalon.add_stops(self, position, rows, stops)

    def lateness(self, position: Position) -> int:
        return -len(position.packed[self.stock])


def _stop(deals: int, position: Position, card: int) -> Stop:
    stop = Stop.__new__(Stop)
    stop.deals, stop.position, stop.card = deals, position, card
    return stop


def _allows(action: Action, position: Position) -> bool:
    return all(check(position) for check in action.only_if)


def is_wanted(card: int, rows: list[bytes]) -> bool:
    for row in rows:  # noqa: SIM110 - a generator is several times slower
        if row[card]:
            return True
    return False
