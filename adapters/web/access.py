"""Who may use the table: whoever has its token, from its own page, at an address that it serves."""

import os
import re
import secrets
from collections.abc import Collection
from pathlib import Path
from tempfile import mkstemp

from attrs import frozen
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

from pasyans import NotAllowed, message

TOKEN_FILE = "web-token"
COOKIE_SECONDS = 400 * 24 * 3600  # the longest that browsers allow


def token_in(folder: Path) -> str:
    """Read the token of this data folder, or make it. It lasts, so bookmarks outlive a restart."""
    path = folder / TOKEN_FILE
    try:
        if not (path.exists() and re.fullmatch(rb"\s*[0-9a-f]{48}\s*", path.read_bytes())):
            folder.mkdir(parents=True, exist_ok=True)
            handle, draft = mkstemp(dir=folder)  # which only its owner can read
            with os.fdopen(handle, "w") as file:
                file.write(secrets.token_hex(24))
            Path(draft).replace(path)
        return path.read_text("ascii").strip()
    except OSError as error:
        reason = message("can't keep the token in {path}: {why}", path=path, why=error.strerror)
        raise NotAllowed(reason) from error


@frozen
class Access:
    """The `token`, and the `hosts` by which the server may be called."""

    token: str
    hosts: Collection[str]

    def is_foreign(self, request: Request) -> bool:
        """Tell whether a request may be another site's doing. Only a browser sends an Origin."""
        host = request.headers.get("host", "").lower()
        is_served = re.sub(r":[0-9]+$", "", host) in self.hosts
        origins = request.headers.getlist("origin")
        return not is_served or any(origin != f"http://{host}" for origin in origins)

    def admits(self, request: Request) -> bool:
        """Tell whether a request has the token: as a bearer token, or else in the cookie."""
        if "authorization" not in request.headers:
            return self._is_token(request.cookies.get(_cookie_name(request), ""))
        scheme, _, given = request.headers["authorization"].partition(" ")
        return scheme.lower() == "bearer" and self._is_token(given.strip())

    def sign_in(self, request: Request) -> Response:
        """Move the token from the address to a cookie, so that no shared address holds it."""
        query = request.url.remove_query_params("token").query
        response = RedirectResponse(f"/?{query}" if query else "/", 303)
        if self._is_token(request.query_params["token"].strip()):
            name = _cookie_name(request)
            response.set_cookie(name, self.token, COOKIE_SECONDS, httponly=True, samesite="strict")
        return response

    def _is_token(self, given: str) -> bool:
        return secrets.compare_digest(given.encode(), self.token.encode())


def _cookie_name(request: Request) -> str:
    """Name the cookie by the port, since a browser keeps one set of cookies for all ports."""
    return "pasyans-" + request.headers["host"].partition(":")[2]
