"""An error as the client gets it: a code, a message, and data, so that it need never read that."""

from typing import Any, NotRequired, TypedDict

from pasyans import Card, IllegalMove, PasyansError

from ...core import errors
from ...core.messages import Language, Message
from .games import GameHasChanged, NoSuchGame

PARSE_ERROR, INVALID_REQUEST, NO_METHOD, INTERNAL_ERROR = -32700, -32600, -32601, -32603
CODES: dict[type, int] = {
    errors.IllegalMove: 1,
    errors.UnreadableMove: 2,
    errors.NothingToUndo: 3,
    NoSuchGame: 4,
    errors.UnreadableInput: 5,
    errors.PluginError: 6,
    errors.RecordNotWritten: 7,
    errors.NotAllowed: 8,
    GameHasChanged: 9,
    errors.BadArgument: -32602,
    PasyansError: INTERNAL_ERROR,
}


class Reason(TypedDict):
    """A message in parts. An argument is a number, a text, `{card}`, `{zone}` or another reason."""

    template: str
    plural: NotRequired[str]
    arguments: dict[str, Any]


class ErrorData(TypedDict, total=False):
    needs: str
    reason: Reason


class Error(TypedDict):
    code: int
    message: str
    data: NotRequired[ErrorData]


def error_of(error: PasyansError, language: Language) -> Error:
    code = next(CODES[kind] for kind in type(error).__mro__ if kind in CODES)
    worded: Error = {"code": code, "message": language.word(error.reason)}
    data: ErrorData = {}
    if error.needs:
        data["needs"] = error.needs
    if isinstance(error, IllegalMove) or _names_a_zone(error.reason):
        data["reason"] = reason_of(error.reason)
    return {**worded, "data": data} if data else worded


def _names_a_zone(said: Message) -> bool:
    """Tell whether a client that has its own names for the zones would want to word this."""
    inner = [part for part in said.arguments.values() if isinstance(part, Message)]
    return "zone" in said.arguments or any(map(_names_a_zone, inner))


def reason_of(said: Message) -> Reason:
    """Give a message as its template and its arguments, for a client to word."""
    arguments = {name: _argument(name, value) for name, value in said.arguments.items()}
    if said.plural:
        return {"template": said.template, "plural": said.plural, "arguments": arguments}
    return {"template": said.template, "arguments": arguments}


def _argument(name: str, value: object) -> object:
    if isinstance(value, Message):
        return reason_of(value)
    if isinstance(value, Card):
        return {"card": str(value)}  # which masks one that is face down
    if name == "zone":
        return {"zone": str(value)}
    return value if type(value) is int else str(value)
