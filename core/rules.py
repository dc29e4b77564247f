"""The rules of one game with its options chosen: what a plugin's author writes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, cast

from attrs import field, frozen

from .cards import ONE_DECK, Card, Cards
from .effects import Effect, Value
from .moves import Move, interned
from .solver.strategy import Strategy
from .zones import Zone, each

if TYPE_CHECKING:
    from .position import Position

Names = Callable[[str], tuple[str, ...]]
"""Gives a deal the names of some zones: `names("t")` is `("t1", "t2", ...)`."""
Piles = Mapping[str, Iterable[Card]]
"""Cards by zone, bottom first."""
Deal = Callable[[Sequence[Card], Names], Piles]
"""Shares out the shuffled deck."""
Consequence = Callable[["Position"], Iterable[Effect]]
Variable = Value | Callable[["Position"], Value]
Check = Callable[..., bool]


def _checks(rules: Check | Iterable[Check]) -> tuple[Check, ...]:
    return each(rules)


@frozen
class Action:
    """A move that is not a transfer of cards, spelt `name` or `name:arg:arg`.

    `effects(position, *args)` says what it does. It is legal where every rule in
    `only_if(position, *args)` holds. `args(position)` lists the tuples of words to try;
    numbers among them become words.
    """

    name: str
    effects: Callable[..., Iterable[Effect]]
    only_if: tuple[Check, ...] = field(default=(), converter=_checks)
    args: Callable[[Position], Iterable[Sequence[str | int]]] | None = None

    def tries(self, position: Position) -> Iterable[tuple[str, ...]]:
        return [tuple(map(str, args)) for args in self.args(position)] if self.args else ((),)

    def legal(self, position: Position) -> list[Move]:
        if self.args:
            return [
                interned[":".join((self.name, *args))]
                for args in self.tries(position)
                if all(check(position, *args) for check in self.only_if)
            ]
        for check in self.only_if:
            if not check(position):
                return []
        return [interned[self.name]]


def _flat(zones: Zone | Iterable[Zone | Iterable[Zone]]) -> tuple[Zone, ...]:
    return each(cast(Iterable[Zone], zones))


def _actions(actions: Action | Iterable[Action]) -> tuple[Action, ...]:
    return each(actions)


def _consequences(rules: Consequence | Iterable[Consequence]) -> tuple[Consequence, ...]:
    return each(rules)


def _variables(variables: Mapping[str, Variable]) -> Mapping[str, Variable]:
    return MappingProxyType(dict(variables))


def _rows(rows: Iterable[str]) -> tuple[str, ...]:
    return tuple(rows.strip().splitlines() if isinstance(rows, str) else rows)


@frozen(kw_only=True, eq=False)
class Rules:
    """A game's zones, its deal, and whatever else it needs.

    - `deal(cards, names)` shares out the shuffled `deck`, as `{zone: cards}`.
    - `actions` are the moves that are not transfers.
    - `then` are consequences: after each move, each gives its effects, until none has any.
    - `vars` are variables. A function of the position is worked out anew after every move.
    - `won(position)`, by default when all cards are on foundations; and `lost(position)`.
    - `layout` is rows of zones, with `.` for a gap. By default the columns lie under the rest.
    - `strategy` helps the solver.
    """

    zones: tuple[Zone, ...] = field(converter=_flat)
    deal: Deal
    deck: Cards = ONE_DECK
    actions: tuple[Action, ...] = field(default=(), converter=_actions)
    then: tuple[Consequence, ...] = field(default=(), converter=_consequences)
    vars: Mapping[str, Variable] = field(factory=dict, converter=_variables)
    won: Callable[[Position], bool] | None = None
    lost: Callable[[Position], bool] | None = None
    layout: tuple[str, ...] = field(default=(), converter=_rows)
    strategy: Strategy = field(factory=Strategy)
