"""A table with no rules, on which a record replays from its effects when its variant is gone."""

from collections.abc import Mapping
from contextlib import suppress

from ..boards import Board, pack
from ..cards import TURN_UP, Pile, cards_of
from ..errors import PasyansError, PluginError, UnreadableInput, fault
from ..position import Position
from ..referee import Referee, referee_for
from ..rules import Rules
from ..variant import Variant
from ..zones import Kind, Zone, group_of
from .format import Header

MOST_THINGS = 1000  # of zones, of cards and of variables: each position holds them all

_USUAL_KINDS: dict[str, Kind] = {
    "c": "cell",
    "f": "foundation",
    "a": "foundation",
    "k": "foundation",
    "stock": "stock",
    "waste": "waste",
    "reserve": "reserve",
    "p": "place",
}


def stand_in(header: Header, board: Board, seed: int, relative: Variant | None) -> Position:
    """The recorded deal, on zones that allow nothing. They look like `relative`'s if they can."""
    piles = {zone: pack(zone, cards) for zone, cards in board.piles.items()}
    cards = b"".join(piles.values())
    if not cards:
        raise UnreadableInput("the deal has no cards")
    for things, count in ("zones", len(piles)), ("cards", len(cards)):
        within_limit(things, count)
    within_limit("variables", len(board.vars))
    try:
        zones, layout = _borrowed(header, piles, relative) or (list(map(_guessed, piles)), ())
        rules = Rules(
            zones=zones,
            deal=lambda cards, names: {},
            deck=cards_of[cards.translate(TURN_UP)],
            won=lambda position: False,
            layout=layout,
        )
        title = relative.title if relative else header.variant
        variant = Variant(header.variant, lambda **options: rules, title, revision=header.revision)
        referee = Referee(variant, header.options)
        referee.stands_in = True
    except PluginError as error:
        raise UnreadableInput(f"its zones can't be laid out: {fault(error)}") from None
    packed = tuple(piles[zone.name] for zone in zones)
    return Position(referee, packed, tuple(sorted(board.vars.items())), seed)


def within_limit(things: str, count: int) -> None:
    if count > MOST_THINGS:
        raise UnreadableInput(f"without its rules a game may have {MOST_THINGS} {things} at most")


def _borrowed(
    header: Header, piles: Mapping[str, Pile], relative: Variant | None
) -> tuple[list[Zone], tuple[str, ...]] | None:
    """The looks of another revision's zones, and its layout, if it has the same zones."""
    with suppress(PasyansError):
        if relative:
            options = {name: v for name, v in header.options.items() if name in relative.options}
            rules = referee_for(relative, options).rules
            if {zone.name for zone in rules.zones} == piles.keys():
                return list(map(_inert, rules.zones)), rules.layout
    return None


def _inert(zone: Zone) -> Zone:
    return Zone(zone.name, zone.kind, fan=zone.fan, shown=zone.shown, label=zone.label, at=zone.at)


def _guessed(name: str) -> Zone:
    kind = _USUAL_KINDS.get(group_of(name), "column")
    return Zone(name, kind, fan="down" if kind == "column" else "none")
