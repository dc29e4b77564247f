"""Only the table's owner gets in."""

import re
import signal
import subprocess
import sys
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from playwright.sync_api import expect

from pasyans.adapters.web.access import token_in
from support.browsing import Server, Table

VARIANTS = b'{"method": "variants"}'
# `pasyans web --share` on a made-up network, whose one address is another of the loopback's.
SHARE = """
import ifaddr, pasyans.adapters.cli as cli
ifaddr.get_adapters = lambda: [ifaddr.Adapter("a", "a", [ifaddr.IP(ip, 8, "a") for ip in {}])]
cli.main()
"""


def share(*addresses):
    command = [sys.executable, "-c", SHARE.format(addresses), "web", "--share", "--no-browser"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([*command, "--port", "0"], encoding="utf-8", **pipes)


@pytest.mark.parametrize(
    "headers",
    [
        {},
        {"Authorization": "Bearer"},
        {"Authorization": "Bearer wrong"},
        {"Authorization": "Bearer TOKEN0"},
        {"Authorization": "Bearer é"},
        {"Authorization": "Basic TOKEN"},
        {"Cookie": "pasyans-PORT=wrong"},
        {"Cookie": "pasyans-1=TOKEN"},
    ],
)
def test_all_but_the_pages_files_needs_the_token(server, headers):
    headers = {
        name: value.replace("TOKEN", server.token).replace("PORT", str(server.port))
        for name, value in headers.items()
    }
    for route in "POST /rpc", "POST /text", "GET /language", "GET /other", "POST /main.js":
        response = server.request(*route.split(), VARIANTS, headers, with_token=False)
        assert response.status == 401, route
    for path in "/", "/main.js", "/images/art.svg":
        response = server.request("GET", path, None, headers, with_token=False)
        assert (response.status, response.getheader("Set-Cookie")) == (200, None)
        assert server.token.encode() not in response.body


def test_the_token_in_the_address_becomes_a_cookie_that_no_script_can_read(server):
    right, wrong = (
        server.request("GET", f"/?deal=5&token={token}", with_token=False)
        for token in (server.token, "wrong")
    )
    assert right.getheader("Location") == wrong.getheader("Location") == "/?deal=5"
    assert wrong.getheader("Set-Cookie") is None
    cookie, *flags = right.getheader("Set-Cookie").split("; ")
    assert {"HttpOnly", "SameSite=strict"} <= set(flags)
    with_cookie = server.request("POST", "/rpc", VARIANTS, {"Cookie": cookie}, with_token=False)
    assert with_cookie.status == 200


def test_the_token_lasts_is_its_owners_alone_and_is_made_anew_if_it_is_damaged(tmp_path):
    token, file = token_in(tmp_path), tmp_path / "web-token"
    assert (token_in(tmp_path), file.stat().st_mode & 0o077) == (token, 0)
    file.write_text("")
    assert len(token_in(tmp_path)) == len(token)
    assert token_in(tmp_path) != token


def test_a_page_without_the_token_says_what_to_do_and_a_bookmark_works_after_a_restart(
    table, errors, tmp_path
):
    table.page.emulate_media(reduced_motion="no-preference")
    with Server(tmp_path, plugins=()) as server:
        table = Table(table.page, server)
        table.page.goto(server.url + "?variant=golf&deal=1")
        table.says("Open the address that pasyans web printed")
        expect(table.page.get_by_role("button")).to_have_count(0)
        errors[:] = [error for error in errors if "401" not in str(error)]
        table.open("?variant=golf&deal=1")
        bookmark = table.page.url
    assert bookmark == server.url + "?variant=golf&deal=1"
    with Server(tmp_path, plugins=(), port=server.port):
        table.page.goto(bookmark)
        table.says("Deal 1")
        table.settle()


def test_share_serves_the_local_network_and_says_that_it_is_not_encrypted():
    with share("127.0.0.1", "127.0.0.2") as process:
        try:
            said = ""
            while "not encrypted" not in said:
                said += (line := process.stdout.readline())
                assert line
            root, token = re.search(r"(http://127.0.0.2:\d+/)\?token=(\w+)", said).groups()
            request = Request(root + "rpc", VARIANTS, {"Authorization": f"Bearer {token}"})
            with build_opener(ProxyHandler({})).open(request) as response:
                assert b"klondike" in response.read()
        finally:
            process.send_signal(signal.SIGINT)
    assert "█▄▄▄▄▄▄▄█" in said  # the lower edge of a corner of the QR code


def test_share_says_so_if_there_is_no_network():
    with share("127.0.0.1") as process:
        assert "no local network" in process.communicate(timeout=60)[1]
