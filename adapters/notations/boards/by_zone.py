"""The board of any game by its zones' names: written a line each, and read from JSON."""

import json
from typing import Any

from pasyans import Board, NotAllowed, Position, UnreadableInput, message, setup_of

from ....core.errors import quoted, unknown
from ....core.records.json_lines import NotJson, parse
from .lines import Row, board_of, cards_in, filled, variable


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


def is_json(text: str) -> bool:
    return text.lstrip().startswith("{")


def read_json(position: Position, text: str) -> Board:
    """Read `{zone: cards}`, or an object with `piles` and `vars`."""
    try:
        given: Any = parse(text.encode(errors="replace"))
    except (NotJson, NotAllowed) as error:
        raise UnreadableInput(
            message("the board can't be read as JSON: {why}", why=str(error))
        ) from None
    nested = isinstance(given.get("piles"), dict)
    piles, variables = (given["piles"], given.get("vars", {})) if nested else (given, {})
    if nested:
        _check_beside_piles(position, given)
    if not isinstance(variables, dict):
        raise UnreadableInput(
            message(
                "the board's vars must be an object, not {variables}", variables=quoted(variables)
            )
        )
    rows = []
    for zone, cards in piles.items():
        if zone not in position.zones:
            why = unknown("zone", zone, position.zones)
            raise UnreadableInput(message("on the board: {why}", why=why))
        listed = cards if isinstance(cards, list) else [cards]
        if not all(isinstance(card, str) for card in listed):
            raise UnreadableInput(
                message("on the board, {zone} must be a list of cards like TD", zone=quoted(zone))
            )
        rows.append(Row(0, zone, " ".join(listed)))
    cards_by_zone = zip(piles, map(filled, cards_in(position, rows)), strict=True)
    values = {name: variable(position, name, value) for name, value in variables.items()}
    return board_of(dict(cards_by_zone), values)


def _check_beside_piles(position: Position, given: dict[str, Any]) -> None:
    """A whole state is a board too, so other keys are passed over, unless they would matter."""
    setup = setup_of(position)
    if odd := given.keys() & {*position.zones, *position.vars}:
        raise UnreadableInput(
            message("the board has {odd} outside its piles and vars", odd=min(odd))
        )
    options = given.get("options")
    for name, value in options.items() if isinstance(options, dict) else ():
        if setup.options.get(name, value) != value:
            raise UnreadableInput(
                message(
                    "the board is for the option {name}={value}; give that option",
                    name=name,
                    value=quoted(value),
                )
            )
