"""JSON-RPC 2.0: from the bytes of a request to the bytes of its reply."""

from io import BytesIO
from math import isfinite
from typing import Any

from pasyans import BadArgument, NotAllowed, PasyansError

from ...core.errors import fault, quoted, unknown
from ...core.messages import ENGLISH, Language, log
from ...core.plugins.registry import installed
from ...core.records.format import mebibytes
from ...core.records.json_lines import NotJson, encode, parse
from .calls import Session
from .error_data import (
    CODES,
    INTERNAL_ERROR,
    INVALID_REQUEST,
    NO_METHOD,
    PARSE_ERROR,
    Error,
    error_of,
)
from .games import Games
from .limits import LARGEST_BATCH, LONGEST_REPLIES, LONGEST_REQUEST
from .methods import METHODS

MEMBERS = frozenset(["jsonrpc", "id", "method", "params"])  # all that a request may have


def _failure(request_id: object, error: Error) -> bytes:
    return encode({"jsonrpc": "2.0", "id": request_id, "error": error})


def _past_limit(message: str) -> Error:
    return {"code": CODES[NotAllowed], "message": message}


TOO_LONG = _failure(
    None, _past_limit(f"the request is longer than {mebibytes(LONGEST_REQUEST)}, the limit")
)
_NO_MEMORY = _past_limit("there is not enough memory; close some games, or ask for less at once")
_TOO_MANY = _past_limit(f"the batch has more than {LARGEST_BATCH:,} requests, the limit")
_NO_ROOM = _past_limit(
    f"this was not done: the batch's replies passed {mebibytes(LONGEST_REPLIES)}, the limit"
)


class Dispatcher:
    """Answers requests. The pipe and the web server only carry them."""

    def __init__(
        self,
        games: Games,
        *,
        fair: bool = False,
        secret: bytes | None = None,
        language: Language = ENGLISH,
    ) -> None:
        self.session = Session(games, fair, secret)
        self.language = language  # of a request that names none

    def answer(self, message: bytes) -> bytes | None:
        """Give the reply to a request or a batch, or None where there must be none."""
        try:
            return self._answer(message)
        except MemoryError:  # while it was read, or among a batch's replies
            return _failure(None, _NO_MEMORY)

    def _answer(self, message: bytes) -> bytes | None:
        try:
            request = parse(message)
        except NotJson as error:
            return _failure(None, {"code": PARSE_ERROR, "message": f"that is not JSON: {error}"})
        except NotAllowed as error:
            return _failure(None, _past_limit(str(error)))
        if not isinstance(request, list) or not request:
            return self._reply(request)
        if len(request) > LARGEST_BATCH:
            return _failure(None, _TOO_MANY)
        return self._batch(request)

    def _batch(self, requests: list[object]) -> bytes | None:
        replies = BytesIO()
        for request in requests:
            if reply := self._reply(request, room=replies.tell() < LONGEST_REPLIES):
                replies.write(b"," if replies.tell() else b"[")
                replies.write(reply)
        if not replies.tell():
            return None
        replies.write(b"]")
        return replies.getvalue()

    def _reply(self, request: object, *, room: bool = True) -> bytes | None:
        if not isinstance(request, dict):
            return _invalid(None, "a request is an object with a method")
        request_id = request.get("id")
        if not _is_id(request_id):
            return _invalid(None, "an id is a number, a string or null")
        if flaw := _flaw_in(request):
            return _invalid(request_id, flaw)
        name, params = request["method"], request.get("params") or {}
        reply = self._call(request_id, name, params) if room else _failure(request_id, _NO_ROOM)
        is_notification = "jsonrpc" in request and "id" not in request
        return None if is_notification else reply

    def _call(self, request_id: object, name: str, params: dict[str, Any] | list[Any]) -> bytes:
        if name not in METHODS:
            why = str(unknown("method", name, METHODS))
            return _failure(request_id, {"code": NO_METHOD, "message": why})
        language = self.language
        try:
            if isinstance(params, list):
                raise BadArgument("params must be an object")
            if isinstance(lang := params.get("lang"), str):
                language = installed().languages.named(lang)
            result = METHODS[name].run(self.session, language, params)
            return encode({"jsonrpc": "2.0", "id": request_id, "result": result})
        except PasyansError as error:
            return _failure(request_id, error_of(error, language))
        except MemoryError:
            return _failure(request_id, _NO_MEMORY)
        except Exception as error:
            # Its text is for whoever runs the pipe: it might name a face-down card.
            log.error("%s failed inside pasyans: %s", name, fault(error))
            why = f"an internal error: {type(error).__name__}"
            return _failure(request_id, {"code": INTERNAL_ERROR, "message": why})


def _is_id(value: object) -> bool:
    return value is None or type(value) in (int, str) or (type(value) is float and isfinite(value))


def _flaw_in(request: dict[str, object]) -> str | None:
    """Say why an object is no request, if it is none."""
    if not isinstance(request.get("method"), str):
        return "a request has a method, which is a string"
    if not MEMBERS.issuperset(request):
        stray = next(name for name in request if name not in MEMBERS)
        return (
            f"a request has no {quoted(stray)}, only jsonrpc, id, method and params; "
            'what a method takes goes in "params": {...}'
        )
    if request.get("jsonrpc", "2.0") != "2.0":
        return 'jsonrpc must be "2.0"'
    params = request.get("params")
    if params is not None and not isinstance(params, (dict, list)):
        return "params must be an object"
    return None


def _invalid(request_id: object, message: str) -> bytes:
    return _failure(request_id, {"code": INVALID_REQUEST, "message": message})
