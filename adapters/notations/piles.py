"""The board of any game: a line `zone: cards` for each pile, or the same in JSON."""

import json
import re
from typing import Any

from ...core.errors import NotAllowed, UnreadableInput, quoted
from ...core.model.board import Board
from ...core.model.cards import Card
from ...core.model.effects import Value
from ...core.model.position import Position
from ...core.records.json_lines import NotJson, parse
from ...core.text import uncommented
from .rows import Row, cards_in, filled, rows_of


def read_board(position: Position, text: str) -> Board | None:
    if text.lstrip().startswith("{"):
        return _from_json(read_json(text, "board"))
    if not has_zones(position, text):
        return None
    variables: dict[str, Value] = {}
    lines = text.split("\n")
    for number, line in enumerate(lines):
        name, equals, value = map(str.strip, uncommented(line).partition("="))
        if equals and re.fullmatch(r"[^\s:]+", name):
            name = next((known for known in position.vars if known.lower() == name.lower()), name)
            if name in variables:
                raise UnreadableInput(f"line {number + 1} of the board sets {quoted(name)} again")
            variables[name], lines[number] = _value(value.strip(",;")), ""
    rows = list(rows_of("\n".join(lines), position.zones))
    piles: dict[str, list[Card]] = {}
    for row, cards in zip(rows, cards_in(rows), strict=True):
        if not row.label or row.label in piles:
            fault = f"has {row.label} again" if row.label else "must start with a zone and a colon"
            raise UnreadableInput(f"line {row.number} of the board {fault}")
        piles[row.label] = filled(cards)
    return Board(piles, variables)


def write_board(position: Position) -> str:
    lines = [" ".join((f"{zone}:", *cards)) for zone, cards in position.spelt().items()]
    # In a string, these would be taken for a comment or an arrow.
    escapes = {ord(sign): f"\\u{ord(sign):04x}" for sign in "#>-"}
    for name, value in position.vars.items():
        spelling = json.dumps(value)
        lines.append(
            f"{name} = {spelling.translate(escapes) if isinstance(value, str) else spelling}"
        )
    return "\n".join(lines)


def has_zones(position: Position, text: str) -> bool:
    """Whether a board is in this form, and so in no other."""
    first = next(rows_of(text, position.zones), None)
    return text.lstrip().startswith("{") or bool(first and first.label in position.zones)


def read_json(text: str, thing: str) -> Any:
    try:
        return parse(text.encode(errors="replace"))
    except (NotJson, NotAllowed) as error:
        raise UnreadableInput(f"the {thing} can't be read as JSON: {error}") from None


def _from_json(given: dict[str, Any]) -> Board:
    nested = isinstance(given.get("piles"), dict)
    piles, variables = (given["piles"], given.get("vars", {})) if nested else (given, {})
    if not isinstance(variables, dict):
        raise UnreadableInput(f"the board's vars must be an object, not {quoted(variables)}")
    rows = []
    for zone, cards in piles.items():
        if not all(
            isinstance(card, str) for card in (cards if isinstance(cards, list) else [cards])
        ):
            raise UnreadableInput(f"on the board, {quoted(zone)} must be a list of cards like TD")
        rows.append(Row(0, zone, cards if isinstance(cards, str) else " ".join(cards)))
    return Board(dict(zip(piles, map(filled, cards_in(rows)), strict=True)), variables)


def _value(spelling: str) -> Value:
    """A number, true or false, or a string with or without its quotes."""
    try:
        value = parse((spelling if '"' in spelling else spelling.lower()).encode(errors="replace"))
    except (NotJson, NotAllowed):
        return spelling
    return value if isinstance(value, Value) else spelling
