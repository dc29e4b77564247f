"""The web server, as a program on the same machine sees it."""

import json
import re
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

import pasyans
from pasyans.adapters.protocol.games import NoSuchGame
from pasyans.adapters.protocol.limits import LONGEST_REQUEST
from pasyans.adapters.web.app import STATIC
from pasyans.adapters.web.recorded_games import MOST_IN_MEMORY, RecordedGames
from support.browsing import GAMES, Server
from support.processes import run

VARIANTS = b'{"jsonrpc": "2.0", "id": 1, "method": "variants"}'


def test_it_answers_as_the_pipe_does(server, pipe):
    for method, params in [("new", {"deal": 1}), ("move", {"move": "t1-c1"}), ("undo", {})]:
        over_http, over_pipe = server.call(method, **params), pipe.call(method, **params)
        assert over_http | {"game": None} == over_pipe | {"game": None}
    assert server.ask("move", move="t1-f1") == pipe.ask("move", move="t1-f1")
    assert server.call("close") is None
    assert server.ask("state")["error"]["code"] == 4


def test_a_notification_gets_no_body_and_nonsense_gets_an_error(server):
    notified = server.request("POST", "/rpc", b'{"jsonrpc": "2.0", "method": "variants"}')
    assert (notified.status, notified.body) == (204, b"")
    assert json.loads(server.request("POST", "/rpc", b"\xff{").body)["error"]["code"] == -32700


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 200),
        ({"Origin": "http://127.0.0.1:PORT"}, 200),
        ({"Host": "localhost:PORT", "Origin": "http://localhost:PORT"}, 200),
        ({"Host": "other.example:PORT"}, 403),
        ({"Host": "127.0.0.1.example:PORT"}, 403),
        ({"Host": "other.example:PORT", "Origin": "http://other.example:PORT"}, 403),
        ({"Origin": "http://other.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "http://127.0.0.1:PORT.example"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_it_refuses_a_foreign_host_or_origin(server, headers, status):
    headers = {name: value.replace("PORT", str(server.port)) for name, value in headers.items()}
    assert server.request("POST", "/rpc", VARIANTS, headers).status == status
    assert server.request("GET", "/", None, headers).status == status


def test_the_page_may_load_only_its_own_files(server):
    policy = server.request("GET", "/").getheader("Content-Security-Policy")
    sources = {word for rule in policy.split(";") for word in rule.split()[1:]}
    assert "default-src 'none'" in policy
    assert sources == {"'self'", "'none'"}


def test_the_page_names_no_game():
    page = " ".join(path.read_text("utf-8") for path in STATIC.rglob("*.*")).lower()
    # As a string of its own, since a game may be called by a plain word, such as Fan.
    assert GAMES.isdisjoint(re.findall(r"""(?<=["'`])[a-z-]+(?=["'`])""", page))


def test_a_request_that_is_too_long_is_refused(server):
    announced = server.request("POST", "/rpc", b"", {"Content-Length": str(LONGEST_REQUEST + 1)})
    chunked = server.request("POST", "/rpc", iter([b" " * (LONGEST_REQUEST // 64)] * 64 + [b"1"]))
    file = server.request("POST", "/text", b"", {"Content-Length": str(LONGEST_REQUEST + 1)})
    for response in (announced, chunked, file):
        assert (response.status, json.loads(response.body)["error"]["code"]) == (413, 8)
    assert server.call("variants")


def test_no_path_that_a_client_names_is_opened(server):
    outside = server.home.parent / "outside.jsonl"
    pasyans.new_game("freecell", 1).save(outside)
    known = server.call("new")["game"]
    for game in ("../outside", str(outside.with_suffix("")), "*", known[:-1] + "?", "\0", "", 1):
        assert server.ask("state", game=game)["error"]["code"] == 4
    for path in ("/../app.py", "/%2e%2e/app.py", f"/{known}.jsonl"):
        assert server.request("GET", path).status == 404


def test_a_long_hint_holds_up_no_other_game(server):
    slow, other = (server.call("new", variant=name, deal=1)["game"] for name in ("gated", "golf"))
    (server.home / "gate").touch()
    with ThreadPoolExecutor() as pool:
        try:
            hint = pool.submit(server.call, "hint", game=slow)
            while not (server.home / "waiting").exists() and not hint.done():
                time.sleep(0.01)
            assert server.call("move", game=other, move="deal")["move_count"] == 1
            assert not hint.done()
        finally:
            (server.home / "gate").unlink()
        assert "outlook" in hint.result()


def test_moves_that_come_at_once_are_all_recorded(server):
    game = server.call("new", variant="klondike", deal=1)["game"]
    with ThreadPoolExecutor(8) as pool:
        states = list(pool.map(lambda _: server.call("move", game=game, move="deal"), range(40)))
    assert sorted(state["move_count"] for state in states) == list(range(1, 41))
    assert len(pasyans.load(server.home / f"{game}.jsonl").history) == 40


def test_a_game_outlives_a_killed_server_and_its_id_is_never_another_games(home):
    with Server(home, plugins=()) as first:
        game = first.call("new", deal=617)["game"]
        before = first.call("move", game=game, move="t1-c1")
        first.stop(signal.SIGKILL)
    with Server(home, plugins=(), port=first.port) as second:
        assert second.call("new", deal=1)["game"] != game
        assert second.call("state", game=game) == before
        assert second.call("undo", game=game)["move_count"] == 0
        assert second.stop() == 0


def test_a_port_in_use_gets_a_clear_message(server):
    done = run("web", "--no-browser", "--port", server.port)
    assert (done.returncode, done.stdout) == (2, "")
    assert f"port {server.port} is in use" in done.stderr


def test_without_the_extra_it_says_how_to_install_it():
    code = "import sys; sys.modules['uvicorn'] = None; import pasyans.adapters.cli as c; c.main()"
    done = subprocess.run([sys.executable, "-c", code, "web"], capture_output=True, text=True)
    assert done.returncode == 2
    assert 'pip install ".[web]"' in done.stderr


def test_the_table_holds_a_record_only_while_it_plays_it(home):
    table = RecordedGames(home)
    name = table.add(pasyans.new_game("freecell", 1))
    path = home / f"{name}.jsonl"
    assert run("play", "--resume", path, input="t1-c1\n").returncode == 0
    with closing(pasyans.load(path, resume=True)), table.use(name) as (_, game):
        assert game.history == ("t1-c1",)
        with pytest.raises(pasyans.RecordNotWritten, match="another game is writing it"):
            game.play("t2-c2")
    with table.use(name) as (_, game):
        game.play("t2-c2")
        table.release_idle(idle=0)
    assert "is being played at the table" in run("play", "--resume", path).stderr

    table.release_idle(idle=0)
    assert run("play", "--resume", path, input="t3-c3\n").returncode == 0
    with table.use(name) as (_, game):
        assert game.history == ("t1-c1", "t2-c2", "t3-c3")
        table.close(name)
    with pytest.raises(NoSuchGame), table.use(name):
        pass


def test_a_move_never_joins_a_record_that_has_gone_on_meanwhile(home):
    table = RecordedGames(home)
    with table.use(table.add(pasyans.new_game("freecell", 1))) as (name, game):
        with closing(pasyans.load(home / f"{name}.jsonl", resume=True)) as other:
            other.play("t1-c1")
        with pytest.raises(pasyans.RecordNotWritten, match="has changed it"):
            game.play("t2-c1")


def test_only_so_many_games_hold_a_file_open(home):
    table = RecordedGames(home)
    games = [pasyans.new_game("golf", deal) for deal in range(1, MOST_IN_MEMORY + 11)]
    names = []
    for game in games:
        names.append(table.add(game))
        game.play("deal")
    assert len(list(home.glob("at-table-*"))) == MOST_IN_MEMORY
    with table.use(names[0]) as (_, first):
        assert first.header.deal == 1
    table.close_all()
