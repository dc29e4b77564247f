"""Games, records and clients for the tests of records and of the protocol."""

import json
import random
from contextlib import suppress
from importlib.resources import files

from hypothesis import strategies as st
from jsonschema import Draft202012Validator

import pasyans
from pasyans.adapters.protocol.dispatcher import Dispatcher
from pasyans.adapters.protocol.games import Games
from support.processes import DATA, Pipe

FROZEN = sorted((DATA / "records").glob("*.jsonl"))
GAMES = [path.stem for path in FROZEN]
RECORD_SCHEMA = json.loads((files("pasyans.core.records") / "record.schema.json").read_text())
PROTOCOL_SCHEMA = json.loads(
    (files("pasyans.adapters.protocol") / "protocol.schema.json").read_text()
)

# As editors and shells save a text.
SAVED = {
    "plain": lambda text: text.encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "blank lines": lambda text: ("\n" + text.replace("\n", "\n \n\n")).encode(),
    "trailing spaces": lambda text: text.replace("\n", " \t\xa0\n").encode(),
    "no last line end": lambda text: text.rstrip().encode(),
    "UTF-16": lambda text: ("\ufeff" + text.replace("\n", "\r\n")).encode("utf-16-le"),
    "UTF-16 BE": lambda text: ("\ufeff" + text).encode("utf-16-be"),
}

ANY_JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-3, 60)
    | st.floats()
    | st.text(max_size=5)
    | st.sampled_from([10**400, "\ud800", "t1", "stock", "deal", "t1-t2", "<AS>", "klondike"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


def validator(schema, part=""):
    """Checks against a schema, or against one of its definitions."""
    pointer = {"$ref": f"#/$defs/{part}", "$defs": schema["$defs"]}
    return Draft202012Validator(pointer if part else schema)


def played(variant, steps=12, deal=1):
    """A game after seeded random moves, taps, repeated taps, undos and redos."""
    game, chance = pasyans.new_game(variant, deal), random.Random(deal)
    for _ in range(steps):
        with suppress(pasyans.IllegalMove, pasyans.NothingToUndo):
            roll, moves = chance.random(), game.legal_moves()
            if roll < 0.2 or not moves:
                game.undo()
                if roll < 0.1:
                    game.redo()
            elif (move := chance.choice(moves)).source and roll < 0.6:
                game.tap(move.source, move.length)
                if game.tapped:
                    game.tap(*game.tapped)
            else:
                game.play(move)
    return game


def edited(lines, number, /, **fields):
    """A record's lines, with new values for some fields of the line with this number."""
    lines = list(lines)
    lines[number - 1] = json.dumps(json.loads(lines[number - 1]) | fields) + "\n"
    return lines


def spoil(value, data):
    """JSON with one part, which hypothesis picks, replaced or left out."""
    if not value or not isinstance(value, dict | list) or data.draw(st.integers(0, 5)) == 5:
        return data.draw(ANY_JSON)
    value = value.copy()
    key = data.draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    if data.draw(st.integers(0, 5)) == 5:
        del value[key]
    else:
        value[key] = spoil(value[key], data)
    return value


def strictly(reply):
    """A reply as the strictest reader of JSON takes it."""

    def refuse(word):
        raise AssertionError(f"{word} is not JSON")

    return json.loads(reply.decode("ascii"), parse_constant=refuse)


class Client(Pipe):
    """The pipe's client, with a dispatcher in place of the process."""

    def __init__(self, folder=None, fair=False, secret=None):
        self.games = Games(folder)
        self.answer = Dispatcher(self.games, fair=fair, secret=secret).answer

    def send(self, line):
        reply = self.answer(line)
        return reply and strictly(reply)

    def __exit__(self, *error):
        self.games.close_all()


def code(reply):
    return reply["error"]["code"]
