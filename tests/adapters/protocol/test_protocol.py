"""The dispatcher: every method against the schema, JSON-RPC's rules, and bad requests."""

import json
import re
from itertools import product

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

import pasyans
from pasyans.adapters.protocol import dispatcher, games
from pasyans.adapters.protocol.methods import METHODS, records
from pasyans.core.player.budget import SLIGHT
from pasyans.core.records.json_lines import DEEPEST
from support import schemas
from support.recording import (
    ANY_JSON,
    GAMES,
    PROTOCOL_SCHEMA,
    Client,
    code,
    edited,
    played,
    spoil,
    validator,
)

MESSAGE = validator(PROTOCOL_SCHEMA)
# The published schema lets results gain fields. This one notices a field that has no type.
CLOSED_SCHEMA = json.loads(
    json.dumps(PROTOCOL_SCHEMA),
    object_hook=lambda part: (
        {"additionalProperties": False, **part} if "required" in part else part
    ),
)


class CheckedClient(Client):
    """Holds each request that succeeds, and its reply, to the schema."""

    def __init__(self, *folder):
        super().__init__(*folder)
        self.called = set()

    def send(self, line):
        request, reply = json.loads(line), super().send(line)
        MESSAGE.validate(request)
        if "result" in reply:
            part = f"result/$defs/{request['method']}"
            validator(CLOSED_SCHEMA, part).validate(reply["result"])
            self.called.add(request["method"])
        return reply


@pytest.fixture
def client():
    with Client() as client:
        client.call("new", deal=1)
        yield client


@pytest.mark.parametrize("variant", GAMES)
def test_every_method_fits_the_schema(variant, monkeypatch, tmp_path):
    monkeypatch.setattr("pasyans.core.player.hints.USUAL", SLIGHT)
    client = CheckedClient(tmp_path)
    client.call("variants")
    client.call("define", text='name = "mine"\nlike = "golf"')
    state = client.call("new", variant=variant, deal=1)
    for move in map(pasyans.Move, state["moves"]):
        if "result" in client.ask("tap", zone=move.source or "stock", count=move.length or 1):
            break
    client.call("undo")
    client.call("move", move=state["moves"][-1])
    client.call("undo", game=1)
    client.call("redo")
    client.call("state", at=1, text=True)
    client.call("layout")
    client.call("rules")
    client.call("close", game=client.call("sample", seed=1)["game"])
    client.call("fork", game=1)
    client.call("adopt")
    client.call("hint")
    client.call("ending")
    client.call("put_back")
    client.call("timer", seconds=5)
    client.call("solve", max_states=5, shortest=None)
    client.call("review", max_states=1)
    client.call("rewind", max_states=1)
    client.call("library", limit=1)
    client.call("load", text=client.call("record")["text"])
    client.call("fork", at=0)
    client.call("new", variant="golf", board=client.call("new", variant="golf", deal=1)["piles"])
    client.call("move", move="deal")
    client.call("tell", card=pasyans.new_game("golf", 1).position.top("stock").name)
    client.call("close")
    client.games.close_all()
    assert client.called == set(METHODS)


@pytest.mark.parametrize("path", schemas.FILES, ids=lambda path: path.name)
def test_what_is_made_from_the_types_is_up_to_date(path):
    assert path.read_text("utf-8") == schemas.FILES[path](), "run python -m support.schemas"


def test_the_manual_names_every_field_of_a_layout():
    manual = schemas.REFERENCE.read_text("utf-8")
    for kind in "Layout", "Spot", "CardFace", "SuitFace", "VarFace":
        for field in PROTOCOL_SCHEMA["$defs"][kind]["properties"]:
            assert f"`{field}`" in manual


def test_the_schema_refuses_what_the_pipe_does():
    Draft202012Validator.check_schema(PROTOCOL_SCHEMA)
    assert MESSAGE.is_valid({"method": "move", "params": {"move": "deal", "game": None}})
    for wrong in {"params": {"move": 1}}, {"params": {"mov": "deal"}}, {"move": "deal"}, {}:
        assert not MESSAGE.is_valid({"method": "move", **wrong})


HUGE = "x" * 100_000


