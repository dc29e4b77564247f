"""The usual zones. Every word that makes zones takes any field of `Zone`, to add to or replace its
own, and those that number them take a `prefix` for other names.
"""

from collections.abc import Iterable
from typing import Any, Unpack

from ...errors import PluginError
from ...messages import message
from ...model.cards import Cards
from ...rules.reasons import because, reason
from ...rules.words import word
from ...rules.zones import FieldsButBuild, Pair, Start, Zone, ZoneFields
from ..cards.building import any_card, top_card


def numbered(prefix: str, count: int, usual: ZoneFields, own: ZoneFields) -> list[Zone]:
    fields: dict[str, Any] = {**usual, **own}
    return [Zone(f"{prefix}{number}", **fields) for number in range(1, count + 1)]


@word
def columns(
    count: int, build: Pair | None = None, *, prefix: str = "t", **own: Unpack[FieldsButBuild]
) -> list[Zone]:
    """Make columns `t1`…. Cards built on each other move together. An empty one stays empty."""
    usual = ZoneFields(kind="column", lift=build or top_card, takes_runs=True, fan="down")
    return numbered(prefix, count, usual, {**own, "build": build})


@because(message("a cell holds one card"))
def _one_card(cards: Cards) -> bool:
    return len(cards) == 1


@word
def cells(count: int, *, prefix: str = "c", **own: Unpack[ZoneFields]) -> list[Zone]:
    """Make cells `c1`…, each for any one card."""
    usual = ZoneFields(kind="cell", lift=top_card, empty=any_card, holds=_one_card)
    return numbered(prefix, count, usual, own)


@word
def reserves(count: int = 1, *, prefix: str = "r", **own: Unpack[ZoneFields]) -> list[Zone]:
    """Make reserves `r1`…, whose top cards may be played, and which take none."""
    return numbered(prefix, count, ZoneFields(kind="reserve", lift=top_card), own)


@word
def discards(
    count: int = 1, *, prefix: str = "f", takes: Start | None = None, **own: Unpack[ZoneFields]
) -> list[Zone]:
    """Make foundations `f1`… of no suit, which take only what their fields or an effect allow.

    `takes(card)` says which cards may be played to them, whatever they hold.
    """
    usual = ZoneFields(kind="foundation", empty=takes, build=takes and _on_anything(takes))
    return numbered(prefix, count, usual, own)


@word
def _on_anything(takes: Start) -> Pair:
    return because(lambda under, card: reason(takes, card))(lambda under, card: takes(card))


@word
def stock(**own: Unpack[ZoneFields]) -> Zone:
    """Make the `stock`, which lies face down. A tap on it is the action `deal`."""
    fields: dict[str, Any] = {"kind": "stock", **own}
    return Zone("stock", **fields)


@word
def waste(**own: Unpack[ZoneFields]) -> Zone:
    """Make the `waste`, whose top card may be played."""
    fields: dict[str, Any] = {"kind": "waste", "lift": top_card, **own}
    return Zone("waste", **fields)


def vary(zones: Iterable[Zone], fields: Iterable[ZoneFields]) -> list[Zone]:
    """Give each zone fields of its own: `vary(cells(2), [{"label": "L"}, {"label": "R"}])`."""
    zones, fields = list(zones), list(fields)
    if len(zones) != len(fields):
        raise PluginError(f"vary has {len(zones)} zones, and fields for {len(fields)}")
    return [zone.but(**own) for zone, own in zip(zones, fields, strict=True)]
