"""Deals through a stock in one step, to each card that could be played from the waste."""

from collections.abc import Iterator

from ..engine.referee import Referee
from ..model.deck import FACE_DOWN, Pile
from ..model.effects import Value
from ..model.moves import Move, interned
from ..model.position import Position

CACHED_DEALS = 100_000
State = tuple[Pile, Pile, tuple[tuple[str, Value], ...]]  # the stock, the waste and the variables


class Talon:
    """The stock and the waste of a game whose strategy has `lazy_deal`."""

    def __init__(self, referee: Referee) -> None:
        self._referee = referee
        action, stock, self.waste = referee.rules.strategy.dealing
        self.deal = interned[action]
        self._stock, self._waste = referee.index[stock], referee.index[self.waste]
        self._next: dict[State, State] = {}

    def stops(self, position: Position) -> Iterator[tuple[tuple[Move, ...], Position]]:
        """Each way to deal until the waste's top card is one that some zone wants."""
        wanted = self._referee.generator.wanted(position)
        for deals, state in enumerate(self._round(position)[0]):
            if deals and (waste := state[1]) and any(row[waste[-1] % FACE_DOWN] for row in wanted):
                yield (self.deal,) * deals, self._with(position, state)

    def goes_round(self, position: Position) -> bool:
        """Whether dealing on comes back to this position, and so costs nothing."""
        return self._round(position)[1]

    def _round(self, position: Position) -> tuple[dict[State, None], bool]:
        state = first = (*self._piles(position), position.variables)
        states: dict[State, None] = {}
        while state not in states:
            states[state] = None
            state = self._next.get(state) or self._deal(position, state)
        return states, state == first

    def _deal(self, position: Position, state: State) -> State:
        """The state after a deal; the same one if there is none."""
        action, dealt = self._referee.declared.actions[self.deal], self._with(position, state)
        if all(check(dealt) for check in action.only_if):
            dealt = dealt.apply(action.effects(dealt))
        if len(self._next) >= CACHED_DEALS:
            self._next.clear()
        after = self._next[state] = (*self._piles(dealt), dealt.variables)
        return after

    def _piles(self, position: Position) -> tuple[Pile, Pile]:
        return position.packed[self._stock], position.packed[self._waste]

    def _with(self, position: Position, state: State) -> Position:
        piles = list(position.packed)
        piles[self._stock], piles[self._waste], variables = state
        return Position(self._referee, tuple(piles), variables, position.seed)
