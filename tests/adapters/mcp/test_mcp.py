"""`pasyans mcp`, with the SDK's own client and without."""

import json
import os
import signal
import subprocess

import anyio
import pytest
from mcp import Client, StdioServerParameters

import pasyans
from pasyans.adapters.mcp import tools
from pasyans.adapters.protocol.dispatcher import Dispatcher
from pasyans.adapters.protocol.games import Games
from support import recording
from support.processes import COMMAND
from support.wins import win_of

NOISY = """
import os, pasyans
print("loading")

@pasyans.hookimpl
def pasyans_event(game, event):
    print("an event")
    os.write(1, b"a raw event")
"""


def test_a_stock_client_wins_a_game(tmp_path):
    deal, moves = win_of("tripeaks")

    async def play():
        args = [*COMMAND[1:], "mcp", "--record-dir", str(tmp_path / "games")]
        server = StdioServerParameters(command=COMMAND[0], args=args, env=dict(os.environ))
        async with Client(server) as client:

            async def call(tool, failed=False, **arguments):
                result = await client.call_tool(tool, arguments)
                assert result.is_error == failed, result
                return result.content[0].text

            assert [tool.name for tool in (await client.list_tools()).tools] == list(tools.TOOLS)
            assert "small-ruby: Small Ruby" in await call("list_games", word="ruby")
            assert "Option cells: " in await call("rules", variant="freecell")
            view = start = await call("new_game", variant="tripeaks", deal=deal)
            assert "face-down" in await call("move", failed=True, move="p1-f1")
            await call("move", move="deal")
            assert await call("undo") == start
            for move in moves:
                assert move in [
                    line.split()[0] for line in view.split("Legal moves:\n")[1].splitlines()
                ]
                view = await call("move", move=move)
            assert view.endswith("The game is won.")

    anyio.run(play)
    (record,) = (tmp_path / "games").iterdir()
    assert pasyans.load(record).status == "won"


def test_only_the_protocol_reaches_standard_output(tmp_path):
    (tmp_path / "noisy.py").write_text(NOISY)
    (tmp_path / "secret").write_bytes(b"1")
    command = [*COMMAND, "--plugin", "noisy.py", "mcp", "--fair", "--secret", "secret"]
    streams = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen(command, cwd=tmp_path, text=True, **streams) as server:

        def send(method, **fields):
            print(json.dumps({"jsonrpc": "2.0", "method": method, **fields}), file=server.stdin)
            server.stdin.flush()
            return "id" in fields and json.loads(server.stdout.readline())["result"]

        hello = {"protocolVersion": "2025-06-18", "capabilities": {}}
        send("initialize", id=1, params={**hello, "clientInfo": {"name": "test", "version": "1"}})
        send("notifications/initialized")
        new = {"name": "new_game", "arguments": {"variant": "klondike"}}
        text = send("tools/call", id=2, params=new)["content"][0]["text"]
        server.send_signal(signal.SIGINT)
        assert (server.wait(60), server.stdout.read()) == (130, "")
        assert "a raw event" in server.stderr.read()
    pipe = recording.Client(fair=True, secret=b"1")
    assert text == "Id: 1\n" + pipe.call("new", variant="klondike", view=True)["view"]


def test_a_fair_server_offers_no_help():
    listed = {tool["name"]: tool["inputSchema"] for tool in tools.listing(fair=True)}
    assert list(listed) == ["list_games", "rules", "new_game", "state", "move", "close"]
    assert list(listed["new_game"]["properties"]) == ["variant", "options"]
    agent = tools.Tools(Dispatcher(Games(), fair=True))
    tools.call(agent, "new_game", {"variant": "golf"})
    for name, arguments in ("undo", {}), ("hint", {}), ("new_game", {"variant": "golf", "deal": 1}):
        with pytest.raises(pasyans.PasyansError, match="fair game"):
            tools.call(agent, name, arguments)


@pytest.mark.parametrize(
    ("name", "arguments", "why"),
    [
        ("mvoe", {}, "did you mean move?"),
        ("move", {}, "missing required field `move`"),
        ("move", {"move": "deal"}, "no game is open"),
        ("new_game", {"variant": "golf", "seed": 1}, "there is no new_game param 'seed'"),
        ("rules", {"variant": "klondyke"}, "did you mean klondike"),
        ("list_games", {"word": "chequers"}, "there is no game 'chequers'"),
    ],
)
def test_a_mistake_is_explained(name, arguments, why):
    with pytest.raises(pasyans.PasyansError) as raised:
        tools.call(tools.Tools(Dispatcher(Games())), name, arguments)
    assert why in str(raised.value)


def test_a_hint_names_a_legal_move():
    agent = tools.Tools(Dispatcher(Games()))
    view = tools.call(agent, "new_game", {"variant": "small-ruby", "deal": 1})
    move = tools.call(agent, "hint", {}).split()[1].rstrip(".")
    assert f"\n{move} (" in view
