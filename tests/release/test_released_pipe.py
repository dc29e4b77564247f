"""The pipe of the first release: its methods, params, results and error codes."""

import json
from pathlib import Path

import pasyans as p
from release.released import GAMES, LATE_BOARD, RECORDS, has, json_lines, run


def request(method, **params):
    return {"jsonrpc": "2.0", "id": 1, "method": method, "params": params}


def replies(*requests, command=("pipe",)):
    lines = [line if isinstance(line, str) else json.dumps(line) for line in requests]
    output = run(*command, input="\n".join(lines) + "\n")
    assert output.isascii()
    return json_lines(output)


def results(*requests):
    return [reply["result"] for reply in replies(*requests)]


def codes(*requests, **how):
    return [reply.get("error", {}).get("code") for reply in replies(*requests, **how)]


def test_playing():
    new, moved, undone, redone, earlier, tapped, fork, spelt, closed, first = results(
        request("new", variant="klondike", deal=1, options={"draw": 1}),
        request("move", move="deal", game=1),
        request("undo", game=1),
        request("redo", game=1),
        request("state", at=0, text=True, game=1),
        request("tap", zone="t6", count=1, game=1),
        request("fork", at=1, game=1),
        request("move", move="AS-f", notation="cards"),
        request("close", game=2),
        request("state", game=1, at=None),
    )
    assert has(new, game=1, variant="klondike", options={"draw": 1}, deal=1, puzzle=None)
    assert has(new, status="playing", checked=True, move_count=0, seq=1, vars={"score": -52})
    assert has(new, last_move=None, effects=[], can_undo=False, can_redo=False)
    assert has(new["piles"], t2=["??", "TS"], waste=[], stock=["??"] * 24)
    assert new["moves"] == list(p.new_game("klondike", 1).legal_moves())
    assert has(moved, last_move="deal", move_count=1, seq=2, can_undo=True)
    turn, move = moved["effects"]
    assert has(turn, effect="turn", zone="stock", count=1, up=True, cards=["4H"])
    assert has(move, effect="move", to="waste", count=1, reverse=True, cards=["4H"])
    assert move["from"] == "stock"
    assert has(undone, move_count=0, seq=3, can_redo=True)
    assert has(redone, piles=moved["piles"], seq=4)
    assert has(earlier, piles=new["piles"], move_count=0, seq=4, can_undo=True)
    assert "TS" in earlier["text"]
    assert has(tapped["effects"][-1], effect="set", name="score", value=-47)
    assert has(fork, game=2, move_count=1)
    assert has(spelt, game=2, last_move="t7-f4")
    assert closed is None
    assert has(first, game=1, last_move="t6-f3")


def test_starting_and_loading():
    record = (RECORDS / "klondike.jsonl").read_text()
    piles = {zone: list(map(repr, p.new_game("pyramid", 1).position[zone]))
             for zone in p.new_game("pyramid", 1).state()["piles"]}  # fmt: skip
    default, puzzle, board, loaded, written, listed, late, opening = results(
        request("new"),
        request("new", variant="small-ruby", puzzle="1986"),
        request("new", variant="pyramid", board=piles, vars={"redeals": 1}),
        request("load", text=record),
        request("record", game=4),
        request("load", text="1a", variant="freecell", deal=1, options={"cells": 2},
                notation="standard"),
        request("load", text="ch", board=LATE_BOARD),
        request("load", text="ЧК-РК", variant="small-ruby", puzzle="1986"),
    )  # fmt: skip
    assert has(default, variant="freecell")
    assert has(puzzle, puzzle="1986", deal=None)
    assert has(board, vars={"redeals": 1}, deal=None)
    assert has(loaded, variant="klondike", checked=True)
    assert has(written, text=record)
    assert has(listed, last_move="t1-c1")
    assert has(listed["options"], cells=2)
    assert has(late, status="won")
    assert has(opening, move_count=1)


def test_help():
    state, hint, ending, solution = results(
        request("new", board=LATE_BOARD),
        request("hint", game=1),
        request("ending", game=1),
        request("solve", shortest=True, max_states=1000, game=1),
    )
    assert hint["move"] in state["moves"]
    assert hint["outlook"] in ("winning", "lost", "unknown")
    assert len(ending["moves"]) == len(solution["moves"]) == 4
    assert solution["verdict"] == "solved"
    assert isinstance(solution["states"], int)


