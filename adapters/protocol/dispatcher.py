"""JSON-RPC 2.0: from the bytes of a request to the bytes of its reply."""

import json
from math import isfinite
from types import NoneType

from ...core import errors
from ...core.errors import NotAllowed, PasyansError, fault, log, unknown
from ...core.records.format import mebibytes
from ...core.records.json_lines import NotJson, parse
from .games import Games, NoSuchGame
from .methods import LONGEST_REQUEST, UNFAIR, Json, Methods
from .params import signature_of

__all__ = ["LONGEST_REQUEST", "TOO_LONG", "Dispatcher", "encode", "failure"]

LARGEST_BATCH = 100_000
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
    PasyansError: INTERNAL_ERROR,
}
METHODS = {name: signature_of(method) for name, method in vars(Methods).items() if name[0] != "_"}

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False, allow_nan=False).encode


def encode(reply: object) -> bytes:
    """JSON in ASCII, which is UTF-8 whatever a string holds, and which steers no terminal."""
    return _encode(reply).encode()


def failure(request_id: object, code: int, message: str) -> Json:
    return {"jsonrpc": "2.0", "id": request_id, "error": {"code": code, "message": message}}


def _past_limit(message: str) -> bytes:
    return encode(failure(None, CODES[NotAllowed], message))


TOO_LONG = _past_limit(f"the request is longer than {mebibytes(LONGEST_REQUEST)}, the limit")


class Dispatcher:
    """Answers requests. The pipe and the web server only carry them."""

    def __init__(self, games: Games, *, fair: bool = False) -> None:
        self._methods = Methods(games, fair=fair)

    def answer(self, message: bytes) -> bytes | None:
        """The reply to a request or a batch, or None where there must be none."""
        try:
            request = parse(message)
        except NotJson as error:
            return encode(failure(None, PARSE_ERROR, f"that is not JSON: {error}"))
        except NotAllowed as error:
            return _past_limit(str(error))
        if not isinstance(request, list) or not request:
            return self._reply(request)
        if len(request) > LARGEST_BATCH:
            return _past_limit(f"the batch has more than {LARGEST_BATCH:,} requests, the limit")
        replies = b",".join(filter(None, map(self._reply, request)))
        return b"[%b]" % replies if replies else None

    def _reply(self, request: object) -> bytes | None:
        if not isinstance(request, dict):
            return _invalid(None, "a request is an object with a method")
        request_id, name = request.get("id"), request.get("method")
        kind = type(request_id)
        if kind not in (int, str, NoneType) and not (kind is float and isfinite(request["id"])):
            return _invalid(None, "an id is a number, a string or null")
        if not isinstance(name, str):
            return _invalid(request_id, "a request has a method, which is a string")
        if request.get("jsonrpc", "2.0") != "2.0":
            return _invalid(request_id, 'jsonrpc must be "2.0"')
        answered = "id" in request or "jsonrpc" not in request
        if name not in METHODS:
            code, message = NO_METHOD, unknown("method", name, METHODS)
        else:
            try:
                result = self._call(name, request.get("params"))
                reply = {"jsonrpc": "2.0", "id": request_id, "result": result}
                return encode(reply) if answered else None
            except PasyansError as error:
                code = next(CODES[kind] for kind in type(error).__mro__ if kind in CODES)
                message = str(error)
            except Exception as error:
                # Its text is for whoever runs the pipe: it might name a face-down card.
                log.error("%s failed inside pasyans: %s", name, fault(error))
                code, message = INTERNAL_ERROR, f"an internal error: {type(error).__name__}"
        return encode(failure(request_id, code, message)) if answered else None

    def _call(self, name: str, params: object) -> object:
        methods, method = self._methods, METHODS[name]
        if methods.fair and name in UNFAIR:
            raise NotAllowed(f"{name} is not allowed in a fair game")
        arguments = method.check(params)
        if not method.subject:
            return method.function(methods, **arguments)
        with methods.games.use(arguments.pop("game", None)) as (game_id, game):
            subject = game if method.subject == "game" else game_id
            result = method.function(methods, subject, **arguments)
        if not result or "piles" not in result:
            return result
        result["can_undo"] &= not methods.fair
        return {"game": game_id, **result}


def _invalid(request_id: object, message: str) -> bytes:
    return encode(failure(request_id, INVALID_REQUEST, message))