@pytest.mark.parametrize("name", METHODS)
def test_no_error_repeats_a_huge_input(client, name):
    fields = msgspec.structs.fields(METHODS[name].params)
    needed = {field.name: "t1" for field in fields if field.required}
    values = HUGE, f"{HUGE}-t1", f"t1:{HUGE}", "x " * 9999, {HUGE: [HUGE]}, {"t1": HUGE}, 10**4000
    for field, value in product(fields, values):
        reply = client.ask(name, **needed | {field.name: value})
        assert len(json.dumps(reply.get("error"))) < 5000, field.name


def test_only_the_same_start_continues_a_game(client):
    for other in {"variant": "golf", "deal": 1}, {"deal": 2}, {}:
        assert code(client.ask("new", continues=1, **other)) == -32602
    assert client.call("new", deal=1, options={"cells": 3}, continues=1)["game"] == 2


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        (b"hello", -32700),
        (b'{"method":"undo"', -32700),
        (b'{"method":"state"} {"method":"state"}', -32700),
        (b'{"method":"st\xffate"}', -32700),
        (b'{"method":"\xed\xa0\x80"}', -32700),
        (b'{"method":"state","id":NaN}', -32700),
        (b"", -32700),
        (b"[]", -32600),
        (b"null", -32600),
        (b'{"method":1}', -32600),
        (b'{"jsonrpc":2.0,"method":"state"}', -32600),
        (b'{"method":"state","id":true}', -32600),
        (b'{"method":"state","id":[1]}', -32600),
        (b'{"method":"state","id":1e999}', -32600),
        (b'{"method":"new","variant":"golf"}', -32600),
        (b'{"method":"new","parms":{"variant":"golf"}}', -32600),
        (b'{"method":"library","params":{"variant":"klondyke"}}', -32602),
        (b'{"method":"library","params":{"limit":-1}}', -32602),
        (b'{"method":"review","params":{"max_states":-1}}', -32602),
        (b'{"method":"rewind","params":{"max_states":0}}', -32602),
        (b'{"method":"load","params":{"text":"#1","notation":"nope"}}', -32602),
        (b'{"method":"move","params":{"move":"t1-c1","notation":"nope"}}', -32602),
        (b'{"method":"_open"}', -32601),
        (b'{"method":"\\ud800"}', -32601),
        (b'{"method":"move"}', -32602),
        (b'{"method":"move","params":["t1-c1"]}', -32602),
        (b'{"method":"move","params":{"move":5}}', -32602),
        (b'{"method":"state","params":{"game":true}}', -32602),
        (b'{"method":"state","params":{"at":1}}', -32602),
        (b'{"method":"new","params":{"deall":1}}', -32602),
        (b'{"method":"new","params":{"deal":1.5}}', -32602),
        (b'{"method":"new","params":{"deal":%b}}' % (b"9" * 4000), -32602),
        (b'{"method":"new","params":{"vars":{"a":1}}}', -32602),
        (b'{"method":"solve","params":{"max_states":0}}', -32602),
        (b'{"method":"new","params":{"board":{"t1":[["AS"]]}}}', 5),
        (b'{"method":"load","params":{"text":"{\\"format\\ud800"}}', 5),
        (b'{"method":"solve","params":{"max_states":10000001}}', 8),
        (b'{"method":"state","id":%b}' % (b"9" * 5000), 8),
        (b"[" * 100_000, 8),
        (b'{"a":' * 100_000 + b"1" + b"}" * 100_000, 8),
        (b"[%b0]" % (b"0," * dispatcher.LARGEST_BATCH), 8),
        (b'{"method":"state","x":[%b0]}' % (b"[]," * 700_000), 8),
    ],
    ids=lambda value: repr(value)[:50],
)
def test_a_bad_request_gets_a_short_error_and_changes_nothing(client, line, expected):
    before, reply = client.call("state"), client.send(line)
    MESSAGE.validate(reply)
    assert code(reply) == expected
    assert len(reply["error"]["message"]) < 300
    assert client.call("state") == before


def test_nesting_is_counted_exactly_and_not_inside_strings(client):
    def nested(depth):
        extra = b"[" * (depth - 1) + b"]" * (depth - 1)
        words = json.dumps(["\\", '"[{' * 500, "]" * 500, ""]).encode()
        return b'{"method":"state","words":%b,"extra":%b}' % (words, extra)

    assert code(client.send(nested(DEEPEST))) == -32600
    assert code(client.send(nested(DEEPEST + 1))) == 8


