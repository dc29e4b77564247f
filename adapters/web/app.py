"""What the server answers: the page's files to anyone, and all else only with the token."""

import asyncio
import re
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread
from typing import Any

from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import BaseRoute, Route, Router
from starlette.types import ASGIApp, Receive, Scope, Send

from pasyans import message

from ...core.cancelling import cancelled_by
from ...core.decoding import decode
from ...core.messages import Language
from ...core.plugins.registry import installed
from ...core.records.json_lines import encode
from ..protocol.dispatcher import TOO_LONG, Dispatcher
from ..protocol.limits import LONGEST_REQUEST
from .access import Access

STATIC = Path(__file__).parent / "static"
# Named here, because Windows takes its types from the registry, where .js is often wrong.
TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
JSON = "application/json"
MOST_AT_ONCE = 40


def application(
    dispatcher: Dispatcher,
    access: Access,
    language: Language | None = None,
    routes: Sequence[BaseRoute] = (),
    scripts: Sequence[str] = (),
) -> ASGIApp:
    """Make the table's server.

    Further `routes` need the token, as its own do. The page imports the `scripts` once it is up.
    """
    turns = asyncio.Semaphore(MOST_AT_ONCE)

    def language_for(request: Request) -> Language:
        """Take the language that the player has chosen, else the command's, else the browser's."""
        chosen = request.query_params.getlist("chosen")
        commands = [language.code] if language else []
        accepted = re.findall(r"(?:^|,) *([\w-]+)", request.headers.get("accept-language", ""))
        browsers = request.query_params.getlist("browser") or accepted
        return installed().languages.best([*chosen, *commands, *browsers])

    async def rpc(request: Request, body: bytes) -> Response:
        async with turns:
            return await _answer(dispatcher, request, body)

    def words(request: Request) -> Response:
        best, codes = language_for(request), installed().languages.codes()
        catalogue = {"code": best.code, "codes": codes, "scripts": scripts, **best.for_a_page()}
        return Response(encode(catalogue), 200, HEADERS, JSON)

    files = _files()
    guarded = Router(
        [_post("/rpc", rpc), _post("/text", _text), Route("/language", words), *routes]
    )

    def app_for(request: Request) -> ASGIApp:
        path = request.scope["path"]
        if access.is_foreign(request):
            why = "pasyans answers only its own page, at the address that it printed"
            return PlainTextResponse(why, 403, HEADERS)
        if path == "/" and "token" in request.query_params:
            return access.sign_in(request)
        if path in files and request.method in ("GET", "HEAD"):
            return files[path]
        return guarded if access.admits(request) else _locked(language_for(request))

    async def app(scope: Scope, receive: Receive, send: Send) -> None:
        await app_for(Request(scope))(scope, receive, send)

    return app


def _files() -> dict[str, Response]:
    """Read the page's files, by their addresses. So no request ever names a path on the disk."""
    return {
        "/" + path.relative_to(STATIC).as_posix().removesuffix("index.html"): Response(
            path.read_bytes(), 200, HEADERS, TYPES[path.suffix]
        )
        for path in STATIC.rglob("*")
        if path.suffix in TYPES
    }


def _locked(language: Language) -> Response:
    advice = message(
        "This table opens only with its token. Open the address that pasyans web printed, "
        "with ?token= in it; this browser then remembers it. A script sends the token as a "
        "bearer token."
    )
    body = encode({"error": {"message": language.word(advice)}})
    return Response(body, 401, {**HEADERS, "WWW-Authenticate": "Bearer"}, JSON)


async def _answer(dispatcher: Dispatcher, request: Request, body: bytes) -> Response:
    """Answer a request of the protocol. If the client leaves first, its search stops."""
    cancel = Event()
    reply = asyncio.wrap_future(_in_a_thread(dispatcher, body, cancel))
    leaving = asyncio.ensure_future(request.receive())  # all that can follow a whole body
    with suppress(asyncio.CancelledError):  # the server is stopping
        either: list[asyncio.Future[Any]] = [reply, leaving]
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
    leaving.cancel()
    if reply.done():
        return Response(reply.result(), 200 if reply.result() else 204, HEADERS, JSON)
    cancel.set()
    reply.cancel()
    return Response(status_code=503)


def _in_a_thread(dispatcher: Dispatcher, body: bytes, cancel: Event) -> Future[bytes | None]:
    """Give each request a thread, so one tab's hint holds up no other's moves.

    It is not one of a pool, for which Ctrl+C would wait.
    """
    reply: Future[bytes | None] = Future()
    reply.set_running_or_notify_cancel()

    def answer() -> None:
        try:
            with cancelled_by(cancel):
                reply.set_result(dispatcher.answer(body))
        except BaseException as error:
            reply.set_exception(error)

    Thread(target=answer, daemon=True).start()
    return reply


def _post(path: str, answer: Callable[[Request, bytes], Awaitable[Response]]) -> Route:
    """Make a route that answers a body only if it came whole and within the limit."""

    async def endpoint(request: Request) -> Response:
        try:
            body = await _body(request)
        except ClientDisconnect:
            return Response(status_code=400)
        if body is None:
            return Response(TOO_LONG, 413, HEADERS, JSON)
        return await answer(request, body)

    return Route(path, endpoint, methods=["POST"])


async def _text(_: Request, data: bytes) -> Response:
    """Decode a file's bytes for `load`, so that the page reads it as the commands do."""
    return Response(encode({"result": decode(data)}), 200, HEADERS, JSON)


async def _body(request: Request) -> bytes | None:
    """Read the body, or give None as soon as it is known to be too long."""
    if int(request.headers.get("content-length", 0)) > LONGEST_REQUEST:
        return None
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > LONGEST_REQUEST:
            return None
    return bytes(body)