def test_variants_and_layout():
    variants, state, layout = results(
        request("variants"), request("new", variant="pyramid"), request("layout", game=1)
    )
    variants = {variant["name"]: variant for variant in variants}
    assert set(GAMES) <= set(variants)
    assert has(variants["klondike"], title="Klondike", revision=1)
    assert has(variants["klondike"]["options"]["draw"], default=1, choices=[1, 3])
    assert isinstance(variants["klondike"]["options"]["draw"]["about"], str)
    assert isinstance(variants["klondike"]["rules"], str)
    assert isinstance(variants["small-ruby"]["puzzles"]["1986"], str)
    assert set(layout["zones"]) == set(state["piles"])
    apex = layout["zones"]["p1"]
    assert has(apex, kind="place", fan="none", shown=None, label="")
    assert has(apex, cover=["p2", "p3"], opens=[0], clears=[0])
    assert 0 <= apex["x"] < layout["width"]
    assert 0 <= apex["y"] < layout["height"]
    assert apex["room"] >= 1


def test_messages():
    by_hand, batch = replies(
        {"jsonrpc": "2.0", "method": "new"},
        "",
        {"method": "state"},
        [request("state") | {"id": "a"}, request("undo") | {"id": 7}],
    )
    assert has(by_hand, jsonrpc="2.0", id=None)
    assert [reply["id"] for reply in batch] == ["a", 7]
    assert isinstance(batch[1]["error"]["message"], str)


def test_error_codes():
    asked = [
        (request("state"), 4),
        (request("new", deal=1), None),
        (request("move", move="t1-t2"), 1),
        (request("load", text="#1\nt1-c1 t2-c1"), 1),
        (request("move", move="what?"), 2),
        (request("undo"), 3),
        (request("redo"), 3),
        (request("state", game=99), 4),
        (request("new", board={"t1": ["AS"]}), 5),
        (request("solve", max_states=10**15), 8),
        ("{", -32700),
        ("7", -32600),
        (request("no-such-method"), -32601),
        (request("state", no_such_param=1), -32602),
        (request("new", variant="no-such-game"), -32602),
        (request("move"), -32602),
    ]
    assert codes(*(line for line, _ in asked)) == [code for _, code in asked]


def test_a_failing_plugin_and_an_unwritable_record(tmp_path):
    plugin = tmp_path / "failing.py"
    plugin.write_text(
        "import pasyans as p\n"
        "@p.hookimpl\n"
        "def pasyans_variants():\n"
        "    return [p.variant('failing')(lambda: 1 / 0)]\n"
    )
    assert codes(request("new", variant="failing"), command=["--plugin", plugin, "pipe"]) == [6]
    plugin.write_text(
        "import pathlib, pasyans as p\n"
        "@p.hookimpl\n"
        "def pasyans_event():\n"
        "    for record in pathlib.Path(__file__).parent.glob('records/*.jsonl'):\n"
        "        record.unlink()\n"
    )
    command = ["--plugin", plugin, "pipe", "--record-dir", tmp_path / "records"]
    assert codes(request("new"), request("move", move="t1-c1"), command=command) == [None, 7]


def test_a_fair_game_is_recorded_and_gets_no_help(tmp_path):
    folder = Path(tmp_path, "records")
    new, moved, *refused = replies(
        request("new"),
        request("move", move="t1-c1"),
        *map(request, ["undo", "fork", "hint", "ending", "solve", "record"]),
        request("load", text="#1\n1a"),
        request("new", deal=1),
        request("new", board=LATE_BOARD),
        request("new", variant="small-ruby", puzzle="1986"),
        command=["pipe", "--fair", "--record-dir", folder],
    )
    assert has(new["result"], deal=None)
    assert has(moved["result"], can_undo=False)
    assert [reply["error"]["code"] for reply in refused] == [8] * 10
    assert [p.load(path).history for path in folder.glob("*.jsonl")] == [("t1-c1",)]