@pytest.mark.parametrize("request_id", [0, -1.5, 10**30, "", "é\ud800\x1b", None])
def test_an_id_comes_back_as_it_went(client, request_id):
    request = {"jsonrpc": "2.0", "id": request_id, "method": "redo"}
    assert client.send(json.dumps(request).encode())["id"] == request_id


def test_notifications_are_never_answered_unless_they_are_no_requests(client):
    assert client.send(b'{"jsonrpc":"2.0","method":"nothing"}') is None
    assert client.send(b'[{"jsonrpc":"2.0","method":"undo"}]') is None
    replies = client.send(b'[{"jsonrpc":"2.0"},[],{"jsonrpc":"2.0","method":"close"}]')
    assert list(map(code, replies)) == [-32600, -32600]


def test_a_fault_of_our_own_is_answered_and_tells_no_secret(client, monkeypatch, caplog):
    monkeypatch.setattr(pasyans.Game, "undo", lambda game: {}["<7H>"])
    monkeypatch.setattr(pasyans.Game, "state", lambda game, at: {"x": object()})
    undo, state = client.ask("undo"), client.ask("state")
    assert code(undo) == code(state) == -32603
    assert "7H" not in undo["error"]["message"]
    assert "KeyError" in caplog.text


def test_past_the_limit_no_game_is_opened_or_recorded(tmp_path, monkeypatch):
    monkeypatch.setattr(games, "MOST_GAMES", 2)
    with Client(tmp_path) as client:
        client.call("new")
        client.call("fork")
        text = client.call("record")["text"]
        for reply in client.ask("new"), client.ask("fork"), client.ask("load", text=text):
            assert code(reply) == 8
    assert len(list(tmp_path.iterdir())) == 2


def test_record_gives_only_what_load_could_take_back(client, monkeypatch):
    size = len(json.dumps(client.call("record")["text"])) - 2
    monkeypatch.setattr(records, "LONGEST_RECORD", size)
    client.call("record")
    client.call("move", move="t1-c1")
    assert code(client.ask("record")) == 8


@pytest.mark.parametrize("fair", [False, True])
def test_observers_hear_of_the_deal_once_it_is_stored(tmp_path, monkeypatch, fair):
    stored = []

    def announce(game, event):
        stored.extend(len(path.read_text().splitlines()) for path in tmp_path.iterdir())

    monkeypatch.setattr(pasyans.Game, "announce", announce)
    with Client(tmp_path, fair) as client:
        client.call("new")
    assert stored == [2]


def test_an_unchecked_game_is_shown_but_neither_played_nor_solved(tmp_path):
    text = "".join(edited(played("klondike").lines(), 1, variant="../gone"))
    with Client(tmp_path / "in") as client:
        assert client.call("load", text=text)["checked"] is False
        assert "stock" in client.call("state", text=True)["text"]
        assert client.call("hint") == {"move": None, "outlook": "unknown"}
        assert code(client.ask("solve")) == code(client.ask("move", move="deal")) == 8
    [path] = tmp_path.rglob("*.jsonl")
    assert (path.parent.name, path.read_text().count("\n")) == ("in", text.count("\n"))


@pytest.mark.parametrize("params", [{"deal": 0}, {"puzzle": ""}, {"board": ""}, {"vars": {}}])
def test_a_fair_pipe_refuses_an_unlisted_param_even_if_it_is_empty(params):
    with Client(fair=True) as client:
        assert code(client.ask("new", **params)) == 8


def test_a_fair_game_offers_no_undo_and_its_sample_does():
    with Client(fair=True) as client:
        client.call("new", variant="klondike")
        assert client.call("move", move="deal")["can_undo"] is False
        client.call("sample")
        assert client.call("move", move="deal")["can_undo"] is True


