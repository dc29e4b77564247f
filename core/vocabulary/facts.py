"""Facts about a position. Each serves as `won`, `lost`, a `lock`, an `only_if` or a condition."""

from operator import attrgetter

from ..messages import Message, message
from ..model.cards import Cards
from ..model.position import Position
from ..model.zone_names import ZoneNames
from ..rules.actions import Check
from ..rules.reasons import because, reason
from ..rules.shortcuts import OfPosition
from ..rules.variables import NumberName
from ..rules.words import bare, word
from ..rules.zones import Holds, Lock

_is_face_up = attrgetter("face_up")


@word
def filled(zones: ZoneNames) -> Check:
    """Hold while none of these zones is empty."""

    def why(position: Position, *_: object) -> Message:
        return message("{zone} is empty", zone=position.empty(zones)[0])

    return because(why)(OfPosition(lambda position, *_: not position.empty(zones)))


@word
def has_cards(zones: ZoneNames, least: int = 1, most: int | None = None) -> Check:
    """Hold while these zones have from `least` to `most` cards between them."""

    def why(position: Position, *_: object) -> Message:
        if position.count(zones) < least:
            return message("there are too few cards in {zones}", zones=zones)
        return message("there are too many cards in {zones}", zones=zones)

    return because(why)(OfPosition(lambda at, *_: _between(at.count(zones), least, most)))


@word
def var_is(
    name: NumberName, value: int | None = None, *, least: int | None = None, most: int | None = None
) -> Check:
    """Hold while a variable has this `value`, or lies from `least` to `most`."""

    def why(position: Position, *_: object) -> Message:
        return message("not while {name} is {value}", name=name, value=position.number(name))

    @because(why)
    @OfPosition
    def is_so(position: Position, *_: object) -> bool:
        number = position.number(name)
        return value in (None, number) and _between(number, least, most)

    return is_so


@word
def each_pile(zones: ZoneNames, rule: Holds) -> Check:
    """Hold while each of these zones is empty, or has face-up cards that `rule` allows."""
    allows = bare(rule)

    def first_wrong(position: Position) -> Cards:
        for name in position.names(zones):
            if (pile := position[name]) and not (_is_open(pile) and allows(pile)):
                return pile
        return ()

    def why(position: Position, *_: object) -> Message:
        pile = first_wrong(position)
        return reason(rule, pile) if _is_open(pile) else message("a card is still face down")

    return because(why)(OfPosition(lambda position, *_: not first_wrong(position)))


@word
def holding(rule: Holds) -> Lock:
    """Lock a zone while it has face-up cards that `rule` allows: `lock=holding(of_a_kind(4))`."""
    allows = bare(rule)

    def is_locked(position: Position, zone: str) -> bool:
        pile = position[zone]
        return bool(pile) and _is_open(pile) and allows(pile)

    return is_locked


def _is_open(pile: Cards) -> bool:
    return all(map(_is_face_up, pile))


def _between(number: int, least: int | None, most: int | None) -> bool:
    return (least is None or least <= number) and (most is None or number <= most)
