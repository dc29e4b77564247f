"""The rules of one game with its options chosen: what a plugin's author writes."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, TypedDict, Unpack, cast

from attrs import evolve, field, frozen

from ..model.cards import ONE_DECK, Card
from ..model.effects import Effect
from ..model.position import Position
from ..model.zone_names import group_of, select
from .actions import Action
from .strategy import Strategy
from .words import each
from .zones import Variable, Zone, ZoneFields

Names = Callable[[str], tuple[str, ...]]
"""Gives a deal the names of some zones: `names("t")` is `("t1", "t2", ...)`."""
Piles = Mapping[str, Iterable[Card]]
"""Cards by zone, bottom first."""
Deal = Callable[[Sequence[Card], Names], Piles]
"""Shares out the shuffled deck."""
Consequence = Callable[[Position], Iterable[Effect]]
Zones = Zone | Iterable[Zone | Iterable[Zone]]


def _flat(zones: Zones) -> tuple[Zone, ...]:
    return each(cast(Iterable[Zone], zones))


def _actions(actions: Action | Iterable[Action]) -> tuple[Action, ...]:
    return each(actions)


def _consequences(rules: Consequence | Iterable[Consequence]) -> tuple[Consequence, ...]:
    return each(rules)


def _variables(variables: Mapping[str, Variable]) -> Mapping[str, Variable]:
    return MappingProxyType(dict(variables))


def _rows(rows: Iterable[str]) -> tuple[str, ...]:
    return tuple(rows.strip().splitlines() if isinstance(rows, str) else rows)


class RulesFields(TypedDict, total=False):
    """The keywords of `Rules`, but for its zones."""

    deal: Deal
    deck: Sequence[Card]
    actions: Action | Iterable[Action]
    then: Consequence | Iterable[Consequence]
    after_deal: Consequence | Iterable[Consequence]
    vars: Mapping[str, Variable]
    won: Callable[[Position], bool] | None
    lost: Callable[[Position], bool] | None
    layout: Iterable[str]
    strategy: Strategy


@frozen(kw_only=True, eq=False)
class Rules:
    """A game's zones, its deal, and whatever else it needs.

    - `deal(cards, names)` shares out the shuffled `deck`, as `{zone: cards}`.
    - `actions` are the moves that are not transfers.
    - `then` are consequences: after each move, each gives its effects, until none has any.
    - `after_deal` are consequences of the deal, which the player finds done.
    - `vars` are variables. A function of the position is worked out anew after every move.
    - `won(position)`, by default when all cards are on foundations; and `lost(position)`.
    - `layout` is rows of zones, with `.` for a gap. By default the columns lie under the rest.
    - `strategy` helps the solver.
    """

    zones: tuple[Zone, ...] = field(converter=_flat)
    deal: Deal
    deck: Sequence[Card] = ONE_DECK
    actions: tuple[Action, ...] = field(default=(), converter=_actions)
    then: tuple[Consequence, ...] = field(default=(), converter=_consequences)
    after_deal: tuple[Consequence, ...] = field(default=(), converter=_consequences)
    vars: Mapping[str, Variable] = field(factory=dict, converter=_variables)
    won: Callable[[Position], bool] | None = None
    lost: Callable[[Position], bool] | None = None
    layout: tuple[str, ...] = field(default=(), converter=_rows)
    strategy: Strategy = field(factory=Strategy)

    def but(self, *zones: Zones, without: str = "", **changes: Unpack[RulesFields]) -> Rules:
        """These rules with some changed, for a relative of the game.

        `zones` replace each group that has one of their names, and else are added. Those named in
        `without` go.
        The strategy was for the other game, so it is dropped unless one is given.
        """
        groups: dict[str, list[Zone]] = {}
        for zone in _flat(cast(Zones, zones)):
            groups.setdefault(group_of(zone.name), []).append(zone)
        known, gone = {zone.name for zone in self.zones}, self._names(without)
        replaced = {group for group, new in groups.items() if any(z.name in known for z in new)}
        kept: list[Zone] = []
        for zone in self.zones:
            if group_of(zone.name) in replaced:
                kept += groups.pop(group_of(zone.name), [])
            elif zone.name not in gone:
                kept.append(zone)
        fields: dict[str, Any] = {"strategy": Strategy(), **changes}
        return evolve(self, zones=[kept, *groups.values()], **fields)

    def with_zones(self, zones: str, **changes: Unpack[ZoneFields]) -> Rules:
        """These rules with some fields of some zones changed. As `but`, it drops the strategy."""
        names = self._names(zones)
        changed = [zone.but(**changes) if zone.name in names else zone for zone in self.zones]
        return evolve(self, zones=changed, strategy=Strategy())

    def _names(self, zones: str) -> tuple[str, ...]:
        return select([zone.name for zone in self.zones], zones)