@pytest.mark.parametrize("variant", ["klondike", "yukon", "canfield", "large-ruby", "golf"])
def test_a_fair_game_gives_no_hidden_card_away(variant, tmp_path):
    with Client(tmp_path, fair=True) as client:
        replies = [client.ask("new", variant=variant)]
        replies += [client.ask(name) for name in METHODS if name not in ("new", "close", "sample")]
        replies.append(client.ask("state", at=0, text=True))
        with client.games.use(None) as (_, game):
            for zone, cards in game.position.spelt().items():
                replies += [client.ask("move", move=f"{zone}-{zone}:{n}") for n in range(2, 9)]
                if zone != "stock":
                    replies.append(client.ask("tap", zone=zone, count=len(cards) + 2))
    [path] = tmp_path.iterdir()
    piles = pasyans.load(path).position.spelt().values()
    hidden = {card[1:3] for pile in piles for card in pile if card.startswith("<")}
    hidden -= {card for pile in piles for card in pile}
    for reply in replies:
        if not isinstance(reply.get("result"), list) and "zones" not in reply.get("result", ()):
            assert not hidden & set(re.findall(r"\b\w\w\b", json.dumps(reply)))
            assert str(game.position.seed) not in json.dumps(reply)


@given(st.binary(max_size=40) | ANY_JSON.map(lambda value: json.dumps(value).encode()))
def test_arbitrary_input_gets_an_error_of_the_standard(line):
    replies = Client().send(line)
    for reply in replies if isinstance(replies, list) else [replies]:
        assert code(reply) in (-32700, -32600)


BOARD = pasyans.new_game("canfield", 1).position.spelt()
VALID = [
    ("new", {"variant": "freecell", "deal": 5, "options": {"cells": 2}}),
    ("new", {"variant": "small-ruby", "puzzle": "1986"}),
    ("new", {"variant": "canfield", "board": BOARD, "vars": {"base": 3}}),
    ("load", {"text": "t1-c1", "variant": "freecell", "deal": 1, "notation": "cards"}),
    ("move", {"game": 1, "move": "deal", "notation": "cards"}),
    ("tap", {"zone": "t1", "count": 1}),
    ("state", {"at": 0, "text": True}),
    ("fork", {"game": 1, "at": 0}),
]


@settings(max_examples=400)
@given(st.sampled_from(VALID), st.data())
def test_a_nearly_valid_request_works_or_changes_nothing(call, data):
    client = Client()
    before = client.call("new", variant="klondike", deal=1)
    request = {"id": 1, "method": call[0], "params": spoil(call[1], data)}
    if "error" in (reply := client.send(json.dumps(request).encode())):
        assert code(reply) not in (-32603, 6)
        assert client.call("state") == before


@pytest.mark.parametrize(
    ("method", "params"),
    [("move", {"move": "t2-c2"}), ("tap", {"zone": "t2"}), ("undo", {}), ("state", {"at": 1})],
)
def test_a_request_made_on_an_older_state_is_refused(client, method, params):
    behind = client.call("state")["seq"]
    now = client.call("move", move="t1-c1", seq=behind)
    assert client.ask(method, seq=behind, **params)["error"]["code"] == 9
    assert client.call("state") == now
    assert "result" in client.ask(method, seq=now["seq"], **params)


def test_load_tells_what_it_left_out_and_what_it_needs(client):
    client.call("move", move="t1-c1")
    text = client.call("record")["text"]
    whole, torn = client.call("load", text=text), client.call("load", text=text[:-9])
    assert (whole["from_record"], whole["warnings"]) == (True, [])
    assert torn["warnings"] == ["line 3 of the record is half-written, and is left out"]
    assert not client.call("load", text="t1-c1", deal=1)["from_record"]
    assert client.ask("load", text="t1-c1")["error"]["data"]["needs"] == "start"
    assert "needs" not in client.ask("load", text="")["error"].get("data", {})


def test_a_variants_layout_needs_no_game(client):
    assert client.call("layout", variant="freecell") == client.call("layout")
    assert "c3" not in client.call("layout", variant="freecell", options={"cells": 2})["zones"]
    assert client.ask("layout", variant="golf", game=1)["error"]["code"] == -32602
    assert client.call("state")["game"] == 1


def test_a_refusal_comes_as_data_too(client):
    reply = client.ask("move", move="t1-f4")
    MESSAGE.validate(reply)
    reason = reply["error"]["data"]["reason"]
    assert reason["template"] == "the {card} can't start {zone}: {why}"
    assert reason["arguments"]["card"] == {"card": "6S"}
    assert reason["arguments"]["zone"] == {"zone": "f4"}
    assert "template" in reason["arguments"]["why"]


def test_a_hint_that_proves_nothing_can_look_longer():
    with Client() as client:
        client.call("new", variant="freecell", deal=338741497)
        assert client.call("hint")["can_look_longer"] is True
        assert client.call("hint", longer=True)["outlook"] == "winning"
