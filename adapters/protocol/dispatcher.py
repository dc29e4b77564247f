"""JSON-RPC 2.0: from the bytes of a request to the bytes of its reply."""

import json
from collections.abc import Callable
from functools import cache
from inspect import Parameter, signature
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

from attrs import frozen

from ...core import errors
from ...core.errors import BadArgument, NotAllowed, PasyansError, log, quoted, unknown
from .games import Games, NoSuchGame
from .methods import UNFAIR, Json, Methods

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
    errors.BadArgument: -32602,
}
METHODS = [name for name in vars(Methods) if not name.startswith("_")]
_TYPE_WORDS = {int: "a whole number", str: "a string", bool: "true or false", dict: "an object"}

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Dispatcher:
    """Answers requests. The pipe and the web server only carry them."""

    def __init__(self, games: Games, *, fair: bool = False) -> None:
        self._methods = Methods(games, fair=fair)

    def answer(self, message: bytes) -> bytes | None:
        """The reply to a request or a batch, or None where there must be none."""
        try:
            request = json.loads(message)
        except (ValueError, RecursionError) as error:
            return encode(failure(None, PARSE_ERROR, f"that is not JSON: {error}"))
        if isinstance(request, list) and request:
            replies = [reply for reply in map(self._reply, request) if reply]
            return encode(replies) if replies else None
        reply = self._reply(request)
        return encode(reply) if reply else None

    def _reply(self, request: object) -> Json | None:
        if not isinstance(request, dict):
            return failure(None, INVALID_REQUEST, "a request is an object with a method")
        request_id, name = request.get("id"), request.get("method")
        if type(request_id) not in (int, float, str, NoneType):
            return failure(None, INVALID_REQUEST, "an id is a number, a string or null")
        if not isinstance(name, str) or request.get("jsonrpc", "2.0") != "2.0":
            return failure(request_id, INVALID_REQUEST, 'a request has a method, and jsonrpc "2.0"')
        if name not in METHODS:
            reply = failure(request_id, NO_METHOD, unknown("method", name, METHODS))
        else:
            try:
                result = self._call(name, request.get("params"))
                reply = {"jsonrpc": "2.0", "id": request_id, "result": result}
            except PasyansError as error:
                code = next(CODES[kind] for kind in type(error).__mro__ if kind in CODES)
                reply = failure(request_id, code, str(error))
            except Exception as error:
                log.exception("a fault in pasyans itself, while answering %s", name)
                reply = failure(request_id, INTERNAL_ERROR, f"internal {type(error).__name__}")
        return None if "jsonrpc" in request and "id" not in request else reply

    def _call(self, name: str, params: object) -> object:
        methods = self._methods
        if methods.fair and name in UNFAIR:
            raise NotAllowed(f"{name} is not allowed in a fair game")
        shape = _shape(name)
        arguments = shape.check(name, params)
        if not shape.subject:
            return shape.function(methods, **arguments)
        with methods.games.use(arguments.pop("game", None)) as (game_id, game):
            subject = game if shape.subject == "game" else game_id
            result = shape.function(methods, subject, **arguments)
        return {"game": game_id, **result} if result and "piles" in result else result


@frozen
class _Shape:
    """A method's params, as its signature gives them."""

    function: Callable[..., Any]
    subject: str | None
    types: dict[str, tuple[type, ...]]
    required: tuple[str, ...]

    def check(self, method: str, params: object) -> Json:
        """The params that are given; null counts as not given."""
        if params is None or params == []:
            params = {}
        if not isinstance(params, dict):
            raise BadArgument("params must be an object")
        for name, value in params.items():
            if name not in self.types:
                raise BadArgument(unknown(f"{method} param", name, self.types))
            if value is not None and type(value) not in self.types[name]:
                wanted = " or ".join(_TYPE_WORDS[kind] for kind in self.types[name])
                raise BadArgument(f"{name} must be {wanted}, not {quoted(value)}")
        for name in self.required:
            if params.get(name) is None:
                raise BadArgument(f"{method} needs the param {name}")
        return {name: value for name, value in params.items() if value is not None}


@cache
def _shape(method: str) -> _Shape:
    function = getattr(Methods, method)
    _, *parameters = signature(function).parameters.values()
    subject = next((p.name for p in parameters if p.kind is not Parameter.KEYWORD_ONLY), None)
    named = [p for p in parameters if p.kind is Parameter.KEYWORD_ONLY]
    types = {p.name: _json_types(p.annotation) for p in named}
    required = tuple(p.name for p in named if p.default is Parameter.empty)
    return _Shape(function, subject, types | ({"game": (int, str)} if subject else {}), required)


def _json_types(annotation: Any) -> tuple[type, ...]:
    members = get_args(annotation) if isinstance(annotation, UnionType) else (annotation,)
    return tuple(get_origin(member) or member for member in members if member is not NoneType)


def failure(request_id: object, code: int, message: str) -> Json:
    return {"jsonrpc": "2.0", "id": request_id, "error": {"code": code, "message": message}}


def encode(reply: object) -> bytes:
    return _encode(reply).encode()
