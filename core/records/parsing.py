"""A record's JSON as headers, events and effects. Nothing is coerced, and no card is quoted."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, TypeVar, cast, get_args

from ..errors import PluginError, UnreadableInput, UnreadableMove, quoted, unknown
from ..model.board import Board
from ..model.cards import USUAL_SPELLINGS, Card, Cards, Colour, card, spellings_of
from ..model.effects import ArrangePiles, Effect, MoveCards, SetVar, TurnCards, Value
from ..model.events import Moved, Redone, Undone
from ..model.moves import interned
from ..model.position import Status
from .format import FORMAT, VERSION, Header

T = TypeVar("T")
Json = Mapping[str, Any]
Spellings = Mapping[str, Card]

TYPE_WORDS: dict[type, str] = {
    int: "a whole number",
    str: "a string",
    bool: "true or false",
    dict: "an object",
    list: "a list",
}
_STATUSES = get_args(Status)


def header_of(line: object) -> Header:
    if not isinstance(line, dict) or line.get("format") != FORMAT:
        raise UnreadableInput(f'a record starts with a header that has "format":"{FORMAT}"')
    if (version := _need(line, "version", int)) not in range(1, VERSION + 1):
        raise UnreadableInput(
            f"this record is of version {quoted(version)}, and this pasyans reads versions "
            f"up to {VERSION}" + ("; upgrade it" if version > VERSION else "")
        )
    if version > 1 and "cards" not in line:
        raise UnreadableInput(f'this record is of version {version}, but has no "cards"')
    deal, puzzle = _maybe(line, "deal", int), _maybe(line, "puzzle", str)
    if deal is not None and puzzle is not None:
        raise UnreadableInput("the header has both a deal and a puzzle")
    return Header(
        _need(line, "variant", str),
        _need(line, "revision", int),
        MappingProxyType(_values(line, "options")),
        deal,
        puzzle,
        _need(line, "created", str),
        _maybe(line, "origin", str),
        _own_cards(_need(line, "cards", dict)) if version > 1 else (),
    )


def spellings(header: Header) -> Spellings:
    """The cards that this record may name."""
    return USUAL_SPELLINGS | spellings_of(header.cards)


def _own_cards(faces: Json) -> Cards:
    try:
        return tuple(
            card(name, _need(face, "rank", int), _need(face, "suit", str), _colour(face))
            for name in faces
            for face in [_need(faces, name, dict)]
        )
    except PluginError as error:
        raise UnreadableInput(str(error)) from None


def _colour(face: Json) -> Colour:
    return cast(Colour, _need(face, "colour", str))


def deal_of(line: object, known: Spellings) -> tuple[Board, int, Status]:
    """The first event's board, seed and status."""
    line = _numbered(line, 1)
    if line.get("event") != "dealt":
        raise UnreadableInput('the first event must be "dealt"')
    return (
        Board(_piles(line, known), _values(line, "vars")),
        _need(line, "seed", int),
        _status(line),
    )


def event_of(line: object, seq: int, known: Spellings) -> Moved | Undone | Redone:
    """An event after the deal, which must have this `seq`."""
    line = _numbered(line, seq)
    kind = _need(line, "event", str)
    if kind == "undone":
        return Undone(seq)
    if kind == "redone":
        return Redone(seq)
    if kind != "moved":
        raise UnreadableInput(f"after the deal come moved, undone and redone, not {quoted(kind)}")
    try:
        move = interned[_need(line, "move", str)]
    except UnreadableMove as error:
        raise UnreadableInput(str(error)) from None
    effects = tuple(_effect(each, known) for each in _need(line, "effects", list))
    return Moved(seq, move, effects, _status(line), _maybe(line, "replaces", int))


def _numbered(line: object, seq: int) -> Json:
    if not isinstance(line, dict):
        raise UnreadableInput("an event must be an object")
    if "seq" not in line and "format" in line:
        raise UnreadableInput("this is a second header, and a record holds one game")
    if (found := _need(line, "seq", int)) != seq:
        cause = "missing" if found > seq else "doubled"
        raise UnreadableInput(
            f"event {seq} belongs here, not {quoted(found)}: a line is {cause} or out of order"
        )
    return line


def _effect(effect: object, known: Spellings) -> Effect:
    if not isinstance(effect, dict):
        raise UnreadableInput("an effect must be an object")
    kind = _need(effect, "effect", str)
    if kind == "move":
        source, target = _need(effect, "from", str), _need(effect, "to", str)
        reverse = _maybe(effect, "reverse", bool) or False
        return MoveCards(source, target, _need(effect, "count", int), reverse)
    if kind == "turn":
        zone = _need(effect, "zone", str)
        return TurnCards(zone, _need(effect, "count", int), _need(effect, "up", bool))
    if kind == "arrange":
        return ArrangePiles(_piles(effect, known))
    if kind == "set":
        return SetVar(_need(effect, "name", str), _value(effect, "value"))
    raise UnreadableInput(unknown("effect", kind, ("move", "turn", "arrange", "set")))


def _piles(owner: Json, known: Spellings) -> dict[str, list[Card]]:
    piles = _need(owner, "piles", dict)
    return {zone: _cards(zone, _need(piles, zone, list), known) for zone in piles}


def _cards(zone: str, spelt: list[Any], known: Spellings) -> list[Card]:
    try:
        return [known[spelling] for spelling in spelt]
    except (KeyError, TypeError):
        raise UnreadableInput(f"{quoted(zone)} holds something that is no card") from None


def _status(line: Json) -> Status:
    status = _need(line, "status", str)
    if status not in _STATUSES:
        raise UnreadableInput(unknown("status", status, _STATUSES))
    # The shared string, not one more copy for each event.
    return cast(Status, _STATUSES[_STATUSES.index(status)])


def _values(owner: Json, name: str) -> dict[str, Value]:
    values = _need(owner, name, dict)
    return {key: _value(values, key) for key in values}


def _value(owner: Json, name: str) -> Value:
    value = owner.get(name)
    if not isinstance(value, Value):
        raise UnreadableInput(f"{quoted(name)} must be a whole number, a string, true or false")
    return value


def _need(owner: Json, name: str, kind: type[T]) -> T:
    value = owner.get(name)
    if type(value) is not kind:
        fault = f"must be {TYPE_WORDS[kind]}" if name in owner else "is missing"
        raise UnreadableInput(f"{quoted(name)} {fault}")
    return value


def _maybe(owner: Json, name: str, kind: type[T]) -> T | None:
    return None if owner.get(name) is None else _need(owner, name, kind)
