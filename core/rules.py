"""The rules of one game with its options chosen: what a plugin's author writes."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING

from attrs import field, frozen

from .cards import ONE_DECK, Card, Cards
from .effects import Effect, Value
from .errors import PluginError, quoted
from .moves import NAME
from .solver.strategy import Strategy
from .zones import Zone, each

if TYPE_CHECKING:
    from .position import Position

Names = Callable[[str], tuple[str, ...]]
Piles = Mapping[str, Iterable[Card]]
Deal = Callable[[Sequence[Card], Names], Piles]
Consequence = Callable[["Position"], Iterable[Effect]]
Variable = Value | Callable[["Position"], Value]
Check = Callable[..., bool]


def _checks(rules: Check | Iterable[Check]) -> tuple[Check, ...]:
    return each(rules)


@frozen
class Action:
    """A move that is not a transfer of cards, spelt `name` or `name:arg:arg`.

    `effects(position, *args)` says what it does. It is legal where every rule in
    `only_if(position, *args)` holds. `args(position)` lists the tuples of words to try.
    """

    name: str
    effects: Callable[..., Iterable[Effect]]
    only_if: tuple[Check, ...] = field(default=(), converter=_checks)
    args: Callable[[Position], Iterable[Sequence[str]]] | None = None


def _flat(zones: Iterable[Zone | Iterable[Zone]]) -> tuple[Zone, ...]:
    return tuple(zone for item in zones for zone in ([item] if isinstance(item, Zone) else item))


def _actions(actions: Iterable[Action]) -> tuple[Action, ...]:
    return tuple(actions)


def _consequences(rules: Iterable[Consequence]) -> tuple[Consequence, ...]:
    return tuple(rules)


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

    def __attrs_post_init__(self) -> None:
        _check_names("zone", [zone.name for zone in self.zones])
        _check_names("action", [action.name for action in self.actions])
        if not self.won and all(zone.kind != "foundation" for zone in self.zones):
            raise PluginError("it has no foundation, so give it a `won` rule")


def _check_names(thing: str, names: list[str]) -> None:
    for name, count in Counter(names).items():
        if not re.fullmatch(NAME, name):
            raise PluginError(
                f"rename the {thing} {quoted(name)}: use small letters, then digits or _"
            )
        if count > 1:
            raise PluginError(f"{count} {thing}s are named {name}; give each its own name")
